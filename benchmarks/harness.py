"""The harness itself: two jobs against one, its overhead, and the largest tables and plans."""

import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import show
from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan
from mvclust.results.folder import RECORDS, open_writer, read_records
from mvclust.results.records import Record


def seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "mvclust", *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def write_large(folder: Path, template: Record) -> None:
    """100,000 records in 1,000 cells, each a copy of one real record under a planned key."""
    methods = [{"name": "amkc", "label": f"C={c}", "params": {"C": c}} for c in range(1, 101)]
    protocol = {"name": "absent-kernel", "ratios": [r / 10 for r in range(10)]}
    config = {"datasets": "iris", "protocol": protocol, "seeds": 100, "methods": methods}
    plan = make_plan(load_config(config))
    with open_writer(folder, print) as writer, (folder / RECORDS).open("wb") as file:
        writer.write_manifest(plan.manifest)
        for run in plan.runs():
            file.write(replace(template, key=run.key, run=run.description).as_line())


def main() -> None:
    with TemporaryDirectory() as name:
        out = Path(name)
        run = ["run", "bbcsport", "--set", "seeds=1"]  # more seeds would only dilute the start-up
        one, two = (seconds(*run, "--jobs", j, "--out", out / j) for j in "12")
        records = list(read_records(out / "1/bbcsport").values())
        inside = sum(record.scores["seconds"] for record in records)
        write_large(out / "large", next(r for r in records if r.run.method == "mimb"))
        table = seconds("table", out / "large")
        grid = f"methods=[{{name: amkc, grid: {{C: {list(range(1, 101))}}}}}]"
        sets = ["--set=seeds=10000", "--set=protocol.ratios=0.5", f"--set={grid}"]
        plan = seconds("run", "iris", *sets, "--dry-run", "--out", out / "none")
    rows = [
        [
            f"`run bbcsport --set seeds=1` ({len(records)} runs), `--jobs 2` against `--jobs 1`",
            f"{two:.0f} s against {one:.0f} s: {one / two:.2f}×",
        ],
        ["Time outside fits, against time inside", f"{one / inside - 1:.1%}"],
        ["`table` over 100,000 records", f"{table:.1f} s"],
        ["`--dry-run` of 1,000,000 runs", f"{plan:.1f} s"],
        ["`--help`", f"{min(seconds('--help') for _ in range(3)):.2f} s"],
    ]
    show(["Work", "Measured"], rows)


if __name__ == "__main__":
    main()
