"""Whether views say anything about each other, on the samples that they share."""

from itertools import combinations

import numpy as np

from mvclust.numerics.arrays import Array

#: In standard deviations above chance.
_AGREES, _CLEARLY_AGREES = 4, 12
#: On fewer shared samples, a lack of agreement shows nothing.
_FEWEST = 30


def strangers(views: list[tuple[Array, Array]]) -> Array:
    """Which views agree with no other, although two others clearly agree.

    A view is the ascending indices of its samples, and their coordinates.
    """
    best = np.full(len(views), np.nan)
    for (u, (rows, X)), (v, (others, Y)) in combinations(enumerate(views), 2):
        shared, i, j = np.intersect1d(rows, others, assume_unique=True, return_indices=True)
        if len(shared) >= _FEWEST:
            best[[u, v]] = np.fmax(best[[u, v]], agreement(X[i], Y[j]))
    return (best < _AGREES) & (best > _CLEARLY_AGREES).any()


def agreement(X: Array, Y: Array) -> float:
    """The z-score of ‖XᵀY‖², for centred X and Y, against that with the rows paired at random."""
    X, Y = X - X.mean(axis=0), Y - Y.mean(axis=0)
    chance = np.square(X).sum() * np.square(Y).sum() / (len(X) - 1)
    deviation = np.sqrt(2) * np.linalg.norm(X.T @ X) * np.linalg.norm(Y.T @ Y) / (len(X) - 1)
    return float((np.square(X.T @ Y).sum() - chance) / deviation) if deviation else 0.0
