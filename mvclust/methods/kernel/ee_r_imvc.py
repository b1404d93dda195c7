"""EE-R-IMVC: efficient and effective regularized incomplete multi-view clustering."""

import numpy as np

from mvclust.methods.base import estimator
from mvclust.methods.info import TRIAL_DATA, Info
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.kernel.late_fusion import CITATION, FLOATS, SECONDS, LateFusion
from mvclust.methods.parameters import NonNegative
from mvclust.numerics.arrays import Array


@estimator
class EERIMVC(LateFusion):
    """Imputes each kernel's spectral embedding, and rotates them onto a consensus with a prior.

    With the observed rows of E_p the leading eigenvectors of kernel p, and H₀ those of the sum of
    the zero-filled kernels, it maximises

        ⟨H, Σ_p w_p E_pR_p + λH₀⟩

    over an orthonormal H, rotations R_p, weights of length 1, and orthonormal absent rows of E_p.
    The labels are k-means on the unit-length rows of H.

    Parameters
    ----------
    lam
        λ, the weight of the prior.
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.

    Departures
    ----------
    - The departures of `ee-imvc` apply too. The signs of H₀ alone can move ACC by several points.
    - The authors' program has only a grid of λ. Here there is one default, and any tuning is done
      by mvclust.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = EERIMVC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="EE-R-IMVC",
        citation=CITATION,
        seconds=SECONDS,
        floats=FLOATS,
        search={"lam": tuple(2.0**exponent for exponent in range(-15, 16, 3))},
        chosen_on=TRIAL_DATA,
        takes="kernels",
    )

    lam: NonNegative = 0.125

    def _prior(self, kernels: KernelSet) -> Array:
        return self.lam * kernels.eigenvectors(np.ones(kernels.n_kernels), self.n_clusters)
