"""Text tables, ARFF files and the sheets of workbooks, each as a grid of cells."""

import re
import warnings
import zipfile
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from mvclust.data import limits
from mvclust.data.readers.tables.delimited import (
    Row,
    filled_width,
    read_table,
    read_text,
    split_rows,
)
from mvclust.errors import InputError

WORKBOOKS = (".xlsx", ".xlsm")
_ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'(.*?)'|"(.*?)"|(\S+))""", re.IGNORECASE)


class StoredNumber(str):
    """A cell that a workbook stores as a number, so that its point is a decimal point."""

    __slots__ = ()


@dataclass(frozen=True, eq=False)
class Grid:
    """`rows` include those whose cells are all empty. `where` is the file, and the sheet if any.

    In a grid that was turned, `rows` are the file's columns and `lines` are its rows' numbers.
    """

    name: str
    where: str
    rows: list[Row]
    is_sheet: bool = False
    is_hidden: bool = False
    has_header: bool = False
    has_semicolons: bool = False
    lines: list[int] | None = None

    def place(self, row: int, column: int | None = None, title: str = "") -> str:
        """Where a row or a cell is in the file. `column` is an index into the row's cells."""
        along, across = ("row", "column") if self.lines is None else ("column", "row")
        if column is None:
            return f"{self.where}, {along} {row}"
        number = column + 1 if self.lines is None else self.lines[column]
        return f"{self.where}, {along} {row}, {across} {number}" + f" ({title})" * bool(title)

    def turned(self) -> "Grid":
        rows = [row for row in self.rows if any(row[1])]
        if rows and len({len(cells) for _, cells in rows}) > 1:
            line, cells = min(rows, key=lambda row: len(row[1]))
            raise InputError(f"{self.place(line)} has only {len(cells)} cells; complete it")
        columns = zip_longest(*(cells for _, cells in rows), fillvalue="")
        turned = [(j, list(cells)) for j, cells in enumerate(columns, 1)]
        return replace(self, rows=turned, lines=[line for line, _ in rows])


def read_grids(path: Path, encoding: str | None) -> list[Grid]:
    if path.suffix.lower() in WORKBOOKS:
        return _read_workbook(path)
    if path.suffix.lower() == ".arff":
        return [_read_arff(path, encoding)]
    rows, separator = read_table(path, encoding)
    return [Grid(path.stem, str(path), rows, has_semicolons=separator == ";")]


def _read_arff(path: Path, encoding: str | None) -> Grid:
    lines = read_text(path, encoding).split("\n")
    start = next((i for i, line in enumerate(lines, 1) if line.strip().lower() == "@data"), 0)
    titles = [found[found.lastindex or 0] for x in lines[:start] if (found := _ATTRIBUTE.match(x))]
    if not titles:
        raise InputError(f"{path} is not an ARFF file: it lacks @attribute or @data lines")
    body = "\n".join("" if line.lstrip().startswith("%") else line for line in lines[start:])
    if body.lstrip().startswith("{"):
        raise InputError(f"{path} is in sparse ARFF, which is not read; save it as .npz or .mat")
    rows = split_rows(path, "\n" * start + body, ",", quote="'" if "'" in body else '"')
    return Grid(path.stem, str(path), [(start, titles), *rows], has_header=True)


def _read_workbook(path: Path) -> list[Grid]:
    try:
        import openpyxl
    except ImportError:
        raise InputError(f"reading {path} needs openpyxl: pip install 'mvclust[excel]'") from None
    limits.check_file(path, limits.TEXT_BYTES)
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            _check_unpacked(path)
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            return [_read_sheet(sheet, path) for sheet in book.worksheets]
    except InputError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each have their own types
        raise InputError(
            f"{path} cannot be read as a workbook ({error}). Save it again as .xlsx without a "
            "password, or as CSV"
        ) from None


def _check_unpacked(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    limit = limits.unpacked(path, limits.TEXT_BYTES, limits.WORKBOOK_PACKING)
    limits.check(path, unpacked, limit, "bytes once unpacked")


def _read_sheet(sheet: Any, path: Path) -> Grid:
    where = f"{path}, sheet '{sheet.title}'"
    sheet.reset_dimensions()  # some programs write a wrong size, which would cut the table
    rows: list[Row] = []
    width = seen = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        limits.check(where, line, 1 << 20, "rows")
        limits.check(where, seen := seen + len(cells), limits.CELLS, "cells")
        rows.append((line, [_text(cell) for cell in cells]))
        if filled := filled_width(rows[-1][1]):
            width = max(width, filled)
            limits.check(where, line * width, limits.CELLS, "cells")
    blank = [""] * width
    rows = [(line, (cells + blank)[:width] if any(cells) else blank) for line, cells in rows]
    return Grid(sheet.title, where, rows, is_sheet=True, is_hidden=sheet.sheet_state != "visible")


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).strip().removesuffix(" 00:00:00")
    if value != int(value) or (abs(value) >= 1e16 and isinstance(value, float)):
        return StoredNumber(repr(value))
    # The format 000 shows 7 as 007, and that is the ID which the user sees.
    zeros = cell.number_format if set(cell.number_format or "") == {"0"} else ""
    return StoredNumber(str(int(value)).zfill(len(zeros)))
