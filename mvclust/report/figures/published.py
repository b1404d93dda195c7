"""Our scores against print."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from mvclust.metrics import METRICS
from mvclust.report.figures.chart import Chart, Material, by_order, caveats, marked
from mvclust.report.figures.style import axis_name, legend_below, panel
from mvclust.report.words import listing
from mvclust.results.published import Published, compare
from mvclust.results.summary import Cell, group

#: A row's name, one of its cells, and the figure printed for that cell.
_Match = tuple[str, Cell, Published]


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
        chosen = [min(own, key=lambda match: _distance(match[1])) for own in repeats.values()]
        for name, own in group(chosen, lambda match: match[2].paper).items():
            yield Chart(
                [name, metric],
                _published_caption(name, own, metric),
                partial(_draw_published, material, name, own, metric),
            )


def _distance(cell: Cell) -> tuple[bool, ...]:
    tuned = any(len(part.points) > 1 for part in cell.parts or [cell])
    return (tuned, cell.label != cell.method, cell.row_order != "stored")


def _published_caption(paper: str, matches: list[_Match], metric: str) -> str:
    cells = [cell for _, cell, _ in matches]
    infos = [cell.dataset_info for cell in cells]
    caption = (
        f"Our mean {METRICS[metric]} against the {paper} paper's, on "
        f"{listing(info.title for info in infos)}, in "
        f"{listing(by_order(cells))} row order. Points above the line are higher than print."
    )
    if any(published.erratum for *_, published in matches):
        caption += " A ring marks a probable erratum in print."
    substitutes = (i.title for i in infos if i.stand_in or i.kernels_stand_in)
    if names := listing(substitutes):
        caption += f" Stand-in data or kernels: {names}."
    rows = {name: [m[1] for m in own] for name, own in group(matches, lambda m: m[0]).items()}
    return " ".join([caption, *caveats(rows, metric)])


def _draw_published(material: Material, paper: str, matches: list[_Match], metric: str) -> Figure:
    figure, axes = panel(f"Reproduction of the {paper} paper", 3.1)
    handles, names = [], []
    for name, own in group(matches, lambda match: match[0]).items():
        look: dict[str, Any] = material.among_others(own[0][1]) | {"linestyle": "none"}
        x, y = 100 * np.array([(published.mean, published.ours) for *_, published in own]).T
        handles += axes.plot(x, y, **look)
        names.append(marked(name, [cell for _, cell, _ in own]))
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
