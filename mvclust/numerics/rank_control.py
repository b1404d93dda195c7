"""Learning a sparse graph with exactly c connected components (Nie, Wang and Huang, KDD 2014)."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mvclust.errors import InputError
from mvclust.numerics.arrays import Array, Matrix, squared_row_norms
from mvclust.numerics.graphs import laplacian
from mvclust.numerics.linalg import bottom_eigenpairs
from mvclust.numerics.neighbours import nearest_neighbours
from mvclust.numerics.proximal import project_simplex

#: A sum of Laplacian eigenvalues up to this counts as zero.
_ZERO = 1e-10


def adaptive_neighbours(X: Matrix, k: int) -> tuple[Array, Array]:
    """Indices and squared distances of the k + 1 nearest rows, as `adaptive_weights` takes them.

    k is at most n − 2. The nearest row of all is dropped: the row itself, or its first duplicate.
    Distances that only rounding separates from the last are set equal to it, so that their weight
    is exactly zero.
    """
    if X.shape[0] < 3:
        raise InputError(f"adaptive neighbours need 3 samples or more, but there are {X.shape[0]}")
    indices, distances = (table[:, 1:] for table in nearest_neighbours(X, k + 2))
    last = distances[:, -1:]
    noise = 1e-12 * (last + squared_row_norms(X)[:, None])
    return indices, np.where(last - distances <= noise, last, distances)


def project_stored_rows(A: Matrix) -> Matrix:
    """The stored entries of each row of a CSR matrix, projected on the simplex."""
    counts = np.diff(A.indptr)
    counts = counts[counts > 0]
    stored = np.arange(counts.max(initial=1)) < counts[:, None]
    table = np.full(stored.shape, -np.inf)
    table[stored] = A.data
    return sparse.csr_array((project_simplex(table)[stored], A.indices, A.indptr), shape=A.shape)


def components(S: Matrix) -> Array:
    """The connected component of each node."""
    return connected_components(S > 0, directed=False)[1].astype(np.intp)


@dataclass
class RankControl:
    """The weight λ of the term 2λ·tr(FᵀLap(S)F), and its minimiser F (n × c)."""

    weight: float
    F: Array

    @classmethod
    def start(cls, S: Matrix, n_clusters: int, weight: float) -> "RankControl":
        return cls(weight, bottom_eigenpairs(laplacian(S), n_clusters)[1])

    def distances(self, rows: Array, columns: Array) -> Array:
        """‖f_i − f_j‖² for the given pairs."""
        return np.square(self.F[rows] - self.F[columns]).sum(axis=-1)

    def update(self, S: Matrix) -> bool:
        """Whether S has c components. With fewer λ doubles; with more it halves, and F stays."""
        c = self.F.shape[1]
        values, vectors = bottom_eigenpairs(laplacian(S), c + 1)
        if values[:c].sum() > _ZERO:
            self.weight, self.F = 2 * self.weight, vectors[:, :c]
            return False
        if len(values) > c and values.sum() < _ZERO:
            self.weight /= 2
            return False
        self.F = vectors[:, :c]
        return True
