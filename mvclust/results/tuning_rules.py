"""Choosing among a cell's views and grid points: which run gives each seed's score."""

import json
from collections.abc import Callable, Mapping
from math import fsum
from typing import Any, NamedTuple

from mvclust.results.manifest import DatasetFacts, Manifest, PlannedCell
from mvclust.results.records import Description, Record

#: Why a seed has no score, gravest first. "unselected": no run has finished to choose a point by.
GAPS = ("failed", "timeout", "pending", "unselected", "skipped")

_PENDING = Record(key="", run=Description(dataset="", method=""), status="pending")
_grid_name = json.JSONEncoder(sort_keys=True, default=str).encode


class Outcome(NamedTuple):
    """A planned run with its record, which is blank and pending if it has none yet."""

    seed: int
    view: int | None
    record: Record

    @property
    def status(self) -> str:
        return self.record.status


class Point(NamedTuple):
    """A grid point (`grid` is empty without a grid), its runs, and the one for each seed.

    `searched` are those of `by_seed` on which the points are compared. The point `is_pending`
    while a run at one of those seeds is still to be done.
    """

    grid: dict[str, Any]
    runs: list[Outcome]
    by_seed: list[Outcome]
    searched: list[Outcome]
    is_pending: bool

    def at(self, seed: int) -> Outcome:
        index = seed - self.by_seed[0].seed
        return self.by_seed[index] if index < len(self.by_seed) else Outcome(seed, None, _PENDING)


class Candidates(NamedTuple):
    """A cell, with its dataset and its points."""

    cell: PlannedCell
    data: DatasetFacts
    points: list[Point]

    @property
    def row(self) -> tuple[str, ...]:
        return self.cell.label, self.cell.method, self.cell.row_order


class Selected(NamedTuple):
    """`chosen` has each seed's point, or None where nothing has finished to choose by.

    A search `is_unfinished` while any run that it compares is pending. Then nothing is chosen.
    """

    cell: PlannedCell
    points: list[Point]
    chosen: list[Point | None]
    is_unfinished: bool = False


def _acc(record: Record) -> float:
    return record.scores["acc"]


def _silhouette(record: Record) -> float:
    return -1.0 if record.silhouette is None else record.silhouette


def _this_dataset(scored: Candidates, other: Candidates) -> bool:
    if scored.cell.select_per == "dataset":
        return other.cell.dataset == scored.cell.dataset
    return other is scored


def _other_datasets(scored: Candidates, other: Candidates) -> bool:
    return not other.data.is_same_as(scored.data)


class Rule(NamedTuple):
    """A value of `select`.

    It takes the point with the best mean `merit`, in those cells of the row that it `consults`,
    on every seed or on all but the one that is scored.
    """

    merit: Callable[[Record], float]
    consults: Callable[[Candidates, Candidates], bool]
    words: str
    holds_out_seed: bool = False
    uses_own_labels: bool = True


RULES = {
    "best": Rule(_acc, _this_dataset, "mean ACC"),
    "other-seeds": Rule(_acc, _this_dataset, "mean ACC on the other seeds", holds_out_seed=True),
    "other-datasets": Rule(
        _acc, _other_datasets, "mean ACC on the other datasets", uses_own_labels=False
    ),
    "silhouette": Rule(_silhouette, _this_dataset, "mean silhouette", uses_own_labels=False),
}


def select(manifest: Manifest, records: Mapping[str, Record]) -> list[Selected]:
    """Each of the manifest's cells, with the point that scores each of its seeds."""
    cells = [
        Candidates(cell, manifest.datasets[cell.dataset], read_points(cell, records))
        for cell in manifest.cells
    ]
    rows: dict[tuple[str, ...], list[Candidates]] = {}
    for scored in cells:
        rows.setdefault(scored.row, []).append(scored)
    return [_select_in(scored, rows[scored.row]) for scored in cells]


def read_points(cell: PlannedCell, records: Mapping[str, Record]) -> list[Point]:
    """The grid points of a manifest's cell, in an order that the config's lists cannot change."""
    grids: dict[str, dict[str, Any]] = {}
    views: dict[str, list[list[Outcome]]] = {}
    for point in sorted(cell.points, key=lambda point: point.view or 0):
        name = _grid_name(point.grid)
        keys = enumerate(point.keys.split(), cell.first_seed)
        runs = [Outcome(seed, point.view, records.get(key, _PENDING)) for seed, key in keys]
        grids[name] = point.grid
        views.setdefault(name, []).append(runs)
    merit, points = RULES[cell.select].merit, []
    for name in sorted(grids):
        grid, every = dict(sorted(grids[name].items())), [r for runs in views[name] for r in runs]
        by_seed = every
        if len(views[name]) > 1:
            by_seed = [_best_view(runs, merit) for runs in zip(*views[name], strict=True)]
        searched = by_seed[: cell.search_seeds]
        pending = [seed for seed, _, record in every if record.status == "pending"]
        is_pending = any(seed <= searched[-1].seed for seed in pending)
        points.append(Point(grid, every, by_seed, searched, is_pending))
    return points


def _select_in(scored: Candidates, row: list[Candidates]) -> Selected:
    """`row` has the cells of this one's row, itself included."""
    cell, points = scored.cell, scored.points
    n_seeds, rule = cell.seeds or len(points[0].by_seed), RULES[cell.select]
    if len(points) < 2:
        return Selected(cell, points, [points[0] if points else None] * n_seeds)
    grids = [point.grid for point in points]
    consulted = (other.points for other in row if rule.consults(scored, other))
    evidence = [others for others in consulted if [point.grid for point in others] == grids]
    if any(point.is_pending for compared in (points, *evidence) for point in compared):
        return Selected(cell, points, [None] * n_seeds, is_unfinished=True)
    if rule.holds_out_seed:
        seeds = range(cell.first_seed, cell.first_seed + n_seeds)
        indices = [best_index(evidence, rule.merit, held_out=seed) for seed in seeds]
    else:
        indices = [best_index(evidence, rule.merit)] * n_seeds
    return Selected(cell, points, [None if index is None else points[index] for index in indices])


def best_index(
    evidence: list[list[Point]],
    merit: Callable[[Record], float] = _acc,
    held_out: int | None = None,
) -> int | None:
    """The index of the best point, or of the first of equals. All lists have the same points."""
    totals = []
    for points in zip(*evidence, strict=True):
        values = [
            merit(record)
            for point in points
            for seed, _, record in point.searched
            if seed != held_out and record.status == "ok"
        ]
        # Finished runs count first, or a point would gain by failing on the hard masks.
        totals.append((len(values), fsum(values)))
    return totals.index(max(totals)) if any(count for count, _ in totals) else None


def _best_view(runs: tuple[Outcome, ...], merit: Callable[[Record], float]) -> Outcome:
    """The first view with the highest merit. That is unknown until every view has finished."""
    if unfinished := [run for run in runs if run.status != "ok"]:
        return min(unfinished, key=lambda run: GAPS.index(run.status))
    return max(runs, key=lambda run: merit(run.record))
