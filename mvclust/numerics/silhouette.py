"""Rousseeuw's silhouette in squared distances, which needs no table of all pairs."""

import numpy as np

from mvclust.numerics.arrays import Array, reciprocal


def silhouettes(squares: Array, sums: Array, members: Array) -> Array:
    """Each sample's (b − a)/max(a, b); 0 if it is alone in its cluster, or if there is one cluster.

    a is its mean squared distance to the rest of its cluster, and b that to the nearest other one.
    `members` is one-hot, `squares` has each ⟨x, x⟩, and `sums` each ⟨x, a cluster's sum⟩.
    """
    sizes, is_member = members.sum(axis=0), members.astype(bool)
    totals = np.maximum(np.outer(squares, sizes) - 2 * sums + squares @ members, 0)
    others = members @ sizes - 1
    a = totals[is_member] * reciprocal(others)
    b = np.where(is_member | (sizes == 0), np.inf, totals * reciprocal(sizes)).min(axis=1)
    defined = (others > 0) & np.isfinite(b) & (np.maximum(a, b) > 1e-12 * squares.max())
    b = np.where(defined, b, a)
    return (b - a) * reciprocal(np.maximum(a, b))
