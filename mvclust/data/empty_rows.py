"""Rows of zeros: whether they are data, or gaps that stand for missing samples."""

import numpy as np

from mvclust.data.preprocess import NARROW
from mvclust.data.views import Views, blank_rows
from mvclust.numerics.arrays import Array, Matrix, stored_values

#: A view records rare events if its median row has fewer non-zero entries than this.
_FEW_ENTRIES = 10
#: In such a view, rows of zeros are a kind of sample if at least this share of the rows are so.
_COMMON = 0.05


def are_gaps(X: Matrix) -> bool:
    """Whether this view's rows of zeros stand for samples that were not measured.

    They are data in a narrow table, where zero is an ordinary value. They are also data if they
    are common in a table of rare events or of yes and no, such as one of mutations.
    """
    blank = blank_rows(X)
    if X.shape[1] <= NARROW or blank.all() or not blank.any():
        return False
    values, entries = stored_values(X), (X != 0).sum(axis=1)[~blank]
    has_events = np.isin(values, (-1, 0, 1)).all() or np.median(entries) < _FEW_ENTRIES
    return not (has_events and blank.mean() >= _COMMON)


def informative(views: Views, *, always_gaps: bool) -> Array:
    """The views' mask, with False at each gap. This may leave a sample with no view at all."""
    present = views.present.copy()
    for v, X in enumerate(views.observed):
        if (always_gaps or are_gaps(X)) and not (blank := blank_rows(X)).all():
            present[views.rows(v)[blank], v] = False
    return present
