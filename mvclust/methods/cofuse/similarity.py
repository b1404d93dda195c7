"""CoFuse's similarities: each view is scaled into cosines, screened, and added to the others."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator

from mvclust.data import preprocess
from mvclust.data.views import Views
from mvclust.methods.cofuse.neighbours import Similarity
from mvclust.numerics.arrays import (
    Array,
    Matrix,
    dense,
    reciprocal,
    scale_rows,
    squared_row_norms,
    unit_rows,
)
from mvclust.numerics.linalg import lanczos_top, top_eigenpairs
from mvclust.numerics.whitening import soft_whiten, top_deviation

_FEWEST_COMPONENTS = 30
_SPREAD_ROWS = 1000
#: Up to this many rows, LAPACK finds the leading eigenvectors sooner than Lanczos does.
_DENSE_ROWS = 600
#: The thresholds for the agreement of two views, in standard deviations above chance.
_AGREES, _CLEARLY_AGREES = 4, 12
#: Two views must share this many samples, or their agreement is not measured.
_FEWEST_SHARED = 30
#: A view is denoised only if its leading axes describe at least this share of its samples.
_LEAST_DESCRIBED = 0.2


@dataclass(frozen=True, eq=False)
class Cosines:
    """One view's similarities y_i·y_j + p_i·p_j − q_i q_j, for the samples in `rows`.

    The dense P and q do the centring and any denoising, so that a sparse Y stays sparse. Only the
    first `known` rows, if that is given, decide the centre, the axes and the spread.
    """

    rows: Array
    Y: Matrix
    P: Array
    q: Array
    known: int | None
    #: The similarities among the first rows.
    gram: Array

    @classmethod
    def of(cls, rows: Array, Y: Matrix, P: Array, q: Array, known: int | None) -> Self:
        end = min(_SPREAD_ROWS, known or _SPREAD_ROWS)
        left, right = (np.column_stack([P[:end], sign * q[:end]]) for sign in (1, -1))
        return cls(rows, Y, P, q, known, dense(Y[:end] @ Y[:end].T) + left @ right.T)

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
        return cls.of(rows, scale_rows(X, scale), p[:, None], q, known)

    @classmethod
    def lifted(cls, rows: Array, X: Array, height: float, known: int | None = None) -> Self:
        """Cosines of the rows of centred X as seen from `height` above them, less their mean."""
        Y = preprocess.lifted(X, height)
        mean = np.linalg.norm(Y[:known].mean(axis=0))
        return cls.of(rows, Y, np.zeros((len(Y), 0)), np.full(len(Y), mean), known)

    @property
    def spread(self) -> float:
        """The root mean square of the similarities among the first rows, i = j included."""
        return float(np.linalg.norm(self.gram) / len(self.gram))

    def similarity(self) -> Similarity:
        """The similarities among this view's rows, halved so that they lie within ±1."""
        if len(self.gram) == len(self.rows):
            return lambda rows, columns: self.gram[_span(rows)][:, _span(columns)] / 2
        return FusedSimilarity([self], np.ones(1))

    def principal_components(self, rank: int) -> Array:
        """The rows' coordinates on the leading axes, up to `rank` of them, the strongest first."""
        if not self.P.size:  # they are the cosines of dense rows
            centred = self.Y - self.Y[: self.known].mean(axis=0)
            known = centred[: self.known]
            values, axes = top_eigenpairs(known.T @ known, rank)
            return centred @ axes[:, values > 1e-9 * values[0]]
        m = len(self.rows[: self.known])
        left, right = np.column_stack([self.P, self.q]), np.column_stack([self.P, -self.q])[:m].T
        columns = self.Y[:m].T

        def times(U: Array) -> Array:
            return self.Y @ (columns @ U) + left @ (right @ U)

        if m <= _DENSE_ROWS:
            values, vectors = top_eigenpairs(self.gram, rank)
        else:
            operator = LinearOperator((m, m), lambda U: times(U)[:m], dtype=float)
            values, vectors = lanczos_top(operator, rank, tol=1e-5)
        kept = values > 1e-9 * values[0]
        return times(vectors[:, kept] / np.sqrt(values[kept]))

    def denoised(self, components: Array) -> Self:
        """Add the cosines of these principal components, scaled to the spread of the view's.

        Short texts on one topic share few words, and only the leading axes show that they are
        alike. The last axis is treated as noise, and its variance is subtracted from that of each
        axis.

        The leading axes of a very sparse graph each describe one small, tight group, and say
        nothing of the other samples. Such a view is left as it is.
        """
        squares = np.square(components[: self.known])
        if _effective_share(squares.sum(axis=1)) < _LEAST_DESCRIBED:
            return self
        variances = squares.sum(axis=0)
        signal = 1 - variances[-1] / variances
        Z = components * np.sqrt(signal * (signal > 1e-6))
        Z = unit_rows(Z * (squared_row_norms(Z) > 1e-9)[:, None])
        first = Z[: len(self.gram)]
        if not (spread := np.linalg.norm(first.T @ first) / len(first)):
            return self
        share = 1 / (1 + spread / self.spread)
        rest = np.sqrt(1 - share)
        P = np.hstack([rest * self.P, np.sqrt(share) * Z])
        gram = (1 - share) * self.gram + share * first @ first.T
        return replace(self, Y=rest * self.Y, P=P, q=rest * self.q, gram=gram)


