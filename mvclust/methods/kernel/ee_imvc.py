"""EE-IMVC: efficient and effective incomplete multi-view clustering."""

from mvclust.methods.base import estimator
from mvclust.methods.info import Info
from mvclust.methods.kernel.late_fusion import CITATION, FLOATS, SECONDS, LateFusion


@estimator
class EEIMVC(LateFusion):
    """Imputes each kernel's spectral embedding, and rotates them all onto one consensus.

    With the observed rows of E_p the leading eigenvectors of kernel p, it maximises

        ⟨H, Σ_p w_p E_pR_p⟩

    over an orthonormal H, rotations R_p, weights of length 1, and orthonormal absent rows of E_p.
    The labels are k-means on the unit-length rows of H. This is `ee-r-imvc` without its prior, as
    first published at AAAI 2019.

    Parameters
    ----------
    max_iter, tol
        From the third iteration on, it stops when the objective's relative change is at most `tol`.

    Departures
    ----------
    - The first step adds eigenvectors of different kernels, so their signs matter. Here each one's
      largest entry is positive; the authors' program takes the signs that it gets.
    - That program takes kernels only, and normalises them before masking. From features, kernels
      are built here on the observed rows alone.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = EEIMVC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(title="EE-IMVC", citation=CITATION, seconds=SECONDS, floats=FLOATS, takes="kernels")
