"""Eigenvectors, factorisations and linear systems."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import ArpackError, eigsh

from mvclust.numerics.arrays import Array, Matrix, dense
from mvclust.numerics.products import times
from mvclust.numerics.stopping import warn_unconverged

#: Up to this size LAPACK on the dense matrix is about as fast as Lanczos on the sparse one.
_DENSE_SIZE = 400
#: Lanczos is given up after this many restarts. Up to this size, LAPACK then takes seconds.
_RESTARTS, _FALLBACK_SIZE = 500, 4000
#: The basis of block Lanczos restarts when it holds this many blocks.
_BLOCKS = 8
_MAX_STEPS = 300
#: Up to this size, products with the dense inverse beat conjugate gradients.
_DENSE_INVERSE_SIZE = 600


def top_eigenpairs(A: Matrix, k: int) -> tuple[Array, Array]:
    """The k algebraically largest eigenvalues of a symmetric matrix, descending, and their vectors.

    A dense matrix costs O(n³). A sparse one goes to Lanczos one connected component at a time,
    because Lanczos misses copies of a repeated eigenvalue, and each component of a graph adds one.
    """
    k = min(k, A.shape[0])
    if not sparse.issparse(A):
        return _dense_top(A, k)
    A = sparse.csr_array(A)
    _, component = connected_components(A != 0, directed=False)
    members = np.split(np.argsort(component, kind="stable"), np.cumsum(np.bincount(component))[:-1])
    members.sort(key=len, reverse=True)  # among equal eigenvalues, large components come first
    pairs, diagonal = [], A.diagonal()
    for rows in members:
        if len(rows) == 1:  # there can be thousands, and sparse indexing is slow
            values, vectors = diagonal[rows], np.ones((1, 1))
        else:
            values, vectors = _connected_top(A[rows][:, rows], min(k, len(rows)))
        pairs += [(value, rows, vector) for value, vector in zip(values, vectors.T, strict=True)]
    pairs.sort(key=lambda pair: -round(pair[0], 10))
    vectors = np.zeros((A.shape[0], k))
    for j, (_, rows, vector) in enumerate(pairs[:k]):
        vectors[rows, j] = vector
    return np.array([pair[0] for pair in pairs[:k]]), vectors


def bottom_eigenpairs(A: Matrix, k: int) -> tuple[Array, Array]:
    """The k smallest eigenvalues of a symmetric matrix, ascending, and their vectors."""
    values, vectors = top_eigenpairs(-A, k)
    return -values, vectors


def lanczos_top(
    A: Matrix, k: int, *, start: Array | None = None, tol: float = 0
) -> tuple[Array, Array]:
    """Like `top_eigenpairs`, from products with A alone, so A may be a LinearOperator.

    ARPACK stalls on a cluster of nearly equal eigenvalues, as a graph of near-isolated cliques has.
    LAPACK then takes over or, on a large matrix, a block method, which warns if it stalls too.
    """
    n = A.shape[0]
    try:
        values, vectors = eigsh(A, k, which="LA", v0=start, tol=tol, maxiter=_RESTARTS, rng=0)
        return values[::-1], vectors[:, ::-1]
    except ArpackError:
        if n <= _FALLBACK_SIZE:
            return _dense_top(dense(A) if sparse.issparse(A) else A @ np.eye(n), k)
    block = np.random.RandomState(0).standard_normal((n, 2 * k + 8))
    values, vectors = block_lanczos_top(lambda X: A @ X, block, k, tol=max(tol, 1e-6))
    return values[:k], vectors[:, :k]


def top_of_dense(A: Array, k: int) -> Array:
    """The vectors of `top_eigenpairs` in O(n²) time a step, for an A whose spectrum falls off."""
    if len(A) <= max(_DENSE_SIZE, 20 * k):
        return _dense_top(A, k)[1]
    start = np.random.RandomState(0).standard_normal((len(A), k + 6))
    return block_lanczos_top(lambda X: (X.T @ A).T, start, k, tol=1e-8)[1][:, :k]


def _connected_top(A: Matrix, k: int) -> tuple[Array, Array]:
    if A.shape[0] <= max(_DENSE_SIZE, 5 * k):
        return _dense_top(dense(A), k)
    return lanczos_top(A, k, tol=1e-11)


def _dense_top(A: Array, k: int) -> tuple[Array, Array]:
    n = len(A)
    values = vectors = np.empty(0)
    if 6 * k <= n:  # for more, finding all is the faster
        with suppress(linalg.LinAlgError):
            values, vectors = linalg.eigh(A, subset_by_index=(n - k, n - 1))
    if len(values) < k:  # LAPACK's partial solver also gives up on some tight clusters
        values, vectors = linalg.eigh(A, driver="evd")
    return values[::-1][:k], vectors[:, ::-1][:, :k]


def with_ridge(gram: Array, ridge: float) -> Array:
    """gram + ridge·I. A ridge is at least what the rounding of the matrix could hide."""
    system = gram.copy()
    system[np.diag_indices_from(system)] += max(ridge, 1e-12 * (gram.trace() or 1.0))
    return system


def polar(A: Array) -> Array:
    """LRᵀ from the thin SVD A = LΣRᵀ: the nearest matrix with orthonormal columns (or rows)."""
    left, _, right = np.linalg.svd(A, full_matrices=False)
    return left @ right


def unique_polar(A: Array) -> Array:
    """`polar`, also where A lacks full rank and rounding would choose the remaining directions.

    They are then those of a fixed matrix near the identity.
    """
    if A.shape[0] < A.shape[1]:
        return unique_polar(A.T).T
    squares, R = np.linalg.eigh(A.T @ A)
    if squares[0] > 1e-6 * squares[-1]:  # the Gram form is then exact enough, and much faster
        return A @ ((R / np.sqrt(squares)) @ R.T)
    left, values, right = np.linalg.svd(A, full_matrices=False)
    kept = values > 1e-9 * values[0]
    guess = np.eye(*A.shape) + np.random.RandomState(0).randn(*A.shape) / (100 * np.sqrt(len(A)))
    rest = guess @ right[~kept].T
    left[:, ~kept] = polar(rest - left[:, kept] @ (left[:, kept].T @ rest))
    return left @ right


def top_singular_vectors(A: Array, k: int) -> Array:
    """The k leading left singular vectors of a tall matrix. Those beyond its rank are zero."""
    squares, R = top_eigenpairs(A.T @ A, k)
    vectors = np.zeros((len(A), k))
    rank = np.count_nonzero(squares > 1e-12 * squares[0])
    vectors[:, :rank] = A @ R[:, :rank] / np.sqrt(squares[:rank])
    return vectors


def signs_of_largest(A: Array) -> Array:
    """The sign of each column's largest entry, by which an eigenvector is made unique."""
    return np.sign(A[np.abs(A).round(10).argmax(axis=0), np.arange(A.shape[1])])


