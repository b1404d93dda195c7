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


def words_and_links(n=90):
    """Short texts on three topics, and a sparse view of links."""
    rng = np.random.RandomState(0)
    y = rng.permutation(n) % 3
    topics = np.where(np.arange(900) % 3 == np.arange(3)[:, None], 4.5, 1.0)
    words = np.array([rng.multinomial(18, topics[c] / topics[c].sum()) for c in y]).clip(0, 1)
    odds = np.where(y[:, None] == y, 8, 1) * rng.pareto(2, n)
    links = rng.rand(n, n) < 2 * odds / odds.sum(axis=1, keepdims=True)
    return [words, links.astype(float)], y
