"""Spectral clustering through a random walk."""

import numpy as np
from scipy.sparse.linalg import ArpackError, eigs, eigsh

from mvclust.numerics.arrays import Array, Matrix
from mvclust.numerics.graphs import squared_distances

#: Below this size LAPACK's full decompositions are as fast as ARPACK's partial ones.
_DENSE_SIZE = 100


def transition_matrix(X: Matrix, *, width: float | None = None, factor: float = 2.0) -> Array:
    """D⁻¹S for S_ij = exp(−‖x_i − x_j‖²/(factor·width²)).

    The default width is the median of all n² distances; where that is 0, their mean.
    """
    S = squared_distances(X)
    if width is None:
        distances = np.sqrt(S)
        width = float(np.median(distances, overwrite_input=True) or distances.mean() or 1.0)
    S *= -1 / (factor * width**2)
    np.exp(S, out=S)
    S /= S.sum(axis=1, keepdims=True)
    return S


def stationary_distribution(P: Array) -> Array:
    """The dominant eigenvector of Pᵀ, scaled to sum 1.

    A learned P may have negative entries, and then so may this vector. Their magnitudes are
    taken, and kept off zero, so that square roots and quotients exist.
    """
    pi = np.abs(_leading_eigenpairs(P.T, 1, "LM", symmetric=False)[1][:, 0])
    pi = np.maximum(pi, 1e-12 * pi.max())
    return pi / pi.sum()


def markov_embedding(P: Array, n_clusters: int, *, by_modulus: bool) -> Array:
    """The solutions u of Lu = λΠu, for L = Π − (ΠP + PᵀΠ)/2 (Zhou, Huang and Schölkopf, 2005).

    They are Π^(−1/2) times the eigenvectors of sym(Π^(1/2) P Π^(−1/2)). Its largest eigenvalues
    give the smallest λ; `by_modulus` lets large negative ones in too. A vector of the null space
    would be rounding noise, and is returned as zeros.
    """
    root = np.sqrt(stationary_distribution(P))
    M = P * root[:, None]
    M /= root
    values, vectors = _leading_eigenpairs(M + M.T, n_clusters, "LM" if by_modulus else "LA")
    return vectors * (np.abs(values) > 1e-10 * np.abs(values[0])) / root[:, None]


def _leading_eigenpairs(
    A: Array, k: int, which: str, *, symmetric: bool = True
) -> tuple[Array, Array]:
    """The k largest eigenvalues, by modulus ("LM") or by value ("LA"), and their vectors."""
    partial, full = (eigsh, np.linalg.eigh) if symmetric else (eigs, np.linalg.eig)
    try:
        small = len(A) <= max(_DENSE_SIZE, 5 * k)
        values, vectors = full(A) if small else partial(A, k, which=which, maxiter=100, rng=0)
    except ArpackError:  # A is zero, or its leading eigenvalues are too close to separate
        values, vectors = full(A)
    order = np.argsort(-np.abs(values) if which == "LM" else -values, kind="stable")[:k]
    return values[order], vectors[:, order]
