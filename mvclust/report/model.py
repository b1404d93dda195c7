"""A table as plain text in a grid, before it takes a format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeAlias

from mvclust.results.summary import Cell

#: Chosen with the labels; a doubtful printed figure; not shown to be worse than the best.
CHOSEN, ERRATUM, NOT_WORSE = "†", "‡", "~"
#: The method's defaults were chosen with this dataset's labels.
HOME = "§"

#: A column's headings, from the top down.
Column: TypeAlias = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Options:
    """What the user asked of a table. Without `metrics`, each experiment shows its own."""

    vs_paper: bool = False
    significance: bool = False
    metrics: Sequence[str] | None = None
    digits: int | None = None

    def metrics_of(self, cell: Cell) -> Sequence[str]:
        return self.metrics or cell.metrics


@dataclass(frozen=True)
class Entry:
    """`text` is bold at `place` 1 and underlined at 2. `aside` follows it in parentheses."""

    text: str
    value: float | None = None
    place: int | None = None
    mark: str = ""
    aside: str = ""


@dataclass(frozen=True)
class Row:
    name: str
    entries: dict[Column, Entry]


@dataclass(frozen=True)
class Section:
    title: str
    rows: list[Row]


@dataclass(frozen=True, kw_only=True)
class Table:
    """`stubs` say what the sections and the rows are, and `levels` what each heading is."""

    style: str
    caption: str
    stubs: tuple[str, str]
    levels: tuple[str, ...]
    columns: list[Column]
    sections: list[Section]
    notes: list[str]

    def part(self, sections: list[Section], columns: list[Column] | None = None) -> "Table":
        """These sections and columns, less the rows and columns that are then empty."""
        wanted = set(self.columns if columns is None else columns)
        kept = [
            Section(section.title, rows)
            for section in sections
            if (rows := [row for row in section.rows if wanted & row.entries.keys()])
        ]
        filled = wanted & {c for section in kept for row in section.rows for c in row.entries}
        return replace(self, sections=kept, columns=[c for c in self.columns if c in filled])

    def headings(self) -> list[list[tuple[str, int]]]:
        """For each level, its headings and how many columns each spans."""
        return [
            [(key[-1], len(list(run))) for key, run in groupby(c[:depth] for c in self.columns)]
            for depth in range(1, len(self.levels) + 1)
        ]

    def corner(self) -> list[str]:
        """The first column's heading at each level."""
        *upper, last = self.levels
        named = ["" if level in ("Metric", "Method") else level for level in upper]
        is_plain = not upper or last == "Figure"
        return [*named, self.stubs[1] if is_plain else f"{self.stubs[1]} / {last.lower()}"]
