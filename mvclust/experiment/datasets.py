"""A config's datasets under its protocol: loaded, checked, and hashed for the keys."""

import hashlib
import inspect
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from mvclust.config.loading import LoadedConfig
from mvclust.config.schema import Config
from mvclust.data.dataset import Dataset
from mvclust.data.kernels import DEFAULT_RECIPE
from mvclust.data.loading import DataSource, load
from mvclust.data.preprocess import PAPER
from mvclust.data.protocols import Case, Protocol, built_in_protocols, order_rows
from mvclust.data.views import check_coverage
from mvclust.errors import InputError, error_context, some
from mvclust.methods.cost import Size
from mvclust.numerics.arrays import Array, Matrix, has_negatives, stored_values
from mvclust.results.manifest import DatasetFacts
from mvclust.results.records import classes_hash, digest


@dataclass(frozen=True, eq=False)
class MaskedDataset:
    """A labelled dataset, its protocol, and the ratios at which that is applied."""

    dataset: Dataset
    protocol: Protocol
    ratios: list[float | None]
    _complete: dict[float | None, bool] = field(default_factory=dict)

    @property
    def labels(self) -> Array:
        assert self.dataset.labels is not None
        return self.dataset.labels

    @property
    def has_bank(self) -> bool:
        return self.protocol.builds_kernels

    @property
    def gives_kernels(self) -> bool:
        return self.has_bank or self.dataset.kind == "kernels"

    @property
    def n_views(self) -> int:
        return self.protocol.count_views(self.dataset)

    @cached_property
    def size(self) -> Size:
        """The size of the data as methods get them. A bank of kernels has no features."""
        data = self._hardest
        size = Size.of(
            [] if self.gives_kernels else data.views, data.n_samples, data.n_classes or 0
        )
        return size._replace(V=self.protocol.count_views(data))

    @cached_property
    def _hardest(self) -> Dataset:
        """The data at the largest ratio, where a protocol may have added views or signs."""
        return self.case(max(self.ratios, key=lambda ratio: ratio or 0), 0).dataset

    @cached_property
    def bytes(self) -> int:
        """The memory that its views take. A sparse view also keeps an index for each value."""
        views = self.dataset.views
        return sum(stored_values(X).size * (12 if sparse.issparse(X) else 8) for X in views)

    @cached_property
    def has_negatives(self) -> bool:
        return any(map(has_negatives, self._hardest.views))

    @cached_property
    def changes_values(self) -> bool:
        """Whether the protocol does more than hide samples. Then no method may see `dataset`."""
        return any(self.case(ratio, 0).dataset is not self.dataset for ratio in self.ratios)

    def case(self, ratio: float | None, seed: int, row_order: str = "stored") -> Case:
        """What every method observes at this ratio and seed."""
        case = self.protocol.apply(self.dataset, ratio, seed)
        return case.in_order(order_rows(row_order, seed, self.labels))

    def is_complete(self, ratio: float | None) -> bool:
        if ratio not in self._complete:
            masks = self.protocol.folds.get(ratio, self.case(ratio, 0).present)
            self._complete[ratio] = bool(masks.all())
        return self._complete[ratio]

    def count_aligned(self, ratio: float | None) -> int:
        aligned = self.case(ratio, 0).aligned
        return self.dataset.n_samples if aligned is None else int(aligned.sum())

    def check_seeds(self, ratio: float | None, seeds: range) -> None:
        if 1 < (count := len(self.protocol.folds.get(ratio, ()))) < seeds.stop:
            raise InputError(
                f"'{self.dataset.name}' has {count} masks, one per seed, but the seeds go from "
                f"{seeds.start} to {seeds[-1]}. Set seeds to {count} or fewer"
            )

    def hashes(self, ratio: float | None, seeds: range) -> list[str]:
        """For each seed, the hash of the data and of any masks that come from files."""
        hashes = self._hashes[ratio]
        return [hashes[seed if len(hashes) > 1 else 0] for seed in seeds]

    @cached_property
    def all_hashes(self) -> set[str]:
        return set().union(*self._hashes.values())

    @cached_property
    def _hashes(self) -> dict[float | None, list[str]]:
        data = self.content_hash
        if type(self.protocol) not in built_in_protocols().values():  # Its code may be edited.
            data = digest([data, inspect.getsource(sys.modules[self.protocol.__module__])])
        folds = self.protocol.folds
        return {
            ratio: [digest([data, hash_arrays([mask])]) for mask in folds.get(ratio, ())] or [data]
            for ratio in self.ratios
        }

    @cached_property
    def content_hash(self) -> str:
        parts = [hash_dataset(self.dataset), self.dataset.kind, self._recipe]
        scaling = self.dataset.kernel_scaling
        return digest(parts if scaling == "none" else [*parts, scaling])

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
            features=[X.shape[1] for X in data.views if data.kind == "features"],
            classes_hash=classes_hash(self.labels),
            kernels=self._recipe,
            kernel_scaling="" if data.kernel_scaling == "none" else data.kernel_scaling,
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
            datasets[source.name] = _load(source, loaded.config, loaded.base)
    return datasets


def _load(source: DataSource, config: Config, base: Path) -> MaskedDataset:
    dataset, protocol = load(source, base), config.protocol
    if dataset.labels is None:
        raise InputError(
            f"'{dataset.name}' has no labels to score against. Name them with `labels` (a "
            "variable) or `label_column`, or use `mvclust cluster`, which needs none"
        )
    if len(unlabelled := np.flatnonzero(dataset.labels < 0)):
        names = some(dataset.ids[i] if dataset.ids else i + 1 for i in unlabelled)
        raise InputError(
            f"these samples of '{dataset.name}' have no label: {names}. Give each one, or use "
            "`mvclust cluster`, which scores the others"
        )
    built = protocol.build(base)
    if built.builds_kernels and dataset.kind == "features":
        dataset = replace(dataset, kernel_scaling=_kernel_scaling(dataset, config.preprocess))
    masked = MaskedDataset(dataset, built, protocol.levels)
    for ratio in protocol.levels:
        with error_context("protocol.path" if protocol.path else "protocol.ratios"):
            masked.protocol.check(dataset, ratio)
    check_coverage(dataset.present)
    return masked


def _kernel_scaling(dataset: Dataset, asked: str) -> str:
    """`auto` leaves a named bank alone, since its widths are in the units of the raw features."""
    return "none" if asked == PAPER or (asked == "auto" and dataset.kernels) else asked


def hash_dataset(dataset: Dataset) -> str:
    arrays = [dataset.present, np.asarray(dataset.labels)]
    for X in dataset.views:
        if sparse.issparse(X):
            X = X.sorted_indices()
            arrays += [np.array(X.shape), X.indptr, X.indices, X.data]
        else:
            arrays.append(X)
    return hash_arrays(arrays)


def hash_arrays(arrays: list[Array]) -> str:
    """A hash that is the same on every platform, whatever its integers and its NaN look like."""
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
