"""ECMSC: exclusivity-consistency regularised multi-view subspace clustering."""

import numpy as np
from scipy import sparse

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Citation, Info
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import (
    Array,
    Matrix,
    dense,
    max_abs,
)
from mvclust.numerics.graphs import (
    squared_distances,
)
from mvclust.numerics.kmeans import kmeans
from mvclust.numerics.proximal import (
    soft_threshold,
)
from mvclust.numerics.self_representation import (
    embed_affinity,
    symmetric_affinity,
    weakest_link,
)


@estimator
class ECMSC(Clusterer):
    """Sparse self-representations that avoid each other's entries and agree on one clustering.

    Minimises Σ_v [‖E_v‖₁ + λ₁‖Z_v‖₁ + λ₂ Σ_(u≠v) ‖Z_v ⊙ Z_u‖₁ + λ₃‖Z_v ⊙ Θ‖₁] subject to
    X_v = X_vZ_v + E_v and a zero diagonal, where Θ_ij = ‖f_i − f_j‖²/2 in the spectral embedding.
    Round t = 0, 1, … has λ₁ = 1.2^(−t), λ₂ = α and λ₃ = 1.2^t·β.

    On sparse word counts the entrywise error can take almost everything, which leaves Z nearly
    empty and the scores at chance, as they are in published tables.

    Parameters
    ----------
    alpha, beta
        Weights of exclusivity and of consistency.
    max_iter
        The cap on rounds. They end when the clustering no longer changes.
    tol
        A view's step ends when no entry of X − XZ − E is larger than this.

    Departures
    ----------
    - **A reconstruction.** Neither the paper's equations nor its program were available. Each
      view's step is ADMM with a penalty that starts at SSC's η and grows by 1.1, which is our
      choice.
    - At most three rounds are made by default, since each costs as much as SSC on every view.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = ECMSC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="ECMSC",
        citation=Citation(
            "wang2017exclusivity",
            "X. Wang and X. Guo and Z. Lei and C. Zhang and S. Z. Li",
            "Exclusivity-consistency regularized multi-view subspace clustering",
            "IEEE Conference on Computer Vision and Pattern Recognition",
            2017,
        ),
        needs_complete=True,
        seconds="1.6e-8 Vn³",
        floats="18 n² + 2 Vn² + 3 nd",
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
    K, identity = dense(X @ X.T), np.eye(X.shape[0])
    inverse = np.linalg.inv(identity + K)
    features = sparse.csr_array(X.T) if sparse.issparse(X) else X.T
    C, Y2, pulled = np.zeros((3, *K.shape))  # pulled is XY₁
    Y1, drive = np.zeros(features.shape), K  # drive is X(Xᵀ − XᵀC − E)
    mu = 20 / weakest_link(K)
    while True:
        Z = soft_threshold(C + Y2 / mu, weights / mu)
        np.fill_diagonal(Z, 0.0)
        C = C + inverse @ (drive + (pulled - Y2) / mu + Z - C)
        Y2 += mu * (C - Z)
        clipped = features @ (mu * (identity - C))
        clipped += Y1
        np.clip(clipped, -1, 1, out=clipped)
        Y1 -= clipped
        if max_abs(Y1) < tol * mu:
            return Z
        Y1, before, pulled = clipped, pulled, features.T @ clipped
        drive = (pulled - before) / mu
        mu *= 1.1
