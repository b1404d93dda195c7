"""DAIMC: doubly aligned incomplete multi-view clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, one_hot, reciprocal, squared_row_norms
from mvclust.numerics.kmeans import feature_kmeans
from mvclust.numerics.linalg import narrow
from mvclust.numerics.products import times
from mvclust.numerics.stopping import has_settled

_START_RUNS = 20
_MAX_INNER_STEPS = 30


@estimator
class DAIMC(Clusterer):
    """Semi-NMF of all views with one shared V, and a sparse regression that aligns their bases.

    With Ω_v keeping the samples that view v observes, it minimises over V ≥ 0

        Σ_v ‖(X_v − U_vVᵀ)Ω_v‖² + α(‖B_vᵀU_v − I‖² + β‖B_v‖₂,₁).

    It starts from k-means on each view. The labels are k-means on the rows of V.

    Parameters
    ----------
    alpha
        Weight of the alignment of the bases.
    beta
        Row sparsity of the regression coefficients B_v.
    max_iter, tol
        It stops when the relative change of the objective is less than `tol`.

    Departures
    ----------
    - The Sylvester equation for U_v is solved through c × c matrices. The solution is the same.
    - The program averages the views' starting partitions without matching their cluster numbers.
      Equal partitions under other numbers can cancel, and V never regains the lost rank. In that
      case alone the numbers are matched to the first view's.
    - The final k-means has 20 starts; the code of Wen et al.'s survey has one. The default
      parameters are that code's for BBCSport.

    Examples
    --------
    >>> X = [[9, 1], [9, 2], [8, 1], [1, 9], [2, 9], [1, 8]]
    >>> labels = DAIMC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="DAIMC",
        citation=Citation(
            "hu2018doubly",
            "Menglei Hu and Songcan Chen",
            "Doubly aligned incomplete multi-view clustering",
            "International Joint Conference on Artificial Intelligence",
            2018,
            pages="2262-2268",
        ),
        seconds="0.02 + 1e-7 nmc",
        floats="3 nm + 2 nz + 8 dc",
        search={"alpha": decades(-4, 2), "beta": decades(-2, 4)},
        chosen_on=("bbcsport",),
    )

    alpha: Positive = 1e-4
    beta: Positive = 1e4
    max_iter: Count = 30
    tol: NonNegative = 1e-4

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        Xs, rows = views.observed, [views.rows(v) for v in range(views.n_views)]
        energy = sum(squared_row_norms(X).sum() for X in Xs)
        V, Us = _rescale(*_start(views, self.n_clusters, rng))
        Bs = [np.linalg.solve(U.T @ U + 1e-5 * np.eye(self.n_clusters), U.T).T for U in Us]
        objective: list[float] = []
        while len(objective) < self.max_iter and not has_settled(objective, self.tol):
            Us = [
                update_basis(X, V[i], B, self.alpha) for X, i, B in zip(Xs, rows, Bs, strict=True)
            ]
            V, misfit = update_codes(V, Us, views, energy)
            V, Us = _rescale(V, Us)
            Bs = [update_regression(U, B, self.beta) for U, B in zip(Us, Bs, strict=True)]
            objective.append(misfit + self.alpha * sum(map(self._alignment, Us, Bs)))
        converged = has_settled(objective, self.tol)
        return Solution(embedding=V, objective=objective, converged=converged)

    def _alignment(self, U: Array, B: Array) -> float:
        gap = B.T @ U - np.eye(self.n_clusters)
        return np.vdot(gap, gap) + self.beta * np.sqrt(squared_row_norms(B)).sum()


def update_basis(X: Matrix, V: Array, B: Array, alpha: float) -> Array:
    """The U with αBBᵀU + U·VᵀV = XᵀV + αB, for the observed rows X and V.

    In the eigenvectors of VᵀV each column is a system (λI + αBBᵀ)u = c, which Woodbury's identity
    reduces to the eigenvectors of BᵀB.
    """
    values, Q = np.linalg.eigh(V.T @ V)
    values = np.maximum(values, 1e-10 * (values[-1] or 1.0))
    squares, W = np.linalg.eigh(B.T @ B)
    C, BW = ((V.T @ X).T + alpha * B) @ Q, B @ W
    inner = (BW.T @ C) / (np.maximum(squares, 0.0)[:, None] + values / alpha)
    return (C - BW @ inner) @ (Q / values).T


def update_codes(V: Array, Us: list[Array], views: Views, energy: float) -> tuple[Array, float]:
    """Semi-NMF's multiplicative steps on V until the misfit settles; V and that misfit."""
    gains, losses = np.zeros((2, *V.shape))
    for v, (X, U) in enumerate(zip(views.observed, Us, strict=True)):
        A, rows = times(X, U), views.rows(v)
        gains[rows] += np.maximum(A, 0.0)
        losses[rows] += np.maximum(-A, 0.0)
    grams = np.array([U.T @ U for U in Us])
    # With samples as columns and the views stacked, each Σ_v Ω_vVG_v is one product.
    signed = np.maximum([np.hstack(list(grams)), -np.hstack(list(grams))], 0.0)
    V, gains, losses = (np.ascontiguousarray(A.T) for A in (V, gains, losses))
    seen, pull = np.ascontiguousarray(views.present.T, float)[:, None, :], 2 * (gains - losses)
    misfits: list[float] = []
    positive, negative = signed @ (seen * V).reshape(-1, V.shape[1])
    while len(misfits) < _MAX_INNER_STEPS and not has_settled(misfits, 1e-4):
        V = V * np.sqrt((gains + negative) / np.maximum(losses + positive, 1e-10))
        positive, negative = signed @ (seen * V).reshape(-1, V.shape[1])
        misfits.append(energy + np.vdot(positive - negative - pull, V))
    V[V < 1e-100] = 0  # products of smaller entries are subnormal, and very slow
    return np.ascontiguousarray(V.T), misfits[-1]


def update_regression(U: Array, B: Array, beta: float) -> Array:
    """One reweighted least-squares step for the ℓ₂,₁ norm: B = ΔU(I + UᵀΔU)⁻¹."""
    weighted = (2 / beta) * np.sqrt(squared_row_norms(B) + 1e-10)[:, None] * U
    return weighted @ np.linalg.inv(np.eye(U.shape[1]) + U.T @ weighted)


def _start(views: Views, c: int, rng: np.random.RandomState) -> tuple[Array, list[Array]]:
    """k-means on each mean-filled view. V is the mean of the one-hot labels, plus 0.1."""
    from scipy.optimize import linear_sum_assignment  # slow to import

    partitions, narrowed = [], views.map(narrow)
    for v in range(views.n_views):
        filled = narrowed.mean_filled(v)
        labels = feature_kmeans(filled, c, rng, n_init=_START_RUNS, init="random", moves=False)
        partitions.append(one_hot(labels, c))
    if np.linalg.matrix_rank(sum(partitions)) < c:
        partitions = [M[:, linear_sum_assignment(-partitions[0].T @ M)[1]] for M in partitions]
    Us = []
    for v, (X, members) in enumerate(zip(views.observed, partitions, strict=True)):
        shares = members[views.rows(v)] + members[views.missing(v)].sum(axis=0) / X.shape[0]
        Us.append((shares.T @ X).T / members.sum(axis=0) + 0.1)
    return np.mean(partitions, axis=0) + 0.1, Us


def _rescale(V: Array, Us: list[Array]) -> tuple[Array, list[Array]]:
    """Columns of V that sum to 1, with each U_vVᵀ unchanged."""
    sums = V.sum(axis=0)
    return V * reciprocal(sums), [U * sums for U in Us]
