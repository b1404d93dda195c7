"""GRIMVC: graph-regularised incomplete multi-view clustering, rebuilt from its objective."""

import numpy as np
from scipy import sparse

from mvclust.data.views import Views
from mvclust.errors import InputError
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.incomplete.steps import MIMB_PAPER
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, reciprocal, squared_row_norms, unit_rows
from mvclust.numerics.graphs import knn_graph, normalise_affinity
from mvclust.numerics.stopping import has_settled

_LEAST_DENOMINATOR = 1e-10
#: The least entry of a factor. Smaller ones make subnormal products, which are very slow.
_FLOOR = 1e-100


@estimator
class GRIMVC(Clusterer):
    """A graph-regularised NMF of each view, each drawn to a consensus P. A reconstruction.

    With Ω_v keeping the samples that view v observes, it minimises over non-negative factors

        Σ_v ‖(X_v − Q_vR_vᵀ)Ω_v‖² + μ_v‖R_v − P‖² + λ tr(R_vᵀL_vR_v),

    where L_v is the normalised Laplacian of a neighbour graph on those samples. It runs a fixed
    number of iterations. The labels are k-means on the unit-length rows of P.

    Parameters
    ----------
    mu
        The pull towards the consensus: one μ for all views, or a list with one for each.
    lam
        Smoothness over each view's graph.
    n_neighbors
        Neighbours of each sample in each view.
    max_iter
        The number of iterations.
    tol
        All iterations are made. It has converged if the last changed the objective by less than
        this fraction.

    Departures
    ----------
    - Neither the method's paper nor its program was available. The objective is Eq. 1 of the MIMB
      paper, which is what is cited here and which gives no scores for it. The updates, graph,
      start, defaults and final k-means are this project's.
    - The columns of Q_v are kept at unit length; otherwise both penalties vanish as R_v shrinks.
      The objective therefore need not fall at every step.

    Examples
    --------
    >>> X = [[9, 0, 1], [9, 1, 0], [8, 1, 1], [0, 9, 1], [1, 9, 0], [1, 8, 1]]
    >>> labels = GRIMVC(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="GRIMVC",
        citation=MIMB_PAPER,
        seconds="0.3 + 1e-7 nzc + 3e-12 n²z",
        floats="3 nz + 4 dc",
        search={"mu": decades(-2, 1), "lam": decades(-2, 1), "n_neighbors": (5, 10)},
        needs_non_negative=True,
        reconstructed=True,
    )

    mu: Positive | list[Positive] = 0.1
    lam: NonNegative = 0.1
    n_neighbors: Count = 5
    max_iter: Count = 300
    tol: NonNegative = 1e-4

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        mus = self.mu if isinstance(self.mu, list) else [self.mu] * views.n_views
        if len(mus) != views.n_views:
            raise InputError(f"mu has {len(mus)} values, but there are {views.n_views} views")
        # One start for all views, so that their components line up.
        P = rng.uniform(0, 0.1, (views.n_samples, self.n_clusters))
        parts = [_Factorisation(views, v, P, self.n_neighbors) for v in range(views.n_views)]
        objective = []
        for _ in range(self.max_iter):
            for part, mu in zip(parts, mus, strict=True):
                part.update_basis()
                part.update_codes(P, mu, self.lam)
            P = np.average([part.R for part in parts], axis=0, weights=mus)
            objective.append(sum(x.loss(P, mu, self.lam) for x, mu in zip(parts, mus, strict=True)))
        converged = has_settled(objective, self.tol)
        return Solution(embedding=unit_rows(P), objective=objective, converged=converged)


class _Factorisation:
    """X ≈ RQᵀ on one view's observed rows. R has a row for every sample."""

    def __init__(self, views: Views, v: int, R: Array, n_neighbors: int) -> None:
        self.X, self.rows = views.observed[v], views.rows(v)
        self.features = sparse.csr_array(self.X.T) if sparse.issparse(self.X) else self.X.T
        self.graph = normalise_affinity(knn_graph(self.X, n_neighbors))
        self.energy = squared_row_norms(self.X).sum()
        self.R = R.copy()
        self.Q = unit_rows((self.features @ R[self.rows] + 1e-3).T).T

    def update_basis(self) -> None:
        """Q ← Q ∘ XᵀR / (QRᵀΩR); then columns of unit length, with RQᵀ unchanged."""
        R = self.R[self.rows]
        Q = self.Q * (self.features @ R) / np.maximum(self.Q @ (R.T @ R), _LEAST_DENOMINATOR)
        lengths = np.sqrt(squared_row_norms(Q.T))
        self.Q = np.maximum(Q * reciprocal(lengths), _FLOOR)
        self.R *= lengths
        self.projection, self.gram = self.X @ self.Q, self.Q.T @ self.Q

    def update_codes(self, P: Array, mu: float, lam: float) -> None:
        """R ← R ∘ (XQ + μP + λÂR) / (ΩRQᵀQ + μR + λΩR), for the normalised graph Â."""
        R, above, below = self.R[self.rows], mu * P, mu * self.R
        above[self.rows] += self.projection + lam * (self.graph @ R)
        below[self.rows] += R @ self.gram + lam * R
        self.R = np.maximum(self.R * above / np.maximum(below, _LEAST_DENOMINATOR), _FLOOR)

    def loss(self, P: Array, mu: float, lam: float) -> float:
        R = self.R[self.rows]
        linear = R @ self.gram - 2 * self.projection + lam * (R - self.graph @ R)
        return self.energy + np.vdot(linear, R) + mu * np.square(self.R - P).sum()
