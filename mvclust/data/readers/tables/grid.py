"""The cells of a text table or a sheet, and where each is in its file."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from mvclust.data.layout import Layout, setting
from mvclust.numerics.arrays import Array


@dataclass(frozen=True, eq=False)
class Grid:
    """`cells` are text, or a sheet's fractions. A row ends after its length, and is padded with "".

    `rows` and `columns` are their numbers in the file, which in a turned grid are those of the
    file's columns and rows. `only` is the file, if there are others that its options must spare.
    """

    name: str
    where: str
    cells: Array
    lengths: Array
    rows: Array
    columns: Array
    layout: Layout = field(default_factory=Layout)
    only: Path | None = None
    is_sheet: bool = False
    is_hidden: bool = False
    is_turned: bool = False
    has_semicolons: bool = False

    @classmethod
    def of(cls, name: str, where: str, cells: Array, **facts: Any) -> Self:
        """From cells that are None after a row's end. Blank lines and empty last columns go."""
        given = np.not_equal(cells, np.array(None))
        cells = np.where(given, cells, "")
        width = 1 + np.flatnonzero(cells.astype(bool).any(axis=0)).max(initial=-1)
        rows, lengths = np.arange(len(cells)) + 1, given[:, :width].sum(axis=1)
        grid = cls(name, where, cells[:, :width], lengths, rows, np.arange(width) + 1, **facts)
        return grid.take(lengths > 0)

    @cached_property
    def filled(self) -> Array:
        """The number of cells in each row that are not empty."""
        return np.count_nonzero(self.cells.astype(bool), axis=1)

    def take(self, rows: Any) -> Self:
        kept = {name: getattr(self, name)[rows] for name in ("cells", "lengths", "rows")}
        return replace(self, **kept)

    def turned(self) -> Self:
        flipped = replace(self, cells=self.cells.T, rows=self.columns, columns=self.rows)
        return replace(flipped, lengths=np.full(len(self.columns), len(self.rows)), is_turned=True)

    def place(self, i: int, j: int | None = None, title: str = "") -> str:
        along, across = ("column", "row") if self.is_turned else ("row", "column")
        cell = "" if j is None else f", {across} {self.columns[j]}" + f" ({title})" * bool(title)
        return f"{self.where}, {along} {self.rows[i]}{cell}"

    def setting(self, key: str, value: object) -> str:
        """A remedy for this file, which changes how no other is read."""
        return setting(key, value, self.only)
