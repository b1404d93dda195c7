"""The `id,cluster` file that `mvclust cluster` writes."""

import csv
import io
import os
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from mvclust.errors import InputError
from mvclust.numerics.arrays import Array
from mvclust.spreadsheet import as_text

_HEADER = ("id", "cluster")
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


def check_target(target: Path, inputs: Sequence[Path], was_named: bool) -> None:
    """Refuse before the work is done. A file the user did not name is replaced only if ours."""
    if target.is_dir():
        raise InputError(
            f"--out: {target} is a folder; name a file, such as {target / 'labels.csv'}"
        )
    if not target.parent.is_dir():
        raise InputError(f"--out: the folder {target.parent} does not exist; create it first")
    if target.exists() and any(path.exists() and target.samefile(path) for path in inputs):
        raise InputError(f"{target} is one of the input files; name another file with --out")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise InputError(f"{target} may not be written; name another file with --out")
    if target.suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"--out: {target.suffix} is not written; use .csv, .tsv or .xlsx")
    if target.suffix.lower() == ".xlsx" and not find_spec("openpyxl"):
        raise InputError(f"writing {target} needs openpyxl: pip install 'mvclust[excel]'")
    if target.is_file() and not was_named:
        with target.open("rb") as file:
            if file.readline(100).strip() not in (b"", b"id,cluster"):
                raise InputError(
                    f"{target} exists and holds something else. Name another file with --out, or "
                    f"replace this one with --out {target}"
                )


def as_csv(ids: Sequence[str], clusters: Array, separator: str = ",") -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerow(_HEADER)
    writer.writerows(zip(map(as_text, ids), clusters.tolist(), strict=True))
    return text.getvalue().encode()


def write(target: Path, ids: Sequence[str], clusters: Array) -> None:
    """The content is whole before the file is opened, so an error leaves an older file alone."""
    suffix = target.suffix.lower()
    if suffix == ".xlsx":
        target.write_bytes(_as_workbook(ids, clusters))
    else:
        target.write_bytes(as_csv(ids, clusters, "\t" if suffix == ".tsv" else ","))


def _as_workbook(ids: Sequence[str], clusters: Array) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    if len(ids) >= _SHEET_ROWS:
        raise InputError(f"a sheet cannot hold {len(ids):,} samples; write a .csv file")
    for identifier in filter(_CONTROL.search, ids):
        raise InputError(f"a sheet cannot hold the ID {identifier!r}; write a .csv file")
    book = Workbook(write_only=True)
    sheet = book.create_sheet("clusters")
    sheet.append(_HEADER)
    for identifier, cluster in zip(ids, clusters.tolist(), strict=True):
        cell = WriteOnlyCell(sheet, identifier)
        cell.data_type, cell.number_format = "s", "@"  # or "=1+1" would be stored as a formula
        sheet.append([cell, cluster])
    book.save(content := io.BytesIO())
    return content.getvalue()
