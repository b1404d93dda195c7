"""A piece of a dataset, which is what every reader returns, and the rules that readers share."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

import numpy as np

from mvclust.data.layout import Layout
from mvclust.errors import unknown
from mvclust.numerics.arrays import Array, Matrix

LABEL_TITLES = {"label", "labels", "class", "target", "truth", "gt", "gnd"}


@dataclass(eq=False)
class View:
    """A float64 array or CSR matrix with one row per sample."""

    name: str
    X: Matrix
    place: Callable[[int, int], str]  # says where X[i, j] is in the file, for messages
    features: Sequence[str] = ()


@dataclass(eq=False)
class Origin:
    """A file, a sheet or a modality that the keys `views` and `labels` can name."""

    name: str
    where: str  # the path, followed by the sheet or the modality

    def is_called(self, name: str | None) -> bool:
        names = self.name, self.where, Path(self.where).name
        return bool(name) and folded(name) in map(folded, names)


_Origin = TypeVar("_Origin", bound=Origin)


@dataclass(eq=False)
class Piece(Origin):
    """The views, IDs and labels that one table, modality or group of array files holds."""

    is_blank: Array  # True for each row that holds nothing, not even an ID
    layout: Layout
    views: list[View] = field(default_factory=list)
    kind: Literal["features", "kernels"] | None = None
    mask: Array | None = None
    ids: list[str] | None = None
    labels: Array | None = None  # numbers or text, with NaN or "" for a gap
    label_origin: str = ""
    label_place: Callable[[int], str] = str
    notes: list[str] = field(default_factory=list)
    may_have_title: bool = False  # nothing showed whether the first row is a sample or a title
    ignored: Sequence[str] = ()  # the names in `ignore_columns` that were found here
    column_list: str = ""  # a sentence that lists the columns, for messages


def select(origins: Sequence[_Origin], names: Sequence[str]) -> list[_Origin]:
    """The files, sheets or modalities that have these names, in the order of the names."""
    for name in names:
        if not any(origin.is_called(name) for origin in origins):
            raise unknown("sheet, modality or file", name, {origin.name for origin in origins})
    return [origin for name in names for origin in origins if origin.is_called(name)]


def folded(name: object) -> str:
    """The name in a form that ignores letter case and extra spaces, for comparisons."""
    return " ".join(unicodedata.normalize("NFKC", str(name)).casefold().split())


def id_key(identifier: str) -> str:
    """The ID in a form that ignores only how its accents are stored, for comparisons."""
    return unicodedata.normalize("NFC", identifier)


def are_whole(values: Array) -> bool:
    if values.dtype.kind != "f":
        return values.dtype.kind in "biu"
    return bool(np.isfinite(values).all() and (values == np.rint(values)).all())


def are_ids(values: Array) -> bool:
    """Whether the values are whole numbers that are all different."""
    return are_whole(values) and len(np.unique(values)) == len(values)


def same_classes(first: Array | None, second: Array | None) -> bool:
    """Whether two label vectors form the same groups, even if the groups have other names."""
    if first is None or second is None or len(first) != len(second):
        return False
    a, b = (np.unique(labels, return_inverse=True)[1] for labels in (first, second))
    return len(np.unique(a * len(a) + b)) == a.max(initial=-1) + 1 == b.max(initial=-1) + 1
