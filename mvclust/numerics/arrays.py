"""Array types, their precision, and operations that treat dense and sparse matrices alike."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array: TypeAlias = NDArray[Any]
#: A dense array or a `scipy.sparse.csr_array`. SciPy ships no types to say so.
Matrix: TypeAlias = Any
EPS = float(np.finfo(float).eps)
Precision: TypeAlias = type[np.floating]
#: Smaller matrices gain little from single precision.
_LEAST_ENTRIES = 50_000
#: A residual under this would soon be lost in the rounding of single precision.
_LEAST_RESIDUAL = 1e-5


def dense(X: Matrix) -> Array:
    """X as a dense array; not a copy if it is one already."""
    return X.toarray() if sparse.issparse(X) else np.asarray(X)


def transposed(X: Matrix) -> Matrix:
    """Xᵀ stored by rows, which products run along: CSR if X is sparse."""
    return sparse.csr_array(X.T) if sparse.issparse(X) else np.ascontiguousarray(X.T)


def stored_values(X: Matrix) -> Array:
    """The entries that X stores: all of a dense array, the non-zeros of a sparse one."""
    return X.data if sparse.issparse(X) else X


def has_negatives(X: Matrix) -> bool:
    return bool((stored_values(X) < 0).any())


def squared_row_norms(X: Matrix) -> Array:
    if sparse.issparse(X):
        return np.asarray(X.multiply(X).sum(axis=1)).ravel()
    return np.einsum("ij,ij->i", X, X)


def scale_rows(X: Matrix, factors: Array) -> Matrix:
    if sparse.issparse(X):
        return sparse.csr_array(sparse.diags_array(factors) @ X)
    return X * factors[:, None]


def reciprocal(values: Array) -> Array:
    """1 / values, with 0 in place of 1/0."""
    zeros = np.zeros(np.shape(values), np.result_type(values, 1.0))
    return np.divide(1.0, values, out=zeros, where=values != 0)


def unit_rows(X: Matrix) -> Matrix:
    """Rows scaled to Euclidean length 1. Zero rows stay zero."""
    return scale_rows(X, reciprocal(np.sqrt(squared_row_norms(X))))


def one_hot(labels: Array, n_clusters: int) -> Array:
    return (labels[:, None] == np.arange(n_clusters)).astype(float)


def max_abs(A: Array) -> float:
    """The largest absolute entry, without a temporary copy of A."""
    return float(max(A.max(initial=0.0), -A.min(initial=0.0)))


def first_smallest(costs: Array, tie: float) -> Array:
    """Along the last axis, the first entry that is within `tie` of the smallest."""
    return (costs <= costs.min(axis=-1, keepdims=True) + tie).argmax(axis=-1)


def working_precision(entries: int, residual: float = np.inf) -> Precision:
    """The precision for matrices of this many entries, if this residual must be resolved.

    Single precision halves the time of a solver that mostly multiplies large dense matrices.
    """
    return np.float32 if entries >= _LEAST_ENTRIES and residual >= _LEAST_RESIDUAL else np.float64
