"""Adaptive-neighbour graphs from a search by similarity, and their diffusion maps."""

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, Matrix, unit_rows
from mvclust.numerics.graphs import adaptive_weights, graph_from_neighbours, normalise_affinity
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.search import RESOLUTION, most_overlapping

_SHORTEST_DIFFUSION = 8
_OWN_WEIGHT = 0.1


def adaptive_graph(indices: Array, similarities: Array, sizes: list[int]) -> Matrix:
    """The sum of the adaptive neighbours at each size, from one more than the last, descending."""
    weights = np.zeros((len(indices), sizes[-1]))
    for k in sizes:
        distances = -similarities[:, : k + 1]
        distances[:, k] += RESOLUTION  # neighbours that all tie share the weight
        weights[:, :k] += adaptive_weights(distances)
    return graph_from_neighbours(indices[:, :-1], weights)


def shared_neighbour_graph(graph: Matrix, sizes: list[int]) -> Matrix:
    """The `adaptive_graph` in which two samples are as similar as their rows of this one."""
    own = _OWN_WEIGHT * sparse.eye_array(graph.shape[0])
    profiles = unit_rows((graph / len(sizes) + own).sqrt())
    return adaptive_graph(*most_overlapping(profiles, sizes[-1] + 1), sizes)


def diffusion_map(graph: Matrix, c: int) -> Array:
    """Unit rows of 2c eigenvectors, at the time by which eigenvector c has faded to about 1/e."""
    values, vectors = top_eigenpairs(normalise_affinity(graph), 2 * c)
    time = max(_SHORTEST_DIFFUSION, 1 / max(1 - values[c - 1], 1e-6))
    fading = np.maximum(values, 0) ** time
    fading[:c] = np.maximum(fading[:c], 1e-3)  # c clusters need c directions, even if c ≈ n
    return unit_rows(vectors * fading)
