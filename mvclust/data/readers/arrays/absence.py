"""Masks and index lists: the variables that say which samples a view lacks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np
from scipy import sparse

from mvclust.data import limits
from mvclust.data.readers.arrays.orientation import EITHER_WAY
from mvclust.data.readers.arrays.variables import (
    AmbiguityError,
    Variable,
    find,
    holds_only,
    is_whole,
    names,
    series,
)
from mvclust.numerics.arrays import Array, Matrix, dense

_MASK_NAME = re.compile(r"mask|miss|absent|present|avail|exist|observ|fold|^ind|index|idx")


def is_named_as_mask(variable: Variable) -> bool:
    return bool(_MASK_NAME.search(variable.word))


def is_mask(variable: Variable, n: int, n_views: int) -> bool:
    """Whether it is a matrix of 0 and 1 with an entry per sample and view, or a cell of such."""
    return bool(variable.parts) and all(
        part.shape in ((n, n_views), (n_views, n)) and holds_only(part, (0, 1))
        for part in variable.parts
    )


def choose_mask(
    variables: Sequence[Variable], blank: Array, asked: str | None
) -> tuple[Array | None, list[str], list[Variable]]:
    """The `present` matrix to apply, notes on the choice, and the variables that are masks.

    `blank` marks the rows that are zero or NaN throughout. Unless the user names a mask, one is
    applied only if all the rows that it marks absent are blank.
    """
    variables = [*variables, *(cell for cell in _numbered(variables) if not cell.has_matrix)]
    if asked and asked.lower() != "none":
        return _asked_mask(find(variables, asked, "mask"), blank)
    masks, refuted = [], []
    borne_out: dict[bytes, tuple[Variable, str, Array]] = {}
    for variable in variables:
        folds = variable.elements() if variable.has_matrix else [variable]
        readings = [(fold, *reading) for fold in folds for reading in _readings(fold, blank.shape)]
        if not readings:
            continue
        masks.append(variable)
        if fitting := [reading for reading in readings if _is_borne_out(reading[2], blank)]:
            borne_out |= {r[2].tobytes(): r for r in fitting if not r[2].all()}
        else:
            refuted.append(variable)
    if asked:
        return None, [f"Not applied, as `mask` is none: {names(masks)}."] * bool(masks), masks
    notes = [
        f"Ignored {names(refuted)}: shaped like a mask, but rows marked absent hold data. "
        f"`mask: {refuted[0].name}{'{1}' * _has_folds(refuted[0])}` (--mask) applies it anyway."
        for _ in refuted[:1]
    ]
    if len(borne_out) > 1:
        rivals = [variable for variable, _, _ in borne_out.values()]
        raise AmbiguityError(
            f"{names(rivals)} could each be the mask, and they differ",
            *[("mask", variable.name) for variable in rivals[:3]],
            ("mask", "none"),
        )
    for variable, meaning, present in borne_out.values():
        note = f"Applied {variable.name} ({meaning}): every row it marks absent is zero or NaN."
        return present, [note, *notes], masks
    return None, notes, masks


def unpack(
    variables: Sequence[Variable], orientation: str | None
) -> tuple[list[Variable], Array | None, list[str]]:
    """Give all rows to views that store only their observed samples, beside a list of which.

    Returns the variables, the `present` matrix if any were unpacked, and a note.
    """
    grouped = [*variables, *_numbered(variables)]
    for index, views in permutations(grouped, 2):
        if not views.has_matrix or views.form != "cell":
            continue
        rows = _observed_rows(index, len(views.parts))
        if rows is None or (n := max(r.max() for r in rows) + 1) in views.sides:
            continue
        if not all(len(r) in X.shape for r, X in zip(rows, views.parts, strict=True)):
            continue
        if len(np.unique(np.concatenate(rows))) < n:
            continue
        limits.check(views.file, _spread_size(views, rows, n), limits.VALUES, "values")
        parts = _spread_views(views, rows, n, orientation)
        present = np.column_stack([np.isin(np.arange(n), r) for r in rows])
        used = {id(part) for part in (*views.parts, *index.parts)}
        others = [v for v in variables if not (v.parts and id(v.parts[0]) in used)]
        note = f"{views.name} stores only the observed samples; {index.name} says which."
        others = [_spread_labels(variable, rows, n) for variable in others]
        return [replace(views, parts=parts), *others], present, [note]
    return list(variables), None, []


def _has_folds(variable: Variable) -> bool:
    return variable.has_matrix and len(variable.parts) > 1


def _asked_mask(variable: Variable, blank: Array) -> tuple[Array, list[str], list[Variable]]:
    if _has_folds(variable):
        first = "mask", f"{variable.name}{{1}}"
        raise AmbiguityError(f"{variable.name} holds several masks", first)
    readings = list(_readings(variable, blank.shape))
    if not readings:
        raise AmbiguityError(
            f"{variable} is no mask: that is a {blank.shape[0]} × {blank.shape[1]} matrix of 0 "
            "and 1, or a cell with a list of sample numbers for each view"
        )
    meaning, present = next((r for r in readings if _is_borne_out(r[1], blank)), readings[0])
    return present, [f"Applied {variable.name} ({meaning}), as asked."], [variable]


def _is_borne_out(present: Array, blank: Array) -> bool:
    return bool((present | blank).all() and present.any(axis=0).all())


def _readings(variable: Variable, shape: tuple[int, ...]) -> Iterator[tuple[str, Array]]:
    """Each way to read the variable as a `present` matrix, the usual one first."""
    n, n_views = shape
    parts = variable.parts
    if not variable.is_numeric:
        return
    marks = None
    if len(parts) == 1 and is_mask(variable, n, n_views):
        marks = dense(parts[0] if parts[0].shape == shape else parts[0].T) == 1
    elif len(parts) != n_views or variable.form != "cell" or variable.has_matrix:
        return
    elif all(part.shape == (n,) and holds_only(part, (0, 1)) for part in parts):
        marks = np.column_stack(parts) == 1
    if marks is not None:
        yield "1 is present", marks
        yield "1 is missing", ~marks
    elif all(map(_is_index_list, parts)) and len(numbers := np.concatenate(parts)):
        for first in (1, 0):
            if first <= numbers.min() and numbers.max() < n + first:
                listed = np.column_stack([np.isin(np.arange(n) + first, p) for p in parts])
                yield f"the present samples, from {first}", listed
                yield f"the missing samples, from {first}", ~listed


def _is_index_list(part: Matrix) -> bool:
    return part.ndim == 1 and is_whole(part) and len(np.unique(part)) == len(part)


def _numbered(variables: Sequence[Variable]) -> list[Variable]:
    """Each series such as idx1, idx2, idx3 as a cell, under the name idx#."""
    return [
        Variable(run[0].numbering[0], tuple(v.parts[0] for v in run), "cell", run[0].file)
        for run in series(variables)
    ]


