"""Co-reg: co-regularised spectral clustering."""

from itertools import combinations
from typing import Literal

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array, unit_rows
from mvclust.numerics.graphs import median_kernel, normalise_affinity
from mvclust.numerics.linalg import block_lanczos_top, top_eigenpairs, top_singular_vectors

#: Up to this many samples for each vector of a block, LAPACK beats an iterative eigensolver.
_DENSE_PER_VECTOR = 15


@estimator
class CoReg(Clusterer):
    """Spectral clustering of each view, with a reward for embeddings that agree.

    A_v is a view's normalised Gaussian kernel, whose width is the median distance, and U_v its
    embedding with orthonormal columns. The method maximises Σ_v tr(U_vᵀA_vU_v) + λ‖U_vᵀU‖², and
    the labels are k-means on the unit-length rows of the common embedding U.

    Parameters
    ----------
    lam
        λ, the weight of the agreement.
    form
        "centroid" is described above. "pairwise" has no U. It rewards ‖U_vᵀU_w‖² for each pair of
        views, and clusters the embedding of the first view, which should then be the best one.
    n_rounds
        How often each embedding is updated.

    Departures
    ----------
    - The authors' program scores every round with the labels. Here the last round counts.
    - The program scales nothing, and then fails on word counts. We give it rows of length 1.
    - If most pairs of samples are equal, the median distance is 0, and the mean takes its place.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = CoReg(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="Co-reg",
        citation=Citation(
            "kumar2011coregularized",
            "A. Kumar and P. Rai and H. Daumé III",
            "Co-regularized multi-view spectral clustering",
            "Conference on Neural Information Processing Systems",
            2011,
            pages="1413-1421",
        ),
        seconds="0.08 + 4e-8 Vn² + 9e-9 Vn²c + 2e-11 n²d",
        floats="2 n² + Vn² + 2 nz",
        search={"lam": (0.001, 0.01, 0.05, 0.1, 0.5), "preprocess": ("unit", "zscore")},
        chosen_on=("msrc-v1", "ngs"),
        needs_complete=True,
    )

    lam: NonNegative = 0.01
    form: Literal["centroid", "pairwise"] = "centroid"
    n_rounds: Count = 10

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        graphs = [
            PulledGraph(normalise_affinity(median_kernel(X)), self.n_clusters)
            for X in views.observed
        ]
        objective = []
        for _ in range(self.n_rounds):
            if self.form == "centroid":
                U = top_singular_vectors(np.hstack([g.U for g in graphs]), self.n_clusters)
                for graph in graphs:
                    graph.update([U], self.lam)
                pairs = [(graph.U, U) for graph in graphs]
            else:
                for graph in (*graphs[1:], graphs[0]):
                    graph.update([other.U for other in graphs if other is not graph], self.lam)
                U, pairs = graphs[0].U, list(combinations([g.U for g in graphs], 2))
            agreement = sum(np.square(A.T @ B).sum() for A, B in pairs)
            objective.append(sum(graph.fit for graph in graphs) + self.lam * agreement)
        return Solution(embedding=unit_rows(U), objective=objective)


class PulledGraph:
    """A view's kernel A, its embedding U, and their `fit`, tr(UᵀAU)."""

    def __init__(self, A: Array, n_clusters: int) -> None:
        self.A, self.n_clusters = A, n_clusters
        self._block = np.random.RandomState(0).standard_normal((len(A), n_clusters + 6))
        self.update([], 0.0)

    def update(self, others: list[Array], lam: float) -> None:
        """U becomes the leading eigenvectors of A + λ Σ PPᵀ, over the embeddings P in `others`."""
        A, c = self.A, self.n_clusters
        P = np.sqrt(lam) * np.hstack([np.empty((len(A), 0)), *others])
        if len(A) <= _DENSE_PER_VECTOR * self._block.shape[1]:
            values, self.U = top_eigenpairs(A + P @ P.T, c)
        else:
            values, self._block = block_lanczos_top(
                lambda X: (X.T @ A).T + P @ (P.T @ X), self._block, c, tol=1e-7
            )
            self.U = self._block[:, :c]
        self.fit = values[:c].sum() - np.square(P.T @ self.U).sum()
