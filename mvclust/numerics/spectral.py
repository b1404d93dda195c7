"""Eigenvectors of graphs: spectral embeddings, random walks and connected components."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import ArpackError, eigs, eigsh

from mvclust.numerics.arrays import Array, Matrix, dense, first_smallest, one_hot, unit_rows
from mvclust.numerics.graphs import laplacian, median_kernel, normalise_affinity
from mvclust.numerics.linalg import bottom_eigenpairs, new_directions, top_eigenpairs, unique_polar
from mvclust.numerics.products import DenseLaplacian

#: Up to this many nodes per eigenvector, LAPACK is faster than `_davidson`.
_DENSE_NODES, _DENSE_NODES_IF_LARGE = 100, 40
_SMALL_GRAPH = 1200
_MAX_STEPS = 300
#: The tolerance for a residual, relative to the median degree, for each precision of the graph.
_TOLERANCES = {"float64": 1e-7, "float32": 1e-5}
#: Below this size LAPACK's full decompositions are as fast as ARPACK's partial ones.
_DENSE_WALK_SIZE = 100
#: A sum of Laplacian eigenvalues up to this counts as zero.
_ZERO = 1e-10


def spectral_embedding(S: Matrix, n_clusters: int) -> Array:
    """Ng, Jordan and Weiss's embedding: unit rows of the normalised affinity's top eigenvectors."""
    return unit_rows(top_eigenpairs(normalise_affinity(S), n_clusters)[1])


def embed_affinity(S: Array, n_clusters: int) -> Array:
    """The spectral embedding of a dense affinity.

    A disconnected graph is solved by components, so that rounding does not choose among the
    eigenvectors of the repeated eigenvalue 1.
    """
    graph = sparse.csr_array(S)
    connected = connected_components(graph, directed=False)[0] == 1
    return spectral_embedding(S if connected else graph, n_clusters)


def discretise(U: Array, start: int) -> Array:
    """Yu and Shi's labels (ICCV 2003): the largest entry of each row of UR, for a rotation R.

    R starts from the row `start`, and then from the rows most nearly orthogonal to those before.
    """
    chosen, overlap = [start], np.zeros(len(U))
    for _ in range(U.shape[1] - 1):
        overlap += np.abs(U @ U[chosen[-1]])
        chosen.append(int(first_smallest(overlap, 1e-9)))
    R, labels = U[chosen].T, np.empty(0)
    for _ in range(20):
        before, labels = labels, first_smallest(-U @ R, 1e-9)
        if np.array_equal(before, labels):
            break
        R = unique_polar(U.T @ one_hot(labels, len(R)))
    return labels


def lowest_modes(S: Matrix, k: int, start: Array | None = None) -> tuple[Array, Array]:
    """The k smallest eigenvalues of Lap(S), ascending, and their vectors; `start` is a guess.

    S has a zero diagonal. With more than k connected components, any k of their indicators would
    do. The largest components are taken, so that rounding does not choose.
    """
    n = S.shape[0]
    L = laplacian(S) if sparse.issparse(S) else DenseLaplacian(S)
    component = _components(S, L)
    sizes = np.bincount(component)
    largest = np.argsort(-sizes, kind="stable")
    null = one_hot(np.argsort(largest)[component], min(k, len(sizes))) / np.sqrt(sizes[largest[:k]])
    if len(sizes) >= k:
        return np.zeros(k), null
    is_iterated = n > k * (_DENSE_NODES if n <= _SMALL_GRAPH else _DENSE_NODES_IF_LARGE)
    if is_iterated and (found := _davidson(L, k, null, start, _TOLERANCES[S.dtype.name])):
        return found
    return bottom_eigenpairs(laplacian(dense(S).astype(float, copy=False)), k)


def _components(S: Matrix, L: Matrix) -> Array:
    """Each node's component. A dense graph is usually spanned in a few steps from any node."""
    if not sparse.issparse(S):
        reached = S[0] + S[:, 0] > 0
        for _ in range(3):
            reached |= L.spread(reached[:, None] * 1.0)[:, 0] > 0
            if reached.all():
                return np.zeros(len(S), dtype=int)
    return connected_components(sparse.csr_array(S), directed=False)[1]


