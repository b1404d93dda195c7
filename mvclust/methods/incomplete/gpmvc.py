"""GPMVC: partial multi-view clustering using graph-regularised NMF."""

import warnings
from typing import TYPE_CHECKING, Literal

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.diagnoses import merged_rows
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array, Matrix, unit_rows
from mvclust.numerics.graphs import knn_graph
from mvclust.numerics.stopping import has_settled

if TYPE_CHECKING:
    from mvclust.methods.incomplete.gpmvc_view import Factorisation


@estimator
class GPMVC(Clusterer):
    """A graph-regularised NMF of each view's observed samples, each drawn to a consensus V*.

    With Y_v the observed samples as columns, it minimises over non-negative factors

        Σ_v ‖Y_v − U_vV_vᵀ‖² + δ‖V_v − V*‖² + γ tr(V_vᵀL_vV_v),

    where L_v is the Laplacian of the view's neighbour graph. It runs a fixed number of rounds. The
    labels are k-means on the unit-length rows of V*.

    Parameters
    ----------
    delta
        The pull of each view towards the consensus.
    gamma
        Smoothness over each view's graph.
    n_neighbors
        Neighbours of each sample in each view.
    edge_weights
        The authors use "cosine" for text and "binary" for images.
    n_sweeps
        Multiplicative updates of each view per round.
    max_iter
        The number of rounds.
    tol
        All rounds are made. It has converged if the last changed the objective by less than this
        fraction.

    Departures
    ----------
    - The authors' program clusters after every round and returns the round with the highest ACC
      against the true labels. Here the last round is returned.
    - A view is divided by the sum of its observed entries. The program sums before masking.
    - Views have equal weights, as in the authors' runs on text, whose parameters are the defaults.
    - The final k-means starts by k-means++, not from random samples.

    Examples
    --------
    >>> X = [[9, 0, 1], [9, 1, 0], [8, 1, 1], [0, 9, 1], [1, 9, 0], [1, 8, 1]]
    >>> labels = GPMVC(2, n_neighbors=2, max_iter=5, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="GPMVC",
        citation=Citation(
            "rai2016partial",
            "N. Rai and S. Negi and S. Chaudhury and O. Deshmukh",
            "Partial multi-view clustering using graph regularized NMF",
            "International Conference on Pattern Recognition",
            2016,
            pages="2192-2197",
        ),
        seconds="4 + 1e-6 nzc + 7e-12 n²z",
        floats="4 nz + 14 dc",
        search={
            "delta": decades(-2, 1),
            "gamma": decades(-3, 0),
            "edge_weights": ("cosine", "binary"),
        },
        chosen_on=("bbcsport", "3sources"),
        needs_non_negative=True,
    )
    paper_scaling = "sum"

    delta: NonNegative = 0.1
    gamma: NonNegative = 0.01
    n_neighbors: Count = 5
    edge_weights: Literal["cosine", "binary"] = "cosine"
    n_sweeps: Count = 75
    max_iter: Count = 100
    tol: NonNegative = 1e-4

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        from mvclust.methods.incomplete.gpmvc_view import Factorisation  # This imports Numba.

        seed = rng.randint(2**31)  # as in the program, every view starts from the same stream
        parts = [Factorisation(X, self.gamma * self._graph(X)) for X in views.observed]
        for part in parts:
            part.start(self.n_clusters, self.n_sweeps, np.random.RandomState(seed))
        objective = []
        for _ in range(self.max_iter):
            consensus = _consensus(parts, views)
            total = 0.0
            for v, part in enumerate(parts):
                target = consensus[views.rows(v)]
                part.sweep(self.n_sweeps, target, delta=self.delta)
                total += part.loss() + self.delta * np.square(part.V - target).sum()
            objective.append(total)
        _warn_of_mismatch(parts, views)
        if all(merged_rows(X, unit_rows(X)) for X in views.observed):
            message = "many rows differ only in size, and GPMVC cannot tell such rows apart"
            warnings.warn(message, stacklevel=3)
        return Solution(
            embedding=unit_rows(_consensus(parts, views)),
            objective=objective,
            converged=has_settled(objective, self.tol),
        )

    def _graph(self, X: Matrix) -> Matrix:
        graph = knn_graph(X, self.n_neighbors)
        if self.edge_weights == "cosine":
            unit, (heads, tails) = unit_rows(X), graph.tocoo().coords
            for edges in np.array_split(np.arange(graph.nnz), 2 * self.n_neighbors):
                graph.data[edges] *= (unit[heads[edges]] * unit[tails[edges]]).sum(axis=1)
        return graph


def _consensus(parts: "list[Factorisation]", views: Views) -> Array:
    """V*: the mean of each sample's rows in the views that observe it."""
    total = np.zeros((views.n_samples, parts[0].V.shape[1]))
    for v, part in enumerate(parts):
        total[views.rows(v)] += part.V
    return total / views.present.sum(axis=1, keepdims=True)


def _warn_of_mismatch(parts: "list[Factorisation]", views: Views) -> None:
    """Each view starts from an NMF of its own, and nothing matches their components."""
    from scipy.optimize import linear_sum_assignment  # slow to import, and planning never needs it

    codes = np.zeros((len(parts), views.n_samples, parts[0].V.shape[1]))
    for v, part in enumerate(parts):
        codes[v, views.rows(v)] = unit_rows(part.V)
    for v, V in enumerate(codes):
        agreement = V.T @ (codes.sum(axis=0) - V)
        if agreement[linear_sum_assignment(-agreement)].sum() > 1.1 * agreement.trace():
            message = (
                f"GPMVC's components are in another order in view {v} than in the others, so its "
                "consensus may mix clusters"
            )
            warnings.warn(message, stacklevel=4)
