"""A leaderboard as a table, and as the rows of a CSV file."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from mvclust._utils.text import as_csv
from mvclust.leaderboard import notes
from mvclust.leaderboard.entries import STORED, Entrant
from mvclust.leaderboard.ranking import Leaderboard, Standing
from mvclust.leaderboard.uncertainty import Estimate
from mvclust.metrics import METRICS
from mvclust.report.tables.model import CHOSEN, TUNED_ON, Entry, Row, Section, Table
from mvclust.report.tables.rendering import in_format
from mvclust.report.words import GAP_WORDS

_NOTHING = (None, None, None)
_ALWAYS_SHOWN = ("acc", "nmi", "ari")


def render(board: Leaderboard, format: str, *, terminal: bool = False) -> str:
    if format == "csv":
        found = list(rows(board))
        return as_csv([list(found[0]), *(row.values() for row in found)])
    return in_format([ranking(board)], format, terminal)


def rows(board: Leaderboard) -> Iterator[dict[str, Any]]:
    """The rows of the CSV, best first. A second entered method has `wins_2`, and so on."""
    for standing in board.standings:
        entrant, ends = standing.entrant, standing.best_first
        rank, rank_low, rank_high = standing.mean_rank or _NOTHING
        rate, rate_low, rate_high = standing.win_rate or _NOTHING
        row = {
            "method": entrant.label,
            "setting": entrant.setting,
            "rank": standing.place,
            "mean_rank": rank,
            "win_rate": rate,
            "mean_acc": entrant.mean("acc"),
            "datasets": len(entrant.cells),
            "seconds": entrant.seconds,
            "source": entrant.source,
            "mean_nmi": entrant.mean("nmi"),
            "mean_rank_low": rank_low,
            "mean_rank_high": rank_high,
            "win_rate_low": rate_low,
            "win_rate_high": rate_high,
            "used_labels": entrant.used_labels,
            "best_dataset": ends[0] if ends else None,
            "worst_dataset": ends[-1] if ends else None,
            "absent": " ".join(name for name in board.datasets if name not in entrant.cells),
            "untuned": " ".join(entrant.untuned),
            "development_datasets": " ".join(entrant.tuned_on),
            "rank_elsewhere": standing.place_elsewhere,
            "tier": standing.tier,
            "mean_ari": entrant.mean("ari"),
            "capped": entrant.capped,
        }
        row[f"mean_{board.metric}"] = entrant.mean(board.metric)
        for number, label in enumerate(board.entered, 1):
            names = (f"{x}_{number}" if number > 1 else x for x in ("wins", "ties", "losses"))
            row |= zip(names, board.head_to_head(label, entrant) or _NOTHING, strict=True)
        yield row


def ranking(board: Leaderboard) -> Table:
    has_elsewhere = any(row.place_elsewhere for row in board.standings)
    is_mixed = len({entrant.source for entrant in board.entrants}) > 1

    def entries(row: Standing) -> Iterator[tuple[str, Entry]]:
        entrant = row.entrant
        yield "Rank", _figure(row.place, "d")
        if has_elsewhere:
            aside = f"on {len(entrant.new_datasets)}"
            elsewhere = replace(_figure(row.place_elsewhere, "d"), aside=aside)
            yield "Rank on new data", elsewhere if row.place_elsewhere else Entry("")
        yield "Tier", _figure(row.tier, "d")
        yield "Mean rank", _estimate(row.mean_rank, 1, ".1f")
        yield "Wins %", _estimate(row.win_rate, 100, ".0f")
        for metric in dict.fromkeys([board.metric, *_ALWAYS_SHOWN]):
            yield METRICS[metric].title, _figure(entrant.mean(metric), "z.1f", 100)
        yield "Seconds", _figure(entrant.seconds, ".2f")
        yield "Datasets", _figure(len(entrant.cells), "d")
        if is_mixed:
            is_new = entrant.source != STORED
            yield "Source", Entry(entrant.source, is_new, 1 if is_new else None)
        for label in board.entered:
            met = board.head_to_head(label, entrant)
            entry = Entry("/".join(map(str, met)), met.wins - met.losses) if met else Entry("")
            yield f"{board.name(label)} W/T/L", entry

    return replace(
        _table(board, entries, notes.caption(board)),
        legend=list(notes.legend(board)),
        notes=list(notes.notes(board)),
        remarks=[*notes.other_settings(board), *notes.verdicts(board)],
    )


def by_dataset(board: Leaderboard) -> Table:
    def entries(row: Standing) -> Iterator[tuple[str, Entry]]:
        return ((board.title(x), _score(row.entrant, x, board.metric)) for x in board.datasets)

    means = f"Mean {METRICS[board.metric].title} (%) over the seeds."
    return _table(board, entries, f"{means} {TUNED_ON} The method was developed on this dataset.")


def _table(
    board: Leaderboard, entries: Callable[[Standing], Iterator[tuple[str, Entry]]], caption: str
) -> Table:
    """`entries` gives a row's entries, each after its heading."""

    def row(standing: Standing) -> Row:
        return Row(notes.name(standing.entrant), {(x,): entry for x, entry in entries(standing)})

    sections = [Section(title, [*map(row, rows)]) for title, rows in board.parts.items()]
    return Table(
        style="leaderboard",
        name=board.results.name,
        metrics=[board.metric],
        caption=caption,
        label=f"tab:{board.results.name}",
        stubs=("", "Method"),
        levels=("Figure",),
        columns=list(sections[0].rows[0].entries),
        sections=sections,
        legend=[],
        notes=[],
        remarks=[],
    )


def _figure(value: float | None, form: str, scale: int = 1) -> Entry:
    return Entry("–") if value is None else Entry(format(scale * value, form), value)


def _estimate(estimate: Estimate | None, scale: int, form: str) -> Entry:
    value, *ends = estimate or _NOTHING
    interval = "–".join(f"{scale * end:.0f}" for end in ends if end is not None)
    return replace(_figure(value, form, scale), aside=interval)


def _score(entrant: Entrant, dataset: str, metric: str) -> Entry:
    if cell := entrant.cells.get(dataset):
        mark = CHOSEN if cell.used_labels else ""
        if cell.is_tuned_on_dataset:
            mark += TUNED_ON
        aside = "default" if dataset in entrant.untuned else ""
        return replace(_figure(cell.mean(metric), "z.1f", 100), mark=mark, aside=aside)
    cell = entrant.attempted.get(dataset)
    gaps = cell.gaps.values() if cell else ["skipped"]
    return Entry(GAP_WORDS[min(gaps)] if gaps else "wrong number of clusters")
