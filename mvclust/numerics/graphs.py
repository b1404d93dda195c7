"""Distances, nearest neighbours, neighbour graphs and Laplacians."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from mvclust.errors import InputError
from mvclust.numerics.arrays import (
    EPS,
    Array,
    Matrix,
    dense,
    reciprocal,
    scale_rows,
    squared_row_norms,
    transposed,
)
from mvclust.numerics.compiled import compiled

#: Distances are handled in blocks of this many entries, which stay in the processor's cache.
_BLOCK_ENTRIES = 65_536
#: Dense rows are multiplied in larger blocks, or all at once, which by symmetry takes half.
_PRODUCT_ENTRIES = 8_000_000


def squared_distances(X: Matrix) -> Array:
    """The n × n squared Euclidean distances between the rows of X."""
    norms = squared_row_norms(X)
    distances = dense(X @ X.T)
    distances *= -2
    distances += norms[:, None]
    distances += norms
    np.fill_diagonal(distances, 0.0)
    return np.maximum(distances, 0.0, out=distances)


def row_blocks(A: Array) -> Iterator[tuple[int, Array]]:
    """Consecutive rows of A that fit in the cache, each block with the number of its first row."""
    step = max(_BLOCK_ENTRIES // A.shape[1], 1)
    return ((first, A[first : first + step]) for first in range(0, len(A), step))


def median_kernel(X: Matrix, *, width: float | None = None, factor: float = 2.0) -> Array:
    """exp(−‖x_i − x_j‖²/(factor·width²)).

    The default width is the median of all n² distances; where that is 0, their mean.
    """
    S = squared_distances(X)
    if width is None:
        distances = np.sqrt(S)
        width = float(np.median(distances, overwrite_input=True) or distances.mean() or 1.0)
    S *= -1 / (factor * width**2)
    return np.exp(S, out=S)


def local_kernel(D: Array, k: int, mu: float) -> Array:
    """Turn the distances D, in place, into exp(−D²/(2μ²s²))/s (Wang et al., 2014).

    s_ij = (a_i + a_j + D_ij)/3, where a_i is the mean distance from sample i to its k nearest.
    """
    k, noise, sums = max(min(k, len(D) - 1), 1), 1e-12 * D.max(), []
    for _, block in row_blocks(D):
        block[block < noise] = 0  # or copies would differ by a rounding error that s magnifies
        sums.append(np.partition(block, min(k, len(D) - 1))[:, : k + 1].sum(axis=1))
    means = np.concatenate(sums) / k
    for first, block in row_blocks(D):
        spread = (block + means + means[first : first + len(block), None]) / 3 + EPS
        np.divide(np.exp(np.square(block / spread) / (-2 * mu**2)), spread, out=block)
    return D


def graph_from_neighbours(indices: Array, weights: Array, n_columns: int | None = None) -> Matrix:
    """The sparse matrix with weights[i, j] at (i, indices[i, j]). By default it is square."""
    n, k = indices.shape
    places = np.repeat(np.arange(n, dtype=np.int32), k), indices.ravel().astype(np.int32)
    return sparse.csr_array((weights.ravel(), places), shape=(n, n_columns or n))


def directed_knn_graph(X: Matrix, k: int) -> Matrix:
    """The sparse 0/1 graph with an edge from each row to its k nearest others.

    A row that comes after more than k of its copies has k + 1 edges.
    """
    indices, _ = nearest_neighbours(X, k + 1)
    return graph_from_neighbours(indices, (indices != np.arange(len(indices))[:, None]) * 1.0)


def knn_graph(X: Matrix, k: int) -> Matrix:
    """The sparse 0/1 graph that joins two rows if either is among the other's k nearest."""
    graph = directed_knn_graph(X, k)
    return graph.maximum(graph.T)


def adaptive_weights(distances: Array) -> Array:
    """Adaptive-neighbour weights (n × k) from each row's k + 1 smallest distances, ascending.

    s_j ∝ d_(k+1) − d_j minimises Σ d_j s_j + α‖s‖² on the simplex, for the largest α that leaves
    k neighbours (Nie, Wang and Huang, KDD 2014). Where all k + 1 tie, the k share equally.
    """
    gaps = np.maximum(distances[:, -1:] - distances[:, :-1], 0.0)
    gaps[~gaps.any(axis=1)] = 1
    return gaps / gaps.sum(axis=1, keepdims=True)


def laplacian(S: Matrix) -> Matrix:
    """diag(S̄1) − S̄ for S̄ = (S + Sᵀ)/2; sparse if S is."""
    L = (S + S.T) * -0.5
    degrees = -L.sum(axis=1)
    if sparse.issparse(L):
        return sparse.csr_array(L + sparse.diags_array(degrees))
    L[np.diag_indices_from(L)] += degrees
    return L


