"""Absent multiple kernel clustering."""

from typing import Literal

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.kernel import steps
from mvclust.methods.kernel.base import CompletingClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.stopping import has_settled


@estimator
class AMKC(CompletingClusterer):
    """Cluster, weigh the kernels by the clusters, impute the absent samples, and repeat.

    Stage 1 is kernel k-means on Σ_p μ_p K_p. Stage 2 learns μ by a ridge regression that predicts,
    from the kernels' values for a pair of samples, whether the pair shares a cluster. Stage 3
    imputes each kernel so as to lower the k-means loss. Neither the n² × m matrix of pairs nor a
    completed kernel is ever stored; `recovered_rows` gives the imputed rows.

    Parameters
    ----------
    C
        The inverse of stage 2's ridge (Eq. 6).
    delta
        The ridge δ in stage 3's inverse (Q_uu + δI)⁻¹.
    pseudo_labels
        "kmeans" on the unit-length rows of H, or their "argmax", as printed.
    target
        Stage 2's target is 1 "within" a cluster, or "between" clusters, as printed.
    clip
        Whether negative weights become 0 and the rest are scaled to sum 1. False is as printed.
    stop
        Stop when the objective's relative "change" is at most `tol`, or its "decrease", as
        printed, which any rise also meets.
    max_iter
        The largest number of iterations.
    tol
        The paper's ε.

    Departures
    ----------
    - Labels come from k-means. The printed row-wise argmax of H depends on the signs of the
      eigenvectors, which are arbitrary; with "argmax", each one's largest entry is positive.
      Within the loop, k-means carries on from the last labels, so that the loop can settle. The
      final labels come from fresh starts.
    - The target is 1 within a cluster. Eq. 5 prints the reverse, which gives negative weight to
      a kernel that agrees with the clusters.
    - The weights are clipped and scaled. The paper requires them on the simplex, but Eq. 6 does
      not put them there.
    - A rise of the objective does not end the loop. Stage 2 does not minimise that objective, so
      it often rises long before the weights have settled.
    - Stage 3 is the closed form of MKKM-IK, which solves the same problem (Eq. 10), with the
      ridge of that method's release. Eq. 11 and the box of Algorithm 1 were not available, so
      the loop follows the paper's text. No program by the authors was found.
    - The paper gives no values for C, ε or the cap; the defaults are this project's. They and
      the stopping rule were settled after trials on the paper's Iris, Seeds and Libras, scored
      with the labels, and are the same for all data.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> model = AMKC(n_clusters=2, random_state=0).fit([X, Y])
    >>> (model.labels_ == model.labels_[0]).tolist()
    [True, True, True, False, False, False]
    >>> model.recovered_rows(1).shape
    (1, 6)
    """

    info = Info(
        title="AMKC",
        citation=Citation(
            "xiang2021amkc",
            "Lingyun Xiang and Guohan Zhao and Qian Li and Gwang-Jun Kim and Osama Alfarraj and "
            "Amr Tolba",
            "A fast and effective multiple kernel clustering method on incomplete data",
            "Computers, Materials & Continua",
            2021,
            volume="67(1)",
            doi="10.32604/cmc.2021.013488",
        ),
        seconds="0.03 + 1e-7 Vn² + 9e-9 Vn²c",
        floats="3 n² + Vn² + 2 nz",
        search={"C": decades(-4, 4, 2), "delta": decades(-4, -1)},
        chosen_on=("iris", "seeds", "libras"),
        takes="kernels",
    )

    C: Positive = 1.0
    delta: Positive = 1e-3
    pseudo_labels: steps.PseudoLabels = "kmeans"
    target: steps.Target = "within"
    clip: bool = True
    stop: Literal["decrease", "change"] = "change"
    max_iter: Count = 30
    tol: NonNegative = 1e-3

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        """Algorithm 1. The kernels start with zeros at their absent samples."""
        mu, labels, objective = steps.uniform(kernels), None, []
        for _ in range(self.max_iter):
            # Stage 1, Eqs. 1 and 3: kernel k-means on Σ_p μ_p K_p.
            H = kernels.eigenvectors(mu, self.n_clusters)
            labels = steps.pseudo_labels(H, labels, self.pseudo_labels, rng, self.n_init)
            # Stage 2, Eqs. 4-6: μ by ridge regression on the pairs of samples.
            mu = steps.ridge_weights(kernels, labels, self.C, self.target, self.clip)
            # Stage 3, Eqs. 10 and 11: the completion of each kernel that minimises tr(K_p Q).
            kernels = kernels.imputed(H, self.delta)
            objective.append(float(mu @ kernels.losses(H)))  # Eq. 3
            if converged := self._has_converged(objective):
                break
        self.weights_, self._completed = mu, kernels
        return Solution(
            embedding=steps.directions(H),
            labels=labels if self.pseudo_labels == "argmax" else None,
            objective=objective,
            converged=converged,
        )

    def _has_converged(self, objective: list[float]) -> bool:
        """The paper's index: cov = (obj⁽ᵗ⁻¹⁾ − obj⁽ᵗ⁾)/obj⁽ᵗ⁾ is under ε."""
        rose = len(objective) > 1 and objective[-1] > objective[-2]
        return has_settled(objective, self.tol) or (rose and self.stop == "decrease")
