"""Steps shared by the models X = XZ + E. As in their papers, samples are **columns** here."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mvclust.numerics.arrays import EPS, Array, Matrix, dense, squared_row_norms
from mvclust.numerics.graphs import spectral_embedding
from mvclust.numerics.precision import Precision
from mvclust.numerics.proximal import shrink_factors


@dataclass(frozen=True, eq=False)
class Dictionary:
    """A view in the basis of its singular vectors: X = ΣWᵀ, of shape rank × n.

    Rotating the features changes neither XᵀX nor the length of a column, so a model whose error
    norm is ‖·‖₂,₁ or ‖·‖_F finds the same Z from this X, however many features there were.
    `vectors` (n × n) are the eigenvectors of XᵀX, of which W is the first `rank`.
    """

    X: Array
    sigma: Array
    vectors: Array

    @classmethod
    def of(cls, *views: Matrix) -> "Dictionary":
        """From the features of one view, or of several side by side, with a **row** per sample."""
        squares, vectors = np.linalg.eigh(sum(dense(X @ X.T) for X in views))
        sigma = np.sqrt(squares[squares > 1e-12 * squares[-1]][::-1])
        vectors = np.asfortranarray(vectors[:, ::-1])
        return cls(sigma[:, None] * vectors[:, : len(sigma)].T, sigma, vectors)

    def astype(self, dtype: Precision) -> "Dictionary":
        return Dictionary(
            *(A.astype(dtype, copy=False) for A in (self.X, self.sigma, self.vectors))
        )

    @property
    def W(self) -> Array:
        return self.vectors[:, : len(self.sigma)]

    @property
    def squares(self) -> Array:
        """All n eigenvalues of XᵀX."""
        return np.pad(self.sigma**2, (0, len(self.vectors) - len(self.sigma)))

    def ridge(self, target: Array, prior: Array, a: float = 1.0) -> tuple[Array, Array]:
        """Z = (XᵀX + aI)⁻¹(Xᵀ·target + a·prior), and XZ, in two matrix products."""
        sigma = self.sigma[:, None]
        fitted = self.X @ prior
        step = (target - fitted) * (sigma / (sigma**2 + a))
        return prior + self.W @ step, fitted + sigma * step

    def sylvester(
        self, target: Array, C: Array, a: float, b: Array, Q: Array
    ) -> tuple[Array, Array]:
        """The Z with (XᵀX + aI)Z + Z·Q·diag(b)·Qᵀ = Xᵀ·target + C for an orthogonal Q, and XZ."""
        rank, sigma = len(self.sigma), self.sigma[:, None]
        rotated = self.vectors.T @ C
        rotated[:rank] += sigma * target
        rotated = solve_diagonal_sylvester(self.squares + a, b, Q, rotated)
        return self.vectors @ rotated, sigma * rotated[:rank]


def solve_diagonal_sylvester(a: Array, b: Array, Q: Array, C: Array) -> Array:
    """The Z with diag(a)·Z + Z·Q·diag(b)·Qᵀ = C, for an orthogonal Q."""
    return (C @ Q / (a[:, None] + b)) @ Q.T


def joint_lengths(blocks: Sequence[Array]) -> Array:
    """The lengths of the columns of the blocks' vertical stack."""
    return np.sqrt(sum(squared_row_norms(block.T) for block in blocks))


def shrink_jointly(blocks: Sequence[Array], tau: float) -> list[Array]:
    """The proximal step of τ‖·‖₂,₁ on the blocks' vertical stack: one factor per sample."""
    factors = shrink_factors(joint_lengths(blocks), tau)
    return [block * factors for block in blocks]


def longest_column(*residuals: Array) -> float:
    """The largest length of a column: a bound on every entry, in any basis of the features."""
    return max(float(joint_lengths([R]).max()) for R in residuals)


def symmetric_affinity(*representations: Array) -> Array:
    """Σ |Z| + |Z|ᵀ, without the entries that are rounding noise."""
    S = np.abs(representations).sum(axis=0, dtype=float)
    S = S + S.T
    return np.where(np.greater(S, 1e-12 * S.max()), S, 0.0)


def embed_affinity(S: Array, n_clusters: int) -> Array:
    """The spectral embedding of a dense affinity.

    A disconnected graph is solved by components, so that rounding does not choose among the
    eigenvectors of the repeated eigenvalue 1.
    """
    graph = sparse.csr_array(S)
    connected = connected_components(graph, directed=False)[0] == 1
    return spectral_embedding(S if connected else graph, n_clusters)


def weakest_link(K: Array) -> float:
    """min_j max_(i≠j) |K_ij|, over the samples for which it is not zero."""
    strongest = np.abs(K - np.diag(K.diagonal())).max(axis=0)
    linked = strongest[strongest > EPS * K.max()]
    return float(linked.min()) if len(linked) else 1.0
