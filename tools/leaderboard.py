"""The leaderboard's blocks and figure in the docs."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from mvclust.leaderboard import rendering
from mvclust.leaderboard.entries import DEFAULT, tuning_gains
from mvclust.leaderboard.figure import front_image
from mvclust.leaderboard.ranking import Leaderboard, make_leaderboard
from mvclust.leaderboard.suites import load_suite, stored_suite
from mvclust.report.tables.markdown import markdown
from mvclust.report.tables.model import CHOSEN, TUNED_ON
from mvclust.reproduction.summary import points
from mvclust.results.folder import Results
from tools.markdown import table

_RULES = ("other-datasets", "silhouette", "best")


@cache
def _stored(suite: str) -> Results:
    results = stored_suite(load_suite(suite).config)
    assert results
    return results


@cache
def _board(suite: str, *settings: str) -> Leaderboard:
    return make_leaderboard(suite, _stored(suite), settings=settings)


def ranking(suite: str) -> str:
    """At the defaults. The page's prose has the legend, and the command the notes."""
    bare = replace(rendering.ranking(_board(suite, DEFAULT)), caption="", legend=[], notes=[])
    return re.sub(r"([ -])\1+", r"\1", markdown(bare))


def leaders(count: int) -> str:
    """The first of the standard suite at the defaults, with their places in the large one."""
    boards, rows = [_board(suite, DEFAULT) for suite in ("standard", "large")], []
    for first in boards[0].standings.order[:count]:
        entrant, places = boards[0].standings.entrants[first], []
        for board in boards:
            standings, index = board.standings, board.rows_of(entrant.label).get(DEFAULT)
            if index is None or not standings.entrants[index].cells:
                places.append("too slow")
                continue
            place = str(standings.places()[index])
            if elsewhere := standings.place_elsewhere(index):
                unseen = len(standings.datasets) - len(standings.entrants[index].tuned_on)
                place += f"{TUNED_ON} ({elsewhere} on the other {unseen})"
            places.append(place)
        acc, seconds = points(entrant.mean("acc")), f"{entrant.seconds:.2g}"
        rows.append([entrant.name, places[0], acc, seconds, places[1]])
    sizes = [f"Rank on {len(x.standings.datasets)} {x.suite} datasets" for x in boards]
    return table(["Method", sizes[0], "Mean ACC (%)", "Seconds", sizes[1]], rows)


def tuning(suite: str) -> str:
    """Each method's mean ACC under each setting, with its rank among all the rows."""
    board = _board(suite)
    entrants, places = board.standings.entrants, board.standings.places()
    rows = []
    for label in dict.fromkeys(entrants[index].label for index in board.standings.order):
        own = {
            x: f"{points(entrants[i].mean('acc'))} ({places[i]})"
            for x, i in board.rows_of(label).items()
        }
        if len(own) > 1:
            rows.append([board.name(label), *(own.get(x, "") for x in (DEFAULT, *_RULES))])
    gains = tuning_gains(entrants)
    rows.append(["**Mean change**", "", *(f"**{100 * gains[x]:+.1f}**" for x in _RULES)])
    return table(["Method", DEFAULT, *_RULES[:-1], _RULES[-1] + CHOSEN], rows)


def standing(method: str) -> str:
    """On each dataset, its ACC beside that of the best other method that uses no labels."""
    rows = []
    for suite in ("standard", "large"):
        board = _board(suite, DEFAULT)
        own = board.standings.entrants[board.rows_of(method)[DEFAULT]]
        rivals = [e for e in board.standings.entrants if e is not own and not e.used_labels]
        for name, cell in own.cells.items():
            scores = {e.name: e.cells[name].mean("acc") or 0 for e in rivals if name in e.cells}
            best, acc = max(scores, key=scores.__getitem__), cell.mean("acc") or 0
            figures = (
                points(acc),
                best,
                points(scores[best]),
                f"{100 * (acc - scores[best]):+.1f}",
            )
            rows.append([board.title(name) + TUNED_ON * cell.is_tuned_on_dataset, *figures])
    return table(["Dataset", own.name, "Best other", "Its ACC", "Lead"], rows)


def draw(file: Path) -> None:
    file.write_bytes(front_image(_board("standard"), "png", dpi=130))
