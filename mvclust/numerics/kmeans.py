"""The k-means that every read-out uses."""

import warnings
from typing import Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix


def kmeans(
    X: Matrix,
    n_clusters: int,
    rng: np.random.RandomState,
    *,
    n_init: int,
    init: Literal["k-means++", "random"] = "k-means++",
) -> Array:
    """Labels of the best of `n_init` Lloyd runs, by within-cluster sum of squares."""
    from sklearn.cluster import KMeans  # slow to import, and planning a run never comes here

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Number of distinct clusters")
        return KMeans(n_clusters, init=init, n_init=n_init, random_state=rng).fit(X).labels_
