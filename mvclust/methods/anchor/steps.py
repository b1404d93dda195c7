"""Steps that the anchor methods share.

Samples are rows. A graph Z is n × m, for m anchors, and each of its rows is on the simplex. A basis
B has a view's anchors as its m columns.
"""

import numpy as np

from mvclust.data.views import Views
from mvclust.numerics.arrays import Array, Matrix, reciprocal, squared_row_norms
from mvclust.numerics.kmeans import library_kmeans
from mvclust.numerics.linalg import unique_polar
from mvclust.numerics.products import times
from mvclust.numerics.proximal import project_simplex

_SAMPLE_SIZE = 20_000


class AnchorView:
    """A view's observed rows Y, less their mean if `centred`. A sparse view stays sparse."""

    def __init__(self, views: Views, v: int, *, centred: bool = False) -> None:
        self.X, self.seen = views.observed[v], views.present[:, v]
        self.rows = slice(None) if self.seen.all() else views.rows(v)
        self.mean = self.X.mean(axis=0) if centred else None
        self.energy = float(squared_row_norms(self.X).sum())
        if self.mean is not None:
            self.energy -= self.X.shape[0] * (self.mean @ self.mean)

    def moments(self, Z: Array) -> Array:
        """YᵀZ."""
        product = (Z[self.rows].T @ self.X).T
        return product if self.mean is None else product - np.outer(self.mean, Z[self.rows].sum(0))

    def scores(self, B: Array) -> Array:
        """YB, with zero rows at the missing samples."""
        product = np.zeros((len(self.seen), B.shape[1]))
        product[self.rows] = times(self.X, B)
        return product if self.mean is None else product - np.outer(self.seen, self.mean @ B)

    def residual(self, B: Array, scores: Array, Z: Array) -> float:
        """ρ = ‖Y − ZBᵀ‖² over the observed samples, from B's `scores`. It is never quite 0."""
        observed = Z[self.rows]
        value = self.energy - 2 * np.vdot(scores, Z) + np.vdot(B.T @ B, observed.T @ observed)
        return max(float(value), 1e-12 * self.energy)


def first_samples(n_samples: int, n_anchors: int) -> Array:
    """The starting graph of the authors' programs: only sample j belongs to anchor j."""
    return np.eye(n_samples, min(n_anchors, n_samples))


def shared_graph(
    Ys: list[AnchorView], bases: list[Array], weights: Array, ridge: float, scale: float = 1.0
) -> tuple[Array, Array]:
    """Z, and each view's residual under it.

    z_i is Σ_v w_v·B_vᵀy_vi / (ridge + Σ_v w_v) over the views that have sample i, times `scale`,
    on the simplex. For orthonormal anchors and a `scale` of 1 it minimises Σ w_vρ_v + ridge·‖Z‖².
    """
    scores = [Y.scores(B) for Y, B in zip(Ys, bases, strict=True)]
    pull = sum(w * S for w, S in zip(weights, scores, strict=True))
    mass = ridge + weights @ np.array([Y.seen for Y in Ys])
    Z = project_simplex(pull * (scale * reciprocal(mass))[:, None])
    return Z, np.array([Y.residual(B, S, Z) for Y, B, S in zip(Ys, bases, scores, strict=True)])


def latent_anchors(
    moments: list[Array], A: Array | None, weights: Array, n_dims: int
) -> tuple[list[Array], Array]:
    """The bases W_vA, and A: W_v = polar(Y_vᵀZAᵀ), and then A = polar(Σ w_v·W_vᵀY_vᵀZ).

    Before there is an A, W_v is the first columns of the identity.
    """
    maps = [np.eye(len(M), n_dims) if A is None else unique_polar(M @ A.T) for M in moments]
    pairs = zip(weights, maps, moments, strict=True)
    A = unique_polar(np.sum([w * (W.T @ M) for w, W, M in pairs], axis=0))
    return [W @ A for W in maps], A


def kmeans_anchors(X: Matrix, n_anchors: int, rng: np.random.RandomState) -> Array:
    """The centroids, as rows, of the best of 10 k-means runs with random starts and 100 steps.

    If X has repeated rows, there may be fewer than `n_anchors`. Of a large X, k-means sees a random
    sample, since it needs more steps as the data grow, and its centroids hardly improve.
    """
    if X.shape[0] > (size := max(_SAMPLE_SIZE, 40 * n_anchors)):
        X = X[np.sort(rng.choice(X.shape[0], size, replace=False))]
    count = min(n_anchors, X.shape[0])
    model = library_kmeans(X, count, init="random", n_init=10, max_iter=100, random_state=rng)
    return model.cluster_centers_[np.unique(model.labels_)]
