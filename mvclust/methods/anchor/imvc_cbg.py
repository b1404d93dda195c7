"""IMVC-CBG: incomplete multi-view clustering with a consensus bipartite graph."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.anchor.steps import AnchorView, first_samples, latent_anchors, shared_graph
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import TRIAL_DATA, Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.linalg import top_singular_vectors
from mvclust.numerics.proximal import view_weights
from mvclust.numerics.stopping import has_settled


@estimator
class IMVCCBG(ViewWeighting):
    """Learns one anchor graph, and one set of anchors in a space that all views share.

    With Y_v the observed samples as rows, it minimises

        Σ_v w_v²‖Y_v − Z(W_vA)ᵀ‖² + λ‖Z‖²

    over anchors A in c dimensions and orthonormal maps W_v into the views, with w and each row of Z
    on the simplex. The labels are k-means on the rows of Z's leading singular vectors. It starts
    from the first samples and the first features, so each order leads to its own local optimum.

    Parameters
    ----------
    anchors_per_cluster
        The number of anchors, divided by `n_clusters`.
    lam
        λ, which spreads a sample over more anchors. The best value differs widely between datasets,
        so tune it for a table that you publish.
    max_iter, tol
        It stops when the relative change of the objective is at most `tol`.

    Departures
    ----------
    - By default the view weights are [balanced](../scaling.md#repairs). `balance_views=False`
      gives the published ones.
    - The authors' solver is released only in a protected form. This is the readable solver of its
      successor, PSIMVC-PG, with the term λ‖Z‖². As there, w_v is proportional to the inverse root
      of a view's residual, where the exact minimiser has no root.
    - The authors' script tries a grid and reports the best value of each metric, which needs the
      labels. Here there is one setting, and any tuning is done by mvclust.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = IMVCCBG(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="IMVC-CBG",
        citation=Citation(
            "wang2022highly",
            "Siwei Wang and Xinwang Liu and Li Liu and Wenxuan Tu and Xinzhong Zhu and Jiyuan Liu "
            "and Sihang Zhou and En Zhu",
            "Highly-efficient incomplete large-scale multi-view clustering with consensus "
            "bipartite graph",
            "IEEE/CVF Conference on Computer Vision and Pattern Recognition",
            2022,
            pages="9776-9785",
        ),
        seconds="0.01 + 2e-9 nzc + 4e-6 nc",
        floats="3 nz + Vnc + 8 nc + 6 dc",
        linear=True,
        search={"anchors_per_cluster": (1, 2, 3, 5), "lam": (0.001, 0.1, 1, 10)},
        chosen_on=TRIAL_DATA,
        reconstructed=True,
    )

    anchors_per_cluster: Count = 1
    lam: NonNegative = 1.0
    max_iter: Count = 51
    tol: NonNegative = 1e-3

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        Ys = [AnchorView(views, v) for v in range(views.n_views)]
        Z = first_samples(views.n_samples, self.anchors_per_cluster * self.n_clusters)
        w, A, objective = np.full(len(Ys), 1 / len(Ys)), None, []
        for _ in range(self.max_iter):
            bases, A = latent_anchors([Y.moments(Z) for Y in Ys], A, w**2, self.n_clusters)
            Z, residuals = shared_graph(Ys, bases, w**2, self.lam)
            w = view_weights(np.sqrt(self._balanced(residuals, views)), 2)
            objective.append(float(w**2 @ residuals + self.lam * np.vdot(Z, Z)))
            if converged := has_settled(objective, self.tol):
                break
        self._warn_of_one_view(w**2, views)
        embedding = top_singular_vectors(Z, self.n_clusters)
        return Solution(embedding=embedding, objective=objective, converged=converged)
