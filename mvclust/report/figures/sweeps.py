"""Scores over a parameter grid: lines for one parameter, heat maps for two or more."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from mvclust._utils.collections import group
from mvclust._utils.text import settings, value_text
from mvclust.metrics import METRICS
from mvclust.report.figures.chart import Chart, Material, Panel, by_order, charts_of, order_word
from mvclust.report.figures.style import BANDS, axis_name, characters, literal, look, scale
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell
from mvclust.results.tuning_rules import Point, best_index

_INCOMPLETE = "A point with failed, timed-out or pending runs is left blank."
#: Axes and colours span at least this many points, so that noise does not look like an effect.
_LEAST_SPAN = 10


def sweep_charts(material: Material) -> Iterator[Chart]:
    return charts_of(_all_panels(material), material)


def _all_panels(material: Material) -> Iterator[Panel]:
    for block in material.blocks:
        for name, row in block.rows.items():
            for metric in material.metrics_of(block):
                swept = [cell for cell in row if cell.n(metric) and _is_full_grid(cell)]
                # Entries that share a row may sweep different parameters.
                for cells in group(swept, lambda cell: repr(_axes(cell))).values():
                    yield from _panels(material, block, name, cells, metric)


def _panels(
    material: Material, block: Block, name: str, cells: list[Cell], metric: str
) -> Iterator[Panel]:
    axes, what = _axes(cells[0]), f"Mean {METRICS[metric].title} of {name} on "
    if len(axes) == 1:
        over = f" against {block.named(next(iter(axes)))}."
        band = "A band is one standard deviation over seeds."
        yield Panel(
            block=block,
            cells=cells,
            row=name,
            subject=[cells[0].method, *axes, metric],
            caption=partial(_between, what, over),
            caveats=[band, *_blanks(cells)] if len(cells) <= BANDS else _blanks(cells),
            draw=partial(_draw_lines, material, block, cells, metric),
            size=(2.2, 2.2),
        )
        return
    if material.overview or material.asked.ratio is not None:
        cells = material.at_one_ratio(cells)
    # Of more than two parameters, the two with the most values are drawn.
    largest = sorted(axes, key=lambda parameter: -len(axes[parameter]))[:2]
    drawn = {parameter: values for parameter, values in axes.items() if parameter in largest}
    for cell in (cell for in_order in by_order(cells).values() for cell in in_order):
        best = cell.points[best_index([cell.points]) or 0].grid
        held = {parameter: best[parameter] for parameter in axes if parameter not in drawn}
        holding = [f"Held at the best point: {settings(held, block.named)}."] if held else []
        over = f" over {' and '.join(map(block.named, drawn))}."
        yield Panel(
            block=block,
            cells=[cell],
            row=name,
            subject=[cell.method, *drawn, metric, cell.ratio, order_word(cell.row_order)],
            caption=partial(_between, what, over),
            caveats=["The frame is the point with the best mean ACC.", *holding, *_blanks([cell])],
            draw=partial(_draw_map, block, cell, metric, drawn, best),
            size=(3.3, 2.8),
        )


def _between(start: str, end: str, where: str) -> str:
    return start + where + end


def _span(low: float, high: float, metric: str) -> tuple[float, float]:
    """At least `_LEAST_SPAN` points about their middle, within 100; or a fifth of the highest."""
    least = _LEAST_SPAN if scale(metric) == 100 else abs(high) / 5
    if not high - low < least:
        return low, high
    top = min((low + high + least) / 2, max(high, 100) if scale(metric) == 100 else np.inf)
    return top - least, top


def _axes(cell: Cell) -> dict[str, list[Any]]:
    """The values of each parameter that varies: numbers in order, then the others."""

    def place(value: Any) -> tuple[float, str]:
        return (value if isinstance(value, int | float) else np.inf, value_text(value))

    grids = [point.grid for point in cell.points]
    values = {name: {repr(grid[name]): grid[name] for grid in grids} for name in grids[0]}
    return {
        name: sorted(distinct.values(), key=place)
        for name, distinct in values.items()
        if len(distinct) > 1
    }


def _is_full_grid(cell: Cell) -> bool:
    """Whether every point has run. A few `trials` would leave a heat map mostly blank."""
    return 1 < len(cell.points) == math.prod(map(len, _axes(cell).values()))


def _is_whole(point: Point) -> bool:
    return all(run.status == "ok" for run in point.searched)


def _blanks(cells: list[Cell]) -> list[str]:
    return (
        [_INCOMPLETE]
        if any(not _is_whole(point) for cell in cells for point in cell.points)
        else []
    )


def _scores(cell: Cell, grid: dict[str, Any], metric: str) -> np.ndarray:
    """The scores by seed at this point, or NaN if any is missing, since a part would mislead."""
    point = next(point for point in cell.points if point.grid | grid == point.grid)
    if not _is_whole(point):
        return np.array([np.nan])
    scores = [run.record.scores.get(metric) for run in point.searched]
    return scale(metric) * np.array(scores, dtype=float)


def _ticks(values: list[Any], axes: Axes) -> dict[str, Any]:
    """Ticks that are evenly spaced, since most grids are geometric.

    They slant if they would touch.
    """
    labels = [_tick(value) for value in values]
    crowded = (
        sum(3 if "^" in label else len(label) for label in labels) + len(labels)
        > characters(axes) - 10
    )
    slant = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    return {"ticks": range(len(values)), "labels": labels, **slant}


def _tick(value: Any) -> str:
    if isinstance(value, int | float) and value > 0:
        exponent = round(np.log10(value))
        if abs(exponent) > 2 and value == float(f"1e{exponent}"):
            return f"$10^{{{exponent}}}$"
    return literal(value_text(value), 16)


def _draw_lines(
    material: Material, block: Block, cells: list[Cell], metric: str, axes: Axes
) -> dict[str, Artist]:
    [(parameter, values)] = _axes(cells[0]).items()
    row_look = material.looks[cells[0].label]
    handles: dict[str, Artist] = {}
    for index, cell in enumerate(cells):
        scores = [_scores(cell, {parameter: value}, metric) for value in values]
        mean = np.array([x.mean() for x in scores])
        std = np.array([x.std(ddof=1) if len(x) > 1 else np.nan for x in scores])
        style = row_look if len(cells) == 1 else look(index) | {"color": row_look["color"]}
        x = np.arange(len(values))
        if len(cells) <= BANDS:
            axes.fill_between(x, mean - std, mean + std, color=row_look["color"], alpha=0.12, lw=0)
        ratio = "" if cell.ratio is None else f"ratio {cell.ratio}"
        name = ", ".join(filter(None, [ratio, cell.row_order if len(by_order(cells)) > 1 else ""]))
        (handles[name],) = axes.plot(x, mean, **style)
    axes.set_xticks(**_ticks(values, axes))
    axes.set(xlabel=literal(block.named(parameter)), ylabel=axis_name(metric))
    axes.set_ylim(_span(*axes.get_ylim(), metric))
    axes.grid(axis="y")
    return handles if len(cells) > 1 else {}


def _draw_map(
    block: Block,
    cell: Cell,
    metric: str,
    drawn: dict[str, list[Any]],
    best: dict[str, Any],
    axes: Axes,
) -> dict[str, Artist]:
    (across, xs), (up, ys) = drawn.items()
    means = np.array(
        [[_scores(cell, best | {across: x, up: y}, metric).mean() for x in xs] for y in ys]
    )
    image = axes.imshow(means, origin="lower", aspect="auto", cmap="cividis")
    image.set_clim(_span(*image.get_clim(), metric))
    if len(xs) <= characters(axes) / 4.3 and len(ys) <= 14:
        digits = 2 if scale(metric) == 1 else int(len(xs) <= characters(axes) / 6.8)
        size = rcParams["font.size"] - 1.5
        for (row, column), mean in np.ndenumerate(means):
            if np.isfinite(mean):
                ink = "black" if np.asarray(image.norm(mean)) > 0.5 else "white"
                text = f"{mean:.{digits}f}"
                axes.text(column, row, text, ha="center", va="center", size=size, color=ink)
    x = xs.index(best[across]) + np.array([-0.5, 0.5, 0.5, -0.5])
    y = ys.index(best[up]) + np.array([-0.5, -0.5, 0.5, 0.5])
    axes.fill(x, y, fill=False, edgecolor="#B2182B", linewidth=1.4, clip_on=False)
    axes.set_xticks(**_ticks(xs, axes))
    axes.set_yticks(range(len(ys)), [_tick(value) for value in ys])
    axes.set(xlabel=literal(block.named(across)), ylabel=literal(block.named(up)))
    axes.figure.colorbar(image, label=axis_name(metric))
    return {}