def _davidson(
    L: Matrix, k: int, null: Array, start: Array | None, tol: float
) -> tuple[Array, Array] | None:
    """Block Davidson iteration, or None if it stalls.

    Learned graphs have nodes of very high degree, which widen the spectrum and slow Lanczos down.
    Dividing each residual by the degrees minus its eigenvalue removes their effect.
    """
    degrees = L.diagonal()
    scale = np.median(degrees)
    probes = np.zeros((len(degrees), k))
    probes[np.argsort((degrees / scale).round(9), kind="stable")[:k], np.arange(k)] = 1
    noise = np.random.RandomState(0).randn(len(degrees), k)
    guesses = np.hstack([probes, noise if start is None else start])
    basis = np.hstack([null, new_directions(guesses, null)])
    image = L @ basis
    for _ in range(_MAX_STEPS):
        values, rotation = np.linalg.eigh(basis.T @ image)
        vectors = basis @ rotation[:, :k]
        residuals = image @ rotation[:, :k] - vectors * values[:k]
        open_ = np.linalg.norm(residuals, axis=0) > tol * scale
        if not open_.any():
            return values[:k], vectors
        if basis.shape[1] > 12 * k:
            basis, image = basis @ rotation[:, : 4 * k], image @ rotation[:, : 4 * k]
        gaps = np.abs(degrees[:, None] - values[:k][open_])
        gaps += 0.1 * np.median(gaps, axis=0) + 1e-7 * scale
        fresh = new_directions(residuals[:, open_] / gaps, basis)
        basis, image = np.hstack([basis, fresh]), np.hstack([image, L @ fresh])
    return None


def transition_matrix(X: Matrix, *, width: float | None = None, factor: float = 2.0) -> Array:
    """D⁻¹S for the `median_kernel` S."""
    S = median_kernel(X, width=width, factor=factor)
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
        small = len(A) <= max(_DENSE_WALK_SIZE, 5 * k)
        values, vectors = full(A) if small else partial(A, k, which=which, maxiter=100, rng=0)
    except ArpackError:  # A is zero, or its leading eigenvalues are too close to separate
        values, vectors = full(A)
    order = np.argsort(-np.abs(values) if which == "LM" else -values, kind="stable")[:k]
    return values[order], vectors[:, order]


def components(S: Matrix) -> Array:
    """The connected component of each node."""
    return connected_components(S > 0, directed=False)[1].astype(np.intp)


@dataclass
class RankControl:
    """The weight λ of the term 2λ·tr(FᵀLap(S)F), and its minimiser F (n × c).

    They give a learned graph exactly c connected components (Nie, Wang and Huang, KDD 2014).
    """

    weight: float
    F: Array

    @classmethod
    def start(cls, S: Matrix, n_clusters: int, weight: float) -> "RankControl":
        return cls(weight, bottom_eigenpairs(laplacian(S), n_clusters)[1])

    def distances(self, rows: Array, columns: Array) -> Array:
        """‖f_i − f_j‖² for the given pairs."""
        return np.square(self.F[rows] - self.F[columns]).sum(axis=-1)

    def update(self, S: Matrix) -> bool:
        """Whether S has c components. With fewer λ doubles; with more it halves, and F stays."""
        c = self.F.shape[1]
        values, vectors = bottom_eigenpairs(laplacian(S), c + 1)
        if values[:c].sum() > _ZERO:
            self.weight, self.F = 2 * self.weight, vectors[:, :c]
            return False
        if len(values) > c and values.sum() < _ZERO:
            self.weight /= 2
            return False
        self.F = vectors[:, :c]
        return True
