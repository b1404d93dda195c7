"""Choosing among a cell's views and grid points with the labels: which run speaks for each seed."""

import json
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple

from mvclust.results.manifest import PlannedCell
from mvclust.results.records import Description, Record

#: Why a seed has no score, gravest first. "unselected": no other seed could choose its point.
GAPS = ("failed", "timeout", "pending", "unselected")


_PENDING = Record(key="", run=Description(dataset="", method=""), status="pending")


class Outcome(NamedTuple):
    """A planned run with its record, which is blank and pending if it has none yet."""

    seed: int
    view: int | None
    record: Record

    @property
    def status(self) -> str:
        return self.record.status

    @property
    def acc(self) -> float:
        return self.record.scores["acc"]


@dataclass(frozen=True)
class Point:
    """A grid point (`grid` is empty without a grid), its runs, and the one for each seed."""

    grid: dict[str, Any]
    runs: list[Outcome]
    by_seed: list[Outcome]


def read_points(cell: PlannedCell, records: dict[str, Record]) -> list[Point]:
    """The grid points of a manifest's cell, in an order that the config's lists cannot change."""
    grids: dict[str, dict[str, Any]] = {}
    views: dict[str, list[list[Outcome]]] = {}
    for point in sorted(cell.points, key=lambda point: point.view or 0):
        name = json.dumps(point.grid, sort_keys=True, default=str)
        found = (records.get(key, _PENDING) for key in point.keys.split())
        runs = [Outcome(seed, point.view, record) for seed, record in enumerate(found)]
        grids[name] = point.grid
        views.setdefault(name, []).append(runs)
    return [
        Point(
            grid=dict(sorted(grids[name].items())),
            runs=[run for runs in views[name] for run in runs],
            by_seed=[_best_view(runs) for runs in zip(*views[name], strict=True)],
        )
        for name in sorted(grids)
    ]


def choose(points: list[Point], select: str) -> list[Point | None]:
    """The point that scores each seed; None where no other seed has a score to choose by."""
    n_seeds = len(points[0].by_seed)
    if len(points) == 1:
        return [points[0]] * n_seeds
    accs = [{run.seed: run.acc for run in point.by_seed if run.status == "ok"} for point in points]

    def best(held_out: int | None) -> Point | None:
        others = [[acc for seed, acc in scores.items() if seed != held_out] for scores in accs]
        # Finished seeds count first, or a point would gain by failing on the hard masks.
        merits = [(len(values), fsum(values)) for values in others]
        return points[merits.index(max(merits))] if any(others) else None

    if select == "best":
        return [best(None) or points[0]] * n_seeds
    return [best(seed) for seed in range(n_seeds)]


def _best_view(runs: tuple[Outcome, ...]) -> Outcome:
    """The first view with the highest ACC. That is unknown until every view has finished."""
    if unfinished := [run for run in runs if run.status != "ok"]:
        return min(unfinished, key=lambda run: GAPS.index(run.status))
    return max(runs, key=lambda run: run.acc)
