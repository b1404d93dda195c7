"""From records to cells: a score per seed, after any choice of view or grid point."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import fsum, sqrt
from typing import Any, Literal

from mvclust._utils.collections import average, group
from mvclust.config.styles import STYLES
from mvclust.methods.registry import FLOORS
from mvclust.results.folder import Results
from mvclust.results.manifest import DatasetFacts, MethodFacts
from mvclust.results.records import Record
from mvclust.results.tuning_rules import GAPS, RULES, Outcome, Point, Selected, select

COLUMNS = (
    *("experiment", "dataset", "protocol", "ratio", "row_order", "method"),
    *("metric", "mean", "std", "n", "failed"),
)

_QUOTED = MethodFacts(title="Quoted", origin="paper")


@dataclass(frozen=True, eq=False, kw_only=True)
class Cell:
    """One table row on one dataset, at one ratio and row order.

    Attributes
    ----------
    ratio
        None where the protocol has none; "mean" for the average over the ratios of `parts`.
    per_dataset
        One point serves all its dataset's ratios.
    search_seeds
        The points were compared on only this many of the first seeds.
    unconfirmed
        Its external labels cannot be shown to come from its masks.
    skipped
        Why its method cannot take these data, if it was left out for that.
    scores
        ``scores[metric][seed]``, after selection.
    gaps
        Why each of the other seeds has no score: one of `selection.GAPS`.
    chosen_grid, chosen_view
        By seed, what `select` chose. Empty where there was nothing to choose.
    records
        By seed, the record that gave the scores.
    points
        Every grid point with all its runs, chosen or not.
    quoted
        By metric, another paper's mean and deviation. Such a cell has no runs, and only tables
        make one.
    order_in_label
        Its label names its row order, so a table shows and ranks it among the shuffled rows.
    """

    experiment: str
    dataset: str
    protocol: str
    ratio: float | Literal["mean"] | None
    row_order: str
    label: str
    method: str
    params: dict[str, Any]
    style: str
    select: str
    per_dataset: bool
    search_seeds: int | None
    unconfirmed: bool
    skipped: str
    scores: dict[str, dict[int, float]]
    gaps: dict[int, str]
    chosen_grid: dict[int, dict[str, Any]] = field(default_factory=dict)
    chosen_view: dict[int, int] = field(default_factory=dict)
    records: dict[int, Record] = field(default_factory=dict, repr=False)
    points: list[Point] = field(default_factory=list, repr=False)
    parts: list["Cell"] = field(default_factory=list, repr=False)
    quoted: dict[str, tuple[float, float | None]] = field(default_factory=dict)
    order_in_label: bool = False
    results: Results = field(repr=False)

    @property
    def shown_order(self) -> str:
        """The row order under which a table shows it."""
        return "shuffled" if self.order_in_label else self.row_order

    @property
    def singles(self) -> list["Cell"]:
        """Its cells at single ratios: the parts of a mean, or else itself."""
        return self.parts or [self]

    @property
    def scored(self) -> list[Record]:
        """The records that gave its scores, at every ratio."""
        return [record for cell in self.singles for record in cell.records.values()]

    @cached_property
    def wrong_counts(self) -> list[int]:
        """The number of clusters of each scored run that did not find one for each class.

        A floor is not meant to find them.
        """
        found = (record.clusters for record in self.scored if not self.is_floor)
        return [n for n in found if n and n != self.dataset_info.n_classes]

    @property
    def is_unfinished_grid(self) -> bool:
        return len(self.points) > 1 and not self.records and "pending" in self.gaps.values()

    @property
    def is_order_dependent(self) -> bool:
        """Whether its method is, always or at the parameters of a scored run."""
        info = self.method_info
        chosen = [[*pair] for record in self.records.values() for pair in record.run.params.items()]
        if ["row_order", "shuffled"] in chosen:
            return False
        return info.order_dependent or info.order_dependent_if in chosen

    @property
    def scalings(self) -> list[str]:
        """The scalings of its scored runs. Labels from outside have none that is known."""
        if self.method_info.origin == "external":
            return []
        runs = [record.run for record in self.scored]
        unstated = self.dataset_info.kernel_scaling or self.method_info.preprocess or "none"
        return sorted({str(x.params.get("preprocess") or x.preprocess or unstated) for x in runs})

    @property
    def is_unrepaired(self) -> bool:
        """Whether its method has repairs, and its scored runs were made without them."""
        repairs = self.method_info.repairs
        return bool(repairs) and any(x.run.params.keys().isdisjoint(repairs) for x in self.scored)

    @property
    def is_floor(self) -> bool:
        """Whether its method ignores the data, and only shows what a score is worth."""
        return self.method in FLOORS

    @property
    def is_skipped(self) -> bool:
        """Whether the config's own rules left it out, at any ratio. That is no failure."""
        return any(cell.skipped for cell in self.singles)

    @property
    def is_whole(self) -> bool:
        """Whether every seed has a score that can be compared.

        A mean would gain by losing its hard seeds, and purity or recall by a wrong cluster count.
        """
        return not (self.gaps or self.wrong_counts or self.quoted)

    @property
    def is_ranked(self) -> bool:
        """Whether it may take a place beside others."""
        return self.is_whole and not self.is_floor

    @property
    def best_start(self) -> int | None:
        """The number of starts of k-means among which the labels chose, if they did."""
        return next((record.run.best_start for record in self.scored), None)

    @property
    def used_labels(self) -> bool:
        """Whether its own dataset's labels chose a grid point, a view or a start of k-means."""
        return bool(self.best_start) or any(
            (cell.chosen_grid and RULES[cell.select].uses_own_labels)
            or (cell.chosen_view and cell.select != "silhouette")
            for cell in self.singles
        )

    @property
    def is_tuned_on_dataset(self) -> bool:
        """Whether its method's defaults or departures were chosen with this dataset's labels."""
        return self.dataset_info.card in self.method_info.chosen_on

    @property
    def runs(self) -> list[Outcome]:
        """Every planned run, at every view, grid point and ratio."""
        points = (point for cell in self.singles for point in cell.points)
        return [run for point in points for run in point.runs]

    @property
    def metrics(self) -> list[str]:
        """The metrics that its table shows."""
        return list(
            dict.fromkeys(self.results.manifest.config.metrics or STYLES[self.style].metrics)
        )

    @property
    def dataset_info(self) -> DatasetFacts:
        return self.results.manifest.datasets[self.dataset]

    @property
    def method_info(self) -> MethodFacts:
        return _QUOTED if self.quoted else self.results.manifest.methods[self.method]

    def n(self, metric: str) -> int:
        return len(self.scores.get(metric, ()))

    def mean(self, metric: str) -> float | None:
        if metric in self.quoted:
            return self.quoted[metric][0]
        return average(self.scores[metric].values()) if self.n(metric) else None

    def std(self, metric: str) -> float | None:
        """The sample standard deviation over seeds, which one seed does not have."""
        if metric in self.quoted:
            return self.quoted[metric][1]
        if self.n(metric) < 2:
            return None
        values = self.scores[metric].values()
        if min(values) == max(values):
            return 0.0  # exactly, whatever the rounding of the mean
        mean = average(values)
        return sqrt(fsum((value - mean) ** 2 for value in values) / (len(values) - 1))


