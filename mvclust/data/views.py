"""The input of a method: only the observed rows of each view, after they have been checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from mvclust.errors import InputError
from mvclust.numerics.arrays import Array, Matrix, dense, stored_values

#: Below about this share of non-zeros, products are faster with a CSR matrix than with BLAS.
_SPARSE_SHARE = 0.1


@dataclass(frozen=True, eq=False)
class Views:
    """`observed[v]` has one row for each True of `present[:, v]`, in that order.

    Each matrix is float64, dense or CSR, and is a copy of the caller's.
    """

    observed: list[Matrix]
    present: Array

    @property
    def n_samples(self) -> int:
        return self.present.shape[0]

    @property
    def n_views(self) -> int:
        return self.present.shape[1]

    def rows(self, v: int) -> Array:
        """The samples that view v observes."""
        return np.flatnonzero(self.present[:, v])

    def missing(self, v: int) -> Array:
        """The samples that view v lacks."""
        return np.flatnonzero(~self.present[:, v])

    def padded(self, v: int) -> Matrix:
        """View v with all n rows, zero where a sample is missing. A sparse view stays sparse."""
        return self._selection(v) @ self.observed[v]

    def pad(self, v: int, graph: Matrix) -> Matrix:
        """Extend a graph on view v's samples to all n samples. Missing samples get no edges."""
        return sparse.csr_array(self._selection(v) @ graph @ self._selection(v).T)

    def mean_filled(self, v: int) -> Array:
        """View v as a dense array of n rows. A missing row is the mean of the observed rows."""
        X = self.observed[v]
        return self.padded(v) + np.outer(~self.present[:, v], X.mean(axis=0))

    def map(self, function: Callable[[Matrix], Matrix]) -> "Views":
        return Views([function(X) for X in self.observed], self.present)

    def take(self, samples: Array, present: Array) -> "Views":
        """These samples in this order, in only those of their views that `present` marks."""
        places, present = np.cumsum(self.present, axis=0) - 1, present[samples]
        observed = [X[places[samples[present[:, v]], v]] for v, X in enumerate(self.observed)]
        return Views(observed, present)

    def _selection(self, v: int) -> Matrix:
        return sparse.eye_array(self.n_samples, format="csr")[:, self.rows(v)]


def check_views(Xs: Any, present: Any = None) -> Views:
    """Validate a list of feature views, and keep only the rows that are observed.

    A sample is missing from a view if its row is all NaN or `present` is False there. Whatever
    a missing row holds is never read.
    """
    matrices = as_matrices(Xs)
    mask = check_present(present, (matrices[0].shape[0], len(matrices)))
    observed = []
    for v, X in enumerate(matrices):
        mask[:, v] &= ~nan_rows(X)
        observed.append(_compact(X[np.flatnonzero(mask[:, v])]))
        if not np.isfinite(stored_values(observed[v])).all():
            row = np.flatnonzero(mask[:, v] & ~np.isfinite(X @ np.zeros(X.shape[1])))[0]
            raise InputError(
                f"view {v}, row {row} has NaN or infinite values among others. A missing sample "
                "is a whole row of NaN; fill scattered gaps first"
            )
    check_coverage(mask)
    return Views(observed, mask)


def with_new_samples(old: Views, Xs: Any, present: Any, scale: Callable[[Matrix], Matrix]) -> Views:
    """Append the scaled samples of `Xs` to `old`. A view that all new samples lack may be None."""
    if not isinstance(Xs, Sequence) or len(Xs) != old.n_views:
        raise InputError(
            f"Xs must be a list of {old.n_views} views, with None for one that is absent"
        )
    given = [v for v, X in enumerate(Xs) if X is not None]
    matrices = dict(zip(given, as_matrices([Xs[v] for v in given]), strict=True))
    mask = check_present(present, (matrices[given[0]].shape[0], old.n_views))
    for v, fitted in enumerate(old.observed):
        if v in given and (width := matrices[v].shape[1]) != fitted.shape[1]:
            raise InputError(f"view {v} has {width} features, but had {fitted.shape[1]} in the fit")
        mask[:, v] &= ~nan_rows(matrices[v]) if v in given else False
    check_coverage(np.asarray(mask.any(axis=1, keepdims=True)))
    used, observed = np.flatnonzero(mask.any(axis=0)).tolist(), [*old.observed]
    new = check_views([matrices[v] for v in used], mask[:, used]).map(scale)
    for v, X in zip(used, new.observed, strict=True):
        if sparse.issparse(observed[v]):
            observed[v] = sparse.vstack([observed[v], sparse.csr_array(X)], format="csr")
        else:
            observed[v] = np.vstack([observed[v], dense(X)])
    return Views(observed, np.vstack([old.present, mask]))


