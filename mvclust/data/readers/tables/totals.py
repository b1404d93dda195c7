"""The totals that people add below a table or beside it."""

import re

import numpy as np

from mvclust.data.readers.sources import Source, plain
from mvclust.data.readers.tables.grid import Grid
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array

_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average):?")


def check_totals(grid: Grid, source: Source) -> None:
    """As a sample, totals are far from all the others. As a feature they may be meant."""
    rows, view = np.flatnonzero(~source.is_blank), source.views[0]
    if _last_adds_up(view.X[rows]) or (source.ids and _SUMMARY.fullmatch(plain(source.ids[-1]))):
        raise InputError(f"{grid.place(rows[-1])} holds totals, not a sample; delete it")
    name = view.features[-1]
    if _last_adds_up(view.X.T) or (len(view.features) > 1 and _SUMMARY.fullmatch(plain(name))):
        source.notes.append(
            f"{grid.where}: the last feature, '{name}', seems to sum up the others, and can "
            f"outweigh them. To leave it out, say {grid.setting('ignore_columns', name)}."
        )


def _last_adds_up(X: Array) -> bool:
    given = np.isfinite(X[-1])
    last, others = X[-1, given], np.nan_to_num(X[:-1, given])
    with np.errstate(all="ignore"):
        sums = others.sum(axis=0)
    has_terms = (np.count_nonzero(others, axis=0) >= 4).any()
    return bool(
        has_terms and abs(sums).max() > abs(others).max() and np.allclose(sums, last, 1e-6, 0)
    )
