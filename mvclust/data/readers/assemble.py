"""The last step of every reader: missing samples, gaps and the checks that all formats share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import sparse

from mvclust.data.dataset import Dataset
from mvclust.data.kernels import check_kernel
from mvclust.data.layout import Layout, setting
from mvclust.data.views import nan_rows
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array, Matrix, dense, stored_values


@dataclass(frozen=True, eq=False)
class View:
    """A float64 array or CSR matrix with a row per sample, which `assemble` may change.

    `place(sample, feature)` says where a value is in the user's file.
    """

    name: str
    X: Matrix
    place: Callable[[int, int], str]


def as_float(X: Matrix) -> Matrix:
    if sparse.issparse(X):
        return sparse.csr_array(X, dtype=float)
    return np.array(X, dtype=float, order="C")


def spread(X: Matrix, rows: Array, n: int) -> Matrix:
    """A matrix of n rows with X's at `rows`; the others are NaN, or empty if X is sparse."""
    if sparse.issparse(X):
        return sparse.eye_array(n, format="csc")[:, rows] @ X
    full = np.full((n, X.shape[1]), np.nan, dtype=np.result_type(X.dtype, float))
    full[rows] = X
    return full


def blank_rows(X: Matrix) -> Array:
    """Which rows hold nothing but zeros and NaN."""
    values = stored_values(X)
    filled = (values != 0) & ~np.isnan(values)
    if sparse.issparse(X):
        return np.diff(np.concatenate([[0], np.cumsum(filled)])[X.indptr]) == 0
    return ~filled.any(axis=1)


def assemble(
    views: Sequence[View],
    layout: Layout,
    *,
    kind: Literal["features", "kernels"],
    labels: Array | None,
    ids: list[str] | None,
    notes: Sequence[str],
    mask: Array | None = None,
) -> Dataset:
    """A sample is absent where its row is NaN, `mask` is False or, if asked, its row is zero."""
    notes = list(notes)
    absent_rows = blank_rows if layout.zero_rows == "missing" else nan_rows
    present = np.column_stack([~absent_rows(view.X) for view in views])
    if layout.zero_rows == "missing":
        notes.append("Rows of zeros are missing samples, as asked.")
    if mask is not None:
        present &= mask
    _check_coverage(views, present, ids)
    for view, observed in zip(views, present.T, strict=True):
        _erase(view.X, ~observed, kind)
        if kind == "kernels":
            rows = np.flatnonzero(observed)
            check_kernel(dense(view.X if observed.all() else view.X[rows][:, rows]), view.name)
        else:
            notes += _fill_gaps(view, observed, layout.fill)
    matrices, view_names = [view.X for view in views], tuple(view.name for view in views)
    return Dataset("", matrices, present, labels, kind, ids, view_names, notes=tuple(notes))


def _check_coverage(views: Sequence[View], present: Array, ids: list[str] | None) -> None:
    if not present.any(axis=0).all():
        view = views[int(present.any(axis=0).argmin())]
        raise InputError(f"the view {view.name} has no values for any sample; leave it out")
    if len(lost := np.flatnonzero(~present.any(axis=1))):
        sample = f"the sample {ids[lost[0]]!r}" if ids else f"sample {lost[0] + 1}"
        more = f", and so are {len(lost) - 1:,} more" if len(lost) > 1 else ""
        raise InputError(
            f"{sample} is missing from every view{more} (see {views[0].place(lost[0], 0)}). "
            "Remove such samples, or give them values"
        )


def _erase(X: Matrix, absent: Array, kind: str) -> None:
    """Whatever an absent sample's row held is never seen again."""
    if not absent.any():
        return
    if sparse.issparse(X):
        X.data[np.repeat(absent, np.diff(X.indptr))] = 0
        if kind == "kernels":
            X.data[absent[X.indices]] = 0
        X.eliminate_zeros()
    else:
        X[absent] = np.nan
        if kind == "kernels":
            X[:, absent] = np.nan


def _fill_gaps(view: View, observed: Array, fill: str | None) -> list[str]:
    """Fill the scattered gaps of the observed rows from their columns, or refuse them."""
    X, values = view.X, stored_values(view.X)
    if sparse.issparse(X):
        where: tuple[Array, ...] = np.nonzero(~np.isfinite(values))
        rows, columns = np.searchsorted(X.indptr, where[0], side="right") - 1, X.indices[where]
    else:
        where = rows, columns = np.nonzero(~np.isfinite(values) & observed[:, None])
    if not len(rows):
        return []
    if (infinite := np.isinf(values[where])).any():
        i = infinite.argmax()
        raise InputError(f"{view.place(rows[i], columns[i])} is infinite; correct or empty it")
    if not fill:
        more = f" The view has {len(rows):,} such gaps." if len(rows) > 1 else ""
        raise InputError(
            f"{view.place(rows[0], columns[0])} is empty or NaN, but the sample has other "
            f"values.{more} Fill gaps with {setting('fill', 'mean')}, median or zero, or empty "
            "the whole sample to mark it missing from this view"
        )
    fillings = np.zeros(X.shape[1])
    by_column = X.tocsc() if sparse.issparse(X) else X
    for j in np.unique(columns) if fill != "zero" else ():
        column = dense(by_column[:, [j]]).ravel()[observed]
        if np.isnan(column).all():
            place = view.place(rows[columns == j][0], j)
            raise InputError(f"{place}: no sample has a value for this feature; leave it out")
        fillings[j] = np.nanmean(column) if fill == "mean" else np.nanmedian(column)
    values[where] = fillings[columns]
    filling = "zero" if fill == "zero" else f"the feature's {fill}"
    return [f"Filled {len(rows):,} gap{'s' * (len(rows) > 1)} in {view.name} with {filling}."]
