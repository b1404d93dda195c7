"""PIC: spectral perturbation meets incomplete multi-view data."""

import warnings

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array, Matrix, scale_rows, squared_row_norms, unit_rows
from mvclust.numerics.graphs import (
    adaptive_weights,
    laplacian,
    nearest_neighbours,
    normalise_affinity,
)
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.proximal import minimise_on_simplex


@estimator
class PIC(Clusterer):
    """Spectral clustering of a weighted sum of the views' graphs.

    A sample that a view lacks borrows its edges from the other views. The weights are those whose
    sum disturbs each view's leading eigenvectors least. There is no iteration.

    If many rows are zero, two or three similar rows give all their weight to each other, because
    their other neighbours all tie. The leading eigenvectors then describe only such groups, and
    nearly all samples fall in one cluster, as on BDGP. The default scaling prevents this by taking
    such rows as missing. Otherwise a warning says so.

    Parameters
    ----------
    beta
        How strongly views with similar eigenvectors are given similar weights.
    n_neighbors
        Neighbours of each sample in each view.

    Departures
    ----------
    - The weights use each graph's `n_clusters` leading eigenvectors. The authors' program uses all
      n singular vectors and divides their rows by signed sums, so its weights depend on the signs
      that a linear-algebra library happens to return.
    - Neighbours that all tie share the weight equally. The program gives them none, which isolates
      every copy of a repeated row.
    - Eigenvectors are ranked by eigenvalue; the program ranks them by its absolute value.

    Examples
    --------
    >>> X = [[9, 0, 1], [9, 1, 0], [8, 1, 1], [0, 9, 1], [1, 9, 0], [1, 8, 1]]
    >>> labels = PIC(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="PIC",
        revision=2,
        citation=Citation(
            "wang2019spectral",
            "H. Wang and L. Zong and B. Liu and Y. Yang and W. Zhou",
            "Spectral perturbation meets incomplete multi-view data",
            "International Joint Conference on Artificial Intelligence",
            2019,
            pages="3677-3683",
            doi="10.24963/ijcai.2019/510",
        ),
        seconds="0.05 + 1e-8 Vn² + 2e-11 n²z",
        floats="200 Vn + 4 nz",
        search={"beta": decades(-2, 1), "n_neighbors": (5, 10, 15, 30, 50)},
    )
    paper_scaling = "sample-zscore"

    n_init: Count = 10
    beta: NonNegative = 0.1
    n_neighbors: Count = 15

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        graphs = [neighbour_graph(views, v, self.n_neighbors) for v in range(views.n_views)]
        graphs = [normalise_affinity(S) for S in complete_graphs(graphs, views.present)]
        weights = perturbation_weights(graphs, self.n_clusters, self.beta)
        fused = sum(w * N for w, N in zip(weights, graphs, strict=True))
        _, vectors = top_eigenpairs(fused, self.n_clusters)
        supports = 1 / np.sum(vectors**4, axis=0)  # about how many samples each is spread over
        if 2 * np.count_nonzero(supports < views.n_samples / self.n_clusters / 20) >= len(supports):
            message = (
                "PIC's graph has groups of a few samples that are nearly cut off from the rest, "
                "so its clusters mean little; rows of zeros and near-copies cause this"
            )
            warnings.warn(message, stacklevel=3)
        return Solution(embedding=unit_rows(vectors), affinity=fused)


def neighbour_graph(views: Views, v: int, k: int) -> Matrix:
    """Adaptive-neighbour weights among view v's samples, as rows of an n × n matrix."""
    X, rows, shape = views.observed[v], views.rows(v), (views.n_samples, views.n_samples)
    if len(rows) < 3:
        return sparse.csr_array(shape)
    indices, distances = nearest_neighbours(X, k + 2)
    # Among duplicates a sample need not be its own first neighbour.
    others = np.argsort(indices == np.arange(len(rows))[:, None], axis=1, kind="stable")[:, :-1]
    indices, distances = (np.take_along_axis(A, others, axis=1) for A in (indices, distances))
    tied = distances > distances[:, -1:] - 1e-10 * squared_row_norms(X).max()
    weights = adaptive_weights(np.where(tied, distances[:, -1:], distances))
    edges = np.repeat(rows, weights.shape[1]), rows[indices[:, :-1]].ravel()
    return sparse.csr_array((weights.ravel(), edges), shape=shape)


def complete_graphs(graphs: list[Matrix], present: Array) -> list[Matrix]:
    """A missing sample's row is its mean row in the views that have it; then symmetrise."""
    mean = scale_rows(sum(graphs), 1 / present.sum(axis=1))
    filled = [A + scale_rows(mean, ~present[:, v] * 1.0) for v, A in enumerate(graphs)]
    return [(A + A.T) / 2 for A in filled]


def perturbation_weights(graphs: list[Matrix], n_clusters: int, beta: float) -> Array:
    """The w on the simplex that minimises Σ_m ‖(Σ_v w_vN_v)U_m − U_mΣ_m‖² + β·wᵀQw.

    (U_m, Σ_m) are the leading eigenpairs of N_m. Q is the Laplacian of π less the largest principal
    angle between two views' U, scaled to the norm of the first term's matrix.
    """
    spectra = [top_eigenpairs(N, n_clusters) for N in graphs]
    images = np.array([np.hstack([N @ U for _, U in spectra]).ravel() for N in graphs])
    target = np.hstack([U * values for values, U in spectra]).ravel()
    cosines = [[np.linalg.norm(U.T @ W, -2) for _, U in spectra] for _, W in spectra]
    Q, C = laplacian(np.pi - np.arccos(np.minimum(cosines, 1))), images @ images.T
    balance = beta * np.linalg.norm(C) / (np.linalg.norm(Q) or 1.0)
    return minimise_on_simplex(C + balance * Q, images @ target)
