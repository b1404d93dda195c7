"""Lloyd's algorithm on many samples, with Hamerly's bound (SDM 2010) to skip most distances."""

import numpy as np

from mvclust.numerics.arrays import Array, squared_row_norms
from mvclust.numerics.compiled import compiled
from mvclust.numerics.products import times


def bounded_lloyd(X: Array, centres: Array, max_iter: int, tol: float) -> tuple[Array, float]:
    """Labels and their sum of squares, once the centres' squared moves add up to `tol` at most.

    A sample's margin is how much further its second centre is than its first. A step lowers it by
    no more than the moves of two centres, so the sample needs no new distances while it lasts.
    """
    norms, labels, margins = squared_row_norms(X), np.full(len(X), -1), np.zeros(len(X))
    sums, sizes = np.zeros(centres.shape), np.zeros(len(centres))
    is_last = False
    for step in range(max_iter + 1):
        doubtful = np.flatnonzero(margins <= 0)
        products, squares = times(X[doubtful], centres.T), squared_row_norms(centres)
        _assign(X, norms, doubtful, products, squares, labels, margins, sums, sizes)
        if is_last or step == max_iter:
            break
        means = np.where(sizes[:, None] > 0, sums / np.maximum(sizes, 1)[:, None], centres)
        moves = np.sqrt(squared_row_norms(means - centres))
        margins -= (moves + moves.max())[labels]
        centres, is_last = means, bool(moves @ moves <= tol)
    return labels, norms.sum() - 2 * np.vdot(sums, centres) + sizes @ squares


@compiled
def _assign(
    X: Array,
    norms: Array,
    rows: Array,
    products: Array,
    squares: Array,
    labels: Array,
    margins: Array,
    sums: Array,
    sizes: Array,
) -> None:
    """Give each of these rows its nearest centre and its margin, and keep the sums and sizes."""
    for at in range(len(rows)):
        i, new, first, second = rows[at], 0, np.inf, np.inf
        for k in range(len(squares)):
            cost = squares[k] - 2 * products[at, k]
            new = k if cost < first else new
            first, second = min(first, cost), min(second, max(first, cost))
        margins[i] = np.sqrt(max(second + norms[i], 0.0)) - np.sqrt(max(first + norms[i], 0.0))
        old, labels[i] = labels[i], new
        if new != old:
            for cluster, sign in ((new, 1.0), (old, -1.0)):
                if cluster >= 0:
                    sizes[cluster] += sign
                    for j in range(X.shape[1]):
                        sums[cluster, j] += sign * X[i, j]
