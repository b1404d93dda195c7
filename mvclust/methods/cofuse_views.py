"""CoFuse's first step: each view as cosines, scaled according to what it looks like."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from mvclust.data.preprocess import tfidf, zscore
from mvclust.data.views import Views
from mvclust.numerics.arrays import Array, Matrix, dense, max_abs, stored_values, unit_rows
from mvclust.numerics.fusion import Cosines
from mvclust.numerics.whitening import are_decorrelated, soft_whiten, top_deviation

#: With no more columns than this, a view is a table in which zero is an ordinary value.
_NARROW = 20
_FEWEST_COMPONENTS = 30


class ScaledView(NamedTuple):
    cosines: Cosines
    components: Array


@dataclass(frozen=True, kw_only=True)
class Scaling:
    """CoFuse's switches. `rank` axes denoise a sparse view; at 0, no view has `components`."""

    damp: bool
    whiten: bool
    keep_components: bool
    keep_empty_rows: bool
    denoise: bool
    rank: int

    def __call__(self, views: Views, samples: Array, m: int | None = None) -> list[ScaledView]:
        """The views that tell some of these samples apart. Only the first m decide the scalings."""
        scaled = []
        for X, present in zip(views.observed, views.present.T, strict=True):
            rows, known = np.flatnonzero(present[samples]), int(present[samples[:m]].sum())
            X = X[np.cumsum(present)[samples[rows]] - 1]
            X = X[:, np.flatnonzero(dense(X[:known].max(axis=0)) > dense(X[:known].min(axis=0)))]
            if X.shape[1] == 0:
                continue
            mostly_zero = 2 * np.count_nonzero(stored_values(X[:known])) < known * X.shape[1]
            is_sparse = mostly_zero and X.shape[1] > _NARROW
            cosines = (self._sparse if is_sparse else self._dense)(rows, X, known)
            if not cosines.spread:
                continue
            components = self._components(cosines)
            if is_sparse and self.denoise:
                cosines = cosines.denoised(components[:, : self.rank])
            scaled.append(ScaledView(cosines, components))
        return scaled

    def _sparse(self, rows: Array, X: Matrix, known: int) -> Cosines:
        """Empty rows that are kept are each other's nearest neighbours."""
        kept = np.flatnonzero(((X != 0).sum(axis=1) > 0) | self.keep_empty_rows)
        X, known = X[kept], int(np.searchsorted(kept, known))
        if self.damp:
            values = stored_values(X[:known])
            if values.min() >= 0 and (values == np.rint(values)).all():
                X = tfidf(X, known)
            else:
                X = abs(X) ** 0.5 * (X.sign() if sparse.issparse(X) else np.sign(X))
        return Cosines.centred(rows[kept], unit_rows(X), known)

    def _dense(self, rows: Array, X: Matrix, known: int) -> Cosines:
        """z-scoring would make principal components white, and leave nothing to find."""
        X = dense(X)
        X = X / max_abs(X[:known])  # squares must neither overflow nor vanish
        if self.damp and X[:known].min() >= 0:
            X = np.sqrt(np.maximum(X, 0))
        Z = zscore(X, known)
        if self.keep_components and are_decorrelated(Z[:known]):
            Z = X - X[:known].mean(axis=0)
        if self.whiten:
            Z = soft_whiten(Z, known)
        return Cosines.lifted(rows, Z, top_deviation(Z[:known]), known)

    def _components(self, cosines: Cosines) -> Array:
        """With more than one for every four samples, a discriminant would fit any partition."""
        if not self.rank:
            return np.empty((len(cosines.rows), 0))
        most = max(len(cosines.rows[: cosines.known]) // 4, 2)
        return cosines.principal_components(min(max(self.rank, _FEWEST_COMPONENTS), most))
