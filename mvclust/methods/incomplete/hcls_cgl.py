"""HCLS-CGL: consensus graph learning from highly confident local structure."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import AboveOne, Count, NonNegative, Positive
from mvclust.methods.weighting import ViewWeighting
from mvclust.numerics.arrays import Array, Matrix, squared_row_norms, unit_rows
from mvclust.numerics.graphs import heat_graph
from mvclust.numerics.proximal import project_graph_rows, view_weights
from mvclust.numerics.spectral import lowest_modes
from mvclust.numerics.stopping import has_settled

_BLOCK_ENTRIES = 200_000


@estimator
class HCLSCGL(ViewWeighting):
    """Learns one graph that follows a view's graph where the samples share many neighbours.

    With S_v a view's heat-kernel graph and C_v its counts of shared neighbours, it lowers

        Σ_v w_v^r ‖(Z − S_v)∘C_v‖² + λ₁‖Z‖² + λ₂ tr(Fᵀ Lap(Z) F)

    over an orthonormal F, with w and each row of Z on the simplex. Nothing is imputed. The labels
    are k-means on the unit-length rows of F. Duplicate samples tie as neighbours, and which of them
    are taken can move the score by several points.

    Parameters
    ----------
    lambda1
        Spreads a sample's edges.
    lambda2
        Draws the graph towards `n_clusters` components.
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
    - As in the authors' program, the step for Z projects without regard to the entries' different
      curvatures, so the objective need not fall.
    - If Z has more components than clusters, F marks the largest. In the program rounding chooses.
    - The defaults are the authors' for BBCSport.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = HCLSCGL(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="HCLS-CGL",
        citation=Citation(
            "wen2023highly",
            "Jie Wen and Chengliang Liu and Gehui Xu and Zhihao Wu and Chao Huang and Lunke Fei "
            "and Yong Xu",
            "Highly confident local structure based consensus graph learning for incomplete "
            "multi-view clustering",
            "IEEE/CVF Conference on Computer Vision and Pattern Recognition",
            2023,
            pages="15712-15721",
        ),
        seconds="0.06 + 2e-7 n² + 1e-7 Vn² + 3e-11 n²z",
        floats="3 n² + 3 nz + 600 Vn",
        search={"lambda1": decades(-5, -1), "lambda2": decades(-5, -1), "n_neighbors": (5, 10, 15)},
        chosen_on=("bbcsport",),
    )

    lambda1: Positive = 1e-4
    lambda2: NonNegative = 1e-3
    r: AboveOne = 2.0
    n_neighbors: Count = 5
    max_iter: Count = 100
    tol: NonNegative = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        local = _LocalStructure(views, self.n_neighbors)
        F, powers, objective = first_modes(local.total, self.n_clusters), np.ones(views.n_views), []
        for _ in range(self.max_iter):
            Z, at_pairs = local.consensus(powers, F, self.lambda1, self.lambda2)
            values, F = lowest_modes(Z, self.n_clusters, F)
            losses = np.sum(local.Q * np.square(at_pairs - local.S), axis=1)
            powers = view_weights(self._balanced(losses, views), self.r) ** self.r
            penalty = self.lambda1 * (Z.data @ Z.data) + self.lambda2 * values.sum()
            objective.append(float(powers @ losses + penalty))
            if converged := has_settled(objective, self.tol, after=4, absolute=True):
                break
        self._warn_of_one_view(powers, views)
        return Solution(
            embedding=unit_rows(F), affinity=(Z + Z.T) / 2, objective=objective, converged=converged
        )


def first_modes(S: Matrix, count: int) -> Array:
    """The Laplacian's lowest eigenvectors outside its null space, if it has more than `count`."""
    n_null = connected_components(S, directed=False)[0]
    skipped = n_null if S.shape[0] - n_null > count else 0
    return lowest_modes(S, skipped + count)[1][:, skipped:]


class _LocalStructure:
    """S_v and Q_v = C_v∘C_v, as a row per view, at the pairs (i, j) where any Q_v is not zero."""

    def __init__(self, views: Views, n_neighbors: int) -> None:
        graphs, confidences = [], []
        for v, X in enumerate(views.observed):
            S = heat_graph(X, n_neighbors)
            near = (S > 0) + sparse.eye_array(S.shape[0], format="csr")
            shared = near @ near
            graphs.append(views.pad(v, S))
            confidences.append(views.pad(v, (shared / shared.max()).power(2)))
        self.total, pairs = sum(graphs), sparse.csr_array(sum(confidences))
        self.starts, (self.i, self.j) = pairs.indptr, pairs.tocoo().coords
        self.S, self.Q = (np.array([A[self.i, self.j] for A in x]) for x in (graphs, confidences))

    def consensus(
        self, powers: Array, F: Array, lambda1: float, lambda2: float
    ) -> tuple[Matrix, Array]:
        """Z, and its entries at the pairs.

        Its rows are those of (Σ w_v^r Q_v∘S_v − λ₂/4·‖f_i − f_j‖²)/(λ₁ + Σ w_v^r Q_v), projected.
        """
        pull, curvature = powers @ (self.Q * self.S), lambda1 + powers @ self.Q
        norms, step = squared_row_norms(F), max(_BLOCK_ENTRIES // len(F), 1)
        blocks, at_pairs = [], np.empty(len(pull))
        for first in range(0, len(F), step):
            rows = slice(first, first + step)
            span = slice(*self.starts[[first, min(rows.stop, len(F))]])
            pairs = self.i[span] - first, self.j[span]
            T = (2 * F[rows] @ F.T - norms - norms[rows, None]) * (lambda2 / 4 / lambda1)
            T[pairs] = (pull[span] + lambda1 * T[pairs]) / curvature[span]
            at_pairs[span] = project_graph_rows(T, first)[pairs]
            blocks.append(sparse.csr_array(T))
        return sparse.vstack(blocks, format="csr"), at_pairs
