"""What `mvclust leaderboard` prints: the ranking as a table, as CSV and as a web page."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from mvclust._utils.text import as_csv
from mvclust._version import __version__
from mvclust.leaderboard import notes
from mvclust.leaderboard.entries import Entrant
from mvclust.leaderboard.ranking import Estimate, Leaderboard
from mvclust.report.tables.html import html
from mvclust.report.tables.model import CHOSEN, TUNED_ON, Entry, Row, Section, Table
from mvclust.report.tables.rendering import in_format
from mvclust.report.words import GAP_WORDS

_NO_ESTIMATE = (None, None, None)


def render(board: Leaderboard, format: str, *, terminal: bool = False) -> str:
    if format == "csv":
        found = list(rows(board))
        return as_csv([list(found[0]), *(row.values() for row in found)])
    if format == "html":
        return _page(board)
    return in_format([ranking(board)], format, terminal)


def rows(board: Leaderboard) -> Iterator[dict[str, Any]]:
    """The rows of the CSV, best first. A second entered method has `wins_2`, and so on."""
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
            "development_datasets": " ".join(entrant.tuned_on),
            "rank_elsewhere": standings.place_elsewhere(index),
        }
        for number, label in enumerate(board.entered, 1):
            names = (f"{x}_{number}" if number > 1 else x for x in ("wins", "ties", "losses"))
            row |= zip(names, board.head_to_head(label, index) or _NO_ESTIMATE, strict=True)
        yield row


def _page(board: Leaderboard) -> str:
    from mvclust.leaderboard.figure import front_chart
    from mvclust.report.figures.gallery import images
    from mvclust.report.html_report import template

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


def ranking(board: Leaderboard) -> Table:
    places = board.standings.places()
    is_mixed = "computed" in map(board.source, board.standings.entrants)
    entries = {i: dict(_ranking_row(board, i, places[i], is_mixed)) for i in board.standings.order}
    return replace(
        table_of(board, entries, notes.caption(board)),
        legend=list(notes.legend(board)),
        notes=list(notes.notes(board)),
        remarks=list(notes.verdicts(board)),
    )


def by_dataset(board: Leaderboard) -> Table:
    standings = board.standings
    entries = {
        index: {board.title(x): _score(standings.entrants[index], x) for x in standings.datasets}
        for index in standings.order
    }
    caption = f"Mean ACC (%) over the seeds. {TUNED_ON} This dataset's labels shaped the method."
    return table_of(board, entries, caption)


def table_of(board: Leaderboard, entries: dict[int, dict[str, Entry]], caption: str) -> Table:
    """A table from each row's entries, given by the row's index and then by heading."""
    rows = [
        Row(notes.name(board.standings.entrants[index]), {(x,): row[x] for x in row})
        for index, row in entries.items()
    ]
    return Table(
        style="leaderboard",
        name=board.results.name,
        metrics=["acc"],
        caption=caption,
        label=f"tab:{board.results.name}",
        stubs=("", "Method"),
        levels=("Figure",),
        columns=list(rows[0].entries),
        sections=[Section("", rows)],
        legend=[],
        notes=[],
        remarks=[],
    )


def _ranking_row(
    board: Leaderboard, index: int, place: int, with_source: bool
) -> Iterator[tuple[str, Entry]]:
    standings, entrant = board.standings, board.standings.entrants[index]
    yield "Rank", _figure(place, "d")
    yield "Mean rank", _estimate(standings.mean_ranks[index], 1, ".1f")
    yield "Wins %", _estimate(standings.win_rates[index], 100, ".0f")
    yield "ACC", _figure(entrant.mean("acc"), ".1f", 100)
    yield "NMI", _figure(entrant.mean("nmi"), ".1f", 100)
    yield "Seconds", _figure(entrant.seconds, ".2f")
    yield "Sets", _figure(len(entrant.cells), "d")
    if any(other.tuned_on for other in standings.entrants):
        elsewhere = standings.place_elsewhere(index)
        unseen = len(standings.datasets) - len(entrant.tuned_on)
        held_out = replace(_figure(elsewhere, "d"), aside=f"on {unseen}")
        yield f"{TUNED_ON} Rank", held_out if entrant.tuned_on else Entry("")
    if with_source:
        is_computed = board.source(entrant) == "computed"
        yield "Source", Entry(board.source(entrant), is_computed, 1 if is_computed else None)
    for label in board.entered:
        met = board.head_to_head(label, index)
        entry = Entry("/".join(map(str, met)), met[0] - met[2]) if met else Entry("")
        yield f"{board.name(label)} W/T/L", entry


def _figure(value: float | None, form: str, scale: int = 1) -> Entry:
    return Entry("–") if value is None else Entry(format(scale * value, form), value)


def _estimate(estimate: Estimate | None, scale: int, form: str) -> Entry:
    if not estimate:
        return Entry("–")
    interval = f"{scale * estimate.low:.0f}–{scale * estimate.high:.0f}"
    return replace(_figure(estimate.value, form, scale), aside=interval)


def _score(entrant: Entrant, dataset: str) -> Entry:
    if cell := entrant.cells.get(dataset):
        mark = CHOSEN if cell.used_labels else ""
        if cell.is_tuned_on_dataset:
            mark += TUNED_ON
        aside = "default" if dataset in entrant.untuned else ""
        return replace(_figure(cell.mean("acc"), ".1f", 100), mark=mark, aside=aside)
    gaps = entrant.absent[dataset].gaps.values() if dataset in entrant.absent else ["skipped"]
    return Entry(GAP_WORDS[min(gaps)] if gaps else "wrong number of clusters")
