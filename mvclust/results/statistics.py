"""Comparing methods: paired tests over seeds, and the one ranking over datasets."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

import numpy as np

from mvclust._utils.collections import average
from mvclust.metrics import LOWER_IS_BETTER
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell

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


def against_best(scores: Sequence[dict[int, float]]) -> dict[int, float]:
    """By index, the corrected p-value of "no worse than the highest mean", given scores by seed.

    Each is a one-sided paired t-test. It is multiplied by the number of methods, any of which
    could have come out best, and then corrected by Holm's rule. The best has no p-value. Nor has
    any method, unless one shares MIN_SEEDS seeds with the best; those that do not get 1.
    """
    leads = _leads(scores, _best(scores))
    p_values = [len(scores) * _p_value(lead) for lead in leads.values()]
    return dict(zip(leads, holm(p_values), strict=True))


def against_one(scores: Sequence[dict[int, float]], one: int) -> dict[int, float]:
    """As `against_best`, for a method named in advance: two-sided, and with Holm's rule alone."""
    leads = _leads(scores, one)
    p_values = [2 * min(_p_value(lead), _p_value(-lead)) for lead in leads.values()]
    return dict(zip(leads, holm(p_values), strict=True))


def compare_cells(
    cells: list[Cell], metric: str, against: Collection[Cell] | None = None
) -> dict[Cell, Comparison]:
    """The ranked cells of one contest against their best, or against the one in `against`."""
    scored = [cell for cell in cells if cell.n(metric) and cell.is_ranked]
    named = [index for index, cell in enumerate(scored) if against is None or cell in against]
    if len(scored) < 2 or not named:
        return {}
    scores = [{s: sign(metric) * v for s, v in cell.scores[metric].items()} for cell in scored]
    one = _best(scores) if against is None else named[0]
    p_values = against_best(scores) if against is None else against_one(scores, one)
    leads = _leads(scores, one)
    margin = 0 if metric in LOWER_IS_BETTER else TIE  # seconds and errors have no points
    return {scored[index]: _judged(leads[index], p, margin) for index, p in p_values.items()}


def _best(scores: Sequence[dict[int, float]]) -> int:
    return int(np.argmax([average(own.values()) for own in scores]))


def _leads(scores: Sequence[dict[int, float]], one: int) -> dict[int, np.ndarray]:
    """That method's lead over each other one, seed by seed. Empty if all share too few seeds."""
    leads = {
        index: np.array([scores[one][seed] - own[seed] for seed in own if seed in scores[one]])
        for index, own in enumerate(scores)
        if index != one
    }
    return leads if any(len(lead) >= MIN_SEEDS for lead in leads.values()) else {}


def _judged(lead: np.ndarray, p_value: float, margin: float) -> Comparison:
    """A tie takes evidence too: two one-sided tests, that the lead lies within ±`margin`."""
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
    """Mean ranks, best first, and Friedman's p-value if there are enough datasets and methods."""

    datasets: list[str]
    ranks: dict[str, float]
    p_value: float | None

    @property
    def critical_difference(self) -> float:
        """Nemenyi's: two mean ranks that are closer are not shown to differ."""
        from scipy.stats import studentized_range

        k = len(self.ranks)
        quantile = studentized_range.ppf(1 - ALPHA, k, np.inf)
        return float(quantile * np.sqrt(k * (k + 1) / (12 * len(self.datasets))))


def rank_methods(blocks: list[Block], metric: str, row_order: str) -> Ranking | None:
    """Ranks of the means over seeds and ratios, where two datasets or more have the same methods.

    The methods are those that fill the largest table of datasets by methods with no gap. A
    dataset counts once, in the first experiment that has them all.
    """
    from scipy.stats import friedmanchisquare, rankdata

    means = {block: _row_means(block, metric, row_order) for block in blocks}

    def having(methods: tuple[str, ...]) -> list[Block]:
        by_dataset: dict[str, Block] = {}
        for block in blocks:
            if means[block].keys() >= set(methods):
                name = block.info.published_as or block.cells[0].dataset
                by_dataset.setdefault(name, block)
        return list(by_dataset.values())

    pairs = combinations_with_replacement(means.values(), 2)
    shared = dict.fromkeys(tuple(name for name in a if name in b) for a, b in pairs)
    options = [(names, having(names)) for names in shared if len(names) > 1]
    options = [option for option in options if len(option[1]) > 1]
    if not options:
        return None
    methods, used = max(options, key=lambda option: len(option[0]) * len(option[1]))
    table = np.array([[means[block][name] for name in methods] for block in used])
    ranks = rankdata(-sign(metric) * table.round(12), axis=1)
    p_value = None
    if min(table.shape) >= MIN_FRIEDMAN:
        p_value = float(friedmanchisquare(*ranks.T).pvalue) if np.ptp(ranks) else 1.0
    mean_ranks = zip(methods, ranks.mean(axis=0).tolist(), strict=True)
    ordered = dict(sorted(mean_ranks, key=lambda item: item[1]))
    return Ranking([block.title for block in used], ordered, p_value)


def _row_means(block: Block, metric: str, row_order: str) -> dict[str, float]:
    """The mean of each row that is ranked at every one of the block's ratios."""
    rows = {
        name: {
            part.ratio: mean
            for cell in cells
            for part in cell.parts or [cell]
            if cell.row_order == row_order
            and part.is_ranked
            and (mean := part.mean(metric)) is not None
        }
        for name, cells in block.rows.items()
    }
    parts = (part for cell in block.cells for part in cell.parts or [cell])
    ratios = {part.ratio for part in parts if part.row_order == row_order and part.n(metric)}
    return {
        name: average(means.values())
        for name, means in rows.items()
        if means and means.keys() == ratios
    }
