"""MIMB: manifold-based incomplete multi-view clustering via bi-consistency guidance.

Equation numbers are the paper's. It has samples as columns; here they are rows, so P is n × c.
"""

import numpy as np
from scipy import sparse

from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.incomplete.steps import MIMB_PAPER, RecoveredView, random_graph
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import AboveOne, Count, NonNegative, Positive
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.arrays import Array, reciprocal, squared_row_norms, unit_rows
from mvclust.numerics.products import times
from mvclust.numerics.proximal import graph_by_blocks, view_weights
from mvclust.numerics.spectral import lowest_modes
from mvclust.numerics.stopping import has_settled


@estimator
class MIMB(ViewWeighting):
    """Recovers the missing rows of each view from a consensus P, and learns a graph S on P.

    With Y_v the view completed by its recovered rows B_v, and samples as columns, it minimises

        Σ α_v^r Λ_v + λ₂‖S − PᵀP‖² + λ₃ tr(FᵀL_S F),
        Λ_v = ‖Y_v − U_vP‖² + λ₁ tr(B_vᵀL_vB_v) + ‖U_vᵀY_v − P‖² + β‖U_v‖²

    over orthonormal U_v and F. L_v is the Laplacian of a neighbour graph over the view's features.
    The labels are k-means on the unit-length columns of P.

    Parameters
    ----------
    lambda1
        Smoothness of the recovered rows over the graph of features.
    lambda2
        Agreement of the graph S with PᵀP.
    lambda3
        The weight of the term that moves S towards `n_clusters` connected components.
    beta
        Weight of ‖U_v‖². That term is a constant, so β only evens out the view weights.
    r
        Exponent of the view weights.
    n_neighbors
        Neighbours of each feature in its view's graph.
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.
    absolute_tol
        Stop as the authors' program does: when the objective, divided by Σ‖X_v‖², changes by less
        than `tol` itself.
    printed_step
        Use Eq. 14 as printed, and as in the program, on entries of P of either sign. The result
        then depends on rounding, and so on the CPU.
    printed_recovery
        Use Eq. 20 as printed, which halves every recovered row.
    non_negative
        Clip P at zero, at the start and after each update, as the paper's text assumes.

    Departures
    ----------
    - By default the view weights are [balanced](../scaling.md#repairs). `balance_views=False`
      gives the published ones.
    - Eq. 20 lacks a factor 2, which Eq. 19 implies and the authors' program has.
    - The paper calls P non-negative, but U_vᵀY_v has both signs. As in the program, P is not
      clipped.
    - On a signed P, the step length behind Eq. 14 can be negative or infinite, and the iteration is
      chaotic: another BLAS gives other labels. Here it is formed from absolute values. That is
      Eq. 14 exactly wherever P and PPᵀP agree in sign, and it has the same fixed points.
    - Eq. 16 has λ₃/4 where Eq. 15 implies λ₃/2. We follow Eq. 15, as the program does.
    - S has the zero diagonal of Eq. 10; the program leaves ‖p_i‖² there.
    - α sums to 1, as in Eq. 22 and the program. Eq. 10 has Σα^r = 1.
    - The paper iterates "until convergence". The program's tolerance is absolute, and the objective
      shrinks with the weights α^r. So it stops while P is still moving, and a larger r makes it
      stop sooner. Here the same 1e-5 is relative. The choice was made after seeing that the early
      stop costs several points of ACC on BBCSport.
    - The paper does not mention the unit-length samples, the 23 neighbours, the start of P and the
      final k-means. All are the program's, as are the default parameters.
    - A view with fewer features than clusters gets a U_v with orthonormal rows.
    - A large graph S is kept in single precision.

    Examples
    --------
    >>> X = [[1, 0], [9, 1], [8, 1], [0, 1], [1, 9], [1, 8]]
    >>> labels = MIMB(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="MIMB",
        revision=2,
        citation=MIMB_PAPER,
        seconds="0.2 + 1e-6 n² + 4e-8 ndc",
        floats="4 n² + nd + 2 nz",
        search={
            "lambda1": decades(-2, 4),
            "lambda2": decades(-7, -3),
            "lambda3": decades(-7, -3),
            "beta": decades(-4, 4, 2),
            "r": (2, 3, 4, 5, 6, 7, 8),
        },
        chosen_on=("bbcsport", "3sources"),
    )

    lambda1: NonNegative = 0.01
    lambda2: Positive = 1e-4
    lambda3: NonNegative = 1e-4
    beta: NonNegative = 0.01
    r: AboveOne = 3.0
    n_neighbors: Count = 23
    max_iter: Count = 50
    tol: NonNegative = 1e-5
    absolute_tol: bool = False
    printed_step: bool = False
    printed_recovery: bool = False
    non_negative: bool = False

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        """Algorithm 1."""
        c, k, t = self.n_clusters, self.n_neighbors, self.lambda1 / 2
        Ys = [
            RecoveredView(views, v, rng, n_clusters=c, n_neighbors=k, t=t)
            for v in range(views.n_views)
        ]
        alpha = np.full(len(Ys), 1 / len(Ys))
        S = random_graph(views.n_samples, rng)
        spectrum, F = self._update_spectrum(S, None)
        P = self._clip(np.mean([Y.projection for Y in Ys], axis=0))
        objective: list[float] = []
        converged = False
        while len(objective) < self.max_iter and not converged:
            P = self._update_consensus(P, S, Ys, alpha)
            S = self._update_graph(S, P, F)
            spectrum, F = self._update_spectrum(S, F)
            for Y in Ys:
                Y.update_basis(P)
                Y.recover(P, scale=0.5 if self.printed_recovery else 1.0)
            losses = self._losses(Ys, P)
            alpha = view_weights(self._balanced(losses, views), self.r)
            objective.append(self._objective(Ys, P, S, spectrum, alpha**self.r @ losses))
            converged = has_settled(objective, self.tol, after=3, absolute=self.absolute_tol)
        self._warn_of_one_view(alpha**self.r, views)
        return Solution(
            embedding=unit_rows(P),
            affinity=sparse.csr_array(S, dtype=float),
            objective=objective,
            converged=converged,
        )

    def _update_consensus(self, P: Array, S: Array, Ys: list[RecoveredView], alpha: Array) -> Array:
        """Eq. 14, as the step of Eq. 13: P ← P − η∘∇, with η = P / (Σα^r P + λ₂PPᵀP) and 0/0 = 0.

        η is taken from absolute values, which changes nothing where P ≥ 0, as the paper assumes.
        """
        weights = alpha**self.r
        pull = sum(a * Y.projection for a, Y in zip(weights, Ys, strict=True))
        linear, cubic = weights.sum() * P, self.lambda2 * (P @ (P.T @ P))
        gradient = linear + cubic - pull - self.lambda2 * (P.T.astype(S.dtype) @ S).T
        size = np.positive if self.printed_step else np.abs
        return self._clip(P - size(P) * reciprocal(size(linear) + size(cubic)) * gradient)

    def _update_graph(self, S: Array, P: Array, F: Array) -> Array:
        """Eq. 16: each row of PᵀP − λ₃/(4λ₂)·‖f_i − f_j‖², projected on the simplex.

        The term ‖f_i‖² shifts a whole row, which the projection ignores.
        """
        weight = self.lambda3 / (4 * self.lambda2)
        left = np.column_stack([P, 2 * weight * F, np.full(len(P), -weight)]).astype(S.dtype)
        right = np.vstack([P.T, F.T, squared_row_norms(F)]).astype(S.dtype, order="C")
        return graph_by_blocks(lambda rows, out: np.matmul(left[rows], right, out=out), S)

    def _update_spectrum(self, S: Array, F: Array | None) -> tuple[Array, Array]:
        """Eq. 17: the c smallest eigenvalues of S's Laplacian, and their vectors F."""
        return lowest_modes(S, self.n_clusters, start=F)

    def _losses(self, Ys: list[RecoveredView], P: Array) -> Array:
        """Λ_v of Eq. 21. A view's roughness carries λ₁/2, and ‖U_v‖² is the smaller side of U_v."""
        forward = np.array([Y.misfit(P) + 2 * Y.roughness for Y in Ys])
        reverse = [np.square(Y.projection - P).sum() + self.beta * min(Y.U.shape) for Y in Ys]
        return forward + reverse

    def _objective(
        self, Ys: list[RecoveredView], P: Array, S: Array, spectrum: Array, loss: float
    ) -> float:
        """Eq. 10, for the weighted `loss` Σα_v^r Λ_v, divided by Σ‖X_v‖²."""
        gap = (
            float(np.vdot(S, S))
            - 2 * np.vdot(times(S, P.astype(S.dtype)), P)
            + np.square(P.T @ P).sum()
        )
        manifold = self.lambda2 * gap + self.lambda3 * spectrum.sum()
        energy = sum(Y.observed_energy for Y in Ys) or 1.0
        return (loss + manifold) / energy

    def _clip(self, P: Array) -> Array:
        return np.maximum(P, 0.0) if self.non_negative else P
