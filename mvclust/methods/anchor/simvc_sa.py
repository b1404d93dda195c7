"""SIMVC-SA: scalable incomplete multi-view clustering with structure alignment."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.anchor.steps import AnchorView
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import TRIAL_DATA, Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.arrays import Array, unit_rows
from mvclust.numerics.linalg import unique_polar
from mvclust.numerics.proximal import project_simplex, view_weights
from mvclust.numerics.stopping import has_settled


@estimator
class SIMVCSA(ViewWeighting):
    """Learns an anchor graph in each view, and rotates them onto one consensus.

    With Y_v the observed samples as rows, it minimises

        Σ_v w_v²‖Y_v − Z_vB_vᵀ‖² + λ‖Z_vR_vᵀ − C‖² + μ‖Z_v‖²

    over orthonormal anchors B_v, rotations R_v and an orthonormal C, with w and each row of Z_v on
    the simplex. A missing sample's row of Z_v comes from the consensus alone. The labels are
    k-means on the unit-length rows of C.

    Parameters
    ----------
    anchors_per_cluster
        The number of anchors, divided by `n_clusters`.
    lam
        λ, the agreement with the consensus. C's entries are about 1/√n, so the same value means
        less on more samples.
    mu
        μ, which spreads a sample over more anchors.
    max_iter, tol
        From the tenth iteration on, it stops when the objective's relative change is at most `tol`.

    Departures
    ----------
    - By default the view weights are [balanced](../scaling.md#repairs). `balance_views=False`
      gives the published ones.
    - The authors' script tries a grid and reports the best value of each metric, which needs the
      labels. Here there is one setting, and any tuning is done by mvclust.
    - With more anchors than clusters, all of C's columns are clustered. The program takes its
      leading singular vectors, but all its singular values are 1, so rounding picks them.
    - The first iteration factors matrices of rank 1. A fixed rule completes them, near the first
      features and samples, where the program takes what LAPACK returns.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = SIMVCSA(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="SIMVC-SA",
        citation=Citation(
            "wen2023scalable",
            "Yi Wen and Siwei Wang and Ke Liang and Weixuan Liang and Xinhang Wan and Xinwang Liu "
            "and Suyuan Liu and Jiyuan Liu and En Zhu",
            "Scalable incomplete multi-view clustering with structure alignment",
            "ACM International Conference on Multimedia",
            2023,
            pages="3031-3040",
        ),
        seconds="0.1 + 1e-8 nzc + 3e-6 Vnc",
        floats="3 nz + Vnc + 10 nc + 4 dc",
        linear=True,
        search={
            "anchors_per_cluster": (1, 2, 5),
            "lam": decades(-4, 4, 2),
            "mu": (0, *decades(-4, 4, 2)),
        },
        chosen_on=TRIAL_DATA,
    )

    anchors_per_cluster: Count = 1
    lam: Positive = 1.0
    mu: NonNegative = 1.0
    max_iter: Count = 101
    tol: NonNegative = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        m = min(self.anchors_per_cluster * self.n_clusters, views.n_samples)
        graphs = [_Graph(AnchorView(views, v), m) for v in range(views.n_views)]
        w, objective = np.full(len(graphs), 1 / len(graphs)), []
        for _ in range(self.max_iter):
            C = unique_polar(sum(graph.Z @ graph.R.T for graph in graphs))  # type: ignore[arg-type]
            pairs = zip(graphs, w**2, strict=True)
            residuals = np.array([g.update(C, weight, self.lam, self.mu) for g, weight in pairs])
            penalty = sum(graph.align(C, self.lam, self.mu) for graph in graphs)
            w = view_weights(self._balanced(residuals, views), 2)
            objective.append(float(w**2 @ residuals + penalty))
            if converged := has_settled(objective, self.tol, after=10):
                break
        self._warn_of_one_view(w**2, views)
        return Solution(embedding=unit_rows(C), objective=objective, converged=converged)


class _Graph:
    """One view's graph Z and rotation R. At first every sample belongs to the first anchor."""

    def __init__(self, Y: AnchorView, n_anchors: int) -> None:
        self.Y, self.R = Y, np.eye(n_anchors)
        self.Z = np.repeat(self.R[:1], len(Y.seen), axis=0)

    def update(self, C: Array, weight: float, lam: float, mu: float) -> float:
        """B = polar(YᵀZ); z_i = (w²·Bᵀy_i + λRᵀc_i)/(w² + λ + μ) on the simplex; the residual."""
        B = unique_polar(self.Y.moments(self.Z))
        scores = self.Y.scores(B)
        pull = weight * scores + C @ (lam * self.R)
        pull /= (weight * self.Y.seen + lam + mu)[:, None]
        self.Z = project_simplex(pull)
        return self.Y.residual(B, scores, self.Z)

    def align(self, C: Array, lam: float, mu: float) -> float:
        """R = polar(CᵀZ), and then λ‖ZRᵀ − C‖² + μ‖Z‖²."""
        overlap = C.T @ self.Z
        self.R = unique_polar(overlap)
        distance = len(self.R) - 2 * np.vdot(self.R, overlap)
        return float((lam + mu) * np.vdot(self.Z, self.Z) + lam * distance)
