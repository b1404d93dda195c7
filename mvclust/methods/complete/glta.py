"""GLTA: graph-regularised low-rank tensor representation and affinity."""

from typing import Literal

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.view_fits import ViewFits
from mvclust.methods.info import Citation, Info
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import (
    Array,
    dense,
)
from mvclust.numerics.graphs import (
    laplacian,
)
from mvclust.numerics.heat_graph import heat_graph
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.proximal import (
    project_simplex,
)
from mvclust.numerics.self_representation import (
    embed_affinity,
    longest_column,
    symmetric_affinity,
)
from mvclust.numerics.tensor import shrink_tubes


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
    max_iter
        The cap on iterations.
    tol
        Stop when no column of a constraint's residual is longer than this.

    Departures
    ----------
    - **A reconstruction.** Neither the paper's equations nor its program were available. The
      graph and the penalty schedule (0.001, times 1.5) are ours.
    - The default `rank` and λ₁ were chosen with the labels of BBCSport.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = GLTA(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="GLTA",
        citation=Citation(
            "chen2019multi",
            "Y. Chen and X. Xiao and Y. Zhou",
            "Multi-view clustering via simultaneously learning graph regularized low-rank "
            "tensor representation and affinity matrix",
            "IEEE International Conference on Multimedia and Expo",
            2019,
        ),
        needs_complete=True,
        seconds="2.8e-8 Vn³",
        floats="5 n² + 13 Vn² + 2 nz",
        reconstructed=True,
        note="GLTA's default rank and λ₁ were chosen with the labels of BBCSport.",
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
        L = [laplacian(heat_graph(X, self.n_neighbors)) for X in views.observed]
        spectra = [np.linalg.eigh(dense(2 * self.lambda2 * L_v)) for L_v in L]
        G, W = np.zeros((2, *fits.Z.shape))  # a copy of Z, and its multiplier
        S, omega = np.zeros(G.shape[1:]), np.full(views.n_views, 1 / views.n_views)
        mu, objective, converged = 1e-3, list[float](), False
        while not converged and len(objective) < self.max_iter:
            for v, (b, Q) in enumerate(spectra):
                pull = 2 * self.lambda3 * omega[v] / mu
                C = G[v] - W[v] / mu + pull * S
                fits.set_z(v, *fits.data[v].sylvester(fits.target(v, mu), C, 1 + pull, b / mu, Q))
            fits.update_errors(self.lambda1, mu)
            G, tensor_norm = self._lower_rank(fits.Z + W / mu, mu)
            S = np.tensordot(omega, fits.Z, 1)
            disagreement = np.square(fits.Z - S).sum(axis=(1, 2))
            omega = project_simplex(-self.lambda3 * disagreement / (2 * self.gamma))
            fits.update_multipliers(mu)
            gap = fits.Z - G
            W += mu * gap
            mu = min(1.5 * mu, 1e10)
            converged = longest_column(*gap) <= self.tol and fits.violation() <= self.tol
            roughness = sum(np.vdot(Z.T, L_v @ Z.T) for Z, L_v in zip(fits.Z, L, strict=True))
            objective.append(
                tensor_norm
                + self.lambda1 * fits.error_norm()
                + self.lambda2 * roughness
                + omega @ (self.lambda3 * disagreement + self.gamma * omega)
            )
        S = symmetric_affinity(S)
        embedding = embed_affinity(S, self.n_clusters)
        return Solution(embedding=embedding, objective=objective, converged=converged, affinity=S)

    def _lower_rank(self, B: Array, mu: float) -> tuple[Array, float]:
        """The proximal step of Φ/μ, and Φ of its result."""
        return shrink_tubes(B, 1 / mu) if self.form == "tubal" else (truncate(B, self.rank), 0.0)


def truncate(B: Array, rank: int) -> Array:
    """The truncated higher-order SVD of B (V × n × n) in its two sample modes."""
    left = top_eigenpairs(sum(B_v @ B_v.T for B_v in B), rank)[1].copy()
    right = top_eigenpairs(sum(B_v.T @ B_v for B_v in B), rank)[1].copy()
    return left @ (left.T @ B @ right) @ right.T
