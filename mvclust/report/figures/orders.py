"""One row order against another."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from mvclust.metrics import METRICS
from mvclust.report.figures.chart import Chart, Material, by_order, caveats, marked, rows_among
from mvclust.report.figures.panels import Panel, charts_of
from mvclust.report.figures.style import axis_name, literal, scale
from mvclust.results.blocks import Block
from mvclust.results.summary import Cell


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
                        f"{METRICS[metric]} on {{}} in each row order, with the same masks and "
                        "seeds, and one standard deviation."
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
    for order, own in by_order(cells).items():
        mean, std = np.array([(c.mean(metric), c.std(metric)) for c in own], dtype=float).T
        x, error = scale(metric) * mean, scale(metric) * np.nan_to_num(std)
        y = [place[cell] for cell in own]
        by_class = order == "stored" and block.info.sorted_by_class
        bars = axes.errorbar(x, y, xerr=error, elinewidth=0.6, **looks[order])
        handles["stored (sorted by class)" if by_class else order] = bars.lines[0]
    axes.set_yticks(range(len(rows)), labels)
    axes.set(xlabel=axis_name(metric), ylim=(len(rows) - 0.5, -0.5))
    axes.grid(axis="x")
    return handles
