"""Proximal steps and projections."""

from collections.abc import Callable

import numpy as np
from scipy import linalg

from mvclust.numerics.arrays import Array, reciprocal
from mvclust.numerics.compiled import vectorised

_BLOCK_ENTRIES = 50_000


def soft_threshold(A: Array, tau: float | Array) -> Array:
    """The proximal step of τ‖·‖₁: sign(A)·max(|A| − τ, 0). τ may be a matrix."""
    removed = np.minimum(np.maximum(A, -tau), tau) if np.ndim(tau) else np.clip(A, -tau, tau)
    return A - removed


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

    Goes through the smaller Gram matrix, which is several times faster than an SVD. It cannot
    resolve singular values under √ε of the largest, and those are lowered by less than τ.
    """
    if A.shape[0] > A.shape[1]:
        shrunk, norm = shrink_singular_values(A.T, tau)
        return shrunk.T, norm
    if np.linalg.norm(A) <= tau or _is_below(gram := A @ A.T, tau**2):
        return np.zeros_like(A), 0.0
    eps, options = np.finfo(A.dtype).eps, {"overwrite_a": True, "check_finite": False}
    if tau < eps * np.sqrt(gram.diagonal().min()):  # every row would change only by rounding
        return A.copy(), _excess(linalg.eigvalsh(gram.T, driver="evd", **options), tau)
    squares, W = linalg.eigh(gram.T, driver="evd", **options)
    norm, sigma = _excess(squares, tau), np.sqrt(np.maximum(squares, eps * squares[-1]))
    if 2 * np.count_nonzero(kept := sigma > tau) < len(A):
        return (W[:, kept] * (1 - tau / sigma[kept])) @ (W[:, kept].T @ A), norm
    W *= np.sqrt(np.minimum(tau / sigma, 1))
    removed = (W @ W.T) @ A
    return np.subtract(A, removed, out=removed), norm


def _excess(squares: Array, tau: float) -> float:
    return float(np.maximum(np.sqrt(np.maximum(squares, 0), dtype=float) - tau, 0).sum())


def _is_below(gram: Array, bound: float) -> bool:
    """Whether every eigenvalue is, by a factorisation that costs a tenth of finding them."""
    if gram.diagonal().max() >= bound or gram.sum() >= bound * len(gram):
        return False
    slack = np.diag(np.full(len(gram), bound, gram.dtype)) - gram
    return linalg.get_lapack_funcs("potrf", (slack,))(slack.T, overwrite_a=True)[1] == 0


def project_simplex(A: Array) -> Array:
    """Project a vector, or each row of a matrix, on {s ≥ 0, Σs = 1}. Entries of −∞ become 0."""
    projected = np.array(A, dtype=np.result_type(A, np.float32), order="C")
    rows = projected.reshape(-1, projected.shape[-1])
    _project_rows(rows, rows.max(axis=1))
    return projected


def project_graph(A: Array) -> Array:
    """Π(A): a zero diagonal, and the other entries of each row projected on the simplex."""
    return project_graph_rows(np.array(A, order="C"), first=0)


def project_graph_rows(rows: Array, first: int) -> Array:
    """Π, in place, on a matrix's consecutive `rows` from the row `first` on."""
    np.fill_diagonal(rows[:, first:], -np.inf)
    _project_rows(rows, rows.max(axis=1))
    return rows


def graph_by_blocks(write_scores: Callable[[slice, Array], object], S: Array) -> Array:
    """Fill S with Π(A), where `write_scores(rows, out)` writes A[rows] to `out`.

    A few rows are scored and projected at a time, while they are in the processor's cache.
    """
    step = max(_BLOCK_ENTRIES // len(S), 1)
    for first in range(0, len(S), step):
        rows = slice(first, first + step)
        write_scores(rows, S[rows])
        project_graph_rows(S[rows], first)
    return S


@vectorised
def _project_rows(A: Array, tops: Array) -> None:
    """Michelot's algorithm, which needs no sort: Newton's steps on θ in Σ max(a − θ, 0) = 1.

    Each row is shifted by its maximum in `tops`, since large sums would lose the 1.
    """
    n = A.shape[1]
    for i in range(len(A)):
        row, top = A[i], tops[i]
        theta, before = -1.0, n + 1
        for j in range(n):
            row[j] -= top
        while True:
            total, count = 0.0, 0
            for j in range(n):
                excess = row[j] - theta
                total += max(excess, 0.0)
                count += excess > 0
            if not 0 < count < before:
                break
            theta, before = theta + (total - 1) / count, count
        for j in range(n):
            row[j] = max(row[j] - theta, 0.0)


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
