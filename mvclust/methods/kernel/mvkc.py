"""Multi-view kernel completion."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy import linalg

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.kernel.base import CompletingClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.kernel.steps import mkkm
from mvclust.methods.parameters import Count, Index, NonNegative, Positive
from mvclust.numerics.arrays import Array, squared_row_norms
from mvclust.numerics.products import symmetric_product
from mvclust.numerics.proximal import minimise_on_simplex, project_graph
from mvclust.numerics.stopping import has_settled


@dataclass
class _State:
    """The m × n × n coefficients A, the m × m kernel weights S, and the objective so far."""

    A: Array
    S: Array
    objective: list[float]
    converged: bool = False


class _Fit(NamedTuple):
    """How well A reproduces an observed block K: `error` is K − AKAᵀ, `misfit` is ‖error‖²."""

    A: Array
    K: Array
    AK: Array
    error: Array
    misfit: float

    @classmethod
    def of(cls, A: Array, K: Array) -> Self:
        AK = A @ K
        error = K - symmetric_product(AK, A)
        return cls(A, K, AK, error, float(np.vdot(error, error)))


@estimator
class MVKC(CompletingClusterer):
    """Complete each kernel by writing every sample as a combination of its observed ones.

    The completed kernel is A_p K_p A_pᵀ, where A_p has zero columns at the absent samples. With
    n_p observed samples, m kernels and each row of S on the simplex over the other kernels, it
    minimises the sum over p of

        c₁‖K_oo − (A_p K_p A_pᵀ)_oo‖²/(m n_p²) + c₂‖A_p − Σ_q S_pq A_q‖²/(mn) + c₃‖A_p‖₂,₁/m,

    the last norm being the sum of the columns' lengths. `objective_` is that sum, and
    `recovered_rows` gives the completed rows. An iteration costs n³ per kernel, so this is for
    hundreds of samples.

    Parameters
    ----------
    c1, c2, c3
        The weights of the three terms.
    n_random_starts
        Starts from normal coefficients, beside the one from convex combinations. The lowest
        objective is kept.
    max_iter
        The largest number of iterations of each start.
    tol
        Stop at this relative change of the objective.

    Departures
    ----------
    - MVKC only completes kernels. The labels and `weights_` are those of `mkkm` on its output.
    - This is the paper's embedding variant for heterogeneous kernels. The authors' program keeps
      only the last term of the sum over q, clips negative coefficients and reuses a stale gradient;
      none of that is copied.
    - The authors' program takes proximal gradient steps, whose size the stiff first term dictates.
      Here the absent rows have a closed form and the others take a Gauss-Newton step, on the same
      objective.
    - The authors' program adds four random starts. They are off by default: they are several times
      slower, and none reached a lower objective in trials on Iris.
    - The authors' program picks c₂ and c₃ on held-out entries. The defaults here are fixed, within
      its grid.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> model = MVKC(n_clusters=2, tol=1e-3, random_state=0).fit([X, Y])
    >>> (model.recovered_rows(1) > 0).tolist()
    [[True, True, True, False, False, False]]
    """

    info = Info(
        title="MVKC",
        citation=Citation(
            "bhadra2017multi",
            "S. Bhadra and S. Kaski and J. Rousu",
            "Multi-view kernel completion",
            "Machine Learning",
            2017,
            volume="106(5)",
            pages="713-739",
        ),
        seconds="2 + 2e-8 Vn³",
        floats="8 n² + 7 Vn² + 2 nz",
        search={"c2": (1, 10), "c3": decades(-4, 1)},
        takes="kernels",
        note="MVKC only completes kernels; its labels are those of MKKM on its output.",
    )

    c1: Positive = 1000.0
    c2: Positive = 10.0
    c3: Positive = 0.01
    n_random_starts: Index = 0
    max_iter: Count = 500
    tol: NonNegative = 1e-4

    def recovered_rows(self, p: int) -> Array:
        return self._recovered[p].copy()

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        rows = [np.flatnonzero(observed) for observed in kernels.present.T]
        blocks = [kernels.observed_block(p) for p in range(kernels.n_kernels)]
        best = self._descend(_convex_start(blocks, rows, kernels.n_samples), blocks, rows)
        for _ in range(self.n_random_starts):
            state = self._descend(_random_start(kernels.present, rng), blocks, rows)
            best = min(best, state, key=lambda state: state.objective[-1])
        completed = [A[:, o] @ K @ A[:, o].T for A, K, o in zip(best.A, blocks, rows, strict=True)]
        self._recovered = [K[~kernels.present[:, p]] for p, K in enumerate(completed)]
        whole = KernelSet(completed, np.arange(kernels.n_samples), np.ones_like(kernels.present))
        clustering, self.weights_ = mkkm(whole, self.n_clusters)
        return Solution(
            embedding=clustering.embedding, objective=best.objective, converged=best.converged
        )

    def _descend(self, state: _State, blocks: list[Array], rows: list[Array]) -> _State:
        fits = [_Fit.of(A[np.ix_(o, o)], K) for A, K, o in zip(state.A, blocks, rows, strict=True)]
        for _ in range(self.max_iter):
            misfit = 0.0
            for p, o in enumerate(rows):
                weight = self.c1 / (len(rows) * len(o) ** 2)
                fits[p] = self._step(state, p, fits[p], o, weight)
                misfit += weight * fits[p].misfit
            flat = state.A.reshape(len(blocks), -1)
            gram = flat @ flat.T
            state.S = _kernel_weights(gram)
            state.objective.append(misfit + self._penalties(state, gram))
            if has_settled(state.objective, self.tol):
                state.converged = True
                break
        return state

    def _step(self, state: _State, p: int, fit: _Fit, o: Array, weight: float) -> _Fit:
        """Improve the observed columns `o` of A_p. `weight` is that of the objective's first term.

        A column's length is at most ‖a‖²/(2‖a₀‖) + ‖a₀‖/2, with equality at its present value
        a₀. That makes the last two terms ½⟨A, A·stiffness⟩ − ⟨A, pull⟩, up to a constant.
        """
        m, n, _ = state.A.shape
        coupling = 2 * self.c2 / (m * n) * _coupling(state.S)[p]
        lengths = np.sqrt(squared_row_norms(state.A[p].T)[o])
        stiffness = coupling[p] + self.c3 / (m * np.maximum(lengths, 1e-8))
        coupling[p] = 0
        pull = np.tensordot(-coupling, state.A, axes=1).take(o, axis=1)
        fit = _gauss_newton(fit, weight, stiffness, pull[o])
        columns = pull / stiffness  # the absent rows are in no other term
        columns[o] = fit.A
        state.A[p][:, o] = columns
        return fit

    def _penalties(self, state: _State, gram: Array) -> float:
        """The objective's second and third terms."""
        m, n, _ = state.A.shape
        lengths = np.sqrt(np.einsum("pij,pij->pj", state.A, state.A))
        return float(self.c2 * np.vdot(_coupling(state.S), gram) / n + self.c3 * lengths.sum()) / m


