"""A config's datasets under its protocol: loaded, checked, and hashed for the keys."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from mvclust.config.loading import LoadedConfig
from mvclust.config.schema import ProtocolConfig
from mvclust.data.cards import published_masks
from mvclust.data.dataset import Dataset
from mvclust.data.kernels import DEFAULT_RECIPE, bank_size
from mvclust.data.loading import DataSource, load
from mvclust.data.masks import read_masks
from mvclust.data.protocols import check_ratio, draw_mask
from mvclust.data.views import check_coverage
from mvclust.errors import InputError, error_context
from mvclust.methods.cost import Size
from mvclust.numerics.arrays import Array, Matrix, has_negatives, stored_values
from mvclust.results.manifest import DatasetFacts
from mvclust.results.records import digest


@dataclass(frozen=True, eq=False)
class MaskedDataset:
    """A labelled dataset and its protocol. `folds` has the masks that come from files, by ratio."""

    dataset: Dataset
    protocol: ProtocolConfig
    folds: dict[float | None, Array]
    _complete: dict[float | None, bool] = field(default_factory=dict)

    @property
    def labels(self) -> Array:
        assert self.dataset.labels is not None
        return self.dataset.labels

    @property
    def has_bank(self) -> bool:
        return self.protocol.name == "absent-kernel"

    @property
    def gives_kernels(self) -> bool:
        return self.has_bank or self.dataset.kind == "kernels"

    @property
    def n_views(self) -> int:
        return bank_size(self.dataset) if self.has_bank else self.dataset.n_views

    @cached_property
    def size(self) -> Size:
        """As the methods get it: a bank of kernels has no features."""
        data = self.dataset
        size = Size.of(
            [] if self.gives_kernels else data.views, data.n_samples, data.n_classes or 0
        )
        return size._replace(V=self.n_views)

    @cached_property
    def bytes(self) -> int:
        """Those of its views. A sparse one also keeps an index for each value."""
        views = self.dataset.views
        return sum(stored_values(X).size * (12 if sparse.issparse(X) else 8) for X in views)

    @cached_property
    def has_negatives(self) -> bool:
        return any(map(has_negatives, self.dataset.views))

    def mask(self, ratio: float | None, seed: int) -> Array:
        """What every method observes at this ratio and seed. Rows are in stored order."""
        if ratio in self.folds:
            return self.folds[ratio][seed if len(self.folds[ratio]) > 1 else 0]
        if ratio is None:
            return self.dataset.present
        shape = self.dataset.n_samples, self.n_views
        return draw_mask(
            self.protocol.name, ratio, seed, *shape, shared_draw=self.protocol.shared_draw
        )

    def is_complete(self, ratio: float | None) -> bool:
        if ratio not in self._complete:
            masks = self.folds[ratio] if ratio in self.folds else self.mask(ratio, 0)
            self._complete[ratio] = bool(masks.all())
        return self._complete[ratio]

    def check_seeds(self, ratio: float | None, seeds: int) -> None:
        if 1 < (count := len(self.folds.get(ratio, ()))) < seeds:
            raise InputError(
                f"'{self.dataset.name}' has {count} masks, one per seed, but seeds is {seeds}. "
                f"Set seeds to {count} or fewer"
            )

    def hashes(self, ratio: float | None, seeds: int) -> list[str]:
        """By seed, the hash of all that a run reads and that its description does not decide."""
        hashes = self._fold_hashes.get(ratio, [self.content_hash])
        return hashes[:seeds] if len(hashes) > 1 else hashes * seeds

    @cached_property
    def all_hashes(self) -> set[str]:
        return {self.content_hash}.union(*self._fold_hashes.values())

    @cached_property
    def _fold_hashes(self) -> dict[float | None, list[str]]:
        return {
            ratio: [digest([self.content_hash, hash_arrays([mask])]) for mask in masks]
            for ratio, masks in self.folds.items()
        }

    @cached_property
    def content_hash(self) -> str:
        data = self.dataset
        arrays = [data.present, self.labels]
        for X in data.views:
            if sparse.issparse(X):
                X = X.sorted_indices()
                arrays += [np.array(X.shape), X.indptr, X.indices, X.data]
            else:
                arrays.append(X)
        return digest([hash_arrays(arrays), data.kind, self._recipe])

    @cached_property
    def facts(self) -> DatasetFacts:
        data = self.dataset
        about: dict[str, Any] = {"title": data.name} | data.about
        facts = DatasetFacts(
            n_samples=data.n_samples,
            n_views=self.n_views,
            n_classes=self.size.c,
            sorted_by_class=int(np.count_nonzero(np.diff(self.labels))) + 1 == data.n_classes,
            hash=self.content_hash,
            view_hashes=[_view_hash(X) for X in data.views],
            kernels=self._recipe,
            **about,
        )
        if not self._recipe:
            return replace(facts, kernels_stand_in="")
        default = "No bank was named, so each view gives the default 15."
        return facts if data.kernels else replace(facts, kernels_stand_in=default)

    @property
    def _recipe(self) -> list[str]:
        built = self.has_bank and self.dataset.kind == "features"
        return list(self.dataset.kernels or DEFAULT_RECIPE) if built else []


def load_datasets(loaded: LoadedConfig) -> dict[str, MaskedDataset]:
    datasets = {}
    for i, source in enumerate(loaded.config.datasets):
        with error_context(f"datasets.{i} ({source.name})"):
            datasets[source.name] = _load(source, loaded.config.protocol, loaded.base)
    return datasets


def _load(source: DataSource, protocol: ProtocolConfig, base: Path) -> MaskedDataset:
    dataset = load(source, base)
    if dataset.labels is None:
        raise InputError(
            f"'{dataset.name}' has no labels to score against. Name them with `labels` (a "
            "variable) or `label_column`, or use `mvclust cluster`, which needs none"
        )
    if protocol.ratios and not dataset.present.all():
        raise InputError(
            f"'{dataset.name}' already lacks samples in some views, so {protocol.name} cannot "
            "reach its ratios. Use the protocol as-is, or from-file"
        )
    masked = MaskedDataset(dataset, protocol, {})
    for ratio in protocol.ratios or ():
        with error_context("protocol.ratios"):
            shape = dataset.n_samples, masked.n_views
            check_ratio(protocol.name, ratio, *shape, shared_draw=protocol.shared_draw)
        if protocol.masks == "published":
            if not source.card:
                raise InputError("only cards have published masks; use the protocol from-file")
            if "views" in dataset.about:
                raise InputError("published masks are for all of a card's views; remove `views`")
            masked.folds[ratio] = published_masks(source.card, ratio)
    if protocol.path:
        with error_context("protocol.path"):
            masked.folds[None] = _own_masks([base / p for p in protocol.path], dataset)
    check_coverage(dataset.present)
    return masked


def _own_masks(files: list[Path], dataset: Dataset) -> Array:
    masks, views = [], dataset.view_names or [""] * dataset.n_views
    for file in files:
        for mask in read_masks(file, dataset.n_samples, views):
            masks.append(mask & dataset.present)
            with error_context(f"{file} (1 means present; samples and views count from 0)"):
                check_coverage(masks[-1])
    return np.array(masks)


def hash_arrays(arrays: list[Array]) -> str:
    """The same on every platform, whatever its integer width and its bits for NaN."""
    state = hashlib.sha256()
    for array in arrays:
        values = np.ascontiguousarray(array, dtype="<f8")
        state.update(str(values.shape).encode())
        state.update(np.where(np.isnan(values), np.inf, values).data)
    return state.hexdigest()


def _view_hash(X: Matrix) -> str:
    """A hash that a copy of the view keeps, in any order of its rows and columns.

    It is made of the sums of the values' bits in single precision, which are exact.
    """

    def bits(values: Array) -> Array:
        with np.errstate(over="ignore"):
            single = np.nan_to_num(values.astype(np.float32), copy=False) + 0  # -0 becomes 0
        return single.view(np.uint32)

    if sparse.issparse(X):
        X = sparse.csr_array((bits(X.data).astype(np.int64), X.indices, X.indptr), X.shape)
    else:
        X = bits(X)
    return hash_arrays([np.sort(X.sum(axis=axis, dtype=np.int64)) for axis in (0, 1)])[:16]
