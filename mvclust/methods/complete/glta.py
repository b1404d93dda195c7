"""GLTA: graph-regularised low-rank tensor representation and affinity."""

from typing import Literal

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, dense, max_abs, working_precision
from mvclust.numerics.graphs import heat_graph, laplacian
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.proximal import project_simplex, shrink_tubes
from mvclust.numerics.self_representation import ViewFits, longest_column


@estimator
class GLTA(Clusterer):
    """Smooth self-representations that form a low-rank tensor, and one affinity learned from them.

    Minimises Φ(Z) + λ₁‖E‖₂,₁ + Σ_v [λ₂ tr(Z_vL_vZ_vᵀ) + λ₃ω_v‖Z_v − S‖²] + γ‖ω‖² subject to
    X_v = X_vZ_v + E_v and ω on the simplex. The labels are spectral clustering of |S| + |S|ᵀ.

    Parameters
    ----------
    form
        Φ. "tucker" bounds the rank of both sample modes, as in the conference paper. "tubal" is
        the journal version's t-SVD norm, **whose scores depend on the order of the rows**.
    rank
        The bound of the Tucker form.
    lambda1, lambda2, lambda3, gamma
        Weights of the error, of the graph term, of the consensus, and of the evenness of ω.
    n_neighbors
        Neighbours of each sample in a view's heat-kernel graph.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - **A reconstruction.** Neither the paper's equations nor its program were available. The
      graph and the penalty schedule (0.001, times 1.5) are ours.
    - The default `rank` and λ₁ were chosen with the labels of BBCSport.
    - Large data are solved in single precision until the residuals are small.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = GLTA(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="GLTA",
        revision=2,
        citation=Citation(
            "chen2019multi",
            "Y. Chen and X. Xiao and Y. Zhou",
            "Multi-view clustering via simultaneously learning graph regularized low-rank tensor "
            "representation and affinity matrix",
            "IEEE International Conference on Multimedia and Expo",
            2019,
            pages="1348-1353",
        ),
        needs_complete=True,
        seconds="1.3e-8 Vn³",
        floats="5 n² + 13 Vn² + 2 nz",
        search={
            "lambda1": (0.001, 0.01, 0.03, 0.1, 0.5),
            "lambda2": (0.001, 0.01, 0.1, 0.5),
            "lambda3": decades(-2, 2),
            "rank": (30, 100),
        },
        chosen_on=("bbcsport-544", "bbcsport-544-counts"),
        order_dependent_if=("form", "tubal"),
        reconstructed=True,
    )

    form: Literal["tucker", "tubal"] = "tucker"
    rank: Count = 100
    lambda1: Positive = 0.03
    lambda2: NonNegative = 0.1
    lambda3: NonNegative = 1.0
    gamma: Positive = 10.0
    n_neighbors: Count = 5
    max_iter: Count = 60
    tol: Positive = 1e-7

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        fits = ViewFits(views.observed)
        smoothers = [_Smoothness(X, self.n_neighbors, self.lambda2) for X in views.observed]
        G, U = np.zeros((2, *fits.Z.shape))  # a copy of Z, and its multiplier divided by μ
        S, omega = np.zeros(G.shape[1:]), np.full(views.n_views, 1 / views.n_views)
        lower_rank = shrink_tubes if self.form == "tubal" else _Tucker(self.rank)
        mu, objective, converged, least = 1e-3, list[float](), False, np.inf
        while not converged and len(objective) < self.max_iter:
            fits.set_precision(dtype := working_precision(S.size, least))
            G, U, S = (A.astype(dtype, copy=False) for A in (G, U, S))
            for v, smoother in enumerate(smoothers):
                pull = 2 * self.lambda3 * float(omega[v]) / mu
                smoother.update_z(fits, v, G[v] - U[v] + pull * S, 1 + pull, mu)
            fits.update_errors(self.lambda1, mu)
            G, tensor_norm = lower_rank(fits.Z + U, 1 / mu)
            S = np.tensordot(omega.astype(dtype), fits.Z, 1)
            disagreement = np.array([np.vdot(D := Z - S, D) for Z in fits.Z], dtype=float)
            omega = project_simplex(-self.lambda3 * disagreement / (2 * self.gamma))
            fits.update_multipliers(mu)
            gap, next_mu = fits.Z - G, min(1.5 * mu, 1e10)
            U += gap
            U *= mu / next_mu
            mu, least = next_mu, min(least, residual := longest_column(*gap))
            converged = residual <= self.tol and fits.violation() <= self.tol
            objective.append(
                tensor_norm
                + self.lambda1 * fits.error_norm()
                + sum(smoother.roughness for smoother in smoothers)
                + omega @ (self.lambda3 * disagreement + self.gamma * omega)
            )
        return spectral_solution([S], self.n_clusters, objective, converged)


class _Smoothness:
    """One view's term λ₂ tr(ZLZᵀ), whose last value is `roughness`, and the Z step under it."""

    def __init__(self, X: Matrix, n_neighbors: int, weight: float) -> None:
        self.L = 2 * weight * laplacian(heat_graph(X, n_neighbors))
        self.values, self.vectors = np.linalg.eigh(dense(self.L))
        self.ZL, self.roughness = np.zeros(self.L.shape), 0.0

    def update_z(self, fits: ViewFits, v: int, C: Array, a: float, mu: float) -> None:
        """Z solves (XᵀX + aI)Z + ZL/μ = Xᵀ(X − E + Y/μ) + C.

        Once μ is large, the last ZL serves as well as the new one, and a ridge step costs half.
        """
        data, target, slack = fits.data[v], fits.target(v, mu), self.values[-1] / mu
        solved = None
        if slack < 1e-2:
            solved = data.ridge(target, (C - self.ZL.astype(C.dtype) / mu) / a, a)
        if solved is None or slack * max_abs(solved[0] - fits.Z[v]) > _negligible(C):
            b, Q = (A.astype(C.dtype, copy=False) for A in (self.values / mu, self.vectors))
            solved = data.sylvester(target, C, a, b, Q)
        fits.set_z(v, *solved)
        self.ZL = solved[0] @ self.L.astype(C.dtype)
        self.roughness = float(np.einsum("ij,ij->", self.ZL, solved[0])) / 2


