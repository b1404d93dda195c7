"""MVCC: multi-view clustering by concept factorisation."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.own_labels import OwnLabels
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, one_hot, reciprocal, squared_row_norms
from mvclust.numerics.graphs import heat_graph, normalise_affinity
from mvclust.numerics.kmeans import feature_kmeans
from mvclust.numerics.linalg import narrow
from mvclust.numerics.proximal import project_simplex


class Factors:
    """W and H (n × c) of one view X with the graph A. K = XXᵀ is applied, never formed."""

    def __init__(self, X: Matrix, A: Matrix, indicator: Array) -> None:
        self.X, self.transposed, self.A = X, X.T, A
        self.degrees, self.trace = A.sum(axis=1)[:, None], squared_row_norms(X).sum()
        self.H = indicator + 0.1
        self.W = self.H / np.maximum(indicator.sum(axis=0), 1)
        self.KW = self._kernel(self.W)
        self._rescale()

    def update(self, alpha: float, pull: float, consensus: Array) -> None:
        """The multiplicative steps for W and then H; `pull` is βω_v."""
        H = self.H
        self.W *= self._kernel(H) / np.maximum(self.KW @ (H.T @ H), 1e-9)
        self.KW = self._kernel(self.W)
        gain = self.KW + alpha * (self.A @ H) + pull * consensus
        loss = H @ (self.W.T @ self.KW) + (alpha * self.degrees + pull) * H
        self.H = H * gain / np.maximum(loss, 1e-9)
        self._rescale()

    def cost(self, alpha: float) -> float:
        """‖X − XWHᵀ‖² + α tr(HᵀLH), by traces."""
        H = self.H
        fit = self.trace - 2 * np.vdot(H, self.KW) + np.vdot(self.W.T @ self.KW, H.T @ H)
        return fit + alpha * np.vdot(H, self.degrees * H - self.A @ H)

    def _kernel(self, M: Array) -> Array:
        return self.X @ (self.transposed @ M)

    def _rescale(self) -> None:
        """Columns of H to length 1, with WHᵀ unchanged."""
        lengths = np.linalg.norm(self.H, axis=0)
        self.H *= reciprocal(lengths)
        self.W *= lengths
        self.KW *= lengths


@estimator
class MVCC(OwnLabels):
    """A graph-regularised concept factorisation per view, each drawn to a weighted consensus.

    Minimises Σ_v [‖X_v − X_vW_vH_vᵀ‖² + α tr(H_vᵀL_vH_v) + βω_v‖H_v − H⋆‖²] + γ‖ω‖² over
    non-negative factors and ω on the simplex. Each view starts from its own k-means, with `n_init`
    starts. A sample's label is its largest entry of H⋆.

    Parameters
    ----------
    alpha, beta, gamma
        Weights of the graph term, of the consensus, and of the evenness of ω.
    n_neighbors
        Neighbours of each sample in a view's graph.
    align
        Number the views' first clusters alike, by their overlap with the first view's.
    n_restarts
        Whole runs; the one with the lowest objective is kept.
    max_iter
        The largest number of iterations of one run. Real data usually reach it.
    tol
        A run ends the fifth time that its objective changes by less than this.

    Departures
    ----------
    - The released program leaves the views' first clusters numbered at random, so that the first
      consensus mixes unrelated clusters and most runs end in poor local minima. They are matched
      here; `align=False` follows the authors' program.
    - As in the authors' program, the step for ω leaves out a factor β/2, and `objective_` leaves
      out γ‖ω‖².

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = MVCC(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="MVCC",
        citation=Citation(
            "wang2016multi",
            "H. Wang and Y. Yang and T. Li",
            "Multi-view clustering via concept factorization with local manifold regularization",
            "IEEE International Conference on Data Mining",
            2016,
            pages="1245-1250",
            doi="10.1109/ICDM.2016.0167",
        ),
        needs_complete=True,
        seconds="0.5 + 2.5e-6 Vn²",
        floats="3 n² + Vn² + 2 nz",
        search={"alpha": decades(0, 3), "beta": decades(0, 3), "gamma": decades(0, 2)},
        needs_non_negative=True,
    )

    alpha: NonNegative = 100.0
    beta: NonNegative = 100.0
    gamma: Positive = 10.0
    n_neighbors: Count = 5
    align: bool = True
    n_restarts: Count = 5
    max_iter: Count = 200
    tol: Positive = 1e-5

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        graphs = [normalise_affinity(heat_graph(X, self.n_neighbors)) for X in views.observed]
        points = [narrow(X) for X in views.observed]
        runs = []
        for _ in range(self.n_restarts):
            starts = zip(views.observed, graphs, self._first_clusters(points, rng), strict=True)
            factors = [Factors(*start) for start in starts]
            runs.append(self._descend(factors))
        # Runs that differ only in the numbering of the clusters tie, and the first is kept.
        lowest = min(run.objective[-1] for run in runs)
        return next(run for run in runs if run.objective[-1] <= lowest + 1e-9 * abs(lowest))

    def _first_clusters(self, points: list[Array], rng: np.random.RandomState) -> list[Array]:
        """Each view's k-means indicator, its columns matched to the first view's if `align`."""
        from scipy.optimize import linear_sum_assignment  # slow to import

        c = self.n_clusters
        found = [
            one_hot(feature_kmeans(X, c, rng, n_init=self.n_init, init="random", moves=False), c)
            for X in points
        ]
        if not self.align:
            return found
        return [B[:, linear_sum_assignment(found[0].T @ B, maximize=True)[1]] for B in found]

    def _descend(self, factors: list[Factors]) -> Solution:
        omega = np.full(len(factors), 1 / len(factors))
        kept = consensus = np.tensordot(omega, [view.H for view in factors], 1)
        objective, still = list[float](), 0
        while still < 5 and len(objective) < self.max_iter:
            for view, weight in zip(factors, omega, strict=True):
                view.update(self.alpha, self.beta * weight, consensus)
            H = np.stack([view.H for view in factors])
            consensus = np.tensordot(omega, H, 1)
            disagreement = np.square(H - consensus).sum(axis=(1, 2))
            omega = project_simplex(-disagreement / self.gamma)
            value = (
                sum(view.cost(self.alpha) for view in factors) + self.beta * omega @ disagreement
            )
            change = value - objective[-1] if objective else 0.0
            kept = consensus if change <= 0 else kept
            still += abs(change) < self.tol
            objective.append(value)
        labels = self._if_all_used(kept.argmax(axis=1))
        return Solution(embedding=kept, labels=labels, objective=objective, converged=still >= 5)