def _gauss_newton(fit: _Fit, weight: float, stiffness: Array, pull: Array) -> _Fit:
    """Lower weight·‖K − AKAᵀ‖² + ½⟨A, A·stiffness⟩ − ⟨A, pull⟩."""

    def value(fit: _Fit) -> float:
        return weight * fit.misfit + float(np.vdot(fit.A, fit.A * (stiffness / 2) - pull))

    gradient = fit.A * stiffness - pull - 4 * weight * (fit.error @ fit.AK)
    curvature = 8 * weight * (fit.AK.T @ fit.AK)
    # The floor keeps the system solvable for kernels with huge entries.
    floor = 1e-12 * curvature.diagonal().max()
    curvature[np.diag_indices_from(curvature)] += np.maximum(stiffness, floor)
    factor = linalg.cho_factor(curvature.T, overwrite_a=True, check_finite=False)
    step, before = linalg.cho_solve(factor, gradient.T, check_finite=False).T, value(fit)
    for _ in range(30):
        trial = _Fit.of(fit.A - step, fit.K)
        if value(trial) <= before - 0.25 * np.vdot(gradient, step) + 1e-13 * abs(before):
            return trial
        step /= 2
    return fit


def _coupling(S: Array) -> Array:
    """The M with Σ_p ‖A_p − Σ_q S_pq A_q‖² = Σ_pq M_pq ⟨A_p, A_q⟩. One kernel has no such term."""
    L = np.diag(S.sum(axis=1)) - S
    return L.T @ L


def _kernel_weights(gram: Array) -> Array:
    """Row p of S is the convex combination of the other A_q that is nearest to A_p."""
    S = np.zeros_like(gram)
    if len(gram) == 1:
        return S
    for p in range(len(gram)):
        others = np.arange(len(gram)) != p
        differences = gram - gram[p] - gram[:, [p]] + gram[p, p]  # ⟨A_q − A_p, A_r − A_p⟩
        S[p, others] = minimise_on_simplex(differences[others][:, others], np.zeros(len(gram) - 1))
    return S


def _convex_start(blocks: list[Array], rows: list[Array], n: int) -> _State:
    m = len(blocks)
    A = np.zeros((m, n, n))
    for p, (K, o) in enumerate(zip(blocks, rows, strict=True)):
        A[p][np.ix_(o, o)] = _convex_combinations(K) if len(o) > 1 else 1
    return _State(A, (1 - np.eye(m)) / max(m - 1, 1), [])


def _convex_combinations(K: Array, n_steps: int = 50) -> Array:
    """Each row of K as a convex combination of the others, by accelerated projected gradient."""
    gram = K @ K
    gram /= np.linalg.norm(gram) or 1.0
    A = ahead = project_graph(np.zeros_like(K))
    for step in range(n_steps):
        last, A = A, project_graph(ahead - ahead @ gram + gram)
        ahead = A + step / (step + 3) * (A - last)
    return A


def _random_start(present: Array, rng: np.random.RandomState) -> _State:
    n, m = present.shape
    A = rng.standard_normal((m, n, n)) * present.T[:, None, :]
    return _State(A, project_graph(rng.standard_normal((m, m))) if m > 1 else np.zeros((1, 1)), [])