def summarise(results: list[Results]) -> list[Cell]:
    """Each experiment's cells in its config's order, then their means if its style has them."""
    names = Counter(experiment.name for experiment in results)
    cells = []
    for experiment in results:
        # A copied folder keeps its name inside, and must not pass for the original.
        name = experiment.name if names[experiment.name] == 1 else experiment.folder.name
        selected = select(experiment.manifest, experiment.records)
        cells += with_means([_cell(item, experiment, name) for item in selected])
    return cells


def with_means(cells: list[Cell]) -> list[Cell]:
    """Each experiment's cells at single ratios, then their means if their style has them."""
    found = []
    for experiment in group(cells, lambda cell: cell.results.folder).values():
        averaged = (
            cell
            for cell in experiment
            if STYLES[cell.style].averages_ratios and cell.ratio is not None
        )
        rows = group(averaged, lambda cell: (cell.dataset, cell.label, cell.row_order))
        found += experiment + [_mean_over_ratios(parts) for parts in rows.values()]
    return found


def tidy(cells: list[Cell], metrics: Sequence[str] | None = None) -> list[dict[str, Any]]:
    """The rows of the tidy CSV: one per cell and metric (by default its own). None is blank.

    `failed` counts the seeds in which any run failed or timed out, at any grid point.
    """
    rows = []
    for cell in cells:
        where = (cell.experiment, cell.dataset, cell.protocol, cell.ratio, cell.row_order)
        failed = len({run.seed for run in cell.runs if run.status in ("failed", "timeout")})
        for metric in metrics or cell.metrics:
            figures = (cell.mean(metric), cell.std(metric), cell.n(metric), failed)
            rows.append(dict(zip(COLUMNS, (*where, cell.label, metric, *figures), strict=True)))
    return rows


