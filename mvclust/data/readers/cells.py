"""The cells of a text table or a sheet, and the numbers that people write in them."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from mvclust.data.layout import Layout, setting
from mvclust.data.readers.pieces import Origin
from mvclust.numerics.arrays import Array

_GAPS = ("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "?")
_WORDS = dict.fromkeys(_GAPS, "nan") | {"true": "1", "false": "0"}
_WITH_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?")
_SWAP_MARKS = str.maketrans(",.", ".,")


@dataclass(eq=False)
class RawTable(Origin):
    """The cells of a text file or a sheet, before the header and the columns are understood."""

    cells: Array  # text, or floats for a sheet's fractions; short rows are padded with ""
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
    def from_cells(cls, name: str, where: str, cells: Array) -> Self:
        """`cells` has None after the end of a row. Blank lines and empty last columns are cut."""
        given = np.not_equal(cells, np.array(None))
        cells = np.where(given, cells, "")
        width = 1 + np.flatnonzero(cells.astype(bool).any(axis=0)).max(initial=-1)
        rows, lengths = np.arange(len(cells)) + 1, given[:, :width].sum(axis=1)
        table = cls(name, where, cells[:, :width], lengths, rows, np.arange(width) + 1)
        return table.take(lengths > 0)

    @cached_property
    def filled(self) -> Array:
        """For each row, the number of cells that are not empty."""
        return np.count_nonzero(self.cells.astype(bool), axis=1)

    def take(self, rows: Array) -> Self:
        return replace(
            self, cells=self.cells[rows], lengths=self.lengths[rows], rows=self.rows[rows]
        )

    def transposed(self) -> Self:
        table = replace(self, cells=self.cells.T, rows=self.columns, columns=self.rows)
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

    def setting(self, key: str, value: str | bool) -> str:
        """Advice to set a key for this file, without changing how the other files are read."""
        return setting(key, value, self.advice_file)

    def rows_advice(self) -> str:
        """Advice for a file that `orientation: columns` may have transposed by mistake."""
        if not self.is_transposed:
            return ""
        return f". If samples are its rows, say {self.setting('orientation', 'rows')}"


def parse_numbers(cells: Array, mark: str = "point") -> tuple[Array, Array]:
    """The values of the cells, and which cells are text. Gaps and text have the value NaN."""
    import pandas as pd

    flat, is_text = cells.ravel().copy(), np.zeros(cells.size, bool)
    unusual = np.isnan(pd.to_numeric(flat, errors="coerce").astype(float)) | (mark == "comma")
    codes, distinct = pd.factorize(flat[unusual])
    words = np.array([_python_spelling(cell, mark) for cell in distinct], object)
    failed = np.isnan(pd.to_numeric(words, errors="coerce").astype(float))
    is_text[unusual] = (failed & (words != "nan"))[codes]
    flat[unusual] = np.where(failed, "nan", words)[codes]
    values = flat.astype(float)  # Unlike `to_numeric`, this rounds correctly.
    return values.reshape(cells.shape), is_text.reshape(cells.shape)


def parse_with_either_mark(cells: Array) -> tuple[Array, Array]:
    """Like `parse_numbers`, but try a decimal comma where a decimal point gives no number."""
    point, not_with_point = parse_numbers(cells)
    comma, not_with_comma = parse_numbers(cells, "comma")
    return np.where(not_with_point, comma, point), not_with_point & not_with_comma


def _python_spelling(cell: str | float, mark: str) -> str:
    """Rewrite decimal commas, thousands marks and words for a gap so that `float` reads them."""
    if isinstance(cell, float):
        return repr(cell)
    text = cell.replace("−", "-").lower().translate(_SWAP_MARKS if mark == "comma" else {})
    text = "".join(str(unicodedata.decimal(c, " " if c.isspace() else c)) for c in text)
    return re.sub("[, '’]", "", text) if _WITH_THOUSANDS.fullmatch(text) else _WORDS.get(text, text)
