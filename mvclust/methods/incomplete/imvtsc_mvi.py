"""IMVTSC-MVI: a tensor framework for incomplete clustering and missing-view inferring."""

import warnings

import numpy as np
from scipy import linalg, sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import (
    Array,
    Precision,
    dense,
    max_abs,
    squared_row_norms,
    stored_values,
    transposed,
    unit_rows,
    working_precision,
)
from mvclust.numerics.compiled import compiled, vectorised
from mvclust.numerics.graphs import knn_graph, normalise_affinity
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.products import add_product, for_wide_products
from mvclust.numerics.proximal import project_graph_rows, shrink_tubes
from mvclust.numerics.stopping import raise_until_structured

_DEMO_LAMBDA2 = 0.01


@estimator
class IMVTSCMVI(Clusterer):
    """Infers missing rows while it learns one graph per view, coupled by a low-rank tensor.

    With Y_v the view completed by its inferred samples E_v, as columns, it minimises by ADMM

        ‖𝒵‖_⊛ + Σ_v λ₁‖E_v‖² + λ₂‖B_v‖₁ + λ₃‖Z_v − Z̄‖²

    subject to Y_v = Y_vZ_v + B_v and rows of Z_v on the simplex. The labels are spectral clustering
    of the mean graph Z̄. The tensor norm takes a Fourier transform along the samples, so **the
    result depends on their order**, and rows that are sorted by class reveal the labels.

    Parameters
    ----------
    lambda1
        Shrinkage of the inferred samples.
    lambda2
        Sparsity of the errors B_v. If it is too small, B_v absorbs the data and the graphs become
        uniform. The default is 10 over the mean of ‖X_v‖₁, and at least 0.01. If the graphs still
        become uniform, the fit starts again with 1.5 times that.
    lambda3
        Agreement of the views' graphs.
    n_neighbors
        Neighbours of each sample in the starting graphs.
    max_iter, tol
        It stops when no entry of a constraint's residual exceeds `tol`.

    Departures
    ----------
    - The last step takes the algebraically largest eigenvalues. The authors' demo takes the largest
      in magnitude, which on text are negative and give labels no better than chance.
    - The tensor's threshold is 1/μ and μ is capped at 1e10, as in the program. The paper prints nμ
      and 1e8.
    - For odd n the program shrinks the middle pair of Fourier slices twice. Here it is once.
    - The default parameters are those of the only demo, for Caltech101-7, except that λ₂ follows
      the data. The demo's 0.01 treats a few hundred short texts as noise.
    - Large data are solved in single precision.

    Examples
    --------
    >>> noise = np.random.RandomState(0).rand(2, 40, 20)
    >>> Xs = np.kron(np.eye(2), np.ones((20, 10))) + noise
    >>> labels = IMVTSCMVI(2, lambda2=1, random_state=0).fit_predict(Xs)
    >>> len(set(labels[:20])), len(set(labels[20:])), len(set(labels))
    (1, 1, 2)
    """

    info = Info(
        title="IMVTSC-MVI",
        revision=3,
        citation=Citation(
            "wen2021unified",
            "Jie Wen and Zheng Zhang and Zhao Zhang and Lei Zhu and Lunke Fei and Bob Zhang and "
            "Yong Xu",
            "Unified tensor framework for incomplete multi-view clustering and missing-view "
            "inferring",
            "AAAI Conference on Artificial Intelligence",
            2021,
            volume="35",
            pages="10273-10281",
        ),
        seconds="0.2 + 2e-6 Vn² + 3e-10 Vn³ + 5e-9 n²d",
        floats="4 n² + 8 Vn² + 6 nd",
        search={
            "lambda1": decades(-5, -2),
            "lambda2": (0.003, 0.005, 0.01, 0.03, 0.1),
            "lambda3": decades(-3, -2),
        },
        chosen_on=("caltech101-7",),
        order_dependent=True,
    )
    unrepaired = {"lambda2": _DEMO_LAMBDA2}

    lambda1: Positive = 1e-5
    lambda2: Positive | None = None
    lambda3: NonNegative = 0.01
    n_neighbors: Count = 11
    max_iter: Count = 120
    tol: NonNegative = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        # The errors' term is a sum over the data, and must keep up with the tensor norm.
        size = np.mean([np.abs(stored_values(X)).sum() for X in views.observed]) or 1.0
        lambda2 = self.lambda2 or max(_DEMO_LAMBDA2, 10 / float(size))
        solution, is_all_noise = raise_until_structured(
            lambda factor: self._admm(views, factor * lambda2), retry=self.lambda2 is None
        )
        if is_all_noise:
            message = (
                "IMVTSC-MVI treated nearly all the data as noise, so its clusters may be "
                "arbitrary; raise lambda2"
            )
            warnings.warn(message, stacklevel=3)
        return solution

    def _admm(self, views: Views, lambda2: float) -> tuple[Solution, bool]:
        """The solution, and whether its graph is nearly uniform."""
        n = views.n_samples
        dtype = working_precision(n * max(n, *(X.shape[1] for X in views.observed)))
        Ys = [_InferredView(views, v, dtype) for v in range(views.n_views)]
        Z = np.zeros((views.n_views, n, n), dtype)
        for v, X in enumerate(views.observed):
            Z[v][np.ix_(views.rows(v), views.rows(v))] = dense(knn_graph(X, self.n_neighbors))
        # A is the multiplier of Z = P, divided by μ.
        P, A, mean, mu = Z.copy(), np.zeros_like(Z), Z.mean(axis=0), 0.01
        objective: list[float] = []
        converged = False
        while len(objective) < self.max_iter and not converged:
            next_mu = min(1.2 * mu, 1e10)
            self._update_graphs(Z, mean, P, A, Ys, mu)
            A += Z
            P, total = shrink_tubes(A, 1 / mu, axis=2)
            A -= P
            A *= mu / next_mu
            residual = max(max_abs(Z_v - P_v) for Z_v, P_v in zip(Z, P, strict=True))
            for Y, graph in zip(Ys, Z, strict=True):
                misfit = Y.infer(graph, self.lambda1 / mu)
                error_norm, excess = Y.update_errors(misfit, lambda2 / mu, mu / next_mu)
                total += self.lambda1 * np.vdot(Y.E, Y.E) + lambda2 * error_norm
                residual = max(residual, excess)
            mu, converged = next_mu, residual < self.tol
            mean = Z.mean(axis=0)
            spread = np.vdot(Z, Z) - len(Z) * np.vdot(mean, mean)
            objective.append(float(total + self.lambda3 * spread))
        S = (mean + mean.T).astype(float) / 2
        values, vectors = top_eigenpairs(normalise_affinity(S), self.n_clusters)
        solution = Solution(
            embedding=unit_rows(vectors), affinity=S, objective=objective, converged=converged
        )
        return solution, bool(converged and values[-1] < 1e-3)

    def _update_graphs(
        self, Z: Array, mean: Array, P: Array, A: Array, Ys: "list[_InferredView]", mu: float
    ) -> None:
        """Z_v = Π(H⁻¹K), in place, each against the other views' graphs as they were before."""
        n_views, number = len(Z), Z.dtype.type
        coupling = 2 * self.lambda3 * (n_views - 1) / n_views**2 / mu
        ridge = coupling * (n_views - 1) + 1
        for v, Y in enumerate(Ys):
            _prior(Z[v], mean, P[v], A[v], number(n_views), number(coupling), number(ridge))
            Y.represent(Z[v], ridge)
            project_graph_rows(Z[v], 0)


