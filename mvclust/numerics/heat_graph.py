"""The heat-kernel neighbour graph of manifold regularisers."""

import numpy as np

from mvclust.numerics.arrays import Matrix
from mvclust.numerics.graphs import graph_from_neighbours
from mvclust.numerics.neighbours import distance_blocks, nearest_neighbours


def heat_graph(X: Matrix, k: int) -> Matrix:
    """exp(−‖x_i − x_j‖²/2t²) where either row is among the other's k nearest; sparse.

    t is the mean of all n² distances.
    """
    total = 0.0
    for first, block in distance_blocks(X):
        np.fill_diagonal(block[:, first:], 0.0)
        total += np.sqrt(np.maximum(block, 0.0, out=block), out=block).sum()
    width = total / X.shape[0] ** 2 or 1.0
    near, distances = nearest_neighbours(X, k + 1)
    weights = np.exp(distances / (-2 * width**2))
    graph = graph_from_neighbours(near, weights * (near != np.arange(len(near))[:, None]))
    return graph.maximum(graph.T)
