"""The harness itself: two jobs against one, its overhead, and the largest plans."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import show
from mvclust.results.folder import read_records


def seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "mvclust", *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as name:
        out = Path(name)
        run = ["run", "bbcsport", "--set", "seeds=1"]  # more seeds would only dilute the start-up
        one, two = (seconds(*run, "--jobs", j, "--out", out / j) for j in "12")
        records = list(read_records(out / "1/bbcsport").values())
        inside = sum(record.scores["seconds"] for record in records)
        grid = f"methods=[{{name: amkc, grid: {{C: {list(range(1, 101))}}}}}]"
        sets = ["--set=seeds=10000", "--set=protocol.ratios=0.5", f"--set={grid}"]
        plan = seconds("run", "iris", *sets, "--dry-run", "--out", out / "none")
    rows = [
        [
            f"`run bbcsport --set seeds=1` ({len(records)} runs), `--jobs 2` against `--jobs 1`",
            f"{two:.0f} s against {one:.0f} s: {one / two:.2f}×",
        ],
        ["Time outside fits, against time inside", f"{one / inside - 1:.1%}"],
        ["`--dry-run` of 1,000,000 runs", f"{plan:.1f} s"],
        ["`--help`", f"{min(seconds('--help') for _ in range(3)):.2f} s"],
    ]
    show(["Work", "Measured"], rows)


if __name__ == "__main__":
    main()
