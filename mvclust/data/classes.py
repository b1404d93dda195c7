"""From the labels that users write, in a view's file or a sample sheet, to numbered classes."""

from collections.abc import Callable

import numpy as np

from mvclust.data.layout import setting
from mvclust.data.readers.pieces import folded
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array


def number_classes(labels: Array, place: Callable[[int], str], notes: list[str]) -> Array:
    """The classes from 0, and −1 for a sample whose label is "" or NaN."""
    rows = np.flatnonzero(labels != "" if labels.dtype.kind == "U" else np.isfinite(labels))
    if not len(rows):
        remedy = f"To read the data without labels, say {setting('labels', 'none')}"
        raise InputError(f"{place(0)} has no label, and nor has any other sample. {remedy}")
    numbers = np.full(len(labels), -1)
    classes, first, numbers[rows] = np.unique(labels[rows], return_index=True, return_inverse=True)
    if labels.dtype.kind == "U":
        _check_spelling(dict(zip(classes.tolist(), map(place, rows[first]), strict=True)))
    if len(rows) < len(labels):
        notes.append(f"{len(labels) - len(rows):,} of {len(labels):,} samples have no label.")
    return numbers


def _check_spelling(places: dict[str, str]) -> None:
    """Refuse the classes 'Owl' and 'owl'. Short names such as 'Aa' and 'AA' may really differ."""
    seen: dict[str, str] = {}
    for name in places:
        simplified = folded(name).rstrip(".")
        if len(simplified) > 2 and (earlier := seen.setdefault(simplified, name)) != name:
            raise InputError(
                f"{places[name]} has the label {name!r}, but {places[earlier]} has {earlier!r}. "
                "Spell one class one way, or give two classes clearly different names"
            )
