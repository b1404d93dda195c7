"""Leading eigenvectors of a large dense matrix, from a good guess."""

from collections.abc import Callable

import numpy as np

from mvclust.numerics.arrays import Array
from mvclust.numerics.stopping import warn_unconverged

#: The basis restarts when it holds this many blocks.
_BLOCKS = 8
_MAX_STEPS = 300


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
