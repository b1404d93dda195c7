"""Finding the samples that are exact copies of each other."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, Matrix


def distinct_samples(observed: list[Matrix], present: Array) -> tuple[Array, Array]:
    """One index per distinct sample, and for each sample the position of its copy among those.

    `observed[v]` has a row for each True of `present[:, v]`. The distinct samples are sorted by
    a hash of their values: an order as good as random, which depends neither on the order of the
    rows nor on whether a view is stored sparse.
    """
    hashes = [blake2b(row.tobytes(), digest_size=16) for row in present]
    for X, mask in zip(observed, present.T, strict=True):
        for i, (columns, values) in zip(np.flatnonzero(mask), _non_zeros(X), strict=True):
            hashes[i].update(np.array([len(columns)], dtype="<i8").data)
            hashes[i].update(columns.astype("<i8").data)
            hashes[i].update(values.astype("<f8").data)
    digests = np.array([h.digest() for h in hashes], dtype="S16")
    _, first, copy_of = np.unique(digests, return_index=True, return_inverse=True)
    return first, copy_of


def _non_zeros(X: Matrix) -> Iterator[tuple[Array, Array]]:
    if sparse.issparse(X):
        X = X.sorted_indices()
        X.eliminate_zeros()
        for start, end in pairwise(X.indptr):
            yield X.indices[start:end], X.data[start:end]
    else:
        for row in X:
            (columns,) = row.nonzero()
            yield columns, row[columns]
