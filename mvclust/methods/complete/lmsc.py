"""LMSC: latent multi-view subspace clustering."""

from typing import Literal

import numpy as np
from scipy import linalg

from mvclust.citation import Citation
from mvclust.data.preprocess import non_negative
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Array, Matrix, unit_rows
from mvclust.numerics.linalg import polar
from mvclust.numerics.proximal import shrink_singular_values
from mvclust.numerics.self_representation import (
    Dictionary,
    joint_lengths,
    longest_column,
    shrink_jointly,
)


@estimator
class LMSC(Clusterer):
    """A low-rank self-representation of one latent matrix that all the views are projections of.

    Minimises ‖[E_h; E_r]‖₂,₁ + λ‖Z‖_* subject to M = PH + E_h, H = HZ + E_r and PᵀP = I, where M
    stacks the views. H starts at random. The labels are spectral clustering of |Z| + |Z|ᵀ.

    Parameters
    ----------
    lam
        Weight of the nuclear norm.
    n_components
        Rows of H; at most the rank of M.
    form
        "released" is the authors' program, and "model" takes the exact minimiser for H.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - The released program negates H at each step, through the sign convention of its Sylvester
      solver. Published tables come from it, so it is the default. "model" needs a larger λ.
    - Each view is rotated so that it has at most n features. That changes neither the iterates nor
      the stopping test, which uses the lengths of the residuals' columns.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> model = LMSC(2, preprocess="paper", max_iter=300, random_state=0)
    >>> labels = model.fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="LMSC",
        citation=Citation(
            "zhang2017latent",
            "Changqing Zhang and Qinghua Hu and Huazhu Fu and Pengfei Zhu and Xiaochun Cao",
            "Latent multi-view subspace clustering",
            "IEEE Conference on Computer Vision and Pattern Recognition",
            2017,
            pages="4279-4287",
        ),
        needs_complete=True,
        seconds="3.5e-8 n³",
        floats="21 n² + 2 nz",
        linear=True,
        search={"lam": decades(-3, 0), "n_components": (50, 100, 200)},
    )

    lam: Positive = 0.1
    n_components: Count = 100
    form: Literal["released", "model"] = "released"
    max_iter: Count = 100
    tol: Positive = 1e-6

    def _in_its_form(self, X: Matrix) -> Matrix:
        """Centred clusters span one dimension fewer than their number, and LMSC merges them."""
        return unit_rows(non_negative(super()._in_its_form(X)))

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        M, n = Dictionary.of(*views.observed).X, views.n_samples
        H = rng.rand(min(self.n_components, len(M)), n)
        E_h, Y1 = np.zeros((2, *M.shape))
        E_r, Y2 = np.zeros((2, *H.shape))
        Z, Y3 = np.zeros((2, n, n))
        sign = -1 if self.form == "released" else 1
        mu, objective, converged = 1e-4, list[float](), False
        while not converged and len(objective) < self.max_iter:
            T = M - E_h + Y1 / mu
            P = polar(T @ H.T)
            H = sign * latent_step(P.T @ T, Z, E_r - Y2 / mu, 1e-6 / mu)
            J, nuclear_norm = shrink_singular_values(Z - Y3 / mu, self.lam / mu)
            Z = representation_step(H, H - E_r + Y2 / mu, J + Y3 / mu)
            misfit_h, misfit_r = M - P @ H, H - H @ Z
            E_h, E_r = shrink_jointly([misfit_h + Y1 / mu, misfit_r + Y2 / mu], 1 / mu)
            residuals = misfit_h - E_h, misfit_r - E_r, J - Z
            for Y, residual in zip((Y1, Y2, Y3), residuals, strict=True):
                Y += mu * residual
            mu = min(1.2 * mu, 1e6)
            converged = longest_column(*residuals) <= self.tol
            objective.append(joint_lengths([E_h, E_r]).sum() + self.lam * nuclear_norm)
        return spectral_solution([Z], self.n_clusters, objective, converged)


def latent_step(projected: Array, Z: Array, error: Array, ridge: float) -> Array:
    """The H that minimises ‖H − projected‖² + ‖H(I − Z) − error‖² + ridge·‖H‖².

    Since PᵀP = I, the paper's Sylvester equation is this one Cholesky solve.
    """
    D = np.eye(len(Z)) - Z
    system = D @ D.T
    system[np.diag_indices_from(system)] += 1 + ridge
    return linalg.cho_solve(linalg.cho_factor(system), projected.T + D @ error.T).T


def representation_step(H: Array, target: Array, prior: Array) -> Array:
    """(I + HᵀH)⁻¹(Hᵀ·target + prior), through the small matrix I + HHᵀ."""
    return prior + H.T @ np.linalg.solve(np.eye(len(H)) + H @ H.T, target - H @ prior)
