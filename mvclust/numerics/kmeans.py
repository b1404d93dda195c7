"""The k-means that every read-out uses."""

import warnings
from typing import Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix, first_smallest, squared_row_norms

#: Up to this many point-to-centre distances per start, scikit-learn's time is mostly overhead per
#: start, and running all the starts as one array is several times faster.
_SMALL = 10_000
_MAX_ITER = 300
#: Costs this close, relative to the data's scale, are tied: no BLAS's rounding may decide.
_TIE = 1e-12


def kmeans(
    X: Matrix,
    n_clusters: int,
    rng: np.random.RandomState,
    *,
    n_init: int,
    init: Literal["k-means++", "random"] = "k-means++",
) -> Array:
    """Labels of the best of `n_init` Lloyd runs, by within-cluster sum of squares."""
    if isinstance(X, np.ndarray) and init == "k-means++" and len(X) * n_clusters <= _SMALL:
        X = X - X.mean(axis=0)
        return _lloyd(X, _spread_centres(X, n_clusters, n_init, rng))

    from sklearn.cluster import KMeans  # slow to import, and planning a run never comes here

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Number of distinct clusters")
        return KMeans(n_clusters, init=init, n_init=n_init, random_state=rng).fit(X).labels_


def _spread_centres(X: Array, n_clusters: int, n_init: int, rng: np.random.RandomState) -> Array:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007) for every start: starts × k × features."""
    norms, starts = squared_row_norms(X), np.arange(n_init)

    def distances_to(rows: Array) -> Array:
        products = (X[rows.ravel()] @ X.T).reshape(*rows.shape, -1)
        return np.maximum(norms[rows][..., None] + norms - 2 * products, 0.0)

    chosen = [rng.randint(len(X), size=n_init)]
    nearest = distances_to(chosen[0])
    for _ in range(1, n_clusters):
        shares = np.cumsum(nearest, axis=1)
        draws = rng.rand(n_init, 2 + int(np.log(n_clusters))) * shares[:, -1:]
        candidates = (shares[:, None, :] >= draws[:, :, None]).argmax(axis=2)
        trials = np.minimum(nearest[:, None, :], distances_to(candidates))
        best = first_smallest(trials.sum(axis=2), _TIE * norms.sum())
        chosen.append(candidates[starts, best])
        nearest = trials[starts, best]
    return X[np.column_stack(chosen)]


def _lloyd(X: Array, centres: Array) -> Array:
    """Iterate each start until its centres stand still, and return the labels of the best.

    A point that is equally near two centres counts for both.
    """
    n_init, k, d = centres.shape
    moving, scale = np.arange(n_init), squared_row_norms(X).max()
    for _ in range(_MAX_ITER):
        old = centres[moving]
        closeness = _closeness(X, old)
        members = (closeness >= closeness.max(axis=1, keepdims=True) - _TIE * scale).astype(float)
        sizes = members.sum(axis=2, keepdims=True)
        sums = (members.reshape(-1, len(X)) @ X).reshape(-1, k, d)
        centres[moving] = new = np.where(sizes > 0, sums / np.maximum(sizes, 1), old)
        moving = moving[np.abs(new - old).max(axis=(1, 2)) > 1e-12 * np.abs(old).max()]
        if not len(moving):
            break
    closeness = _closeness(X, centres)
    best = first_smallest(-closeness.max(axis=1).sum(axis=1), _TIE * np.square(X).sum())
    return first_smallest(-closeness[best].T, _TIE * scale)


def _closeness(X: Array, centres: Array) -> Array:
    """c·x − ‖c‖²/2, largest at the nearest centre: starts × k × samples."""
    flat = centres.reshape(-1, X.shape[1])
    return (flat @ X.T - squared_row_norms(flat)[:, None] / 2).reshape(*centres.shape[:2], -1)
