"""The `id,cluster` file that `mvclust cluster` writes."""

import csv
import io
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from mvclust._utils.text import as_text
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array

#: Further columns, by title.
Details = dict[str, Sequence[Any]]
_SHEET_ROWS = 1 << 20
_OTHER_FORMATS = (".xls", ".xlsm", ".ods", ".mat", ".npz", ".npy", ".json", ".parquet")
#: XML cannot hold these characters.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def by_size(labels: Array) -> Array:
    """The same partition, numbered from the largest cluster; of equals, the first seen first."""
    _, first, inverse, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[inverse]


def check_format(target: Path) -> None:
    """Refuse a format that cannot be written, before the work is done."""
    if target.suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"--out: {target.suffix} is not written; use .csv, .tsv or .xlsx")
    if target.suffix.lower() == ".xlsx" and not find_spec("openpyxl"):
        raise InputError(f"writing {target} needs openpyxl: pip install 'mvclust[excel]'")


def as_csv(
    ids: Sequence[str], clusters: Array, separator: str = ",", details: Details | None = None
) -> bytes:
    text = io.StringIO()
    rows = _rows(ids, clusters, details)
    safe = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(safe)
    return text.getvalue().encode()


def as_file(
    suffix: str, ids: Sequence[str], clusters: Array, details: Details | None = None
) -> bytes:
    """The content of a file whose name has this ending."""
    if suffix.lower() == ".xlsx":
        return _as_workbook(_rows(ids, clusters, details))
    return as_csv(ids, clusters, "\t" if suffix.lower() == ".tsv" else ",", details)


def _rows(ids: Sequence[str], clusters: Array, details: Details | None) -> list[Sequence[Any]]:
    columns = {"id": ids, "cluster": clusters.tolist(), **(details or {})}
    return [[*columns], *zip(*columns.values(), strict=True)]


def _as_workbook(rows: list[Sequence[Any]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def text(value: str) -> Any:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"  # or "=1+1" would be stored as a formula
        return cell

    if len(rows) > _SHEET_ROWS:
        raise InputError(f"a sheet cannot hold {len(rows) - 1:,} samples; write a .csv file")
    for value in (x for row in rows for x in row if isinstance(x, str) and _CONTROL.search(x)):
        raise InputError(f"a sheet cannot hold {value!r}; write a .csv file")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("clusters")
    for row in rows:
        sheet.append([text(value) if isinstance(value, str) else value for value in row])
    book.save(content := io.BytesIO())
    return content.getvalue()
