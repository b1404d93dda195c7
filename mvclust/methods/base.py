"""The estimator that every built-in method extends."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar, dataclass_transform

import numpy as np
from scipy import sparse

from mvclust.data.empty_rows import informative
from mvclust.data.frames import column_names, match_rows
from mvclust.data.preprocess import (
    NARROW,
    PAPER,
    PREPROCESSORS,
    Preprocess,
    non_negative,
    split_by_sign,
)
from mvclust.data.views import Views, check_views
from mvclust.errors import InputError
from mvclust.methods import diagnoses
from mvclust.methods.compatible import SklearnCompatible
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


class Prepared(NamedTuple):
    """The solver's input. Its rows are the caller's rows `samples`, out of `n_samples`."""

    views: Views
    samples: Array
    n_samples: int


@dataclass(eq=False, repr=False)
class Clusterer(SklearnCompatible):
    """A multi-view clustering method.

    A subclass has the decorator `@estimator`, an `info`, its parameters as annotated attributes
    with defaults, and `_solve(views, rng)`, which returns a `Solution`. It may also set
    `paper_scaling`, the scaling that its authors use, and `unrepaired`, the parameter values that
    give the published algorithm where its defaults repair a fault of that.

    Parameters
    ----------
    n_clusters
        The number of clusters.
    preprocess
        The scaling of each view's observed rows. "auto" follows the data, and "paper" is the one
        that the method's authors use.
    empty_rows
        What a row of zeros means. It is "ignored" if it says nothing, like an empty text, and
        "data" if it does, like a tumour without mutations. "auto" decides for each view under the
        scalings "auto" and "whiten", and means "data" under the others.
    row_order
        A method that depends on the order of the rows shuffles them first, since rows that are
        sorted by class would give it the answer. "stored" keeps their order.
    n_init
        The number of starts of the final k-means, where the method ends with one.
    random_state
        Seed of the random start and of k-means.

    Attributes
    ----------
    labels_ : (n_samples,)
    index_ : (n_samples,), or None if no view is a data frame
        The sample that each label belongs to.
    embedding_ : (n_samples, any)
    affinity_ : (n_samples, n_samples), or None if the method learns no graph
    objective_ : (n_iter_,)
    n_iter_ : int
    converged_ : bool
    has_read_out_ : bool
        Whether the labels are k-means on `embedding_`, so that `read_out` can repeat that step.
    """

    info: ClassVar[Info]
    paper_scaling: ClassVar[str] = "unit"
    unrepaired: ClassVar[Mapping[str, Any]] = {}

    n_clusters: Count = 8
    _: KW_ONLY
    preprocess: Preprocess = "auto"
    empty_rows: Literal["auto", "ignored", "data"] = "auto"
    row_order: Literal["shuffled", "stored"] = "shuffled"
    n_init: Count = 20
    random_state: Any = None

    def fit(self, Xs: Any, y: None = None, *, present: Any = None, aligned: Any = None) -> Self:
        """Cluster a list of (n_samples, n_features) arrays, data frames or sparse matrices.

        A missing sample is a row of NaN, or False in `present` (n_samples × n_views). Data frames
        are matched by their index, and one may lack samples. `y` is ignored.

        `aligned` has a flag for each sample, which is False if its rows in the views after the
        first may be another sample's. Only a method whose `info` has `takes_unaligned` takes that.
        """
        from sklearn.exceptions import ConvergenceWarning  # slow to import
        from sklearn.utils import check_random_state

        for parameter in fields(self):
            check_parameter(type(self), parameter.name, getattr(self, parameter.name), strict=True)
        rng = check_random_state(self.random_state)
        Xs, present, self.index_ = match_rows(Xs, present, square=self._takes_kernels)
        views, self._samples, self._n_samples = self._prepare(Xs, present, rng)
        self._aligned = self._checked_aligned(aligned)[self._samples]
        self._columns = column_names(Xs)
        _warn(diagnoses.of_mask(views.present))
        solution = self._solve(views, rng)
        if not np.isfinite(solution.embedding).all():
            raise FloatingPointError(f"{self.info.title} diverged; try other parameters")
        self._embedding = solution.embedding
        self.embedding_ = self._placed(solution.embedding)
        self.affinity_ = solution.affinity
        if solution.affinity is not None and not self._is_in_place:
            self.affinity_ = self._placed(self._placed(solution.affinity).T).T
        self.objective_ = np.array(solution.objective, dtype=float)
        self.n_iter_ = len(solution.objective)
        self.converged_ = bool(solution.converged)
        self.has_read_out_ = solution.labels is None
        labels = solution.labels
        self.labels_ = self.read_out(rng) if labels is None else self._placed_labels(labels)
        self._warn_of_labels()
        if not self.converged_:
            message = f"{self.info.title} stopped at its cap of {self.n_iter_} iterations"
            warnings.warn(message, ConvergenceWarning, stacklevel=2)
        return self

    def fit_predict(
        self, Xs: Any, y: None = None, *, present: Any = None, aligned: Any = None
    ) -> Array:
        """Fit, and return the cluster of each sample."""
        told = {} if aligned is None else {"aligned": aligned}  # A subclass's `fit` may lack it.
        return self.fit(Xs, present=present, **told).labels_

    def read_out(self, rng: np.random.RandomState) -> Array:
        """Labels from the final k-means on `embedding_`."""
        return self._placed_labels(self._cluster_points(self._embedding, rng))

    def scale_view(self, X: Matrix) -> Matrix:
        """The observed rows of one view, as the method gets them under its `preprocess`."""
        scaling = PREPROCESSORS[self._scaling_name]
        return self._in_its_form(scaling(X)) if scaling.adapts else scaling(X)

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        raise NotImplementedError

    def _cluster_points(self, embedding: Array, rng: np.random.RandomState) -> Array:
        return kmeans(embedding, self.n_clusters, rng, n_init=self.n_init)

    def _warn_of_labels(self) -> None:
        _warn(diagnoses.of_labels(self.info.title, self.labels_, self.n_clusters), stacklevel=4)

    def _in_its_form(self, X: Matrix) -> Matrix:
        """Turn the rows of length 1 that `auto` gives into the form that this method needs."""
        if self.info.linear and X.shape[1] <= NARROW + 1:  # `auto` has added a column.
            return split_by_sign(X)
        return non_negative(X) if self.info.needs_non_negative else X

    @property
    def _scaling_name(self) -> str:
        return self.paper_scaling if self.preprocess == PAPER else self.preprocess

    @property
    def _takes_kernels(self) -> bool:
        return False

    def _prepare(self, Xs: Any, present: Any, rng: np.random.RandomState) -> Prepared:
        """The caller's input, checked against what the method declares, and preprocessed."""
        given = check_views(Xs, present)
        n_samples, present = given.n_samples, self._useful_rows(given)
        samples = np.flatnonzero(present.any(axis=1))
        _warn(diagnoses.of_blanks(self.info.title, n_samples - len(samples), n_samples), 4)
        if self.row_order == "shuffled" and self.info.depends_on_order(vars(self)):
            samples = rng.permutation(samples)
        if (present != given.present).any() or (np.diff(samples) < 0).any():
            given = given.take(samples, present)
        views = given.map(self.scale_view)
        self._check_suits(views.present, negative=any(map(has_negatives, views.observed)))
        _warn(diagnoses.of_scaling(given, views, self._scaling_name), stacklevel=4)
        return Prepared(views, samples, n_samples)

    def _checked_aligned(self, aligned: Any) -> Array:
        flags = np.ones(self._n_samples, dtype=bool) if aligned is None else np.ravel(aligned)
        if len(flags) != self._n_samples or not np.isin(flags, (0, 1)).all():
            raise InputError(f"aligned must have True or False for all {self._n_samples} samples")
        if not (flags.all() or self.info.takes_unaligned):
            raise InputError(f"{self.info.title} needs rows that correspond; use sure or candy")
        return flags.astype(bool)

    def _useful_rows(self, views: Views) -> Array:
        """The mask without the rows of zeros that say nothing, as far as the method allows."""
        decides = self.empty_rows == "auto" and PREPROCESSORS[self._scaling_name].adapts
        if not (decides or self.empty_rows == "ignored"):
            return views.present
        present = informative(views, always_gaps=not decides)
        has_any, least = present.any(axis=1, keepdims=True), max(self.n_clusters, 2)
        if has_any.sum() < least:
            return views.present
        lacks_complete = self.info.needs_some_complete and present.all(axis=1).sum() < least
        return views.present & has_any if self.info.needs_complete or lacks_complete else present

    @property
    def _is_in_place(self) -> bool:
        return np.array_equal(self._samples, np.arange(self._n_samples))

    def _placed(self, rows: Matrix) -> Matrix:
        """The solver's rows in the caller's order, with zeros for samples that were set aside."""
        if self._is_in_place:
            return rows
        return sparse.eye_array(self._n_samples, format="csr")[:, self._samples] @ rows

    def _placed_labels(self, found: Array) -> Array:
        """The solver's labels in the caller's order. Samples set aside join the largest cluster."""
        clusters, sizes = np.unique(found, return_counts=True)
        labels = np.full(self._n_samples, clusters[sizes.argmax()])
        labels[self._samples] = found
        return labels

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
