"""RMSC: robust multi-view spectral clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import unit_rows
from mvclust.numerics.proximal import project_simplex, shrink_singular_values, soft_threshold
from mvclust.numerics.spectral import markov_embedding, transition_matrix


@estimator
class RMSC(Clusterer):
    """One low-rank transition matrix shared by the views, then Markov clustering.

    Minimises ‖P‖_* + λ Σ_v ‖E_v‖₁ subject to P_v = P + E_v, with each row of P on the simplex.
    The errors start as random noise.

    Parameters
    ----------
    lam
        Weight of the errors.
    sigma
        Width of the Gaussian similarities. By default, each view's median distance.
    max_iter, tol
        It stops when no row of a residual P_v − P − E_v has magnitudes that sum to more than `tol`.

    Departures
    ----------
    - The default λ is 0.05, which was chosen with the labels of BBCSport. The paper's is probably
      0.005, which on that data works with `sigma=100` and fails with the median.
    - With `preprocess="paper"` the features are used as stored, as in the authors' program. Raw
      word counts do better if they are scaled.
    - The final k-means has 20 starts, where the authors' program has one.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = RMSC(2, lam=1.0, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="RMSC",
        citation=Citation(
            "xia2014robust",
            "R. Xia and Y. Pan and L. Du and J. Yin",
            "Robust multi-view spectral clustering via low-rank and sparse decomposition",
            "AAAI Conference on Artificial Intelligence",
            2014,
            pages="2149-2155",
        ),
        needs_complete=True,
        seconds="5e-9 n³ + 1e-6 Vn²",
        floats="4 n² + 8 Vn² + 2 nz",
        search={"lam": (0.005, 0.01, 0.05, 0.1, 0.5), "preprocess": ("none", "unit")},
        chosen_on=("bbcsport-544", "bbcsport-544-counts"),
    )
    paper_scaling = "none"

    lam: Positive = 0.05
    sigma: Positive | None = None
    max_iter: Count = 100
    tol: Positive = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        walks = np.stack([transition_matrix(X, width=self.sigma) for X in views.observed])
        E, Y = rng.standard_normal(walks.shape), np.zeros(walks.shape)
        Q, W = np.zeros((2, *walks.shape[1:]))  # a copy of P, and its multiplier
        mu, objective, converged = 1e-3, list[float](), False
        while not converged and len(objective) < self.max_iter:
            shifted = walks - Y / mu
            P = project_simplex((Q - W / mu + (shifted - E).sum(axis=0)) / (len(walks) + 1))
            Q, nuclear_norm = shrink_singular_values(P + W / mu, 1 / mu)
            E = soft_threshold(shifted - P, self.lam / mu)
            residual = P + E - walks
            Y += mu * residual
            W += mu * (P - Q)
            mu = min(1.9 * mu, 1e10)
            converged = np.abs(residual).sum(axis=2).max() < self.tol
            objective.append(nuclear_norm + self.lam * np.abs(E).sum())
        embedding = unit_rows(markov_embedding(P, self.n_clusters, by_modulus=True))
        return Solution(embedding=embedding, objective=objective, converged=converged, affinity=P)
