"""ELRTA: error-robust low-rank tensor approximation."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete import steps
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, unit_rows
from mvclust.numerics.proximal import group_norms, reweight, shrink_columns_and_rows, shrink_tubes
from mvclust.numerics.spectral import markov_embedding, transition_matrix
from mvclust.numerics.stopping import is_at_rest


@estimator
class ELRTA(Clusterer):
    """ETLMSC with a second norm on the error, which makes whole rows of it vanish too.

    Minimises ‖Z‖_⊛ + λ‖E‖₂,₁ + β‖E‖_G1 subject to P = Z + E (Eq. 8), where P stacks one n × n
    transition matrix per view, and the two norms sum the lengths of the columns and of the rows
    of the Vn × n error. With β = 0 and the same λ, Z is ETLMSC's.

    The tensor norm runs an FFT along the samples, so **scores depend on the order of the rows**.
    The published scores need the rows sorted by class, which gives the classes away. So the rows
    are shuffled first, unless `row_order` is "stored".

    Parameters
    ----------
    lam, beta
        Weights of the error's columns and of its rows. The defaults are 0.009 and 0.01, the
        upper ends of the ranges that the paper found best, times 450/n below 450 samples.
    raise_weights
        If the default weights leave too little in Z to tell the clusters apart, start again with
        1.5 times those weights.
    n_rounds
        The largest number of rounds of Eq. 16 per iteration.
    by_modulus
        Take the embedding's eigenvectors by the modulus of their eigenvalues, as ETLMSC's program
        does. Algorithm 1 takes them by value. The two differ if Z has large negative eigenvalues.
    max_iter, tol
        It stops when the residual and the changes of Z and E are all within `tol`, entry by entry.
    printed_graph, printed_threshold, printed_error_step, printed_embedding
        Each restores one step as the paper prints it; see the departures.

    Departures
    ----------
    - The paper gives no bandwidth, penalty schedule or tolerance. They are ETLMSC's: the median
      distance σ, a penalty that doubles from 0.01, and 1e-6.
    - The default weights grow on small data. At fixed weights, the fewer the samples the more
      of P goes to the error, until Z has rank 1 and all samples fall in one cluster. That also
      happens on shuffled rows, which `raise_weights` repairs.
    - Similarities are exp(−d²/2σ²), as in ETLMSC's program. `printed_graph` drops the 2.
    - Singular values shrink by 1/ρ, as in ETLMSC's program, whose weights have the size of the
      paper's. `printed_threshold` uses the n/ρ of Eq. 12.
    - Eq. 14 is solved by repeating Eq. 16 from E = B, or in closed form if a weight is zero.
      Eq. 16's factors ½ are dropped, since the gradient of ‖e‖ is e/‖e‖. `printed_error_step`
      keeps them and makes one round per iteration from a random E.
    - The residual P − Z − E must vanish too. The printed test, on the changes alone, is met
      while the penalty is still so small that Z and E stay at zero.
    - The embedding's rows are scaled to length 1, as in ETLMSC. `printed_embedding` leaves them
      as Algorithm 1 gives them. The final k-means has 20 starts.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [5.0], [5.1], [5.2]]
    >>> labels = ELRTA(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="ELRTA",
        citation=Citation(
            "wang2021error",
            "Shuqin Wang and Yongyong Chen and Yi Jin and Yigang Cen and Yidong Li and Linna Zhang",
            "Error-robust low-rank tensor approximation for multi-view clustering",
            "Knowledge-Based Systems",
            2021,
            volume="215",
            pages="106745",
            doi="10.1016/j.knosys.2021.106745",
        ),
        seconds="1e-6 Vn²",
        floats="2 n² + 10 Vn² + 2 nz",
        search={
            "lam": (0.001, 0.005, 0.009, 0.03, 0.05, 0.1),
            "beta": (0.003, 0.005, 0.01, 0.02, 0.05, 0.1),
        },
        chosen_on=("bbc4view", "bbcsport-544", "bbcsport-544-counts", "still-db"),
        needs_complete=True,
        order_dependent=True,
    )
    paper_scaling = "none"
    unrepaired = {"raise_weights": False}

    lam: NonNegative | None = None
    beta: NonNegative | None = None
    raise_weights: bool = True
    n_rounds: Count = 10
    by_modulus: bool = False
    max_iter: Count = 200
    tol: Positive = 1e-6
    printed_graph: bool = False
    printed_threshold: bool = False
    printed_error_step: bool = False
    printed_embedding: bool = False

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        lam = steps.weight_or_default(self.lam, 0.009, views.n_samples)
        beta = steps.weight_or_default(self.beta, 0.01, views.n_samples)
        P = self._transition_tensor(views)
        return steps.recovered_walk(
            self.info.title,
            lambda factor: self._admm(P, factor * lam, factor * beta, rng),
            self.n_clusters,
            retry=self.raise_weights and self.lam is None and self.beta is None,
        )

    def _admm(self, P: Array, lam: float, beta: float, rng: np.random.RandomState) -> Solution:
        """Algorithm 2, with its line numbers. U is the multiplier Λ divided by ρ."""
        Z, U = np.zeros((2, *P.shape))
        E = rng.rand(*P.shape) if self.printed_error_step else np.zeros(P.shape)
        rho, objective, converged = steps.RHO_START, list[float](), False
        while not converged and len(objective) < self.max_iter:  # 1
            previous = Z, E
            Z, tensor_norm = self._update_z(P - E + U, rho)  # 2
            E = self._update_e(P - Z + U, E, lam / rho, beta / rho)  # 3-5
            residual = P - Z - E
            rho = steps.update_multiplier(U, residual, rho)  # 6
            converged = is_at_rest(residual, (Z, E), previous, self.tol)  # 7-8
            objective.append(tensor_norm + self._error_norms(E, lam, beta))
        walk = Z.sum(axis=0)  # 10
        embedding = self._embed(walk)  # 11
        return Solution(
            embedding=embedding, objective=objective, converged=converged, affinity=walk
        )

    def _transition_tensor(self, views: Views) -> Array:
        """P (V × n × n): D⁻¹S of each view (Section 4)."""
        factor = 1 if self.printed_graph else 2
        return np.stack([transition_matrix(X, factor=factor) for X in views.observed])

    def _update_z(self, F: Array, rho: float) -> tuple[Array, float]:
        """Eq. 12: the tubal shrinkage of F = P − E + Λ/ρ, and its term in the objective."""
        scale = F.shape[1] if self.printed_threshold else 1
        Z, norm = shrink_tubes(F, scale / rho)
        return Z, scale * norm

    def _update_e(self, B: Array, E: Array, column_tau: float, row_tau: float) -> Array:
        """Eq. 16 for all columns at once, on the Vn × n stack of B = P − Z + Λ/ρ."""
        stack = B.reshape(-1, B.shape[2])
        if self.printed_error_step:
            E = reweight(stack, group_norms(E.reshape(stack.shape)), column_tau / 2, row_tau / 2)
        else:
            E = shrink_columns_and_rows(stack, column_tau, row_tau, self.n_rounds)
        return E.reshape(B.shape)

    def _error_norms(self, E: Array, lam: float, beta: float) -> float:
        """λ‖E‖₂,₁ + β‖E‖_G1 (Eq. 9)."""
        columns, rows = group_norms(E.reshape(-1, E.shape[2]))
        return lam * columns.sum() + beta * rows.sum()

    def _embed(self, walk: Array) -> Array:
        """Algorithm 1, lines 2-4."""
        vectors = markov_embedding(walk, self.n_clusters, by_modulus=self.by_modulus)
        return vectors if self.printed_embedding else unit_rows(vectors)