def narrow(X: Matrix) -> Array:
    """A dense matrix with the inner products of X's rows and at most as many columns as rows."""
    if X.shape[1] <= X.shape[0]:
        return dense(X)
    values, vectors = np.linalg.eigh(dense(X @ X.T))
    kept = values >= 1e-12 * values[-1]
    return vectors[:, kept] * np.sqrt(values[kept])


def block_lanczos_top(
    times: Callable[[Array], Array], start: Array, k: int, *, tol: float
) -> tuple[Array, Array]:
    """The algebraically largest eigenvalues of the symmetric map `times`, and their vectors.

    There are as many as `start` has columns, in descending order. The first k have
    ‖Ax − λx‖ ≤ tol·|λ|; the others speed those up, and are worth passing to the next start.
    A product with a block reads the matrix once, so it costs little more than one with a vector.
    SciPy's `lobpcg` keeps three blocks where this keeps eight, and needs more products; see
    `benchmarks/libraries.py`.
    """
    width = start.shape[1]
    basis = np.empty((_BLOCKS * width, len(start)))
    images, projected = np.empty_like(basis), np.empty((len(basis), len(basis)))
    size, block = 0, np.linalg.qr(start)[0].T
    for _ in range(_MAX_STEPS):
        new = slice(size, size := size + len(block))
        basis[new], images[new] = block, times(block.T).T
        projected[new, :size] = images[new] @ basis[:size].T
        values, rotation = np.linalg.eigh(projected[:size, :size], UPLO="L")
        values, rotation = values[::-1], np.ascontiguousarray(rotation.T[::-1])
        vectors = rotation[:width] @ basis[:size]
        residuals = rotation[:width] @ images[:size] - values[:width, None] * vectors
        bounds = np.maximum(tol * np.abs(values[:width]), 1e-12 * np.abs(values).max())
        unsettled = np.linalg.norm(residuals, axis=1) > bounds
        if not unsettled[:k].any():
            break
        if size + width > len(basis):
            kept = rotation[: 3 * width]
            basis[: len(kept)], images[: len(kept)] = kept @ basis[:size], kept @ images[:size]
            size = len(kept)
            projected[:size, :size] = np.diag(values[:size])
        block = new_directions(residuals[unsettled].T, basis[:size].T).T
    else:
        warn_unconverged("block Lanczos")
    return values[:width], vectors.T


