"""Exact nearest neighbours, in memory that is linear in the number of rows."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, Matrix, reciprocal, squared_row_norms, transposed
from mvclust.numerics.compiled import compiled

#: Distances are handled in blocks of this many entries, which stay in the processor's cache.
_BLOCK_ENTRIES = 65_536
#: Dense rows are multiplied in larger blocks, or all at once, which by symmetry takes half.
_PRODUCT_ENTRIES = 8_000_000


def nearest_neighbours(X: Matrix, k: int) -> tuple[Array, Array]:
    """Indices and squared distances (n × min(k, n)) of the nearest rows, each itself included.

    Distances within 2⁻³⁶ of a row's largest count as tied, and ties go to the first. Word counts
    are full of exact ties, and the rounding of a particular BLAS must not decide them.
    """
    n = X.shape[0]
    indices, distances = np.empty((n, min(k, n)), dtype=np.intp), np.empty((n, min(k, n)))
    for first, block in distance_blocks(X):
        rows = slice(first, first + len(block))
        scales = 2.0**36 * reciprocal(np.maximum(block.max(axis=1), 0))
        _insert_smallest(block, scales, indices[rows], distances[rows])
    return indices, distances


def distance_blocks(X: Matrix) -> Iterator[tuple[int, Array]]:
    """Consecutive rows of the squared distances, each block with the number of its first."""
    return (_sparse_blocks if sparse.issparse(X) else _dense_blocks)(X, squared_row_norms(X))


def _dense_blocks(X: Array, norms: Array) -> Iterator[tuple[int, Array]]:
    large, small = (max(size // len(X), 1) for size in (_PRODUCT_ENTRIES, _BLOCK_ENTRIES))
    for top in range(0, len(X), large):
        products = X[top : top + large] @ X.T
        for start in range(0, len(products), small):
            block, first = products[start : start + small], top + start
            block *= -2
            block += norms[first : first + len(block), None]
            block += norms
            yield first, block


def _sparse_blocks(X: Matrix, norms: Array) -> Iterator[tuple[int, Array]]:
    X, Xt, n = sparse.csr_array(X), transposed(X), X.shape[0]
    buffer = np.empty((max(_BLOCK_ENTRIES // n, 1), n))
    for first in range(0, n, len(buffer)):
        block, rows = buffer[: n - first], (X.indptr, X.indices, X.data)
        _sparse_distances(rows, (Xt.indptr, Xt.indices, Xt.data), norms, first, block)
        yield first, block


@compiled
def _sparse_distances(
    rows: tuple[Array, ...], columns: tuple[Array, ...], norms: Array, first: int, block: Array
) -> None:
    """`rows` and `columns` are the CSR parts of X and of Xᵀ."""
    (starts, features, values), (tops, samples, entries) = rows, columns
    for i in range(first, first + len(block)):
        out, own = block[i - first], norms[i]
        for j in range(len(out)):
            out[j] = own + norms[j]
        for at in range(starts[i], starts[i + 1]):
            feature, factor = features[at], -2 * values[at]
            for other in range(np.uintp(tops[feature]), np.uintp(tops[feature + 1])):
                out[np.uintp(samples[other])] += factor * entries[other]


@compiled
def _insert_smallest(block: Array, scales: Array, columns: Array, smallest: Array) -> None:
    """One pass over each row, with its best so far kept in order. Few entries get in."""
    k = columns.shape[1]
    keys = np.empty(k)
    for i in range(len(block)):
        row, scale, worst = block[i], scales[i], np.inf
        for j in range(len(row)):
            if row[j] * scale < worst and worst > 0:
                key, at = np.rint(max(row[j], 0.0) * scale), min(j, k - 1)
                while at > 0 and keys[at - 1] > key:
                    keys[at], columns[i, at] = keys[at - 1], columns[i, at - 1]
                    at -= 1
                keys[at], columns[i, at] = key, j
                worst = keys[k - 1] - 0.5 if j >= k - 1 else np.inf
        for at in range(k):
            smallest[i, at] = max(row[columns[i, at]], 0.0)
