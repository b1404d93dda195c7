"""Scores over a parameter grid: lines for one parameter, heat maps for two or more."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from mvclust.metrics import METRICS
from mvclust.report.figures.chart import Chart, Material, by_order, heading, subject
from mvclust.report.figures.style import axis_name, legend_below, literal, look, panel, scale
from mvclust.report.words import settings, value_text
from mvclust.results.blocks import Block
from mvclust.results.selection import Point, best_index
from mvclust.results.summary import Cell, group

_INCOMPLETE = " A point with failed, timed-out or pending runs is left blank."


def sweep_charts(material: Material) -> Iterator[Chart]:
    for block in material.blocks:
        for name, row in block.rows.items():
            for metric in material.metrics_of(block):
                swept = [cell for cell in row if cell.n(metric) and _is_full_grid(cell)]
                # Entries that share a row may sweep different parameters.
                for cells in group(swept, lambda cell: repr(_axes(cell))).values():
                    yield from _charts(material, block, name, cells, metric)


def _charts(
    material: Material, block: Block, name: str, cells: list[Cell], metric: str
) -> Iterator[Chart]:
    axes = _axes(cells[0])
    if len(axes) == 1:
        yield Chart(
            subject(block, cells[0].method, *axes, metric),
            f"{METRICS[metric]} of {name} on {heading(block, cells)} against {next(iter(axes))}: "
            f"the mean, in a band of one standard deviation over seeds.{_blanks(cells)}",
            partial(_draw_lines, material, block, name, cells, metric),
        )
        return
    if material.overview or material.ratio is not None:
        cells = material.at_one_ratio(cells)
    # Of more than two parameters, the two with the most values are drawn.
    largest = sorted(axes, key=lambda parameter: -len(axes[parameter]))[:2]
    drawn = {parameter: values for parameter, values in axes.items() if parameter in largest}
    for cell in (cell for own in by_order(cells).values() for cell in own):
        best = cell.points[best_index([cell.points]) or 0].grid
        held = {parameter: best[parameter] for parameter in axes if parameter not in drawn}
        holding = f" Held at the best point: {settings(held)}." if held else ""
        order = cell.row_order if cell.row_order != "shuffled" else ""
        yield Chart(
            subject(block, cell.method, *drawn, metric, cell.ratio, order),
            f"Mean {METRICS[metric]} of {name} on {heading(block, [cell])} over "
            f"{' and '.join(drawn)}. The frame is the point with the best mean ACC."
            f"{holding}{_blanks([cell])}",
            partial(_draw_map, block, name, cell, metric, drawn, best),
        )


def _axes(cell: Cell) -> dict[str, list[Any]]:
    """The values of each parameter that varies: numbers in order, then the others."""

    def place(value: Any) -> tuple[float, str]:
        return (value if isinstance(value, int | float) else np.inf, value_text(value))

    grids = [point.grid for point in cell.points]
    values = {name: {repr(grid[name]): grid[name] for grid in grids} for name in grids[0]}
    return {name: sorted(own.values(), key=place) for name, own in values.items() if len(own) > 1}


def _is_full_grid(cell: Cell) -> bool:
    """`trials` out of a grid of several parameters would leave a map mostly blank."""
    return 1 < len(cell.points) == math.prod(map(len, _axes(cell).values()))


def _is_whole(point: Point) -> bool:
    return all(run.status == "ok" for run in point.searched)


def _blanks(cells: list[Cell]) -> str:
    return "" if all(_is_whole(point) for cell in cells for point in cell.points) else _INCOMPLETE


def _scores(cell: Cell, grid: dict[str, Any], metric: str) -> np.ndarray:
    """By seed, at this point. A mean of only the seeds that finished would not be comparable."""
    point = next(point for point in cell.points if point.grid | grid == point.grid)
    if not _is_whole(point):
        return np.array([np.nan])
    scores = [run.record.scores.get(metric) for run in point.searched]
    return scale(metric) * np.array(scores, dtype=float)


def _ticks(values: list[Any]) -> dict[str, Any]:
    """Evenly spaced, as grids are mostly geometric; slanted if they would touch."""
    labels = [_tick(value) for value in values]
    crowded = sum(3 if "^" in label else len(label) for label in labels) + len(labels) > 38
    slant = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    return {"ticks": range(len(values)), "labels": labels, **slant}


def _tick(value: Any) -> str:
    if isinstance(value, int | float) and value > 0:
        exponent = round(np.log10(value))
        if abs(exponent) > 2 and value == float(f"1e{exponent}"):
            return f"$10^{{{exponent}}}$"
    return literal(value_text(value), 16)


def _draw_lines(
    material: Material, block: Block, name: str, cells: list[Cell], metric: str
) -> Figure:
    figure, axes = panel(f"{name} on {heading(block, cells)}", 2.2)
    [(parameter, values)] = _axes(cells[0]).items()
    own = material.looks[cells[0].label]
    handles = []
    for index, cell in enumerate(cells):
        scores = [_scores(cell, {parameter: value}, metric) for value in values]
        mean = np.array([own.mean() for own in scores])
        std = np.array([own.std(ddof=1) if len(own) > 1 else np.nan for own in scores])
        style = own if len(cells) == 1 else look(index) | {"color": own["color"]}
        x = np.arange(len(values))
        axes.fill_between(x, mean - std, mean + std, color=own["color"], alpha=0.12, linewidth=0)
        handles += axes.plot(x, mean, **style)
    axes.set_xticks(**_ticks(values))
    axes.set(xlabel=literal(parameter), ylabel=axis_name(metric))
    axes.grid(axis="y")
    if len(cells) > 1:
        ratios = ["" if cell.ratio is None else f"ratio {cell.ratio}" for cell in cells]
        orders = [cell.row_order * (len(by_order(cells)) > 1) for cell in cells]
        names = [", ".join(filter(None, pair)) for pair in zip(ratios, orders, strict=True)]
        legend_below(figure, handles, names)
    return figure


def _draw_map(
    block: Block,
    name: str,
    cell: Cell,
    metric: str,
    drawn: dict[str, list[Any]],
    best: dict[str, Any],
) -> Figure:
    figure, axes = panel(f"{name} on {heading(block, [cell])}", 2.8)
    (across, xs), (up, ys) = drawn.items()
    means = np.array(
        [[_scores(cell, best | {across: x, up: y}, metric).mean() for x in xs] for y in ys]
    )
    image = axes.imshow(means, origin="lower", aspect="auto", cmap="cividis")
    if len(xs) <= 11 and len(ys) <= 14:
        digits = 2 if scale(metric) == 1 else int(len(xs) <= 7)
        for (row, column), mean in np.ndenumerate(means):
            if np.isfinite(mean):
                ink = "black" if np.asarray(image.norm(mean)) > 0.5 else "white"
                text = f"{mean:.{digits}f}"
                axes.text(column, row, text, ha="center", va="center", size=6, color=ink)
    x = xs.index(best[across]) + np.array([-0.5, 0.5, 0.5, -0.5])
    y = ys.index(best[up]) + np.array([-0.5, -0.5, 0.5, 0.5])
    axes.fill(x, y, fill=False, edgecolor="#B2182B", linewidth=1.4, clip_on=False)
    axes.set_xticks(**_ticks(xs))
    axes.set_yticks(range(len(ys)), [_tick(value) for value in ys])
    axes.set(xlabel=literal(across), ylabel=literal(up))
    figure.colorbar(image, label=axis_name(metric))
    return figure
