"""Scattered gaps in a view: features that have no values are dropped, and the rest filled."""

import numpy as np
from scipy import sparse

from mvclust.data import limits
from mvclust.data.layout import setting
from mvclust.data.readers.sources import View
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array, dense, stored_values


def mend_gaps(view: View, observed: Array, fill: str | None, notes: list[str]) -> Array:
    """Change the view, and give the number of gaps that were filled in each sample."""
    is_sparse, (n, d) = sparse.issparse(view.X), view.X.shape
    if np.isfinite(stored_values(view.X))[... if is_sparse else observed].all():
        return np.zeros(n, int)
    limits.check(f"{view.name}, with its gaps,", n * d, limits.VALUES, "values")
    for i, j in np.argwhere(np.isinf(X := dense(view.X)))[:1]:
        raise InputError(f"{view.place(i, j)} is infinite; correct or empty it")
    kept = ~np.isnan(X[observed]).all(axis=0)
    gaps = np.isnan(X) & observed[:, None] & kept
    for i, j in np.argwhere(gaps)[: not fill]:
        raise InputError(
            f"{view.place(i, j)} is empty or NaN, but the sample has other values. The view has "
            f"{gaps.sum():,} such gaps. Fill them with {setting('fill', 'mean')}, median or zero, "
            "or empty the whole sample to mark it missing from this view"
        )
    for j in np.flatnonzero(gaps.any(axis=0)):
        centre = np.nanmean if fill == "mean" else np.nanmedian
        X[gaps[:, j], j] = 0 if fill == "zero" else centre(X[observed, j])
    if count := gaps.sum():
        filling = "zero" if fill == "zero" else f"the feature's {fill}"
        notes.append(f"Filled {count:,} gap{'s' * int(count > 1)} in {view.name} with {filling}.")
    if not kept.all():
        names = np.array(view.features or np.arange(d) + 1).astype(str)
        notes.append(f"Dropped the features of {view.name} without values: {some(names[~kept])}.")
        X, view.features = np.ascontiguousarray(X[:, kept]), names[kept].tolist()
    view.X = sparse.csr_array(X) if is_sparse else X
    return gaps.sum(axis=1)
