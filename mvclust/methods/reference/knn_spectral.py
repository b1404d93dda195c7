"""Spectral clustering of plain neighbour graphs, on all the views or on the first."""

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import Array, Matrix, reciprocal, scale_rows
from mvclust.numerics.graphs import directed_knn_graph
from mvclust.numerics.spectral import spectral_embedding

_SECONDS, _FLOATS = "0.02 + 2e-9 Vn² + 2e-11 n²z + 3e-6 nc", "8e6 + 3 nz + 100 nV + 10 nc"


@estimator
class KNNSpectral(Clusterer):
    """Spectral clustering of the sum of the views' neighbour graphs.

    In each view, an observed sample has an edge to each of its nearest observed samples. A sample's
    edges are divided by the number of its views, so that all samples count alike. The sum is made
    symmetric, and clustered as by Ng, Jordan and Weiss (2001).

    It is the plainest way to use several views with gaps, and shows what a new method must beat.
    Nothing in it was tuned, and it has no search space.

    Parameters
    ----------
    n_neighbors
        The number of edges from a sample in each of its views. In a tiny view it is at most a third
        of the samples, or else the graph would join all of them alike.

    Examples
    --------
    >>> X = [[0, 0], [0, 1], [1, 0], [1, 1], [8, 8], [8, 9], [9, 8], [9, 9]]
    >>> labels = KNNSpectral(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, True, False, False, False, False]
    """

    info = Info(title="kNN-spectral", citation=None, seconds=_SECONDS, floats=_FLOATS)
    paper_scaling = "auto"

    n_neighbors: Count = 10

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        S = self._graph(views)
        return Solution(embedding=spectral_embedding(S, self.n_clusters), affinity=S)

    def _graph(self, views: Views) -> Matrix:
        total = sum(
            views.pad(v, directed_knn_graph(X, self._n_edges(X.shape[0])))
            for v, X in enumerate(views.observed)
        )
        S = scale_rows(total, reciprocal(views.present.sum(axis=1)))
        return (S + S.T) / 2

    def _n_edges(self, n_observed: int) -> int:
        return max(min(self.n_neighbors, n_observed // 3), 1)


@estimator
class FirstView(KNNSpectral):
    """`knn-spectral` on the first view alone, which shows what the other views add.

    The view is not chosen with the labels, as that of `bsv` is. Samples that lack it join the
    largest cluster.

    Examples
    --------
    >>> X = [[0, 0], [0, 1], [1, 0], [1, 1], [8, 8], [8, 9], [9, 8], [9, 9]]
    >>> labels = FirstView(2, random_state=0).fit_predict([X, [[0], [9]] * 4])
    >>> (labels == labels[0]).tolist()
    [True, True, True, True, False, False, False, False]
    """

    info = Info(
        title="First view", citation=None, takes_unaligned=True, seconds=_SECONDS, floats=_FLOATS
    )

    def _graph(self, views: Views) -> Matrix:
        return super()._graph(Views(views.observed[:1], views.present[:, :1]))

    def _cluster_points(self, embedding: Array, rng: np.random.RandomState) -> Array:
        if (is_placed := embedding.any(axis=1)).sum() < self.n_clusters:
            return super()._cluster_points(embedding, rng)
        found = super()._cluster_points(embedding[is_placed], rng)
        labels = np.full(len(embedding), np.bincount(found).argmax())
        labels[is_placed] = found
        return labels
