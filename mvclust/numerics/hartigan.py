"""k-means on raw features, where Lloyd's algorithm alone stalls and exact ties are common.

Among thousands of features a sample's own share of its cluster's mean holds it in place, so Lloyd's
algorithm stops close to its start. Hartigan's single-sample moves discount that share. Rows of
zeros and rows filled with a mean tie exactly; here ties go to the first, whatever the rounding.
scikit-learn's `KMeans` has neither the moves nor that rule.
"""

from collections.abc import Callable
from typing import Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix, dense, first_smallest, squared_row_norms
from mvclust.numerics.compiled import compiled, vectorised
from mvclust.numerics.products import times

_MAX_SWEEPS = 100
#: Starts advance together, so that they share each pass over the data, up to this many means.
_MEANS_AT_A_TIME = 256


def feature_kmeans(
    X: Matrix,
    n_clusters: int,
    rng: np.random.RandomState,
    *,
    n_init: int,
    init: Literal["k-means++", "random"] = "k-means++",
    moves: bool = True,
) -> Array:
    """The best of `n_init` runs of Lloyd's algorithm, each followed by single-sample `moves`."""
    X = dense(X)
    X = np.ascontiguousarray(X - X.mean(axis=0))
    norms = squared_row_norms(X)
    tie = 1e-10 * norms.mean()
    if init == "random":
        seeds = np.array([rng.permutation(len(X))[:n_clusters] for _ in range(n_init)])
    else:
        seeds = _spread_seeds(X, norms, n_clusters, n_init, rng, tie)
    best, least = np.empty(0), np.inf
    step = max(_MEANS_AT_A_TIME // n_clusters, 1)
    for first in range(0, n_init, step):
        partitions = [_Partition(X, norms, own, tie) for own in seeds[first : first + step]]
        _sweep_until_still(partitions, _Partition.lloyd)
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

    Before its first sweep, each cluster is its seed alone and no sample has a label.
    """

    def __init__(self, X: Array, norms: Array, seeds: Array, tie: float) -> None:
        self.X, self.norms, self.tie = X, norms, tie
        self.sums, self.sizes = X[seeds], np.ones(len(seeds))
        self.labels = np.full(len(X), -1)

    def lloyd(self, distances: Array) -> bool:
        """Move every sample to its nearest mean, and say whether any moved."""
        labels = self._nearest(distances)
        if self.labels[0] < 0:
            self.sums[:] = self.sizes[:] = 0
        return bool(_relabel(self.X, self.labels, labels, self.sums, self.sizes))

    def hartigan(self, distances: Array) -> bool:
        """Move one sample at a time, of those whose move lowered the sum of squares."""
        state = self.X, self.norms, self.labels, self.sums, self.sizes
        return bool(_move_singly(distances, *state, self.tie))

    def scatter(self) -> float:
        return self.norms.sum() - (squared_row_norms(self.sums) / self.sizes).sum()

    def _nearest(self, distances: Array) -> Array:
        """Each sample's nearest mean. A cluster left empty takes the sample that fits worst."""
        labels = (distances <= distances.min(axis=0) + self.tie).argmax(axis=0)
        for empty in np.flatnonzero(np.bincount(labels, minlength=len(self.sizes)) == 0):
            misfit = distances[labels, np.arange(len(labels))]
            spare = np.bincount(labels)[labels] > 1
            labels[first_smallest(np.where(spare, -misfit, np.inf), self.tie)] = empty
        return labels


def _sweep_until_still(
    partitions: list[_Partition], sweep: Callable[[_Partition, Array], bool]
) -> None:
    """Give `sweep` each partition's squared distances (clusters × samples), while it moves any."""
    X, norms = partitions[0].X, partitions[0].norms
    for _ in range(_MAX_SWEEPS):
        means = np.vstack([own.sums / own.sizes[:, None] for own in partitions])
        distances = np.ascontiguousarray(times(X, -2 * means.T).T)
        distances += norms
        distances += squared_row_norms(means)[:, None]
        pairs = zip(partitions, np.split(distances, len(partitions)), strict=True)
        if not (partitions := [own for own, table in pairs if sweep(own, table)]):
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
        own, least = labels[i], np.inf
        if counts[own] == 1:
            return own
        for k in range(c):
            cost = distances[k, i] * counts[k]
            costs[k] = cost / (counts[k] - 1) - 3 * tie if k == own else cost / (counts[k] + 1)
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
