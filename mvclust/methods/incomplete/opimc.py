"""OPIMC: one-pass incomplete multi-view clustering."""

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Array, Matrix, dense, first_smallest, one_hot, squared_row_norms

_ALPHAS = [10.0, 1.0, 0.1]


@estimator
class OPIMC(Clusterer):
    """k-means with shrunken centroids, over shuffled chunks of the samples.

    It minimises Σ_v ‖(X_v − U_vVᵀ)Ω_v‖² + α‖U_v‖² for one-hot rows of V, where Ω_v keeps the
    samples that view v observes. The labels are V itself, so there is no final k-means, and scores
    vary widely with the seed. `objective_` has one value per pass.

    Parameters
    ----------
    alpha
        Shrinkage: a centroid is its cluster's sum divided by (size + α). By default it is the
        first of 10 and 1 that leaves no cluster empty, or else 0.1.
    chunk_size
        Samples per chunk. By default the survey's 30, or five per cluster if that is more. Larger
        chunks can score higher on large data: iMML's default is 250, which on z-scored Handwritten
        is worth 5 points to its OPIMC and to ours.
    n_passes
        Passes over the data. In one pass no chunk is seen again.
    max_rounds
        Cap on the alternations within a chunk.
    fill_empty
        If a cluster is left empty, start again, and this time give each empty cluster the sample
        of the first chunk that fits its own cluster worst.

    Departures
    ----------
    - The script in Wen et al.'s survey hands the solver the complete data, so that the features of
      "missing" samples enter the centroids. Here they do not.
    - α = 10 is the survey's value for BBCSport. Where samples share a large mean, as images do, it
      favours the largest cluster until that holds every sample. The default then starts again with
      a smaller α, a rule of this project that uses no labels. So is `fill_empty`.
    - A chunk ends when its labels stop changing, after which the loss is constant. The program
      waits for a relative change of the loss under 1e-6.

    Examples
    --------
    >>> X = [[9, 1], [9, 2], [8, 1], [1, 9], [2, 9], [1, 8]]
    >>> labels = OPIMC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="OPIMC",
        citation=Citation(
            "hu2019one",
            "M. Hu and S. Chen",
            "One-pass incomplete multi-view clustering",
            "AAAI Conference on Artificial Intelligence",
            2019,
            volume="33(1)",
            pages="3838-3845",
            doi="10.1609/aaai.v33i01.33013838",
        ),
        seconds="0.01 + 3e-9 ndc",
        floats="3 nz + 8 dc",
        search={"alpha": decades(-1, 2), "chunk_size": (30, 100, 250), "n_passes": (1, 5)},
        chosen_on=("bbcsport",),
    )
    unrepaired = {"fill_empty": False}

    alpha: Positive | None = None
    chunk_size: Count | None = None
    n_passes: Count = 1
    max_rounds: Count = 30
    fill_empty: bool = True

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        order = rng.permutation(views.n_samples)
        data, present = _side_by_side(views, order), views.present[order] * 1.0
        widths = [X.shape[1] for X in views.observed]
        guess = rng.rand(min(self._step, len(order)), self.n_clusters)
        attempts = [(alpha, False) for alpha in (_ALPHAS if self.alpha is None else [self.alpha])]
        if self.fill_empty:
            attempts.append((attempts[-1][0], True))
        for alpha, fills in attempts:
            centroids = _Centroids(widths, self.n_clusters, alpha)
            V, losses, converged = self._make_passes(centroids, data, present, guess, fills)
            if V.any(axis=0).all():
                break
        V, energy = V[np.argsort(order)], squared_row_norms(data).sum()
        objective = [energy + loss for loss in losses]
        return Solution(
            embedding=V, labels=V.argmax(axis=1), objective=objective, converged=converged
        )

    @property
    def _step(self) -> int:
        """The chunk size. The first chunk starts the clusters, so it needs a few of each."""
        return self.chunk_size or max(30, 5 * self.n_clusters)

    def _make_passes(
        self, centroids: "_Centroids", data: Matrix, present: Array, guess: Array, fills: bool
    ) -> tuple[Array, list[float], bool]:
        """V, the loss after each pass, and whether every chunk settled."""
        V = np.zeros((len(present), self.n_clusters))
        losses, converged = [], True
        for sweep in range(self.n_passes):
            for start in range(0, len(V), self._step):
                chunk = slice(start, start + self._step)
                X, seen = dense(data[chunk]), present[chunk]
                if sweep:
                    members = V[chunk]
                elif start:
                    members = centroids.assign(X, seen)
                else:
                    members = centroids.start(X, seen, guess)
                for _ in range(self.max_rounds):
                    centroids.add(X, seen, members - V[chunk])
                    V[chunk] = members
                    centroids.update(X if sweep == start == 0 else None)
                    members = centroids.assign(X, seen, fill=fills and not start)
                    if (members == V[chunk]).all():
                        break
                else:
                    centroids.add(X, seen, members - V[chunk])
                    V[chunk], converged = members, False
            losses.append(centroids.loss())
        return V, losses, converged


def _side_by_side(views: Views, order: Array) -> Matrix:
    """The samples in this order, with all features; zero where a view is missing."""
    if any(sparse.issparse(X) for X in views.observed):
        padded = [sparse.csr_array(views.padded(v)) for v in range(views.n_views)]
        return sparse.hstack(padded, format="csr")[order]
    ends = np.cumsum([X.shape[1] for X in views.observed])
    data, place = np.zeros((views.n_samples, ends[-1])), np.argsort(order)
    for v, (X, end) in enumerate(zip(views.observed, ends, strict=True)):
        data[place[views.rows(v)], end - X.shape[1] : end] = X
    return data


class _Centroids:
    """The U_vᵀ side by side (c × Σd), with the running sums R_v and the diagonals of the T_v."""

    def __init__(self, widths: list[int], n_clusters: int, alpha: float) -> None:
        self.alpha, self.widths = alpha, np.array(widths)
        self.starts = np.cumsum(widths) - self.widths
        self.U, self.sums = np.zeros((2, n_clusters, sum(widths)))
        self.sizes = np.zeros((n_clusters, len(widths)))

    def start(self, X: Array, seen: Array, guess: Array) -> Array:
        """The first round: U_v = X_vV(VᵀΩ_vV + αI)⁻¹ for a random, soft V, then `assign`."""
        V = guess / guess.sum(axis=1, keepdims=True)
        for v, block in enumerate(np.split(V.T @ X, self.starts[1:], axis=1)):
            system = (V.T * seen[:, v]) @ V + self.alpha * np.eye(len(self.U))
            self.U[:, self.starts[v] :][:, : self.widths[v]] = np.linalg.solve(system, block)
        return self.assign(X, seen)

    def add(self, X: Array, seen: Array, change: Array) -> None:
        """Carry a change in the chunk's V into the running sums."""
        self.sums += change.T @ X
        self.sizes += change.T @ seen

    def update(self, first_chunk: Array | None) -> None:
        """U_v = R_v(T_v + αI)⁻¹. An empty cluster stays put, or takes the first chunk's mean."""
        U = self.sums * np.repeat(1 / (self.sizes + self.alpha), self.widths, axis=1)
        if not self.sizes.all():
            spare = self.U if first_chunk is None else first_chunk.mean(axis=0)
            U = np.where(np.repeat(self.sizes == 0, self.widths, axis=1), spare, U)
        self.U = U

    def assign(self, X: Array, seen: Array, *, fill: bool = False) -> Array:
        """One-hot rows: the j that minimises ‖u_j‖² − 2xᵀu_j, summed over the sample's views.

        With `fill`, each empty cluster then takes the worst-fitted sample that another can spare.
        """
        c, lengths = len(self.U), self._lengths()
        costs = seen @ lengths.T - 2 * (X @ self.U.T)
        labels = first_smallest(costs, 1e-12 * lengths.max())
        if fill:
            misfits = costs.min(axis=1) + squared_row_norms(X)
            for empty in np.setdiff1d(np.arange(c), labels):
                can_leave = np.bincount(labels)[labels] > 1
                labels[np.where(can_leave, misfits, -np.inf).argmax()] = empty
        return one_hot(labels, c)

    def loss(self) -> float:
        """The objective, less Σ‖X_v‖²."""
        return np.vdot(self._lengths(), self.sizes + self.alpha) - 2 * np.vdot(self.U, self.sums)

    def _lengths(self) -> Array:
        return np.add.reduceat(self.U * self.U, self.starts, axis=1)