def _cell(selected: Selected, results: Results, experiment: str) -> Cell:
    item, points, chosen, is_unfinished = selected
    cell = Cell(
        experiment=experiment,
        protocol=results.manifest.protocol.name,
        dataset=item.dataset,
        ratio=item.ratio,
        row_order=item.row_order,
        label=item.label,
        method=item.method,
        unconfirmed=item.unconfirmed,
        skipped=item.skipped,
        params=item.params,
        style=results.manifest.config.table,
        select=item.select,
        per_dataset=item.select_per == "dataset",
        search_seeds=item.search_seeds,
        scores={},
        gaps={},
        points=points,
        results=results,
    )
    scores = defaultdict[str, dict[int, float]](dict)
    for seed, point in enumerate(chosen, item.first_seed):
        if item.skipped:
            cell.gaps[seed] = "skipped"
        elif is_unfinished:
            cell.gaps[seed] = "pending"
        elif point is None:
            statuses = {other.at(seed).status for other in points}
            cell.gaps[seed] = "unselected" if "ok" in statuses else min(statuses, key=GAPS.index)
        elif (run := point.at(seed)).status != "ok":
            cell.gaps[seed] = run.status
        else:
            cell.records[seed] = run.record
            for metric, value in run.record.scores.items():
                scores[metric][seed] = value
            if len(points) > 1:
                cell.chosen_grid[seed] = point.grid
            if run.view is not None:
                cell.chosen_view[seed] = run.view
    cell.scores.update(scores)
    return cell


def over_ratios(row: list[Cell], ratios: Collection[object]) -> Cell | None:
    """One cell for a row on a dataset: its only one, or their mean. None if it lacks a ratio."""
    parts = [cell for cell in row if cell.ratio in ratios]
    if not parts or len(parts) < len(ratios):
        return None
    return parts[0] if len(parts) == 1 else _mean_over_ratios(parts)


def _mean_over_ratios(parts: list[Cell]) -> Cell:
    """The mean cell. A seed counts only if it has a score at every ratio, also the hard ones."""
    scores = {
        metric: {
            seed: average([part.scores[metric][seed] for part in parts])
            for seed in by_seed
            if all(seed in part.scores.get(metric, ()) for part in parts)
        }
        for metric, by_seed in parts[0].scores.items()
    }
    gaps = group((gap for part in parts for gap in part.gaps.items()), lambda gap: gap[0])
    return replace(
        parts[0],
        ratio="mean",
        scores={metric: by_seed for metric, by_seed in scores.items() if by_seed},
        gaps={seed: min((why for _, why in gaps[seed]), key=GAPS.index) for seed in sorted(gaps)},
        unconfirmed=any(part.unconfirmed for part in parts),
        chosen_grid={},
        chosen_view={},
        records={},
        points=[],
        parts=parts,
    )
