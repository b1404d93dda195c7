"""The lowest eigenvectors of the Laplacian of a graph that changes a little at a time."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mvclust.numerics.arrays import Array, Matrix, dense, one_hot
from mvclust.numerics.graphs import laplacian
from mvclust.numerics.krylov import new_directions
from mvclust.numerics.linalg import bottom_eigenpairs
from mvclust.numerics.products import DenseLaplacian

#: Up to this many nodes per eigenvector, LAPACK is the faster: in a small graph, and in a large.
_DENSE_NODES, _SMALL, _DENSE_NODES_IF_LARGE = 100, 1200, 40
_MAX_STEPS = 300
#: Of a residual, relative to the median degree, by the precision of the graph.
_TOLERANCES = {"float64": 1e-7, "float32": 1e-5}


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
    is_iterated = n > k * (_DENSE_NODES if n <= _SMALL else _DENSE_NODES_IF_LARGE)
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

    Learned graphs have hubs, which stretch the spectrum and slow Lanczos down. Dividing each
    residual by the degrees less its eigenvalue takes them out.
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
