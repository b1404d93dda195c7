"""What decides the clusters: which views, which features, and whether the gaps do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from mvclust.clustering.covariates import between_clusters
from mvclust.clustering.fitter import FitError, Fitter, part, perform
from mvclust.clustering.stability import SHARE, choose_k, shuffled, some_rows, weigh
from mvclust.data.dataset import Dataset
from mvclust.errors import InputError
from mvclust.experiment.backends.local import LocalBackend
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, one_hot, reciprocal

#: Gaps are blamed if the clusters explain this share of their variance, beyond this chance.
_EXPLAINED, _CHANCE = 0.25, 1e-3
#: A view's chance is the second highest of this many draws of noise. The cap leaves room above.
_DRAWS, _MOST_CHANCE = 4, 0.8
#: Below this importance, a view may hold another grouping.
_LITTLE = 0.2


class Weight(NamedTuple):
    """The ARI of the clusters with those from one view alone, and from all the other views.

    Either is None where the method could not be fitted so. A view of noise also agrees a little
    with clusters that it has helped to make, and `chance` is how much.
    """

    alone: float | None
    without: float | None
    chance: float = 0

    @property
    def importance(self) -> float | None:
        """1 for a view that alone gives these clusters, and 0 for one that is like noise."""
        if self.alone is None:
            return None
        return float(np.clip((self.alone - self.chance) / (1 - self.chance), 0, 1))


class Marker(NamedTuple):
    """A feature's mean in a cluster and in the rest, and their gap in its standard deviations."""

    view: int
    feature: int
    inside: float
    outside: float
    gap: float

    def names(self, dataset: Dataset) -> tuple[str, str]:
        """Those of the feature and of its view."""
        features = dataset.feature_names[self.view] if dataset.feature_names else ()
        feature = features[self.feature] if features else f"feature {self.feature + 1}"
        return feature, dataset.view_names[self.view]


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
    draws = [partial(_chance, fitter, dataset, k, turn) for turn in range(_DRAWS)]
    cost = fitter.cost(dataset, k, _DRAWS * (1 + len(views)))
    chances = np.sort(perform("chance", draws, cost, backend), axis=0)[-2].clip(0, _MOST_CHANCE)
    pairs = zip(sets[::2], sets[1::2], chances.tolist(), strict=True)
    return [Weight(found[alone], found[others], chance) for alone, others, chance in pairs]


def _chance(fitter: Fitter, dataset: Dataset, k: int, turn: int, scratch: Path) -> list[float]:
    """Each view's ARI alone, in data whose features are all shuffled on their own."""
    noise = shuffled(dataset, np.random.RandomState([fitter.seed, 3, turn]))
    views = np.arange(dataset.n_views)[:, None]
    try:
        labels = fitter.fit(noise, k, scratch).labels
    except (InputError, FitError):
        return [0] * len(views)
    return [_agreement_of(fitter, noise, labels, view, scratch) or 0 for view in views]


def other_groupings(
    fitter: Fitter,
    dataset: Dataset,
    weights: Sequence[Weight],
    ks: Sequence[int],
    backend: LocalBackend | None,
) -> Iterator[str]:
    """A warning for each view that has little part in the clusters, but stable ones of its own."""
    for v, weight in enumerate(weights if not fitter.method.info.single_view else ()):
        rows = np.flatnonzero(dataset.present[:, v])
        can_judge = weight.alone is not None and 2 * max(ks) <= SHARE * len(rows)
        if can_judge and (weight.importance or 0) < _LITTLE:
            with suppress(InputError, FitError):
                if k := choose_k(weigh(fitter, part(dataset, rows, np.array([v])), ks, backend)):
                    yield (
                        f"The views hold different groupings: {dataset.view_names[v]} alone has "
                        f"{k} stable clusters, which are not these. Cluster it on its own too."
                    )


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
    share, chance = between_clusters(values, labels)
    return share if share >= _EXPLAINED and chance < _CHANCE else 0.0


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
