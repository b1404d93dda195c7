"""How well k clusters survive resampling, beside data that have none. See `docs/cluster.md`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from mvclust.clustering.fitter import Fitter, part, perform
from mvclust.data.dataset import Dataset
from mvclust.data.views import is_kept_sparse
from mvclust.experiment.backends.local import LocalBackend
from mvclust.metrics import contingency
from mvclust.numerics.arrays import Array, Matrix, dense, one_hot, reciprocal

#: The share of the samples in a resample.
SHARE = 0.7
RESAMPLES, NULLS, VOTES = 10, 8, 24
#: Larger data are judged by a random part of this size, or of 40 samples for each cluster.
_MOST = 1500
#: A stable k has at least this stability, and at most this share of the instability of noise.
LEAST, MOST_RATIO = 0.75, 0.4
#: Stabilities that differ by no more than this count as equal.
TIE = 0.1
#: Below this confidence a sample is doubtful.
DOUBTFUL = 0.8
#: Instability below this counts as none.
_FLOOR = 0.02


@dataclass(frozen=True)
class Evidence:
    """The stability of k clusters, and that which each dataset without clusters reached."""

    k: int
    stability: float
    nulls: tuple[float, ...]

    @property
    def null(self) -> float:
        return float(np.mean(self.nulls))

    @property
    def ratio(self) -> float:
        return (1 - self.stability + _FLOOR) / (1 - self.null + _FLOOR)

    @property
    def is_stable(self) -> bool:
        return self.stability >= LEAST and self.ratio <= MOST_RATIO


def choose_k(evidence: Sequence[Evidence]) -> int | None:
    """Of the stable k, the one that is least like noise, or the largest that is about as stable.

    Merging two true clusters can be as stable as keeping them apart, while splitting one is not.
    """
    if not (stable := [x for x in evidence if x.is_stable]):
        return None
    best = min(stable, key=lambda x: x.ratio)
    return max(x.k for x in stable if x.stability >= best.stability - TIE)


def weigh(
    fitter: Fitter, dataset: Dataset, ks: Sequence[int], backend: LocalBackend | None
) -> list[Evidence]:
    """Each k's stability is the mean `agreement` of pairs of resamples."""
    dataset = part(dataset, some_rows(dataset, max(ks), fitter.seed))
    jobs = [partial(_of_noise, fitter, dataset, ks, turn) for turn in range(NULLS)]
    jobs += [partial(_resample, fitter, dataset, ks, turn) for turn in range(RESAMPLES)]
    cost = fitter.cost(dataset, max(ks), len(ks) * (RESAMPLES + 2 * NULLS))
    found = perform("resampling", jobs, cost, backend)
    return [
        Evidence(
            k,
            float(np.mean([agreement(a[i], b[i]) for a, b in combinations(found[NULLS:], 2)])),
            tuple(float(null[i]) for null in found[:NULLS]),
        )
        for i, k in enumerate(ks)
    ]


def resamples(fitter: Fitter, dataset: Dataset, k: int, backend: LocalBackend | None) -> Array:
    """The clusters of each of `VOTES` resamples, as rows, with −1 for a sample that it lacks."""
    jobs = [partial(_resample, fitter, dataset, [k], turn) for turn in range(VOTES)]
    return np.vstack(perform("confidence", jobs, fitter.cost(dataset, k, VOTES), backend))


def confidence(labels: Array, resampled: Array, points: Array | None = None) -> Array:
    """The mean of `kept_share` and `margin`, or only the first for a method without points."""
    kept = kept_share(labels, resampled)
    return kept if points is None or not labels.any() else (kept + margin(labels, points)) / 2


def kept_share(labels: Array, resampled: Array) -> Array:
    """The share of a sample's resamples that keep it in its cluster, with names matched."""
    kept = np.zeros(len(labels))
    for clusters in resampled:
        drawn = clusters >= 0
        ours, theirs = linear_sum_assignment(
            contingency(labels[drawn], clusters[drawn]), maximize=True
        )
        names = np.full(clusters.max() + 1, -1)
        names[theirs] = np.unique(labels[drawn])[ours]
        kept[drawn] += names[clusters[drawn]] == labels[drawn]
    return kept / np.maximum((resampled >= 0).sum(axis=0), 1)


