"""The heat-kernel neighbour graph of manifold regularisers."""

import numpy as np

from mvclust.numerics.arrays import Matrix
from mvclust.numerics.graphs import graph_from_neighbours, smallest_in_rows, squared_distances


def heat_graph(X: Matrix, k: int) -> Matrix:
    """exp(−‖x_i − x_j‖²/2t²) where either row is among the other's k nearest; sparse.

    t is the mean of all n² distances.
    """
    distances = squared_distances(X)
    width = np.sqrt(distances).mean() or 1.0
    near = smallest_in_rows(distances, min(k + 1, len(distances)))
    weights = np.exp(np.take_along_axis(distances, near, axis=1) / (-2 * width**2))
    graph = graph_from_neighbours(near, weights * (near != np.arange(len(near))[:, None]))
    return graph.maximum(graph.T)