def as_matrices(Xs: Any) -> list[Matrix]:
    """Each view as a float64 array or CSR matrix, all with the same number of rows."""
    stacked = isinstance(Xs, np.ndarray) and (Xs.ndim == 3 or (Xs.ndim, Xs.dtype) == (1, object))
    if not (isinstance(Xs, Sequence) or stacked) or len(Xs) == 0:
        raise InputError("Xs must be a list with one (n_samples, n_features) matrix per view")
    matrices = [_as_matrix(X, v) for v, X in enumerate(Xs)]
    if len({X.shape[0] for X in matrices}) > 1:
        raise InputError(
            "every view needs one row per sample, but the views' shapes are "
            f"{[X.shape for X in matrices]}. Give a missing sample a row of NaN"
        )
    return matrices


def check_present(present: Any, shape: tuple[int, int]) -> Array:
    """A boolean copy of the caller's mask; all True if there is none."""
    if present is None:
        return np.ones(shape, dtype=bool)
    mask = np.asarray(present)
    if mask.shape != shape:
        raise InputError(f"present must be n_samples × n_views = {shape}, not {mask.shape}")
    if not np.isin(mask, (0, 1)).all():
        raise InputError("present may hold only True and False, or 1 and 0")
    return mask.astype(bool)


def check_coverage(present: Array) -> None:
    """Refuse a sample that is in no view, and a view that has no sample."""
    if not present.any(axis=1).all():
        row = np.flatnonzero(~present.any(axis=1))[0]
        raise InputError(f"sample {row} is missing from every view; remove it")
    if not present.any(axis=0).all():
        view = np.flatnonzero(~present.any(axis=0))[0]
        raise InputError(f"view {view} has no observed sample; remove it")


def nan_rows(X: Matrix) -> Array:
    """Which rows are NaN throughout."""
    if not sparse.issparse(X):
        return np.isnan(X).all(axis=1)
    gaps = np.concatenate([[0], np.cumsum(np.isnan(X.data))])
    return np.diff(gaps[X.indptr]) == X.shape[1]


def blank_rows(X: Matrix) -> Array:
    """Which rows hold nothing but zeros and NaN."""
    values = stored_values(X)
    filled = (values != 0) & ~np.isnan(values)
    if sparse.issparse(X):
        return np.diff(np.concatenate([[0], np.cumsum(filled)])[X.indptr]) == 0
    return ~filled.any(axis=1)


def as_float(X: Matrix) -> Matrix:
    """A float64 array in C order, or a CSR matrix."""
    return sparse.csr_array(X, dtype=float) if sparse.issparse(X) else np.array(X, float, order="C")


def is_kept_sparse(X: Matrix) -> bool:
    """Whether a method gets this view as a CSR matrix."""
    return sparse.issparse(X) or bool(np.count_nonzero(X) < _SPARSE_SHARE * X.size)


def _as_matrix(X: Any, v: int) -> Matrix:
    try:
        if np.iscomplexobj(X):
            raise TypeError("it has complex values")
        X = sparse.csr_array(X, dtype=float) if sparse.issparse(X) else np.asarray(X, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(f"view {v} is not a matrix of real numbers: {error}") from None
    if X.ndim != 2 or 0 in X.shape:
        raise InputError(f"view {v} must be (n_samples, n_features), not of shape {X.shape}")
    return X


def _compact(X: Matrix) -> Matrix:
    if sparse.issparse(X):
        X.sum_duplicates()
        X.eliminate_zeros()
        return X
    return sparse.csr_array(X) if is_kept_sparse(X) else np.ascontiguousarray(X)
