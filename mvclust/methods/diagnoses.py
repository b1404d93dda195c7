"""Warnings that an answer may be wrong. None of them needs the true labels."""

import warnings
from collections.abc import Iterator

import numpy as np
from scipy.sparse.csgraph import connected_components

from mvclust.data.views import Views
from mvclust.numerics.arrays import Array, Matrix

#: Warn if scaling makes more than this share of a view's rows equal to rows that were different.
_MERGED_SHARE = 0.25


def of_scaling(given: Views, scaled: Views, preprocess: str) -> Iterator[str]:
    """Scaling each row destroys a view of one column, and merges rows that differ only in size."""
    if preprocess not in ("unit", "sample-zscore", "tfidf"):
        return
    for v, (before, after) in enumerate(zip(given.observed, scaled.observed, strict=True)):
        if merged := merged_rows(before, after):
            yield (
                f"preprocess '{preprocess}' makes {merged:,} of the {before.shape[0]:,} rows of "
                f"view {v} equal to rows that they differed from; try 'zscore' or 'minmax'"
            )


def merged_rows(before: Matrix, after: Matrix) -> int:
    """How many rows have become equal to rows that they differed from; 0 if only a few have."""
    old, new = _row_groups(before), _row_groups(after)
    kinds = np.bincount(np.unique(new * len(old) + old) // len(old))
    merged = int(np.count_nonzero(kinds[new] > 1))
    return merged if merged > _MERGED_SHARE * len(old) else 0


def of_blanks(title: str, count: int, n_samples: int) -> Iterator[str]:
    if count:
        yield (
            f"{count:,} of {n_samples:,} samples have only zeros in every view that they have. "
            f"{title} set them aside, and put them in the largest cluster"
        )


def of_mask(present: Array) -> Iterator[str]:
    count, group = connected_components(present.T @ (present * 1.0) > 0, directed=False)
    if count > 1:
        first, others = (", ".join(map(str, np.flatnonzero(x))) for x in (group == 0, group > 0))
        yield (
            f"no sample is in both view {first} and view {others}, so the clusters of these views "
            "cannot be matched with each other"
        )


def of_labels(title: str, labels: Array, n_clusters: int) -> Iterator[str]:
    sizes = np.unique(labels, return_counts=True)[1]
    if len(sizes) != n_clusters:
        yield f"{title} found {len(sizes):,} where {n_clusters:,} clusters were asked for"
    elif n_clusters > 1 and sizes.max() > (share := 0.9 if n_clusters > 2 else 0.97) * len(labels):
        yield f"{title} put over {share:.0%} of the samples in one cluster"


def warn_of_few_complete(title: str, present: Array, n_clusters: int) -> None:
    """Warn if a method that learns from the complete samples has too few of them."""
    if (count := int(present.all(axis=1).sum())) < min(5 * n_clusters, len(present) / 2):
        warnings.warn(
            f"{title} finds its clusters among the {count:,} of {len(present):,} samples that have "
            f"every view, and may miss some; view {present.sum(axis=0).argmin()} has the fewest",
            stacklevel=4,
        )


def _row_groups(X: Matrix) -> Array:
    """A number for each row, shared by rows that are equal but for rounding."""
    projection = X @ np.random.RandomState(0).standard_normal(X.shape[1])
    rounded = np.rint(projection * (1e10 / (np.abs(projection).max() or 1.0)))
    return np.unique(rounded, return_inverse=True)[1]
