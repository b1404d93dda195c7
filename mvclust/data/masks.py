"""A user's file of masks, for the protocol `from-file`.

It has one line per sample. The lines may be in any order if a column or variable `row` gives each
sample's stored position, counted from 1.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data.predictions import in_stored_order, plain_number
from mvclust.data.readers.matrix_files import read_variables
from mvclust.data.readers.text import read_rows
from mvclust.errors import InputError, error_context
from mvclust.numerics.arrays import Array, dense

_FLAGS = {"1": True, "true": True, "0": False, "false": False}
#: Numbered titles of the views have one of these prefixes, and start at 1 or 0.
_NUMBERED = [("view", 1), ("view", 0), ("", 1), ("", 0)]


def read_masks(file: Path, n_samples: int, views: Sequence[str]) -> list[Array]:
    """The file's masks for the views of these names, in stored order. True means present."""
    if file.suffix.lower() == ".mat":
        masks, rows = _masks_of_mat(file, n_samples, len(views))
    else:
        masks, rows = _masks_of_text(file, n_samples, views)
    with error_context(str(file)):
        return masks if rows is None else [in_stored_order(m, rows, n_samples) for m in masks]


def _masks_of_text(file: Path, n_samples: int, views: Sequence[str]) -> tuple[list[Array], Any]:
    lines = [
        (number, [plain_number(cell).lower() for cell in line]) for number, line in read_rows(file)
    ]
    numberings = [
        [f"{prefix}{v + start}" for v in range(len(views))] for prefix, start in _NUMBERED
    ]
    header: list[str] = []
    # Skip title lines and the header. They contain no 0 or 1, unless the header numbers the views.
    while lines and (
        not _FLAGS.keys() & lines[0][1] or (lines[0][1] in numberings and len(lines) > n_samples)
    ):
        header = lines.pop(0)[1]
    if len(lines) != n_samples:
        raise InputError(f"{file} has {len(lines)} rows, but the data have {n_samples} samples")
    rows = None
    if "row" in header and all(len(cells) == len(header) for _, cells in lines):
        rows = [cells.pop(header.index("row")) for _, cells in lines]
        header.remove("row")
    # Columns that are named after the views may come in any order, and among others.
    namings = ([name.lower() for name in views], *numberings)
    names = next((n for n in namings if len(set(n) & set(header)) == len(views)), None)
    mask = []
    for number, cells in lines:
        if names and len(cells) == len(header):
            cells = [cells[header.index(name)] for name in names]
        if len(cells) != len(views) or not _FLAGS.keys() >= set(cells):
            raise InputError(
                f"{file}, line {number}: a mask has a 1 (present) or a 0 (missing) for each of the "
                f"{len(views)} views, but here has: {', '.join(cells):.80}"
            )
        mask.append([_FLAGS[cell] for cell in cells])
    return [np.array(mask)], rows


def _masks_of_mat(file: Path, n_samples: int, n_views: int) -> tuple[list[Array], Any]:
    variables = read_variables(file)
    found = {k: m for k, x in variables.items() if (m := _as_masks(x, n_samples, n_views))}
    if len(found) != 1:
        raise InputError(
            f"{file} must have one variable of {n_samples} × {n_views} masks of 0 and 1 (a matrix, "
            f"a cell or a stack), but has {len(found)} among: {', '.join(variables)}"
        )
    return found.popitem()[1], variables.get("row")


def _as_masks(value: Any, n_samples: int, n_views: int) -> list[Array]:
    if isinstance(value, list):
        parts = [_as_masks(item, n_samples, n_views) for item in value]
        return [mask for part in parts for mask in part] if all(parts) else []
    array = dense(value)
    if array.dtype.kind not in "biuf" or not np.isin(array, (0, 1)).all():
        return []
    if array.ndim == 3:  # MATLAB stacks along the last axis, NumPy along the first.
        fits_first = array.shape[1:] == (n_samples, n_views)
        folds_last = array.shape[0] in (n_samples, n_views) and not fits_first
        return _as_masks(list(np.moveaxis(array, 2 if folds_last else 0, 0)), n_samples, n_views)
    mask = array if array.shape == (n_samples, n_views) else array.T
    return [mask.astype(bool)] if mask.shape == (n_samples, n_views) else []
