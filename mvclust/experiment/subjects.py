"""A config's datasets under its protocol: loaded, checked, and hashed for the keys."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from mvclust.data.cards import published_masks
from mvclust.data.dataset import Dataset
from mvclust.data.kernels import DEFAULT_RECIPE, bank_size
from mvclust.data.loading import DataSource, load
from mvclust.data.masks import read_masks
from mvclust.data.protocols import check_ratio, draw_mask
from mvclust.data.views import check_coverage
from mvclust.errors import InputError, blame
from mvclust.experiment.run import digest
from mvclust.experiment.schema import ProtocolConfig
from mvclust.numerics.arrays import Array, stored_values


@dataclass(frozen=True, eq=False)
class Subject:
    """A labelled dataset and its protocol. `folds` has the masks that come from files, by ratio."""

    dataset: Dataset
    protocol: ProtocolConfig
    folds: dict[float | None, Array]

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
    def has_negatives(self) -> bool:
        return any((stored_values(X) < 0).any() for X in self.dataset.views)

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
        return bool(self.folds[ratio].all() if ratio in self.folds else self.mask(ratio, 0).all())

    def check_seeds(self, ratio: float | None, seeds: int) -> None:
        if 1 < (count := len(self.folds.get(ratio, ()))) < seeds:
            raise InputError(
                f"'{self.dataset.name}' has {count} masks, one per seed, but seeds is {seeds}. "
                f"Set seeds to {count} or fewer"
            )

    def hash(self, ratio: float | None, seed: int) -> str:
        """The hash of all that a run reads and that its description does not decide."""
        if ratio not in self.folds:
            return self.content_hash
        return digest([self.content_hash, _hash_arrays([self.mask(ratio, seed)])])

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
        return digest([_hash_arrays(arrays), data.kind, self._recipe])

    @property
    def facts(self) -> dict[str, Any]:
        """Its entry in the manifest."""
        data = self.dataset
        facts = {
            "title": data.name,
            "n_samples": data.n_samples,
            "n_views": self.n_views,
            "n_classes": data.n_classes,
            "sorted_by_class": int(np.count_nonzero(np.diff(self.labels))) + 1 == data.n_classes,
            "hash": self.content_hash,
            **data.about,
        }
        if not self._recipe:
            return {key: value for key, value in facts.items() if key != "kernels_stand_in"}
        if not data.kernels:
            facts["kernels_stand_in"] = "No bank was named, so each view gives the default 15."
        return facts | {"kernels": self._recipe}

    @property
    def _recipe(self) -> list[str]:
        built = self.has_bank and self.dataset.kind == "features"
        return list(self.dataset.kernels or DEFAULT_RECIPE) if built else []


def load_subject(source: DataSource, protocol: ProtocolConfig, base: Path) -> Subject:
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
    subject = Subject(dataset, protocol, {})
    for ratio in protocol.ratios or ():
        with blame("protocol.ratios"):
            shape = dataset.n_samples, subject.n_views
            check_ratio(protocol.name, ratio, *shape, shared_draw=protocol.shared_draw)
        if protocol.masks == "published":
            if not source.card:
                raise InputError("only cards have published masks; use the protocol from-file")
            subject.folds[ratio] = published_masks(source.card, ratio)
    if protocol.path:
        with blame("protocol.path"):
            subject.folds[None] = _own_masks([base / p for p in protocol.path], dataset)
    check_coverage(dataset.present)
    return subject


def _own_masks(files: list[Path], dataset: Dataset) -> Array:
    masks, views = [], dataset.view_names or [""] * dataset.n_views
    for file in files:
        for mask in read_masks(file, dataset.n_samples, views):
            masks.append(mask & dataset.present)
            with blame(f"{file} (1 means present; samples and views count from 0)"):
                check_coverage(masks[-1])
    return np.array(masks)


def _hash_arrays(arrays: list[Array]) -> str:
    """The same on every platform, whatever its integer width and its bits for NaN."""
    state = hashlib.sha256()
    for array in arrays:
        values = np.ascontiguousarray(array, dtype="<f8")
        state.update(str(values.shape).encode())
        state.update(np.where(np.isnan(values), np.inf, values).data)
    return state.hexdigest()
