"""SNF: similarity network fusion."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.own_labels import OwnLabels
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Array, Matrix, reciprocal, unit_rows, working_precision
from mvclust.numerics.graphs import (
    graph_from_neighbours,
    local_kernel,
    normalise_affinity,
    smallest_in_rows,
    squared_distances,
)
from mvclust.numerics.linalg import top_of_dense
from mvclust.numerics.products import add_transpose, sandwich
from mvclust.numerics.spectral import discretise


@estimator
class SNF(OwnLabels):
    """Each view's similarities spread along its neighbour graph, starting from the other views'.

    A round replaces a view's similarities P_v by S_v·M·S_vᵀ, where M is the mean of the other
    views' and S_v has each sample's strongest edges in the view. The mean of the P_v is then
    clustered spectrally. There is no objective and no randomness. The labels come from rotating the
    embedding onto the axes, and not from k-means.

    Its authors' z-scores work badly on sparse text.

    Parameters
    ----------
    n_neighbors
        The size of a neighbourhood. It is at most the size of an average cluster.
    mu
        μ, the width of the kernel, relative to the distances in the neighbourhoods.
    n_rounds
        How often the similarities spread.

    Departures
    ----------
    - This is the algorithm of the authors' R package SNFtool 2.3.1. Its version of 2015 added the
      identity matrix in each round, so programs that follow that version can give other results.
    - The package has no cap on `n_neighbors`, and needs two views. Here a single view spreads its
      own similarities.
    - Large matrices are held in single precision.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = SNF(2).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="SNF",
        citation=Citation(
            "wang2014similarity",
            "B. Wang and A. M. Mezlini and F. Demir and M. Fiume and Z. Tu and M. Brudno and "
            "B. Haibe-Kains and A. Goldenberg",
            "Similarity network fusion for aggregating data types on a genomic scale",
            "Nature Methods",
            2014,
            volume="11(3)",
            pages="333-337",
        ),
        seconds="0.02 + 2e-7 Vn² + 2e-11 n²d",
        floats="4 n² + 0.5 Vn² + 3 nd",
        search={
            "n_neighbors": (10, 20, 30),
            "mu": (0.3, 0.5, 0.8),
            "preprocess": ("zscore", "unit"),
        },
        needs_complete=True,
    )
    paper_scaling = "zscore"

    n_neighbors: Count = 20
    mu: Positive = 0.5
    n_rounds: Count = 20

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        n = views.n_samples
        k, precision = min(self.n_neighbors, n // self.n_clusters), working_precision(n * n)
        Ps, Ss = [], []
        for X in views.observed:
            P = half(local_kernel(np.sqrt(squared_distances(X)), k, self.mu))
            Ps.append(P.astype(precision, copy=False))
            Ss.append(strongest_edges(P, k).astype(precision))
        for _ in range(self.n_rounds):
            total = sum(Ps[1:], Ps[0])
            for v, S in enumerate(Ss):  # `half` scales each row, so a sum will do for the mean.
                Ps[v] = half(sandwich(S, total - Ps[v] if len(Ps) > 1 else total))
        W = half(np.asarray(sum(Ps), dtype=float))
        U = unit_rows(top_of_dense(normalise_affinity(W), self.n_clusters))
        labels = self._if_all_used(discretise(U, round(n / 2) - 1))
        return Solution(embedding=U, labels=labels, affinity=W)


def half(W: Array) -> Array:
    """In place, give each row ½ on the diagonal and ½ elsewhere, and then make W symmetric."""
    np.fill_diagonal(W, 0)
    W *= reciprocal(4 * W.sum(axis=1, keepdims=True))
    np.fill_diagonal(add_transpose(W), 0.5)
    return W


def strongest_edges(P: Array, k: int) -> Matrix:
    """The k largest entries of each row, the diagonal among them, scaled to sum 1."""
    near = smallest_in_rows(P.max() - P, k)[0]
    weights = np.take_along_axis(P, near, axis=1)
    return graph_from_neighbours(near, weights / weights.sum(axis=1, keepdims=True))
