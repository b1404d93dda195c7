"""The main table and the slowest methods, beside release 0.2: `python -m benchmarks.solvers`.

Both sides run the same config with two jobs, one side after the other, and as published.
"""

import sys
from statistics import fmean, geometric_mean
from typing import Any

import pandas as pd
import yaml

import mvclust
from benchmarks.measure import show
from benchmarks.release import Side, both_sides

SLOW = {
    "datasets": ["3sources", "msrc-v1", "ngs", "cub", "aloi-10", "landuse-21"],
    "protocol": {"name": "incomplete-samples", "ratios": [0.5]},
    "seeds": 1,
    "skip_unsuitable": True,
    "max_seconds": 600,
    "methods": ["imsc-agl", "hcp-imsc", "imvtsc-mvi", "mvkc", "gpmvc"],
}


def run(sides: tuple[Side, Side], name: str, config: dict[str, Any]) -> list[tuple[float, Any]]:
    """For each side, the seconds that the command took, and its runs."""
    found = []
    for side, more in zip(sides, [{}, {"preprocess": "paper", "repairs": False}], strict=True):
        (side.folder / f"{name}.yaml").write_text(yaml.safe_dump(config | more))
        seconds = side.cost(f"run {name}.yaml --jobs 2 --out {name}").seconds
        found.append((seconds, mvclust.read_runs(side.folder / name)))
    return found


def by_method(old: pd.DataFrame, new: pd.DataFrame) -> tuple[list[list[str]], list[float]]:
    """A row for each method with its CPU seconds and mean ACC, and the ratios of those times."""
    rows, ratios = [], []
    for method in old.method.unique():
        pair = [runs[runs.method == method] for runs in (old, new)]
        ratios.append(pair[0].cpu_seconds.sum() / pair[1].cpu_seconds.sum())
        figures = (f"{x.cpu_seconds.sum():.3g} s, ACC {fmean(x[x.chosen].acc):.3f}" for x in pair)
        rows.append([method, *figures, f"{ratios[-1]:.1f}×"])
    return rows, ratios


def main() -> None:
    headers = ["Work", "0.2", "Now", "Faster"]
    with both_sides() as sides:
        table = yaml.safe_load((sides[0].code / "configs/bbcsport.yaml").read_text())
        run(sides, "warm", table | {"seeds": 1})  # This fills Numba's cache.
        (before, old), (now, new) = run(sides, "table", table)
        whole = ["`run bbcsport`", f"{before:.3g} s", f"{now:.3g} s", f"{before / now:.1f}×"]
        show(headers, [whole, *by_method(old, new)[0]])
        if "--table" not in sys.argv:
            (_, old), (_, new) = run(sides, "slow", SLOW)
            rows, ratios = by_method(old, new)
            show(headers, [*rows, ["Geometric mean", "", "", f"{geometric_mean(ratios):.2f}×"]])


if __name__ == "__main__":
    main()
