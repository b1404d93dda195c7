"""How strongly the clusters follow other facts about the samples, such as their batch."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from mvclust.data.dataset import Dataset
from mvclust.data.layout import setting
from mvclust.errors import InputError, unknown
from mvclust.metrics import contingency
from mvclust.numerics.arrays import Array

#: Whole numbers with at most this many values, such as the numbers of batches, are categories.
_MOST_LEVELS = 12
#: A warning takes this association, beyond this chance.
_STRONG, _CHANCE = 0.5, 1e-3


class Association(NamedTuple):
    """From 0 to 1, and the chance of at least that much if the two were unrelated."""

    association: float
    p: float


def chosen_covariates(dataset: Dataset, names: Collection[str]) -> dict[str, Array]:
    """The named columns of the sample sheet, or else all."""
    if names and not dataset.covariates:
        raise InputError(f"--covariates names columns of a sheet; say {setting('samples', 'FILE')}")
    known = {name.casefold(): name for name in dataset.covariates}
    if lacking := [name for name in names if name.casefold() not in known]:
        raise unknown("covariate", lacking[0], dataset.covariates)
    chosen = [known[name.casefold()] for name in names] or dataset.covariates
    return {name: dataset.covariates[name] for name in chosen}


def row_totals(dataset: Dataset) -> dict[str, Array]:
    """Each view's sum for each sample. In counts, that is the depth of sequencing."""
    views = zip(dataset.view_names, dataset.views, dataset.present.T, strict=True)
    return {
        f"total of {name}": np.where(seen, X.sum(axis=1), np.nan)
        for name, X, seen in views
        if dataset.kind == "features"
    }


def associations(columns: Mapping[str, Array], labels: Array) -> dict[str, Association]:
    return {name: _association(values, labels) for name, values in columns.items()}


def warnings(found: Mapping[str, Association]) -> Iterator[str]:
    for name, (association, p) in found.items():
        if association >= _STRONG and p < _CHANCE:
            yield (
                f"The clusters follow {name} (association {association:.2f}). If that is only how "
                "the samples were collected or measured, the clusters may show nothing else."
            )


def _association(values: Array, labels: Array) -> Association:
    """Cramér's V for categories, and the correlation ratio of the ranks for other numbers."""
    is_text = values.dtype.kind == "U"
    given = values != "" if is_text else np.isfinite(values)
    values, labels = values[given], labels[given]
    if not is_text and len(values):  # Totals that differ only by rounding are equal.
        values = np.round(values / (abs(values).max() or 1), 9) if (values % 1).any() else values
    levels, index, counts = np.unique(values, return_inverse=True, return_counts=True)
    if len(levels) < 2 or len(np.unique(labels)) < 2:
        return Association(0.0, 1.0)
    if is_text or (len(levels) <= min(_MOST_LEVELS, len(values) / 3) and not (levels % 1).any()):
        return _cramers_v(contingency(index, labels))
    share, p = between_clusters((np.cumsum(counts) - counts / 2)[index], labels)
    n, k = len(values), len(np.unique(labels))
    return Association(max(1 - (1 - share) * (n - 1) / max(n - k, 1), 0) ** 0.5, p)


def _cramers_v(table: Array) -> Association:
    """With Bergsma's correction, without which many small categories would seem related."""
    from scipy.special import chdtrc  # slow to import

    n, freedoms = table.sum(), np.array(table.shape) - 1
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / n
    chi2, room = (
        ((table - expected) ** 2 / expected).sum(),
        (freedoms - freedoms**2 / (n - 1)).min(),
    )
    beyond_chance = max(chi2 / n - freedoms.prod() / (n - 1), 0)
    v = min(beyond_chance / room, 1) ** 0.5 if room > 0 else 0
    return Association(float(v), float(chdtrc(freedoms.prod(), chi2)))


def between_clusters(values: Array, labels: Array) -> tuple[float, float]:
    """The share of the variance that lies between the clusters, and its chance by the F test."""
    from scipy.special import betainc

    found, clusters = np.unique(labels, return_inverse=True)
    centred, k = values - values.mean(), len(found)
    if not (centred.any() and 1 < k < len(values)):
        return 0.0, 1.0
    between = (np.bincount(clusters, centred) ** 2 / np.bincount(clusters)).sum()
    share = min(float(between / (centred @ centred)), 1)
    return share, float(betainc((len(values) - k) / 2, (k - 1) / 2, 1 - share))
