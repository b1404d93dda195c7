"""RISE: rotation-invariant spectral embedding for scalable incomplete multi-view clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.anchor.steps import kmeans_anchors
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import TRIAL_DATA, Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array, Matrix, reciprocal
from mvclust.numerics.graphs import adaptive_weights
from mvclust.numerics.linalg import top_singular_vectors
from mvclust.numerics.stopping import has_settled


@estimator
class RISE(Clusterer):
    """Embeds each view's anchor graph, and fuses the embeddings through their projectors.

    With N_v the fixed graph from view v's observed samples to its k-means anchors, it minimises

        Σ_v ‖HHᵀ − E_vE_vᵀ‖² + β·tr(E_vᵀ(I − N_vN_vᵀ)E_v)

    over orthonormal E_v and H, so that the signs and rotations of the E_v do not matter. The labels
    are k-means on the rows of H. The views are not weighted, and it is weak on sparse text.

    Parameters
    ----------
    anchors_per_cluster
        The number of anchors in each view, divided by `n_clusters`.
    n_neighbors
        The number of anchors that each sample is joined to.
    dims_per_cluster
        The embeddings' dimension, divided by `n_clusters`.
    beta
        β, which holds each E_v to its own graph.
    max_iter, tol
        From the twentieth iteration on, it stops when Σ_v ‖HᵀE_v‖² + β‖N_vᵀE_v‖² changes by less
        than `tol`.

    Departures
    ----------
    - The authors' script picks the best of 1,000 settings with the labels, so expect one setting to
      fall far short of their figures. Its purity is the inverse purity.
    - E_v starts from N_v's leading singular vectors. The program starts from the first samples,
      which ties the result to the order of the rows and scores the same on average.
    - Of the k-means runs for the anchors, the one with the least squared distances counts. The
      program adds up unsquared ones.
    - In a view of over 20,000 samples, k-means finds the anchors from a random sample of that size,
      or of 40 for each anchor if that is more.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = RISE(2, anchors_per_cluster=2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="RISE",
        revision=2,
        citation=Citation(
            "wang2025highly",
            "Xinxin Wang and Yongshan Zhang and Yicong Zhou",
            "Highly efficient rotation-invariant spectral embedding for scalable incomplete "
            "multi-view clustering",
            "AAAI Conference on Artificial Intelligence",
            2025,
            volume="39(20)",
            pages="21312-21320",
        ),
        seconds="0.04 + 3e-8 nzc + 3e-6 Vnc",
        floats="4 nz + 6 Vnc + 20 nc + 12 dc",
        search={
            "anchors_per_cluster": (2, 3, 4, 5, 6),
            "n_neighbors": (3, 4, 5, 6, 7),
            "dims_per_cluster": (1, 2, 3, 4),
            "beta": (0.01, 0.1, 1, 10, 20, 50, 100, 500, 1000, 10000),
        },
        chosen_on=TRIAL_DATA,
    )

    anchors_per_cluster: Count = 4
    n_neighbors: Count = 5
    dims_per_cluster: Count = 1
    beta: NonNegative = 100.0
    max_iter: Count = 100
    tol: NonNegative = 1e-3

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        m, q = (x * self.n_clusters for x in (self.anchors_per_cluster, self.dims_per_cluster))
        Ns = [anchor_graph(X, kmeans_anchors(X, m, rng), self.n_neighbors) for X in views.observed]
        rows = [views.rows(v) for v in range(views.n_views)]
        E, objective = np.zeros((views.n_samples, views.n_views, q)), []
        for v, N in enumerate(Ns):
            E[rows[v], v] = top_singular_vectors(N, q)
        for _ in range(self.max_iter):
            H, total = top_singular_vectors(E.reshape(len(E), -1), q), 0.0
            for v, N in enumerate(Ns):
                E[rows[v], v], gain = view_embedding(N, H[rows[v]], self.beta)
                total += gain
            objective.append(total)
            if converged := has_settled(objective, self.tol, after=20, absolute=True):
                break
        return Solution(embedding=H, objective=objective, converged=converged)


def anchor_graph(X: Matrix, anchors: Array, k: int) -> Array:
    """N: adaptive weights on each row's k nearest anchors, over the roots of the column sums."""
    from sklearn.metrics.pairwise import euclidean_distances  # slow to import

    if len(anchors) == 1:
        return np.full((X.shape[0], 1), X.shape[0] ** -0.5)
    distances = euclidean_distances(X, anchors)
    distances = (distances / (distances.max() or 1.0)).round(7)  # so that rounding breaks no tie
    near = np.argsort(distances, axis=1, kind="stable")[:, : k + 1]
    S = np.zeros(distances.shape)
    np.put_along_axis(S, near[:, :-1], adaptive_weights(np.take_along_axis(distances, near, 1)), 1)
    return S * reciprocal(np.sqrt(S.sum(axis=0)))


def view_embedding(N: Array, H: Array, beta: float) -> tuple[Array, float]:
    """E, the leading eigenvectors of βNNᵀ + 2HHᵀ, and its term of the stopping value."""
    E = top_singular_vectors(np.hstack([np.sqrt(beta) * N, np.sqrt(2) * H]), H.shape[1])
    return E, float(np.square(H.T @ E).sum() + beta * np.square(N.T @ E).sum())
