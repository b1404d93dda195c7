"""The k-means that every read-out uses."""

import warnings
from typing import Any, Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix, first_smallest, squared_row_norms
from mvclust.numerics.lloyd import bounded_lloyd

#: Up to this many point-to-centre distances per start, all the starts run as one array.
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
    """Labels of the best of `n_init` Lloyd runs, by within-cluster sum of squares.

    On small data scikit-learn's `KMeans` spends most of its time between starts, and on large data
    on distances that cannot matter; see `benchmarks/libraries.py`. On large data the labels are its
    own, for the same generator.
    """
    if isinstance(X, np.ndarray) and init == "k-means++":
        X = np.ascontiguousarray(X - X.mean(axis=0))
        n, shape = len(X), (n_clusters - 1, n_init, 2 + int(np.log(n_clusters)))
        if n * n_clusters <= _SMALL:
            return _lloyd(X, _spread_centres(X, rng.randint(n, size=n_init), rng.rand(*shape)))
        tol, best, least = 1e-4 * X.var(axis=0).mean(), np.empty(0), np.inf
        columns = np.asfortranarray(X)
        for _ in range(n_init):
            first, draws = (n * rng.rand(1)).astype(int), rng.rand(shape[0], 1, shape[2])
            centres = _spread_centres(columns, first, draws)[0]
            labels, squares = bounded_lloyd(X, centres, _MAX_ITER, tol)
            if squares < least * (1 - _TIE):
                best, least = labels, squares
        return best
    return library_kmeans(X, n_clusters, init=init, n_init=n_init, random_state=rng).labels_


def library_kmeans(X: Matrix, n_clusters: int, **options: Any) -> Any:
    """scikit-learn's, fitted. Too few clusters get their warning from the estimator's diagnoses."""
    from sklearn.cluster import KMeans  # slow to import, and planning a run never comes here

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Number of distinct clusters")
        return KMeans(n_clusters, **options).fit(X)


def _spread_centres(X: Array, firsts: Array, draws: Array) -> Array:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007) for every start: starts × k × features.

    `firsts` has each start's first row, and `draws` is uniform: (k − 1) × starts × trials.
    """
    norms, starts = squared_row_norms(X), np.arange(len(firsts))
    tie = _TIE * norms.sum()

    def distances_to(rows: Array) -> Array:
        distances = ((-2 * X[rows.ravel()]) @ X.T).reshape(*rows.shape, -1)
        distances += norms[rows][..., None] + norms
        return np.maximum(distances, 0.0, out=distances)

    chosen = [firsts]
    nearest = distances_to(firsts)
    for uniform in draws:
        shares = np.cumsum(nearest, axis=1)
        candidates = (shares[:, None, :] >= (uniform * shares[:, -1:])[:, :, None]).argmax(axis=2)
        trials = distances_to(candidates)
        np.minimum(trials, nearest[:, None, :], out=trials)
        best = first_smallest(trials.sum(axis=2), tie)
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
