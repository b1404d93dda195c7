"""What each reader gives for a file, a sheet or a group of arrays, before they are joined."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from mvclust.data.layout import Layout
from mvclust.errors import unknown
from mvclust.numerics.arrays import Array, Matrix

LABEL_TITLES = {"label", "labels", "class", "target", "truth", "gt", "gnd"}


@dataclass(eq=False)
class View:
    """A float64 array or CSR matrix with a row per sample, and where each value is in its file."""

    name: str
    X: Matrix
    place: Callable[[int, int], str]
    features: Sequence[str] = ()


@dataclass(eq=False)
class Source:
    """Views, IDs and labels of the same rows. A blank row holds nothing, not even an ID."""

    name: str
    where: str
    is_blank: Array
    layout: Layout
    views: list[View] = field(default_factory=list)
    kind: Literal["features", "kernels"] | None = None
    mask: Array | None = None
    ids: list[str] | None = None
    labels: Array | None = None  # numbers or text, with NaN or "" for a gap
    label_origin: str = ""
    label_place: Callable[[int], str] = str
    notes: list[str] = field(default_factory=list)
    may_have_title: bool = False  # its first row was taken for a sample on no evidence
    ignored: Sequence[str] = ()
    columns: str = ""  # a sentence that lists them


def plain(name: object) -> str:
    """What must be equal for two spellings to name one column, sheet or file."""
    return " ".join(unicodedata.normalize("NFKC", str(name)).casefold().split())


def is_called(item: Any, name: str | None) -> bool:
    return bool(name) and plain(name) in map(plain, (item.name, item.where, Path(item.where).name))


def named(items: list[Any], names: Sequence[str]) -> list[Any]:
    """The grids or sources that `views` names, in its order."""
    for name in names:
        if not any(is_called(item, name) for item in items):
            raise unknown("sheet, modality or file", name, {item.name for item in items})
    return [item for name in names for item in items if is_called(item, name)]


def id_key(identifier: str) -> str:
    """IDs are matched as they are typed, whichever way their accents are stored."""
    return unicodedata.normalize("NFC", identifier)
