"""Distances, neighbour graphs and Laplacians."""

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import (
    EPS,
    Array,
    Matrix,
    dense,
    reciprocal,
    scale_rows,
    squared_row_norms,
    unit_rows,
)
from mvclust.numerics.linalg import top_eigenpairs

_BLOCK_ENTRIES = 250_000


def squared_distances(X: Matrix) -> Array:
    """The n × n squared Euclidean distances between the rows of X."""
    norms = squared_row_norms(X)
    distances = _distances_from(dense(X @ X.T), norms, norms)
    np.fill_diagonal(distances, 0.0)
    return distances


def _distances_from(products: Array, row_norms: Array, column_norms: Array) -> Array:
    products *= -2
    products += row_norms[:, None]
    products += column_norms
    return np.maximum(products, 0.0, out=products)


def smallest_in_rows(distances: Array, k: int) -> Array:
    """The columns of each row's k smallest non-negative entries, ascending; ties go to the first.

    Entries within 2⁻³⁶ of the row's largest count as tied. Word counts are full of exact ties,
    and the rounding of a particular BLAS must not decide them.
    """
    n = distances.shape[1]
    keys = np.rint(scale_rows(distances, 2.0**36 * reciprocal(distances.max(axis=1)))).astype(
        np.int64
    )
    keys *= n
    keys += np.arange(n)
    keys.partition(k - 1, axis=1)
    return np.sort(keys[:, :k], axis=1) % n


def nearest_neighbours(X: Matrix, k: int) -> tuple[Array, Array]:
    """Indices and squared distances (n × min(k, n)) of the nearest rows, each itself included.

    Works in blocks, so memory is linear in n.
    """
    n = X.shape[0]
    k = min(k, n)
    norms = squared_row_norms(X)
    transposed = sparse.csr_array(X.T) if sparse.issparse(X) else X.T
    indices, distances = np.empty((n, k), dtype=np.intp), np.empty((n, k))
    step = max(_BLOCK_ENTRIES // n, 64)
    for start in range(0, n, step):
        rows = slice(start, min(start + step, n))
        block = _distances_from(dense(X[rows] @ transposed), norms[rows], norms)
        indices[rows] = smallest_in_rows(block, k)
        distances[rows] = np.take_along_axis(block, indices[rows], axis=1)
    return indices, distances


def graph_from_neighbours(indices: Array, weights: Array) -> Matrix:
    """The sparse n × n matrix with weights[i, j] at (i, indices[i, j])."""
    n, k = indices.shape
    rows = np.repeat(np.arange(n), k)
    return sparse.csr_array((weights.ravel(), (rows, indices.ravel())), shape=(n, n))


def knn_graph(X: Matrix, k: int) -> Matrix:
    """The sparse 0/1 graph that joins two rows if either is among the other's k nearest."""
    indices, _ = nearest_neighbours(X, k + 1)
    graph = graph_from_neighbours(indices, (indices != np.arange(len(indices))[:, None]) * 1.0)
    return graph.maximum(graph.T)


def adaptive_weights(distances: Array) -> Array:
    """Adaptive-neighbour weights (n × k) from each row's k + 1 smallest distances, ascending.

    s_j ∝ d_(k+1) − d_j minimises Σ d_j s_j + α‖s‖² on the simplex, for the largest α that leaves
    k neighbours (Nie, Wang and Huang, KDD 2014).
    """
    gaps = np.maximum(distances[:, -1:] - distances[:, :-1], 0.0)
    return gaps / (gaps.sum(axis=1, keepdims=True) + EPS)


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


def spectral_embedding(S: Matrix, n_clusters: int) -> Array:
    """Ng, Jordan and Weiss's embedding: unit rows of the normalised affinity's top eigenvectors."""
    return unit_rows(top_eigenpairs(normalise_affinity(S), n_clusters)[1])
