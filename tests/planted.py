"""Small multi-view data with known clusters."""

import numpy as np


def planted(n=60, n_clusters=3, dims=(24, 30, 18), noise=0.15, seed=0):
    """Non-negative views in which each cluster has features of its own; rows in random order."""
    rng = np.random.RandomState(seed)
    labels = rng.permutation(np.arange(n) % n_clusters)
    views = []
    for d in dims:
        owner = rng.permutation(np.arange(d) % n_clusters)
        signal = (owner == labels[:, None]) * rng.uniform(0.5, 1.5, (n, d))
        views.append(signal + noise * rng.rand(n, d))
    return views, labels


def some_missing(n=60, n_views=3, share=0.3, seed=0):
    """A mask in which `share` of the samples each lose one view."""
    rng = np.random.RandomState(seed)
    present = np.ones((n, n_views), dtype=bool)
    losers = rng.permutation(n)[: int(share * n)]
    present[losers, np.arange(len(losers)) % n_views] = False
    return present
