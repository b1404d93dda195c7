"""Scores against the missing ratio, and objectives against the iteration."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mvclust.metrics import METRICS
from mvclust.report.figures.chart import (
    Chart,
    Material,
    by_order,
    caveats,
    heading,
    marked,
    rows_among,
    subject,
)
from mvclust.report.figures.style import (
    COLUMN,
    PAGE,
    axis_name,
    legend_below,
    literal,
    panel,
    scale,
)
from mvclust.report.words import RATIOS
from mvclust.results.blocks import Block
from mvclust.results.summary import Cell, group

_PANELS = 12


def ratio_charts(material: Material) -> Iterator[Chart]:
    for block in material.blocks:
        own = block.cells[0].metrics
        if material.overview:
            usual = [m for m in own if m in (own[0], "are")]
        else:
            usual = list(dict.fromkeys([*own, "are"]))
        orders = list(by_order(block.cells).items())
        for order, cells in orders[:1] if material.overview else orders:
            for metric in material.metrics or usual:
                if len({cell.ratio for cell in cells if cell.n(metric)}) < 2:
                    continue
                rows = rows_among(block, cells)
                yield Chart(
                    subject(block, metric, order if order != "shuffled" else ""),
                    f"{METRICS[metric]} against the ratio of {cells[0].protocol} on "
                    f"{heading(block, cells)}: the mean, in a band of one standard deviation over "
                    f"seeds.{caveats(rows, metric)}",
                    partial(_draw_ratios, material, block, cells, metric),
                )


def _draw_ratios(material: Material, block: Block, cells: list[Cell], metric: str) -> Figure:
    figure, axes = panel(heading(block, cells))
    handles, names = [], []
    for name, row in rows_among(block, cells).items():
        if not any(cell.n(metric) for cell in row):
            continue
        # A ratio without a score becomes NaN, and so a gap in the line.
        points = sorted((cell.ratio, cell.mean(metric), cell.std(metric)) for cell in row)
        x, mean, std = np.array(points, dtype=float).T * [[1], [scale(metric)], [scale(metric)]]
        look: dict[str, Any] = material.looks[row[0].label]
        axes.fill_between(x, mean - std, mean + std, color=look["color"], alpha=0.12, linewidth=0)
        handles += axes.plot(x, mean, **look)
        names.append(marked(name, row))
    ratios = sorted({float(cell.ratio or 0) for cell in cells})
    if len(ratios) <= 10:
        axes.set_xticks(ratios, [f"{ratio:g}" for ratio in ratios])
    axes.set(xlabel=RATIOS.get(cells[0].protocol, "ratio").capitalize(), ylabel=axis_name(metric))
    axes.grid(axis="y")
    legend_below(figure, handles, names)
    return figure


class _Curve(NamedTuple):
    name: str
    block: Block
    cell: Cell
    seed: int


def convergence_charts(material: Material) -> Iterator[Chart]:
    """A panel for each row and dataset; in an overview, for each method on its first dataset."""
    curves = []
    for block in material.blocks:
        for name, row in block.rows.items():
            for cell in material.at_one_ratio(next(iter(by_order(row).values()))):
                seeds = [s for s, r in cell.records.items() if len(r.objective) > 1]
                if seeds:
                    seed = material.seed if material.seed in seeds else seeds[0]
                    curves.append(_Curve(name, block, cell, seed))
    if material.overview:
        by_method = group(curves, lambda curve: curve.cell.method).values()
        curves = [min(own, key=lambda c: c.cell.label != c.cell.method) for own in by_method]
    for page, start in enumerate(range(0, len(curves), _PANELS), start=1):
        own = curves[start : start + _PANELS]
        yield Chart(
            [page] if len(curves) > _PANELS else [],
            "The objective at each iteration of one run. It can rise while a solver is still "
            "tightening its constraints, and is not comparable between methods.",
            partial(_draw_curves, material, own),
        )


def _draw_curves(material: Material, curves: list[_Curve]) -> Figure:
    columns = 1 if len(curves) == 1 else 2 if len(curves) in (2, 4) else 3
    rows = -(-len(curves) // columns)
    size = (COLUMN, 2.3) if columns == 1 else (PAGE, 1.75 * rows)
    figure = Figure(size, layout="constrained")
    for index, (name, block, cell, seed) in enumerate(curves, start=1):
        axes = figure.add_subplot(rows, columns, index)
        record = cell.records[seed]
        values = np.array(record.objective, dtype=float)
        steps = np.arange(1, len(values) + 1)
        look: dict[str, Any] = material.looks[cell.label] | {"linestyle": "-"}
        axes.plot(steps, values, markevery=max(1, len(values) // 10), **look)
        finite = values[np.isfinite(values)]
        if len(finite) and 0 < 1000 * finite.min() < finite.max():
            axes.set_yscale("log")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        where = literal(f"{heading(block, [cell])}, seed {seed}", 36)
        axes.set_title(f"{literal(name, 36)}\n{where}", size=7)
        capped = "" if record.converged else " (not converged)"
        axes.set(xlabel=f"Iteration{capped}", ylabel="Objective")
    return figure
