"""Smoothing over a graph: the linear systems (I + tL)G = U for a Laplacian L."""

from collections.abc import Callable

import numpy as np
from scipy import linalg, sparse

from mvclust.numerics.arrays import Array, Matrix, dense
from mvclust.numerics.products import times
from mvclust.numerics.stopping import warn_unconverged

#: Up to this size, products with the dense inverse beat conjugate gradients.
_DENSE_SIZE = 600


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
        self.inverse = linalg.inv(dense(self.matrix)) if L.shape[0] <= _DENSE_SIZE else None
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
