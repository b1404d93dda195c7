"""Infer from their shapes which variables of MATLAB and NumPy files are the views.

The number of samples is found first. The labels, the views and the mask are then looked for among
the variables that have a side of that length. Names only decide between equal candidates.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import sparse

from mvclust.data.layout import Layout, is_none
from mvclust.data.readers.formats import MAX_VIEWS, check_limit, stem_of
from mvclust.data.readers.matrix_files import read_variables
from mvclust.data.readers.pieces import Piece, View, are_whole, same_classes
from mvclust.data.readers.variables import (
    EITHER_ORIENTATION,
    NO_LABELS,
    AmbiguityError,
    Labels,
    Variable,
    as_labels,
    find,
    find_labels,
    find_mask,
    flatten,
    holds_only,
    is_mask,
    label_candidates,
    names,
    restore_absent_rows,
    series,
    without,
)
from mvclust.data.views import as_float, blank_rows
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array, Matrix, dense, stored_values

_ID_NAME = re.compile(r"(sample|subject|patient|doc)?_?ids?|sample_?names")
#: Only this many samples are used to test whether a matrix is positive semi-definite.
_KERNEL_SAMPLES = 300


def read_array_files(paths: Sequence[Path], layout: Layout) -> Piece:
    """One piece from the variables of all the files."""
    variables = [variable for path in paths for variable in _variables(path, len(paths) > 1)]
    try:
        return _infer(variables, layout)
    except AmbiguityError as error:
        listed = "".join(f"\n  {variable}" for variable in variables[:30])
        raise InputError(f"{some(paths)}: {error}.\nVariables:{listed or ' none'}") from None


def _variables(path: Path, several_files: bool) -> list[Variable]:
    content, stem = read_variables(path), stem_of(path)
    if several_files and list(content) != [stem]:
        content = {f"{stem}.{name}": value for name, value in content.items()}
    try:
        return [item for name, value in content.items() for item in flatten(name, value, path)]
    except ValueError as error:
        raise InputError(f"{path} is damaged ({error}); save or download it again") from None


def _infer(variables: list[Variable], layout: Layout) -> Piece:
    variables, stored, stored_note = restore_absent_rows(variables, layout.orientation)
    chosen = [find(variables, name, "views") for name in layout.views]
    candidates = label_candidates([v for v in variables if v not in chosen])
    if layout.names_labels:
        variable = find(variables, str(layout.labels), "labels")
        if not (named := as_labels(variable)):
            raise AmbiguityError(
                f"`labels` names {variable}, which is neither a vector nor one-hot"
            )
        candidates = [named]
    if len(variables) == len(candidates) == 1 and not variables[0].has_matrix:  # only labels
        return _piece(variables[0].file, candidates[0].length, candidates[0], layout)

    n = _count_samples(variables, chosen, candidates, layout)
    candidates = [candidate for candidate in candidates if candidate.length == n]
    labels = find_labels(candidates) if layout.wants_labels else None
    ids = _find_ids(variables, n, layout)
    mask_name = "" if is_none(layout.mask) else (layout.mask or "").lower()
    # A one-hot matrix is a categorical view, unless it equals the labels or is named like them.
    classes = labels.values if labels else None
    not_views = [v for v, _, x in candidates if v.is_named_as_labels or same_classes(x, classes)]
    not_views += [v for v in variables if v is ids or mask_name in (v.name.lower(), v.short_name)]
    chosen = chosen or _find_views([v for v in variables if v not in not_views], n, layout)
    chosen = _without_labels(chosen, labels, layout)
    check_limit(chosen[0].file, sum(len(v.parts) for v in chosen), MAX_VIEWS, "views")

    notes = [f"Views: {names(chosen)}."]
    if stored_note:
        notes.append(stored_note)
    views, are_kernels = _orient(chosen, n, layout, notes)
    rest = without(variables, [*chosen, labels.variable] if labels else chosen)
    rest = [variable for variable in rest if variable is not ids]
    blank = np.column_stack([blank_rows(view.X) for view in views])
    eligible = variables if mask_name else [v for v in rest if not v.is_named_as_labels]
    mask, mask_variables = find_mask(eligible, blank, layout.mask, notes)
    if stored is not None:
        if stored.shape != blank.shape:
            raise AmbiguityError(f"{stored_note} All of its views must be read together")
        mask = stored if mask is None else mask & stored
    if unused := [v for v in without(rest, mask_variables) if v.form != "scalar"]:
        _check_nothing_lost(variables, chosen, unused, labels, layout)
        notes.append(f"Not used: {'; '.join(map(str, unused[:12]))}.")

    piece = _piece(chosen[0].file, n, labels, layout)
    piece.kind = "kernels" if are_kernels else "features"
    if ids:
        notes.append(f"IDs: {ids.name}.")
        piece.ids = [
            x.strip() if isinstance(x, str) else str(int(x)) for x in ids.parts[0].tolist()
        ]
    return replace(piece, views=views, mask=mask, notes=notes)


def _piece(file: Path, n: int, labels: Labels | None, layout: Layout) -> Piece:
    piece = Piece(file.stem, str(file), np.zeros(n, bool), layout)
    if labels:
        name, file = labels.variable.name, labels.variable.file
        if labels.values is None:
            problem = f"the label vectors in {name} differ from view to view"
            raise AmbiguityError(problem, ("labels", f"{name}{{1}}"), NO_LABELS)
        piece.labels, piece.label_origin = labels.values, name
        piece.label_place = lambda i: f"{file}, {name}, sample {i + 1}"
    return piece


def _count_samples(
    variables: list[Variable], chosen: list[Variable], candidates: list[Labels], layout: Layout
) -> int:
    """Prefer the length of the labels, and then the side that the most matrices have."""
    if chosen and not set.intersection(*(variable.sides for variable in chosen)):
        raise AmbiguityError(f"{names(chosen)} do not have the same number of samples")
    label_variables = [candidate.variable for candidate in candidates]
    numeric = [v for v in variables if v.is_numeric and v not in label_variables]
    matrices = chosen or [v for v in numeric if v.has_matrix] or numeric
    votes = Counter(n for v in matrices for n in v.sides for _ in v.parts)
    if chosen:
        votes = Counter({n: 1 for n in votes if all(n in v.sides for v in chosen)})
    if not votes:
        if cell := next((v.name for v in matrices if v.form == "cell"), None):
            raise AmbiguityError(f"the views in {cell} do not have the same number of samples")
        raise AmbiguityError("no variable is a matrix of numbers that could be a view")
    named = [c for c in candidates if c.variable.is_named_as_labels or layout.names_labels]
    if layout.wants_labels and named and not {c.length for c in named} & {*votes}:
        problem = f"{named[0].variable.name} has {named[0].length} labels, but no views have"
        raise AmbiguityError(f"{problem} that many rows or columns", ("labels", "NAME"), NO_LABELS)
    # NumPy users put samples in rows. MATLAB users have no such convention.
    way = layout.orientation or ("rows" if matrices[0].file.suffix.lower() != ".mat" else None)
    shapes = [part.shape for variable in matrices for part in variable.parts]
    expected = {shape[0 if way == "rows" else -1] for shape in shapes} if way else set()

    def evidence(n: int) -> tuple[int, ...]:
        as_asked = bool(layout.orientation) and n in expected
        has_labels = any(c.length == n for c in candidates)
        return any(c.length == n for c in named), votes[n], as_asked, has_labels, n in expected

    strongest = max(map(evidence, votes))
    best = sorted(n for n in votes if evidence(n) == strongest)
    if len(best) > 1:
        two_ways = len(best) == 2 and all(set(best) <= v.sides for v in matrices if v.sides)
        raise AmbiguityError(
            f"the number of samples could be {' or '.join(map(str, best[:6]))}",
            *(EITHER_ORIENTATION if two_ways else [("views", "NAME"), ("labels", "NAME")]),
        )
    return best[0]


def _find_ids(variables: list[Variable], n: int, layout: Layout) -> Variable | None:
    def holds_ids(variable: Variable) -> bool:
        if variable.form != "array" or (part := variable.parts[0]).shape != (n,):
            return False
        return (part.dtype.kind == "U" or are_whole(part)) and len(np.unique(part)) == n

    if not layout.id_column:
        named = (variable for variable in variables if _ID_NAME.fullmatch(variable.short_name))
        return next(filter(holds_ids, named), None)
    if not holds_ids(variable := find(variables, layout.id_column, "id_column")):
        raise AmbiguityError(f"IDs must be {n} different texts or whole numbers, unlike {variable}")
    return variable


def _find_views(variables: Sequence[Variable], n: int, layout: Layout) -> list[Variable]:
    usable = _without_masks([v for v in variables if v.is_numeric and not _is_metadata(v)], n)
    chosen = []
    for file in dict.fromkeys(variable.file for variable in usable):
        chosen += _views_of_file([v for v in usable if v.file == file], n, layout)
    if not chosen:
        raise AmbiguityError(f"no matrix has {n} rows or columns", ("views", "NAME"))
    return chosen


def _views_of_file(variables: list[Variable], n: int, layout: Layout) -> list[Variable]:
    """Take a cell of views, or else a numbered series, or else every matrix that fits."""
    fitting = [v for v in variables if n in v.sides]
    if layout.kind == "kernels":
        fitting = [v for v in fitting if _is_square(v, n)] or fitting
    measured = [v for v in fitting if _holds_measurements(v)]
    cells = [v for v in measured if v.form != "array" and v.has_matrix]
    if not cells and all(v.form != "array" for v in measured):  # There are only cells of vectors.
        cells = measured
    if cells:
        cells = [v for v in cells if not _is_square(v, n)] or cells  # Prefer features to graphs.
        if len(cells) > 1:
            remedies = [("views", cell.name) for cell in cells[:3]]
            raise AmbiguityError(f"{names(cells)} could each be the views", *remedies)
        return cells
    for variable in variables:
        partly_fits = any(part.ndim == 2 and n in part.shape for part in variable.parts)
        if partly_fits and n not in variable.sides:
            element = next(element for element in variable.elements() if n not in element.sides)
            raise AmbiguityError(f"{element} lacks the {n} samples of the other views")
    groups = [s for s in series(variables) if any(v.has_matrix and v in measured for v in s)]
    if len(groups) > 1:
        raise AmbiguityError(
            f"{' and '.join(f'({names(group)})' for group in groups)} could each be the views",
            *[("views", [v.name for v in group]) for group in groups[:3]],
        )
    for variable in groups[0] if groups else [v for v in variables if _nearly_fits(v, n)]:
        if measured and n not in variable.sides:
            problem = f"{variable} lacks the {n} samples of the other views"
            raise AmbiguityError(problem, ("views", "NAME"))
    return groups[0] if groups else measured


def _is_metadata(variable: Variable) -> bool:
    """Whether both its name and its values suggest labels or a mask. A matrix Y may be a view."""
    if variable.is_named_as_labels and not variable.has_matrix:
        return True
    named = variable.is_named_as_mask or (
        variable.is_named_as_labels and variable.short_name != "y"
    )
    return named and all(holds_only(part, (0, 1)) for part in variable.parts)


def _holds_measurements(variable: Variable) -> bool:
    """A single vector of whole numbers is an index, a fold or other labels, and not a feature."""
    return variable.has_matrix or not all(map(are_whole, variable.parts))


def _is_square(variable: Variable, n: int) -> bool:
    return all(part.shape == (n, n) for part in variable.parts)


def _nearly_fits(variable: Variable, n: int) -> bool:
    """A matrix with nearly n samples is probably a view that has lost a few of them."""
    return variable.has_matrix and any(abs(side - n) <= n / 20 for side in variable.sides)


def _without_masks(variables: list[Variable], n: int) -> list[Variable]:
    """Leave out the matrices of 0 and 1 that have one column for each of the other views."""
    fitting = [v for v in variables if n in v.sides and _holds_measurements(v)]
    masks = []
    for width in {min(v.parts[0].shape) for v in fitting if v.has_matrix}:
        shaped = [v for v in fitting if is_mask(v, n, width) and _leaves_a_view(v.parts[0], n)]
        others = [v for v in fitting if v not in shaped]
        view_counts = {len(others), *map(len, series(others)), *(len(v.parts) for v in others)}
        view_series = {v.numbering[0] for v in others} - {""}
        if others and width in view_counts:
            masks += [variable for variable in shaped if variable.numbering[0] not in view_series]
    return [variable for variable in variables if variable not in masks]


def _leaves_a_view(marks: Matrix, n: int) -> bool:
    """Whether every sample keeps a view, either if 1 means present or if 1 means missing."""
    ones = (marks if marks.shape[0] == n else marks.T).sum(axis=1)
    return bool(ones.min() > 0 or ones.max() < min(marks.shape))


def _without_labels(
    chosen: list[Variable], labels: Labels | None, layout: Layout
) -> list[Variable]:
    """Some files keep the labels as the last element of the cell of views."""
    if layout.views or len(chosen) > 1 or chosen[0].form != "cell":
        return chosen
    elements = chosen[0].elements()
    for element in elements:
        # The name is hidden, so that only the values decide.
        if element.has_matrix or not label_candidates([replace(element, name="element")]):
            continue
        if labels and same_classes(labels.values, element.parts[0]):
            return [other for other in elements if other is not element]
        if not labels and not layout.labels:
            problem = f"{element.name} could be the labels or a view of one feature"
            raise AmbiguityError(problem, ("labels", element.name), NO_LABELS)
    return chosen


def _check_nothing_lost(
    variables: list[Variable],
    chosen: list[Variable],
    unused: list[Variable],
    labels: Labels | None,
    layout: Layout,
) -> None:
    """Refuse labels that cannot be read, and a listed file of which nothing is used."""
    unreadable = [v for v in unused if v.is_named_as_labels and v.form == "object"]
    if unreadable and not (labels or layout.labels):
        raise AmbiguityError(f"the labels seem to be {unreadable[0]}", NO_LABELS)
    used_files = {v.file for v in variables if v not in unused and v.form != "scalar"}
    unused_files = [v.file for v in unused if v.has_matrix and v.file not in used_files]
    if unused_files and not layout.views:
        raise AmbiguityError(
            f"nothing in {unused_files[0]} has the same samples as {names(chosen)}. Files that "
            "are listed together are views of one dataset"
        )


def _orient(
    chosen: Sequence[Variable], n: int, layout: Layout, notes: list[str]
) -> tuple[list[View], bool]:
    """The views with their samples as rows, and whether they are kernels."""
    elements = [element for variable in chosen for element in variable.elements()]
    for element in elements:
        if not element.is_numeric or element.parts[0].dtype.kind == "c":
            raise AmbiguityError(f"{element.name} does not hold real numbers, as a view must")
    square = [element for element in elements if _is_square(element, n)]
    others = [element for element in elements if element not in square]
    if layout.kind == "kernels" and others:
        raise AmbiguityError(f"`kind` is kernels, but {others[0]} is not {n} × {n}")
    is_undecided = not (others or layout.kind or layout.orientation)
    if is_undecided:
        stacked = all(variable.form == "stack" for variable in chosen)
        if not all(_is_kernel(element.parts[0], stacked) for element in square):
            problem = f"every view is {n} × {n}, so the samples could be the rows or the columns"
            raise AmbiguityError(problem, *EITHER_ORIENTATION, ("kind", "kernels"))
        notes.append(f"The matrices are symmetric and {n} × {n}, so they are taken as kernels.")
    if is_undecided or layout.kind == "kernels":
        return [_as_view(element, "rows") for element in elements], True
    ways = {x: "rows" if x.parts[0].shape[0] == n else "columns" for x in others if x.has_matrix}
    seen = set(ways.values())
    if layout.orientation and seen and layout.orientation not in seen:
        problem = f"the views have their {n} samples as {seen.pop()}"
        raise AmbiguityError(f"`orientation` is {layout.orientation}, but {problem}")
    common: str | None = layout.orientation or (min(seen) if len(seen) == 1 else None)
    if not common and (unsure := [x for x in square if not _is_symmetric(x.parts[0])]):
        problem = "is square, and the other views do not show whether samples are rows"
        raise AmbiguityError(f"{names(unsure)} {problem}", *EITHER_ORIENTATION)
    if len(seen) > 1:
        in_columns = [element for element in ways if ways[element] == "columns"]
        notes.append(f"Samples are columns in {names(in_columns)}, and rows in the other views.")
    else:
        notes.append(f"Samples are {common or 'rows'}.")
    if square and not layout.orientation:
        reason = "follows the other views" if common else "symmetric, so either way is the same"
        notes.append(f"{names(square)}: square, and {reason}.")
    return [_as_view(x, ways.get(x, common or "rows")) for x in elements], False


def _as_view(element: Variable, orientation: str) -> View:
    X = element.parts[0]
    in_columns = orientation == "columns" and X.ndim == 2

    def place(sample: int, feature: int) -> str:
        row, column = (feature, sample) if in_columns else (sample, feature)
        return f"{element.file}, {element.name}, row {row + 1}, column {column + 1}"

    X = X[:, None] if X.ndim == 1 else X
    return View(element.name, as_float(X.T if in_columns else X), place)


def _is_symmetric(X: Matrix) -> bool:
    X = as_float(X)
    np.nan_to_num(stored_values(X), copy=False)
    return bool(abs(X - X.T).max() <= 1e-4 * abs(X).max())


def _is_kernel(X: Matrix, stacked: bool) -> bool:
    """Whether X is symmetric and unlike distances or a graph. In a stack it may be indefinite."""
    if not _is_symmetric(X):
        return False
    X = as_float(X) if sparse.issparse(X) else X
    rows = np.flatnonzero(~blank_rows(X))[:_KERNEL_SAMPLES]
    block: Array = np.nan_to_num(dense(X[rows][:, rows]).astype(float), posinf=0, neginf=0)
    if not block.diagonal().any():
        return False
    values = np.linalg.eigvalsh(block)
    return stacked or bool(values[0] >= -1e-4 * values[-1])
