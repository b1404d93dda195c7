"""The user's own files, as against installed ones: their fingerprints, and which a fit reads."""

import ast
import hashlib
import os
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import Any

_NOT_OWN = (Path(__file__).parent.parent, Path(sysconfig.get_path("stdlib")))
_DEFINITIONS = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)

#: While files are watched: each path opened, with its state then, or None if it was written.
_watches: list[dict[str, tuple[int, int] | None]] = []


@cache
def is_own(file: str) -> bool:
    """Whether it is a file that the user may edit, and not part of Python or of a package."""
    path = Path(file)
    return (
        path.is_absolute()
        and not {"site-packages", "dist-packages"} & set(path.parts)
        and not any(map(path.is_relative_to, _NOT_OWN))
        # `pip install --target` fills a folder of any name.
        and not any(any(p.glob("*.dist-info")) for p in path.parents if str(p) in sys.path)
    )


def code_fingerprint(text: bytes) -> str:
    """A hash of Python source that ignores its comments, docstrings and layout."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, _DEFINITIONS) and ast.get_docstring(node) is not None:
            del node.body[0]
    return hashlib.sha256(ast.unparse(tree).encode(errors="backslashreplace")).hexdigest()[:16]


def fingerprint(file: Path) -> str | None:
    """A hash of what the file holds now; None if it cannot be read."""
    try:
        return _fingerprint(file, _state(file))
    except (OSError, SyntaxError, ValueError):
        return None


@contextmanager
def watching(folders: Sequence[Path], ignored: Path) -> Iterator[dict[Path, str]]:
    """Afterwards, the fingerprint of each of the user's files that was read and not written.

    Code counts wherever it is. Other files count under `folders`, since libraries read many
    files of the system, and caches of their own.
    """
    _listen()
    read: dict[Path, str] = {}
    opened: dict[str, tuple[int, int] | None] = {}
    _watches.append(opened)
    try:
        yield read
    finally:
        _watches.pop()
    for name, state in opened.copy().items():
        file = Path(name)
        is_data = "__pycache__" not in file.parts and any(_is_under(file, f) for f in folders)
        counts = is_data or name.endswith(tuple(all_suffixes()))
        if state and counts and file.is_file() and not file.is_relative_to(ignored):
            read[file] = (state == _state(file) and fingerprint(file)) or "changed during the run"


def _is_under(file: Path, folder: Path) -> bool:
    if not file.is_relative_to(folder) or folder == folder.parent:
        return False
    return not any(part.startswith(".") for part in file.relative_to(folder).parts[:-1])


@cache
def _listen() -> None:
    sys.addaudithook(_on_event)


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if not _watches:
        return
    if event == "open" and _is_own_bytecode(arguments[0]):
        # Python then reads the source. Its cache misses a quick edit that keeps the size.
        raise FileNotFoundError(arguments[0])
    if event == "open":
        _note(arguments[0], written=bool(arguments[2] & (os.O_WRONLY | os.O_RDWR)))
    elif event == "import":  # it names a file only for a compiled module
        _note(arguments[1])
    elif event == "ctypes.dlopen":
        _note(arguments[0])
    elif event == "subprocess.Popen":  # such as the script of another language
        for argument in arguments[1]:
            _note(argument)


def _is_own_bytecode(path: Any) -> bool:
    return (
        isinstance(path, str) and path.endswith(".pyc") and "__pycache__" in path and is_own(path)
    )


def _note(path: Any, *, written: bool = False) -> None:
    with suppress(OSError, TypeError, ValueError):  # a descriptor, or no file's name
        name = os.path.abspath(os.fsdecode(path))  # noqa: PTH100  (it also removes "..")
        for opened in _watches[-1:]:  # in another thread, the watch may end at any moment
            if written:
                opened[name] = None
            elif name not in opened and is_own(name):
                opened[name] = _state(Path(name))


def _state(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4096)
def _fingerprint(file: Path, state: tuple[int, int]) -> str:
    if file.suffix == ".py":
        return code_fingerprint(file.read_bytes())
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
