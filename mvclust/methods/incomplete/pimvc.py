"""PIMVC: projective incomplete multi-view clustering."""

import numpy as np
from scipy import linalg, sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, squared_row_norms
from mvclust.numerics.graphs import knn_graph, laplacian
from mvclust.numerics.linalg import (
    conjugate_gradients,
    narrow,
    signs_of_largest,
    top_eigenpairs,
    unique_polar,
    with_ridge,
)
from mvclust.numerics.stopping import has_settled


@estimator
class PIMVC(Clusterer):
    """Projects every view onto one consensus that is smooth over the views' neighbour graphs.

    With Y_v the observed samples as rows and L the sum of their graphs' Laplacians, it minimises

        Σ_v ‖Y_vP_v − H‖² + λ‖P_v‖² + β·tr(HᵀLH)

    subject to P_vᵀ(Y_vᵀY_v + λI)P_v = I. Nothing is imputed. The labels are k-means on the rows of
    H.

    Parameters
    ----------
    lam
        λ, the ridge of the projections. H shrinks as 1/√λ, so a very large λ ends the fit at once.
    beta
        β, the smoothness of H.
    n_neighbors
        Neighbours of each sample in each view.
    max_iter, tol
        From the fourth iteration on, it stops when the objective, over Σ‖Y_v‖², changes by less
        than `tol`.

    Departures
    ----------
    - It starts by adding the views' principal components, whose signs are arbitrary. Here each
      one's largest score is positive; the authors' program takes the signs that it gets.
    - That program fails on a view with fewer features than clusters. Here the missing components
      start at zero.
    - The defaults are the authors' for BBCSport.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = PIMVC(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="PIMVC",
        citation=Citation(
            "deng2024projective",
            "Shijie Deng and Jie Wen and Chengliang Liu and Ke Yan and Gehui Xu and Yong Xu",
            "Projective incomplete multi-view clustering",
            "IEEE Transactions on Neural Networks and Learning Systems",
            2024,
            volume="35(8)",
            pages="10539-10551",
        ),
        seconds="0.04 + 1e-10 nm² + 1e-8 Vn² + 2e-11 n²z",
        floats="2 nz + 5 nm + 150 Vn",
        search={
            "lam": decades(-5, 5),
            "beta": decades(-5, 5),
            "n_neighbors": (3, 5, 7, 9, 11, 13, 15),
        },
        chosen_on=("bbcsport",),
    )

    lam: Positive = 10.0
    beta: NonNegative = 0.1
    n_neighbors: Count = 13
    max_iter: Count = 100
    tol: NonNegative = 1e-5

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        rows = [views.rows(v) for v in range(views.n_views)]
        graphs = (knn_graph(X, self.n_neighbors) for X in views.observed)
        graph = sum(views.pad(v, S) for v, S in enumerate(graphs))
        K = sparse.diags_array(views.present.sum(axis=1) * 1.0) + self.beta * laplacian(graph)
        energy = sum(squared_row_norms(X).sum() for X in views.observed) or 1.0
        whitened, projected = [], np.zeros((views.n_samples, self.n_clusters))
        for seen, Y in zip(rows, map(narrow, views.observed), strict=True):
            whitened.append(whiten(Y, self.lam))
            projected[seen] += principal_components(Y, self.n_clusters)
        H, objective = np.zeros(projected.shape), []
        for _ in range(self.max_iter):
            update_consensus(H, K, projected)
            projected = np.zeros(H.shape)
            for seen, T in zip(rows, whitened, strict=True):
                projected[seen] += T @ unique_polar(T.T @ H[seen])
            objective.append(float(np.vdot(H, K @ H - 2 * projected)) / energy)
            if converged := has_settled(objective, self.tol, after=4, absolute=True):
                break
        return Solution(embedding=H, objective=objective, converged=converged)


def whiten(Y: Array, lam: float) -> Array:
    """T = Y(YᵀY + λI)^(−1/2), up to a rotation. The step for P is then YP = T·polar(TᵀH)."""
    gram = with_ridge(Y.T @ Y, lam)
    return linalg.solve_triangular(np.linalg.cholesky(gram), Y.T, lower=True).T


def principal_components(Y: Array, count: int) -> Array:
    """The uncentred rows along the centred rows' leading directions; zero beyond their rank."""
    centred, scores = Y - Y.mean(axis=0), np.zeros((len(Y), count))
    variances, directions = top_eigenpairs(centred.T @ centred, count)
    directions = directions[:, variances > 1e-12 * np.vdot(Y, Y)]
    scores[:, : directions.shape[1]] = Y @ directions * signs_of_largest(centred @ directions)
    return scores


def update_consensus(H: Array, K: Matrix, projected: Array) -> None:
    """H = K⁻¹Σ_v Y_vP_v, in place, for K = diag(each sample's number of views) + βL."""
    goal = 1e-10 * float(np.linalg.norm(projected))
    conjugate_gradients(K.__matmul__, K.diagonal(), H, projected - K @ H, goal)
