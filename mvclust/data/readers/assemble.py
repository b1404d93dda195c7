"""Join the pieces from all files into one dataset: match the samples, the labels and the gaps."""

import re
from collections import Counter
from itertools import combinations

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from mvclust._utils.text import count
from mvclust.data.classes import number_classes
from mvclust.data.dataset import Dataset
from mvclust.data.kernels import check_kernel, refuse_distances
from mvclust.data.layout import setting
from mvclust.data.readers.formats import MAX_VALUES, check_limit
from mvclust.data.readers.pieces import Piece, View, are_ids, folded, id_key, same_classes
from mvclust.data.screening import empty_coded_gaps
from mvclust.data.views import blank_rows, nan_rows
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array, dense, stored_values

#: For each piece, the row that each sample has in it, or −1 if it lacks the sample.
_Rows = dict[Piece, Array]


def assemble(pieces: list[Piece], *, with_labels: bool) -> Dataset:
    """A sample is absent from a view if its row is NaN, is masked or, on request, is zero."""
    views = {view: piece for piece in pieces for view in piece.views}
    kinds = {piece.kind or piece.layout.kind or "features" for piece in views.values()}
    if not kinds:
        raise InputError(f"{pieces[0].where} has no columns of numbers to cluster")
    if len(kinds) > 1:
        raise InputError("some of the files hold kernels and others features; list only one kind")
    kind, notes = kinds.pop(), list[str]()
    for view, piece in views.items():
        empty_coded_gaps(view, piece.layout)
    match = _match_by_id if all(piece.ids for piece in pieces) else _match_by_row
    ids, rows = match(pieces, notes)
    notes[:0] = [note for piece in pieces for note in piece.notes]

    present = np.column_stack([_observed(view, x, rows[x]) for view, x in views.items()])
    if any(piece.layout.zero_rows == "missing" for piece in pieces):
        notes.append("Rows of zeros are missing samples, as asked.")
    if not (kept := present.any(axis=1)).all():
        names = np.array(ids or np.arange(len(present)) + 1).astype(str)
        left_out = some(names[~kept])
        notes.append(f"Left out the samples that are missing from every view: {left_out}.")
        ids, present, rows = names[kept].tolist(), present[kept], {x: rows[x][kept] for x in rows}
    width = sum(view.X.shape[1] for view in views if not sparse.issparse(view.X))
    check_limit("the join of the files", len(present) * width, MAX_VALUES, "values")

    labelled = [piece for piece in pieces if piece.labels is not None and with_labels]
    labels = _join_labels(labelled, rows, ids, notes) if labelled else None
    filled = np.zeros(present.shape, int)
    for v, (view, piece) in enumerate(views.items()):
        _align(view, rows[piece], present[:, v], kind == "kernels")
        if kind == "features":
            filled[:, v] = _fill_gaps(view, present[:, v], piece.layout.fill, notes)
        if with_labels and len(views) > 1 and view.features and not piece.layout.views:
            _refuse_labels_as_view(piece, present[:, v], labels)
    notes.append(f"Labels: {labelled[0].label_origin}." if labelled else "No labels.")
    return Dataset(
        name="",
        views=[view.X for view in views],
        present=present,
        labels=labels,
        kind=kind,
        ids=ids,
        view_names=tuple(view.name for view in views),
        notes=tuple(notes),
        feature_names=tuple(tuple(view.features) for view in views),
        filled=filled,
    )


def _match_by_id(pieces: list[Piece], notes: list[str]) -> tuple[list[str] | None, _Rows]:
    """The samples' IDs, in order of first appearance, and their rows."""
    tables = [{id_key(name): i for i, name in enumerate(piece.ids or ())} for piece in pieces]
    as_typed = {id_key(name): name for piece in pieces[::-1] for name in piece.ids or ()}
    if len(pieces) > 1:
        notes.append(f"Joined {len(pieces)} tables on their IDs.")
        if renamed := renamed_by_r(tables):
            tables = [{renamed.get(key, key): i for key, i in table.items()} for table in tables]
            example = " for ".join(map(repr, min(renamed.items())))
            notes.append(f"Matched {len(renamed):,} IDs as R rewrites them, such as {example}.")
    counts = Counter(key for table in tables for key in table)
    for piece, table in zip(pieces, tables, strict=True):
        if _first_label_may_be_title(piece) and counts[title := next(iter(table))] == 1:
            del table[title], counts[title]
    rows = np.array([[table.get(key, -1) for key in counts] for table in tables])
    groups = connected_components((rows >= 0) @ (rows >= 0).T, directed=False)[1]
    if groups.any():
        first, other = pieces[0], pieces[np.flatnonzero(groups)[0]]
        raise InputError(
            f"{other.where} shares no ID with {first.where}, directly or through other tables. "
            f"Their first IDs are {(other.ids or '')[0]!r} and {(first.ids or '')[0]!r}. IDs are "
            "matched as text, so 007 is not 7; write them in the same way. If a file's samples "
            f"are its columns, say {setting('orientation', 'columns', 'FILE')}"
        )
    if similar := _similar_ids(list(counts), tables):
        notes.append(f"The IDs {some(similar)} look alike but are kept as two samples.")
    return [as_typed[key] for key in counts], dict(zip(pieces, rows, strict=True))


