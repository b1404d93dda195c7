"""Whole configs on two cores, beside an earlier commit: `python -m benchmarks.configs [REV]`."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import show
from benchmarks.solvers import RELEASE, ROOT, checkout

#: Both sides run the earlier commit's configs. Isolet's middle ratio stands for its nine.
COMMANDS = [["bbcsport"], ["isolet", "--set", "protocol.ratios=[0.5]"]]
AS_PUBLISHED = ["--set", "preprocess=paper", "--set", "repairs=false"]


def seconds(root: Path, arguments: list[str], out: str) -> float:
    command = [sys.executable, "-P", "-m", "mvclust", "run", *arguments, "-j2", "--out", out]
    environment, start = os.environ | {"PYTHONPATH": str(root)}, time.perf_counter()
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def main(revision: str = RELEASE) -> None:
    rows = []
    with checkout(revision) as earlier:
        for arguments in COMMANDS:
            with TemporaryDirectory() as old, TemporaryDirectory() as new:
                given = [str(earlier / f"configs/{arguments[0]}.yaml"), *arguments[1:]]
                sides = [(earlier, given, old), (ROOT, [*given, *AS_PUBLISHED], new)]
                first = [seconds(*side) for side in sides]
                again = [min(seconds(*side) for _ in range(3)) for side in sides]
            for work, (before, now) in [(f"`run {' '.join(arguments)}`", first), ("again", again)]:
                rows.append([work, f"{before:.3g} s", f"{now:.3g} s", f"{before / now:.1f}×"])
    show(["Command", f"At {revision}", "Now", "Ratio"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
