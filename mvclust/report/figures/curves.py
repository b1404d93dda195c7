"""Scores against the missing ratio, and objectives against the iteration."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mvclust._utils.collections import average, group
from mvclust._utils.text import listing
from mvclust.metrics import METRICS
from mvclust.report.figures.chart import (
    MOST_PANELS,
    Chart,
    Material,
    Panel,
    by_order,
    caveats,
    charts_of,
    heading,
    order_word,
    rows_among,
)
from mvclust.report.figures.style import BANDS, axis_name, canvas, characters, literal, scale
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell
from mvclust.results.manifest import ProtocolFacts
from mvclust.results.statistics import sign


def ratio_charts(material: Material) -> Iterator[Chart]:
    return charts_of(_ratio_panels(material), material)


def _ratio_panels(material: Material) -> Iterator[Panel]:
    for block in material.blocks:
        shown_metrics = block.cells[0].metrics
        if material.overview:
            usual = [m for m in shown_metrics if m in (shown_metrics[0], "are")]
        else:
            usual = list(dict.fromkeys([*shown_metrics, "are"]))
        orders = list(by_order(block.cells).items())
        for order, cells in orders[:1] if material.overview else orders:
            for metric in material.asked.metrics or usual:
                if len({cell.ratio for cell in cells if cell.n(metric)}) < 2:
                    continue
                rows = rows_among(block, cells)
                scored = {name: row for name, row in rows.items() if any(c.n(metric) for c in row)}
                banded, whose = _bands(material, scored, metric)
                spread = any(cell.n(metric) > 1 for name in banded for cell in rows[name])
                band = f"{whose} one standard deviation over seeds."
                yield Panel(
                    block=block,
                    cells=cells,
                    subject=[metric, order_word(order)],
                    caption=partial(_ratio_caption, metric, block.protocol),
                    caveats=[band, *caveats(rows, metric)] if spread else caveats(rows, metric),
                    draw=partial(_draw_ratios, material, scored, banded, metric),
                )


def _ratio_caption(metric: str, protocol: ProtocolFacts, where: str) -> str:
    ratio = f"{protocol.ratio_meaning} under {protocol.name}"
    return f"Mean {METRICS[metric].title} against the {ratio}, on {where}."


def _bands(material: Material, rows: dict[str, list[Cell]], metric: str) -> tuple[list[str], str]:
    """The rows that get a band of deviation, and the start of a sentence that says so."""
    if len(rows) <= BANDS:
        return list(rows), "A band is"
    if names := [name for name, row in rows.items() if row[0].label in material.highlighted]:
        return names, f"The band, of {listing(names)}, is"

    def merit(name: str) -> float:
        return sign(metric) * average([x for c in rows[name] if (x := c.mean(metric)) is not None])

    return [max(rows, key=merit)], "The band, of the method that is best on average, is"


def _draw_ratios(
    material: Material, rows: dict[str, list[Cell]], banded: list[str], metric: str, axes: Axes
) -> dict[str, Artist]:
    handles: dict[str, Artist] = {}
    for name, row in rows.items():
        # A ratio without a score becomes NaN, and so a gap in the line.
        points = sorted((cell.ratio, cell.mean(metric), cell.std(metric)) for cell in row)
        x, mean, std = np.array(points, dtype=float).T * [[1], [scale(metric)], [scale(metric)]]
        look = material.among_others(row[0])
        if name in banded:
            axes.fill_between(x, mean - std, mean + std, color=look["color"], alpha=0.14, lw=0)
        (handles[name],) = axes.plot(x, mean, **look)
    cells = [cell for row in rows.values() for cell in row]
    ratios = sorted({float(cell.ratio or 0) for cell in cells})
    shown = ratios[:: -(-len(ratios) * 5 // characters(axes))]
    axes.set_xticks(shown, [f"{ratio:g}" for ratio in shown])
    meaning = cells[0].results.manifest.protocol.ratio_meaning.capitalize()
    axes.set(xlabel=meaning if len(meaning) < characters(axes) else "Ratio")
    axes.set(ylabel=axis_name(metric))
    axes.grid(axis="y")
    return handles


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
                    seed = material.asked.seed if material.asked.seed in seeds else seeds[0]
                    curves.append(_Curve(name, block, cell, seed))
    if material.overview:
        by_method = group(curves, lambda curve: curve.cell.method).values()
        curves = [
            min(together, key=lambda c: c.cell.label != c.cell.method) for together in by_method
        ]
    for page, start in enumerate(range(0, len(curves), MOST_PANELS), start=1):
        together = curves[start : start + MOST_PANELS]
        experiments = {curve.cell.experiment for curve in together}
        yield Chart(
            [page] if len(curves) > MOST_PANELS else [],
            "The objective at each iteration of one run. It can rise while a solver is still "
            "tightening its constraints, and is not comparable between methods.",
            partial(_draw_curves, material, together),
            experiments.pop() if len(experiments) == 1 else "",
            is_wide=len(together) > 1,
        )


def _draw_curves(material: Material, curves: list[_Curve]) -> Figure:
    figure, every = canvas([""] * len(curves), 2.2, 2.2)
    for axes, (name, block, cell, seed) in zip(every, curves, strict=True):
        record = cell.records[seed]
        values = np.array(record.objective, dtype=float)
        steps = np.arange(1, len(values) + 1)
        look: dict[str, Any] = material.looks[cell.label] | {"linestyle": "-"}
        axes.plot(steps, values, markevery=max(1, len(values) // 10), **look)
        finite = values[np.isfinite(values)]
        if len(finite) and 0 < 1000 * finite.min() < finite.max():
            axes.set_yscale("log")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        where = literal(f"{heading(block, [cell])}, seed {seed}", characters(axes))
        axes.set_title(f"{literal(name, characters(axes))}\n{where}")
        capped = "" if record.converged else " (not converged)"
        axes.set(xlabel=f"Iteration{capped}", ylabel="Objective")
    return figure
