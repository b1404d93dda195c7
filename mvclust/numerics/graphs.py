"""Distances, neighbour graphs and Laplacians."""

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import (
    Array,
    Matrix,
    dense,
    reciprocal,
    scale_rows,
    squared_row_norms,
    unit_rows,
)
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.neighbours import nearest_neighbours


def squared_distances(X: Matrix) -> Array:
    """The n × n squared Euclidean distances between the rows of X."""
    norms = squared_row_norms(X)
    distances = dense(X @ X.T)
    distances *= -2
    distances += norms[:, None]
    distances += norms
    np.fill_diagonal(distances, 0.0)
    return np.maximum(distances, 0.0, out=distances)


def graph_from_neighbours(indices: Array, weights: Array) -> Matrix:
    """The sparse n × n matrix with weights[i, j] at (i, indices[i, j])."""
    n, k = indices.shape
    places = np.repeat(np.arange(n, dtype=np.int32), k), indices.ravel().astype(np.int32)
    return sparse.csr_array((weights.ravel(), places), shape=(n, n))


def knn_graph(X: Matrix, k: int) -> Matrix:
    """The sparse 0/1 graph that joins two rows if either is among the other's k nearest."""
    indices, _ = nearest_neighbours(X, k + 1)
    graph = graph_from_neighbours(indices, (indices != np.arange(len(indices))[:, None]) * 1.0)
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


def spectral_embedding(S: Matrix, n_clusters: int) -> Array:
    """Ng, Jordan and Weiss's embedding: unit rows of the normalised affinity's top eigenvectors."""
    return unit_rows(top_eigenpairs(normalise_affinity(S), n_clusters)[1])
