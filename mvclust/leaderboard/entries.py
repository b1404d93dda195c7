"""The rows of a leaderboard: each method under each setting, with its cell on each dataset."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum

from mvclust import bundled
from mvclust._utils.collections import average, group
from mvclust.data.preprocess import PAPER
from mvclust.results.blocks import row_names
from mvclust.results.cells import Cell, over_ratios
from mvclust.results.manifest import added_label
from mvclust.results.records import Record
from mvclust.results.tuning_rules import RULES, Point

DEFAULT = "default"
STORED, COMPUTED, SUBMITTED, RERUN = "stored", "computed", "submitted", "rerun"
SETTINGS = (DEFAULT, PAPER, *RULES)


@dataclass(frozen=True, eq=False, kw_only=True)
class Entrant:
    """A method at its defaults, as its authors published it, or tuned by one rule.

    Attributes
    ----------
    label
        That of its method's row at the defaults, whatever the `setting`.
    every_cell
        By dataset, also where it has failed or was skipped.
    untuned
        The datasets on which its defaults stand in, because tuning was left out there.
    source
        "stored" if all its runs came with mvclust, or else "computed". A row from a bundle is
        "submitted" or, if somebody else has confirmed it, "rerun".
    """

    name: str
    label: str
    setting: str
    every_cell: dict[str, Cell]
    untuned: list[str]
    source: str

    @property
    def title(self) -> str:
        return self.name if self.setting == DEFAULT else added_label(self.name, self.setting)

    @property
    def any_cell(self) -> Cell:
        return next(iter(self.every_cell.values()))

    @cached_property
    def attempted(self) -> dict[str, Cell]:
        """Its cells on the datasets on which the suite did not leave it out."""
        return {name: cell for name, cell in self.every_cell.items() if not cell.is_skipped}

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """The cells whose scores count. It has failed on the other datasets that it `attempted`."""
        return {name: cell for name, cell in self.every_cell.items() if cell.is_whole}

    @cached_property
    def used_labels(self) -> bool:
        return any(cell.used_labels for cell in self.cells.values())

    @cached_property
    def tuned_on(self) -> list[str]:
        """The datasets whose labels helped to develop its method."""
        return [name for name, cell in self.every_cell.items() if cell.is_tuned_on_dataset]

    @property
    def new_datasets(self) -> set[str]:
        """The datasets that it attempted, without those that its method was developed on."""
        return self.attempted.keys() - self.tuned_on

    def mean(self, metric: str) -> float | None:
        """Its mean score over the datasets on which it has one."""
        means = [cell.mean(metric) for cell in self.cells.values()]
        return _average([mean for mean in means if mean is not None])

    @cached_property
    def seconds(self) -> float | None:
        """The mean cost of its result on one mask, with any search on the dataset itself."""
        singles = (single for cell in self.cells.values() for single in cell.singles)
        return _average([x for cell in singles if (x := _seconds(cell))])

    @cached_property
    def capped(self) -> float | None:
        """The share of its runs that stopped at the cap of iterations, before they converged."""
        return _average([not x.converged for cell in self.attempted.values() for x in cell.scored])

    def on(self, datasets: Collection[str]) -> "Entrant":
        cells = {name: self.every_cell[name] for name in datasets if name in self.every_cell}
        return replace(self, every_cell=cells, untuned=[x for x in self.untuned if x in cells])


def entrants(cells: list[Cell]) -> list[Entrant]:
    """The rows of one experiment. A rule of tuning that never ran has no row.

    Several ratios are averaged. Of several row orders, shuffled rows are the fair one.
    """
    order = min((cell.row_order for cell in cells), key=lambda order: order != "shuffled")
    cells = [cell for cell in cells if cell.row_order == order and not cell.parts]
    added, ratios = cells[0].results.manifest.added_rows, {cell.ratio for cell in cells}
    is_shipped = cells[0].results.folder.is_relative_to(bundled.STORED)
    rows: dict[str, dict[str, Cell]] = {}
    for (label, dataset), parts in group(cells, lambda cell: (cell.label, cell.dataset)).items():
        cell = over_ratios(parts, ratios) or _without_all_ratios(parts[0])
        rows.setdefault(label, {})[dataset] = cell
    plain = row_names(cell for cell in cells if cell.label not in added)
    names, found = {cell.label: name for cell, name in plain.items()}, []
    for row, own in rows.items():
        label, setting = added.get(row, (row, DEFAULT))
        untuned = [name for name in own if setting in RULES and _was_left_out(own[name])]
        if len(untuned) < len(own):
            own = own | {name: rows[label][name] for name in untuned}
            untuned = [name for name in untuned if own[name].is_whole]
            runs = (run for cell in own.values() for run in cell.runs)
            is_stored = is_shipped or all(run.record.shipped for run in runs)
            found.append(
                Entrant(
                    name=names[label],
                    label=label,
                    setting=setting,
                    every_cell=own,
                    untuned=untuned,
                    source=STORED if is_stored else COMPUTED,
                )
            )
    return found


def in_settings(every: Iterable[Entrant], settings: Collection[str]) -> list[Entrant]:
    """The rows of these settings. A method that has none of them is there at its defaults."""
    found = []
    for rows in group(every, lambda entrant: entrant.label).values():
        found += [entrant for entrant in rows if entrant.setting in settings] or rows[:1]
    return found


def changes_from_defaults(every: Iterable[Entrant], metric: str) -> dict[str, list[float]]:
    """By setting, what it adds to the score of each pair of method and dataset that has it."""
    changes: dict[str, list[float]] = {}
    for default, *others in group(every, lambda entrant: entrant.label).values():
        for other in others:
            for name in sorted(other.cells.keys() & default.cells.keys() - set(other.untuned)):
                new, old = (x.cells[name].mean(metric) for x in (other, default))
                if new is not None and old is not None and not default.any_cell.is_floor:
                    changes.setdefault(other.setting, []).append(new - old)
    return changes


def _without_all_ratios(cell: Cell) -> Cell:
    reason = f"{cell.method_info.title} is not run at every ratio on '{cell.dataset}'"
    return replace(cell, skipped=reason, gaps={0: "skipped"}, scores={}, records={}, points=[])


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
