"""Scalings of one view. Each sees observed rows only, and returns a new matrix."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np
from scipy import sparse

from mvclust.errors import InputError
from mvclust.numerics.arrays import Matrix, dense, reciprocal, stored_values, unit_rows


def zscore(X: Matrix, known: int | None = None) -> Matrix:
    """Each feature to mean 0 and deviation 1 in the first `known` rows. A constant becomes 0."""
    X = dense(X)
    centred = X - X[:known].mean(axis=0)
    deviation = np.sqrt(np.square(centred[:known]).sum(axis=0) / max(len(X[:known]) - 1, 1))
    return centred * reciprocal(deviation * (np.ptp(X[:known], axis=0) > 0))


def unit_deviation(X: Matrix) -> Matrix:
    """`zscore` of a sparse view but for the centring, which would make it dense."""
    n, varies = X.shape[0], dense(X.max(axis=0) - X.min(axis=0)) > 0
    squares = np.maximum(X.power(2).sum(axis=0) - n * X.mean(axis=0) ** 2, 0)
    return X @ sparse.diags_array(reciprocal(np.sqrt(squares / max(n - 1, 1)) * varies))


def sample_zscore(X: Matrix) -> Matrix:
    """Each sample to mean 0 and deviation 1 across its own features."""
    return zscore(X.T).T


def view_zscore(X: Matrix) -> Matrix:
    """The whole view to mean 0 and deviation 1, so that its features keep their proportions."""
    return zscore(dense(X).reshape(-1, 1)).reshape(X.shape)


def minmax(X: Matrix) -> Matrix:
    """Each feature to the range [0, 1]."""
    X = dense(X)
    return (X - X.min(axis=0)) * reciprocal(np.ptp(X, axis=0))


def unit_sum(X: Matrix) -> Matrix:
    """The whole view divided by the sum of its absolute entries."""
    return X / (np.abs(stored_values(X)).sum() or 1.0)


def tfidf(X: Matrix, known: int | None = None) -> Matrix:
    """ln(1 + x) · (1 + ln((1 + n)/(1 + document frequency))), then rows of length 1.

    The frequencies are those of the first `known` rows, or of all.
    """
    if stored_values(X).min(initial=0) < 0:
        raise InputError("preprocess 'tfidf' needs counts, but a view has negative values")
    weights = 1 + np.log((1 + (known or X.shape[0])) / (1 + (X[:known] > 0).sum(axis=0)))
    damped = X.log1p() if sparse.issparse(X) else np.log1p(X)
    return unit_rows(damped @ sparse.diags_array(weights))


@dataclass(frozen=True)
class Scaling:
    """A value of `preprocess`. Its `wording` ends the sentence "Features are …" in a paper.

    One that `centres` gives negative values. One that `densifies` makes a sparse view dense.
    """

    function: Callable[[Matrix], Matrix]
    wording: str
    centres: bool = False
    densifies: bool = False
    clears_negatives: bool = False

    def __call__(self, X: Matrix) -> Matrix:
        return self.function(X)


_Centring = partial(Scaling, centres=True, densifies=True)
PREPROCESSORS = {
    "none": Scaling(lambda X: X, "left to the method's own scaling, if any,"),
    "unit": Scaling(unit_rows, "scaled to unit length per sample"),
    "sample-zscore": _Centring(sample_zscore, "standardised per sample"),
    "zscore": _Centring(zscore, "standardised per feature"),
    "view-zscore": _Centring(view_zscore, "standardised per view"),
    "minmax": Scaling(
        minmax, "scaled to [0, 1] per feature", densifies=True, clears_negatives=True
    ),
    "sum": Scaling(unit_sum, "divided by the sum of each view's absolute entries"),
    "tfidf": Scaling(tfidf, "weighted by TF-IDF"),
}

if TYPE_CHECKING:
    Preprocess: TypeAlias = str
else:
    Preprocess = Literal[tuple(PREPROCESSORS)]
