"""Proximal steps: the shrinkage of matrices and tensors, and minimisation on the simplex."""

from collections.abc import Callable
from itertools import product

import numpy as np
from scipy import linalg, sparse

from mvclust.numerics.arrays import Array, Matrix, reciprocal, squared_row_norms
from mvclust.numerics.compiled import vectorised

_BLOCK_ENTRIES = 50_000
#: Rows are processed in blocks of about this many entries, which stay in the CPU's cache.
_REWEIGHT_ENTRIES = 32_768
#: A shorter group counts as this long. Its entries still vanish, and no square overflows.
_SHORTEST = 1e-100
_TILE = 256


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


def group_norms(E: Array) -> tuple[Array, Array]:
    """The lengths of the columns and of the rows."""
    return np.sqrt(squared_row_norms(E.T)), np.sqrt(squared_row_norms(E))


def reweight(B: Array, norms: tuple[Array, Array], column_tau: float, row_tau: float) -> Array:
    """B_ij / (1 + column_tau/c_j + row_tau/r_i), for the column and row lengths (c, r)."""
    by_column, by_row = _divisors(norms, column_tau, row_tau)
    E = by_row @ by_column
    return np.divide(B, E, out=E)


def shrink_columns_and_rows(B: Array, column_tau: float, row_tau: float, n_rounds: int) -> Array:
    """The proximal step of column_tau·Σ‖column‖ + row_tau·Σ‖row‖.

    With one weight at zero it has a closed form. Otherwise it is the fixed point of `reweight`,
    approached from E = B in at most `n_rounds` rounds. Only the lengths pass from one round to the
    next, so E is formed once.
    """
    if row_tau == 0:
        return shrink_columns(B, column_tau)
    if column_tau == 0:
        return shrink_columns(B.T, row_tau).T
    norms = group_norms(B)
    longest_column, longest_row = (lengths.max() for lengths in norms)
    if column_tau * longest_row + row_tau * longest_column >= longest_column * longest_row:
        return np.zeros(B.shape)  # B is tB + (1 − t)B, with each part within one threshold
    for _ in range(n_rounds - 1):
        previous, norms = norms, _reweighted_norms(B, *_divisors(norms, column_tau, row_tau))
        if all(np.allclose(*pair, rtol=1e-9, atol=0) for pair in zip(norms, previous, strict=True)):
            break
    return reweight(B, norms, column_tau, row_tau)


def _divisors(norms: tuple[Array, Array], column_tau: float, row_tau: float) -> tuple[Array, Array]:
    """Factors (2 × n, m × 2) of the divisors: BLAS forms their product faster than a broadcast."""
    columns, rows = (np.maximum(lengths, _SHORTEST) for lengths in norms)
    return (
        np.vstack([1 + column_tau / columns, np.ones(len(columns))]),
        np.column_stack([np.ones(len(rows)), row_tau / rows]),
    )


def _reweighted_norms(B: Array, by_column: Array, by_row: Array) -> tuple[Array, Array]:
    m, n = B.shape
    step = min(max(_REWEIGHT_ENTRIES // n, 8), m)
    buffer, ones = np.empty((step, n)), np.ones(max(step, n))
    columns, rows = np.zeros(n), np.empty(m)
    for start in range(0, m, step):
        part = slice(start, start + step)
        block = buffer[: min(step, m - start)]
        np.matmul(by_row[part], by_column, out=block)
        np.divide(B[part], block, out=block)
        np.square(block, out=block)
        columns += ones[: len(block)] @ block
        rows[part] = block @ ones[:n]
    return np.sqrt(columns), np.sqrt(rows)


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
    """Whether all eigenvalues are below the bound. It costs a tenth as much as finding them."""
    if gram.diagonal().max() >= bound or gram.sum() >= bound * len(gram):
        return False
    slack = np.diag(np.full(len(gram), bound, gram.dtype)) - gram
    return linalg.get_lapack_funcs("potrf", (slack,))(slack.T, overwrite_a=True)[1] == 0


def shrink_tubes(T: Array, tau: float, *, axis: int = 1) -> tuple[Array, float]:
    """The proximal step of τ‖·‖_⊛ for V stacked n × n matrices, and that norm of the result.

    T has shape (V, n, n). The DFT runs along `axis` (1: the row index, 2: the column index),
    which is an axis of samples, so **the result depends on their order**. The norm is
    (1/n) Σ_f ‖T̂_f‖_* over the V × n slices T̂_f of the unnormalised DFT. Each slice is shrunk
    through its V × V Gram matrix.
    """
    from scipy import fft  # slow to import

    Z = np.empty_like(T, order="C")
    source, target = (T.mT, Z.mT) if axis == 2 else (T, Z)
    V, n, width = source.shape
    # Two real columns x, y travel as one, x + iy, which halves the FFT's work for every n. They
    # need no unpacking, since one V × V matrix acts on all the columns of a slice.
    padded = np.zeros((n, V, width + width % 2), T.dtype)
    _copy_by_tiles(source, padded[:, :, :width].swapaxes(0, 1))
    slices = fft.fft(padded.view(np.result_type(T, np.complex64)), axis=0, overwrite_x=True)
    gram = np.vecdot(slices[:, None], slices[:, :, None]).astype(complex, copy=False)
    squares, W = np.linalg.eigh((gram + gram[-np.arange(n)].conj()) / 2)
    sigma = np.sqrt(np.maximum(squares, 0.0))
    # Singular values that the Gram matrix cannot resolve must lose less than τ, not everything.
    factors = shrink_factors(np.maximum(sigma, np.finfo(T.dtype).eps ** 0.5 * sigma[:, -1:]), tau)
    mixing = ((W * factors[:, None, :]) @ W.conj().mT).astype(slices.dtype, copy=False)
    shrunk = fft.ifft(mixing @ slices, axis=0, overwrite_x=True)
    _copy_by_tiles(shrunk.view(T.dtype)[:, :, :width].swapaxes(0, 1), target)
    return Z, float(np.sum(sigma * factors)) / n


def _copy_by_tiles(source: Array, target: Array) -> None:
    """Copy tile by tile, so that a transposition stays in the processor's cache."""
    for i, j in product(*(range(0, size, _TILE) for size in source.shape[1:])):
        tile = np.s_[:, i : i + _TILE, j : j + _TILE]
        target[tile] = source[tile]


def project_simplex(A: Array) -> Array:
    """Project a vector, or each row of a matrix, on {s ≥ 0, Σs = 1}. Entries of −∞ become 0."""
    projected = np.array(A, dtype=np.result_type(A, np.float32), order="C")
    rows = projected.reshape(-1, projected.shape[-1])
    _project_rows(rows, rows.max(axis=1))
    return projected


def project_stored_rows(A: Matrix) -> Matrix:
    """The stored entries of each row of a CSR matrix, projected on the simplex."""
    counts = np.diff(A.indptr)
    counts = counts[counts > 0]
    stored = np.arange(counts.max(initial=1)) < counts[:, None]
    table = np.full(stored.shape, -np.inf)
    table[stored] = A.data
    return sparse.csr_array((project_simplex(table)[stored], A.indices, A.indptr), shape=A.shape)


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


def view_weights(losses: Array, r: float) -> Array:
    """α_v ∝ loss_v^(1/(1 − r)), which minimises Σ α_v^r·loss_v on the simplex (MIMB's Eq. 22)."""
    losses = np.maximum(losses, np.finfo(float).tiny)
    weights = (losses.min() / losses) ** (1 / (r - 1))
    return weights / weights.sum()
