"""Multiple kernel k-means."""

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.kernel.base import KernelClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.kernel.steps import MAX_ITER, TOL, mkkm
from mvclust.methods.parameters import Count, NonNegative


@estimator
class MKKM(KernelClusterer):
    """Multiple kernel k-means, for complete kernels.

    Minimises tr(K_γ(I − HHᵀ)) over orthonormal H and weights γ on the simplex, where
    K_γ = Σ_p γ_p² K_p. The labels are k-means on the unit-length rows of H.

    Parameters
    ----------
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.

    Departures
    ----------
    - This is the spectral form of Gönen and Margolin (2014) that MKKM-IK's program runs, not
      the fuzzy memberships of the cited paper.
    - A kernel's loss is floored at 1e-10 of the largest, since a kernel of low rank or an
      indefinite one would get an infinite or negative weight.
    - An eigenvector of a zero eigenvalue is left out of H, since rounding would choose it. A
      zero row of H cannot be scaled to length 1, and is put at the mean of the scaled rows.
    - The final k-means has k-means++ starts, and keeps the least sum of squares. The authors'
      program has 50 random starts, and keeps the least sum of distances.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> labels = MKKM(n_clusters=2, random_state=0).fit_predict([X, X**2])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="MKKM",
        citation=Citation(
            "huang2012multiple",
            "Hsin-Chien Huang and Yung-Yu Chuang and Chu-Song Chen",
            "Multiple kernel fuzzy clustering",
            "IEEE Transactions on Fuzzy Systems",
            2012,
            volume="20(1)",
            pages="120-134",
        ),
        seconds="0.02 + 4e-8 Vn² + 4e-9 Vn²c",
        floats="3 n² + Vn² + 2 nz",
        takes="kernels",
        needs_complete=True,
    )

    max_iter: Count = MAX_ITER
    tol: NonNegative = TOL

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        solution, self.weights_ = mkkm(kernels, self.n_clusters, self.max_iter, self.tol)
        return solution
