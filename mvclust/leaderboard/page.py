"""The leaderboard as one web page, with a ranking for each suite, setting and kind of data."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from mvclust._utils.collections import group
from mvclust._version import __version__
from mvclust.data.cards import find_card
from mvclust.leaderboard import notes
from mvclust.leaderboard.entries import Entrant
from mvclust.leaderboard.ranking import ALL, Leaderboard, settings_of
from mvclust.leaderboard.rendering import by_dataset, ranking
from mvclust.leaderboard.suites import bundled_suites, stored_board
from mvclust.methods.registry import FAMILIES, REGISTRY
from mvclust.metrics import METRICS
from mvclust.report.html_report import template
from mvclust.report.tables.html import html


def page(board: Leaderboard, *, with_other_suites: bool = False) -> str:
    """It opens on this board. The other suites are those that come with mvclust."""
    others = [name for name in bundled_suites() if with_other_suites and name != board.suite]
    boards = [board, *(replace(stored_board(name), metric=board.metric) for name in others)]
    return template("leaderboard.html").render(
        version=__version__,
        metric=METRICS[board.metric].title,
        parts=[part for own in boards for part in _parts(own)],
    )


def _parts(board: Leaderboard) -> Iterator[dict[str, Any]]:
    """The ranks depend on the setting and the datasets, so each choice has its own tables."""
    known = settings_of(board.every)
    settings = dict.fromkeys([tuple(board.settings), *((name,) for name in known)])
    domains = group(board.datasets, lambda name: _domain(board, name))
    kinds = {ALL: board.datasets} | (dict(sorted(domains.items())) if len(domains) > 1 else {})
    for setting in settings:
        for kind, datasets in kinds.items():
            part = replace(board, settings=setting, datasets=datasets)
            if part.entrants:
                table = ranking(part)
                yield {
                    "keys": {"suite": board.suite, "setting": ",".join(setting), "kind": kind},
                    "caption": table.caption,
                    "verdicts": list(notes.verdicts(part)),
                    "ranking": Markup(html(replace(table, caption="", notes=[], remarks=[]))),
                    "notes": [*table.legend, *table.notes],
                    "by_dataset": Markup(html(by_dataset(part))),
                    "rows": [_row(part, standing.entrant) for standing in part.standings],
                }


def _row(board: Leaderboard, entrant: Entrant) -> dict[str, Any]:
    """What the page's script needs to filter a row, and to draw it."""
    row: dict[str, Any] = {"name": notes.name(entrant), "family": _family(entrant)}
    if entrant in board.comparable:
        row["seconds"] = float(f"{entrant.seconds:.3g}")
        row["score"] = round(100 * (entrant.mean(board.metric) or 0), 1)
        row |= {"front": entrant in board.front, "entered": entrant.label in board.entered}
    return row


def _domain(board: Leaderboard, dataset: str) -> str:
    card = find_card(board.results.manifest.datasets[dataset].card)
    return card.domain if card else "other"


def _family(entrant: Entrant) -> str:
    target = REGISTRY.get(entrant.any_cell.method)
    return FAMILIES[target.partition(".")[0]] if target else "Yours"