class _Tucker:
    """The proximal step of a bound on the rank. Each call starts from the last call's bases."""

    def __init__(self, rank: int) -> None:
        self.rank = rank
        self.left: Array | None = None
        self.right: Array | None = None

    def __call__(self, B: Array, tau: float) -> tuple[Array, float]:
        left = self.left = _leading_basis(B.transpose(0, 2, 1), self.rank, self.left)
        right = self.right = _leading_basis(B, self.rank, self.right)
        return left @ (left.T @ (B @ right)) @ right.T, 0.0


def _leading_basis(B: Array, rank: int, guess: Array | None) -> Array:
    """An orthonormal basis of the leading eigenvectors of Σ B_vᵀB_v.

    Once B is nearly of that rank, a step of subspace iteration cuts a guess's error by at least
    the energy outside the guess over the least eigenvalue inside it.
    """
    stacked = B.reshape(-1, B.shape[2])
    energy = float(np.vdot(stacked, stacked))
    for _ in range(4):
        if guess is None:
            break
        scores = stacked @ (guess := guess.astype(B.dtype, copy=False))
        inside = np.linalg.eigvalsh(scores.T @ scores)
        outside = max(energy - inside.sum(), np.finfo(B.dtype).eps * energy)
        if not max(outside, 1e-6 * inside[-1]) < inside[0]:
            break
        image = (stacked.T @ scores).astype(float, copy=False)
        basis = image @ np.linalg.inv(np.linalg.cholesky(image.T @ image)).T
        change, guess = max_abs(basis - guess @ (guess.T @ basis)), basis.astype(B.dtype)
        if change * outside < _negligible(B) * inside[0]:
            return guess
    return top_eigenpairs(stacked.T @ stacked, rank)[1].copy()


def _negligible(A: Array) -> float:
    """An error in an entry that is within rounding, or far under any useful tolerance."""
    return max(4 * float(np.finfo(A.dtype).eps), 1e-10)
