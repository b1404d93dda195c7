"""Figures of what a method learned, and how: its loss terms, its ACC by epoch, its view weights."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from mvclust.report.figures.chart import Chart, Material, Panel, by_order, charts_of
from mvclust.report.figures.style import axis_name, look
from mvclust.results.cells import Cell
from mvclust.results.records import Record


def loss_charts(material: Material) -> Iterator[Chart]:
    caption = "The terms of the loss of {} on {}, at each step of one run."
    return _charts(material, lambda record: record.losses, caption, _draw_losses)


def epoch_charts(material: Material) -> Iterator[Chart]:
    caption = (
        "The ACC of {} on {} after each epoch, with one standard deviation over seeds. The "
        "clusters were scored after the training, which saw no labels."
    )
    return _charts(material, lambda record: record.acc_by_epoch, caption, _draw_epochs)


def weight_charts(material: Material) -> Iterator[Chart]:
    caption = "The weight that {} gives each view of {}, with one standard deviation over seeds."
    return _charts(material, lambda record: record.weights, caption, _draw_weights)


def _charts(
    material: Material,
    field: Callable[[Record], Any],
    caption: str,
    draw: Callable[[Material, Cell, dict[int, Any], Axes], dict[str, Artist]],
) -> Iterator[Chart]:
    """Unless the kind was asked for, only the first row of each of the user's methods is drawn."""
    panels = []
    for block in material.blocks:
        drawn = set[str]()
        for name, row in block.rows.items():
            is_usual = row[0].method_info.origin == "user" and row[0].method not in drawn
            drawn.add(row[0].method)
            for cell in material.at_one_ratio(next(iter(by_order(row).values()))):
                values = {seed: field(x) for seed, x in cell.records.items() if field(x)}
                if values and (is_usual or material.asked.kind):
                    panel = Panel(
                        block=block,
                        cells=[cell],
                        row=name,
                        subject=[cell.label],
                        caption=partial(caption.format, name),
                        draw=partial(draw, material, cell, values),
                    )
                    panels.append(panel)
    return charts_of(panels, material)


def _draw_losses(
    material: Material, cell: Cell, by_seed: dict[int, dict[str, list[float]]], axes: Axes
) -> dict[str, Artist]:
    terms = by_seed.get(material.seed_of(cell)) or next(iter(by_seed.values()))
    handles: dict[str, Artist] = {}
    for index, (name, values) in enumerate(terms.items()):
        steps, every = np.arange(1, len(values) + 1), max(1, len(values) // 10)
        (handles[name],) = axes.plot(steps, values, markevery=every, **look(index))
    every_value = np.concatenate(list(terms.values()))
    if 0 < 100 * every_value.min() < every_value.max():
        axes.set_yscale("log")
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.set(xlabel="Step", ylabel="Loss")
    return handles


def _draw_epochs(
    material: Material, cell: Cell, by_seed: dict[int, list[float]], axes: Axes
) -> dict[str, Artist]:
    """A run that stopped early keeps its last ACC."""
    length = max(map(len, by_seed.values()))
    style: dict[str, Any] = material.looks[cell.label] | {"linestyle": "-"}
    padded = [np.pad(values, (0, length - len(values)), "edge") for values in by_seed.values()]
    (mean, std), epochs = _mean_and_std(100 * np.array(padded)), np.arange(1, length + 1)
    axes.plot(epochs, mean, markevery=max(1, length // 10), **style)
    axes.fill_between(epochs, mean - std, mean + std, color=style["color"], alpha=0.15, lw=0)
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.set(xlabel="Epoch", ylabel=axis_name("acc"))
    return {}


def _draw_weights(
    material: Material, cell: Cell, by_seed: dict[int, list[float]], axes: Axes
) -> dict[str, Artist]:
    mean, std = _mean_and_std(np.array(list(by_seed.values())))
    views, colour = np.arange(1, len(mean) + 1), material.looks[cell.label]["color"]
    axes.bar(views, mean, yerr=std, color=colour, error_kw={"linewidth": 0.6})
    axes.set(xticks=views[:: 1 + len(views) // 9], ylabel="Weight")
    axes.set(xlabel="Kernel" if cell.dataset_info.kernels else "View")
    return {}


def _mean_and_std(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return values.mean(axis=0), values.std(axis=0, ddof=int(len(values) > 1))
