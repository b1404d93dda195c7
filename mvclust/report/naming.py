"""How notes name the rows and datasets that they are about."""

from collections.abc import Callable, Iterator

from mvclust.report.words import count, listing
from mvclust.results.blocks import Block
from mvclust.results.selection import RULES
from mvclust.results.summary import Cell


def rows_of(blocks: list[Block]) -> Iterator[tuple[Block, str, list[Cell]]]:
    return ((block, name, cells) for block in blocks for name, cells in block.rows.items())


def named(blocks: list[Block], applies: Callable[[Cell], object]) -> str:
    """The rows with a cell, or part of one, to which this applies."""
    return listing(
        name
        for _, name, cells in rows_of(blocks)
        if any(applies(part) for cell in cells for part in cell.parts or [cell])
    )


def on_datasets(some: list[Block], blocks: list[Block]) -> str:
    return "" if set(some) == set(blocks) else f" on {listing(block.title for block in some)}"


def rule_words(cell: Cell) -> str:
    """What its grid point was chosen by."""
    return RULES[cell.select].words + " over all ratios" * cell.per_dataset + search_words(cell)


def search_words(cell: Cell) -> str:
    return (
        f", searched on the first {count(cell.search_seeds, 'seed')}" if cell.search_seeds else ""
    )
