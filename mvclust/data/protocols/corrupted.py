"""Protocols that change the data: rows that do not correspond, and noise."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from mvclust.data.dataset import Dataset
from mvclust.data.protocols.base import CORRUPTION_STREAM, Case, Protocol, exactly
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array, Matrix, dense

_MOST_NOISE_VIEWS, _FEATURES_AT_A_TIME = 20, 256


class Corruption(Protocol):
    """The base of protocols that change the features of complete data. Ratio 0 changes nothing."""

    shared = "changed data"

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        self.check_complete(dataset)
        if dataset.kind == "kernels":
            raise InputError(f"{self.name} changes features, but '{dataset.name}' has kernels")

    def _rng(self, seed: int) -> np.random.RandomState:
        return np.random.RandomState([CORRUPTION_STREAM, seed])

    def _chosen(self, dataset: Dataset, ratio: float | None, rng: np.random.RandomState) -> Array:
        """⌊ratio · n⌋ random samples. Those of a smaller ratio are among them."""
        n = dataset.n_samples
        return rng.permutation(n)[: math.floor(exactly(ratio or 0, n))]


@dataclass(eq=False)
class NoisyPairs(Corruption):
    """The chosen rows change places in each view but the `reference`, which then comes first."""

    name = "noisy-pairs"
    ratio_meaning = "share of samples whose rows are scrambled without notice"
    options = ("reference",)

    reference: int = 0

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        super().check(dataset, ratio)
        if dataset.n_views == 1:
            raise InputError(f"{self.name} needs two views or more, but '{dataset.name}' has one")
        if self.reference >= dataset.n_views:
            raise InputError(
                f"reference is {self.reference}, but the views of '{dataset.name}' are numbered "
                f"0 to {dataset.n_views - 1}"
            )

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        rng = self._rng(seed)
        chosen = self._chosen(dataset, ratio, rng)
        sources = np.tile(np.arange(dataset.n_samples)[:, None], dataset.n_views)
        for v in range(1, dataset.n_views):
            sources[chosen, v] = rng.permutation(chosen)
        order = sorted(range(dataset.n_views), key=lambda v: v != self.reference)
        views = [dataset.views[v][rows] for v, rows in zip(order, sources.T, strict=True)]
        changed = _with_views(dataset, views)
        reached = {"scrambled": len(chosen) / dataset.n_samples}
        aligned = ~np.isin(sources[:, 0], chosen) if self.tells_aligned else None
        return Case(changed, changed.present, aligned=aligned, sources=sources, reached=reached)

    @property
    def sentence(self) -> str:
        told = "Methods are told which" if self.tells_aligned else "Methods are not told which"
        return (
            f"Under the {self.name} protocol, the rows of {{ratios}} of the samples are permuted "
            f"in every view but view {self.reference} (counted from 0). {told}, and are scored "
            "against the labels of that view."
        )


class Unaligned(NoisyPairs):
    """The data of `noisy-pairs`, but methods are told which samples still have their own rows."""

    name = "unaligned"
    ratio_meaning = "share of samples that are known to be unaligned"
    tells_aligned = True


@dataclass(eq=False)
class NoisySamples(Corruption):
    """The views share the chosen samples equally, so that a sample has at most one noisy view."""

    name = "noisy-samples"
    ratio_meaning = "share of samples with noise in one view"
    options = ("noise",)

    noise: str = "resample"

    @property
    def sentence(self) -> str:
        if self.noise == "gaussian":
            return f"{super().sentence} Each feature gets Gaussian noise of its own deviation."
        return f"{super().sentence} Each feature takes its value from another random sample."

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        rng, n_views = self._rng(seed), dataset.n_views
        chosen = self._chosen(dataset, ratio, rng)
        chosen = chosen[: len(chosen) // n_views * n_views]
        spoil = _add_gaussian if self.noise == "gaussian" else _resample
        views = [
            spoil(X, chosen[v::n_views], rng) if len(chosen) else X
            for v, X in enumerate(dataset.views)
        ]
        reached = {"noisy": len(chosen) / dataset.n_samples}
        return Case(_with_views(dataset, views), dataset.present, reached=reached)


class NoiseView(Corruption):
    """Copies of the views 0, 1, … are added, with each feature permuted on its own."""

    name = "noise-view"
    ratio_meaning = "number of added views of pure noise"
    largest_ratio = _MOST_NOISE_VIEWS
    sentence = (
        "Under the noise-view protocol, the number of added views of pure noise is {counts}. Each "
        "is a copy of a real view, in which every feature is permuted on its own."
    )

    def check(self, dataset: Dataset, ratio: float | None) -> None:
        super().check(dataset, ratio)
        if not float(ratio or 0).is_integer():
            raise InputError(
                f"the ratio of noise-view counts views, such as 1 or 2, but this is {ratio:g}"
            )

    def apply(self, dataset: Dataset, ratio: float | None, seed: int) -> Case:
        rng, copied = self._rng(seed), np.arange(int(ratio or 0)) % dataset.n_views
        noise = [_permute_features(dataset.views[v], rng) for v in copied]
        changed = _with_views(dataset, [*dataset.views, *noise])
        return Case(changed, changed.present)


def _with_views(dataset: Dataset, views: list[Matrix]) -> Dataset:
    """A copy with these complete views. Names would no longer fit them, and are left out."""
    present = np.ones((dataset.n_samples, len(views)), dtype=bool)
    return replace(dataset, views=views, present=present, ids=None, view_names=(), feature_names=())


def _add_gaussian(X: Matrix, rows: Array, rng: np.random.RandomState) -> Array:
    X = np.array(dense(X))
    X[rows] += X.std(axis=0) * rng.standard_normal((len(rows), X.shape[1]))
    return X


def _resample(X: Matrix, rows: Array, rng: np.random.RandomState) -> Matrix:
    n = X.shape[0]

    def resampled(column: Array) -> Array:
        column[rows] = column[(rows + rng.randint(1, n, size=len(rows))) % n]
        return column

    return _map_features(X, resampled)


def _permute_features(X: Matrix, rng: np.random.RandomState) -> Matrix:
    return _map_features(X, rng.permutation)


def _map_features(X: Matrix, change: Callable[[Array], Array]) -> Matrix:
    """Change a copy of each column in turn. A sparse X stays sparse, and gets the same draws."""
    is_sparse, blocks = sparse.issparse(X), []
    columns = sparse.csr_array(X.T) if is_sparse else X.T
    for first in range(0, X.shape[1], _FEATURES_AT_A_TIME):
        block = np.array(dense(columns[first : first + _FEATURES_AT_A_TIME]))
        block = np.column_stack([change(column) for column in block])
        blocks.append(sparse.csr_array(block) if is_sparse else block)
    return sparse.hstack(blocks, format="csr") if is_sparse else np.hstack(blocks)
