"""Similarities of samples, summed over the views that both have, a block at a time."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import (
    Array,
    Matrix,
    dense,
    reciprocal,
    scale_rows,
    squared_row_norms,
    unit_rows,
)

_SPREAD_ROWS = 1000


@dataclass(frozen=True, eq=False)
class Cosines:
    """One view's similarities y_i·y_j + p_i p_j − q_i q_j, for the samples in `rows`.

    The vectors p and q do the centring, so that a sparse Y stays sparse. Only the first `known`
    rows, if that is given, decide the centre and the spread.
    """

    rows: Array
    Y: Matrix
    p: Array
    q: Array
    known: int | None = None

    @classmethod
    def centred(cls, rows: Array, X: Matrix, known: int | None = None) -> Self:
        """Cosines of the rows of X about their mean m. X has rows of length 1.

        (x_i − m)·(x_j − m) = x_i·x_j − a_i − a_j for a = Xm − ‖m‖²/2, and
        −a_i − a_j = ((a_i − 1)(a_j − 1) − (a_i + 1)(a_j + 1))/2.
        """
        mean = X[:known].sum(axis=0) / len(rows[:known])
        a = X @ mean - mean @ mean / 2
        squares = squared_row_norms(X) - 2 * a
        scale = reciprocal(np.sqrt(squares * (squares > 1e-9)))  # a row at the mean has no angle
        p, q = scale * (a - 1) / 2**0.5, scale * (a + 1) / 2**0.5
        return cls(rows, scale_rows(X, scale), p, q, known)

    @classmethod
    def lifted(cls, rows: Array, X: Array, height: float, known: int | None = None) -> Self:
        """Cosines of the rows of centred X as seen from `height` above them, less their mean.

        From the centre itself, near and far points in one direction would look the same.
        """
        Y = unit_rows(np.column_stack([X, np.full(len(X), height)]))
        mean = np.linalg.norm(Y[:known].mean(axis=0))
        return cls(rows, Y, np.zeros(len(Y)), np.full(len(Y), mean), known)

    def spread(self) -> float:
        """The root mean square of the similarities among the first rows, i = j included."""
        end = min(_SPREAD_ROWS, self.known or _SPREAD_ROWS)
        Y, p, q = self.Y[:end], self.p[:end], self.q[:end]
        return float(np.linalg.norm(dense(Y @ Y.T) + np.outer(p, p) - np.outer(q, q)) / len(p))


class FusedSimilarity:
    """s_ij = Σ w_v s_ij^v / √(number of views in the sum), over the views that have i and j.

    A missing sample is a row of zeros in its view's columns, so one product sums all the views.
    The weights are scaled to keep |s| ≤ 1. `samples` lists, ascending, those that some view has;
    rows and columns count along it.
    """

    def __init__(self, views: list[Cosines], weights: Array) -> None:
        self.samples = np.unique(np.concatenate([view.rows for view in views]))
        n = len(self.samples)
        width = sum(view.Y.shape[1] for view in views if not sparse.issparse(view.Y))
        self._dense = np.zeros((n, 2 * len(views) + width))
        self._signs = np.where(np.arange(self._dense.shape[1]) < len(views), -1.0, 1.0)
        self._seen = np.zeros((n, len(views)))
        sparse_parts, start = [], 2 * len(views)
        factors = np.sqrt(weights / (2 * weights.sum()))
        for v, (view, factor) in enumerate(zip(views, factors, strict=True)):
            rows = np.searchsorted(self.samples, view.rows)
            self._seen[rows, v] = 1
            self._dense[rows, v] = factor * view.q
            self._dense[rows, len(views) + v] = factor * view.p
            if sparse.issparse(view.Y):
                sparse_parts.append(factor * sparse.eye_array(n, format="csr")[:, rows] @ view.Y)
            else:
                self._dense[rows, start : start + view.Y.shape[1]] = factor * view.Y
                start += view.Y.shape[1]
        self._sparse = sparse.hstack(sparse_parts, format="csr") if sparse_parts else None

    def __call__(self, rows: Array, columns: Array) -> Array:
        right = self._dense[columns]
        right *= self._signs
        block = self._dense[rows] @ right.T
        if self._sparse is not None:
            block += dense(self._sparse[rows] @ self._sparse[columns].T)
        shared = self._seen[rows] @ self._seen[columns].T
        block /= np.sqrt(np.maximum(shared, 1, out=shared), out=shared)
        return block
