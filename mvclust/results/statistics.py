"""Comparing methods: paired tests over seeds, and the one ranking over datasets."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

import numpy as np

from mvclust._utils.collections import average
from mvclust._utils.text import listing
from mvclust.metrics import COSTS, LOWER_IS_BETTER
from mvclust.numerics.arrays import Array
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell, over_ratios

ALPHA = 0.05
#: With four seeds, winning every one has chance 1/16 > ALPHA: only normality could reject.
MIN_SEEDS = 5
#: Two methods tie only if their difference is shown to be smaller than this.
TIE = 0.02

#: Friedman's test is a large-sample approximation, and SciPy's takes three methods or more.
MIN_FRIEDMAN = 3


class Comparison(NamedTuple):
    """A corrected p-value, and how the method that all the others meet fared."""

    p_value: float
    outcome: Literal["win", "tie", "loss", "undecided"]


def can_compare(cells: Iterable[Cell], metric: str) -> bool:
    """Times and memory can be compared only if one machine measured them all."""
    measured = (x for cell in cells for x in cell.scored if metric in x.scores)
    return metric not in COSTS or len({record.machine for record in measured}) < 2


def against_best(scores: Sequence[dict[int, float]]) -> dict[int, float]:
    """By index, the corrected p-value of "no worse than the highest mean", given scores by seed.

    Each is a one-sided paired t-test. It is multiplied by the number of methods, any of which
    could have come out best, and then corrected by Holm's rule. The best has no p-value. Nor has
    any method, unless one shares MIN_SEEDS seeds with the best; those that do not get 1.
    """
    by_index = _seed_leads(scores, _best(scores))
    p_values = [len(scores) * _p_value(lead) for lead in by_index.values()]
    return dict(zip(by_index, holm(p_values), strict=True))


def against_one(scores: Sequence[dict[int, float]], one: int) -> dict[int, float]:
    """As `against_best`, for a method named in advance: two-sided, and with Holm's rule alone."""
    by_index = _seed_leads(scores, one)
    p_values = [2 * min(_p_value(lead), _p_value(-lead)) for lead in by_index.values()]
    return dict(zip(by_index, holm(p_values), strict=True))


def compare_cells(
    cells: list[Cell], metric: str, against: Collection[Cell] | None = None
) -> dict[Cell, Comparison]:
    """The ranked cells of one contest against their best, or against the one in `against`."""
    scored = [cell for cell in cells if cell.n(metric) and cell.is_ranked]
    named = [index for index, cell in enumerate(scored) if against is None or cell in against]
    if len(scored) < 2 or not named or not can_compare(scored, metric):
        return {}
    scores = [{s: sign(metric) * v for s, v in cell.scores[metric].items()} for cell in scored]
    one = _best(scores) if against is None else named[0]
    p_values = against_best(scores) if against is None else against_one(scores, one)
    by_index = _seed_leads(scores, one)
    margin = 0 if metric in LOWER_IS_BETTER else TIE  # seconds and errors have no points
    return {scored[index]: _judged(by_index[index], p, margin) for index, p in p_values.items()}


def _best(scores: Sequence[dict[int, float]]) -> int:
    return int(np.argmax([average(by_seed.values()) for by_seed in scores]))


def _seed_leads(scores: Sequence[dict[int, float]], one: int) -> dict[int, np.ndarray]:
    """That method's lead over each other one, seed by seed. Empty if all share too few seeds."""
    by_index = {
        index: np.array(
            [scores[one][seed] - by_seed[seed] for seed in by_seed if seed in scores[one]]
        )
        for index, by_seed in enumerate(scores)
        if index != one
    }
    return by_index if any(len(lead) >= MIN_SEEDS for lead in by_index.values()) else {}


def _judged(lead: np.ndarray, p_value: float, margin: float) -> Comparison:
    """A tie is confirmed by an equivalence test, which shows that the lead is within ±`margin`."""
    if p_value <= ALPHA:
        return Comparison(p_value, "win" if lead.mean() > 0 else "loss")
    is_tie = max(_p_value(margin - lead), _p_value(margin + lead)) <= ALPHA
    return Comparison(p_value, "tie" if is_tie else "undecided")


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction."""
    order = np.argsort(p_values)
    steps = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    return np.minimum(np.maximum.accumulate(steps), 1)[np.argsort(order)].tolist()


def sign(metric: str) -> int:
    """The factor that makes higher better."""
    return -1 if metric in LOWER_IS_BETTER else 1


def _p_value(lead: np.ndarray) -> float:
    from scipy.special import stdtr  # slow to import, and most tables test nothing

    if len(lead) < MIN_SEEDS or lead.mean() <= 1e-12:  # equal scores can differ by rounding
        return 1.0
    if np.ptp(lead) <= 1e-12:
        return 0.0
    t = lead.mean() / lead.std(ddof=1) * np.sqrt(len(lead))
    return float(stdtr(len(lead) - 1, -t))


@dataclass(frozen=True)
class Ranking:
    """Mean ranks, best first, and Friedman's p-value if there are enough datasets and methods.

    `unranked` are the methods that took the last place somewhere, for want of a ranked cell.
    """

    datasets: list[str]
    ranks: dict[str, float]
    p_value: float | None
    unranked: Sequence[str] = ()

    @property
    def caveat(self) -> str:
        """A sentence to add, with a space before it, or nothing."""
        names = listing(self.unranked)
        return f" These are last wherever their cell is not ranked: {names}." if names else ""

    @property
    def critical_difference(self) -> float:
        """Nemenyi's critical difference. Two mean ranks that are closer are not shown to differ."""
        from scipy.stats import studentized_range

        k = len(self.ranks)
        quantile = studentized_range.ppf(1 - ALPHA, k, np.inf)
        return float(quantile * np.sqrt(k * (k + 1) / (12 * len(self.datasets))))


