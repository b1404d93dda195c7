"""Steps shared by the models X = XZ + E. As in their papers, samples are **columns** here."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mvclust.numerics.arrays import EPS, Array, Matrix, Precision, dense, squared_row_norms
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


def weakest_link(K: Array) -> float:
    """min_j max_(i≠j) |K_ij|, over the samples for which it is not zero."""
    strongest = np.abs(K - np.diag(K.diagonal())).max(axis=0)
    linked = strongest[strongest > EPS * K.max()]
    return float(linked.min()) if len(linked) else 1.0


class ViewFits:
    """The state of those constraints under an error norm ‖[E_1; …; E_V]‖₂,₁.

    Z is V × n × n. `misfit`, `E` and the multipliers `Y` have one rank × n matrix per view.
    """

    def __init__(self, views: list[Matrix]) -> None:
        self.data = self._exact = [Dictionary.of(X) for X in views]
        self.Z = np.zeros((len(views), views[0].shape[0], views[0].shape[0]))
        self.misfit = [view.X for view in self.data]
        self.E = [np.zeros(view.X.shape) for view in self.data]
        self.Y = [np.zeros(view.X.shape) for view in self.data]

    def set_precision(self, dtype: Precision) -> None:
        """Carry on in this precision."""
        if self.Z.dtype != dtype:
            self.data, self.Z = [view.astype(dtype) for view in self._exact], self.Z.astype(dtype)
            for matrices in (self.misfit, self.E, self.Y):
                matrices[:] = [A.astype(dtype) for A in matrices]

    def target(self, v: int, mu: float) -> Array:
        """X_v − E_v + Y_v/μ: what X_vZ_v should come close to."""
        return self.data[v].X - self.E[v] + self.Y[v] / mu

    def set_z(self, v: int, Z: Array, fitted: Array) -> None:
        """Take a new Z_v, with its product X_vZ_v."""
        self.Z[v], self.misfit[v] = Z, self.data[v].X - fitted

    def update_z(self, v: int, prior: Array, mu: float, copies: int = 1) -> None:
        """Z_v = (copies·I + X_vᵀX_v)⁻¹[X_vᵀ(X_v − E_v + Y_v/μ) + copies·prior]."""
        self.set_z(v, *self.data[v].ridge(self.target(v, mu), prior, copies))

    def update_errors(self, lam: float, mu: float) -> None:
        """All E_v: the joint column shrinkage of X_v − X_vZ_v + Y_v/μ by λ/μ."""
        shifted = [misfit + Y / mu for misfit, Y in zip(self.misfit, self.Y, strict=True)]
        self.E = shrink_jointly(shifted, lam / mu)

    def update_multipliers(self, mu: float, only: int | None = None) -> None:
        """Y_v ← Y_v + μ(X_v − X_vZ_v − E_v), for all views or for one."""
        for v in range(len(self.data)) if only is None else [only]:
            self.Y[v] += mu * (self.misfit[v] - self.E[v])

    def sweep(self, priors: Array, lam: float, mu: float) -> None:
        """One pass as LT-MSC's and t-SVD-MSC's programs make it: all of E follows each Z_v."""
        for v, prior in enumerate(priors):
            self.update_z(v, prior, mu)
            self.update_errors(lam, mu)
            self.update_multipliers(mu, only=v)

    def error_norm(self) -> float:
        return float(joint_lengths(self.E).sum())

    def violation(self) -> float:
        """The longest column of any X_v − X_vZ_v − E_v."""
        return longest_column(*(misfit - E for misfit, E in zip(self.misfit, self.E, strict=True)))
