"""The sheets of a workbook."""

import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data import limits
from mvclust.data.readers.formats import reading
from mvclust.data.readers.tables.grid import Grid
from mvclust.errors import need


def read_sheets(path: Path) -> list[Grid]:
    openpyxl = need("openpyxl", "excel", f"reading {path}")
    limits.check_file(path, limits.TEXT_BYTES)
    remedy = "Save it again as .xlsx without a password, or as CSV"
    with reading(path, "a workbook", remedy), path.open("rb") as file:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(file).infolist())
        limit = limits.unpacked(path, limits.TEXT_BYTES, limits.WORKBOOK_PACKING)
        limits.check(path, unpacked, limit, "bytes once unpacked")
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        return [_grid(sheet, f"{path}, sheet '{sheet.title}'") for sheet in book.worksheets]


def _grid(sheet: Any, where: str) -> Grid:
    sheet.reset_dimensions()  # some programs write a wrong size, which would cut the table
    values: dict[int, list[Any]] = {}
    width = seen = line = 0
    for line, cells in enumerate(sheet.iter_rows(), 1):
        limits.check(where, line, 1 << 20, "rows")
        limits.check(where, seen := seen + len(cells), limits.CELLS, "cells")
        if filled := [j for j, cell in enumerate(cells) if cell.value is not None]:
            values[line - 1] = [*map(_value, cells[: filled[-1] + 1])]
            width = max(width, filled[-1] + 1)
            limits.check(where, line * width, limits.CELLS, "cells")
    # Empty last rows may be missing samples, but a sheet can be formatted far below its data.
    table = np.full((min(line, max(values, default=0) + 1_000), width), "", object)
    for i, row in values.items():
        table[i, : len(row)] = row
    is_hidden = sheet.sheet_state != "visible"
    return Grid.of(sheet.title, where, table, is_sheet=True, is_hidden=is_hidden)


def _value(cell: Any) -> str | float:
    """A fraction stays a float, since its point is a decimal point whatever the text's is."""
    value = "" if cell.value is None else cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).strip().removesuffix(" 00:00:00")
    if value != int(value) or (abs(value) >= 1e16 and isinstance(value, float)):
        return value
    # The format 000 shows 7 as 007, and that is the ID which the user sees.
    zeros = cell.number_format if set(cell.number_format or "") == {"0"} else ""
    return str(int(value)).zfill(len(zeros))
