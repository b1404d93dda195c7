"""UEAF: unified embedding alignment with missing views inferring.

The paper has samples as columns. Here they are rows, so P is n × c.
"""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.incomplete.steps import RecoveredView, random_graph
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import AboveOne, Count, NonNegative, Positive
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.arrays import Array, unit_rows
from mvclust.numerics.compiled import compiled
from mvclust.numerics.linalg import smooth
from mvclust.numerics.products import DenseLaplacian
from mvclust.numerics.proximal import graph_by_blocks, view_weights
from mvclust.numerics.spectral import lowest_modes
from mvclust.numerics.stopping import has_settled


@estimator
class UEAF(ViewWeighting):
    """Infers the missing rows of each view from a consensus P, which a learned graph S smooths.

    With Y_v the view completed by its inferred rows E_v, and samples as columns, it minimises

        Σ α_v^r (‖Y_v − U_vP‖² + λ₁ tr(E_vᵀL_vE_v) + λ₂ tr(P L_(S∘S) Pᵀ)) + λ₃ tr(FᵀL_S F)

    over orthonormal U_v and F. L_v is the Laplacian of a neighbour graph over the view's features.
    The labels are k-means on the unit-length columns of P.

    Parameters
    ----------
    lambda1
        Smoothness of the inferred rows over the graph of features.
    lambda2
        Smoothness of P over the graph S.
    lambda3
        The weight of the term that moves S towards `n_clusters` connected components.
    r
        Exponent of the view weights.
    n_neighbors
        Neighbours of each feature in its view's graph.
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.
    absolute_tol
        Stop as the authors' program does: when the objective, divided by Σ‖X_v‖², changes by less
        than `tol` itself.

    Departures
    ----------
    - By default the view weights are [balanced](../scaling.md#repairs). `balance_views=False`
      gives the published ones.
    - The authors tune the three λ for each dataset and missing rate. The defaults are their
      setting for 3Sources at 30% missing; none is published for BBCSport.
    - Two steps follow the authors' program, not the objective. In a view's loss the λ₂ term is
      multiplied by λ₁ and the number of missing samples. S is a plain projection on the simplex,
      where the minimiser would be a weighted one.
    - The program's absolute tolerance stops while P is still moving, which costs several points of
      ACC on BBCSport. Here the same 1e-5 is relative, as it is for MIMB.
    - The random start follows `random_state`; the program fixes its seeds.
    - A large graph S is kept in single precision.

    Examples
    --------
    >>> X = [[9, 0, 1], [9, 1, 0], [8, 1, 1], [0, 9, 1], [1, 9, 0], [1, 8, 1]]
    >>> labels = UEAF(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="UEAF",
        revision=2,
        citation=Citation(
            "wen2019unified",
            "Jie Wen and Zheng Zhang and Yong Xu and Bob Zhang and Lunke Fei and Hong Liu",
            "Unified embedding alignment with missing views inferring for incomplete multi-view "
            "clustering",
            "AAAI Conference on Artificial Intelligence",
            2019,
            volume="33",
            pages="5393-5400",
            doi="10.1609/aaai.v33i01.33015393",
        ),
        seconds="0.1 + 6e-7 n² + 5e-8 ndc",
        floats="6 n² + nd + 2 nz",
        search={"lambda1": decades(-5, 1), "lambda2": decades(-2, 1), "lambda3": decades(-5, -2)},
        chosen_on=("bbcsport", "3sources"),
    )

    lambda1: NonNegative = 0.01
    lambda2: Positive = 0.1
    lambda3: NonNegative = 1e-5
    r: AboveOne = 3.0
    n_neighbors: Count = 7
    max_iter: Count = 50
    tol: NonNegative = 1e-5
    absolute_tol: bool = False

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        c, k = self.n_clusters, self.n_neighbors
        Ys = [
            RecoveredView(views, v, rng, n_clusters=c, n_neighbors=k, t=self.lambda1)
            for v in range(views.n_views)
        ]
        energy = sum(Y.observed_energy for Y in Ys) or 1.0
        weights = np.full(len(Ys), 1 / len(Ys)) ** self.r
        S = random_graph(views.n_samples, rng)
        spectrum, F = lowest_modes(S, c)
        L = DenseLaplacian(S, squared=True)
        objective: list[float] = []
        converged = False
        while len(objective) < self.max_iter and not converged:
            P = self._update_consensus(L, Ys, weights)
            S = self._update_graph(S, P, F, weights)
            spectrum, F = lowest_modes(S, c, start=F)
            for Y in Ys:
                Y.update_basis(P)
                Y.recover(P)
            L = DenseLaplacian(S, squared=True)
            losses = self._losses(Ys, P, L)
            weights = view_weights(self._balanced(losses, views), self.r) ** self.r
            objective.append((weights @ losses + self.lambda3 * spectrum.sum()) / energy)
            converged = has_settled(objective, self.tol, after=3, absolute=self.absolute_tol)
        self._warn_of_one_view(weights, views)
        return Solution(
            embedding=unit_rows(P),
            affinity=S.astype(float, copy=False),
            objective=objective,
            converged=converged,
        )

    def _update_consensus(
        self, L: DenseLaplacian, Ys: list[RecoveredView], weights: Array
    ) -> Array:
        """P = (I + λ₂L)⁻¹ times the weighted mean of the Y_vU_v, for L = Lap(S∘S)."""
        mean = np.average([Y.projection for Y in Ys], axis=0, weights=weights)
        return smooth(L, self.lambda2, mean, tol=1e-10)

    def _update_graph(self, S: Array, P: Array, F: Array, weights: Array) -> Array:
        """Each row of −λ₃/(2λ₂Σα^r) · ‖f_i − f_j‖²/‖p_i − p_j‖², projected on the simplex."""
        weight = S.dtype.type(-self.lambda3 / (2 * self.lambda2 * weights.sum()))
        Ft, Pt = (np.ascontiguousarray(A.T, S.dtype) for A in (F, P))
        return graph_by_blocks(lambda rows, out: _quotients(Ft, Pt, weight, rows.start, out), S)

    def _losses(self, Ys: list[RecoveredView], P: Array, L: DenseLaplacian) -> Array:
        """Each view's loss, with the program's factor λ₁m_v on λ₂ tr(PᵀLP)."""
        shared = self.lambda1 * self.lambda2 * np.vdot(P, L @ P)
        return np.array([Y.misfit(P) + Y.roughness + len(Y.missing) * shared for Y in Ys])


@compiled
def _quotients(Ft: Array, Pt: Array, weight: float, first: int, out: Array) -> None:
    """weight·‖f_i − f_j‖²/max(‖p_i − p_j‖², 1e-10) for the rows i from `first` on.

    Differences, not inner products: the quotient would magnify their rounding.
    """
    n = out.shape[1]
    spread, least = np.empty(n, out.dtype), out.dtype.type(1e-10)
    for i in range(first, first + len(out)):
        row = out[i - first]
        for j in range(n):
            row[j] = spread[j] = 0.0
        for k in range(len(Pt)):
            f, p, fi, pi = Ft[k], Pt[k], Ft[k, i], Pt[k, i]
            for j in range(n):
                row[j] += (f[j] - fi) * (f[j] - fi)
                spread[j] += (p[j] - pi) * (p[j] - pi)
        for j in range(n):
            row[j] *= weight / max(spread[j], least)
