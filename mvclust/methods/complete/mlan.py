"""MLAN: multi-view learning with adaptive neighbours."""

from typing import Literal

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import EPS, Array, Matrix, squared_row_norms
from mvclust.numerics.graphs import adaptive_neighbours, adaptive_weights, graph_from_neighbours
from mvclust.numerics.proximal import project_simplex
from mvclust.numerics.spectral import RankControl, components


@estimator
class MLAN(Clusterer):
    """One neighbour graph with exactly c connected components, from automatically weighted views.

    Minimises Σ_v √(Σ_ij d_ij s_ij) + α‖S‖² + 2λ tr(FᵀLap(S)F) over a row-stochastic S. The labels
    are the components of S, so nothing is random. If the cap on iterations is hit, there may not
    be c of them. `objective_` is the first term.

    Parameters
    ----------
    n_neighbors
        Neighbours of each sample, which also sets α; at most n − 2 are used.
    lam
        The first value of λ, which is then doubled or halved until S has c components.
    form
        "released" is the authors' program, and "model" weights the views as the paper does.
    max_iter
        The largest number of iterations.

    Departures
    ----------
    - The released program overwrites each view's distances with their weighted values, so that
      the weights compound. Published tables come from it, so it is the default.
    - The authors' program draws the first λ from 1 to 30. It is fixed here, at the middle.
    - The authors' program aborts if the first graph has more than c components. Here the fit goes
      on, and ends with a ConvergenceWarning; more neighbours are the remedy.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = MLAN(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="MLAN",
        revision=2,
        citation=Citation(
            "nie2018auto",
            "F. Nie and G. Cai and J. Li and X. Li",
            "Auto-weighted multi-view learning for image clustering and semi-supervised "
            "classification",
            "IEEE Transactions on Image Processing",
            2018,
            volume="27(3)",
            pages="1501-1511",
        ),
        needs_complete=True,
        seconds="0.04 + 9e-8 Vn²",
        floats="200 Vn + 4 nz",
        search={"n_neighbors": (5, 9, 15, 20, 30), "form": ("released", "model")},
    )
    paper_scaling = "sample-zscore"

    n_neighbors: Count = 9
    lam: Positive = 15.0
    form: Literal["released", "model"] = "released"
    max_iter: Count = 30

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        """S and the distances are n × k tables over each sample's fixed neighbours."""
        near, S, alpha = first_graph(views.observed, self.n_neighbors)
        original = np.stack([neighbour_distances(X, near) for X in views.observed])
        D, samples = original, np.arange(views.n_samples)[:, None]
        rank = RankControl.start(graph_from_neighbours(near, S), self.n_clusters, self.lam)
        objective, converged = list[float](), False
        while not converged and len(objective) < self.max_iter:
            D = weight_views(D if self.form == "released" else original, S)
            cost = D.sum(axis=0) + rank.weight * rank.distances(samples, near)
            S = project_simplex(-cost / (2 * alpha))
            graph = graph_from_neighbours(near, S)
            converged = rank.update(graph)
            objective.append(np.sqrt(np.sum(original * S, axis=(1, 2))).sum())
        return Solution(
            embedding=rank.F,
            labels=components(graph),
            objective=objective,
            converged=converged,
            affinity=(graph + graph.T) / 2,
        )


def first_graph(Xs: list[Matrix], k: int) -> tuple[Array, Array, float]:
    """Neighbours, their weights and α, from the mean of the views' squared distances."""
    joined = (
        sparse.hstack([sparse.csr_array(X) for X in Xs], format="csr")
        if any(map(sparse.issparse, Xs))
        else np.hstack(Xs)
    )
    near, distances = adaptive_neighbours(joined / np.sqrt(len(Xs)), k)
    alpha = np.mean((distances[:, -1:] - distances).sum(axis=1)) / 2
    return near[:, :-1], adaptive_weights(distances), max(float(alpha), EPS)


def neighbour_distances(X: Matrix, near: Array) -> Array:
    """The squared distance from each row to each of its neighbours."""
    return np.column_stack([squared_row_norms(X - X[column]) for column in near.T])


def weight_views(D: Array, S: Array) -> Array:
    """w_v·D_v for w_v = 1/(2√(Σ_ij d_ij s_ij))."""
    return D * (0.5 / np.sqrt(np.maximum(np.sum(D * S, axis=(1, 2), keepdims=True), EPS)))
