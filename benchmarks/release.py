"""Release 0.2 beside the present code, each as a command in a folder of its own."""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent
RELEASE = "7b91377"


class Cost(NamedTuple):
    """The time that a command took, and its largest resident size in MB."""

    seconds: float
    peak: float


class Side(NamedTuple):
    """One version of the code, and the folder in which its commands run."""

    code: Path
    folder: Path

    def start(self, *arguments: str, **streams: Any) -> subprocess.Popen[bytes]:
        environment = os.environ | {"PYTHONPATH": str(self.code)}
        command = [sys.executable, "-P", *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=environment, **streams)

    def cost(self, command: str) -> Cost:
        streams, start = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}, time.monotonic()
        with self.start("-m", "mvclust", *command.split(), **streams) as process:
            notes = process.stderr.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"`mvclust {command}` failed in {self.code}:\n{notes}")
        return Cost(time.monotonic() - start, usage.ru_maxrss / 1000)


@contextmanager
def both_sides() -> Iterator[tuple[Side, Side]]:
    """The release and the present code, both compiled to bytecode."""
    with TemporaryDirectory() as name:
        release, old, new = (Path(name, part) for part in ("release", "old", "new"))
        for folder in release, old, new:
            folder.mkdir()
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        for code in release, ROOT:
            compileall.compile_dir(code / "mvclust", quiet=1)
        yield Side(release, old), Side(ROOT.resolve(), new)
