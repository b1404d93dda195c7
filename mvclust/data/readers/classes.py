"""Class labels from any kind of file, numbered from 0."""

import unicodedata
from collections.abc import Callable

import numpy as np

from mvclust.errors import InputError
from mvclust.numerics.arrays import Array


def same_classes(first: Array | None, second: Array | None) -> bool:
    """Whether two vectors group the samples alike, whatever they call the groups."""
    if first is None or second is None or len(first) != len(second):
        return False
    a, b = (np.unique(labels, return_inverse=True)[1] for labels in (first, second))
    return len(np.unique(a * len(a) + b)) == a.max(initial=-1) + 1 == b.max(initial=-1) + 1


def number_classes(labels: Array, place: Callable[[int], str]) -> Array:
    """Classes numbered from 0 in sorted order. `place` says where a sample's label is."""
    if labels.dtype.kind == "U":
        labels = np.array([unicodedata.normalize("NFC", label.strip("\0 ")) for label in labels])
    absent = labels == "" if labels.dtype.kind == "U" else ~np.isfinite(labels)
    if absent.any():
        raise InputError(
            f"{place(int(absent.argmax()))} has no label. Give every sample one, or read the "
            "data without labels: `labels: none` (--labels none)"
        )
    classes, first, numbers = np.unique(labels, return_index=True, return_inverse=True)
    if labels.dtype.kind == "U":
        _check_spelling(classes.tolist(), first, place)
    return numbers


def _check_spelling(classes: list[str], first: Array, place: Callable[[int], str]) -> None:
    """'Owl' beside 'owl' is a slip, but 'a' beside 'A', or 'Aa' beside 'AA', are real classes."""
    seen: dict[str, int] = {}
    for i, name in enumerate(classes):
        plain = " ".join(unicodedata.normalize("NFKC", name).casefold().rstrip(".").split())
        if len(plain) > 2 and (j := seen.setdefault(plain, i)) != i:
            raise InputError(
                f"{place(first[i])} has the label {name!r}, but {place(first[j])} has "
                f"{classes[j]!r}. Spell one class one way, or name two classes apart"
            )
