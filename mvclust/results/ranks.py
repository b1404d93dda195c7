"""Mean ranks over datasets."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from mvclust.results.blocks import Block
from mvclust.results.significance import ALPHA, sign
from mvclust.results.summary import average

#: Friedman's test is a large-sample approximation, and SciPy's takes three methods or more.
MIN_FRIEDMAN = 3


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