@compiled
def _prior(
    Z: Array, mean: Array, P: Array, A: Array, n_views: float, coupling: float, ridge: float
) -> None:
    """Overwrite Z with the K of `represent`: what the other terms draw it to, minus I."""
    for i in range(len(Z)):
        for j in range(len(Z)):
            Z[i, j] = (coupling * (n_views * mean[i, j] - Z[i, j]) + P[i, j] - A[i, j]) / ridge
        Z[i, i] -= 1


class _InferredView:
    """Y (d × n), as the zero-filled X and the inferred columns E, with C/μ and D = C/μ − B.

    A feature that is zero in every observed sample stays zero in all of these, and is left out.
    """

    def __init__(self, views: Views, v: int, dtype: Precision) -> None:
        self.missing, X = views.missing(v), views.observed[v]
        X = for_wide_products(X[:, np.flatnonzero(squared_row_norms(X.T))].astype(dtype))
        n, d = views.n_samples, X.shape[1]
        self.samples = sparse.eye_array(n, dtype=dtype, format="csr")[:, views.rows(v)] @ X
        self.X = transposed(self.samples)
        self.E = np.zeros((d, len(self.missing)), dtype)
        self.C, self.D = np.zeros((2, d, n), dtype)
        self.observed_gram = dense(self.samples @ self.X if d >= n else self.X @ self.samples)

    def represent(self, K: Array, ridge: float) -> None:
        """Turn K into (ridge·I + YᵀY)⁻¹(ridge·(I + K) + Yᵀ(Y + D)) − I.

        That is K + (ridge·I + YᵀY)⁻¹Yᵀ(D − YK), found through the smaller of YᵀY and YYᵀ. The I is
        left out, since the projection that follows discards the diagonal.
        """
        d, n = self.D.shape
        if d < n:
            Y = np.array(dense(self.X))
            Y[:, self.missing] = self.E
            inverse = _ridge_inverse(self.observed_gram + self.E @ self.E.T, ridge)
            add_product(K, Y.T, inverse @ (self.D - Y @ K))
        else:
            gram = self.observed_gram.copy()
            gram[:, self.missing] = self._transposed_times(self.E)
            gram[self.missing] = gram[:, self.missing].T
            add_product(K, _ridge_inverse(gram, ridge), self._transposed_times(self.D) - gram @ K)

    def infer(self, Z: Array, ridge: float) -> Array:
        """E = −(X(I − Z) + D)Rᵀ(2·ridge·I + RRᵀ)⁻¹ for R the missing rows of I − Z; Y(I − Z)."""
        gap = -Z
        gap[np.diag_indices(len(Z))] += 1
        misfit, R = add_product(np.zeros_like(self.D), self.X, gap), gap[self.missing]
        if len(R):
            self.D += misfit  # `update_errors` overwrites D next
            self.E = np.linalg.multi_dot([self.D, R.T, -_ridge_inverse(R @ R.T, 2 * ridge)])
            add_product(misfit, self.E, R)
        return misfit

    def update_errors(self, misfit: Array, tau: float, decay: float) -> tuple[float, float]:
        """B = soft(Y − YZ + C/μ, τ), and C grows by μ(Y − YZ − B); ‖B‖₁ and that residual's peak.

        The new C/μ is what the threshold removed. `decay` carries it over to the next μ.
        """
        number = misfit.dtype.type
        norm = _threshold(
            misfit.ravel(), self.C.ravel(), self.D.ravel(), number(tau), number(decay)
        )
        return norm, max_abs(misfit)

    def _transposed_times(self, W: Array) -> Array:
        """YᵀW."""
        product = add_product(np.zeros((self.D.shape[1], W.shape[1]), W.dtype), self.samples, W)
        product[self.missing] = self.E.T @ W
        return product


def _ridge_inverse(gram: Array, ridge: float) -> Array:
    """(gram + ridge·I)⁻¹. A ridge is at least what the rounding of the matrix could hide."""
    system = gram.copy()
    floor = np.finfo(gram.dtype).eps * gram.diagonal().max(initial=0)
    system[np.diag_indices(len(gram))] += max(ridge, floor)
    return linalg.inv(system, overwrite_a=True, check_finite=False)


@vectorised
def _threshold(misfit: Array, C: Array, D: Array, tau: float, decay: float) -> float:
    """`update_errors` in one pass. It leaves the residual in `misfit`."""
    norm = 0.0
    for j in range(len(C)):
        shifted = misfit[j] + C[j]
        removed = min(max(shifted, -tau), tau)
        misfit[j] = removed - C[j]
        C[j] = removed * decay
        D[j] = C[j] - (shifted - removed)
        norm += abs(shifted - removed)
    return norm
