"""The rows of a leaderboard: each method under each setting, with its cell on each dataset."""

from dataclasses import dataclass
from functools import cached_property
from math import fsum

from mvclust._utils.collections import average, group
from mvclust.results.blocks import row_names
from mvclust.results.cells import Cell, over_ratios
from mvclust.results.records import Record
from mvclust.results.tuning_rules import RULES, Point

DEFAULT = "default"
SETTINGS = (DEFAULT, *RULES)


@dataclass(frozen=True, eq=False, kw_only=True)
class Entrant:
    """A method at its defaults, or tuned by one rule.

    Attributes
    ----------
    label
        That of its method's row at the defaults, whatever the `setting`.
    cells
        By dataset, wherever a table would rank it.
    absent
        The cells of the other datasets, if it has any there.
    untuned
        The datasets on which its defaults stand in, because tuning was left out there.
    """

    name: str
    label: str
    setting: str
    cells: dict[str, Cell]
    absent: dict[str, Cell]
    untuned: list[str]

    @property
    def every_cell(self) -> list[Cell]:
        return [*self.cells.values(), *self.absent.values()]

    def has_failed_on(self, dataset: str) -> bool:
        """Whether it has no rank there, although the suite did not leave it out."""
        return dataset not in self.cells and not (
            dataset in self.absent and self.absent[dataset].skipped
        )

    @property
    def used_labels(self) -> bool:
        return any(cell.used_labels for cell in self.cells.values())

    @cached_property
    def tuned_on(self) -> list[str]:
        """The datasets whose labels shaped its method."""
        return [cell.dataset for cell in self.every_cell if cell.is_tuned_on_dataset]

    def mean(self, metric: str) -> float | None:
        """Its mean score over the datasets on which it is ranked."""
        means = [cell.mean(metric) for cell in self.cells.values()]
        return _average([mean for mean in means if mean is not None])

    @property
    def seconds(self) -> float | None:
        """The mean cost of its result on one mask, with any search on the dataset itself."""
        singles = (single for cell in self.cells.values() for single in cell.singles)
        return _average([x for cell in singles if (x := _seconds(cell))])


def entrants(cells: list[Cell]) -> list[Entrant]:
    """The rows of one experiment. A rule of tuning that never ran has no row.

    Several ratios are averaged. Of several row orders, shuffled rows are the fair one.
    """
    order = min((cell.row_order for cell in cells), key=lambda order: order != "shuffled")
    cells = [cell for cell in cells if cell.row_order == order and not cell.parts]
    manifest, ratios = cells[0].results.manifest, {cell.ratio for cell in cells}
    tuned = manifest.tuned_rows
    rows: dict[str, dict[str, Cell]] = {cell.label: {} for cell in cells}
    for (label, dataset), parts in group(cells, lambda cell: (cell.label, cell.dataset)).items():
        if cell := over_ratios(parts, ratios):
            rows[label][dataset] = cell
    plain = row_names(cell for cell in cells if cell.label not in tuned)
    names, found = {cell.label: name for cell, name in plain.items()}, []
    for row, by_dataset in rows.items():
        label, setting = tuned.get(row, (row, DEFAULT))
        untuned = [name for name in by_dataset if row in tuned and _was_left_out(by_dataset[name])]
        if untuned and len(untuned) == len(by_dataset):
            continue
        by_dataset = by_dataset | {name: rows[label][name] for name in untuned}
        found.append(
            Entrant(
                name=names[label],
                label=label,
                setting=setting,
                cells={name: cell for name, cell in by_dataset.items() if cell.is_ranked},
                absent={name: cell for name, cell in by_dataset.items() if not cell.is_ranked},
                untuned=[name for name in untuned if by_dataset[name].is_ranked],
            )
        )
    return found


def tuning_gains(entrants: list[Entrant]) -> dict[str, float]:
    """By rule, the mean change of ACC from the defaults, wherever every rule tuned the method."""
    rules = [rule for rule in RULES if any(entrant.setting == rule for entrant in entrants)]
    changes = []
    for rows in group(entrants, lambda entrant: entrant.label).values():
        tuned = {e.setting: {x: e.cells[x] for x in e.cells if x not in e.untuned} for e in rows}
        for dataset, cell in tuned.get(DEFAULT, {}).items():
            if all(dataset in tuned.get(rule, ()) for rule in rules):
                changes.append([_acc(tuned[rule][dataset]) - _acc(cell) for rule in rules])
    return dict(zip(rules, map(average, zip(*changes, strict=True)), strict=False))


def _acc(cell: Cell) -> float:
    return average(cell.scores["acc"].values())


def _was_left_out(cell: Cell) -> bool:
    """Whether it was skipped, or had no other dataset to be tuned on."""
    return set(cell.gaps.values()) in ({"skipped"}, {"unselected"})


def _seconds(cell: Cell) -> float:
    """The time for one mask.

    For a built-in method it is CPU time, which other load cannot change.
    """
    is_built_in = cell.method_info.origin in ("paper", "ours")

    def of_run(record: Record) -> float:
        clock = "cpu_seconds" if is_built_in and not record.is_accelerated else "seconds"
        return record.scores.get(clock, 0)

    def per_seed(point: Point) -> float:
        return fsum(of_run(run.record) for run in point.runs) / len(point.by_seed)

    elsewhere = cell.select == "other-datasets" and cell.chosen_grid
    fitted = (p for p in cell.points if not elsewhere or p.grid in cell.chosen_grid.values())
    return fsum(map(per_seed, fitted))


def _average(values: list[float]) -> float | None:
    return average(values) if values else None