def _first_label_may_be_title(piece: Piece) -> bool:
    """In a table of only labels, a first label that no other row has may be the title."""
    labels = piece.labels if piece.may_have_title and not piece.views else None
    return labels is not None and labels.dtype.kind == "U" and labels[0] not in labels[1:]


def _in_one_table(a: str, b: str, tables: list[dict[str, int]]) -> bool:
    return any(a in table and b in table for table in tables)


def renamed_by_r(tables: list[dict[str, int]]) -> dict[str, str]:
    """Map each ID that R has rewritten to its original: TCGA.01 to TCGA-01, and X1001 to 1001."""
    every = dict.fromkeys(key for table in tables for key in table)
    in_r = {key: re.sub(r"[^\w.]", ".", re.sub(r"^(?=\d)", "X", key)) for key in every}
    counts = Counter(in_r.values())
    pairs = [(new, key) for key, new in in_r.items() if key != new in every and counts[new] == 2]
    return {new: key for new, key in pairs if not _in_one_table(new, key, tables)}


def _similar_ids(ids: list[str], tables: list[dict[str, int]]) -> list[str]:
    """Pairs of IDs from different tables that differ only in case, zeros or punctuation."""
    seen, pairs = dict[str, str](), []
    for name in ids:
        simplified = re.sub(r"[\W_]", ".", folded(name).lstrip("0").removesuffix(".0"))
        earlier = seen.setdefault(simplified, name)
        if earlier != name and not _in_one_table(earlier, name, tables):
            pairs.append(f"{earlier!r} and {name!r}")
    return pairs


def _match_by_row(pieces: list[Piece], notes: list[str]) -> tuple[list[str] | None, _Rows]:
    """The samples' IDs, if some piece has them, and their rows.

    An empty row is a missing sample if that makes the tables line up. Otherwise it is skipped.
    """
    _refuse_shared_ids(pieces)
    rows = {piece: np.arange(len(piece.is_blank)) for piece in pieces}
    sizes = {n for x in pieces if x.views for n in (len(x.is_blank), (~x.is_blank).sum())}
    for piece in filter(_first_label_may_be_title, pieces):
        if (n := (~piece.is_blank).sum()) - 1 in sizes and n not in sizes:
            rows[piece], piece.notes = rows[piece][1:], []
    filled = {piece: np.flatnonzero(~piece.is_blank[rows[piece]]) for piece in pieces}
    kept = np.unique(np.concatenate([*filled.values()]))
    if len(pieces) > 1:
        notes.append(f"Matched {len(pieces)} tables row by row.")
    if all(len(rows[piece]) > kept[-1] for piece in pieces):
        if any(len(filled[piece]) < len(kept) for piece in pieces):
            notes.append("A row of empty cells means that the sample is missing from that view.")
        rows = {piece: rows[piece][kept] for piece in pieces}
    elif len(set(map(len, filled.values()))) == 1:
        rows = {piece: rows[piece][filled[piece]] for piece in pieces}
    else:
        counts = "; ".join(f"{piece.where} has {len(filled[piece]):,}" for piece in pieces)
        raise InputError(
            f"the files differ in their number of rows: {counts}. Join them on a column of IDs "
            f"with {setting('id_column', 'NAME')}, or give a missing sample a row of NaN. If a "
            f"file's samples are its columns, say {setting('orientation', 'columns', 'FILE')}"
        )
    id_lists = [[piece.ids[i] for i in rows[piece]] for piece in pieces if piece.ids]
    if any(ids != id_lists[0] for ids in id_lists):
        lacking = next(piece for piece in pieces if not piece.ids)
        problem = "has no IDs, and the other files list their samples in different orders"
        raise InputError(f"{lacking.where} {problem}. Give it {setting('id_column', 'NAME')}")
    return id_lists[0] if id_lists else None, rows


def _refuse_shared_ids(pieces: list[Piece]) -> None:
    """If two first columns hold mostly the same unique whole numbers, these are IDs."""
    tables = [x for x in pieces if x.views and x.views[0].features and not x.layout.id_column]
    firsts = {x: ids for x in tables if are_ids(ids := dense(x.views[0].X[:, :1])[~x.is_blank, 0])}
    for a, b in combinations(firsts, 2):
        if len(np.intersect1d(firsts[a], firsts[b])) > max(9, len(firsts[a]) / 2):
            join, keep = (setting("id_column", x) for x in (a.views[0].features[0], "none"))
            problem = f"{a.where} and {b.where} start with a column that looks like IDs"
            raise InputError(f"{problem}. Join them with {join}. If it is a feature, say {keep}")


