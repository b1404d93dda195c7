"""What `data inspect` says about a dataset."""

from typing import Any

import numpy as np
from scipy import sparse

from mvclust.data.dataset import Dataset
from mvclust.data.layout import setting
from mvclust.data.views import blank_rows
from mvclust.numerics.arrays import Array, Matrix, stored_values


def summarise(dataset: Dataset) -> dict[str, Any]:
    """The summary for JSON. Each list has one entry per view, except `class_sizes` and `notes`."""
    labels, present = dataset.labels, dataset.present
    labels = labels if labels is None else labels[labels >= 0]
    views = list(zip(dataset.views, present.T, strict=True))
    return {
        "name": dataset.name,
        "kind": dataset.kind,
        "n_samples": dataset.n_samples,
        "n_views": dataset.n_views,
        "view_names": list(dataset.view_names),
        "n_features": [X.shape[1] for X in dataset.views],
        "n_present": present.sum(axis=0).tolist(),
        "n_complete": int(present.all(axis=1).sum()),
        "missing_rate": (~present).mean(axis=0).tolist(),
        "sparse": [sparse.issparse(X) for X in dataset.views],
        "sparsity": [_share_of_zeros(X, observed, dataset.kind) for X, observed in views],
        "n_zero_rows": count_zero_rows(dataset),
        "n_classes": dataset.n_classes,
        "class_sizes": None if labels is None else np.bincount(labels).tolist(),
        "sorted_by_class": None if labels is None else _is_grouped(labels),
        "notes": reading_notes(dataset),
    }


def reading_notes(dataset: Dataset) -> list[str]:
    """Notes on what the reader decided, on stand-in data, and on rows of zeros."""
    notes = list(dataset.notes)
    if stand_in := dataset.about.get("stand_in"):
        notes.append(f"Stand-in: {stand_in}")
    counts = zip(dataset.view_names, count_zero_rows(dataset), strict=True)
    if zeros := ", ".join(f"{count:,} in {name}" for name, count in counts if count):
        notes.append(f"Rows of zeros are kept: {zeros}.")
        if "card" not in dataset.about:
            notes[-1] += f" If they are missing samples, say {setting('zero_rows', 'missing')}."
    return notes


def count_zero_rows(dataset: Dataset) -> list[int]:
    pairs = zip(dataset.views, dataset.present.T, strict=True)
    return [int((blank_rows(X) & observed).sum()) for X, observed in pairs]


def _share_of_zeros(X: Matrix, observed: Array, kind: str) -> float:
    values, rows = stored_values(X), int(observed.sum())
    non_zero = np.count_nonzero(values) - np.count_nonzero(np.isnan(values))
    return float(1 - non_zero / (rows * (rows if kind == "kernels" else X.shape[1])))


def _is_grouped(labels: Array) -> bool:
    """Whether the rows of each class are next to each other. The classes may be in any order."""
    return bool(np.count_nonzero(np.diff(labels)) == labels.max())
