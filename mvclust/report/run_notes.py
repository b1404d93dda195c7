"""The notes under a table on how its runs went: failures, warnings, and where they came from."""

import re
from collections import Counter
from collections.abc import Iterator

from mvclust._utils.tex import one_line
from mvclust.report.naming import named, on_datasets, rows_of
from mvclust.report.words import GAP_WORDS, cluster_counts, count, listing
from mvclust.results.blocks import Block
from mvclust.results.records import Record
from mvclust.results.summary import Cell, group

_WARNINGS_SHOWN = 3
_NUMBER = re.compile(r"\d+([.,]\d+)*")
#: Built-in methods' warnings of what a record says anyway, and other notes report.
_SAID_ELSEWHERE = re.compile(" stopped at its cap of | clusters were asked for")


def run_notes(blocks: list[Block]) -> Iterator[str]:
    for kind in (_unfinished, _warnings, _revisions, _origins):
        yield from kind(blocks)


def left_out(blocks: list[Block]) -> list[str]:
    """Why cells have no score, or no place."""
    return [*_skipped(blocks), *_unranked(blocks)]


def _scored(cells: list[Cell]) -> list[Record]:
    return [r for cell in cells for part in cell.parts or [cell] for r in part.records.values()]


def _skipped(blocks: list[Block]) -> Iterator[str]:
    parts = (part for block in blocks for cell in block.cells for part in cell.parts or [cell])
    return (f"Skipped: {part.skipped}." for part in parts if part.skipped)


def _unfinished(blocks: list[Block]) -> Iterator[str]:
    """Counts every planned run, so a failure at a grid point that was not chosen shows too."""
    pending = Counter[bool]()
    for block, name, cells in rows_of(blocks):
        runs, row = (
            [run for cell in cells for run in cell.runs],
            name + on_datasets([block], blocks),
        )
        by_status = group(runs, lambda run: run.status)
        pending[cells[0].method_info.origin == "external"] += len(by_status.get("pending", ()))
        for status in ("failed", "timeout"):
            if lost := by_status.get(status):
                yield (
                    f"{row}: {len(lost):,} of {count(len(runs), 'run')} {GAP_WORDS[status]} and "
                    f"gave no score ({_short(lost[0].record.error or 'no message')})."
                )
        if kept := [run.record for run in by_status.get("ok", ()) if run.record.error]:
            yield (
                f"{row}: --rerun failed in {count(len(kept), 'run')}, so the earlier scores "
                f"stand ({_short(kept[0].error)})."
            )
        if any("unselected" in cell.gaps.values() for cell in cells):
            select = next(c.select for c in cells if "unselected" in c.gaps.values())
            other = "dataset" if select == "other-datasets" else "seed"
            yield f"{name}: select: {select} needs another finished {other} to choose a point by."
    if pending[False]:
        yield f"{count(pending[False], 'run')} pending: run the same config again to carry on."
    if pending[True]:
        yield f"{count(pending[True], 'run')} pending: save the external labels, and run again."


def _unranked(blocks: list[Block]) -> Iterator[str]:
    if names := named(blocks, lambda cell: cell.is_unfinished_grid):
        yield f"The grid is unfinished, so there is no score or rank yet: {names}."
    if names := named(blocks, lambda cell: cell.gaps and cell.records):
        yield f"A mean over only the seeds that finished is shown, but not ranked: {names}."
    for block, name, cells in rows_of(blocks):
        if wrong := [found for cell in cells for found in cell.wrong_counts]:
            yield (
                f"{name}{on_datasets([block], blocks)} found {cluster_counts(wrong)} for "
                f"{block.info.n_classes} classes in {len(wrong):,} of "
                f"{count(len(_scored(cells)), 'run')}. Such cells are not ranked."
            )


def _warnings(blocks: list[Block]) -> Iterator[str]:
    capped = []
    for name, rows in group(rows_of(blocks), lambda row: row[1]).items():
        records = _scored([cell for *_, cells in rows for cell in cells])
        if stopped := sum(not record.converged for record in records):
            capped.append(f"{name} ({stopped:,} of {count(len(records), 'run')})")
        warned = _kinds_of_warning(records)
        for kind in warned[:_WARNINGS_SHOWN]:
            example = ", for example" * (len(set(kind)) > 1)
            runs = f"{len(kind):,} of {count(len(records), 'run')}"
            yield f"{name} warned in {runs}{example}: {_short(kind[0])}"
        if len(warned) > _WARNINGS_SHOWN:
            yield f"{name} gave {len(warned) - _WARNINGS_SHOWN:,} more warnings; see its records."
    if capped:
        yield f"Stopped before converging: {listing(capped)}."


def _kinds_of_warning(records: list[Record]) -> list[list[str]]:
    """Messages that differ only in their numbers, at most one from a run. The commonest first."""
    kinds: dict[str, list[str]] = {}
    for record in records:
        new = (text for text in record.warnings if not _SAID_ELSEWHERE.search(text))
        for kind, text in {_NUMBER.sub("0", text): text for text in new}.items():
            kinds.setdefault(kind, []).append(text)
    return sorted(kinds.values(), key=len, reverse=True)


def _revisions(blocks: list[Block]) -> Iterator[str]:
    cells = (c for block in blocks for c in block.cells if c.method_info.origin != "external")
    for own in group(cells, lambda cell: cell.method).values():
        records = _scored(own)
        revisions = sorted({record.revision for record in records})
        files = Counter(name for name, _ in {item for r in records for item in r.loaded.items()})
        if len(revisions) > 1 or (changed := [name for name in files if files[name] > 1]):
            what = f"revisions {listing(revisions)}"
            what = (
                what
                if len(revisions) > 1
                else f"versions of {listing(sorted(x.removeprefix('./') for x in changed))}"
            )
            yield (
                f"This table mixes {what} of {own[0].method_info.title}. Run the older "
                "experiments again before comparing them."
            )


def _origins(blocks: list[Block]) -> Iterator[str]:
    if names := named(blocks, lambda cell: cell.unconfirmed):
        yield f"Nothing shows which masks these external labels saw; save `case_id`: {names}."
    records = _scored([cell for block in blocks for cell in block.cells])
    if shipped := sum(record.shipped for record in records):
        yield (
            f"{shipped:,} of {count(len(records), 'run')} were not computed here, but taken from "
            "mvclust's stored results."
        )


def _short(message: str, limit: int = 240) -> str:
    """One line that keeps its end, where the file and line number are."""
    text = " ".join(one_line(message).split())
    return text if len(text) <= limit else f"{text[: limit - 60]} ... {text[-55:]}"
