"""Paths that still hold after a project's folder is moved or copied."""

import os
from pathlib import Path


def portable(path: str | Path, start: str | Path) -> str:
    """`path` as seen from the folder `start`, with forward slashes."""
    path, start = Path(path).resolve(), Path(start).resolve()
    return (Path(os.path.relpath(path, start)) if path.drive == start.drive else path).as_posix()
