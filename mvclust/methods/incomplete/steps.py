"""What several of the methods for incomplete views share.

The papers have samples as columns. Here they are rows, so a view is n × d and a consensus P n × c.
"""

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import Array, squared_row_norms, transposed, working_precision
from mvclust.numerics.graphs import knn_graph, laplacian
from mvclust.numerics.kmeans import feature_kmeans
from mvclust.numerics.linalg import Smoother, narrow, polar
from mvclust.numerics.products import add_transpose, times

#: This paper also gives the objective from which GRIMVC is rebuilt.
MIMB_PAPER = Citation(
    "wang2024manifold",
    "Huibing Wang and Mingze Yao and Yawei Chen and Yunqiu Xu and Haipeng Liu and Wei Jia "
    "and Xianping Fu and Yang Wang",
    "Manifold-based incomplete multi-view clustering via bi-consistency guidance",
    "IEEE Transactions on Multimedia",
    2024,
)
#: The source of the baselines BSV and Concat.
BASELINES_PAPER = Citation(
    "zhao2016incomplete",
    "Handong Zhao and Hongfu Liu and Yun Fu",
    "Incomplete multi-modal visual data grouping",
    "International Joint Conference on Artificial Intelligence",
    2016,
    pages="2392-2398",
)


@estimator
class FilledKMeans(Clusterer):
    """k-means on the views side by side, with each missing row set to its view's mean."""

    n_init: Count = 10
    moves: bool = True

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        views = views.map(narrow)
        return Solution(embedding=np.hstack([views.mean_filled(v) for v in range(views.n_views)]))

    def _cluster_points(self, embedding: Array, rng: np.random.RandomState) -> Array:
        return feature_kmeans(embedding, self.n_clusters, rng, n_init=self.n_init, moves=self.moves)


class RecoveredView:
    """A view Y, whose missing rows B are unknowns, and its orthonormal basis U (d × c).

    B starts uniform in (0, 1). After the first `recover` it has rank c and is kept as the factors
    `codes` (m × c) and `atoms` (d × c), so no step forms Y or B.

    Attributes
    ----------
    projection : (n, c)
        YU.
    roughness
        t·tr(BLBᵀ), for the Laplacian L of the neighbour graph over the view's features.
    """

    def __init__(
        self,
        views: Views,
        v: int,
        rng: np.random.RandomState,
        *,
        n_clusters: int,
        n_neighbors: int,
        t: float,
    ) -> None:
        self.X, self.rows, self.missing = views.observed[v], views.rows(v), views.missing(v)
        self.features = transposed(self.X)
        self.observed_energy = squared_row_norms(self.X).sum()
        if len(self.missing):
            self.smooth = Smoother(laplacian(knn_graph(self.features, n_neighbors)), t)
        self.U = random_basis(self.X.shape[1], n_clusters, rng)
        self.atoms = rng.rand(self.X.shape[1], len(self.missing))
        self.codes = sparse.eye_array(len(self.missing), format="csr")
        self.roughness = self.recovered_energy = 0.0
        self.projection = self._project()

    def update_basis(self, P: Array) -> None:
        """U = polar(YᵀP), which minimises ‖Y − PUᵀ‖² (MIMB's Eq. 18)."""
        recovered = self.atoms @ (self.codes.T @ P[self.missing])
        self.U = polar(times(self.features, P[self.rows]) + recovered)

    def recover(self, P: Array, scale: float = 1.0) -> None:
        """Bᵀ = scale·(I + tL)⁻¹U·P[missing]ᵀ (MIMB's Eq. 20), solved for the c columns of U."""
        self.codes = scale * P[self.missing]
        self.atoms = self.smooth(self.U) if len(self.missing) else self.U
        gram = self.codes.T @ self.codes
        self.recovered_energy = np.vdot(self.atoms.T @ self.atoms, gram)
        # The system just solved says that tL·atoms = U − atoms.
        self.roughness = np.vdot(self.atoms.T @ (self.U - self.atoms), gram)
        self.projection = self._project()

    def misfit(self, P: Array) -> float:
        """‖Y − PUᵀ‖²."""
        energy = self.observed_energy + self.recovered_energy
        return energy - 2 * np.vdot(self.projection, P) + np.vdot(self.U.T @ self.U, P.T @ P)

    def _project(self) -> Array:
        projection = np.empty((len(self.rows) + len(self.missing), self.U.shape[1]))
        projection[self.rows] = times(self.X, self.U)
        projection[self.missing] = self.codes @ (self.atoms.T @ self.U)
        return projection


def random_basis(n_features: int, n_clusters: int, rng: np.random.RandomState) -> Array:
    """The left singular vectors of a uniform matrix; orthonormal rows if it is wider than tall."""
    uniform = rng.rand(n_features, n_clusters)
    if n_features < n_clusters:
        return polar(uniform)
    left = np.linalg.svd(uniform, full_matrices=False)[0]
    return left * np.sign(left[0])


def random_graph(n_samples: int, rng: np.random.RandomState) -> Array:
    """Symmetric, with a zero diagonal and uniform weights. Its rows do not sum to 1."""
    # Up to some hundreds of samples, the views take most of the time and precision costs little.
    dtype = working_precision(n_samples**2 // 10)
    S = rng.rand(n_samples, n_samples).astype(dtype, copy=False)
    np.fill_diagonal(S, 0.0)
    S /= 2
    return add_transpose(S)
