"""The leaderboard's figure: accuracy against time, with the Pareto front."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from mvclust._utils.collections import group
from mvclust.config.schema import PAGE
from mvclust.errors import InputError
from mvclust.leaderboard.entries import SETTINGS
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


def front_image(board: Leaderboard, format: str, dpi: int = 300) -> bytes:
    if not board.comparable:
        raise InputError("no row has a score and a time on every dataset, so nothing can be drawn")
    chart = Chart(["leaderboard", board.suite], "", partial(_draw, board), width=PAGE)
    return images(chart, [format], dpi)[format]


def _draw(board: Leaderboard) -> Figure:
    """The first row of each method is named, and so is every row on the front."""
    figure, axes = panel(f"The suite {board.suite}", 4.6)
    spots = {x: (x.seconds or 0, 100 * (x.mean(board.metric) or 0)) for x in board.comparable}
    main = [rows[0] for rows in group(spots, lambda entrant: entrant.label).values()]
    handles, names = [], []
    for setting, rows in group(spots, lambda entrant: entrant.setting).items():
        style: dict[str, Any] = look(SETTINGS.index(setting)) | {"linestyle": "none"}
        if rows[0] not in main:
            style |= {"markersize": 3, "alpha": 0.5, "markeredgewidth": 0}
        handles += axes.plot(*np.array([spots[row] for row in rows]).T, **style)
        names.append(setting + CHOSEN if all(row.used_labels for row in rows) else setting)
    if front := [spots[row] for row in board.front]:
        handles += axes.step(*np.array(front).T, where="post", color="0.6", zorder=1)
        names.append("Pareto front")
    entered = [row for row in spots if row.label in board.entered]
    for row in entered:
        axes.plot(*spots[row], "o", color=_ENTERED, fillstyle="none", markersize=8)
    axes.set(xscale="log", xlabel="Seconds", ylabel=f"Mean {axis_name(board.metric)}")
    axes.margins(0.07)
    axes.grid()
    legend_below(figure, handles, names)
    figure.draw_without_rendering()
    named = list(dict.fromkeys([*entered, *board.front, *main]))
    taken = [Bbox([xy, xy]).padded(3) for xy in axes.transData.transform([spots[x] for x in named])]
    for row in named:
        colour = _ENTERED if row in entered else "black"
        places = [_OFF_THE_FRONT, *_PLACES] if row in board.front else _PLACES
        taken.append(_name(axes, name(row), spots[row], colour, places, taken))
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
