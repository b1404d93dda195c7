"""FIMVC-VIA: fast incomplete multi-view clustering with view-independent anchors."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.anchor.steps import AnchorView, first_samples, shared_graph
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import TRIAL_DATA, Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.arrays import unit_rows
from mvclust.numerics.linalg import top_singular_vectors, unique_polar
from mvclust.numerics.proximal import view_weights
from mvclust.numerics.stopping import has_settled


@estimator
class FIMVCVIA(ViewWeighting):
    """Learns one anchor graph for all views, each of which has anchors of its own.

    With Y_v the observed samples as rows, it minimises

        Σ_v w_v²‖Y_v − ZB_vᵀ‖² + λ‖Z‖²

    over orthonormal anchors B_v, with w and each row of Z on the simplex. Nothing is imputed. The
    labels are k-means on the unit-length rows of Z's leading singular vectors. The anchors start at
    the first samples, so each order of the rows leads to its own local optimum.

    Parameters
    ----------
    anchors_per_cluster
        The number of anchors, divided by `n_clusters`.
    lam
        λ, which spreads a sample over more anchors.
    max_iter, tol
        It stops when the relative change of the objective is at most `tol`. A large λ makes that
        nearly constant, so the default stops after about three iterations, as the authors' program
        does.

    Departures
    ----------
    - By default the view weights are [balanced](../scaling.md#repairs). `balance_views=False`
      gives the published ones.
    - The authors' script tries a grid and reports the best value of each metric, which needs the
      labels. Here there is one setting, and any tuning is done by mvclust.
    - Where a view lacks one of the first samples, rounding chooses that anchor's start in the
      program. Here a fixed rule does.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = FIMVCVIA(2, anchors_per_cluster=1, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="FIMVC-VIA",
        citation=Citation(
            "liu2024fast",
            "Suyuan Liu and Xinwang Liu and Siwei Wang and Xin Niu and En Zhu",
            "Fast incomplete multi-view clustering with view-independent anchors",
            "IEEE Transactions on Neural Networks and Learning Systems",
            2024,
            volume="35(6)",
            pages="7740-7751",
        ),
        seconds="0.02 + 2e-9 nzc + 3e-6 nc",
        floats="3 nz + 2 Vnc + 12 nc + 8 dc",
        linear=True,
        search={"anchors_per_cluster": (1, 2, 3, 5, 7), "lam": (0.001, 0.1, 1, 10, 100, 1000)},
        chosen_on=TRIAL_DATA,
    )

    anchors_per_cluster: Count = 2
    lam: NonNegative = 10.0
    max_iter: Count = 51
    tol: NonNegative = 1e-3

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        Ys = [AnchorView(views, v) for v in range(views.n_views)]
        Z = first_samples(views.n_samples, self.anchors_per_cluster * self.n_clusters)
        w, objective = np.full(len(Ys), 1 / len(Ys)), []
        for _ in range(self.max_iter):
            bases = [unique_polar(Y.moments(Z)) for Y in Ys]
            Z, residuals = shared_graph(Ys, bases, w**2, self.lam)
            w = view_weights(self._balanced(residuals, views), 2)
            objective.append(float(w**2 @ residuals + self.lam * np.vdot(Z, Z)))
            if converged := has_settled(objective, self.tol):
                break
        self._warn_of_one_view(w**2, views)
        embedding = unit_rows(top_singular_vectors(Z, self.n_clusters))
        return Solution(embedding=embedding, objective=objective, converged=converged)
