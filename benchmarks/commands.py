"""Commands beside those of release 0.2: their start-up, and folders of 100,000 records.

Each side reads results that it wrote itself. They take turns, and the fastest attempt counts.
"""

import json
import random
import subprocess
import sys

from benchmarks.measure import show
from benchmarks.release import Cost, Side, both_sides

SMALL = {
    "name": "small",
    "datasets": "bbcsport",
    "protocol": {"name": "random-missing", "ratios": [0.5]},
    "seeds": 2,
    "methods": ["mimb"],
}
#: 100,000 runs in 1,000 cells. They differ from those of `SMALL` as little as possible.
LARGE = SMALL | {
    "name": "large",
    "protocol": {"name": "random-missing", "ratios": [r / 20 for r in range(1, 11)]},
    "seeds": 100,
    "methods": [
        {"name": "mimb", "label": f"λ={x}", "params": {"lambda1": x}} for x in range(1, 101)
    ],
}
#: Each row's command, and how often it is timed. A small `run` has work only the first time.
WORK = {
    "`methods`": ("methods", 3),
    "`run bbcsport`, finished": ("run bbcsport", 3),
    "`leaderboard`": ("leaderboard", 3),
    "Small `run` on BBCSport, alone": ("run small.yaml --jobs 1 --out alone", 1),
    "Small `run` on BBCSport, beside": ("run small.yaml --jobs 1 --out beside", 1),
    "Small `run` on 3Sources, alone": ("run other.yaml --jobs 1 --out alone", 1),
    "Small `run` on 3Sources, beside": ("run other.yaml --jobs 1 --out beside", 1),
    "`table` of 100,000 records": ("table beside/large", 2),
}
#: A program for either side. It writes a config's manifest, and prints a blank record of each run.
PLAN = """
import sys
from pathlib import Path
from mvclust.config.loading import load_config
folder = Path(sys.argv[2])
try:
    from mvclust.experiment.plan import make_plan
    from mvclust.results.folder import write_manifest
except ImportError:
    from mvclust.experiment.planning import make_plan
    from mvclust.results.writing import Writer
    write_manifest = lambda folder, manifest: Writer(folder).write_manifest(manifest)
plan = make_plan(load_config(sys.argv[1]))
write_manifest(folder, plan.manifest)
sys.stdout.buffer.writelines(run.record("pending").as_line() for run in plan.runs())
"""


def prepare(side: Side) -> None:
    """Finish `bbcsport`, and write the large experiment."""
    (large := side.folder / "beside/large").mkdir(parents=True)
    other = SMALL | {"name": "other", "datasets": "3sources"}
    for config in (SMALL, other, LARGE):
        (side.folder / f"{config['name']}.yaml").write_text(json.dumps(config))
    side.cost("run bbcsport --reuse stored")
    side.cost("run small.yaml --jobs 1 --out first")  # which also fills Numba's cache
    real = json.loads((side.folder / "first/small/runs.jsonl").read_text().splitlines()[0])
    rng = random.Random(0)
    with (
        side.start("-c", PLAN, "large.yaml", str(large), stdout=subprocess.PIPE) as plan,
        (large / "runs.jsonl").open("w") as file,
    ):
        for blank in map(json.loads, plan.stdout):
            scores = {name: rng.random() for name in real["scores"]}
            record = real | blank | {"status": "ok", "scores": scores}
            print(json.dumps(record, separators=(",", ":")), file=file)
    if plan.returncode:
        sys.exit(f"The large experiment could not be planned in {side.code}.")


def compare(sides: tuple[Side, Side], command: str, attempts: int) -> list[Cost]:
    costs = [[side.cost(command) for side in sides] for _ in range(attempts)]
    return [min(of_side) for of_side in zip(*costs, strict=True)]


def main() -> None:
    with both_sides() as sides:
        for side in sides:
            prepare(side)
        costs = {name: compare(sides, *how) for name, how in WORK.items()}
    rows = [
        [
            name,
            *(f"{old.seconds:.2f}", f"{new.seconds:.2f}", f"{old.seconds / new.seconds:.1f}×"),
            *(f"{old.peak:.0f}", f"{new.peak:.0f}", f"{new.peak / old.peak:.0%}"),
        ]
        for name, (old, new) in costs.items()
    ]
    show(["Command", "0.2, seconds", "Now", "Faster", "0.2, peak MB", "Now", "Share"], rows)
    rows = []
    for name in ("Small `run` on BBCSport", "Small `run` on 3Sources"):
        pairs = zip(costs[f"{name}, beside"], costs[f"{name}, alone"], strict=True)
        rows.append([name, *(f"{beside.seconds / alone.seconds:.2f}×" for beside, alone in pairs)])
    show(["Beside 100,000 records on BBCSport, against alone", "0.2", "Now"], rows)


if __name__ == "__main__":
    main()
