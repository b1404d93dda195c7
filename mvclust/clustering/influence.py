"""What decides the clusters: which views, which features, and whether the gaps do."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from mvclust.clustering.fitter import FitError, Fitter, part, perform
from mvclust.clustering.stability import some_rows
from mvclust.data.dataset import Dataset
from mvclust.errors import InputError
from mvclust.experiment.backends.local import LocalBackend
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, one_hot, reciprocal

#: Gaps are blamed if the clusters explain this share of their variance, beyond this chance.
_EXPLAINED, _CHANCE = 0.25, 1e-3


class Weight(NamedTuple):
    """The ARI of the clusters with those from one view alone, and from all the others.

    Either is None where the method could not be fitted so.
    """

    alone: float | None
    without: float | None

    @property
    def importance(self) -> float | None:
        """1 for a view that suffices and is needed, ½ for one of two copies, and 0 for noise."""
        needed = None if self.without is None else 1 - self.without
        terms = [term for term in (self.alone, needed) if term is not None]
        return float(np.clip(np.mean(terms), 0, 1)) if terms else None


class Marker(NamedTuple):
    """A feature's mean in a cluster and in the rest, and their gap in its standard deviations."""

    view: int
    feature: int
    inside: float
    outside: float
    gap: float


def view_weights(
    fitter: Fitter, dataset: Dataset, labels: Array, backend: LocalBackend | None
) -> list[Weight]:
    k, views = len(np.unique(labels)), np.arange(dataset.n_views)
    if dataset.n_views == 1 or fitter.method.info.single_view:
        return [
            Weight(*(1.0, 0.0) if v == fitter.params.get("view", 0) else (0.0, 1.0)) for v in views
        ]
    rows = some_rows(dataset, k, fitter.seed)
    dataset, labels = part(dataset, rows, views), labels[rows]
    sets = [tuple(np.flatnonzero((views == v) == alone)) for v in views for alone in (True, False)]
    jobs = {
        subset: partial(_agreement_of, fitter, dataset, labels, np.array(subset)) for subset in sets
    }
    cost = fitter.cost(dataset, k, len(jobs))
    found = dict(zip(jobs, perform("views", [*jobs.values()], cost, backend), strict=True))
    return [Weight(found[a], found[b]) for a, b in zip(sets[::2], sets[1::2], strict=True)]


def _agreement_of(
    fitter: Fitter, dataset: Dataset, labels: Array, views: Array, scratch: Path
) -> float | None:
    rows = np.flatnonzero(dataset.present[:, views].any(axis=1))
    try:
        found = fitter.fit(part(dataset, rows, views), len(np.unique(labels)), scratch)
    except (InputError, FitError):  # such as a method for exactly two views
        return None
    return score(labels[rows], found.labels)["ari"]


def artefacts(dataset: Dataset, labels: Array) -> Iterator[str]:
    """Warnings that the clusters follow which samples lack a view, or had gaps filled."""
    for v, (name, seen) in enumerate(zip(dataset.view_names, dataset.present.T, strict=True)):
        if share := _explained(~seen, labels):
            yield (
                f"The clusters follow the pattern of missing views: they explain {share:.0%} of "
                f"which samples lack {name}. Cluster without that view, or only the samples that "
                "have it, and compare."
            )
        gaps = np.zeros(0) if dataset.filled is None else dataset.filled[seen, v]
        if gaps.any() and (share := max(_explained(x, labels[seen]) for x in (gaps, gaps > 0))):
            yield (
                f"The clusters follow the gaps that were filled in {name}: they explain "
                f"{share:.0%} of which samples had them. Leave out the features or the samples "
                "with many gaps, and compare."
            )


def _explained(values: Array, labels: Array) -> float:
    """The share of the variance that lies between clusters; 0 unless it is large and no chance."""
    from scipy.special import betainc

    found, clusters = np.unique(labels, return_inverse=True)
    centred, k = values - values.mean(), len(found)
    if not (centred.any() and 1 < k < len(values)):
        return 0.0
    share = (np.bincount(clusters, centred) ** 2 / np.bincount(clusters)).sum() / (
        centred @ centred
    )
    chance = betainc((len(values) - k) / 2, (k - 1) / 2, max(1 - share, 0))  # the F test
    return float(share) if share >= _EXPLAINED and chance < _CHANCE else 0.0


def markers(dataset: Dataset, labels: Array, most: int) -> list[list[Marker]]:
    """For each cluster, the features whose means set it furthest from the other samples."""
    found: list[list[Marker]] = [[] for _ in range(labels.max() + 1)]
    for v, seen in enumerate(dataset.present.T if dataset.kind == "features" else ()):
        X, members = dataset.views[v][np.flatnonzero(seen)], one_hot(labels[seen], len(found))
        sizes, sums, n = members.sum(axis=0), (X.T @ members).T, X.shape[0]
        squares = X.power(2).sum(axis=0) if sparse.issparse(X) else np.square(X).sum(axis=0)
        variance = squares / n - (sums.sum(axis=0) / n) ** 2
        scale = reciprocal(np.sqrt(variance * (variance > 1e-12 * squares / n)))
        for c in np.flatnonzero((sizes > 1) & (sizes < n)):
            inside, outside = sums[c] / sizes[c], (sums.sum(axis=0) - sums[c]) / (n - sizes[c])
            gaps = (inside - outside) * scale
            best = np.argsort(-abs(gaps), kind="stable")[:most]
            found[c] += [Marker(v, j, inside[j], outside[j], gaps[j]) for j in best if gaps[j]]
    return [sorted(of_cluster, key=lambda marker: -abs(marker.gap))[:most] for of_cluster in found]
