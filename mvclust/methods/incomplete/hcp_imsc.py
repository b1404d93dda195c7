"""HCP-IMSC: high-order correlation preserved incomplete multi-view subspace clustering."""

import numpy as np
from scipy import linalg, sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import EPS, Array, Matrix, dense, unit_rows
from mvclust.numerics.graphs import (
    adaptive_neighbour_graph,
    graph_from_neighbours,
    laplacian,
    nearest_neighbours,
    normalise_affinity,
)
from mvclust.numerics.linalg import narrow, top_of_dense, with_ridge
from mvclust.numerics.products import add_transpose
from mvclust.numerics.spectral import spectral_embedding
from mvclust.numerics.stopping import has_settled

_GRID = (0.001, 0.01, 0.1, 0.5, 1, 2, 3, 5, 10, 50)
#: The neighbours in the first graph, and the members of a hyperedge after that.
_FIRST_NEIGHBOURS, _EDGE_SIZE = 15, 10


@estimator
class HCPIMSC(Clusterer):
    """Infers missing rows under a hypergraph, while a low-rank tensor couples the views' graphs.

    With X_v a view completed by its inferred samples, as columns, it lowers

        Σ_v ‖X_v − X_vZ_v‖² + w_v‖Z_v − S‖² + λ₁ tr(X_v L X_vᵀ) + λ₂‖Z_v − J_v‖²

    where the J_v form a tensor of tubal rank c, and L is the Laplacian of a hypergraph on S's
    columns. The labels are spectral clustering of S. The tensor's transform runs along the views,
    so the order of the rows does not matter, but that of four views or more can.

    Parameters
    ----------
    lambda1
        Smoothness of the inferred samples over the hypergraph.
    lambda2
        Closeness of the graphs to the low-rank tensor.
    max_iter, tol
        From the third iteration on, it stops at this relative change of Σ‖X_v − X_vZ_v‖². It
        usually runs to the cap.

    Departures
    ----------
    - The authors' script tries a grid and reports the best value of each metric, which needs the
      labels. Here there is one setting, and any tuning is done by mvclust.
    - A hyperedge's weight is the sum of its own members' similarities. The toolbox that the program
      calls adds up other entries, which depend on the order of the rows.
    - Hyperedges have 10 members, as in that program, which asks for 15 under a wrong name.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = HCPIMSC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="HCP-IMSC",
        revision=2,
        citation=Citation(
            "li2022high",
            "Zhenglai Li and Chang Tang and Xiao Zheng and Xinwang Liu and Wei Zhang and En Zhu",
            "High-order correlation preserved incomplete multi-view subspace clustering",
            "IEEE Transactions on Image Processing",
            2022,
            volume="31",
            pages="2067-2080",
            doi="10.1109/TIP.2022.3147046",
        ),
        seconds="0.04 + 1e-6 Vn² + 6e-10 Vn³",
        floats="10 n² + 7 Vn² + 2 nz",
        search={"lambda1": _GRID, "lambda2": _GRID},
    )

    lambda1: NonNegative = 1.0
    lambda2: NonNegative = 1.0
    max_iter: Count = 20
    tol: NonNegative = 1e-4

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        n, Xs = views.n_samples, [_CompletedView(views, v) for v in range(views.n_views)]
        S, J, w = np.zeros((n, n)), np.zeros((len(Xs), n, n)), np.full(len(Xs), 1 / len(Xs))
        tensor, objective = _TubalRank(len(Xs), self.n_clusters), list[float]()
        for _ in range(self.max_iter):
            priors = (w_v * S + self.lambda2 * J_v for w_v, J_v in zip(w, J, strict=True))
            Z = np.array([*map(_CompletedView.represent, Xs, priors, w + self.lambda2)])
            S = np.tensordot(w / w.sum(), Z, 1)
            w = 1 / (2 * np.array([np.linalg.norm(Z_v - S) for Z_v in Z]) + EPS)
            if objective:
                L = hypergraph_laplacian(S)
            else:
                L = laplacian(adaptive_neighbour_graph(S, _FIRST_NEIGHBOURS))
            L = self.lambda1 * sparse.csr_array(L)
            objective.append(sum(X.infer(Z_v, L) for X, Z_v in zip(Xs, Z, strict=True)))
            J = tensor.approximate(Z)
            if converged := has_settled(objective, self.tol, after=3):
                break
        embedding = spectral_embedding(S, self.n_clusters)
        return Solution(embedding=embedding, affinity=S, objective=objective, converged=converged)


def hypergraph_laplacian(S: Array) -> Matrix:
    """I − D^(−1/2)Θ diag(h/k) ΘᵀD^(−1/2), where edge j has the k rows of S nearest to row j."""
    members, squares = nearest_neighbours(S, _EDGE_SIZE)
    weights = np.exp(-squares / (np.sqrt(squares).mean() ** 2 or 1.0)).sum(axis=1)
    edges = graph_from_neighbours(members, np.ones(members.shape))
    return sparse.eye_array(len(S)) - normalise_affinity(edges.T @ (edges * weights[:, None]))


class _CompletedView:
    """The view, with a row per sample and at most as many columns as it has observed samples."""

    def __init__(self, views: Views, v: int) -> None:
        self.missing, observed = views.missing(v), narrow(views.observed[v])
        self.X = np.zeros((views.n_samples, observed.shape[1]))
        self.X[views.rows(v)] = observed

    def represent(self, prior: Array, ridge: float) -> Array:
        """Z = (K + ridge·I)⁻¹(K + prior), made symmetric and non-negative, with a zero diagonal.

        K is XXᵀ. With few features, it is faster to solve with XᵀX (the Woodbury identity).
        """
        X = self.X
        if 2 * X.shape[1] < len(X):
            Z = prior / ridge
            Z += X @ _solve(X.T @ X, ridge, X.T - X.T @ Z)
        else:
            Z = _solve(K := X @ X.T, ridge, K + prior)
        np.fill_diagonal(Z, 0.0)
        return np.maximum(add_transpose(Z), 0.0, out=Z) / 2

    def infer(self, Z: Array, L: Matrix) -> float:
        """The missing rows −Γ_mm⁻¹Γ_mo X_o, at length 1, for Γ = (Z − I)² + L; ‖X − ZX‖²."""
        X, missing = self.X, self.missing
        X[missing] = 0
        residual = Z @ X - X
        if len(missing):
            gap = Z[missing]
            gap[np.arange(len(missing)), missing] -= 1
            gamma = gap @ gap.T + dense(L[missing][:, missing])
            X[missing] = unit_rows(-_solve(gamma, 0.0, gap @ residual + L[missing] @ X))
            residual += gap.T @ X[missing]
        return float(np.vdot(residual, residual))


class _TubalRank:
    """A tensor's nearest of this tubal rank, by one step of subspace iteration per call.

    The slices A_f = Σ_v dft[f, v]·Z_v of the DFT along the views are symmetric, as the Z_v are.
    Only the first call forms them.
    """

    def __init__(self, n_views: int, rank: int) -> None:
        self.rank, self.dft = rank, np.fft.rfft(np.eye(n_views), axis=0)
        self.Vt: Array | None = None

    def approximate(self, Z: Array) -> Array:
        """Each slice A becomes UV, for V = UᴴA."""
        if self.Vt is None:
            spans = np.array([self._leading_span(row, Z) for row in self.dft])
        else:
            spans = self._slices_times(Z, self.Vt.conj())
        U = np.linalg.qr(spans)[0]
        self.Vt = self._slices_times(Z, U.conj())
        # J_v is the real part of Σ_f inverse[v, f]·U_fV_f, which is one product of real matrices.
        unit = np.eye(len(self.dft))
        inverse = np.fft.irfft(unit, len(Z), axis=0) - 1j * np.fft.irfft(1j * unit, len(Z), axis=0)
        left = np.array([_side_by_side(U * row[:, None, None]) for row in inverse])
        return left @ _side_by_side(self.Vt.conj()).T

    def _slices_times(self, Z: Array, B: Array) -> Array:
        """A_fB_f for each slice f."""
        products = (Z @ _side_by_side(B)).view(complex).reshape(*Z.shape[:2], len(B), -1)
        return np.einsum("fv,vifk->fik", self.dft, products)

    def _leading_span(self, row: Array, Z: Array) -> Array:
        """The leading left singular vectors of the slice B + iC.

        They are x + iy for the leading eigenvectors (x, y) of the real matrix [[B, C], [C, −B]].
        """
        B, C = np.tensordot(row.real, Z, 1), np.tensordot(row.imag, Z, 1)
        x, y = np.split(top_of_dense(np.block([[B, C], [C, -B]]), self.rank), 2)
        return x + 1j * y


def _side_by_side(stack: Array) -> Array:
    """Complex matrices as one real one, whose columns are real and imaginary parts in turn."""
    return np.ascontiguousarray(np.hstack(list(stack))).view(float)


def _solve(gram: Array, ridge: float, B: Array) -> Array:
    """(gram + ridge·I)⁻¹B."""
    system = with_ridge(gram, ridge)
    return linalg.cho_solve(linalg.cho_factor(system, check_finite=False), B, check_finite=False)
