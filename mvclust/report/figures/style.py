"""How figures look: their sizes, and a marker for each method that greyscale tells apart."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from itertools import count, zip_longest
from typing import Any

from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.mathtext import MathTextParser

from mvclust._utils.collections import group
from mvclust._utils.tex import one_line, pieces
from mvclust.config.schema import COLUMN
from mvclust.methods import REGISTRY
from mvclust.metrics import LOWER_IS_BETTER, METRICS
from mvclust.results.cells import Cell

#: The font size for which lengths in inches and in characters are given.
_FONT = 7.5
#: More bands of deviation than this hide each other.
BANDS = 3

# The lengths have no common factor, so that neighbours differ in all three.
_COLOURS = (
    *("#000000", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"),
    *("#6A3D9A", "#7F7F7F", "#8C510A", "#999933", "#882255", "#00555A"),
)
_MARKERS = ("osD^vP<X>*d", "ph8H")  # The second set starts when the first has had every fill.
_FILLS = ("full", "none", "left", "bottom", "right", "top")
_DASHES = ("-", "--", "-.")


def look(index: int) -> dict[str, Any]:
    """The keywords of `plot` for the series with this number."""
    lap, place = divmod(index, len(_FILLS) * len(_MARKERS[0]))
    markers = _MARKERS[lap % len(_MARKERS)]
    turn, marker = divmod(place, len(markers))
    return {
        "color": _COLOURS[index % len(_COLOURS)],
        "marker": markers[marker],
        "fillstyle": _FILLS[turn % len(_FILLS)],
        "linestyle": _DASHES[index % len(_DASHES)],
    }


def looks(cells: Iterable[Cell]) -> dict[str, dict[str, Any]]:
    """By label. A built-in method looks the same in every figure ever drawn.

    So does a label that is its only one here. Other labels take the looks that are left.
    """
    places = {name: index for index, name in enumerate(REGISTRY)}
    by_label = group(cells, lambda cell: cell.label)
    methods = {label: row[0].method for label, row in by_label.items()}
    numbers = {label: places[label] for label in methods if label in places}
    for method, labels in group(methods, methods.__getitem__).items():
        if method in places and len(labels) == 1 and method not in numbers:
            numbers.setdefault(labels[0], places[method])
    taken = set(numbers.values())
    free = (index for index in count() if index not in taken)
    numbers |= dict(zip(sorted(methods.keys() - numbers.keys()), free, strict=False))
    return {label: look(index) for label, index in numbers.items()}


def settings(width: float, font_size: float) -> dict[str, Any]:
    return {
        "figure.figsize": (width, width),
        "font.size": font_size,
        "figure.titlesize": font_size + 0.5,
        "axes.titlesize": font_size,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.linewidth": 0.6,
        "axes.axisbelow": True,
        "grid.color": "0.92",
        "legend.fontsize": font_size - 0.5,
        "legend.frameon": False,
        "legend.columnspacing": 1.0,
        "legend.handletextpad": 0.5,
        "legend.labelspacing": 0.3,
        "lines.linewidth": 1.0,
        "lines.markersize": 4.2,
        "lines.markeredgewidth": 0.7,
        "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    }


def literal(text: str, width: int = 46) -> str:
    """Text wrapped to a width. Only a LaTeX name that Matplotlib can set is mathematics."""
    forms = [(words, latex if _is_mathtext(latex) else "") for words, latex in pieces(text)]
    # A stand-in of one character keeps each name whole while the lines are broken.
    marked = "".join("\ufffc" if latex else one_line(words) for words, latex in forms)
    lines = textwrap.fill(marked, width).replace("$", r"\$").split("\ufffc")
    names = [latex for _, latex in forms if latex]
    return "".join(line + name for line, name in zip_longest(lines, names, fillvalue=""))


def _is_mathtext(latex: str) -> bool:
    """Whether it has mathematics that Matplotlib knows, and no LaTeX outside that."""
    if "$" not in latex or re.search(r"[\\{}~]", "".join(latex.split("$")[::2])):
        return False
    try:
        MathTextParser("path").parse(latex)
    except ValueError:
        return False
    return True


def characters(axes: Axes) -> int:
    """About how many characters fit across the panel."""
    place = axes.get_subplotspec()
    columns = place.get_gridspec().ncols / len(place.colspan) if place else 1
    return round(14 * rcParams["figure.figsize"][0] / columns / _zoom())


def _zoom() -> float:
    return float(rcParams["font.size"] / _FONT)


def scale(metric: str) -> int:
    return 1 if metric in LOWER_IS_BETTER else 100


def axis_name(metric: str) -> str:
    title = METRICS[metric].axis or METRICS[metric].title
    return title if metric in LOWER_IS_BETTER else f"{title} (%)"


def canvas(titles: Sequence[str], least: float, height: float) -> tuple[Figure, list[Axes]]:
    """A panel for each title, at least `least` inches wide. `height` is that of one in a column."""
    width = rcParams["figure.figsize"][0]
    rows = -(-len(titles) // max(1, int(width / least / _zoom())))
    if (len(titles), rows) == (3, 2):
        rows = 1 if width / 3 > 0.8 * least * _zoom() else 3
    columns = -(-len(titles) // rows)
    each = height * max(0.8, min(1, width / columns / COLUMN)) * max(1, _zoom())
    figure = Figure((width, rows * each), layout="constrained")
    gap = -len(titles) % columns  # A short last row is centred, on a grid of half panels.
    span, every = 2 if gap else 1, []
    grid = figure.add_gridspec(rows, span * columns)
    for index in range(len(titles)):
        row, column = divmod(index, columns)
        left = span * column + (gap if row == rows - 1 else 0)
        every.append(figure.add_subplot(grid[row, left : left + span]))
    for title, axes in zip(titles, every, strict=True):
        if len(titles) == 1:
            figure.suptitle(literal(title, characters(axes) + 3))
        else:
            axes.set_title(literal(title, characters(axes)))
    return figure, every


def panel(title: str, height: float) -> tuple[Figure, Axes]:
    figure, (axes,) = canvas([title], 1, height)
    return figure, axes


def legend_below(figure: Figure, handles: Sequence[Artist], names: Sequence[str]) -> None:
    """The figure grows to hold the legend, so that it never covers the data."""
    room = figure.get_figwidth() / _zoom()
    longest = min(max(len(one_line(name)) for name in names), 42, int(16 * (room - 0.5)))
    columns = max(1, min(len(names), int(room / (0.41 + 0.06 * longest))))
    # Older releases of Matplotlib hide a name that starts with an underscore.
    texts = [re.sub("^_", " _", literal(name, max(longest, 24))) for name in names]
    lines = -(-len(texts) // columns) + sum(text.count("\n") for text in texts)
    figure.set_figheight(figure.get_figheight() + 0.13 * lines * _zoom() + 0.1)
    figure.legend(handles, texts, loc="outside lower center", ncols=columns)
