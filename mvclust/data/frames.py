"""Views that are data frames: their rows are matched by index, and their columns by name."""

import sys
from collections.abc import Sequence
from typing import Any

from mvclust.errors import InputError


def match_rows(Xs: Any, present: Any, *, square: bool = False) -> tuple[Any, Any, Any]:
    """The views and the mask with their rows in one order, and the index of that order.

    The order is that of the first frame, followed by the samples that only later frames have.
    A sample that a frame lacks gets a row of NaN. The index is None if no view is a frame.
    `square` views are kernels, whose columns are samples too.
    """
    frames = {v: X for v, X in enumerate(Xs) if _is_frame(X)} if isinstance(Xs, Sequence) else {}
    if not frames:
        return Xs, present, None
    index = next(iter(frames.values())).index
    if not all(X.index.equals(index) for X in frames.values()):
        if any(X is not None and not _is_frame(X) for X in Xs):
            raise InputError(
                "the data frames have different indexes, so the rows of a view that is not a data "
                "frame cannot be matched with them. Give every view as a data frame"
            )
        if present is not None and not _is_frame(present):
            raise InputError(
                "the data frames have different indexes, so the rows of `present` cannot be "
                "matched with them. Give it as a data frame too"
            )
        index = _joined_index(frames)
        Xs = [None if X is None else _reordered(X, index, square) for X in Xs]
    if _is_frame(present) and not present.index.equals(index):
        if not present.index.is_unique or set(present.index) != set(index):
            raise InputError("`present` must have one row for each sample in the views' index")
        present = present.loc[index]
    return Xs, present, index


def column_names(Xs: Any) -> list[list[Any] | None]:
    """For each view, the names of its columns, or None if it is not a data frame."""
    return [list(X.columns) if _is_frame(X) else None for X in Xs]


def match_columns(Xs: Any, names: list[list[Any] | None]) -> Any:
    """The views with the columns of each frame in the order of the `column_names` of a fit."""
    if not isinstance(Xs, Sequence) or len(Xs) != len(names):
        return Xs
    matched = list(Xs)
    for v, (now, before) in enumerate(zip(column_names(Xs), names, strict=True)):
        if now is None or before is None or now == before:
            continue
        if lacking := [name for name in before if name not in set(now)]:
            raise InputError(f"view {v} lacks the column {lacking[0]!r}, which it had in the fit")
        if new := [name for name in now if name not in set(before)]:
            raise InputError(f"view {v} has the column {new[0]!r}, which it lacked in the fit")
        if not len(now) == len(before) == len(set(now)):
            raise InputError(
                f"view {v} has several columns with one name, so they cannot be matched with "
                "those of the fit. Give each its own name"
            )
        matched[v] = Xs[v].loc[:, before]
    return matched


def _joined_index(frames: dict[int, Any]) -> Any:
    """Every sample once, in the order in which the frames first name it."""
    for v, X in frames.items():
        if not X.index.is_unique:
            raise InputError(
                f"the index of view {v} has {X.index[X.index.duplicated()][0]!r} twice, so its "
                "rows cannot be matched with those of the other views"
            )
        others = [other for w, other in frames.items() if w != v]
        if not any(X.index.isin(other.index).any() for other in others):
            raise InputError(
                f"no name in the index of view {v}, such as {X.index[0]!r}, is in another view. "
                "Give the views the same sample names or, if their rows already correspond, "
                "pass arrays"
            )
        if _only_counts(X.index) and not all(other.index.isin(X.index).all() for other in others):
            raise InputError(
                f"the index of view {v} only counts its rows, and another view has other samples. "
                "Give the views sample names, or give a missing sample a row of NaN"
            )
    first, *rest = (X.index for X in frames.values())
    return first.append(rest).unique()


def _reordered(X: Any, index: Any, square: bool) -> Any:
    if square and len(X.columns) == len(X) and not X.columns.isin(X.index).all():
        X = X.set_axis(X.index, axis=1)
    return X.reindex(index=index, columns=index if square else None)


def _only_counts(index: Any) -> bool:
    return list(index) == list(range(len(index)))


def _is_frame(X: Any) -> bool:
    pandas = sys.modules.get("pandas")  # It is slow to import, and a frame cannot exist without it.
    return pandas is not None and isinstance(X, pandas.DataFrame)
