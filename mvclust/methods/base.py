"""The estimator that every built-in method extends."""

import warnings
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import check_random_state

from mvclust.data.preprocess import PREPROCESSORS, Preprocess
from mvclust.data.views import Views, check_views
from mvclust.errors import InputError
from mvclust.methods import diagnoses
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, check_parameter
from mvclust.methods.suitability import DataTraits, Remedies, check_suits
from mvclust.numerics.arrays import Array, Matrix, has_negatives
from mvclust.numerics.kmeans import kmeans

_T = TypeVar("_T")


@dataclass_transform(kw_only_default=True, eq_default=False)
def estimator(cls: type[_T]) -> type[_T]:
    """Turn annotated attributes into the keyword parameters of an `__init__` that only stores."""
    return dataclass(cls, kw_only=True, eq=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What a solver found.

    `embedding` has a row per sample. Without `labels`, they are read out of it by k-means.
    `objective` has a value per iteration. `converged` is False if the iteration cap was hit.
    """

    embedding: Array
    labels: Array | None = None
    objective: list[float] = field(default_factory=list)
    converged: bool = True
    affinity: Matrix | None = None


@dataclass(eq=False, repr=False)
class Clusterer(ClusterMixin, BaseEstimator):
    """A multi-view clustering method.

    A subclass has the decorator `@estimator`, an `info`, its parameters as annotated attributes
    with defaults, and `_solve(views, rng)`, which returns a `Solution`.

    Parameters
    ----------
    n_clusters
        The number of clusters.
    preprocess
        The scaling of each view's observed rows. The default is the authors'.
    n_init
        The number of starts of the final k-means, where the method ends with one.
    random_state
        Seed of the random start and of k-means.

    Attributes
    ----------
    labels_ : (n_samples,)
    embedding_ : (n_samples, any)
    affinity_ : (n_samples, n_samples), or None if the method learns no graph
    objective_ : (n_iter_,)
    n_iter_ : int
    converged_ : bool
    has_read_out_ : bool
        Whether the labels are k-means on `embedding_`, so that `read_out` can repeat that step.
    """

    info: ClassVar[Info]

    n_clusters: Count = 8
    _: KW_ONLY
    preprocess: Preprocess = "unit"
    n_init: Count = 20
    random_state: Any = None

    def fit(self, Xs: Any, y: None = None, *, present: Any = None) -> Self:
        """Cluster a list of (n_samples, n_features) arrays, data frames or sparse matrices.

        A missing sample is a row of NaN, or False in `present` (n_samples × n_views). A row of
        zeros is data. `y` is ignored.
        """
        for parameter in fields(self):
            check_parameter(type(self), parameter.name, getattr(self, parameter.name), strict=True)
        views = self._prepare(Xs, present)
        _warn(diagnoses.of_mask(views.present))
        rng = check_random_state(self.random_state)
        solution = self._solve(views, rng)
        if not np.isfinite(solution.embedding).all():
            raise FloatingPointError(f"{self.info.title} diverged; try other parameters")
        self.embedding_ = solution.embedding
        self.affinity_ = solution.affinity
        self.objective_ = np.array(solution.objective, dtype=float)
        self.n_iter_ = len(solution.objective)
        self.converged_ = bool(solution.converged)
        self.has_read_out_ = solution.labels is None
        self.labels_ = self.read_out(rng) if solution.labels is None else solution.labels
        _warn(diagnoses.of_labels(self.info.title, self.labels_, self.n_clusters))
        if not self.converged_:
            message = f"{self.info.title} stopped at its cap of {self.n_iter_} iterations"
            warnings.warn(message, ConvergenceWarning, stacklevel=2)
        return self

    def fit_predict(self, Xs: Any, y: None = None, *, present: Any = None) -> Array:
        """Fit, and return the cluster of each sample."""
        return self.fit(Xs, present=present).labels_

    def read_out(self, rng: np.random.RandomState) -> Array:
        """Labels from the final k-means on `embedding_`."""
        return kmeans(self.embedding_, self.n_clusters, rng, n_init=self.n_init)

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        raise NotImplementedError

    def _prepare(self, Xs: Any, present: Any) -> Views:
        """The caller's input, checked against what the method declares, and preprocessed."""
        given = check_views(Xs, present)
        views = given.map(self._scale)
        self._check_suits(views.present, negative=any(map(has_negatives, views.observed)))
        _warn(diagnoses.of_scaling(given, views, self.preprocess), stacklevel=4)
        return views

    def _scale(self, X: Matrix) -> Matrix:
        return PREPROCESSORS[self.preprocess](X)

    def _check_suits(self, present: Array, *, negative: bool = False) -> None:
        n_samples, n_views = present.shape
        if self.n_clusters > n_samples:
            raise InputError(f"n_clusters is {self.n_clusters}, but there are {n_samples} samples")
        complete = int(present.all(axis=1).sum())
        traits = DataTraits(
            "the input", n_views, False, complete == n_samples, negative, complete, self.n_clusters
        )
        check_suits(self.info, traits, Remedies(), getattr(self, "view", 0))
        self.info.check_memory(n_samples, n_views)


def _warn(messages: Iterable[str], stacklevel: int = 3) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=stacklevel)
