"""The floors: labels that ignore the data. A method that does not beat them has found nothing."""

from typing import Any

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.kernel.base import KernelClusterer
from mvclust.numerics.arrays import Array, one_hot

_FACTS: dict[str, Any] = {
    "citation": None,
    "seconds": "1e-3 + 1e-8 nz",
    "floats": "2 nz",
    "takes": "kernels",
    "takes_unaligned": True,
    "note": "A floor ignores the data, and takes no rank.",
}


@estimator
class Floor(KernelClusterer):
    """A floor takes kernels as well as features, so that it fits in every table."""

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        labels = self._labels(views.n_samples, rng)
        return Solution(embedding=one_hot(labels, self.n_clusters), labels=labels)

    def _labels(self, n_samples: int, rng: np.random.RandomState) -> Array:
        raise NotImplementedError

    def _warn_of_labels(self) -> None:
        """Its labels are poor on purpose."""


@estimator
class Majority(Floor):
    """One cluster for all the samples.

    Its ACC is the share of the largest class, which can be high if the classes are very unequal.
    Its NMI and ARI are 0.

    Examples
    --------
    >>> Majority(2).fit_predict([[[0], [1], [9]]]).tolist()
    [0, 0, 0]
    """

    info = Info(title="Majority", **_FACTS)

    def _labels(self, n_samples: int, rng: np.random.RandomState) -> Array:
        return np.zeros(n_samples, dtype=int)


@estimator
class Random(Floor):
    """Each sample gets a label at random, and all labels are equally likely.

    Its ACC is above one over the number of classes, since ACC matches clusters and classes in the
    best way. Its NMI is well above 0 if the classes are many and small.

    Examples
    --------
    >>> Random(2, random_state=0).fit_predict([[[0], [1], [9]]]).tolist()
    [0, 1, 1]
    """

    info = Info(title="Random", **_FACTS)

    def _labels(self, n_samples: int, rng: np.random.RandomState) -> Array:
        return rng.randint(self.n_clusters, size=n_samples)
