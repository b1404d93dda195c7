"""CoFuse's graph: the search for each sample's neighbours, their weights, and the embedding."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mvclust.numerics.arrays import Array, Matrix, dense, reciprocal, scale_rows, unit_rows
from mvclust.numerics.graphs import adaptive_weights, graph_from_neighbours, normalise_affinity
from mvclust.numerics.linalg import top_eigenpairs

_SHORTEST_DIFFUSION = 8
_LOOP_WEIGHT = 0.1
#: An edge is weak for a sample if it has under this share of the sample's largest weight.
_WEAK_EDGE = 0.01
#: An island has under this share of the mean size of a cluster.
_LARGEST_ISLAND = 0.02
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
_LONGEST_COLUMN = 200
_NOBODY = np.iinfo(np.int64).max


def adaptive_graph(indices: Array, similarities: Array, sizes: list[int]) -> Matrix:
    """The sum of the adaptive-neighbour graphs with each number of neighbours in `sizes`.

    The tables have each sample's `sizes[-1] + 1` most similar others, the most similar first.
    """
    weights = np.zeros((len(indices), sizes[-1]))
    for k in sizes:
        distances = -similarities[:, : k + 1]
        distances[:, k] += RESOLUTION  # neighbours that all tie share the weight
        weights[:, :k] += adaptive_weights(distances)
    return graph_from_neighbours(indices[:, :-1], weights)


def shared_neighbour_graph(graph: Matrix, sizes: list[int]) -> Matrix:
    """The `adaptive_graph` in which two samples are as similar as their rows of this one."""
    loops = _LOOP_WEIGHT * sparse.eye_array(graph.shape[0])
    profiles = unit_rows((graph / len(sizes) + loops).sqrt())
    return adaptive_graph(*most_overlapping(profiles, sizes[-1] + 1), sizes)


def outside_islands(graph: Matrix, c: int) -> Array:
    """The nodes to embed: all of them, unless many islands would take the clusters' eigenvectors.

    An island is a tiny group with only weak edges to the others, such as two papers whose authors
    wrote nothing else. Each has an eigenvalue near 1. A few are kept, as they may be rare clusters.
    """
    n = graph.shape[0]
    strong = scale_rows(graph, reciprocal(dense(graph.max(axis=1)))) >= _WEAK_EDGE
    group = connected_components(strong, directed=False)[1]
    is_island = np.bincount(group) < _LARGEST_ISLAND * n / c
    others = np.flatnonzero(~is_island[group])
    return others if is_island.sum() >= c / 2 and len(others) > n / 2 else np.arange(n)


def diffusion_map(graph: Matrix, c: int) -> Array:
    """Unit rows of 2c eigenvectors, at the time by which eigenvector c has faded to about 1/e."""
    values, vectors = top_eigenpairs(normalise_affinity(graph), 2 * c)
    time = max(_SHORTEST_DIFFUSION, 1 / max(1 - values[c - 1], 1e-6))
    fading = np.maximum(values, 0) ** time
    fading[:c] = np.maximum(fading[:c], 1e-3)  # c clusters need c directions, even if c ≈ n
    return unit_rows(vectors * fading)


def most_similar(
    similarity: Similarity, n: int, k: int, *, exact: bool = False, probes: int = _PROBES
) -> tuple[Array, Array]:
    """Indices and similarities (n × k, descending) of each sample's k < n most similar others.

    Ties go to the lower index. Memory is O(nk). Unless `exact`, more than `EXACT_UP_TO` samples
    are searched approximately with O(n log n) comparisons, in this many `probes` of a cell each;
    their order must then be random.
    """
    if exact or n <= EXACT_UP_TO:
        shortlists = _Shortlists(n, k)
        shortlists.compare(similarity, np.arange(n), np.arange(n))
    else:
        shortlists = _Shortlists(n, max(k, probes))
        _search_among_first(n, similarity, probes, shortlists)
    return shortlists.best(k)


def most_overlapping(P: Matrix, k: int) -> tuple[Array, Array]:
    """As `most_similar`, by the inner products of the unit rows of a sparse, square P ≥ 0.

    A row that overlaps fewer than k others is filled up with itself, at 0. Only the first entries
    of a long column count, or a hub would make the time quadratic; the order must be random.
    """
    n, Pt = P.shape[0], sparse.csr_array(P.T)
    Pt.data[
        np.arange(Pt.nnz) - np.repeat(Pt.indptr[:-1], np.diff(Pt.indptr)) >= _LONGEST_COLUMN
    ] = 0
    Pt.eliminate_zeros()
    shortlists = _Shortlists(n, k)
    shortlists.keys[:] = np.arange(n)[:, None]
    for top in range(0, n, _BLOCK_ROWS):
        block = P[top : top + _BLOCK_ROWS] @ Pt
        rows = np.arange(top, top + block.shape[0])
        shortlists.offer(rows, np.diff(block.indptr), block.indices, block.data)
    return shortlists.best(k)


def _search_among_first(
    m: int, similarity: Similarity, probes: int, shortlists: "_Shortlists"
) -> None:
    """Find every sample's neighbours among the first m, by cluster pruning.

    A few of the m are leaders, and each of the rest joins the cell of its most similar leader.
    A sample is compared with the leaders, by this same search, and then with the cells of its
    best ones. No pair is compared twice.
    """
    n, k = shortlists.keys.shape
    n_leaders = max(m // _CELL_SIZE, k + 1)
    if m <= max(_BLOCK_COLUMNS, n_leaders):
        shortlists.compare(similarity, np.arange(n), np.arange(m))
        return
    _search_among_first(n_leaders, similarity, probes, shortlists)
    leaders, _ = shortlists.best(probes)
    cells = _groups(leaders[n_leaders:m, 0], n_leaders)
    for cell, visits in zip(cells, _groups(leaders.ravel(), n_leaders), strict=True):
        # Cells are cut to a fixed size, since a huge one would make the time quadratic.
        shortlists.compare(similarity, visits // probes, n_leaders + cell[:_LARGEST_CELL])


def _groups(labels: Array, n_groups: int) -> list[Array]:
    """The positions of each label, ascending."""
    ends = np.cumsum(np.bincount(labels, minlength=n_groups))
    return np.split(np.argsort(labels, kind="stable"), ends[:-1])


class _Shortlists:
    """Each sample's best k neighbours so far, as integers that sort by similarity, then by index.

    The last entry of each row is its worst.
    """

    def __init__(self, n: int, k: int) -> None:
        self.keys = np.full((n, k), _NOBODY)

    def compare(self, similarity: Similarity, rows: Array, columns: Array) -> None:
        n, k = self.keys.shape
        for left in range(0, len(columns), _BLOCK_COLUMNS):
            part = columns[left : left + _BLOCK_COLUMNS]
            for top in range(0, len(rows), _BLOCK_ROWS):
                batch = rows[top : top + _BLOCK_ROWS]
                block = similarity(batch, part)
                floor = self.keys[batch, -1] // n * -RESOLUTION
                if len(part) > 2 * k and floor.min() < -1:  # k + 1, since one may be the row itself
                    floor = np.maximum(floor, np.partition(block, -k - 1, axis=1)[:, -k - 1])
                candidates = np.flatnonzero(block >= floor[:, None] - RESOLUTION)
                at, places = np.divmod(candidates, len(part))
                counts = np.bincount(at, minlength=len(batch))
                self.offer(batch, counts, part[places], block.ravel()[candidates])

    def offer(self, rows: Array, counts: Array, columns: Array, values: Array) -> None:
        """Add candidates. `counts` says how many of them, in order, belong to each of the rows."""
        n, k = self.keys.shape
        new = np.rint(values * (-1 / RESOLUTION)).astype(np.int64) * n + columns
        new[columns == np.repeat(rows, counts)] = _NOBODY
        keys = np.full((len(rows), k + counts.max()), _NOBODY)
        keys[:, :k] = self.keys[rows]
        keys[:, k:][np.arange(counts.max()) < counts[:, None]] = new
        keys.partition(k - 1, axis=1)
        self.keys[rows] = keys[:, :k]

    def best(self, k: int) -> tuple[Array, Array]:
        steps, indices = np.divmod(np.sort(self.keys, axis=1)[:, :k], len(self.keys))
        return indices, steps * -RESOLUTION
