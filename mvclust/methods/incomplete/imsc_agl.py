"""IMSC-AGL: incomplete multi-view spectral clustering with adaptive graph learning."""

import numpy as np
from scipy import linalg

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, Matrix, dense, unit_rows, working_precision
from mvclust.numerics.graphs import knn_graph, laplacian, squared_distances
from mvclust.numerics.linalg import top_eigenpairs, top_singular_vectors
from mvclust.numerics.proximal import project_graph_rows, shrink_singular_values, soft_threshold
from mvclust.numerics.spectral import lowest_modes
from mvclust.numerics.stopping import has_settled


@estimator
class IMSCAGL(Clusterer):
    """Learns a low-rank graph on each view's observed samples, and aligns their embeddings.

    With Y_v the observed samples as columns, it minimises by ADMM

        Σ_v ‖Z_v‖_* + λ₁ tr(F_vᵀ L_(Z_v) F_v) + λ₂‖E_v‖₁ + λ₃(c − ‖F_vᵀU‖²)

    subject to Y_v = Y_vZ_v + E_v, rows of Z_v on the simplex, and orthonormal F_v and U. The labels
    are k-means on the unit-length rows of U.

    Parameters
    ----------
    lambda1
        Smoothness of a view's embedding F_v over its graph.
    lambda2
        Sparsity of the errors E_v.
    lambda3
        Agreement of each F_v with the consensus U.
    n_neighbors
        Neighbours of each sample in the starting graphs.
    max_iter, tol
        It stops when the objective plus the squared residuals, divided by Σ‖Y_v‖², changes by less
        than `tol`.

    Departures
    ----------
    - This is the authors' own program. The copy in Wen et al.'s survey draws each view to the
      previous view instead of the consensus, and clusters the last view's F_v.
    - The program starts F_v from the Laplacian's lowest eigenvectors outside its null space. If the
      graph already has `n_clusters` components, that discards the answer, and at λ₃ ≫ λ₁ it is not
      found again. In that case alone F_v starts from the largest components.
    - The default parameters are the survey's for BBCSport at 30% missing. None is published for
      the MIMB paper's other datasets.
    - Large graphs are learned in single precision.

    Examples
    --------
    >>> X = [[9, 1], [9, 2], [8, 1], [1, 9], [2, 9], [1, 8]]
    >>> labels = IMSCAGL(2, n_neighbors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="IMSC-AGL",
        revision=2,
        citation=Citation(
            "wen2020incomplete",
            "Jie Wen and Yong Xu and Hong Liu",
            "Incomplete multiview spectral clustering with adaptive graph learning",
            "IEEE Transactions on Cybernetics",
            2020,
            volume="50(4)",
            pages="1418-1429",
            doi="10.1109/TCYB.2018.2884715",
        ),
        seconds="0.3 + 4e-6 Vn² + 3e-9 Vn³",
        floats="8 n² + 9 Vn² + 2 nz",
        linear=True,
        search={
            "lambda1": decades(-2, 1),
            "lambda2": decades(1, 5),
            "lambda3": decades(-1, 2),
            "n_neighbors": (3, 5, 9),
        },
        chosen_on=("bbcsport",),
    )

    lambda1: NonNegative = 0.1
    lambda2: Positive = 1000.0
    lambda3: Positive = 100.0
    n_neighbors: Count = 5
    max_iter: Count = 100
    tol: NonNegative = 1e-7

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        graphs = [_Graph(views, v, self.n_neighbors, self.n_clusters) for v in range(views.n_views)]
        energy = sum(graph.gram.trace(dtype=float) for graph in graphs) or 1.0
        mu, converged = 0.01, False
        objective: list[float] = []
        while len(objective) < self.max_iter and not converged:
            U = consensus([graph.F for graph in graphs])
            total = 0.0
            for graph in graphs:
                graph.update_representation(mu)
                graph.update_simplex_copy(mu, self.lambda1)
                total += graph.update_low_rank_copy(mu)
                total += graph.update_embedding(U, self.lambda1, self.lambda3)
                total += graph.update_errors(mu, self.lambda2)
                total += graph.update_multipliers(mu)
            mu = min(1.1 * mu, 1e8)
            objective.append(total / energy)
            converged = has_settled(objective, self.tol, after=3, absolute=True)
        return Solution(embedding=unit_rows(U), objective=objective, converged=converged)


def consensus(embeddings: list[Array]) -> Array:
    """U: the leading eigenvectors of Σ F_vF_vᵀ, which are singular vectors of [F_1 … F_V]."""
    return top_singular_vectors(np.hstack(embeddings), embeddings[0].shape[1])


def aligned_embedding(L: Array, rows: Array, U: Array, weight: float) -> Array:
    """The leading eigenvectors of weight·UUᵀ − L, for a Laplacian L on the samples `rows`.

    L's eigenvalues lie between 0 and twice its largest degree. Where that is small beside `weight`,
    the spectrum has a known gap, and a few steps of subspace iteration from U are exact.
    """
    shift = float(L.diagonal().max())
    if not 0 < 6 * shift < weight:
        A = weight * (U @ U.T)
        A[np.ix_(rows, rows)] -= L
        return top_eigenpairs(A, U.shape[1])[1]
    F, shifted = U, L / -weight
    for _ in range(int(np.log(1e-10) / np.log(shift / (weight - shift))) + 1):
        # The leading eigenvalues are so close that F stays well conditioned.
        image = U @ (U.T @ F) + shift / weight * F
        image[rows] += shifted @ F[rows].astype(L.dtype, copy=False)
        F = image
    return F @ np.linalg.inv(np.linalg.cholesky(F.T @ F)).T


class _Graph:
    """One view's ADMM variables. Each step returns its terms of the stopping value, if any.

    The multiplier of Y = YZ + E is kept as C₁ = YΓ − Σμ·E. For as long as E is zero, which at the
    default λ₂ is nearly always, every step therefore needs YᵀY alone.
    """

    def __init__(self, views: Views, v: int, n_neighbors: int, n_clusters: int) -> None:
        X, self.rows = views.observed[v], views.rows(v)
        dtype = working_precision(len(self.rows) ** 2)
        gram, graph = dense(X @ X.T), dense(knn_graph(X, n_neighbors))
        self.X: Matrix = X.astype(dtype)
        self.gram, self.identity = gram.astype(dtype), np.eye(len(gram), dtype=dtype)
        self.inverse = linalg.inv(gram + 2 * self.identity).astype(dtype)
        self.Z = self.S = self.W = graph.astype(dtype)
        self.gamma, self.gram_gamma, self.C2, self.C3 = np.zeros((4, *graph.shape), dtype)
        self.E: Array | None = None
        self.error_sum: Array | float = 0.0
        self.F = self._start(graph, views.n_samples, n_clusters)

    def _start(self, graph: Array, n_samples: int, c: int) -> Array:
        """The Laplacian's lowest eigenvectors outside its null space, unless that has c of them."""
        values, vectors = np.linalg.eigh(laplacian(graph))
        n_null = np.count_nonzero(values <= 1e-6)
        if n_null >= c or len(values) - n_null <= c:
            vectors = lowest_modes(graph, min(c, len(values)))[1]
        else:
            vectors = vectors[:, n_null : n_null + c]
        F = np.zeros((n_samples, c))
        F[self.rows, : vectors.shape[1]] = vectors
        absent = np.setdiff1d(np.arange(n_samples), self.rows)[: c - vectors.shape[1]]
        F[absent, np.arange(vectors.shape[1], c)] = 1  # a view with fewer samples than clusters
        return F

    def update_representation(self, mu: float) -> None:
        """Z = (YᵀY + 2I)⁻¹(Yᵀ(Y − E + C₁/μ) + S + W − (C₂ + C₃)/μ), solved for I − Z."""
        right = 2 * self.identity - self.S - self.W + (self.C2 + self.C3 - self.gram_gamma) / mu
        if self.E is not None:
            right += self.X @ (self.E + self.error_sum / mu)
        self.gap = self.inverse @ right
        self.Z = self.identity - self.gap
        self.gram_gap = right - 2 * self.gap  # YᵀY(I − Z), by the system just solved

    def update_simplex_copy(self, mu: float, lambda1: float) -> None:
        """W: the rows of Z + C₃/μ − λ₁/(2μ)·‖f_i − f_j‖², projected on the simplex."""
        if len(self.rows) > 1:
            pull = self.C3 - lambda1 / 2 * squared_distances(self.F[self.rows].astype(self.Z.dtype))
            self.W = project_graph_rows(self.Z + pull / mu, 0)

    def update_low_rank_copy(self, mu: float) -> float:
        """S: Z + C₂/μ with its singular values lowered by 1/μ."""
        self.S, nuclear_norm = shrink_singular_values(self.Z + self.C2 / mu, 1 / mu)
        return nuclear_norm

    def update_embedding(self, U: Array, lambda1: float, lambda3: float) -> float:
        """F: the leading eigenvectors of λ₃UUᵀ − λ₁Lap(W)."""
        L = lambda1 * laplacian(self.W)
        self.F = aligned_embedding(L, self.rows, U, lambda3)
        observed, overlap = self.F[self.rows].astype(L.dtype), self.F.T @ U
        roughness = float(np.vdot(observed, L @ observed))
        return roughness + lambda3 * (U.shape[1] - np.vdot(overlap, overlap))

    def update_errors(self, mu: float, lambda2: float) -> float:
        """E = soft(Y − YZ + C₁/μ, λ₂/μ). No entry passes the threshold unless its column does."""
        codes = self.gap + self.gamma / mu
        if self.E is None:
            lengths = np.einsum("ij,ij->j", codes, self.gram_gap + self.gram_gamma / mu)
            if lengths.max() <= (lambda2 / mu) ** 2:
                return 0.0
        E = soft_threshold(self.X.T @ codes - self.error_sum / mu, lambda2 / mu)
        if self.E is not None or E.any():
            self.E = E
        return lambda2 * float(np.abs(E).sum())

    def update_multipliers(self, mu: float) -> float:
        """C₁, C₂ and C₃ grow by μ times Y − YZ − E, Z − S and Z − W."""
        low_rank, simplex = self.Z - self.S, self.Z - self.W
        self.gamma += mu * self.gap
        self.gram_gamma += mu * self.gram_gap
        self.C2 += mu * low_rank
        self.C3 += mu * simplex
        misfit = np.vdot(self.gap, self.gram_gap)
        if self.E is not None:
            self.error_sum = self.error_sum + mu * self.E
            misfit += np.vdot(self.E, self.E) - 2 * np.vdot(self.X @ self.E, self.gap)
        return float(misfit + np.vdot(low_rank, low_rank) + np.vdot(simplex, simplex))
