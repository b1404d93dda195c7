"""Critical-difference diagrams (Demšar, JMLR 7, 2006)."""

from collections.abc import Iterator, Sequence
from functools import partial

from matplotlib.figure import Figure

from mvclust.metrics import METRICS
from mvclust.report.figures.chart import Chart, Material, by_order, marked, order_word
from mvclust.report.figures.style import literal, panel
from mvclust.report.words import listing
from mvclust.results.ranks import Ranking, rank_methods
from mvclust.results.significance import ALPHA
from mvclust.results.summary import Cell, group


def rank_charts(material: Material) -> Iterator[Chart]:
    for style, blocks in group(material.blocks, lambda block: block.cells[0].style).items():
        for order in by_order(cell for block in blocks for cell in block.cells):
            for metric in material.metrics_of(blocks[0]):
                if (ranking := rank_methods(blocks, metric, order)) is None:
                    continue
                used = [block for block in blocks if block.title in ranking.datasets]
                rows = {n: [c for block in used for c in block.rows[n]] for n in ranking.ranks}
                title = f"Mean rank by {METRICS[metric]} on {len(used)} datasets"
                title += "" if order == "shuffled" else f", {order} order"
                yield Chart(
                    [style, metric, order_word(order)],
                    f"{title} ({listing(ranking.datasets)}); 1 is best. A bar joins methods that "
                    f"are not shown to differ at level {ALPHA} by Friedman's and Nemenyi's tests. "
                    f"{_verdict(ranking)}.",
                    partial(_draw, material, title, ranking, rows),
                    used[0].cells[0].experiment * (not material.overview),
                )


def cliques(ranking: Ranking) -> list[tuple[int, int]]:
    """The first and last place of each largest run of methods that are not shown to differ."""
    ranks = list(ranking.ranks.values())
    if ranking.p_value is None or ranking.p_value > ALPHA:
        return [(0, len(ranks) - 1)]
    reach = ranking.critical_difference
    ends = [max(j for j, other in enumerate(ranks) if other - rank < reach) for rank in ranks]
    return [(i, end) for i, end in enumerate(ends) if end > i and ends.index(end) == i]


def _verdict(ranking: Ranking) -> str:
    if ranking.p_value is None:
        return "Too few datasets or methods for a test"
    return f"Friedman p = {ranking.p_value:.2g}; CD = {ranking.critical_difference:.2f}"


def _draw(material: Material, title: str, ranking: Ranking, rows: dict[str, list[Cell]]) -> Figure:
    """One method a line, since names on both sides of the axis would not fit a column."""
    ranks: Sequence[float] = list(ranking.ranks.values())
    bars = cliques(ranking)
    labels = [literal(marked(name, row), 22) for name, row in rows.items()]
    pitch = 0.04 + 0.12 * max(label.count("\n") + 1 for label in labels)
    top = -0.5 - 0.5 * len(bars)
    figure, axes = panel(title, 0.95 + pitch * (len(ranks) - top))
    for place, (rank, row) in enumerate(zip(ranks, rows.values(), strict=True)):
        axes.plot([0.5, rank, rank], [place, place, top - 0.5], color="0.75", linewidth=0.5)
        axes.plot(rank, place, **material.among_others(row[0]))[0].set_linestyle("none")
    for level, (first, last) in enumerate(bars):
        span = [ranks[first] - 0.05, ranks[last] + 0.05]
        axes.plot(span, [top + 0.5 * level] * 2, color="black", linewidth=2, solid_capstyle="butt")
    axes.set_yticks(range(len(ranks)), labels)
    axes.set_xticks(range(1, len(ranks) + 1, 1 + len(ranks) // 15))
    axes.set(xlim=(0.5, len(ranks) + 0.5), ylim=(len(ranks) - 0.5, top - 0.5))
    axes.xaxis.tick_top()
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set_visible(True)
    axes.tick_params(axis="y", length=0)
    figure.supxlabel(_verdict(ranking), size="medium")
    return figure
