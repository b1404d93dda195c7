"""Shrinkage of a matrix's columns and rows at once."""

import numpy as np

from mvclust.numerics.arrays import Array, squared_row_norms
from mvclust.numerics.proximal import shrink_columns

#: Rows are processed in blocks of about this many entries, which stay in the CPU's cache.
_BLOCK_ENTRIES = 32_768
#: A shorter group counts as this long. Its entries still vanish, and no square overflows.
_SHORTEST = 1e-100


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
    step = min(max(_BLOCK_ENTRIES // n, 8), m)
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
