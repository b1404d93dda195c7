"""What Concat and BSV share: k-means on mean-filled views."""

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Citation
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import Array
from mvclust.numerics.hartigan import feature_kmeans
from mvclust.numerics.linalg import narrow

CITATION = Citation(
    "zhao2016incomplete",
    "Handong Zhao and Hongfu Liu and Yun Fu",
    "Incomplete multi-modal visual data grouping",
    "International Joint Conference on Artificial Intelligence",
    2016,
    pages="2392-2398",
)


@estimator
class FilledKMeans(Clusterer):
    """k-means on the views side by side, with each missing row set to its view's mean."""

    n_init: Count = 10
    moves: bool = True

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        views = views.map(narrow)
        return Solution(embedding=np.hstack([views.mean_filled(v) for v in range(views.n_views)]))

    def read_out(self, rng: np.random.RandomState) -> Array:
        return feature_kmeans(
            self.embedding_, self.n_clusters, rng, n_init=self.n_init, moves=self.moves
        )
