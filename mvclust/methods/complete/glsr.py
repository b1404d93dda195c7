"""GLSR: graph-regularised least squares regression."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import dense
from mvclust.numerics.graphs import heat_graph, laplacian
from mvclust.numerics.linalg import narrow
from mvclust.numerics.proximal import l21_norm, shrink_columns
from mvclust.numerics.self_representation import longest_column, solve_diagonal_sylvester


@estimator
class GLSR(Clusterer):
    """One least-squares self-representation for all the views, smooth on each view's graph.

    Minimises ‖Z‖² + Σ_v [λ₁‖E_v‖₂,₁ + λ₂ tr(ZL_vZᵀ)] subject to X_v = X_vZ + E_v. The labels are
    spectral clustering of |Z| + |Z|ᵀ.

    Parameters
    ----------
    lambda1, lambda2
        Weights of the errors and of the graph terms.
    n_neighbors
        Neighbours of each sample in a view's heat-kernel graph.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - **A reconstruction.** Neither the paper's equations nor its program were available. This is
      the simplest model with the paper's ingredients. The graph and the penalty schedule (0.01,
      times 1.5) are ours.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = GLSR(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="GLSR",
        citation=Citation(
            "chen2020graph",
            "Yongyong Chen and Shuqin Wang and Fangying Zheng and Yigang Cen",
            "Graph-regularized least squares regression for multi-view subspace clustering",
            "Knowledge-Based Systems",
            2020,
            volume="194",
            pages="105482",
        ),
        needs_complete=True,
        seconds="3e-9 Vn³",
        floats="8 n² + 9 Vn² + 2 nz",
        search={"lambda1": decades(-2, 1), "lambda2": decades(-2, 1)},
        reconstructed=True,
    )

    lambda1: Positive = 0.1
    lambda2: NonNegative = 0.1
    n_neighbors: Count = 5
    max_iter: Count = 60
    tol: Positive = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        """X stacks the views. Z = UT for the eigenvectors U of XᵀX, where its step is diagonal."""
        blocks = [narrow(X).T for X in views.observed]
        X, bounds = np.vstack(blocks), np.cumsum([len(block) for block in blocks])[:-1]
        a, U = np.linalg.eigh(X.T @ X)
        a, XU = np.maximum(a, 0), X @ U
        L = self.lambda2 * laplacian(sum(heat_graph(X, self.n_neighbors) for X in views.observed))
        b, Q = np.linalg.eigh(dense(L))
        E, Y = np.zeros((2, *X.shape))
        mu, objective, converged = 0.01, list[float](), False
        while not converged and len(objective) < self.max_iter:
            T = solve_diagonal_sylvester(2 + mu * a, 2 * b, Q, XU.T @ (mu * (X - E) + Y))
            misfit = X - XU @ T
            errors = [
                shrink_columns(B, self.lambda1 / mu) for B in np.split(misfit + Y / mu, bounds)
            ]
            E = np.vstack(errors)
            residual = misfit - E
            Y += mu * residual
            mu = min(1.5 * mu, 1e10)
            converged = longest_column(residual) <= self.tol
            objective.append(
                np.vdot(T.T, T.T + L @ T.T) + self.lambda1 * sum(map(l21_norm, errors))
            )
        return spectral_solution([U @ T], self.n_clusters, objective, converged)
