"""t-SVD-MSC: multi-view subspace clustering by tensor multi-rank minimisation."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution, weight_or_default
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.proximal import shrink_tubes
from mvclust.numerics.self_representation import ViewFits, longest_column


@estimator
class TSVDMSC(Clusterer):
    """The views' self-representations as one tensor of low tubal rank, then spectral clustering.

    Minimises ‖Z‖_⊛ + λ‖E‖₂,₁ subject to X_v = X_vZ_v + E_v. The tensor norm runs an FFT along the
    samples, so **scores depend on the order of the rows**.

    Parameters
    ----------
    lam
        Weight of the error. The default is 0.03, times 450/n below 450 samples.
    max_iter, tol
        It stops when no column of a constraint's residual is longer than `tol`.

    Departures
    ----------
    - The default λ was chosen with the labels of BBCSport, where the authors' 0.2 (for faces) puts
      nearly all samples in one cluster. It grows on small data, as ETLMSC's does.
    - As in the released program, the tensor norm carries a factor 1/n, and E is updated after
      each view, not once per iteration.
    - Each view is rotated so that it has at most n features. That changes neither the iterates nor
      the stopping test, which uses the lengths of the residuals' columns.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = TSVDMSC(2, lam=1.0, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="t-SVD-MSC",
        citation=Citation(
            "xie2018unifying",
            "Y. Xie and D. Tao and W. Zhang and Y. Liu and L. Zhang and Y. Qu",
            "On unifying multi-view self-representations for clustering by tensor multi-rank "
            "minimization",
            "International Journal of Computer Vision",
            2018,
            volume="126(11)",
            pages="1157-1179",
            doi="10.1007/s11263-018-1086-2",
        ),
        needs_complete=True,
        seconds="6e-9 Vn³",
        floats="3 n² + 13 Vn² + 2 nz",
        linear=True,
        search={"lam": (0.005, 0.01, 0.02, 0.03, 0.06, 0.1, 0.2, 2)},
        chosen_on=("bbcsport-544", "bbcsport-544-counts"),
        order_dependent=True,
    )

    lam: Positive | None = None
    max_iter: Count = 200
    tol: Positive = 1e-7

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        lam = weight_or_default(self.lam, 0.03, views.n_samples)
        fits = ViewFits(views.observed)
        G, W = np.zeros((2, *fits.Z.shape))  # a copy of Z, and its multiplier
        mu, objective, converged = 1e-4, list[float](), False
        while not converged and len(objective) < self.max_iter:
            fits.sweep(G - W / mu, lam, mu)
            G, tensor_norm = shrink_tubes(fits.Z + W / mu, 1 / mu)
            gap = fits.Z - G
            W += mu * gap
            mu = min(2 * mu, 1e11)
            converged = longest_column(*gap) <= self.tol and fits.violation() <= self.tol
            objective.append(tensor_norm + lam * fits.error_norm())
        return spectral_solution(fits.Z, self.n_clusters, objective, converged)
