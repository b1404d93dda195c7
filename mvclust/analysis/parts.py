"""Datasets made from one: some of its samples or views, and data like it that have no clusters."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from mvclust.data.dataset import Dataset
from mvclust.data.views import is_kept_sparse
from mvclust.numerics.arrays import Array, Matrix, dense


def part(dataset: Dataset, rows: Array, views: Array | None = None) -> Dataset:
    """These samples, in those of the views that have any of them. It has no labels."""
    used = np.flatnonzero(dataset.present[rows].any(axis=0)) if views is None else views
    Xs = [dataset.views[v][rows] for v in used]
    Xs = [X[:, rows] for X in Xs] if dataset.kind == "kernels" else Xs
    return Dataset(dataset.name, Xs, dataset.present[np.ix_(rows, used)], kind=dataset.kind)


def without_clusters(dataset: Dataset, rng: np.random.RandomState) -> Dataset:
    """One Gaussian cloud with the data's covariances, within and across views, and their mask.

    Correlated features alone make a split stable, so shuffled features would be too easy to beat.
    But Gaussian values are not sparse, so a sparse view's features are shuffled.
    """
    n, views = dataset.n_samples, []
    mixing = rng.standard_normal((n, n))
    for X, seen in zip(dataset.views, dataset.present.T, strict=True):
        rows = np.flatnonzero(seen)
        mix = mixing[:, rows] / np.sqrt(len(rows))
        mix -= mix.mean(axis=1, keepdims=True)  # which centres what it is applied to
        if dataset.kind == "kernels":
            views.append(mix @ dense(X[rows][:, rows]) @ mix.T)
        elif is_kept_sparse(X := X[rows]):
            views.append(_shuffled(X, rows, n, rng))
        else:  # within the observed range, since some methods take no negative values
            views.append(np.clip(X.mean(axis=0) + mix @ X, X.min(axis=0), X.max(axis=0)))
    return replace(dataset, views=views)


def _shuffled(X: Matrix, rows: Array, n: int, rng: np.random.RandomState) -> Matrix:
    X = sparse.csc_array(X)
    places = [rows[rng.permutation(len(rows))[:count]] for count in np.diff(X.indptr)]
    return sparse.csc_array((X.data, np.concatenate(places), X.indptr), (n, X.shape[1])).tocsr()
