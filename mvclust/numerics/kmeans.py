"""k-means: `kmeans` for embeddings, and `feature_kmeans` for raw features."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix, dense, first_smallest, one_hot, squared_row_norms
from mvclust.numerics.compiled import compiled, vectorised
from mvclust.numerics.products import times
from mvclust.numerics.stopping import has_settled

#: Up to this many point-to-centre distances per start, all the starts run as one array.
_SMALL = 10_000
_MAX_ITER = 300
#: Costs this close, relative to the data's scale, count as equal, so that rounding cannot decide.
_TIE = 1e-12
_MAX_SWEEPS = 100
#: The starts of `feature_kmeans` share each pass over the data, up to this many means in all.
_MEANS_AT_A_TIME = 256


def kmeans(X: Matrix, n_clusters: int, rng: np.random.RandomState, *, n_init: int) -> Array:
    """The labels of the best of `n_init` runs of Lloyd's algorithm, by their sum of squares.

    scikit-learn's `KMeans` is slower; see `benchmarks/libraries.py`. On small data it spends most
    of its time between starts, and on large data on distances that cannot change a label. On large
    data this function gives the same labels as `KMeans` does with the same generator.
    """
    if not isinstance(X, np.ndarray):
        return library_kmeans(X, n_clusters, n_init=n_init, random_state=rng).labels_
    X = np.ascontiguousarray(X - X.mean(axis=0))
    n, shape = len(X), (n_clusters - 1, n_init, 2 + int(np.log(n_clusters)))
    if n * n_clusters <= _SMALL:
        firsts = rng.randint(n, size=n_init)
        return _lloyd_together(X, _spread_centres(X, firsts, rng.rand(*shape)))
    tol, best, least = 1e-4 * X.var(axis=0).mean(), np.empty(0), np.inf
    columns = np.asfortranarray(X)
    for _ in range(n_init):
        first, draws = (n * rng.rand(1)).astype(int), rng.rand(shape[0], 1, shape[2])
        labels, squares = _bounded_lloyd(X, _spread_centres(columns, first, draws)[0], tol)
        if squares < least * (1 - _TIE):
            best, least = labels, squares
    return best


def library_kmeans(X: Matrix, n_clusters: int, **options: Any) -> Any:
    """Fit scikit-learn's `KMeans`. The estimator itself warns if it finds too few clusters."""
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


def _lloyd_together(X: Array, centres: Array) -> Array:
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


def _bounded_lloyd(X: Array, centres: Array, tol: float) -> tuple[Array, float]:
    """Labels and their sum of squares, once the centres' squared moves add up to `tol` at most.

    Hamerly's bound (SDM 2010) skips most distances. A sample's margin is how much further its
    second centre is than its first. A step lowers it by at most the moves of two centres, and the
    sample needs no new distances while it is positive.
    """
    norms, labels, margins = squared_row_norms(X), np.full(len(X), -1), np.zeros(len(X))
    sums, sizes = np.zeros(centres.shape), np.zeros(len(centres))
    is_last = False
    for step in range(_MAX_ITER + 1):
        doubtful = np.flatnonzero(margins <= 0)
        products, squares = times(X[doubtful], centres.T), squared_row_norms(centres)
        _assign(X, norms, doubtful, products, squares, labels, margins, sums, sizes)
        if is_last or step == _MAX_ITER:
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


