"""The data constraints X_v = X_vZ_v + E_v that the tensor subspace methods share."""

import numpy as np

from mvclust.numerics.arrays import Array, Matrix
from mvclust.numerics.precision import Precision
from mvclust.numerics.self_representation import (
    Dictionary,
    joint_lengths,
    longest_column,
    shrink_jointly,
)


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
