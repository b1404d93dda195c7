"""Multiple kernel k-means with incomplete kernels."""

from typing import Literal

import numpy as np

from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.kernel import steps
from mvclust.methods.kernel.base import CompletingClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.stopping import has_settled


@estimator
class MKKMIK(CompletingClusterer):
    """Multiple kernel k-means that imputes the absent samples as it clusters.

    Minimises MKKM's objective tr(Σ_p γ_p² K_p (I − HHᵀ)) also over the completed kernels, each
    positive semidefinite and equal to the given one on its observed block. The imputed part of a
    kernel has rank c, and is kept as two thin factors. `recovered_rows` gives it.

    Parameters
    ----------
    fill
        The filling that the first iteration sees: "zero", "mean" or "knn" (7 neighbours).
    delta
        The ridge δ in the imputation's inverse (Q_uu + δI)⁻¹.
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.

    Departures
    ----------
    - The ridge, the cap and the tolerance come from the authors' program. With a ridge, the
      objective need not fall at every iteration.
    - The authors' program reports all three starts; the default here is the zero filling.
    - That program adds 1e-12 to each diagonal. We do not, since nothing here inverts a kernel.
    - The floor on a kernel's loss and the final k-means are those of `mkkm`.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> model = MKKMIK(n_clusters=2, max_iter=100, random_state=0).fit([X, Y])
    >>> (model.labels_ == model.labels_[0]).tolist()
    [True, True, True, False, False, False]
    >>> model.recovered_rows(1).shape
    (1, 6)
    """

    info = Info(
        title="MKKM-IK",
        citation=steps.CITATION,
        seconds="0.04 + 8e-8 Vn² + 1e-8 Vn²c",
        floats="3 n² + Vn² + 2 nz",
        search={"fill": ("zero", "mean", "knn"), "delta": decades(-4, -1)},
        takes="kernels",
    )

    fill: Literal["zero", "mean", "knn"] = "zero"
    delta: Positive = 1e-3
    max_iter: Count = 31
    tol: NonNegative = 1e-4

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        kernels = steps.fill(kernels, self.fill, self.n_clusters, self.delta)
        gamma, objective = steps.uniform(kernels), []
        for _ in range(self.max_iter):
            H = kernels.eigenvectors(gamma**2, self.n_clusters)
            kernels = kernels.imputed(H, self.delta)
            losses = kernels.losses(H)
            gamma = steps.inverse_loss_weights(losses)
            objective.append(float(gamma**2 @ losses))
            if converged := has_settled(objective, self.tol, after=3):
                break
        self.weights_, self._completed = gamma, kernels
        return Solution(embedding=steps.directions(H), objective=objective, converged=converged)
