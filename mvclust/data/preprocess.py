"""Scalings of one view. Each sees observed rows only, and returns a new matrix."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np
from scipy import sparse

from mvclust.errors import InputError
from mvclust.numerics.arrays import (
    Array,
    Matrix,
    dense,
    has_negatives,
    max_abs,
    reciprocal,
    squared_row_norms,
    stored_values,
    unit_rows,
)

#: With no more columns than this, a view is a table in which zero is an ordinary value.
NARROW = 20
#: The name that stands for the scaling of each method's authors.
PAPER = "paper"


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
    logs = X.log1p() if sparse.issparse(X) else np.log1p(X)
    return unit_rows(logs @ sparse.diags_array(weights))


def is_sparse(X: Matrix) -> bool:
    """Whether a view is wide and mostly zero, as the words of texts are."""
    return X.shape[1] > NARROW and 2 * np.count_nonzero(stored_values(X)) < X.shape[0] * X.shape[1]


def are_counts(X: Matrix) -> bool:
    values = stored_values(X)
    # From 2**53 up, every float is a whole number.
    is_in_range = values.min(initial=0) >= 0 and values.max(initial=0) < 2**53
    return bool(is_in_range and (values == np.rint(values)).all())


def shares_of_counts(X: Array, known: int | None = None) -> Array:
    """Each row divided by its total, if the first `known` rows are a wide table of counts.

    The total tells how deeply a sample was sequenced, or how long a text is, and not its kind.
    """
    if X.shape[1] <= NARROW or not are_counts(X[:known]):
        return X
    totals = X.sum(axis=1, keepdims=True)
    return X / np.where(totals > 0, totals, 1)


def damped(X: Array, known: int | None = None, *, root: bool = True) -> Array:
    """X within ±1, and then its square root if the first `known` rows are non-negative."""
    X = X / (max_abs(X[:known]) or 1.0)  # Squares must neither overflow nor vanish.
    return np.sqrt(np.maximum(X, 0)) if root and X[:known].min() >= 0 else X


def lifted(X: Array, height: float) -> Array:
    """The directions of centred rows, as seen from `height` above their centre.

    From the centre itself, near and far points in one direction would look the same.
    """
    return unit_rows(np.column_stack([X, np.full(len(X), height)]))


def auto(X: Matrix) -> Matrix:
    """The default scaling. It gives rows of length 1, and keeps a sparse view sparse."""
    if is_sparse(X):
        return _sparse_directions(X)
    Z = zscore(damped(shares_of_counts(dense(X))))
    return lifted(Z / (np.sqrt(squared_row_norms(Z).mean()) or 1.0), 0.5)


def whiten(X: Matrix) -> Matrix:
    """`auto`, but the strong principal axes of a dense view become equally strong, as in CoFuse."""
    from mvclust.numerics.whitening import soft_whiten, top_deviation  # slow to import

    if is_sparse(X):
        return _sparse_directions(X)
    X = damped(shares_of_counts(dense(X)))
    if not (varies := np.ptp(X, axis=0) > 0).any():
        return np.ones((len(X), 1))
    Z = soft_whiten(standardised(X[:, varies]))
    return lifted(Z, top_deviation(Z))


def standardised(X: Array, known: int | None = None) -> Array:
    """`zscore`, except that principal components are only centred, to keep their order."""
    from mvclust.numerics.whitening import are_decorrelated  # slow to import

    Z = zscore(X, known)
    return X - X[:known].mean(axis=0) if are_decorrelated(Z[:known]) else Z


def _sparse_directions(X: Matrix) -> Matrix:
    """Rows of length 1. Rows of zeros get a column of their own, or they would be near to all."""
    X = unit_rows(X / max_abs(stored_values(X))) if has_negatives(X) else tfidf(X)
    if not (empty := squared_row_norms(X) == 0).any():
        return X
    return _side_by_side(X, empty[:, None] * 1.0)


def non_negative(X: Matrix) -> Matrix:
    """The view less its least value. A sparse view is split by sign instead, and stays sparse."""
    if not has_negatives(X):
        return X
    return split_by_sign(X) if sparse.issparse(X) else X - X.min()


def split_by_sign(X: Matrix) -> Matrix:
    """Each feature as two, its positive and its negative part. Rows keep their lengths."""
    return _side_by_side((abs(X) + X) / 2, (abs(X) - X) / 2)


def _side_by_side(X: Matrix, Y: Matrix) -> Matrix:
    if sparse.issparse(X):
        return sparse.hstack([X, sparse.csr_array(Y)], format="csr")
    return np.hstack([X, Y])


@dataclass(frozen=True)
class Scaling:
    """A value of `preprocess`. Its `wording` ends the sentence "Features are …" in a paper.

    One that `centres` gives negative values. One that `densifies` makes a sparse view dense.
    One that `adapts` follows the data, and is then put in the form that each method needs.
    """

    function: Callable[[Matrix], Matrix]
    wording: str
    centres: bool = False
    densifies: bool = False
    clears_negatives: bool = False
    adapts: bool = False

    def __call__(self, X: Matrix) -> Matrix:
        return self.function(X)

    def suits_non_negative(self, *, has_negatives: bool = False) -> bool:
        """Whether a method for non-negative data can take its result on such data."""
        return self.adapts or self.clears_negatives or not (self.centres or has_negatives)


_Centring = partial(Scaling, centres=True, densifies=True)
_Adapting = partial(Scaling, adapts=True, centres=True)
PREPROCESSORS = {
    "auto": _Adapting(
        auto,
        "weighted by TF-IDF in sparse views, standardised after a square root in non-negative "
        "dense ones, and scaled to unit length per sample (mvclust's scaling auto)",
    ),
    "whiten": _Adapting(
        whiten,
        "weighted by TF-IDF in sparse views, softly whitened in dense ones, and scaled to unit "
        "length per sample (mvclust's scaling whiten)",
    ),
    "none": Scaling(lambda X: X, "left to the method's own scaling, if any,"),
    "unit": Scaling(unit_rows, "scaled to unit length per sample"),
    "sample-zscore": _Centring(sample_zscore, "standardised per sample"),
    "zscore": _Centring(zscore, "standardised per feature"),
    "view-zscore": _Centring(view_zscore, "standardised per view"),
    "minmax": Scaling(
        minmax, "scaled to [0, 1] per feature", densifies=True, clears_negatives=True
    ),
    "sum": Scaling(unit_sum, "divided by the sum of each view's absolute entries"),
    "shifted-sum": Scaling(
        lambda X: unit_sum(non_negative(X)),
        "made non-negative in any view that is not, and divided by the sum of each view's entries",
        clears_negatives=True,
    ),
    "tfidf": Scaling(tfidf, "weighted by TF-IDF"),
}

if TYPE_CHECKING:
    Preprocess: TypeAlias = str
else:
    Preprocess = Literal[(*PREPROCESSORS, PAPER)]
