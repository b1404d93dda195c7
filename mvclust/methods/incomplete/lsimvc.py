"""LSIMVC: localized sparse incomplete multi-view clustering."""

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.incomplete.steps import random_basis
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import AboveOne, Count, NonNegative
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.arrays import Array, squared_row_norms, transposed, unit_rows
from mvclust.numerics.graphs import heat_graph
from mvclust.numerics.linalg import unique_polar
from mvclust.numerics.products import times
from mvclust.numerics.proximal import soft_threshold, view_weights
from mvclust.numerics.stopping import has_settled


@estimator
class LSIMVC(ViewWeighting):
    """Keeps each view's sparse code of a sample near the consensus codes of its neighbourhood.

    With Y_v the observed samples as rows and S_v their heat-kernel graph plus I, it minimises

        Σ_v w_v^r (‖Y_v − E_vB_vᵀ‖² + β‖E_v‖₁ + λ Σ_ij (S_v)_ij ‖e_vi − h_j‖²)

    over orthonormal B_v, with w on the simplex. The labels are k-means on the unit-length rows of
    H.

    Parameters
    ----------
    lam
        λ, the pull of the consensus.
    beta
        β, the sparsity of the codes.
    r
        How evenly the views are weighted.
    n_neighbors
        Neighbours of each sample in each view.
    max_iter, tol
        From the fourth iteration on, it stops when the objective changes by less than `tol`.

    Departures
    ----------
    - By default the view weights are [balanced](../scaling.md#repairs). `balance_views=False`
      gives the published ones.
    - The authors' program computes in single precision, where its stopping test asks for no change
      at all. In double precision it usually runs to the cap.
    - That program fails on a view with fewer features than clusters. Here such a basis has
      orthonormal rows.
    - It gives all repeats one random start. Here the start is drawn from the run's seed.
    - The heat kernel's width is the mean of all distances. Above 3,000 samples the program takes a
      random part of them.
    - The defaults are the authors' for 3Sources, and suit text best.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = LSIMVC(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="LSIMVC",
        citation=Citation(
            "liu2023localized",
            "Chengliang Liu and Zhihao Wu and Jie Wen and Yong Xu and Chao Huang",
            "Localized sparse incomplete multi-view clustering",
            "IEEE Transactions on Multimedia",
            2023,
            volume="25",
            pages="5539-5551",
        ),
        seconds="0.09 + 3e-8 nzc + 4e-6 Vnc + 8e-9 Vn² + 5e-11 n²z",
        floats="4 nz + 3 Vnc + 60 Vn + 4 dc",
        search={"lam": decades(-2, 1), "beta": decades(-4, -1)},
        chosen_on=("3sources",),
    )

    lam: NonNegative = 1.0
    beta: NonNegative = 0.01
    r: AboveOne = 2.0
    n_neighbors: Count = 5
    max_iter: Count = 100
    tol: NonNegative = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        codes = [
            _Code(views, v, self.n_neighbors, random_basis(X.shape[1], self.n_clusters, rng))
            for v, X in enumerate(views.observed)
        ]
        powers, objective = np.ones(len(codes)), []
        for _ in range(self.max_iter):
            H = _consensus(codes, powers, views.n_samples)
            losses = np.array([code.update(H, self.lam, self.beta) for code in codes])
            powers = view_weights(self._balanced(losses, views), self.r) ** self.r
            objective.append(float(powers @ losses))
            if converged := has_settled(objective, self.tol, after=4, absolute=True):
                break
        self._warn_of_one_view(powers, views)
        return Solution(embedding=unit_rows(H), objective=objective, converged=converged)


class _Code:
    """One view's code E, and its graph S with the row sums g."""

    def __init__(self, views: Views, v: int, n_neighbors: int, basis: Array) -> None:
        self.Y, self.rows = views.observed[v], views.rows(v)
        self.Yt, self.energy = transposed(self.Y), squared_row_norms(self.Y).sum()
        self.S = heat_graph(self.Y, n_neighbors) + sparse.eye_array(len(self.rows), format="csr")
        self.g, self.E = self.S.sum(axis=1), times(self.Y, basis)

    def update(self, H: Array, lam: float, beta: float) -> float:
        """B = polar(YᵀE), and E = soft(YB + λSH, β/2)/(1 + λg); the view's loss."""
        B, H_v = unique_polar(times(self.Yt, self.E)), H[self.rows]
        scores, pull = times(self.Y, B), times(self.S, H_v)
        self.E = E = soft_threshold(scores + lam * pull, beta / 2) / (1 + lam * self.g)[:, None]
        misfit = self.energy - 2 * np.vdot(scores, E) + np.vdot(E @ (B.T @ B), E)
        spread = self.g @ (squared_row_norms(E) + squared_row_norms(H_v)) - 2 * np.vdot(pull, E)
        return max(misfit + beta * np.abs(E).sum() + lam * spread, 1e-12 * self.energy)


def _consensus(codes: list[_Code], powers: Array, n_samples: int) -> Array:
    """H: each sample's weighted mean of its own and its neighbours' codes."""
    total, mass = np.zeros((n_samples, codes[0].E.shape[1])), np.zeros(n_samples)
    for code, power in zip(codes, powers, strict=True):
        total[code.rows] += power * times(code.S, code.E)
        mass[code.rows] += power * code.g
    return total / np.maximum(mass, 1e-8)[:, None]
