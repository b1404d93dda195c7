"""The cells of a text table or a sheet, stored so that a large table needs little memory."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from mvclust.data.layout import Layout, setting
from mvclust.data.readers import formats
from mvclust.data.readers.numbers import BREAK, parse_numbers, parse_plain_numbers
from mvclust.data.readers.pieces import Origin
from mvclust.numerics.arrays import Array

#: A sheet's fraction is stored after this control character, and is given back as a float.
FRACTION = "\x1e"
_BLOCK_CELLS = 30_000


@dataclass(eq=False)
class RawTable(Origin):
    """The cells of a text file or a sheet, before the header and the columns are understood.

    Each row is stored as one string, because a string for each cell needs much more memory.
    So use `cells` only after taking a few rows. For all the rows, use `column` or `numbers`.
    """

    lines: Array  # each row's cells, joined by BREAK; short rows are padded with empty cells
    used: Array  # True for each cell that is not empty
    lengths: Array  # the number of cells in each row, without the padding
    rows: Array  # the numbers of the rows in the file, or of its columns after `transposed`
    columns: Array
    layout: Layout = field(default_factory=Layout)
    advice_file: Path | None = None  # the file that advice must name, if several files are read
    is_sheet: bool = False
    is_hidden: bool = False
    is_transposed: bool = False
    has_semicolons: bool = False

    @classmethod
    def from_rows(cls, name: str, where: str, rows: Iterable[list[str]]) -> Self:
        """Rows without cells and empty last columns are cut. No cell may contain BREAK."""
        lines, flags = [], []
        for cells in rows:
            lines.append(BREAK.join(cells).rstrip(BREAK))
            flags.append(b"\1" * len(cells) if all(cells) else bytes(map(bool, cells)))
        ends = [row.rfind(1) + 1 for row in flags]
        width = max(ends, default=0)
        formats.check_limit(where, len(lines) * width, formats.MAX_CELLS, "cells")
        padded = [x + BREAK * (width - max(end, 1)) for x, end in zip(lines, ends, strict=True)]
        used = np.array(flags, f"S{width or 1}")[:, None].view(bool)
        lengths = np.minimum([*map(len, flags)], width)
        numbers = np.arange(len(lines)) + 1, np.arange(width) + 1
        return cls(name, where, np.array(padded, object), used, lengths, *numbers).take(lengths > 0)

    @cached_property
    def filled(self) -> Array:
        """For each row, the number of cells that are not empty."""
        return np.count_nonzero(self.used, axis=1)

    @cached_property
    def cells(self) -> Array:
        """All the cells as a matrix."""
        cells = [cell for line in self.lines for cell in line.split(BREAK)]
        return self._as_array(cells).reshape(self.used.shape)

    def row(self, i: int) -> Array:
        return self._as_array(self.lines[i].split(BREAK))

    def column(self, j: int) -> Array:
        if j < (from_end := len(self.columns) - j):  # Split only from the nearer end.
            return self._as_array([x.split(BREAK, j + 1)[j] for x in self.lines])
        return self._as_array([x.rsplit(BREAK, from_end)[-from_end] for x in self.lines])

    def _as_array(self, cells: list[str]) -> Array:
        if self.is_sheet:
            return np.array([float(x[1:]) if x[:1] == FRACTION else x for x in cells], object)
        return np.array(cells, object)

    def numbers(self, columns: Sequence[int], mark: str) -> tuple[Array, Array]:
        """The values in these columns, and which cells are text, as from `parse_numbers`."""
        values = np.empty((len(self.rows), len(columns)))
        is_text = np.zeros(values.shape, bool)
        for rows in self.blocks():
            try:
                values[rows] = parse_plain_numbers(self.lines[rows], columns, mark)
            except ValueError:
                values[rows], is_text[rows] = parse_numbers(self.take(rows).cells[:, columns], mark)
        return values, is_text

    def blocks(self) -> Iterator[slice]:
        """Groups of rows that are small enough for `cells`."""
        step = 1 + _BLOCK_CELLS // len(self.columns)
        return (slice(start, start + step) for start in range(0, len(self.rows), step))

    def rows_with(self, character: str) -> Array:
        """For each row, whether some cell contains the character."""
        return np.array([character in line for line in self.lines], bool)

    def take(self, rows: Array | slice) -> Self:
        parts = {key: getattr(self, key)[rows] for key in ("lines", "used", "lengths", "rows")}
        return replace(self, **parts)

    def start_row_with(self, i: int, cells: Sequence[str]) -> Self:
        """A copy in which row i starts with these cells, in place of as many of its own."""
        row = [*cells, *self.lines[i].split(BREAK)[len(cells) :]]
        table = self.take(np.arange(len(self.rows)))
        table.lines[i], table.used[i] = BREAK.join(row), [*map(bool, row)]
        table.lengths[i] = max(table.lengths[i], len(cells))
        return table

    def with_gaps(self, codes: Sequence[str]) -> Self:
        """A copy with NA in place of the cells that are one of these codes, in any letter case."""
        cell = re.compile(f"(?i)(?<![^{BREAK}])({'|'.join(map(re.escape, codes))})(?![^{BREAK}])")
        return replace(self, lines=np.array([cell.sub("NA", x) for x in self.lines], object))

    def transposed(self) -> Self:
        def turn(lines: Array) -> list[str]:
            return [*map(BREAK.join, zip(*(line.split(BREAK) for line in lines), strict=True))]

        parts = [turn(self.lines[start : start + 50]) for start in range(0, len(self.rows), 50)]
        lines = np.array([*map(BREAK.join, zip(*parts, strict=True))], object)
        table = replace(self, lines=lines, used=self.used.T, rows=self.columns, columns=self.rows)
        table.lengths, table.is_transposed = np.full(len(self.columns), len(self.rows)), True
        return table

    def row_name(self, i: int) -> str:
        return f"{'column' if self.is_transposed else 'row'} {self.rows[i]}"

    def place(self, i: int, j: int | None = None) -> str:
        """Where a row or a cell is in the file, for messages."""
        row = f"{self.where}, {self.row_name(i)}"
        if j is None:
            return row
        return f"{row}, {'row' if self.is_transposed else 'column'} {self.columns[j]}"

    def setting(self, key: str, value: object) -> str:
        """Advice to set a key for this file, without changing how the other files are read."""
        return setting(key, value, self.advice_file)

    def rows_advice(self) -> str:
        """Advice for a file that `orientation: columns` may have transposed by mistake."""
        if not self.is_transposed:
            return ""
        return f". If samples are its rows, say {self.setting('orientation', 'rows')}"
