"""Concat: k-means on the mean-filled views, side by side."""

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Citation, Info
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import Array
from mvclust.numerics.hartigan import feature_kmeans
from mvclust.numerics.linalg import narrow


@estimator
class Concat(Clusterer):
    """k-means on all views side by side, with each missing row set to its view's mean.

    Parameters
    ----------
    moves
        Follow Lloyd's algorithm with single-sample moves, as MATLAB's online phase does.

    Departures
    ----------
    - The code of Wen et al.'s survey runs one start of MATLAB's k-means. On text, Lloyd's algorithm
      alone stops close to its start and scores far under the published rows, so `moves` is on.
      There are ten starts, because one can miss even well-separated clusters.
    - A view with more features than samples is replaced by a factor of its Gram matrix, which
      keeps every distance. `embedding_` holds these factors.

    Examples
    --------
    >>> X = [[1, 0], [9, 1], [8, 1], [0, 1], [1, 9], [1, 8]]
    >>> labels = Concat(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="Concat",
        citation=Citation(
            "zhao2016incomplete",
            "H. Zhao and H. Liu and Y. Fu",
            "Incomplete multi-modal visual data grouping",
            "IJCAI",
            2016,
        ),
        cost="O(ndc) time per sweep, O(n·min(n, d)) memory",
        effort=0.1,
    )

    n_init: Count = 10
    moves: bool = True

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        views = views.map(narrow)
        return Solution(embedding=np.hstack([views.mean_filled(v) for v in range(views.n_views)]))

    def read_out(self, rng: np.random.RandomState) -> Array:
        return feature_kmeans(
            self.embedding_, self.n_clusters, rng, n_init=self.n_init, moves=self.moves
        )
