"""ECMSC: exclusivity-consistency regularised multi-view subspace clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, dense, max_abs, transposed, working_precision
from mvclust.numerics.graphs import squared_distances
from mvclust.numerics.kmeans import kmeans
from mvclust.numerics.proximal import soft_threshold
from mvclust.numerics.self_representation import symmetric_affinity, weakest_link
from mvclust.numerics.spectral import embed_affinity

#: The penalty grows by this factor at each step.
_GROWTH = 1.1


@estimator
class ECMSC(Clusterer):
    """Sparse self-representations that avoid each other's entries and agree on one clustering.

    Minimises Σ_v [‖E_v‖₁ + λ₁‖Z_v‖₁ + λ₂ Σ_(u≠v) ‖Z_v ⊙ Z_u‖₁ + λ₃‖Z_v ⊙ Θ‖₁] subject to
    X_v = X_vZ_v + E_v and a zero diagonal, where Θ_ij = ‖f_i − f_j‖²/2 in the spectral embedding.
    Round t = 0, 1, … has λ₁ = 1.2^(−t), λ₂ = α and λ₃ = 1.2^t·β.

    On sparse word counts the error E can absorb almost all the data, which leaves Z nearly empty
    and the scores at chance, as they are in published tables.

    Parameters
    ----------
    alpha, beta
        Weights of exclusivity and of consistency.
    max_iter
        The largest number of rounds. They end when the clustering no longer changes.
    tol
        A view's step ends when no entry of X − XZ − E is larger than this.

    Departures
    ----------
    - **A reconstruction.** Neither the paper's equations nor its program were available. Each
      view's step is ADMM with a penalty that starts at SSC's η and grows by 1.1, which is our
      choice.
    - At most three rounds are made by default, since each costs as much as SSC on every view.
    - Large data are solved in single precision, unless `tol` is under 1e-5.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = ECMSC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="ECMSC",
        revision=2,
        citation=Citation(
            "wang2017exclusivity",
            "Xiaobo Wang and Xiaojie Guo and Zhen Lei and Changqing Zhang and Stan Z. Li",
            "Exclusivity-consistency regularized multi-view subspace clustering",
            "IEEE Conference on Computer Vision and Pattern Recognition",
            2017,
            pages="923-931",
            doi="10.1109/CVPR.2017.8",
        ),
        needs_complete=True,
        seconds="8e-9 Vn³",
        floats="18 n² + 2 Vn² + 3 nd",
        search={"alpha": (0.03, 0.1, 0.3, 1), "beta": (0.05, 0.1, 0.5, 1)},
        reconstructed=True,
    )

    alpha: NonNegative = 0.3
    beta: NonNegative = 0.5
    max_iter: Count = 3
    tol: Positive = 2e-4

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        n = views.n_samples
        magnitudes, theta = np.zeros((views.n_views, n, n)), np.zeros((n, n))  # |Z_v| and Θ
        labels = np.full(n, -1)
        objective, converged = list[float](), False
        while not converged and len(objective) < self.max_iter:
            growth, value = 1.2 ** len(objective), 0.0
            for v, X in enumerate(views.observed):
                others = np.delete(magnitudes, v, axis=0).sum(axis=0)
                weights = 1 / growth + self.alpha * others + growth * self.beta * theta
                Z = weighted_sparse_code(X, weights, self.tol)
                magnitudes[v] = np.abs(Z)
                value += np.abs(X.T @ (np.eye(n) - Z)).sum() + np.vdot(weights, magnitudes[v])
            S = symmetric_affinity(*magnitudes)
            F = embed_affinity(S, self.n_clusters)
            theta = squared_distances(F) / 2
            previous, labels = labels, kmeans(F, self.n_clusters, rng, n_init=self.n_init)
            converged = np.array_equal(labels[:, None] == labels, previous[:, None] == previous)
            objective.append(value)
        return Solution(embedding=F, objective=objective, converged=converged, affinity=S)


def weighted_sparse_code(X: Matrix, weights: Array, tol: float) -> Array:
    """ADMM for min ‖Xᵀ − XᵀZ‖₁ + ‖weights ⊙ Z‖₁ with a zero diagonal; X has a row per sample.

    C is a copy of Z. The error E is never formed: its soft threshold and the step of its
    multiplier Y₁ together are a clip of Y₁ to [−1, 1], and the residual is Y₁'s change over μ.
    That is at most 2/μ, so the loop ends.
    """
    K, dtype = dense(X @ X.T), working_precision(weights.size, tol)
    weights, mu = weights.astype(dtype), 20 / weakest_link(K)
    if X.shape[1] < X.shape[0]:
        return _code_by_features(dense(X.T), weights, mu, tol).astype(float)
    return _code_by_samples(transposed(X).astype(dtype), K, weights, mu, tol).astype(float)


def _code_by_samples(X: Matrix, K: Array, weights: Array, mu: float, tol: float) -> Array:
    """For a wide view, through (I + XᵀX)⁻¹. Here and below, X has a column per sample."""
    identity = np.eye(len(K), dtype=X.dtype)
    inverse = np.linalg.inv(identity + K).astype(X.dtype)
    C, Y2, pulled = np.zeros((3, *K.shape), X.dtype)  # pulled is XᵀY₁
    Y1, drive = np.zeros(X.shape, X.dtype), K.astype(X.dtype)  # drive is Xᵀ(X − XC − E)
    while True:
        Z = _sparsify(C + Y2 / mu, weights / mu)
        C = C + inverse @ (drive + (pulled - Y2) / mu + Z - C)
        Y2 += mu * (C - Z)
        clipped = X @ (mu * (identity - C))
        clipped += Y1
        np.clip(clipped, -1, 1, out=clipped)
        Y1 -= clipped
        if max_abs(Y1) < tol * mu:
            return Z
        Y1, before, pulled = clipped, pulled, X.T @ clipped
        drive = (pulled - before) / mu
        mu *= _GROWTH


def _code_by_features(X: Array, weights: Array, mu: float, tol: float) -> Array:
    """The same iterates for a narrow view, through (I + XXᵀ)⁻¹.

    C is Z − Y₂/μ + XᵀS for a step S, so Y₂ becomes μXᵀS, and neither C nor Y₂ need be formed.
    """
    inverse = np.linalg.inv(np.eye(len(X)) + X @ X.T).astype(weights.dtype)
    X, Z = np.ascontiguousarray(X, weights.dtype), np.zeros_like(weights)
    Y1, S, shift = np.zeros((3, *X.shape), X.dtype)  # shift is XXᵀS
    cleaned = X  # X − E
    while True:
        target = cleaned + Y1 / mu
        right = target - X @ Z + shift / _GROWTH
        before, S = S, inverse @ right
        shift, fitted = right - S, target - S  # fitted is XC
        change = np.clip(Y1 + mu * (X - fitted), -1, 1) - Y1
        if max_abs(change) < tol * mu:
            return Z
        Y1 += change
        cleaned = fitted + change / mu
        mu *= _GROWTH
        Z = _sparsify(Z + X.T @ (S + (S - before) / _GROWTH), weights / mu)


def _sparsify(A: Array, thresholds: Array) -> Array:
    Z = soft_threshold(A, thresholds)
    np.fill_diagonal(Z, 0.0)
    return Z
