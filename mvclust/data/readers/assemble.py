"""The last step for every format: the sources' views and labels, with a row for each sample."""

import numpy as np
from scipy import sparse

from mvclust.data import limits
from mvclust.data.dataset import Dataset
from mvclust.data.kernels import check_kernel, refuse_distances
from mvclust.data.readers.classes import join_labels, refuse_labels_as_view
from mvclust.data.readers.gaps import mend_gaps
from mvclust.data.readers.joining import match_rows
from mvclust.data.readers.sources import Source, View
from mvclust.data.views import blank_rows, nan_rows
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array, dense


def assemble(sources: list[Source], *, labelled: bool) -> Dataset:
    """A sample is absent where its row is NaN, is masked or, if asked, is zero."""
    if not (kinds := {s.kind or s.layout.kind or "features" for s in sources if s.views}):
        raise InputError(f"{sources[0].where} has no columns of numbers to cluster")
    if len(kinds) > 1:
        raise InputError("some of the files hold kernels and others features; list only one kind")
    kind, (ids, found, joined) = kinds.pop(), match_rows(sources)
    rows, views = dict(zip(sources, found, strict=True)), {v: s for s in sources for v in s.views}
    notes = [note for source in sources for note in source.notes] + joined
    present = np.column_stack([_observed(v, s)[rows[s]] & (rows[s] >= 0) for v, s in views.items()])
    if any(source.layout.zero_rows == "missing" for source in sources):
        notes.append("Rows of zeros are missing samples, as asked.")
    if not (kept := present.any(axis=1)).all():
        names = np.array(ids or np.arange(len(present)) + 1).astype(str)
        notes.append(
            f"Left out the samples that are missing from every view: {some(names[~kept])}."
        )
        ids, present, rows = names[kept].tolist(), present[kept], {s: rows[s][kept] for s in rows}
    width = sum(view.X.shape[1] for view in views if not sparse.issparse(view.X))
    limits.check("the join of the files", len(present) * width, limits.VALUES, "values")
    given = [(source, rows[source]) for source in sources if source.labels is not None and labelled]
    labels, filled = join_labels(given, ids) if given else None, np.zeros(present.shape, int)
    for v, (view, source) in enumerate(views.items()):
        _align(view, rows[source], present[:, v], kind == "kernels")
        if kind == "features":
            filled[:, v] = mend_gaps(view, present[:, v], source.layout.fill, notes)
        if labelled and len(views) > 1 and view.features and not source.layout.views:
            refuse_labels_as_view(source, present[:, v], labels)
    notes.append(f"Labels: {given[0][0].label_origin}." if given else "No labels.")
    Xs, titles, features = zip(*((v.X, v.name, tuple(v.features)) for v in views), strict=True)
    return Dataset(
        "",
        [*Xs],
        present,
        labels,
        kind,
        ids,
        titles,
        notes=(*notes,),
        feature_names=features,
        filled=filled,
    )


def _observed(view: View, source: Source) -> Array:
    observed = ~(blank_rows if source.layout.zero_rows == "missing" else nan_rows)(view.X)
    if source.mask is not None:
        observed &= source.mask[:, source.views.index(view)]
    if not observed.any():
        raise InputError(f"the view {view.name} has no values for any sample; leave it out")
    return observed


def _align(view: View, rows: Array, observed: Array, is_kernel: bool) -> None:
    """Give it a row per sample. Whatever an absent sample's row held is never seen again."""
    X, place, (n, d) = view.X, view.place, view.X.shape
    if is_kernel and d not in (n, len(rows)):
        raise InputError(f"`kind` is kernels, so {view.name} must be square; it is {n} × {d}")
    if not np.array_equal(rows, np.arange(n)):
        view.X = X = X[rows][:, rows] if is_kernel and n == d else X[rows]
        view.place = lambda i, j: place(rows[i], j)
    if not sparse.issparse(X):
        X[~observed] = X[:, ~observed if is_kernel else []] = np.nan
    elif not observed.all():
        X.data[np.repeat(~observed, np.diff(X.indptr))] = 0
        X.data[~observed[X.indices] if is_kernel else []] = 0
        X.eliminate_zeros()
    if is_kernel:
        seen = np.flatnonzero(observed)
        check_kernel(block := dense(X if observed.all() else X[seen][:, seen]), view.name)
        refuse_distances(block, view.name)
