"""The `id,cluster` file that `mvclust cluster` writes."""

import csv
import io
import os
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from mvclust.errors import InputError
from mvclust.numerics.arrays import Array
from mvclust.spreadsheet import as_text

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


def check_writable(target: Path, inputs: Sequence[Path], option: str) -> None:
    """Refuse before the work is done."""
    if target.is_dir():
        raise InputError(f"{option}: {target} is a folder; name a file in it")
    if not target.parent.is_dir():
        raise InputError(f"{option}: the folder {target.parent} does not exist; create it first")
    if target.exists() and any(path.exists() and target.samefile(path) for path in inputs):
        raise InputError(f"{target} is one of the input files; name another file with {option}")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise InputError(f"{target} may not be written; name another file with {option}")


def check_target(target: Path, inputs: Sequence[Path], was_named: bool) -> None:
    """For `--out`. A file that the user did not name is replaced only if it is ours."""
    check_writable(target, inputs, "--out")
    if target.suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"--out: {target.suffix} is not written; use .csv, .tsv or .xlsx")
    if target.suffix.lower() == ".xlsx" and not find_spec("openpyxl"):
        raise InputError(f"writing {target} needs openpyxl: pip install 'mvclust[excel]'")
    if target.is_file() and not was_named:
        with target.open("rb") as file:
            if file.readline(100).strip() not in (
                b"",
                b"id,cluster",
                b"id,cluster,confidence,views",
            ):
                raise InputError(
                    f"{target} exists and holds something else. Name another file with --out, or "
                    f"replace this one with --out {target}"
                )


def as_csv(
    ids: Sequence[str], clusters: Array, separator: str = ",", details: Details | None = None
) -> bytes:
    text = io.StringIO()
    rows = _rows(ids, clusters, details)
    safe = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(safe)
    return text.getvalue().encode()


def write(
    target: Path, ids: Sequence[str], clusters: Array, details: Details | None = None
) -> None:
    """The content is whole before the file is opened, so an error leaves an older file alone."""
    suffix = target.suffix.lower()
    if suffix == ".xlsx":
        target.write_bytes(_as_workbook(_rows(ids, clusters, details)))
    else:
        target.write_bytes(as_csv(ids, clusters, "\t" if suffix == ".tsv" else ",", details))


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
