"""The two-stage baselines: fill each kernel once, then run MKKM."""

from dataclasses import replace

import numpy as np

from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.kernel import steps
from mvclust.methods.kernel.base import CompletingClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array

_INFO = Info(
    title="",
    citation=steps.CITATION,
    seconds="0.02 + 4e-8 Vn² + 4e-9 Vn²c",
    floats="3 n² + Vn² + 2 nz",
    takes="kernels",
)


@estimator
class FilledMKKM(CompletingClusterer):
    """MKKM after a filling. The kernels are filled with zeros unless a subclass gives `_fill`."""

    max_iter: Count = steps.MAX_ITER
    tol: NonNegative = steps.TOL

    def _fill(self, kernels: KernelSet) -> KernelSet:
        return kernels

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        self._completed = kernels = self._fill(kernels)
        solution, self.weights_ = self._mkkm(kernels)
        return solution

    def _mkkm(self, kernels: KernelSet) -> tuple[Solution, Array]:
        return steps.mkkm(kernels, self.n_clusters, self.max_iter, self.tol)


@estimator
class ZFMKKM(FilledMKKM):
    """Zero filling, then MKKM.

    An absent sample's row and column are 0, the diagonal included.

    Parameters
    ----------
    max_iter, tol
        As in `mkkm`.

    Departures
    ----------
    - The departures of `mkkm` apply too.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> labels = ZFMKKM(n_clusters=2, random_state=0).fit_predict([X, X, Y])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = replace(_INFO, title="ZF+MKKM")


@estimator
class MFMKKM(FilledMKKM):
    """Mean filling, then MKKM.

    An absent sample is put at the feature-space mean of the observed ones. In a centred kernel
    that is close to the zero filling.

    Parameters
    ----------
    max_iter, tol
        As in `mkkm`.

    Departures
    ----------
    - The departures of `mkkm` apply too.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> labels = MFMKKM(n_clusters=2, random_state=0).fit_predict([X, X, Y])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = replace(_INFO, title="MF+MKKM")

    def _fill(self, kernels: KernelSet) -> KernelSet:
        return steps.fill_mean(kernels)


@estimator
class KNNMKKM(FilledMKKM):
    """Nearest-neighbour filling, then MKKM.

    Let T be the average of the other kernels, filled with zeros. An absent sample's row and column
    become the mean of the rows of T that are nearest to its own. Between two absent samples, the
    later one's value is used.

    Parameters
    ----------
    n_neighbors
        The number of rows that are averaged.
    repair_kernels
        The filled kernel need not be positive semidefinite. Its loss can then be negative, and
        MKKM gives it all the weight. The main cause is that an absent sample's similarity to
        itself comes out too small, so the repair sets that to the mean of the observed samples'.
        A kernel whose loss is still negative gets the least weight.
    max_iter, tol
        As in `mkkm`.

    Departures
    ----------
    - `repair_kernels` is on by default.
    - Of two rows at one distance, the earlier is taken; the authors' program leaves that to
      rounding.
    - The departures of `mkkm` apply too.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> labels = KNNMKKM(n_clusters=2, random_state=0, n_neighbors=2).fit_predict([X, X, Y])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = replace(
        _INFO,
        title="KNN+MKKM",
        seconds="0.01 + 9e-8 Vn² + 4e-12 Vn³",
        floats="4 n² + 1.5 Vn² + 2 nz",
        search={"n_neighbors": (1, 3, 5, 7, 10, 15, 20, 30)},
    )
    unrepaired = {"repair_kernels": False}

    n_neighbors: Count = 7
    repair_kernels: bool = True

    def _fill(self, kernels: KernelSet) -> KernelSet:
        return steps.fill_knn(kernels, self.n_neighbors, full_length=self.repair_kernels)

    def _mkkm(self, kernels: KernelSet) -> tuple[Solution, Array]:
        return steps.mkkm(
            kernels, self.n_clusters, self.max_iter, self.tol, distrust=self.repair_kernels
        )


@estimator
class AFMKKM(FilledMKKM):
    """Alignment-maximising filling, then MKKM.

    Each kernel is imputed once, as in MKKM-IK, from the leading eigenvectors of the average of the
    zero-filled kernels.

    Parameters
    ----------
    delta
        The ridge δ in the imputation's inverse (Q_uu + δI)⁻¹.
    max_iter, tol
        As in `mkkm`.

    Departures
    ----------
    - This is the filling that the MKKM-IK release runs under this name. The original of Trivedi
      et al. (2010) needs one complete kernel.
    - The departures of `mkkm` apply too.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> Y = X.copy()
    >>> Y[1] = np.nan
    >>> labels = AFMKKM(n_clusters=2, random_state=0).fit_predict([X, X, Y])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = replace(_INFO, title="AF+MKKM", search={"delta": decades(-6, 1)})

    delta: Positive = 1e-3

    def _fill(self, kernels: KernelSet) -> KernelSet:
        return steps.fill_alignment(kernels, self.n_clusters, self.delta)
