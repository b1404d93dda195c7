"""Proximal steps and projections."""

import numpy as np

from mvclust.numerics.arrays import Array, reciprocal


def soft_threshold(A: Array, tau: float | Array) -> Array:
    """The proximal step of τ‖·‖₁: sign(A)·max(|A| − τ, 0). τ may be a matrix."""
    return A - np.clip(A, -tau, tau)


def shrink_factors(norms: Array, tau: float) -> Array:
    """max(1 − τ/norm, 0): what group shrinkage multiplies a group of that norm by."""
    return np.maximum(norms - tau, 0.0) * reciprocal(norms)


def l21_norm(A: Array) -> float:
    """‖A‖₂,₁, the sum of the columns' lengths."""
    return float(np.sqrt(np.einsum("ij,ij->j", A, A)).sum())


def shrink_columns(A: Array, tau: float) -> Array:
    """The proximal step of τ‖·‖₂,₁, the sum of the columns' lengths."""
    return A * shrink_factors(np.sqrt(np.einsum("ij,ij->j", A, A)), tau)


def shrink_singular_values(A: Array, tau: float) -> tuple[Array, float]:
    """The proximal step of τ‖·‖_*, and the nuclear norm of its result.

    Goes through the smaller Gram matrix, which is several times faster than an SVD and exact
    but for singular values under about 1e-8 of the largest.
    """
    if np.linalg.norm(A) <= tau:
        return np.zeros_like(A), 0.0
    if A.shape[0] < A.shape[1]:
        shrunk, norm = shrink_singular_values(A.T, tau)
        return shrunk.T, norm
    squares, W = np.linalg.eigh(A.T @ A)
    kept = squares > tau**2
    sigma, W = np.sqrt(squares[kept]), W[:, kept]
    return ((A @ W) * (1 - tau / sigma)) @ W.T, float(np.sum(sigma - tau))


def project_simplex(A: Array) -> Array:
    """Project a vector, or each row of a matrix, on {s ≥ 0, Σs = 1}. Entries of −∞ become 0."""
    A = A - A.max(axis=-1, keepdims=True)  # the projection ignores a shift; the sums below do not
    # The threshold (sum of the t largest − 1)/t is largest at the t that solves the problem.
    thresholds = np.cumsum(np.sort(A, axis=-1)[..., ::-1], axis=-1)
    thresholds -= 1
    thresholds /= np.arange(1, A.shape[-1] + 1)
    A -= thresholds.max(axis=-1, keepdims=True)
    return np.maximum(A, 0.0, out=A)


def project_graph(A: Array) -> Array:
    """Π(A): a zero diagonal, and the other entries of each row projected on the simplex."""
    A = A.copy()
    np.fill_diagonal(A, -np.inf)
    return project_simplex(A)


def minimise_on_simplex(Q: Array, g: Array) -> Array:
    """The w on the simplex that minimises ½wᵀQw − gᵀw, for a small positive semidefinite Q."""
    from scipy.optimize import minimize  # slow to import, and few methods come here

    scale = max(np.abs(Q).max(), np.abs(g).max()) or 1.0
    Q, g = Q / scale, g / scale
    solution = minimize(
        lambda w: (w @ Q @ w / 2 - g @ w, Q @ w - g),
        np.full(len(g), 1 / len(g)),
        jac=True,
        method="SLSQP",
        bounds=[(0, 1)] * len(g),
        constraints={"type": "eq", "fun": lambda w: w.sum() - 1, "jac": np.ones_like},
        options={"ftol": 1e-14},
    )
    return project_simplex(solution.x)
