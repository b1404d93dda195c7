"""LRR: low-rank representation."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, Positive
from mvclust.numerics.proximal import l21_norm, shrink_columns, shrink_singular_values
from mvclust.numerics.self_representation import Dictionary, longest_column


@estimator
class LRR(Clusterer):
    """A self-representation of one view with the lowest rank, then spectral clustering.

    Minimises ‖Z‖_* + λ‖E‖₂,₁ subject to X = XZ + E.

    Parameters
    ----------
    view
        The view to cluster, from 0. Unless it is set, a run tries each and keeps the best by ACC.
    lam
        Weight of the error. Multi-view comparisons search it from 0.1 to 4.9.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - Samples have length 1 and the affinity is |Z| + |Z|ᵀ, as in the multi-view comparisons.
    - Each view is rotated so that it has at most n features. That changes neither the iterates nor
      the stopping test, which uses the lengths of the residuals' columns.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = LRR(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="LRR",
        citation=Citation(
            "liu2013robust",
            "G. Liu and Z. Lin and S. Yan and J. Sun and Y. Yu and Y. Ma",
            "Robust recovery of subspace structures by low-rank representation",
            "IEEE Transactions on Pattern Analysis and Machine Intelligence",
            2013,
            volume="35(1)",
            pages="171-184",
            doi="10.1109/TPAMI.2012.88",
        ),
        needs_complete=True,
        seconds="1e-8 n³",
        floats="17 n² + 2 nz",
        linear=True,
        search={"lam": (0.1, 0.5, 0.9, 1.3, 1.7, 2.1, 2.5, 2.9, 3.3, 3.7, 4.1, 4.5, 4.9)},
        single_view=True,
    )

    view: Index = 0
    lam: Positive = 0.5
    max_iter: Count = 1000
    tol: Positive = 1e-8

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        """Z = WC for the right singular vectors W of X, so that XZ = ΣC needs no product."""
        view = Dictionary.of(views.observed[self.view])
        X, sigma = view.X, view.sigma[:, None]
        C, E, Y1, Y2 = np.zeros((4, *X.shape))
        mu, objective, converged = 1e-6, list[float](), False
        while not converged and len(objective) < self.max_iter:
            J, nuclear_norm = shrink_singular_values(C + Y2 / mu, 1 / mu)
            C = (sigma * (X - E + Y1 / mu) + J - Y2 / mu) / (1 + sigma**2)
            misfit = X - sigma * C
            E = shrink_columns(misfit + Y1 / mu, self.lam / mu)
            residual, gap = misfit - E, C - J
            Y1 += mu * residual
            Y2 += mu * gap
            mu = min(1.1 * mu, 1e10)
            converged = longest_column(residual, gap) <= self.tol
            objective.append(nuclear_norm + self.lam * l21_norm(E))
        return spectral_solution([view.W @ C], self.n_clusters, objective, converged)
