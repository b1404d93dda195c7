"""How figures look: a column wide, with a marker for each method that greyscale tells apart."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mvclust.methods import REGISTRY
from mvclust.metrics import LOWER_IS_BETTER, METRICS, TIMES
from mvclust.results.summary import Cell, group
from mvclust.tex import one_line

#: Inches: one column of a two-column paper, and both.
COLUMN, PAGE = 3.4, 7.0

SETTINGS = {
    "font.size": 7.5,
    "axes.titlesize": 8,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "grid.color": "0.92",
    "legend.fontsize": 7,
    "legend.frameon": False,
    "legend.columnspacing": 1.0,
    "legend.handletextpad": 0.5,
    "legend.labelspacing": 0.3,
    "lines.linewidth": 1.0,
    "lines.markersize": 4.2,
    "lines.markeredgewidth": 0.7,
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
}

# The lengths have no common factor, so that neighbours differ in all three.
_COLOURS = (
    *("#000000", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"),
    *("#6A3D9A", "#7F7F7F", "#8C510A", "#999933", "#882255", "#00555A"),
)
_MARKERS = "osD^vP<X>*d"
_FILLS = ("full", "none", "left", "bottom", "right", "top")
_DASHES = ("-", "--", "-.")


def look(index: int) -> dict[str, Any]:
    """The keywords of `plot` for the series with this number."""
    turn, marker = divmod(index, len(_MARKERS))
    return {
        "color": _COLOURS[index % len(_COLOURS)],
        "marker": _MARKERS[marker],
        "fillstyle": _FILLS[turn % len(_FILLS)],
        "linestyle": _DASHES[index % len(_DASHES)],
    }


def looks(cells: Iterable[Cell]) -> dict[str, dict[str, Any]]:
    """By label. A built-in method looks the same in every figure ever drawn.

    So does a label that is its only one here. Other labels take the looks that are left.
    """
    places = {name: index for index, name in enumerate(REGISTRY)}
    by_label = group(cells, lambda cell: cell.label)
    methods = {label: own[0].method for label, own in by_label.items()}
    numbers = {label: places[label] for label in methods if label in places}
    for method, labels in group(methods, methods.__getitem__).items():
        if method in places and len(labels) == 1 and method not in numbers:
            numbers.setdefault(labels[0], places[method])
    taken = set(numbers.values())
    free = (index for index in count() if index not in taken)
    numbers |= dict(zip(sorted(methods.keys() - numbers.keys()), free, strict=False))
    return {label: look(index) for label, index in numbers.items()}


def literal(text: str, width: int = 46) -> str:
    """Text wrapped to a width, which Matplotlib will not read as mathematics."""
    return textwrap.fill(one_line(text), width).replace("$", r"\$")


def scale(metric: str) -> int:
    return 1 if metric in LOWER_IS_BETTER else 100


def axis_name(metric: str) -> str:
    if metric in TIMES:
        return METRICS[metric]
    return "Kernel recovery error (ARE)" if metric == "are" else f"{METRICS[metric]} (%)"


def panel(title: str, height: float = 2.4, width: float = COLUMN) -> tuple[Figure, Axes]:
    figure = Figure((width, height), layout="constrained")
    figure.suptitle(literal(title, round(15 * width)), size=SETTINGS["axes.titlesize"])
    return figure, figure.add_subplot()


def legend_below(figure: Figure, handles: Sequence[Artist], names: Sequence[str]) -> None:
    """The figure grows to hold the legend, so that it never covers the data."""
    longest = min(max(map(len, names)), 42)
    columns = max(1, min(len(names), int(figure.get_figwidth() / (0.41 + 0.06 * longest))))
    # Older releases of Matplotlib hide a name that starts with an underscore.
    texts = [" " * name.startswith("_") + literal(name, 42) for name in names]
    lines = -(-len(texts) // columns) + sum(text.count("\n") for text in texts)
    figure.set_figheight(figure.get_figheight() + 0.13 * lines + 0.1)
    figure.legend(handles, texts, loc="outside lower center", ncols=columns)
