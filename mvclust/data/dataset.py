"""A dataset as it was read, before any protocol removes anything."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np

from mvclust.numerics.arrays import Array, Matrix


@dataclass(frozen=True, eq=False)
class Dataset:
    """Views of the same samples.

    Attributes
    ----------
    name
        The card's name, or the file's stem.
    views
        float64 arrays or CSR matrices, n_samples × n_features (n_samples × n_samples for kernels).
        An absent sample is a row of NaN in a dense view and an empty row in a sparse one.
    present
        n_samples × n_views, False where a sample is absent from a view.
    labels
        Classes numbered from 0, with −1 for a sample that has no label; or None.
    kind
        Whether the views are features or precomputed kernels.
    ids
        The samples' identifiers, where the files have them.
    view_names
        One name per view, for messages.
    kernels
        The bank that `absent-kernel` builds from the features, such as ``("linear", "poly:2")``.
    notes
        What the reader decided about the layout.
    about
        What tables say about the data; see `docs/results-format.md`.
    feature_names
        For each view, the names of its features, or none if its file has none.
    filled
        n_samples × n_views, the number of gaps that `fill` has filled; None for built-in data.
    files
        The files that it was read from.
    kernel_scaling
        The scaling that the features get before the bank is built from them.
    zeros_are_data
        Whether the user has said that a row of zeros is data.
    covariates
        The other columns of the sample sheet: numbers with NaN for a gap, or text with "".
    """

    name: str
    views: list[Matrix]
    present: Array
    labels: Array | None = None
    kind: Literal["features", "kernels"] = "features"
    ids: list[str] | None = None
    view_names: tuple[str, ...] = ()
    kernels: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    about: dict[str, Any] = field(default_factory=dict)
    feature_names: tuple[tuple[str, ...], ...] = ()
    filled: Array | None = None
    files: tuple[Path, ...] = ()
    kernel_scaling: str = "none"
    zeros_are_data: bool = False
    covariates: dict[str, Array] = field(default_factory=dict)

    @property
    def n_samples(self) -> int:
        return self.present.shape[0]

    @property
    def n_views(self) -> int:
        return self.present.shape[1]

    @property
    def n_classes(self) -> int | None:
        return None if self.labels is None else len(np.unique(self.labels[self.labels >= 0]))
