"""LT-MSC: low-rank tensor constrained multi-view subspace clustering."""

from typing import Literal

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Array, working_precision
from mvclust.numerics.proximal import shrink_singular_values
from mvclust.numerics.self_representation import ViewFits, longest_column


@estimator
class LTMSC(Clusterer):
    """The views' self-representations as one tensor whose three unfoldings have low rank.

    The model minimises λ‖E‖₂,₁ + γ Σ_m ‖Z_(m)‖_* subject to X_v = X_vZ_v + E_v. The labels are
    spectral clustering of Σ |Z_v| + |Z_v|ᵀ.

    Parameters
    ----------
    form
        "released" is the authors' program, and "model" is ADMM on the model above.
    lam, gamma
        Weights of the error and of the nuclear norms. The authors' program gives both one value.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - The released program does not minimise the model. Its Z step takes the multiplier of mode 1
      and the copy of mode 3, with each slice transposed, and mode 2 is never used. Published
      tables come from it, so it is the default. On text, `form="model"` scores far higher.
    - Each view is rotated so that it has at most n features. That changes neither the iterates nor
      the stopping test, which uses the lengths of the residuals' columns.
    - Large data are solved in single precision until the residuals are small.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = LTMSC(2, form="model", random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="LT-MSC",
        revision=2,
        citation=Citation(
            "zhang2015low",
            "C. Zhang and H. Fu and S. Liu and G. Liu and X. Cao",
            "Low-rank tensor constrained multiview subspace clustering",
            "IEEE International Conference on Computer Vision",
            2015,
            pages="1582-1590",
            doi="10.1109/ICCV.2015.185",
        ),
        needs_complete=True,
        seconds="7e-9 Vn³",
        floats="3 n² + 18 Vn² + 2 nz",
        linear=True,
        search={"lam": decades(-2, 1), "gamma": decades(-2, 1), "form": ("released", "model")},
        note="LT-MSC follows its released program, not its stated model, unless form is set.",
    )

    form: Literal["released", "model"] = "released"
    lam: Positive = 0.1
    gamma: Positive = 0.1
    max_iter: Count = 52
    tol: Positive = 1e-7

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        fits, released = ViewFits(views.observed), self.form == "released"
        modes = (1, 3) if released else (1, 2, 3)
        G: dict[int, Array] = {m: np.zeros(fits.Z.shape) for m in modes}  # copies of Z
        U: dict[int, Array] = {m: np.zeros(fits.Z.shape) for m in modes}  # multipliers over μ
        mu, objective, converged, least = 1e-4, list[float](), False, np.inf
        while not converged and len(objective) < self.max_iter:
            fits.set_precision(dtype := working_precision(views.n_samples**2, least))
            G, U = ({m: T[m].astype(dtype, copy=False) for m in modes} for T in (G, U))
            if released:
                fits.sweep(G[3] - U[1], self.lam, mu)
            else:
                for v in range(views.n_views):
                    fits.update_z(v, np.mean([G[m][v] - U[m][v] for m in modes], axis=0), mu, 3)
                fits.update_errors(self.lam, mu)
                fits.update_multipliers(mu)
            nuclear_norms, gap, next_mu = 0.0, 0.0, min(2 * mu, 1e11)
            for m in modes:
                shrunk, norm = shrink_unfolding(fits.Z + U[m], m, self.gamma / mu)
                G[m] = np.ascontiguousarray(shrunk.mT if released and m == 3 else shrunk)
                residual = fits.Z - G[m]
                U[m] += residual
                U[m] *= mu / next_mu
                nuclear_norms, gap = nuclear_norms + norm, max(gap, longest_column(*residual))
            mu, least = next_mu, min(least, gap)
            converged = gap <= self.tol and fits.violation() <= self.tol
            objective.append(self.gamma * nuclear_norms + self.lam * fits.error_norm())
        return spectral_solution(fits.Z, self.n_clusters, objective, converged)


def shrink_unfolding(T: Array, mode: int, tau: float) -> tuple[Array, float]:
    """Shrink the singular values of one unfolding of T (V × n × n), and fold it back.

    Mode 1 is [Z_1, …, Z_V], mode 2 is [Z_1ᵀ, …, Z_Vᵀ], and mode 3 has one Z_v per row.
    """
    axis = mode % 3
    moved = np.moveaxis(T, axis, 0)
    shrunk, norm = shrink_singular_values(moved.reshape(len(moved), -1), tau)
    return np.moveaxis(shrunk.reshape(moved.shape), 0, axis), norm
