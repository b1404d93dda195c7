"""Each sample's most similar others, under any similarity that can be computed in blocks."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from mvclust.numerics.arrays import Array

#: (rows, columns) -> a new rows × columns array of values between −1 and 1.
Similarity: TypeAlias = Callable[[Array, Array], Array]

#: Similarities are rounded to this, so that the last bits of a BLAS product break no tie.
RESOLUTION = 2.0**-34

#: Up to this many samples, comparing all pairs costs little more than the approximate search.
EXACT_UP_TO = 5000

_CELL_SIZE = 128
_LARGEST_CELL = 4 * _CELL_SIZE
_PROBES = 24
_BLOCK_COLUMNS = 2048
_BLOCK_ROWS = 256
_NOBODY = np.iinfo(np.int64).max


def most_similar(
    similarity: Similarity, n: int, k: int, *, exact: bool = False
) -> tuple[Array, Array]:
    """Indices and similarities (n × k, descending) of each sample's k < n most similar others.

    Ties go to the lower index. Memory is O(nk). Unless `exact`, more than `EXACT_UP_TO` samples
    are searched approximately with O(n log n) comparisons; their order must then be random.
    """
    shortlists = _Shortlists(similarity, n, max(k, _PROBES))
    if exact or n <= EXACT_UP_TO:
        shortlists.compare(np.arange(n), np.arange(n))
    else:
        _search_among_first(n, shortlists)
    return shortlists.best(k)


def _search_among_first(m: int, shortlists: "_Shortlists") -> None:
    """Find every sample's neighbours among the first m, by cluster pruning.

    A few of the m are leaders, and each of the rest joins the cell of its most similar leader.
    A sample is compared with the leaders, by this same search, and then with the cells of its
    best ones. No pair is compared twice.
    """
    n, k = shortlists.keys.shape
    n_leaders = max(m // _CELL_SIZE, k + 1)
    if m <= max(_BLOCK_COLUMNS, n_leaders):
        shortlists.compare(np.arange(n), np.arange(m))
        return
    _search_among_first(n_leaders, shortlists)
    leaders, _ = shortlists.best(_PROBES)
    cells = _groups(leaders[n_leaders:m, 0], n_leaders)
    for cell, visits in zip(cells, _groups(leaders.ravel(), n_leaders), strict=True):
        # A leader that attracts a crowd would bring back quadratic time.
        shortlists.compare(visits // _PROBES, n_leaders + cell[:_LARGEST_CELL])


def _groups(labels: Array, n_groups: int) -> list[Array]:
    """The positions of each label, ascending."""
    ends = np.cumsum(np.bincount(labels, minlength=n_groups))
    return np.split(np.argsort(labels, kind="stable"), ends[:-1])


class _Shortlists:
    """The best k so far for each sample, as integers that sort by similarity and then by index."""

    def __init__(self, similarity: Similarity, n: int, k: int) -> None:
        self.similarity = similarity
        self.keys = np.full((n, k), _NOBODY)

    def compare(self, rows: Array, columns: Array) -> None:
        for left in range(0, len(columns), _BLOCK_COLUMNS):
            part = columns[left : left + _BLOCK_COLUMNS]
            for top in range(0, len(rows), _BLOCK_ROWS):
                self._merge(rows[top : top + _BLOCK_ROWS], part)

    def best(self, k: int) -> tuple[Array, Array]:
        steps, indices = np.divmod(np.sort(self.keys, axis=1)[:, :k], len(self.keys))
        return indices, steps * -RESOLUTION

    def _merge(self, rows: Array, columns: Array) -> None:
        n, k = self.keys.shape
        block = self.similarity(rows, columns)
        block *= -1 / RESOLUTION
        keys = np.empty((len(rows), k + len(columns)), dtype=np.int64)
        keys[:, :k] = self.keys[rows]
        new = keys[:, k:]
        new[:] = np.rint(block, out=block)
        new *= n
        new += columns
        new[rows[:, None] == columns] = _NOBODY
        keys.partition(k - 1, axis=1)
        self.keys[rows] = keys[:, :k]
