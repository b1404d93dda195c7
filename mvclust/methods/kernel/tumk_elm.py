"""Two-stage unsupervised multiple kernel extreme learning machine."""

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
class TUMKELM(CompletingClusterer):
    """Cluster, weigh the kernels by the clusters, and repeat: AMKC without its imputation.

    Kernel k-means on Σ_p μ_p K_p gives pseudo-labels. A ridge regression then learns μ by
    predicting, from the kernels' values for a pair of samples, whether the pair shares a cluster.
    The loop ends when the partition repeats or the k-means loss settles. Absent samples are
    filled once, beforehand.

    Parameters
    ----------
    fill
        "zero", "mean", "knn" or "alignment", as in `zf-mkkm`, `mf-mkkm`, `knn-mkkm` and
        `af-mkkm`. Complete kernels are left as they are.
    n_neighbors
        For the filling "knn".
    delta
        For the filling "alignment".
    C
        The inverse of the regression's ridge.
    pseudo_labels, target
        As in `amkc`.
    max_iter, tol
        It stops when the relative change of the loss is at most `tol`.

    Departures
    ----------
    - This is a reconstruction, from the paper's abstract and from the AMKC paper, whose first two
      stages are this method. Neither its equations nor a program were available.
    - Labels, target and weights depart from the AMKC paper's text as they do in `amkc`, and C,
      the tolerance and the cap are those of `amkc`.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> labels = TUMKELM(n_clusters=2, fill="alignment", random_state=0).fit_predict([X, Y])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="TUMK-ELM",
        citation=Citation(
            "xiang2018tumk",
            "Lingyun Xiang and Guohan Zhao and Qian Li and Wei Hao and Feng Li",
            "TUMK-ELM: A fast unsupervised heterogeneous data learning approach",
            "IEEE Access",
            2018,
            volume="6",
            pages="35305-35315",
            doi="10.1109/ACCESS.2018.2847037",
        ),
        seconds="0.03 + 8e-8 Vn²",
        floats="4 n² + 1.5 Vn² + 2 nz",
        search={"C": decades(-4, 4, 2), "fill": ("zero", "mean", "knn")},
        takes="kernels",
        reconstructed=True,
    )

    fill: Literal["zero", "mean", "knn", "alignment"] = "zero"
    n_neighbors: Count = 7
    delta: Positive = 1e-3
    C: Positive = 1.0
    pseudo_labels: steps.PseudoLabels = "kmeans"
    target: steps.Target = "within"
    max_iter: Count = 30
    tol: NonNegative = 1e-3

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        kernels = steps.fill(kernels, self.fill, self.n_clusters, self.delta, self.n_neighbors)
        mu, last, objective = steps.uniform(kernels), None, []
        for _ in range(self.max_iter):
            H = kernels.eigenvectors(mu, self.n_clusters)
            labels = steps.pseudo_labels(H, last, self.pseudo_labels, rng, self.n_init)
            objective.append(float(mu @ kernels.losses(H)))
            repeated = last is not None and np.array_equal(labels, last)
            if converged := repeated or has_settled(objective, self.tol):
                break
            mu, last = steps.ridge_weights(kernels, labels, self.C, self.target), labels
        self.weights_, self._completed = mu, kernels
        return Solution(
            embedding=steps.directions(H),
            labels=labels if self.pseudo_labels == "argmax" else None,
            objective=objective,
            converged=converged,
        )
