"""AMGL: auto-weighted multiple graph learning."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.graphs import adaptive_neighbour_graph, normalise_affinity
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.stopping import has_settled


@estimator
class AMGL(Clusterer):
    """One spectral embedding for all the views' graphs, in which a view that fits it weighs more.

    Minimises Σ_v √tr(FᵀL_vF) over orthonormal F, for the normalised Laplacian L_v of each view's
    adaptive-neighbour graph. The labels are k-means on the rows of F, which are not scaled.

    Parameters
    ----------
    n_neighbors
        The number of neighbours of a sample in each graph.
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.

    Attributes
    ----------
    weights_ : (n_views,)
        The weight that each view ended with. They sum to 1.

    Departures
    ----------
    - The authors' program starts k-means once, and its scores vary by 5 to 8 points for that
      reason. Here k-means has `n_init` starts.
    - The program scales nothing. We give it rows of length 1.
    - A trace counts as at least 1e-10, since a view that F fits exactly would get infinite weight.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = AMGL(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="AMGL",
        citation=Citation(
            "nie2016parameter",
            "F. Nie and J. Li and X. Li",
            "Parameter-free auto-weighted multiple graph learning: a framework for multiview "
            "clustering and semi-supervised classification",
            "International Joint Conference on Artificial Intelligence",
            2016,
            pages="1881-1887",
        ),
        seconds="0.05 + 4e-8 Vn² + 4e-11 n²z + 1e-5 nc",
        floats="8e6 + 3 nz + 100 nV + 10 nc",
        search={"n_neighbors": (5, 10, 15, 20), "preprocess": ("none", "unit", "zscore")},
        chosen_on=("msrc-v1", "ngs"),
        needs_complete=True,
    )

    n_neighbors: Count = 5
    max_iter: Count = 100
    tol: NonNegative = 1e-8

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        graphs = (adaptive_neighbour_graph(X, self.n_neighbors) for X in views.observed)
        As = [normalise_affinity((W + W.T) / 2) for W in graphs]  # L_v is I − A_v.
        weights, objective = np.ones(views.n_views), []
        for _ in range(self.max_iter):
            mixture = sum(w * A for w, A in zip(weights / weights.sum(), As, strict=True))
            F = top_eigenpairs(mixture, self.n_clusters)[1]
            traces = [max(self.n_clusters - np.vdot(F, A @ F), 1e-10) for A in As]
            weights = 1 / (2 * np.sqrt(traces))
            objective.append(float(np.sqrt(traces).sum()))
            if converged := has_settled(objective, self.tol, after=3):
                break
        self.weights_ = weights / weights.sum()
        return Solution(embedding=F, objective=objective, converged=converged, affinity=mixture)