def _observed_rows(index: Variable, n_views: int) -> list[Array] | None:
    """For each view, the samples (from 0) that a mask or index lists say it has."""
    if index.form == "array" and index.has_matrix:
        n = max(index.parts[0].shape)
        if not is_mask(index, n, n_views):
            return None
        rows = [np.flatnonzero(column) for column in next(_readings(index, (n, n_views)))[1].T]
        return rows if all(map(len, rows)) else None
    parts = index.parts
    if len(parts) != n_views or not all(_is_index_list(part) and len(part) for part in parts):
        return None
    first = min(part.min() for part in parts)
    return [part.astype(np.int64) - int(first) for part in parts] if first in (0, 1) else None


def _spread_size(views: Variable, rows: list[Array], n: int) -> int:
    pairs = zip(views.parts, rows, strict=True)
    return sum(0 if sparse.issparse(X) else int(n) * (X.size // len(r)) for X, r in pairs)


def _spread_views(
    views: Variable, rows: list[Array], n: int, orientation: str | None
) -> tuple[Matrix, ...]:
    pairs = [(X[:, None] if X.ndim == 1 else X, r) for X, r in zip(views.parts, rows, strict=True)]
    in_rows = {X.shape[0] == len(r) for X, r in pairs if X.shape[0] != X.shape[1] > 1}
    in_rows = {orientation == "rows"} if orientation else in_rows
    parts = []
    for X, r in pairs:
        if X.shape[0] == X.shape[1] and len(in_rows) != 1:
            problem = "has a square view, whose samples could be its rows or its columns"
            raise AmbiguityError(f"{views.name} {problem}", *EITHER_WAY)
        as_rows = in_rows == {True} if X.shape[0] == X.shape[1] else X.shape[0] == len(r)
        parts.append(spread(X, r, n) if as_rows else spread(X.T, r, n).T)
    return tuple(X.ravel() if X.shape[1] == 1 else X for X in parts)


def spread(X: Matrix, rows: Array, n: int) -> Matrix:
    """A matrix of n rows with X's at `rows`; the others are NaN, or empty if X is sparse."""
    if sparse.issparse(X):
        return sparse.eye_array(n, format="csc")[:, rows] @ X
    full = np.full((n, X.shape[1]), np.nan, dtype=np.result_type(X.dtype, float))
    full[rows] = X
    return full


def _spread_labels(variable: Variable, rows: list[Array], n: int) -> Variable:
    """Labels that are stored per view, for its observed samples only, as one vector."""
    if [part.shape for part in variable.parts] != [r.shape for r in rows]:
        return variable
    values, samples = np.concatenate(variable.parts), np.concatenate(rows)
    merged = np.empty(n, values.dtype)
    merged[samples] = values
    agree = (merged[samples] == values).all()
    return replace(variable, parts=(merged,), form="array") if agree else variable