def leads(
    cells: Sequence[Sequence[Cell | None]], rivals: Sequence[Sequence[Cell | None]], metric: str
) -> Array:
    """Each method's lead over each rival on each dataset, from their rows of cells.

    Tables, figures and the leaderboard all rank by this. If either of the two was left out, there
    is no comparison, and the lead is NaN. A cell that is not whole loses by infinity, even against
    another such cell, so that failing can never help.
    """

    def score(cell: Cell | None) -> float:
        if not cell or cell.is_skipped:
            return np.nan
        mean = cell.mean(metric) if cell.is_whole else None
        return -np.inf if mean is None else sign(metric) * mean

    own, other = (np.array([[*map(score, row)] for row in x]) for x in (cells, rivals))
    fails = np.isneginf(own)[:, None] & ~np.isnan(other)
    with np.errstate(invalid="ignore"):  # Rounding makes equal scores compare as equal.
        return np.where(fails, -np.inf, (own[:, None] - other).round(12))


def defeats(lead: Array) -> Array:
    """1 where a method is behind, 0 where it is ahead, and a half where the scores are equal."""
    return (1 - np.sign(lead)) / 2


def rank_methods(blocks: list[Block], metric: str, row_order: str) -> Ranking | None:
    """Mean ranks by the means over seeds and ratios, where two datasets or more share methods.

    The methods are those that fill the largest table of datasets by planned methods. A dataset
    counts once, in the first experiment that has them all.
    """
    from scipy.stats import friedmanchisquare

    cells = {block: _rivals(block, metric, row_order) for block in blocks}

    def having(methods: tuple[str, ...]) -> list[Block]:
        found: list[Block] = []
        for block in blocks:
            is_new = not any(block.info.is_same_as(other.info) for other in found)
            if is_new and cells[block].keys() >= set(methods):
                found.append(block)
        return found

    pairs = combinations_with_replacement(cells.values(), 2)
    shared = dict.fromkeys(tuple(name for name in a if name in b) for a, b in pairs)
    options = [(names, having(names)) for names in shared if len(names) > 1]
    options = [option for option in options if len(option[1]) > 1]
    if not options:
        return None
    methods, used = max(options, key=lambda option: len(option[0]) * len(option[1]))
    if not all(can_compare(cells[block].values(), metric) for block in used):
        return None
    table = [[cells[block][name] for block in used] for name in methods]
    others = ~np.eye(len(table), dtype=bool)[:, :, None]
    ranks = 1 + defeats(leads(table, table, metric)).sum(axis=1, where=others)
    p_value = None
    if min(ranks.shape) >= MIN_FRIEDMAN:
        p_value = float(friedmanchisquare(*ranks).pvalue) if np.ptp(ranks, axis=0).any() else 1.0
    mean_ranks = zip(methods, ranks.mean(axis=1).tolist(), strict=True)
    ordered = dict(sorted(mean_ranks, key=lambda item: item[1]))
    last = [name for name in ordered if not all(cells[block][name].is_ranked for block in used)]
    return Ranking([block.title for block in used], ordered, p_value, last)


def _rivals(block: Block, metric: str, row_order: str) -> dict[str, Cell]:
    """The cell of each row that is run at all the ratios, unless the metric does not apply."""
    rows = {
        name: [part for cell in row for part in cell.singles if part.row_order == row_order]
        for name, row in block.rows.items()
        if not row[0].is_floor
    }
    ratios = {cell.ratio for row in rows.values() for cell in row if cell.n(metric)}
    cells = {name: over_ratios(row, ratios) for name, row in rows.items()}
    run = {name: cell for name, cell in cells.items() if cell and not cell.is_skipped}
    return {name: cell for name, cell in run.items() if cell.n(metric) or not cell.n("acc")}
