"""The leaderboard's figure: accuracy against time, with the Pareto front."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from mvclust._utils.collections import group
from mvclust._utils.text import listing
from mvclust.config.schema import PAGE
from mvclust.leaderboard.entries import DEFAULT, SETTINGS
from mvclust.leaderboard.notes import name
from mvclust.leaderboard.ranking import Leaderboard
from mvclust.report.figures.chart import Chart
from mvclust.report.figures.gallery import images
from mvclust.report.figures.style import axis_name, legend_below, literal, look, panel
from mvclust.report.tables.model import CHOSEN

_ENTERED = "#E31A1C"
#: Where a name may stand: the distance from its point, in points, and the direction.
_PLACES = list(
    product((4, 11, 20, 32), [(1, 0), (-1, 0), (0, 1), (0, -1), *product((1, -1), (1, -1))])
)
_OFF_THE_FRONT = (3, (-1, 1))


def front_chart(board: Leaderboard) -> Chart:
    entrants = board.standings.entrants
    drawn = {entrants[index].name for index in board.standings.comparable}
    absent = listing(entrant.name for entrant in entrants if entrant.name not in drawn)
    caption = (
        "Mean ACC against the mean seconds for one mask. The line is the Pareto front of the rows "
        "that use no labels: none of them is both faster and more accurate than a point on it."
    )
    if absent:
        caption += f" Not drawn, since a score or a time is missing on some dataset: {absent}."
    return Chart(["leaderboard", board.suite], caption, partial(_draw, board), width=PAGE)


def front_image(board: Leaderboard, format: str, dpi: int = 300) -> bytes:
    return images(front_chart(board), [format], dpi)[format]


def _draw(board: Leaderboard) -> Figure:
    standings, entrants = board.standings, board.standings.entrants
    figure, axes = panel(f"The suite {board.suite}", 4.6)
    spots = {
        i: (entrants[i].seconds or 0, 100 * standings.acc[i].mean()) for i in standings.comparable
    }
    handles, names = [], []
    for setting, indices in group(spots, lambda index: entrants[index].setting).items():
        style: dict[str, Any] = look(SETTINGS.index(setting)) | {"linestyle": "none"}
        if setting != DEFAULT:
            style |= {"markersize": 3, "alpha": 0.5, "markeredgewidth": 0}
        handles += axes.plot(*np.array([spots[index] for index in indices]).T, **style)
        used_labels = all(entrants[index].used_labels for index in indices)
        names.append(setting + CHOSEN if used_labels else setting)
    if front := [spots[index] for index in standings.front]:
        handles += axes.step(*np.array(front).T, where="post", color="0.6", zorder=1)
        names.append("Pareto front")
    entered = [index for index in spots if entrants[index].label in board.entered]
    for index in entered:
        axes.plot(*spots[index], "o", color=_ENTERED, fillstyle="none", markersize=8)
    axes.set(xscale="log", xlabel="Seconds", ylabel=f"Mean {axis_name('acc')}")
    axes.margins(0.07)
    axes.grid()
    legend_below(figure, handles, names)
    figure.draw_without_rendering()
    defaults = (index for index in spots if entrants[index].setting == DEFAULT)
    named = list(dict.fromkeys([*entered, *standings.front, *defaults]))
    taken = [Bbox([xy, xy]).padded(3) for xy in axes.transData.transform([spots[i] for i in named])]
    for index in named:
        colour = _ENTERED if index in entered else "black"
        places = [_OFF_THE_FRONT, *_PLACES] if index in standings.front else _PLACES
        taken.append(_name(axes, name(entrants[index]), spots[index], colour, places, taken))
    return figure


def _name(
    axes: Axes,
    text: str,
    spot: tuple[float, float],
    colour: str,
    places: list[Any],
    taken: list[Bbox],
) -> Bbox:
    """Write it at the first place that overlaps nothing `taken`, and return its box."""
    note = axes.annotate(
        literal(text), spot, (0, 0), textcoords="offset points", color=colour, fontsize="small"
    )
    note.set_in_layout(False)
    for distance, (x, y) in places:
        note.set(position=(distance * x, distance * y))
        note.set(ha=("center", "left", "right")[x], va=("center", "bottom", "top")[y])
        box = note.get_window_extent()
        if not box.count_overlaps(taken) and all(map(axes.bbox.containsx, box.intervalx)):
            break
    if distance > _PLACES[0][0]:
        line = {"arrowstyle": "-", "linewidth": 0.3, "shrinkA": 0, "color": "0.4"}
        axes.annotate("", spot, note.get_position(), textcoords="offset points", arrowprops=line)
    return box
