"""SSC: sparse subspace clustering."""

import numpy as np
from scipy import linalg

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, Positive
from mvclust.numerics.arrays import dense, max_abs, reciprocal
from mvclust.numerics.proximal import soft_threshold
from mvclust.numerics.self_representation import weakest_link


@estimator
class SSC(Clusterer):
    """Each sample of one view as a sparse combination of the others, then spectral clustering.

    Minimises ‖C‖₁ + (η/2)‖X − XC‖² with a zero diagonal, where η = α / min_j max_i |x_iᵀx_j|.

    Parameters
    ----------
    view
        The view to cluster, from 0. Unless it is set, a run tries each and keeps the best by ACC.
    alpha
        Weight of the fit. At 1, some sample gets no neighbour at all.
    max_iter, tol
        It stops when C and its copy differ by no more than `tol` in any entry.

    Departures
    ----------
    - Samples are scaled to length 1, as in the multi-view comparisons. The authors' program scales
      nothing.
    - A sample orthogonal to all others is left out of the minimum, which it would make zero.
    - This is the authors' program's default model. Its affine and outlier variants are not offered.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = SSC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="SSC",
        citation=Citation(
            "elhamifar2013sparse",
            "E. Elhamifar and R. Vidal",
            "Sparse subspace clustering: Algorithm, theory, and applications",
            "IEEE Transactions on Pattern Analysis and Machine Intelligence",
            2013,
            volume="35(11)",
            pages="2765-2781",
            doi="10.1109/TPAMI.2013.57",
        ),
        needs_complete=True,
        seconds="6e-9 n³",
        floats="13 n² + 2 nz",
        search={"alpha": (2, 5, 10, 20, 50, 100, 200, 800)},
        single_view=True,
    )

    view: Index = 0
    alpha: Positive = 20.0
    max_iter: Count = 199
    tol: Positive = 2e-4

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        X = views.observed[self.view]
        K, identity = dense(X @ X.T), np.eye(views.n_samples)
        rho, m = self.alpha, weakest_link(K)
        hat = linalg.solve(K + m * identity, K, assume_a="pos")  # (ηK + ρI)⁻¹ηK, as ρ/η = m
        C, U = np.zeros((2, *K.shape))  # U is the multiplier divided by ρ
        objective, converged = list[float](), False
        while not converged and len(objective) < self.max_iter:
            prior = C - U
            step = hat @ (identity - prior)
            A = prior + step
            misfit = m * np.vdot(identity - A, step)  # ‖X − XA‖², since K(I − A) = m·step
            np.fill_diagonal(A, 0.0)
            C = soft_threshold(A + U, 1 / rho)
            residual = A - C
            U += residual
            converged = max_abs(residual) <= self.tol
            objective.append(np.abs(C).sum() + rho / m / 2 * misfit)
        C = C * reciprocal(np.abs(C).max(axis=0))
        return spectral_solution([C], self.n_clusters, objective, converged)
