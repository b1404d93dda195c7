"""What UEAF and MIMB share: views whose missing rows are recovered from a consensus.

The papers have samples as columns. Here they are rows, so P is n × c and a view is n × d.
"""

from functools import partial

import numpy as np
from scipy import sparse

from mvclust.data.views import Views
from mvclust.numerics import stopping
from mvclust.numerics.arrays import Array, squared_row_norms, transposed
from mvclust.numerics.graphs import knn_graph, laplacian
from mvclust.numerics.linalg import polar
from mvclust.numerics.precision import working_precision
from mvclust.numerics.products import times
from mvclust.numerics.smoothing import Smoother
from mvclust.numerics.tiles import add_transpose
from mvclust.numerics.weights import view_weights as view_weights  # a released import path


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


#: The programs of Wen et al. test for it from their third iteration on.
has_settled = partial(stopping.has_settled, after=3)