def margin(labels: Array, points: Array) -> Array:
    """Where a point lies between the nearest border of its cluster, at 0, and its centre, at 1.

    >>> margin(np.array([0, 0, 0, 1]), np.array([[-2.0], [0], [2], [8]])).tolist()
    [1.0, 1.0, 0.5, 1.0]
    """
    members = one_hot(labels, labels.max() + 1)
    centres = members.T @ points / members.sum(axis=0)[:, None]
    squares, apart = (cdist(x, centres, "sqeuclidean") for x in (points, centres))
    lead = (squares - squares[members > 0][:, None]) * reciprocal(apart)[labels]
    return np.where(members > 0, 1, lead).min(axis=1).clip(0, 1)


def agreement(first: Array, second: Array) -> float:
    """The Jaccard index of the worst matched cluster, among the samples that both have.

    A mean over clusters would hide one arbitrary split among many sound clusters.
    """
    both = (first >= 0) & (second >= 0)
    table = contingency(first[both], second[both])
    if not 1 < len(table) == table.shape[1]:
        return 0.0
    jaccard = table / (table.sum(axis=0) + table.sum(axis=1, keepdims=True) - table)
    return float(jaccard[linear_sum_assignment(jaccard, maximize=True)].min())


def some_rows(dataset: Dataset, k: int, seed: int) -> Array:
    return np.sort(np.random.RandomState(seed).permutation(dataset.n_samples)[: max(_MOST, 40 * k)])


def _resample(
    fitter: Fitter, dataset: Dataset, ks: Sequence[int], turn: int, scratch: Path
) -> Array:
    """A row of clusters for each k. Shuffled rows keep a method from reading the file's order."""
    rng, n = np.random.RandomState([fitter.seed, 1, turn]), dataset.n_samples
    rows = rng.permutation(n)[: round(SHARE * n)]
    return np.array([fitter.labels(dataset, rows, k, scratch, 1 + turn) for k in ks])


def _of_noise(
    fitter: Fitter, dataset: Dataset, ks: Sequence[int], turn: int, scratch: Path
) -> Array:
    """For each k, the agreement of two resamples of a new dataset without clusters."""
    noise = without_clusters(dataset, np.random.RandomState([fitter.seed, 2, turn]))
    pair = (_resample(fitter, noise, ks, 2 * turn + i, scratch) for i in range(2))
    return np.array([agreement(a, b) for a, b in zip(*pair, strict=True)])


def without_clusters(dataset: Dataset, rng: np.random.RandomState) -> Dataset:
    """One Gaussian cloud with the data's covariances, within and across views, and their mask.

    Correlated features alone make a split stable, so shuffled features would be too easy to beat.
    But Gaussian values are not sparse, so a sparse view's features are shuffled.
    """
    n, views = dataset.n_samples, []
    mixing = rng.standard_normal((n, n))
    for X, seen in zip(dataset.views, dataset.present.T, strict=True):
        rows = np.flatnonzero(seen)
        mix = mixing[:, rows] / np.sqrt(len(rows))
        mix -= mix.mean(axis=1, keepdims=True)  # which centres what it is applied to
        if dataset.kind == "kernels":
            views.append(mix @ dense(X[rows][:, rows]) @ mix.T)
        elif is_kept_sparse(X := X[rows]):
            views.append(_shuffled(X, rows, n, rng))
        else:  # within the observed range, since some methods take no negative values
            views.append(np.clip(X.mean(axis=0) + mix @ X, X.min(axis=0), X.max(axis=0)))
    return replace(dataset, views=views)


def shuffled(dataset: Dataset, rng: np.random.RandomState) -> Dataset:
    """The data with each feature's observed values in an order of its own.

    A kernel has no features, so it is replaced by a linear kernel of Gaussian noise.
    """
    n, views = dataset.n_samples, []
    for X, seen in zip(dataset.views, dataset.present.T, strict=True):
        rows = np.flatnonzero(seen)
        if dataset.kind == "kernels":
            points = rng.standard_normal((n, min(n, 20)))
            views.append(points @ points.T)
        elif sparse.issparse(X):
            views.append(_shuffled(X[rows], rows, n, rng))
        else:
            views.append(X := X.copy())
            X[rows] = np.random.default_rng(rng.randint(2**31)).permuted(X[rows], axis=0)
    return replace(dataset, views=views)


def _shuffled(X: Matrix, rows: Array, n: int, rng: np.random.RandomState) -> Matrix:
    X = sparse.csc_array(X)
    places = [rows[rng.permutation(len(rows))[:count]] for count in np.diff(X.indptr)]
    return sparse.csc_array((X.data, np.concatenate(places), X.indptr), (n, X.shape[1])).tocsr()