def _effective_share(sizes: Array) -> float:
    """1 if all the sizes are equal, and p if a share p of them are equal and the others zero."""
    return float(sizes.mean() ** 2 / np.square(sizes).mean())


class ScaledView(NamedTuple):
    cosines: Cosines
    components: Array


@dataclass(frozen=True, kw_only=True)
class Scaling:
    """CoFuse's switches for scaling. `rank` is the number of axes that denoise a sparse view."""

    divide_counts: bool
    damp: bool
    whiten: bool
    keep_components: bool
    keep_empty_rows: bool
    denoise: bool
    rank: int

    def __call__(self, views: Views, samples: Array, m: int | None = None) -> list[ScaledView]:
        """Scale the views that vary on these samples. Only the first m decide the scalings."""
        scaled = []
        for X, present in zip(views.observed, views.present.T, strict=True):
            rows, known = np.flatnonzero(present[samples]), int(present[samples[:m]].sum())
            X = X[np.cumsum(present)[samples[rows]] - 1]
            X = X[:, np.flatnonzero(dense(X[:known].max(axis=0)) > dense(X[:known].min(axis=0)))]
            if X.shape[1] == 0:
                continue
            is_sparse = preprocess.is_sparse(X[:known])
            cosines = (self._sparse if is_sparse else self._dense)(rows, X, known)
            if not cosines.spread:
                continue
            components = self._components(cosines)
            if is_sparse and self.denoise:
                cosines = cosines.denoised(components[:, : self.rank])
            scaled.append(ScaledView(cosines, components))
        return scaled

    def _sparse(self, rows: Array, X: Matrix, known: int) -> Cosines:
        """Scale a sparse view. Empty rows, if kept, become each other's nearest neighbours."""
        kept = np.flatnonzero(((X != 0).sum(axis=1) > 0) | self.keep_empty_rows)
        X, known = X[kept], int(np.searchsorted(kept, known))
        if self.damp:
            if preprocess.are_counts(X[:known]):
                X = preprocess.tfidf(X, known)
            else:
                X = abs(X) ** 0.5 * (X.sign() if sparse.issparse(X) else np.sign(X))
        return Cosines.centred(rows[kept], unit_rows(X), known)

    def _dense(self, rows: Array, X: Matrix, known: int) -> Cosines:
        X = dense(X)
        if self.divide_counts:
            X = preprocess.shares_of_counts(X, known)
        X = preprocess.damped(X, known, root=self.damp)
        Z = (preprocess.standardised if self.keep_components else preprocess.zscore)(X, known)
        if not Z[:known].any():  # The rows differed only in their totals.
            return Cosines.lifted(rows, Z, 1, known)
        if self.whiten:
            Z = soft_whiten(Z, known)
        return Cosines.lifted(rows, Z, top_deviation(Z[:known]), known)

    def _components(self, cosines: Cosines) -> Array:
        """At most one component per four samples, or a discriminant could fit any partition."""
        most = max(len(cosines.rows[: cosines.known]) // 4, 2)
        return cosines.principal_components(min(max(self.rank, _FEWEST_COMPONENTS), most))


class FusedSimilarity:
    """s_ij = Σ w_v s_ij^v / √(number of views in the sum), over the views that have i and j.

    A missing sample is a row of zeros in its view's columns, so one product sums all the views.
    The weights are scaled to keep |s| ≤ 1. A view's `trust`, up to 1, multiplies its weight, and
    its square is what the view adds to their number. `samples` lists, ascending, those that some
    view has; rows and columns count along it.
    """

    def __init__(self, views: list[Cosines], weights: Array, trust: Array | float = 1.0) -> None:
        self.samples = np.unique(np.concatenate([view.rows for view in views]))
        n, weights = len(self.samples), weights * trust
        parts = [[v.P] if sparse.issparse(v.Y) else [v.P, v.Y] for v in views]
        self._dense = np.zeros((n, len(views) + sum(X.shape[1] for part in parts for X in part)))
        self._signs = np.where(np.arange(self._dense.shape[1]) < len(views), -1.0, 1.0)
        seen, sparse_parts, start = np.zeros((n, len(views))), [], len(views)
        factors = np.sqrt(weights / (2 * weights.sum()))
        for v, (view, factor) in enumerate(zip(views, factors, strict=True)):
            rows = np.searchsorted(self.samples, view.rows)
            seen[rows, v] = 1
            self._dense[rows, v] = factor * view.q
            for X in parts[v]:
                self._dense[rows, start : start + X.shape[1]] = factor * X
                start += X.shape[1]
            if sparse.issparse(view.Y):
                sparse_parts.append(factor * sparse.eye_array(n, format="csr")[:, rows] @ view.Y)
        self._sparse = sparse.hstack(sparse_parts, format="csr") if sparse_parts else None
        self._patterns, self._pattern_of = np.unique(seen * trust, axis=0, return_inverse=True)

    def __call__(self, rows: Array, columns: Array) -> Array:
        block = (self._dense[rows] * self._signs) @ self._dense[_span(columns)].T
        if self._sparse is not None:
            block += dense(self._sparse[rows] @ self._sparse[columns].T)
        if len(self._patterns) > 1:
            used, index = np.unique(self._pattern_of[rows], return_inverse=True)
            shared = self._patterns[used] @ self._patterns[self._pattern_of[columns]].T
            block /= np.sqrt(np.maximum(shared, 1))[index]
        return block


def _span(indices: Array) -> Array | slice:
    """Consecutive indices as a slice, which copies nothing."""
    is_run = len(indices) and (np.diff(indices) == 1).all()
    return slice(indices[0], indices[-1] + 1) if is_run else indices


def disagreeing_views(views: list[tuple[Array, Array]]) -> Array:
    """Which views agree with no other, although two others clearly agree.

    A view is the ascending indices of its samples, and their coordinates.
    """
    best = np.full(len(views), np.nan)
    for (u, (rows, X)), (v, (others, Y)) in combinations(enumerate(views), 2):
        shared, i, j = np.intersect1d(rows, others, assume_unique=True, return_indices=True)
        if len(shared) >= _FEWEST_SHARED:
            best[[u, v]] = np.fmax(best[[u, v]], agreement(X[i], Y[j]))
    return (best < _AGREES) & (best > _CLEARLY_AGREES).any()


def agreement(X: Array, Y: Array) -> float:
    """The z-score of ‖XᵀY‖², for centred X and Y, against that with the rows paired at random."""
    X, Y = X - X.mean(axis=0), Y - Y.mean(axis=0)
    chance = np.square(X).sum() * np.square(Y).sum() / (len(X) - 1)
    deviation = np.sqrt(2) * np.linalg.norm(X.T @ X) * np.linalg.norm(Y.T @ Y) / (len(X) - 1)
    return float((np.square(X.T @ Y).sum() - chance) / deviation) if deviation else 0.0
