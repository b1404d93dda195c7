"""Graphs that are computed and projected a few rows at a time, while those rows are in cache."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, Matrix
from mvclust.numerics.proximal import project_simplex

_BLOCK_ENTRIES = 50_000


def projected_blocks(scores: Callable[[slice], Array], n: int) -> Iterator[Array]:
    """Π(A) in consecutive blocks of rows, where `scores(rows)` returns a new array A[rows]."""
    step = max(_BLOCK_ENTRIES // n, 1)
    for start in range(0, n, step):
        block = scores(slice(start, start + step))
        np.fill_diagonal(block[:, start:], -np.inf)
        yield project_simplex(block)


def sparse_from_blocks(blocks: Iterable[Array]) -> Matrix:
    """The square CSR matrix with these blocks of non-negative rows."""
    values, columns, ends = [], [], [np.zeros(1, dtype=int)]
    for block in blocks:
        n = block.shape[1]
        places = np.flatnonzero(block > 0)
        values.append(block.ravel()[places])
        columns.append(places % n)
        ends.append(ends[-1][-1] + np.searchsorted(places, np.arange(n, block.size + 1, n)))
    return sparse.csr_array(tuple(map(np.concatenate, (values, columns, ends))), shape=(n, n))