def normalise_affinity(S: Matrix) -> Matrix:
    """D^(−1/2) S D^(−1/2) for a symmetric S ≥ 0. Isolated nodes keep zero rows."""
    factors = reciprocal(np.sqrt(S.sum(axis=1)))
    return scale_rows(scale_rows(S, factors).T, factors)


def heat_graph(X: Matrix, k: int) -> Matrix:
    """exp(−‖x_i − x_j‖²/2t²) where either row is among the other's k nearest; sparse.

    t is the mean of all n² distances.
    """
    total = 0.0
    for first, block in _distance_blocks(X):
        np.fill_diagonal(block[:, first:], 0.0)
        total += np.sqrt(np.maximum(block, 0.0, out=block), out=block).sum()
    width = total / X.shape[0] ** 2 or 1.0
    near, distances = nearest_neighbours(X, k + 1)
    weights = np.exp(distances / (-2 * width**2))
    graph = graph_from_neighbours(near, weights * (near != np.arange(len(near))[:, None]))
    return graph.maximum(graph.T)


def adaptive_neighbours(X: Matrix, k: int) -> tuple[Array, Array]:
    """Indices and squared distances of the k + 1 nearest rows, as `adaptive_weights` takes them.

    k is at most n − 2. The nearest row of all is dropped: the row itself, or its first duplicate.
    Distances that only rounding separates from the last are set equal to it, so that their weight
    is exactly zero.
    """
    if X.shape[0] < 3:
        raise InputError(f"adaptive neighbours need 3 samples or more, but there are {X.shape[0]}")
    indices, distances = (table[:, 1:] for table in nearest_neighbours(X, k + 2))
    last = distances[:, -1:]
    noise = 1e-12 * (last + squared_row_norms(X)[:, None])
    return indices, np.where(last - distances <= noise, last, distances)


def adaptive_neighbour_graph(X: Matrix, k: int) -> Matrix:
    """The sparse graph that gives each row of X the `adaptive_weights` on its k nearest others."""
    near, distances = adaptive_neighbours(X, k)
    return graph_from_neighbours(near[:, :-1], adaptive_weights(distances))


def nearest_neighbours(X: Matrix, k: int) -> tuple[Array, Array]:
    """Indices and squared distances (n × min(k, n)) of the nearest rows, each itself included."""
    return _smallest_of_blocks(_distance_blocks(X), k)


def nearest_anchors(X: Matrix, anchors: Matrix, k: int) -> tuple[Array, Array]:
    """Indices and squared distances of the k rows of `anchors` nearest to each row of X."""
    return _smallest_of_blocks(_product_blocks(X, anchors), k)


def smallest_in_rows(D: Array, k: int) -> tuple[Array, Array]:
    """The columns and values of each row's k smallest distances, ascending.

    Distances within 2⁻³⁶ of a row's largest count as tied, and ties go to the first. Word counts
    are full of exact ties, and the rounding of a particular BLAS must not decide them.
    """
    shape = len(D), min(k, D.shape[1])
    columns, smallest = np.empty(shape, dtype=np.intp), np.empty(shape)
    _insert_smallest(D, 2.0**36 * reciprocal(np.maximum(D.max(axis=1), 0)), columns, smallest)
    return columns, smallest


def _smallest_of_blocks(blocks: Iterator[tuple[int, Array]], k: int) -> tuple[Array, Array]:
    columns, smallest = zip(*(smallest_in_rows(block, k) for _, block in blocks), strict=True)
    return np.vstack(columns), np.vstack(smallest)


def _distance_blocks(X: Matrix) -> Iterator[tuple[int, Array]]:
    """Consecutive rows of the squared distances, each block with the number of its first."""
    return _sparse_blocks(X, squared_row_norms(X)) if sparse.issparse(X) else _product_blocks(X, X)


def _product_blocks(X: Matrix, Y: Matrix) -> Iterator[tuple[int, Array]]:
    norms, other_norms = squared_row_norms(X), squared_row_norms(Y)
    step = max(_PRODUCT_ENTRIES // Y.shape[0], 1)
    for top in range(0, X.shape[0], step):
        for start, block in row_blocks(dense(X[top : top + step] @ Y.T)):
            first = top + start
            block *= -2
            block += norms[first : first + len(block), None]
            block += other_norms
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
        out, norm = block[i - first], norms[i]
        for j in range(len(out)):
            out[j] = norm + norms[j]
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
