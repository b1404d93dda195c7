"""GPMVC: partial multi-view clustering using graph-regularised NMF."""

import warnings
from typing import Literal

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.diagnoses import merged_rows
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array, Matrix, squared_row_norms, unit_rows
from mvclust.numerics.compiled import compiled, vectorised
from mvclust.numerics.graphs import knn_graph
from mvclust.numerics.products import sparse_times
from mvclust.numerics.stopping import has_settled

_STARTS, _START_SWEEPS = 10, 30
#: Added to denominators, and the least entry of a factor: smaller ones make subnormal products.
_FLOOR = 1e-100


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
        seconds="5 + 2e-6 nzc + 1e-11 n²z",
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
                for _ in range(self.n_sweeps):
                    part.update_codes(target, self.delta)
                    part.update_basis(target, self.delta)
                    part.normalise()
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


class Factorisation:
    """X ≈ V·Ut for one view, with a graph W that already carries γ.

    The basis is kept as Ut (c × d), so that its sums and scalings run along memory. A fit takes
    30,000 small steps, so they are compiled.
    """

    def __init__(self, X: Matrix, W: Matrix) -> None:
        # With the few columns of a factor, a sparse product wins up to a high density.
        sparse_enough = sparse.issparse(X) or np.count_nonzero(X) < 0.25 * X.size
        self.X = sparse.csr_array(X) if sparse_enough else X
        self.csr = (self.X.indptr, self.X.indices, self.X.data) if sparse_enough else ()
        self.edges = W.indptr, W.indices, W.data
        self.W, self.degrees = W, W.sum(axis=1)[:, None]
        self.energy = squared_row_norms(X).sum()

    def start(self, c: int, n_sweeps: int, rng: np.random.RandomState) -> None:
        """The view's own NMF: the best of several random starts goes on to `n_sweeps` in all."""
        trials = []
        for _ in range(_STARTS):
            Ut, V = rng.rand(c, self.X.shape[1]), rng.rand(self.X.shape[0], c)
            self.Ut, self.V = unit_rows(Ut), V * np.sqrt(squared_row_norms(Ut))
            self._sweep_alone(_START_SWEEPS)
            trials.append((self.loss(), self.Ut, self.V))
        _, self.Ut, self.V = min(trials, key=lambda trial: trial[0])
        self._sweep_alone(n_sweeps - _START_SWEEPS)
        self.normalise()

    def update_codes(self, target: Array, delta: float) -> None:
        """V ← V ∘ (XU + WV + δV*) / (VUᵀU + DV + δV)."""
        if self.csr:
            sparse_times(*self.csr, self.Ut.T, XU := np.empty(self.V.shape))
        else:
            XU = self.X @ self.Ut.T
        self.V = _new_codes(self.V, self.Ut, XU, *self.edges, target, delta)

    def update_basis(self, target: Array, delta: float) -> None:
        """U ← U ∘ (XᵀV + δΣ_j V∘V*) / (UVᵀV + δ(Σ_h U)(Σ_j V∘V)), the sums over each column."""
        VtX = _sparse_projection(self.V, *self.csr, self.Ut) if self.csr else self.V.T @ self.X
        _step_basis(self.Ut, self.V, VtX, target, delta)

    def normalise(self) -> None:
        """Columns of U that sum to 1, with UVᵀ unchanged."""
        _normalise(self.Ut, self.V)

    def loss(self) -> float:
        """‖X − VUᵀ‖² + tr(VᵀLap(W)V)."""
        V, Ut = self.V, self.Ut
        linear = V @ (Ut @ Ut.T) - 2 * (self.X @ Ut.T) + self.degrees * V - self.W @ V
        return self.energy + np.vdot(linear, V)

    def _sweep_alone(self, n_sweeps: int) -> None:
        for _ in range(n_sweeps):
            self.update_codes(self.V, delta=0.0)
            self.update_basis(self.V, delta=0.0)


@compiled
def _new_codes(
    V: Array,
    Ut: Array,
    XU: Array,
    starts: Array,
    ends: Array,
    W: Array,
    target: Array,
    delta: float,
) -> Array:
    """`starts`, `ends` and `W` are the CSR parts of the graph."""
    new = np.dot(V, np.dot(Ut, Ut.T))
    for i in range(len(V)):
        for k in range(V.shape[1]):
            above, weight = XU[i, k] + delta * target[i, k], delta
            for at in range(np.uintp(starts[i]), np.uintp(starts[i + 1])):
                above, weight = above + W[at] * V[np.uintp(ends[at]), k], weight + W[at]
            new[i, k] = max(V[i, k] * above / (new[i, k] + weight * V[i, k] + _FLOOR), _FLOOR)
    return new


@compiled
def _sparse_projection(V: Array, starts: Array, columns: Array, X: Array, Ut: Array) -> Array:
    """VᵀX, in the shape of Ut, for the CSR parts of X."""
    product, last = np.zeros(Ut.shape), len(Ut) - 1
    for a in range(0, len(Ut), 3):  # three rows share each pass; the last may repeat, with zeros
        b, c = min(a + 1, last), min(a + 2, last)
        first, second, third = product[a], product[b], product[c]
        for i in range(len(V)):
            va, vb, vc = V[i, a], V[i, b] * (b > a), V[i, c] * (c > b)
            for at in range(np.uintp(starts[i]), np.uintp(starts[i + 1])):
                j, x = np.uintp(columns[at]), X[at]
                first[j] += va * x
                second[j] += vb * x
                third[j] += vc * x
    return product


@vectorised
def _step_basis(Ut: Array, V: Array, VtX: Array, target: Array, delta: float) -> None:
    gram = np.dot(V.T, V)
    below = np.dot(gram, Ut)
    for k in range(len(Ut)):
        u, pull, total = Ut[k], 0.0, 0.0
        for i in range(len(V)):
            pull += delta * V[i, k] * target[i, k]
        for j in range(len(u)):
            total += u[j]
        push = delta * total * gram[k, k] + _FLOOR
        for j in range(len(u)):
            x = u[j] * (VtX[k, j] + pull) / (below[k, j] + push)
            u[j] = x if x > _FLOOR else _FLOOR


@vectorised
def _normalise(Ut: Array, V: Array) -> None:
    for k in range(len(Ut)):
        u, total = Ut[k], 0.0
        for j in range(len(u)):
            total += u[j]
        factor = 1 / total if total else 0.0
        for j in range(len(u)):
            u[j] *= factor
        for i in range(len(V)):
            V[i, k] *= total
