"""ETLMSC: essential tensor learning for multi-view spectral clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete import steps
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Array, unit_rows
from mvclust.numerics.proximal import l21_norm, shrink_columns, shrink_tubes
from mvclust.numerics.spectral import markov_embedding, transition_matrix
from mvclust.numerics.stopping import is_at_rest


@estimator
class ETLMSC(Clusterer):
    """A low-rank tensor recovered from the views' transition matrices, then Markov clustering.

    Minimises ‖Z‖_⊛ + λ‖E‖₂,₁ subject to P = Z + E, where P stacks one n × n transition matrix
    per view. The tensor norm runs an FFT along the samples, so **scores depend on the order of
    the rows**, and are highest when the rows are sorted by class.

    Parameters
    ----------
    lam
        Weight of the error. The default is 0.04, the authors' value for BBCSport, times 450/n below
        450 samples. Their demos go down to 0.004, and the useful range is narrow.
    raise_weights
        If the default weight leaves too little in Z to tell the clusters apart, start again with
        1.5 times that weight.
    by_modulus
        Take the embedding's eigenvectors by the modulus of their eigenvalues, as the released
        program does, so that negative eigenvalues count. Otherwise by their value.
    max_iter, tol
        It stops when the residual and the changes of Z and E are all within `tol`, entry by entry.

    Departures
    ----------
    - As in the released program, the tensor norm carries a factor 1/n that the paper's lacks.
    - The default weight grows on small data. At a fixed weight, the fewer the samples the more
      of P goes to the error, until Z has rank 1 and all samples fall in one cluster.
    - The final k-means has 20 starts. The demos use one, which is the source of the large
      deviations in published tables; `n_init=1` gives that.
    - For odd n the released program shrinks one pair of frequencies twice. Here it is once.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [5.0], [5.1], [5.2]]
    >>> labels = ETLMSC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="ETLMSC",
        citation=Citation(
            "wu2019essential",
            "Jianlong Wu and Zhouchen Lin and Hongbin Zha",
            "Essential tensor learning for multi-view spectral clustering",
            "IEEE Transactions on Image Processing",
            2019,
            volume="28(12)",
            pages="5910-5922",
            doi="10.1109/TIP.2019.2916740",
        ),
        seconds="8e-7 Vn²",
        floats="2 n² + 10 Vn² + 2 nz",
        search={"lam": (0.004, 0.0055, 0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.06)},
        chosen_on=("bbcsport-544", "bbcsport-544-counts"),
        needs_complete=True,
        order_dependent=True,
    )
    paper_scaling = "none"
    unrepaired = {"raise_weights": False}

    lam: Positive | None = None
    raise_weights: bool = True
    by_modulus: bool = True
    max_iter: Count = 200
    tol: Positive = 1e-6

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        lam = steps.weight_or_default(self.lam, 0.04, views.n_samples)
        P = np.stack([transition_matrix(X) for X in views.observed])
        return steps.recovered_walk(
            self.info.title,
            lambda factor: self._admm(P, factor * lam),
            self.n_clusters,
            retry=self.raise_weights and self.lam is None,
        )

    def _admm(self, P: Array, lam: float) -> Solution:
        n = P.shape[1]
        Z, E, U = np.zeros((3, *P.shape))  # U is the multiplier divided by ρ
        rho, objective, converged = steps.RHO_START, list[float](), False
        while not converged and len(objective) < self.max_iter:
            previous = Z, E
            Z, tensor_norm = shrink_tubes(P - E + U, 1 / rho)
            E = shrink_columns((P - Z + U).reshape(-1, n), lam / rho).reshape(P.shape)
            residual = P - Z - E
            rho = steps.update_multiplier(U, residual, rho)
            converged = is_at_rest(residual, (Z, E), previous, self.tol)
            objective.append(tensor_norm + lam * l21_norm(E.reshape(-1, n)))
        walk = Z.sum(axis=0)
        embedding = unit_rows(markov_embedding(walk, self.n_clusters, by_modulus=self.by_modulus))
        return Solution(
            embedding=embedding, objective=objective, converged=converged, affinity=walk
        )