def _observed(view: View, piece: Piece, rows: Array) -> Array:
    """For each sample, whether the view has it."""
    observed = ~(blank_rows if piece.layout.zero_rows == "missing" else nan_rows)(view.X)
    if piece.mask is not None:
        observed &= piece.mask[:, piece.views.index(view)]
    if not observed.any():
        raise InputError(f"the view {view.name} has no values for any sample; leave it out")
    return observed[rows] & (rows >= 0)


def _align(view: View, rows: Array, observed: Array, is_kernel: bool) -> None:
    """Give the view one row per sample, and erase the values of the absent samples."""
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


def _fill_gaps(view: View, observed: Array, fill: str | None, notes: list[str]) -> Array:
    """Drop the features without values, fill the other gaps, and count those for each sample."""
    is_sparse, (n, d) = sparse.issparse(view.X), view.X.shape
    if np.isfinite(stored_values(view.X))[... if is_sparse else observed].all():
        return np.zeros(n, int)
    check_limit(f"{view.name}, with its gaps,", n * d, MAX_VALUES, "values")
    if len(infinite := np.argwhere(np.isinf(X := dense(view.X)))):
        raise InputError(f"{view.place(*infinite[0])} is infinite; correct or empty it")
    kept = ~np.isnan(X[observed]).all(axis=0)
    gaps = np.isnan(X) & observed[:, None] & kept
    if gaps.any() and not fill:
        raise InputError(
            f"{view.place(*np.argwhere(gaps)[0])} is empty or NaN, but the sample has other "
            f"values. The view has {count(gaps.sum(), 'such gap')}. Fill gaps with "
            f"{setting('fill', 'mean')}, median or zero, or empty the whole sample to mark it "
            "missing from this view"
        )
    centre = np.nanmean if fill == "mean" else np.nanmedian
    for j in np.flatnonzero(gaps.any(axis=0)):
        X[gaps[:, j], j] = 0 if fill == "zero" else centre(X[observed, j])
    if gaps.any():
        filling = "zero" if fill == "zero" else f"the feature's {fill}"
        notes.append(f"Filled {count(gaps.sum(), 'gap')} in {view.name} with {filling}.")
    if not kept.all():
        names = np.array(view.features or np.arange(d) + 1).astype(str)
        notes.append(f"Dropped the features of {view.name} without values: {some(names[~kept])}.")
        X, view.features = np.ascontiguousarray(X[:, kept]), names[kept].tolist()
    view.X = sparse.csr_array(X) if is_sparse else X
    return gaps.sum(axis=1)


def _join_labels(
    pieces: list[Piece], rows: _Rows, ids: list[str] | None, notes: list[str]
) -> Array:
    """Take each sample's label from the first piece that has one."""
    columns = [_labels_by_sample(np.asarray(piece.labels), rows[piece]) for piece in pieces]
    given = np.array([x != "" if x.dtype.kind == "U" else np.isfinite(x) for x in columns])
    first_given = given.argmax(axis=0)

    def place(i: int, piece: Piece | None = None) -> str:
        piece = piece or pieces[first_given[i]]
        row = rows[piece][i]
        return piece.label_place(row) if row >= 0 else f"the sample {(ids or [])[i]!r}"

    if any(x.dtype.kind == "U" for x in columns):
        words = [x if x.dtype.kind == "U" else np.char.mod("%.15g", x) for x in columns]
        columns = list(np.where(given, words, ""))
    labels = np.array(columns)[first_given, np.arange(len(first_given))]
    for piece, column, has_label in zip(pieces, columns, given, strict=True):
        differing = np.flatnonzero(has_label & (column != labels))
        if len(differing) and not (has_label.all() and same_classes(column, labels)):
            i = differing[0]
            raise InputError(
                f"{place(i, piece)} has the label '{column[i]}', but {place(i)} gives the same "
                "sample another label; make them agree"
            )
    return number_classes(labels, place, notes)


def _labels_by_sample(labels: Array, rows: Array) -> Array:
    if is_text := labels.dtype.kind == "U":
        labels = np.array([id_key(label.strip("\0 ")) for label in labels])
    return np.where(rows >= 0, labels[rows], "" if is_text else np.nan)


def _refuse_labels_as_view(piece: Piece, observed: Array, labels: Array | None) -> None:
    """A column of classes, or a one-hot copy of the labels, would show a method the answer."""
    if (X := piece.views[0].X).shape[1] > (1 if labels is None else labels.max() + 1):
        return
    values, classes = np.unique(dense(X)[observed], axis=0, return_inverse=True)
    few = 1 < len(values) <= len(classes) / 2 and (values == np.rint(values)).all()
    numbered = len(values) <= 10 or (values.min() in (0, 1) and np.ptp(values) == len(values) - 1)
    if few and (numbered if labels is None else same_classes(classes, labels[observed])):
        raise InputError(
            f"{piece.where} looks like class labels, which must not be a view. Say so with "
            f"{setting('labels', piece.name)}, or leave the file out. If it is a feature, say "
            + setting("views", piece.name, piece.where.partition(", sheet")[0])
        )
