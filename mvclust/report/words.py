"""Pieces of wording about cells and runs, which tables, figures and reports share."""

from collections.abc import Callable, Collection, Iterable, Iterator

from mvclust._utils.collections import group
from mvclust._utils.text import count, listing, plural
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell
from mvclust.results.records import Record
from mvclust.results.tuning_rules import RULES

GAP_WORDS = {
    "failed": "failed",
    "timeout": "timed out",
    "pending": "pending",
    "unselected": "no grid point chosen",
    "skipped": "skipped",
}


def view_numbers(views: Collection[int]) -> str:
    return f"{plural(len(views), 'view')} {listing(map(str, views))}"


def cluster_counts(found: Collection[int]) -> str:
    """Such as "1 cluster" or "28 to 30 clusters"; empty for none."""
    if len(set(found)) > 1:
        return f"{min(found):,} to {max(found):,} clusters"
    return count(min(found), "cluster") if found else ""


def timed_on(records: list[Record]) -> tuple[str, str]:
    """The machines of these runs and, if there are several, the words for that."""
    names = sorted({record.machine for record in records})
    kind = "devices" if any(record.is_accelerated for record in records) else "CPUs"
    return "; ".join(names), f"mixed {kind}" if len(names) > 1 else ""


def rows_of(blocks: list[Block]) -> Iterator[tuple[Block, str, list[Cell]]]:
    return ((block, name, cells) for block in blocks for name, cells in block.rows.items())


def named(blocks: list[Block], applies: Callable[[Cell], object]) -> str:
    """The rows with a cell, or part of one, to which this applies."""
    return listing(
        name
        for _, name, cells in rows_of(blocks)
        if any(applies(part) for cell in cells for part in cell.singles)
    )


def scalings_sentence(rows: Iterable[tuple[str, Cell]]) -> str:
    """Which scaling each of these named cells had. It is empty if none was scaled."""
    found: dict[str, set[str]] = {}
    for name, cell in rows:
        found.setdefault(name, set()).update(cell.scalings)
    groups = group(found, lambda name: " or ".join(sorted(found[name])))
    parts = [f"{how} for {listing(names)}" for how, names in groups.items() if how]
    if groups.keys() <= {"", "none"}:
        return ""
    return f"Scaling (preprocess): {'; '.join(parts) if len(groups) > 1 else min(groups)}."


def on_datasets(some: list[Block], blocks: list[Block]) -> str:
    return "" if set(some) == set(blocks) else f" on {listing(block.title for block in some)}"


def rule_words(cell: Cell) -> str:
    """What its grid point was chosen by."""
    where = " over all ratios" if cell.per_dataset else ""
    return RULES[cell.select].words + where + search_words(cell)


def search_words(cell: Cell) -> str:
    return (
        f", searched on the first {count(cell.search_seeds, 'seed')}" if cell.search_seeds else ""
    )


def realign_sentences(blocks: list[Block]) -> list[str]:
    """What was done for the rows whose methods cannot take unaligned data."""
    meanings = {
        "drop": "Unaligned samples count as missing from all views but the reference",
        "match": "Unaligned rows are first paired anew, by a map learned from the aligned ones",
    }

    def having(how: str) -> str:
        return named(blocks, lambda cell: any(x.run.realign == how for x in cell.scored))

    return [
        f"{text} (realign: {how}): {having(how)}." for how, text in meanings.items() if having(how)
    ]
