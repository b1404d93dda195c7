"""What `mvclust leaderboard` prints."""

from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from mvclust._utils.text import as_csv
from mvclust._version import __version__
from mvclust.report.formats.html import html
from mvclust.report.leaderboard.tables import by_dataset, ranking
from mvclust.report.tables import in_format
from mvclust.results.leaderboard import Leaderboard

_NO_ESTIMATE = (None, None, None)


def render(board: Leaderboard, format: str, *, terminal: bool = False) -> str:
    if format == "csv":
        found = list(rows(board))
        return as_csv([list(found[0]), *(row.values() for row in found)])
    if format == "html":
        return _page(board)
    return in_format([ranking(board)], format, terminal)


def rows(board: Leaderboard) -> Iterator[dict[str, Any]]:
    """Those of the CSV, best first. A second method that was entered has `wins_2`, and so on."""
    standings = board.standings
    places = standings.places()
    for index in standings.order:
        entrant, ends = standings.entrants[index], standings.best_first(index)
        rank, rank_low, rank_high = standings.mean_ranks[index] or _NO_ESTIMATE
        rate, rate_low, rate_high = standings.win_rates[index] or _NO_ESTIMATE
        row = {
            "method": entrant.label,
            "setting": entrant.setting,
            "rank": places[index],
            "mean_rank": rank,
            "win_rate": rate,
            "mean_acc": entrant.mean("acc"),
            "datasets": len(entrant.cells),
            "seconds": entrant.seconds,
            "source": board.source(entrant),
            "mean_nmi": entrant.mean("nmi"),
            "mean_rank_low": rank_low,
            "mean_rank_high": rank_high,
            "win_rate_low": rate_low,
            "win_rate_high": rate_high,
            "used_labels": entrant.used_labels,
            "best_dataset": ends[0] if ends else None,
            "worst_dataset": ends[-1] if ends else None,
            "absent": " ".join(name for name in standings.datasets if name not in entrant.cells),
            "untuned": " ".join(entrant.untuned),
            "development_datasets": " ".join(entrant.home),
            "rank_elsewhere": standings.place_elsewhere(index),
        }
        for number, label in enumerate(board.entered, 1):
            names = (x + f"_{number}" * (number > 1) for x in ("wins", "ties", "losses"))
            row |= zip(names, board.meeting(label, index) or _NO_ESTIMATE, strict=True)
        yield row


def _page(board: Leaderboard) -> str:
    from mvclust.report.figures.gallery import images
    from mvclust.report.leaderboard.front import front_chart
    from mvclust.report.templating import template

    table, chart = ranking(board), front_chart(board)
    return template("leaderboard.html").render(
        suite=board.suite,
        version=__version__,
        verdicts=table.remarks,
        ranking=Markup(html(table)),
        by_dataset=Markup(html(by_dataset(board))),
        caption=chart.caption,
        png=b64encode(images(chart, ["png"], 192)["png"]).decode(),
    )
