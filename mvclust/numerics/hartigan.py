"""k-means on raw features, where Lloyd's algorithm alone stalls and exact ties are common.

Among thousands of features a sample's own share of its cluster's mean holds it in place, so Lloyd's
algorithm stops close to its start. Hartigan's single-sample moves discount that share. Rows of
zeros and rows filled with a mean tie exactly; here ties go to the first, whatever the rounding.
"""

from typing import Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix, dense, first_smallest, one_hot, squared_row_norms

_MAX_SWEEPS = 100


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
    X = X - X.mean(axis=0)
    norms = squared_row_norms(X)
    tie = 1e-10 * norms.mean()
    best, least = np.empty(0), np.inf
    for _ in range(n_init):
        if init == "random":
            seeds = rng.permutation(len(X))[:n_clusters]
        else:
            seeds = _spread_seeds(X, norms, n_clusters, rng, tie)
        partition = _Partition(X, norms, seeds, tie)
        partition.lloyd()
        if moves:
            partition.hartigan()
        if (scatter := partition.scatter()) < least - tie * len(X):
            best, least = partition.labels, scatter
    return best


def _spread_seeds(
    X: Array, norms: Array, n_clusters: int, rng: np.random.RandomState, tie: float
) -> Array:
    """k-means++: each seed is drawn in proportion to its squared distance from the earlier ones."""
    seeds, nearest = [rng.randint(len(X))], np.inf
    for _ in range(n_clusters - 1):
        nearest = np.minimum(nearest, norms - 2 * (X @ X[seeds[-1]]) + norms[seeds[-1]])
        totals = np.cumsum(np.where(nearest > tie, nearest, 0.0))
        seeds.append(int(np.searchsorted(totals, rng.rand() * totals[-1])))
    return np.array(seeds)


class _Partition:
    """Labels, with each cluster's size and sum. No cluster is ever empty."""

    def __init__(self, X: Array, norms: Array, seeds: Array, tie: float) -> None:
        self.X, self.norms, self.tie = X, norms, tie
        self.sums, self.sizes = X[seeds], np.ones(len(seeds))
        self.labels = self._nearest()
        members = one_hot(self.labels, len(seeds))
        self.sums, self.sizes = members.T @ X, members.sum(axis=0)

    def lloyd(self) -> None:
        for _ in range(_MAX_SWEEPS):
            labels = self._nearest()
            if not len(moved := np.flatnonzero(labels != self.labels)):
                return
            self._move(moved, labels[moved])

    def hartigan(self) -> None:
        """Move one sample at a time, for as long as that lowers the sum of squares."""
        for _ in range(_MAX_SWEEPS):
            movers = np.flatnonzero(self._best_moves(slice(None)) != self.labels)
            if not len(movers):
                return
            for row in movers[:, None]:
                if (target := self._best_moves(row)) != self.labels[row]:
                    self._move(row, target)

    def scatter(self) -> float:
        return self.norms.sum() - (squared_row_norms(self.sums) / self.sizes).sum()

    def _distances(self, rows: Array | slice) -> Array:
        means = self.sums / self.sizes[:, None]
        return self.norms[rows, None] - 2 * (self.X[rows] @ means.T) + squared_row_norms(means)

    def _nearest(self) -> Array:
        """Each sample's nearest mean. A cluster left empty takes the sample that fits worst."""
        distances = self._distances(slice(None))
        labels = first_smallest(distances, self.tie)
        for empty in np.flatnonzero(np.bincount(labels, minlength=len(self.sizes)) == 0):
            misfit = distances[np.arange(len(labels)), labels]
            spare = np.bincount(labels)[labels] > 1
            labels[first_smallest(np.where(spare, -misfit, np.inf), self.tie)] = empty
        return labels

    def _best_moves(self, rows: Array | slice) -> Array:
        """Leaving a saves nₐ/(nₐ − 1)·‖x − μₐ‖², and joining b costs n_b/(n_b + 1)·‖x − μ_b‖²."""
        distances, labels = self._distances(rows), self.labels[rows]
        own, size = (np.arange(len(labels)), labels), self.sizes[labels]
        costs = distances * (self.sizes / (self.sizes + 1))
        saving = distances[own] * size / np.maximum(size - 1, 1)
        costs[own] = np.where(size > 1, saving - 3 * self.tie, -np.inf)
        return first_smallest(costs, self.tie)

    def _move(self, rows: Array, targets: Array) -> None:
        change = one_hot(targets, len(self.sizes)) - one_hot(self.labels[rows], len(self.sizes))
        self.sums += change.T @ self.X[rows]
        self.sizes += change.sum(axis=0)
        self.labels[rows] = targets
