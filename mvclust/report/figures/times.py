"""Score against seconds."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from mvclust.metrics import METRICS, TIMES
from mvclust.report.figures.chart import Chart, Material, by_order, caveats, rows_among
from mvclust.report.figures.panels import Panel, charts_of
from mvclust.report.figures.style import axis_name, scale
from mvclust.report.words import timed_on
from mvclust.results.summary import Cell


def time_charts(material: Material) -> Iterator[Chart]:
    return charts_of(_time_panels(material), material)


def _time_panels(material: Material) -> Iterator[Panel]:
    for block in material.blocks:
        cells = material.at_one_ratio(next(iter(by_order(block.cells).values())))
        rows = rows_among(block, cells)
        for metric in material.metrics_of(block):
            timed = {name: c for name, (c,) in rows.items() if c.n(metric) and c.mean("seconds")}
            if len({cell.method for cell in timed.values()}) < 2 or metric in TIMES:
                continue
            names, mixed = timed_on([r for c in timed.values() for r in c.records.values()])
            warning = f"{mixed}, so not comparable: " * bool(mixed)
            yield Panel(
                block=block,
                cells=cells,
                subject=[metric],
                caption=(
                    f"{METRICS[metric]} against the seconds of one fit on {{}}, with one standard "
                    "deviation over seeds."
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
    axes.set(xscale="log", xlabel="Seconds per fit" + f", {mixed}" * bool(mixed))
    axes.set(ylabel=axis_name(metric))
    low, high = axes.get_xlim()
    if high < 30 * low:  # whole decades, or the minor ticks get labels that collide
        axes.set_xlim(10 ** np.floor(np.log10(low)), 10 ** np.ceil(np.log10(high)))
        axes.tick_params(axis="x", which="minor", labelbottom=False)
    axes.grid()
    return handles