def new_directions(W: Array, basis: Array) -> Array:
    """Orthonormal columns for what W adds to the span of an orthonormal basis."""
    W = W / np.linalg.norm(W, axis=0)
    for _ in range(2):  # the second pass removes what rounding left of the basis
        W -= basis @ (basis.T @ W)
        squares, rotation = np.linalg.eigh(W.T @ W)
        W = W @ (rotation[:, squares > 1e-12] / np.sqrt(squares[squares > 1e-12]))
    return W


def conjugate_gradients(
    system: Callable[[Array], Array], diagonal: Array, X: Array, residual: Array, goal: float
) -> None:
    """Improve X and its `residual` B − AX, in place, until the norm of that is under `goal`.

    `system` multiplies by the positive definite A. Its `diagonal` preconditions, which takes care
    of a graph's hubs. All columns share each product and each step length, as one system.
    """
    scale = np.repeat(1 / diagonal, X.shape[1]).reshape(X.shape)
    direction, previous = np.zeros(X.shape), 1.0
    for _ in range(10 * len(X)):
        if not np.vdot(residual, residual) > goal**2:
            return
        scaled = scale * residual
        energy = float(np.vdot(residual, scaled))
        direction *= energy / previous
        direction += scaled
        image = system(direction)
        step, previous = energy / np.vdot(direction, image), energy
        X += step * direction
        residual -= step * image
    warn_unconverged("conjugate gradients")


def smooth(L: Matrix, t: float, U: Array, tol: float) -> Array:
    """(I + tL)⁻¹U, for an L that needs only a diagonal and products."""
    G = np.array(U, order="C")
    residual = np.ascontiguousarray(-t * (L @ G))
    goal = tol * float(np.linalg.norm(U))
    conjugate_gradients(lambda X: X + t * (L @ X), 1 + t * L.diagonal(), G, residual, goal)
    return G


class Smoother:
    """U ↦ (I + tL)⁻¹U for a sparse L and a slowly changing, orthonormal U.

    A sparse factorisation fills in badly on the neighbour graphs of word counts, so large systems
    are solved by conjugate gradients, started from the previous solution.
    """

    def __init__(self, L: Matrix, t: float, tol: float = 1e-6) -> None:
        self.tol = tol
        self.matrix = sparse.csr_array(sparse.eye_array(L.shape[0]) + t * L)
        self.diagonal = self.matrix.diagonal()
        self.inverse = linalg.inv(dense(self.matrix)) if L.shape[0] <= _DENSE_INVERSE_SIZE else None
        self.last: tuple[Array, Array] | None = None  # a solution, and its image

    def __call__(self, U: Array) -> Array:
        if self.inverse is not None:
            return times(self.inverse, U)
        G, residual = np.zeros(U.shape), np.array(U, order="C")
        if self.last:
            mixture = self.last[1].T @ U
            G, residual = self.last[0] @ mixture, U - self.last[1] @ mixture
        goal = self.tol * float(np.linalg.norm(U))
        conjugate_gradients(lambda X: times(self.matrix, X), self.diagonal, G, residual, goal)
        self.last = G, U - residual
        return G
