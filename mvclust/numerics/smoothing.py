"""Smoothing over a graph: the linear systems (I + tL)G = U for a Laplacian L."""

import numpy as np
from scipy import linalg, sparse

from mvclust.numerics.arrays import Array, Matrix, dense, reciprocal

#: Up to this size, products with the dense inverse beat conjugate gradients.
_DENSE_SIZE = 1000


def conjugate_gradients(A: Matrix, B: Array, start: Array, tol: float) -> Array:
    """A⁻¹B for a positive definite A, until the residual is under `tol` times ‖B‖.

    Preconditioned by A's diagonal, which takes care of a graph's hubs. All columns share each
    product with A and each step length, as one system with a block-diagonal matrix.
    """
    scale = np.repeat(reciprocal(A.diagonal()), B.shape[1]).reshape(B.shape)
    X, residual = start.copy(), B - A @ start
    goal = tol**2 * np.vdot(B, B)
    direction, previous = np.zeros(B.shape), 1.0
    for _ in range(10 * len(B)):
        if not np.vdot(residual, residual) > goal:
            break
        scaled = scale * residual
        energy = np.vdot(residual, scaled)
        direction *= energy / previous
        direction += scaled
        image = A @ direction
        step, previous = energy / np.vdot(direction, image), energy
        X += step * direction
        residual -= step * image
    return X


class Smoother:
    """U ↦ (I + tL)⁻¹U for a sparse L and a slowly changing, orthonormal U.

    A sparse factorisation fills in badly on the neighbour graphs of word counts, so large systems
    are solved by conjugate gradients, started from the previous solution.
    """

    def __init__(self, L: Matrix, t: float, tol: float = 1e-6) -> None:
        self.tol = tol
        # With a few columns, a product by CSC is a third faster than one by CSR.
        self.matrix = sparse.csc_array(sparse.eye_array(L.shape[0]) + t * L)
        self.inverse = linalg.inv(dense(self.matrix)) if L.shape[0] <= _DENSE_SIZE else None
        self.last: tuple[Array, Array] | None = None

    def __call__(self, U: Array) -> Array:
        if self.inverse is not None:
            return self.inverse @ U
        start = np.zeros(U.shape) if self.last is None else self.last[1] @ (self.last[0].T @ U)
        self.last = U, conjugate_gradients(self.matrix, U, start, self.tol)
        return self.last[1]
