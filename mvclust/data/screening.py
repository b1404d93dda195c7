"""Leaving out, or refusing, the rows and columns of a table that are no measurements."""

import re
from contextlib import suppress

import numpy as np
from scipy import sparse

from mvclust.data import measurements
from mvclust.data.layout import Layout, is_none
from mvclust.data.readers.cells import RawTable
from mvclust.data.readers.pieces import Piece, View, are_ids, folded
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array

_TOTAL_TITLE = re.compile(r"(grand )?(totals?|sum|mean|average):?")
#: The titles that pandas and R give to a column that had none.
_NO_TITLE = re.compile(r"|unnamed: \d+|\.\.\.1")


def empty_coded_gaps(view: View, layout: Layout) -> None:
    """Turn the numbers in `gaps` into NaN."""
    values = view.X.data if sparse.issparse(view.X) else view.X
    for code in layout.gaps:
        with suppress(ValueError):  # A code that is text has been replaced in the cells.
            values[values == float(code.replace("−", "-"))] = np.nan


def screen(table: RawTable, piece: Piece, titles: list[str]) -> None:
    """Check the piece's view, whose columns have these titles. `table` has its rows."""
    view, rows = piece.views[0], np.flatnonzero(~piece.is_blank)
    empty_coded_gaps(view, table.layout)
    X = view.X if len(rows) == len(view.X) else view.X[rows]
    if not any(map(is_none, table.layout.gaps)) and (cell := measurements.find_gap_code(X)):
        code = f"{X[cell]:.10g}"
        raise InputError(
            f"{view.place(rows[cell[0]], cell[1])} has {code}, which looks like a code for a "
            f"missing value. If it is one, say {table.setting('gaps', code)}. If it is measured, "
            f"say {table.setting('gaps', 'none')}"
        )
    _check_samples(table, piece, X, rows)
    if table.layout.kind != "kernels":
        _check_features(table, piece, X, titles)


def _check_samples(table: RawTable, piece: Piece, X: Array, rows: Array) -> None:
    ids = [piece.ids[i] for i in rows] if piece.ids else []
    is_doubted = ~_are_kept(ids or [""] * len(X), table.layout)
    if table.is_transposed and ids:
        odd = np.flatnonzero(measurements.unlike_samples(X.T, ids) & is_doubted)
        if len(odd) and odd[0] == 0 and piece.may_have_title:
            raise InputError(
                f"{table.place(rows[0])} ({ids[0]}) is unlike the samples. If it names the "
                f"features, say {table.setting('header', True)}. If it is a sample, say "
                f"{table.setting('keep_columns', ids[0])}"
            )
        _refuse(
            table, [ids[i] for i in odd], "are unlike the samples, and may describe the features"
        )
    total = measurements.find_total(X.T)
    if ids and _TOTAL_TITLE.fullmatch(folded(ids[-1])):
        total = len(ids) - 1
    if total is not None and is_doubted[total]:
        raise InputError(f"{table.place(rows[total])} holds totals, not a sample; delete it")


def _check_features(table: RawTable, piece: Piece, X: Array, titles: list[str]) -> None:
    view, layout = piece.views[0], table.layout
    names, is_free = np.array(view.features), ~_are_kept(list(view.features), layout)
    reasons = {}
    if not is_none(layout.id_column):
        counters = measurements.counts_rows(X)
        counters[0] |= any(titles) and bool(_NO_TITLE.fullmatch(folded(titles[0]))) and _is_index(X)
        reasons = dict.fromkeys(np.flatnonzero(counters & is_free), "only numbers the rows")
    rest = np.array([j for j in range(len(names)) if j not in reasons], dtype=int)
    X = X[:, rest] if reasons else X
    if len(rest) and (at := measurements.find_total(X)) is not None and is_free[rest[at]]:
        reasons[rest[at]] = "is the total of the other features"
        X, rest = np.delete(X, at, axis=1), np.delete(rest, at)
    if len(rest) and not is_none(layout.id_column):
        numbered = rest[measurements.numbers_rows(X) & is_free[rest]]
        _refuse(table, names[numbered].tolist(), "look like numbers of rows")
    if len(rest) and not table.is_transposed:
        odd = rest[measurements.unlike_features(X, [titles[j] for j in rest]) & is_free[rest]]
        _refuse(table, names[odd].tolist(), "are unlike the features, and may describe the samples")
    for j, reason in reasons.items():
        keep = table.setting("keep_columns", names[j])
        piece.notes.append(
            f"{table.where}: left out column {names[j]}, which {reason}. To keep it, say {keep}."
        )
    if reasons:
        place = view.place
        view.X, view.features = np.ascontiguousarray(view.X[:, rest]), names[rest].tolist()
        view.place = lambda i, j: place(i, rest[j])
    if not len(rest):
        piece.views = []
    elif len(rest) > 1 and is_free[rest[-1]] and _TOTAL_TITLE.fullmatch(folded(names[rest[-1]])):
        piece.notes.append(
            f"{table.where}: the last feature, '{names[rest[-1]]}', may sum up the others. To "
            f"leave it out, say {table.setting('ignore_columns', names[rest[-1]])}."
        )


def _is_index(X: Array) -> bool:
    """Whether the first column could be what is left of a counter, unlike the others."""
    return len(X) >= 3 and are_ids(X[:, 0]) and X[:, 0].min() >= 0 and not are_ids(X[:, -1])


def _are_kept(names: list[str], layout: Layout) -> Array:
    kept = set(map(folded, layout.keep_columns))
    return np.array([folded(name) in kept for name in names], dtype=bool)


def _refuse(table: RawTable, names: list[str], reason: str) -> None:
    if names:
        ignore, keep = (table.setting(key, names) for key in ("ignore_columns", "keep_columns"))
        raise InputError(
            f"{table.where}: these columns {reason}: {some(names, 12)}. Leave them out with "
            f"{ignore}. If they are measurements, say {keep}"
        )
