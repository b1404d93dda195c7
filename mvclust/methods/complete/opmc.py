"""OPMC: one-pass multi-view clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array
from mvclust.numerics.kmeans import feature_kmeans
from mvclust.numerics.linalg import narrow


@estimator
class OPMC(Clusterer):
    """k-means on the views side by side, from random partitions.

    The paper minimises Σ_v ‖X_v − YC_vW_v‖² over one-hot labels Y, square matrices C_v, and W_v
    with orthonormal rows. After its steps for W_v and C_v, the rows of C_vW_v are the means of the
    clusters, as long as C_v is invertible. Its step for Y gives each sample the nearest mean. That
    is Lloyd's algorithm for k-means, so this is what we run. Of the `n_init` starts, the one with
    the least objective counts.

    Under its authors' scaling, a view counts in proportion to its number of features.

    Parameters
    ----------
    tol
        From the third step on, a start ends when the objective's relative change is at most this.

    Departures
    ----------
    - A start has at most 100 steps.
    - An empty cluster takes the sample that fits worst. In the program its mean is 0.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = OPMC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="OPMC",
        citation=Citation(
            "liu2021onepass",
            "J. Liu and X. Liu and Y. Yang and L. Liu and S. Wang and W. Liang and J. Shi",
            "One-pass multi-view clustering for large-scale data",
            "IEEE/CVF International Conference on Computer Vision",
            2021,
            pages="12344-12353",
        ),
        seconds="0.05 + 1e-7 nmc + 1e-5 nc",
        floats="2 nm + 2 nd + 600 n",
        needs_complete=True,
    )
    paper_scaling = "sample-zscore"

    n_init: Count = 100
    tol: NonNegative = 1e-5

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        return Solution(embedding=np.hstack([narrow(X) for X in views.observed]))

    def _cluster_points(self, embedding: Array, rng: np.random.RandomState) -> Array:
        return feature_kmeans(
            embedding,
            self.n_clusters,
            rng,
            n_init=self.n_init,
            init="partition",
            moves=False,
            tol=self.tol,
        )
