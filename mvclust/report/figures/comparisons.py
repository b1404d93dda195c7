"""Figures that compare scores: by row order, against time, against print, and by mean rank."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mvclust._utils.collections import group
from mvclust._utils.text import listing
from mvclust.metrics import COSTS, METRICS
from mvclust.report.figures.chart import (
    Chart,
    Material,
    Panel,
    by_order,
    caveats,
    charts_of,
    marked,
    order_word,
    rows_among,
)
from mvclust.report.figures.style import axis_name, legend_below, literal, panel, scale
from mvclust.report.words import timed_on
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell
from mvclust.results.published import Published, compare
from mvclust.results.statistics import ALPHA, Ranking, rank_methods

#: A row's name, one of its cells, and the figure printed for that cell.
_Match = tuple[str, Cell, Published]


def order_charts(material: Material) -> Iterator[Chart]:
    return charts_of(_order_panels(material), material)


def _order_panels(material: Material) -> Iterator[Panel]:
    for block in material.blocks:
        rows = rows_among(block, material.at_one_ratio(block.cells))
        for metric in material.metrics_of(block):
            pairs = {n: row for n, row in rows.items() if sum(c.n(metric) > 0 for c in row) > 1}
            if pairs:
                labels = [literal(marked(name, row), 22) for name, row in pairs.items()]
                pitch = 0.06 + 0.12 * max(label.count("\n") + 1 for label in labels)
                yield Panel(
                    block=block,
                    cells=[cell for row in pairs.values() for cell in row],
                    subject=[metric],
                    caption=(
                        f"{METRICS[metric].title} on {{}} in each row order, with the same "
                        "masks and seeds, and one standard deviation."
                    ).format,
                    caveats=caveats(pairs, metric),
                    draw=partial(_draw_orders, block, pairs, labels, metric),
                    size=(3.3, 0.9 + pitch * len(pairs)),
                )


def _draw_orders(
    block: Block, rows: dict[str, list[Cell]], labels: list[str], metric: str, axes: Axes
) -> dict[str, Artist]:
    cells = [cell for row in rows.values() for cell in row]
    place = {cell: index for index, row in enumerate(rows.values()) for cell in row}
    for index, row in enumerate(rows.values()):
        means = [scale(metric) * mean for cell in row if (mean := cell.mean(metric)) is not None]
        axes.hlines(index, min(means), max(means), color="0.85", linewidth=3)
    looks: dict[str, dict[str, Any]] = {
        "shuffled": {"fmt": "o", "color": "black", "markersize": 3.5, "zorder": 4},
        "stored": {"fmt": "s", "color": "#D55E00", "markerfacecolor": "white", "markersize": 5.5},
        "sorted": {"fmt": "^", "color": "#0072B2", "markerfacecolor": "white", "markersize": 5.5},
    }
    handles: dict[str, Artist] = {}
    for order, in_order in by_order(cells).items():
        mean, std = np.array([(c.mean(metric), c.std(metric)) for c in in_order], dtype=float).T
        x, error = scale(metric) * mean, scale(metric) * np.nan_to_num(std)
        y = [place[cell] for cell in in_order]
        by_class = order == "stored" and block.info.sorted_by_class
        bars = axes.errorbar(x, y, xerr=error, elinewidth=0.6, **looks[order])
        handles["stored (sorted by class)" if by_class else order] = bars.lines[0]
    axes.set_yticks(range(len(rows)), labels)
    axes.set(xlabel=axis_name(metric), ylim=(len(rows) - 0.5, -0.5))
    axes.grid(axis="x")
    return handles


def time_charts(material: Material) -> Iterator[Chart]:
    return charts_of(_time_panels(material), material)


def _time_panels(material: Material) -> Iterator[Panel]:
    for block in material.blocks:
        cells = material.at_one_ratio(next(iter(by_order(block.cells).values())))
        rows = rows_among(block, cells)
        for metric in material.metrics_of(block):
            timed = {name: c for name, (c,) in rows.items() if c.n(metric) and c.mean("seconds")}
            if len({cell.method for cell in timed.values()}) < 2 or metric in COSTS:
                continue
            names, mixed = timed_on([r for c in timed.values() for r in c.records.values()])
            warning = f"{mixed}, so not comparable: " if mixed else ""
            yield Panel(
                block=block,
                cells=cells,
                subject=[metric],
                caption=(
                    f"{METRICS[metric].title} against the seconds of one fit on {{}}, with one "
                    "standard deviation over seeds."
                ).format,
                caveats=[f"Timed on {warning}{names}.", *caveats(rows, metric)],
                draw=partial(_draw_times, material, timed, metric, mixed),
            )


def _draw_times(
    material: Material, rows: dict[str, Cell], metric: str, mixed: str, axes: Axes
) -> dict[str, Artist]:
    handles: dict[str, Artist] = {}
    for name, cell in rows.items():
        look: dict[str, Any] = {"markersize": 5.5, **material.among_others(cell)}
        look["linestyle"] = "none"
        mean, std = scale(metric) * np.array([cell.mean(metric), cell.std(metric)], dtype=float)
        seconds = cell.mean("seconds") or 0
        axes.vlines(seconds, mean - std, mean + std, color=look["color"], linewidth=0.6)
        (handles[name],) = axes.plot(seconds, mean, **look)
    axes.set(xscale="log", xlabel=f"Seconds per fit, {mixed}" if mixed else "Seconds per fit")
    axes.set(ylabel=axis_name(metric))
    low, high = axes.get_xlim()
    if high < 30 * low:  # whole decades, so that two ticks have labels
        axes.set_xlim(10 ** np.floor(np.log10(low)), 10 ** np.ceil(np.log10(high)))
    axes.tick_params(axis="x", which="minor", labelbottom=False)
    axes.grid()
    return handles


def published_charts(material: Material) -> Iterator[Chart]:
    for metric in material.asked.metrics or ["acc"]:
        matches = [
            (name, cell, paper)
            for block in material.blocks
            for name, row in block.rows.items()
            for cell in [*row, *material.means_of(row)]
            if (material.asked.metrics or metric in cell.metrics)
            and (paper := compare(cell, metric))
            and paper.difference is not None
        ]
        # One point for each printed figure and file: the plain method, in the paper's row order.
        repeats = group(matches, lambda m: (m[1].dataset, m[1].protocol, m[1].ratio, m[1].method))
        chosen = [min(alike, key=lambda match: _distance(match[1])) for alike in repeats.values()]
        for name, alike in group(chosen, lambda match: match[2].paper).items():
            yield Chart(
                [name, metric],
                _published_caption(name, alike, metric),
                partial(_draw_published, material, name, alike, metric),
            )


def _distance(cell: Cell) -> tuple[bool, ...]:
    tuned = any(len(part.points) > 1 for part in cell.singles)
    return (tuned, cell.label != cell.method, cell.row_order != "stored")


def _published_caption(paper: str, matches: list[_Match], metric: str) -> str:
    cells = [cell for _, cell, _ in matches]
    infos = [cell.dataset_info for cell in cells]
    caption = (
        f"Our mean {METRICS[metric].title} against the {paper} paper's, on "
        f"{listing(info.title for info in infos)}, in "
        f"{listing(by_order(cells))} row order. Points above the line are above the paper's."
    )
    if any(published.erratum for *_, published in matches):
        caption += " A ring marks a published number that is probably a mistake."
    substitutes = (i.title for i in infos if i.stand_in or i.kernels_stand_in)
    if names := listing(substitutes):
        caption += f" Stand-in data or kernels: {names}."
    rows = {name: [m[1] for m in row] for name, row in group(matches, lambda m: m[0]).items()}
    return " ".join([caption, *caveats(rows, metric)])


def _draw_published(material: Material, paper: str, matches: list[_Match], metric: str) -> Figure:
    figure, axes = panel(f"Reproduction of the {paper} paper", 3.1)
    handles, names = [], []
    for name, row in group(matches, lambda match: match[0]).items():
        look: dict[str, Any] = material.among_others(row[0][1]) | {"linestyle": "none"}
        x, y = 100 * np.array([(published.mean, published.ours) for *_, published in row]).T
        handles += axes.plot(x, y, **look)
        names.append(marked(name, [cell for _, cell, _ in row]))
    if doubtful := [(p.mean, p.ours) for *_, p in matches if p.erratum]:
        ring: dict[str, Any] = {
            "marker": "o",
            "markersize": 9,
            "fillstyle": "none",
            "markeredgewidth": 0.4,
        }
        handles += axes.plot(*100 * np.array(doubtful).T, linestyle="none", color="0.3", **ring)
        names.append("erratum")
    ends = (*axes.get_xlim(), *axes.get_ylim())
    limits = (min(ends) - 1, max(ends) + 1)
    axes.plot(limits, limits, color="0.6", linewidth=0.6, zorder=1)
    axes.set(xlim=limits, ylim=limits)
    axes.set(xlabel=f"Published {axis_name(metric)}", ylabel=f"Reproduced {axis_name(metric)}")
    legend_below(figure, handles, names)
    return figure


def rank_charts(material: Material) -> Iterator[Chart]:
    for style, blocks in group(material.blocks, lambda block: block.cells[0].style).items():
        for order in by_order(cell for block in blocks for cell in block.cells):
            for metric in material.metrics_of(blocks[0]):
                if (ranking := rank_methods(blocks, metric, order)) is None:
                    continue
                used = [block for block in blocks if block.title in ranking.datasets]
                rows = {n: [c for block in used for c in block.rows[n]] for n in ranking.ranks}
                title = f"Mean rank by {METRICS[metric].title} on {len(used)} datasets"
                title += "" if order == "shuffled" else f", {order} order"
                yield Chart(
                    [style, metric, order_word(order)],
                    f"{title} ({listing(ranking.datasets)}); 1 is best. A bar joins methods that "
                    f"are not shown to differ at level {ALPHA} by Friedman's and Nemenyi's tests. "
                    f"{_verdict(ranking)}.{ranking.caveat}",
                    partial(_draw_ranks, material, title, ranking, rows),
                    used[0].cells[0].experiment if not material.overview else "",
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


def _draw_ranks(
    material: Material, title: str, ranking: Ranking, rows: dict[str, list[Cell]]
) -> Figure:
    """Draw one method per line, since names on both sides of the axis would not fit a column."""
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
