"""GMC: graph-based multi-view clustering."""

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import EPS, Array, Matrix, reciprocal, scale_rows
from mvclust.numerics.graphs import adaptive_neighbours, adaptive_weights, graph_from_neighbours
from mvclust.numerics.proximal import project_stored_rows
from mvclust.numerics.spectral import RankControl, components


@estimator
class GMC(Clusterer):
    """One neighbour graph per view, fused into a graph with exactly c connected components.

    Minimises Σ_v [Σ_ij d_ij s_ij + Σ_i β_i‖s_i‖² + w_v‖U − S_v‖²] + 2λ tr(FᵀLap(U)F) over
    row-stochastic graphs S_v and U. The labels are the components of U, so nothing is random.
    If the cap on iterations is hit, there may not be c of them. `objective_` is Σ_v ‖U − S_v‖.

    Parameters
    ----------
    n_neighbors
        Neighbours of each sample in each view; at most n − 2 are used.
    lam
        The first value of λ, which is then doubled or halved until U has c components.
    max_iter
        The largest number of iterations.

    Departures
    ----------
    - As in the released program, U is projected from the unweighted mean of the views' graphs,
      and the rows of S_v are not rescaled after clipping. Neither is the exact minimiser.
    - Neighbours that all tie share the weight equally. The program gives them none, which makes
      every copy of a repeated row a cluster of its own.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.3], [5.0], [5.1], [5.3]]
    >>> GMC(2, n_neighbors=2, preprocess="none").fit_predict([X, X]).tolist()
    [0, 0, 0, 1, 1, 1]
    """

    info = Info(
        title="GMC",
        revision=2,
        citation=Citation(
            "wang2020gmc",
            "H. Wang and Y. Yang and B. Liu",
            "GMC: Graph-based multi-view clustering",
            "IEEE Transactions on Knowledge and Data Engineering",
            2020,
            volume="32(6)",
            pages="1116-1129",
            doi="10.1109/TKDE.2019.2903810",
        ),
        seconds="0.07 + 1e-7 Vn²",
        floats="200 Vn + 4 nz",
        search={"n_neighbors": (5, 8, 10, 15, 20, 30, 40, 50)},
        needs_complete=True,
    )
    paper_scaling = "sample-zscore"

    n_neighbors: Count = 15
    lam: Positive = 1.0
    max_iter: Count = 20

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        neighbours = [adaptive_neighbours(X, self.n_neighbors) for X in views.observed]
        S = [graph_from_neighbours(near[:, :-1], adaptive_weights(d)) for near, d in neighbours]
        U: Matrix = sum(S)
        U = scale_rows(U, reciprocal(U.sum(axis=1)))
        w = np.full(views.n_views, 1 / views.n_views)
        rank = RankControl.start(U, self.n_clusters, self.lam)
        objective, converged = list[float](), False
        while not converged and len(objective) < self.max_iter:
            S = [view_graph(*table, U, w_v) for table, w_v in zip(neighbours, w, strict=True)]
            w = view_weights(S, U)
            U = fused_graph(S, w, rank)
            converged = rank.update(U)
            objective.append(float(np.sum(0.5 / w)))
        return Solution(
            embedding=rank.F,
            labels=components(U),
            objective=objective,
            converged=converged,
            affinity=(U + U.T) / 2,
        )


def view_graph(near: Array, distances: Array, U: Matrix, weight: float) -> Matrix:
    """s_ij ∝ d_im − d_ij + 2w(u_ij − u_im), clipped at 0, for the (k + 1)-th neighbour m."""
    fused = U[np.arange(len(near))[:, None], near].toarray()
    gaps = distances[:, -1:] - distances[:, :-1] + 2 * weight * (fused[:, :-1] - fused[:, -1:])
    gaps[~gaps.any(axis=1)] = 1
    weights = gaps / (gaps.sum(axis=1, keepdims=True) + EPS)
    # Whether an edge exists must not depend on the rounding of u_ij − u_im between duplicates.
    return graph_from_neighbours(near[:, :-1], np.where(weights > 1e-12, weights, 0.0))


def view_weights(S: list[Matrix], U: Matrix) -> Array:
    """w_v = 1/(2‖U − S_v‖_F)."""
    return 0.5 / np.sqrt([max((U - S_v).power(2).sum(), EPS) for S_v in S])


def fused_graph(S: list[Matrix], w: Array, rank: RankControl) -> Matrix:
    """Rows of mean_v [s_ij − λ‖f_i − f_j‖²/(2V·w_v)] on the simplex, over the views' edges."""
    U = sparse.csr_array(sum(S) / len(S))
    U.eliminate_zeros()
    U.data -= rank.weight * np.mean(0.5 / w) / len(S) * rank.distances(*U.tocoo().coords)
    return project_stored_rows(U)
