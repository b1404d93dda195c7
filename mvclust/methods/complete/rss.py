"""RSS: robust subspace segmentation."""

import numpy as np
from scipy import linalg, sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, dense
from mvclust.numerics.graphs import adaptive_neighbour_graph, laplacian
from mvclust.numerics.proximal import l21_norm, shrink_columns
from mvclust.numerics.self_representation import Dictionary, longest_column


@estimator
class RSS(Clusterer):
    """A least-squares self-representation of one view, smooth on a graph that is learned with it.

    Minimises ‖R‖² + λ tr(R·Lap(A)·Rᵀ) + β‖A‖² + γ‖E‖₂,₁ subject to X = XR + E, with each row of A
    on the simplex. The labels are spectral clustering of |R| + |R|ᵀ.

    Parameters
    ----------
    view
        The view to cluster, from 0. Unless it is set, a run tries each and keeps the best by ACC.
    lam, gamma
        Weights of the graph term and of the error.
    n_neighbors
        Neighbours of each sample in A, which stands in for β.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - **A reconstruction.** Neither the paper's equations nor its program were available. The
      steps are derived from the model above, and the penalty schedule (1.25, times 1.2) is ours.
    - The error norm is ‖·‖₂,₁, where the paper probably has ‖·‖₁.
    - The affinity comes from R alone. `objective_` leaves out β‖A‖².

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = RSS(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="RSS",
        citation=Citation(
            "guo2015robust",
            "Xiaojie Guo",
            "Robust subspace segmentation by simultaneously learning data representations and "
            "their affinity matrix",
            "International Joint Conference on Artificial Intelligence",
            2015,
            pages="3547-3553",
        ),
        needs_complete=True,
        seconds="8e-9 n³",
        floats="18 n² + 2 nz",
        search={"lam": (0.1, 0.2, 0.5, 1), "gamma": (0.1, 0.2, 0.5, 1)},
        single_view=True,
        reconstructed=True,
    )

    view: Index = 0
    lam: NonNegative = 0.1
    gamma: Positive = 0.1
    n_neighbors: Count = 3
    max_iter: Count = 100
    tol: Positive = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        view, n = Dictionary.of(views.observed[self.view]), views.n_samples
        X, L = view.X, sparse.csr_array((n, n))
        Q, Y2 = np.zeros((2, n, n))  # a copy of R, and its multiplier
        E, Y1 = np.zeros((2, *X.shape))
        mu, objective, converged = 1.25, list[float](), False
        while not converged and len(objective) < self.max_iter:
            R, fitted = view.ridge(X - E + Y1 / mu, (mu * Q - Y2) / (2 + mu), (2 + mu) / mu)
            Q = smooth_columns(R + Y2 / mu, 2 * self.lam / mu * L)
            E = shrink_columns(X - fitted + Y1 / mu, self.gamma / mu)
            L = laplacian(adaptive_neighbour_graph(Q.T, self.n_neighbors))
            residual, gap = X - fitted - E, R - Q
            Y1 += mu * residual
            Y2 += mu * gap
            mu = min(1.2 * mu, 1e10)
            converged = longest_column(residual, gap) <= self.tol
            roughness = np.vdot(R.T, L @ R.T)
            objective.append(np.vdot(R, R) + self.lam * roughness + self.gamma * l21_norm(E))
        return spectral_solution([R], self.n_clusters, objective, converged)


def smooth_columns(B: Array, L: Matrix) -> Array:
    """B(I + L)⁻¹."""
    return linalg.cho_solve(linalg.cho_factor(np.eye(len(B)) + dense(L)), B.T).T
