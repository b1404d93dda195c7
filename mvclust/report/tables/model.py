"""A table as plain text in a grid, before it takes a format."""

from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TypeAlias

from mvclust._utils.text import count
from mvclust.config.schema import TableConfig
from mvclust.results.cells import Cell

#: `legend` says what each of these means.
CHOSEN, ERRATUM, TUNED_ON, QUOTED = "†", "‡", "§", "¶"
#: On a rival, by how the best method, or that of `against`, fared.
OUTCOMES = {"win": "•", "tie": "∼", "loss": "◦"}

#: A column's headings, from the top down.
Column: TypeAlias = tuple[str, ...]


def metrics_of(cell: Cell, options: TableConfig) -> list[str]:
    return options.metrics or cell.metrics


@dataclass(frozen=True)
class Entry:
    """`text` is bold at `place` 1 and underlined at 2. `aside` follows it in parentheses."""

    text: str
    value: float | None = None
    place: int | None = None
    mark: str = ""
    aside: str = ""
    outcome: str = ""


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
    """`stubs` say what the sections and the rows are, and `levels` what each heading is.

    `name` is that of its experiments. The `legend` and `notes` are for a paper's readers, and the
    `remarks` for its authors. `details` are further notes, which are only counted. A table without
    a caption is bare. `number` is the one that it has in a published paper.
    """

    style: str
    name: str
    metrics: list[str]
    caption: str
    label: str
    stubs: tuple[str, str]
    levels: tuple[str, ...]
    columns: list[Column]
    sections: list[Section]
    legend: list[str]
    notes: list[str]
    remarks: list[str]
    details: list[str] = field(default_factory=list)
    number: str = ""

    @property
    def title(self) -> str:
        return f"Table {self.number}. {self.caption}" if self.number else self.caption

    @property
    def footer(self) -> list[str]:
        """All the text under a table on a screen. A mark that a note explains is not repeated."""
        rest = self.notes + self.remarks
        if self.details:
            rest.append(
                f"For {count(len(self.details), 'more note')}, use `mvclust table --notes`."
            )
        explained = {note[:2] for note in rest} & {f"{CHOSEN} ", f"{ERRATUM} "}
        return [x for x in self.legend if self.caption and x[:2] not in explained] + rest

    @property
    def has_places(self) -> bool:
        """Whether bold means best. On the leaderboard it means computed here."""
        entries = (e for s in self.sections for row in s.rows for e in row.entries.values())
        return self.style != "leaderboard" and any(entry.place for entry in entries)

    def part(self, sections: list[Section], columns: list[Column] | None = None) -> "Table":
        """The table with only these sections and columns, and without empty rows or columns."""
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
        named = ["" if level in ("Metric", "Method", "Dataset") else level for level in upper]
        is_plain = not upper or last in ("Figure", "Metric")
        return [*named, self.stubs[1] if is_plain else f"{self.stubs[1]} / {last.lower()}"]
