"""Class labels from any kind of file, numbered from 0."""

from collections.abc import Callable

import numpy as np

from mvclust.data.layout import setting
from mvclust.data.readers.sources import Source, id_key, plain
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array, dense


def same_classes(first: Array | None, second: Array | None) -> bool:
    """Whether two vectors group the samples alike, whatever they call the groups."""
    if first is None or second is None or len(first) != len(second):
        return False
    a, b = (np.unique(labels, return_inverse=True)[1] for labels in (first, second))
    return len(np.unique(a * len(a) + b)) == a.max(initial=-1) + 1 == b.max(initial=-1) + 1


def join_labels(labelled: list[tuple[Source, Array]], ids: list[str] | None) -> Array:
    """Classes from 0 in sorted order, from whichever sources give them, with their rows."""
    columns = [_in_order(np.asarray(source.labels), rows) for source, rows in labelled]
    given = np.array([x != "" if x.dtype.kind == "U" else np.isfinite(x) for x in columns])
    origin = given.argmax(axis=0)

    def place(i: int, which: int | None = None) -> str:
        source, rows = labelled[origin[i] if which is None else which]
        return source.label_place(rows[i]) if rows[i] >= 0 else f"the sample {(ids or [])[i]!r}"

    for i in np.flatnonzero(~given.any(axis=0))[:1]:
        remedy = f"Give every sample one, or read the data with {setting('labels', 'none')}"
        raise InputError(f"{place(i)} has no label. {remedy}")
    if any(x.dtype.kind == "U" for x in columns):
        columns = [x if x.dtype.kind == "U" else np.char.mod("%.15g", x) for x in columns]
    labels = np.array(columns)[origin, np.arange(len(origin))]
    for which, (column, has) in enumerate(zip(columns, given, strict=True)):
        if not (has.all() and same_classes(column, labels)):
            for i in np.flatnonzero(has & (column != labels))[:1]:
                raise InputError(
                    f"{place(i, which)} has the label '{column[i]}', but {place(i)} gives the same "
                    "sample another; make them agree"
                )
    classes, first, numbers = np.unique(labels, return_index=True, return_inverse=True)
    if labels.dtype.kind == "U":
        _check_spelling(classes.tolist(), first, place)
    return numbers


def refuse_labels_as_view(source: Source, observed: Array, labels: Array | None) -> None:
    """As a view, a column of classes, or the labels as one-hot, would give them away."""
    if (X := source.views[0].X).shape[1] > (1 if labels is None else labels.max() + 1):
        return
    values, classes = np.unique(dense(X)[observed], axis=0, return_inverse=True)
    few = 1 < len(values) <= len(classes) / 2 and (values == np.rint(values)).all()
    numbered = len(values) <= 10 or (values.min() in (0, 1) and np.ptp(values) == len(values) - 1)
    if few and (numbered if labels is None else same_classes(classes, labels[observed])):
        raise InputError(
            f"{source.where} looks like class labels, which must not be a view. Say so with "
            f"{setting('labels', source.name)}, or leave the file out. If it is a feature, say "
            + setting("views", source.name, source.where.partition(", sheet")[0])
        )


def _in_order(labels: Array, rows: Array) -> Array:
    if is_text := labels.dtype.kind == "U":
        labels = np.array([id_key(label.strip("\0 ")) for label in labels])
    return np.where(rows >= 0, labels[rows], "" if is_text else np.nan)


def _check_spelling(classes: list[str], first: Array, place: Callable[[int], str]) -> None:
    """'Owl' beside 'owl' is a slip, but 'a' beside 'A', or 'Aa' beside 'AA', are real classes."""
    seen: dict[str, int] = {}
    for i, name in enumerate(classes):
        if len(bare := plain(name).rstrip(".")) > 2 and (j := seen.setdefault(bare, i)) != i:
            raise InputError(
                f"{place(first[i])} has the label {name!r}, but {place(first[j])} has "
                f"{classes[j]!r}. Spell one class one way, or name two classes apart"
            )