def feature_kmeans(
    X: Matrix,
    n_clusters: int,
    rng: np.random.RandomState,
    *,
    n_init: int,
    init: Literal["k-means++", "random", "partition"] = "k-means++",
    moves: bool = True,
    tol: float = 0.0,
) -> Array:
    """The best of `n_init` runs of Lloyd's algorithm, each followed by single-sample `moves`.

    A run starts from samples that are spread out ("k-means++") or "random", or from the means of a
    random "partition". With `tol`, Lloyd's algorithm also stops when the sum of squares changes by
    at most that share of itself.

    With thousands of features, a sample's own part of its cluster's mean keeps it in that cluster,
    so Lloyd's algorithm stops close to its start. Hartigan's moves leave that part out. Rows of
    zeros and rows filled with a mean tie exactly, and here the first cluster wins, whatever the
    rounding. scikit-learn's `KMeans` has neither the moves nor that rule.
    """
    X = dense(X)
    X = np.ascontiguousarray(X - X.mean(axis=0))
    norms = squared_row_norms(X)
    tie = 1e-10 * norms.mean()
    if init == "partition":
        draws = (one_hot(rng.randint(n_clusters, size=len(X)), n_clusters) for _ in range(n_init))
        starts = [Y.T @ X / np.maximum(Y.sum(axis=0), 1)[:, None] for Y in draws]
    elif init == "random":
        starts = [X[rng.permutation(len(X))[:n_clusters]] for _ in range(n_init)]
    else:
        starts = [X[seeds] for seeds in _spread_seeds(X, norms, n_clusters, n_init, rng, tie)]
    best, least = np.empty(0), np.inf
    step = max(_MEANS_AT_A_TIME // n_clusters, 1)
    for first in range(0, n_init, step):
        partitions = [_Partition(X, norms, start, tie) for start in starts[first : first + step]]
        _sweep_until_still(partitions, partial(_Partition.lloyd, tol=tol))
        if moves:
            _sweep_until_still(partitions, _Partition.hartigan)
        for partition in partitions:
            if (scatter := partition.scatter()) < least - tie * len(X):
                best, least = partition.labels, scatter
    return best


def _spread_seeds(
    X: Array, norms: Array, n_clusters: int, n_init: int, rng: np.random.RandomState, tie: float
) -> Array:
    """k-means++: each seed is drawn in proportion to its squared distance from the earlier ones."""
    draws = [(rng.randint(len(X)), rng.rand(n_clusters - 1)) for _ in range(n_init)]
    seeds, nearest = [np.array([first for first, _ in draws])], np.inf
    for shares in np.array([shares for _, shares in draws]).T:
        distances = norms[:, None] - 2 * times(X, X[seeds[-1]].T) + norms[seeds[-1]]
        nearest = np.minimum(nearest, distances)
        totals = np.cumsum(np.where(nearest > tie, nearest, 0.0), axis=0)
        seeds.append((totals < shares * totals[-1]).sum(axis=0))
    return np.column_stack(seeds)


class _Partition:
    """Labels, with each cluster's size and sum. No cluster is ever empty.

    Before its first sweep, each cluster is its starting mean alone and no sample has a label.
    """

    def __init__(self, X: Array, norms: Array, means: Array, tie: float) -> None:
        self.X, self.norms, self.tie = X, norms, tie
        self.sums, self.sizes = means, np.ones(len(means))
        self.labels = np.full(len(X), -1)
        self.history: list[float] = []

    def lloyd(self, distances: Array, tol: float) -> bool:
        """Move every sample to its nearest mean, and say whether to go on."""
        labels = nearest_means(distances, self.tie)
        if self.labels[0] < 0:
            self.sums[:] = self.sizes[:] = 0
        moved = _relabel(self.X, self.labels, labels, self.sums, self.sizes)
        if tol:
            self.history.append(self.scatter())
        return bool(moved) and not has_settled(self.history, tol, after=3)

    def hartigan(self, distances: Array) -> bool:
        """Move one sample at a time, if that lowers the sum of squares."""
        state = self.X, self.norms, self.labels, self.sums, self.sizes
        return bool(_move_singly(distances, *state, self.tie))

    def scatter(self) -> float:
        return self.norms.sum() - (squared_row_norms(self.sums) / self.sizes).sum()


def nearest_means(distances: Array, tie: float) -> Array:
    """Each sample's nearest mean, from `distances` of clusters × samples. The first wins a tie.

    A cluster that is left empty takes the sample that fits worst.
    """
    labels = (distances <= distances.min(axis=0) + tie).argmax(axis=0)
    for empty in np.flatnonzero(np.bincount(labels, minlength=len(distances)) == 0):
        misfit = distances[labels, np.arange(len(labels))]
        spare = np.bincount(labels)[labels] > 1
        labels[first_smallest(np.where(spare, -misfit, np.inf), tie)] = empty
    return labels


def _sweep_until_still(
    partitions: list[_Partition], sweep: Callable[[_Partition, Array], bool]
) -> None:
    """Give `sweep` each partition's squared distances (clusters × samples), while it moves any."""
    X, norms = partitions[0].X, partitions[0].norms
    for _ in range(_MAX_SWEEPS):
        means = np.vstack([p.sums / p.sizes[:, None] for p in partitions])
        distances = np.ascontiguousarray(times(X, -2 * means.T).T)
        distances += norms
        distances += squared_row_norms(means)[:, None]
        pairs = zip(partitions, np.split(distances, len(partitions)), strict=True)
        if not (partitions := [p for p, table in pairs if sweep(p, table)]):
            return


@compiled
def _relabel(X: Array, labels: Array, targets: Array, sums: Array, sizes: Array) -> int:
    """Give the samples their `targets`, with the sums and sizes, and count those that moved."""
    moved = 0
    for i in range(len(X)):
        old, new = labels[i], targets[i]
        if new != old:
            labels[i], moved = new, moved + 1
            for cluster, sign in ((new, 1.0), (old, -1.0)):
                if cluster >= 0:
                    sizes[cluster] += sign
                    for j in range(X.shape[1]):
                        sums[cluster, j] += sign * X[i, j]
    return moved


@vectorised
def _move_singly(
    distances: Array, X: Array, norms: Array, labels: Array, sums: Array, sizes: Array, tie: float
) -> int:
    """Leaving a saves nₐ/(nₐ − 1)·‖x − μₐ‖², and joining b costs n_b/(n_b + 1)·‖x − μ_b‖².

    The `distances` from before the sweep pick the samples, and fresh ones decide each move.
    """
    c, d = sums.shape
    costs, before, picked = np.empty(c), sizes.copy(), 0

    def best_move(i: int, counts: Array) -> int:
        current, least = labels[i], np.inf
        if counts[current] == 1:
            return current
        for k in range(c):
            cost = distances[k, i] * counts[k]
            costs[k] = cost / (counts[k] - 1) - 3 * tie if k == current else cost / (counts[k] + 1)
            least = min(least, costs[k])
        target = 0
        while costs[target] > least + tie:
            target += 1
        return target

    for i in range(len(X)):
        if best_move(i, before) == labels[i]:
            continue
        picked += 1
        for k in range(c):
            inner = square = 0.0
            for j in range(d):
                inner, square = inner + X[i, j] * sums[k, j], square + sums[k, j] * sums[k, j]
            distances[k, i] = norms[i] - 2 * inner / sizes[k] + square / sizes[k] ** 2
        old, new = labels[i], best_move(i, sizes)
        if new != old:
            labels[i], sizes[old], sizes[new] = new, sizes[old] - 1, sizes[new] + 1
            for j in range(d):
                sums[old, j] -= X[i, j]
                sums[new, j] += X[i, j]
    return picked
