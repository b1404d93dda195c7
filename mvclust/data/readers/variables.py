"""The variables of MATLAB and NumPy files, and which of them could be labels or masks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from scipy import sparse

from mvclust._utils.text import count
from mvclust.data.layout import is_none, setting
from mvclust.data.readers.formats import MAX_VALUES, check_limit
from mvclust.data.readers.pieces import are_ids, are_whole, same_classes
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array, Matrix, dense, stored_values

#: Remedies for an `AmbiguityError`.
NO_LABELS = "labels", "none"
EITHER_ORIENTATION = ("orientation", "rows"), ("orientation", "columns")

#: An array with three different sides is a stack of views only if one side is at most this long.
_MAX_STACKED = 16
_MASK_NAME = re.compile(r"mask|miss|absent|present|avail|exist|observ|fold|^ind|index|idx")
_LABEL_NAME = re.compile(
    r"label|truth|gnd|class|target|categor|cluster|group|species"
    r"|(^|_)(ys?|gts?|labs?|lbls?|true)(\d*$|_)|^y(true|train|test)"
)


class AmbiguityError(InputError):
    """The variables have no clear meaning. The reader adds the file's name and its variables."""

    def __init__(self, problem: str, *remedies: tuple[str, str | list[str]]) -> None:
        keys = " or ".join(setting(*remedy) for remedy in remedies)
        super().__init__(f"{problem}. Decide with {keys}" if keys else problem)


@dataclass(frozen=True, eq=False)
class Variable:
    """Its `parts` are vectors or matrices: one array, a cell's elements, or a stack's slices.

    A variable that cannot be a view, labels or a mask has no parts, and `form` says what it is.
    """

    name: str
    parts: tuple[Matrix, ...]
    form: Literal["array", "cell", "stack", "scalar", "object", "other"]
    file: Path

    @property
    def sides(self) -> set[int]:
        """The possible numbers of samples: the lengths that every part has along some axis."""
        shapes = [set(part.shape) for part in self.parts]
        return set.intersection(*shapes) - {0, 1} if shapes else set()

    @property
    def is_numeric(self) -> bool:
        return bool(self.parts) and all(part.dtype.kind in "biufc" for part in self.parts)

    @property
    def has_matrix(self) -> bool:
        return self.is_numeric and any(part.ndim == 2 for part in self.parts)

    @property
    def short_name(self) -> str:
        """The name in lower case, without the struct or the file that holds the variable."""
        return self.name.rpartition(".")[2].lower()

    @property
    def is_named_as_labels(self) -> bool:
        return bool(_LABEL_NAME.search(self.short_name))

    @property
    def is_named_as_mask(self) -> bool:
        return bool(_MASK_NAME.search(self.short_name))

    @property
    def numbering(self) -> tuple[str, int]:
        """("x#", 2) for X2, and ("", 0) if the user has put no number in the name."""
        if self.short_name.startswith("arr_"):  # numpy.savez gives these names by itself.
            return "", 0
        found = re.fullmatch(r"(.*?)(\d+)(\D*)", self.name.lower())
        return (f"{found[1]}#{found[3]}", int(found[2])) if found else ("", 0)

    def elements(self) -> list["Variable"]:
        """Each part as a separate variable, counted from 1 as in MATLAB."""
        if self.form == "array":
            return [self]
        return [
            replace(self, name=f"{self.name}{{{i}}}", parts=(part,), form="array")
            for i, part in enumerate(self.parts, 1)
        ]

    def __str__(self) -> str:
        shapes = some(map(_describe_shape, self.parts))
        described = {
            "array": shapes,
            "scalar": "a single value",
            "object": "unreadable; if it is a MATLAB object, convert it with double or cellstr",
            "other": "neither a vector nor a matrix",
        }.get(self.form, f"{self.form} of {len(self.parts)}: {shapes}")
        return f"{self.name} ({described})"


def _describe_shape(part: Matrix) -> str:
    if part.ndim == 1:
        return count(len(part), "text" if _is_text(part) else "value")
    size = " × ".join(map(str, part.shape))
    return f"sparse {size}" if sparse.issparse(part) else size


def flatten(name: str, value: Any, file: Path) -> Iterator[Variable]:
    """The fields of a struct become `s.field`, and the elements of a mixed cell `c{1}`."""
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        fields = dict.fromkeys(field for item in value for field in item)
        value = {field: [item.get(field) for item in value] for field in fields}
    if isinstance(value, dict):
        for field, content in value.items():
            yield from flatten(f"{name}.{field}", content, file)
    elif (array := _as_array(value)) is None and isinstance(value, list):
        parts = tuple(_as_array(item) for item in value)
        if all(p is not None and p.ndim <= 2 for p in parts) and len(set(map(_is_text, parts))) < 2:
            yield Variable(name, parts, "cell", file)
        else:
            for i, item in enumerate(value, 1):
                yield from flatten(f"{name}{{{i}}}", item, file)
    elif array is None:
        yield Variable(name, (), "object" if value is None else "other", file)
    elif array.ndim > 2:
        slices = _slices(array)
        yield Variable(name, slices, "stack" if slices else "other", file)
    elif array.shape == (1,) and not _is_text(array):
        yield Variable(name, (), "scalar", file)
    else:
        yield Variable(name, (array,), "array", file)


def _as_array(value: Any) -> Matrix | None:
    """The value without axes of length 1. A cell of texts or of numbers becomes a vector."""
    if sparse.issparse(value):
        if hasattr(value, "check_format"):
            value.check_format(full_check=True)  # SciPy does not check the indices later.
        return value.toarray().ravel() if 1 in value.shape or value.ndim == 1 else value
    if isinstance(value, list):
        if any(isinstance(item, str) for item in value):  # MATLAB's '' is an empty array.
            value = ["" if getattr(item, "shape", None) == (0,) else item for item in value]
        if not value or not all(np.isscalar(item) for item in value):
            return None
    elif not isinstance(value, np.ndarray) and not np.isscalar(value):
        return None
    array = np.atleast_1d(np.squeeze(value))
    if array.dtype.kind == "S":
        array = np.char.decode(array, "utf-8")
    return array if array.dtype.kind in "biufcU" else None


def _slices(array: Matrix) -> tuple[Matrix, ...]:
    """The m matrices of an n × n × m array. If all sides differ, m is the shortest side."""
    if array.ndim != 3:
        return ()
    a, b, c = array.shape
    axis = 2 if a == b else 0 if b == c else 1 if a == c else int(np.argmin(array.shape))
    if len({a, b, c}) == 3 and array.shape[axis] > _MAX_STACKED:
        return ()
    return tuple(np.moveaxis(array, axis, 0))


def _is_text(part: Matrix) -> bool:
    return part.dtype.kind == "U"


def find(variables: Sequence[Variable], name: str, key: str) -> Variable:
    """The variable, or an element such as `X{2}`, that the user has named under `key`."""
    known = list(variables)
    if "{" in name:
        known += [element for v in variables if v.form != "array" for element in v.elements()]
    matches = (
        [v for v in known if v.name == name]
        or [v for v in known if v.name.lower() == name.lower()]
        or [v for v in known if v.short_name == name.lower()]
        or [v for v in known if v.file.name == Path(name).name]
    )
    if len(matches) != 1:
        raise AmbiguityError(f"`{key}` names '{name}', which is not one of the variables")
    if not matches[0].parts:
        raise AmbiguityError(f"`{key}` names {matches[0]}")
    return matches[0]


def series(variables: Sequence[Variable]) -> list[list[Variable]]:
    """Groups such as X1, X2, X3. They start at 0 or 1, so lbp8 and lbp16 are not a series."""
    groups: dict[str, list[Variable]] = {}
    for variable in sorted(variables, key=lambda v: v.numbering):
        if variable.form == "array" and variable.numbering[0]:
            groups.setdefault(variable.numbering[0], []).append(variable)
    return [group for group in groups.values() if len(group) > 1 and group[0].numbering[1] <= 1]


def _series_as_cells(variables: Sequence[Variable]) -> list[Variable]:
    """Each series such as idx1, idx2, idx3 as one cell with the name idx#."""
    return [
        Variable(group[0].numbering[0], tuple(v.parts[0] for v in group), "cell", group[0].file)
        for group in series(variables)
    ]


def without(variables: Sequence[Variable], used: Sequence[Variable]) -> list[Variable]:
    """The variables that share no part with those that are used."""
    used_parts = {id(part) for variable in used for part in variable.parts}
    return [variable for variable in variables if used_parts.isdisjoint(map(id, variable.parts))]


def names(variables: Sequence[Variable]) -> str:
    return some(variable.name for variable in variables)


def holds_only(X: Matrix, allowed: tuple[int, ...]) -> bool:
    """Whether X has no other values. To save time, the first rows are tested first."""
    values = stored_values(X)
    if values.dtype.kind not in "biuf":
        return False
    return bool(np.isin(values[:4], allowed).all() and np.isin(values, allowed).all())


class Labels(NamedTuple):
    """A variable read as one label per sample. `values` is None if its copies disagree."""

    variable: Variable
    length: int
    values: Array | None


def as_labels(variable: Variable) -> Labels | None:
    """The variable as labels, or None if it does not have the form of labels."""
    copies = [copy for part in variable.parts if (copy := _label_vector(part)) is not None]
    if not copies or len(copies) < len(variable.parts):
        return None
    agree = all(same_classes(copies[0], copy) for copy in copies[1:])
    return Labels(variable, len(copies[0]), copies[0] if agree else None)


def label_candidates(variables: Sequence[Variable]) -> list[Labels]:
    """The variables that look like labels. The test is less strict for a name such as `y`."""
    view_series = {v.numbering[0] for v in variables if v.has_matrix and not v.is_named_as_labels}
    view_series.discard("")
    found = []
    for variable in variables:
        has_other_role = variable.numbering[0] in view_series or variable.is_named_as_mask
        if has_other_role and not variable.is_named_as_labels:
            continue
        if (labels := as_labels(variable)) and _are_plausible(labels):
            found.append(labels)
    return found


def find_labels(candidates: Sequence[Labels]) -> Labels | None:
    """Prefer the candidates that are named as labels, and then vectors. The best must agree."""
    best = [c for c in candidates if c.variable.is_named_as_labels]
    best = best or [c for c in candidates if not c.variable.has_matrix] or list(candidates)
    if not all(same_classes(best[0].values, other.values) for other in best[1:]):
        raise AmbiguityError(
            f"{names([c.variable for c in best])} could each be the labels, and they differ",
            *[("labels", candidate.variable.name) for candidate in best[:3]],
            NO_LABELS,
        )
    return best[0] if best else None


def _label_vector(part: Matrix) -> Array | None:
    """The labels in a vector, a one-hot matrix (0/1 or ±1), or a matrix of copies of a vector."""
    if part.dtype.kind == "c" or 0 in part.shape:
        return None
    if part.ndim == 1:  # MATLAB's column of characters is read as a single text.
        return np.array(list(part[0])) if part.shape == (1,) and _is_text(part) else part
    tall = part if part.shape[0] >= part.shape[1] else part.T
    if holds_only(tall, (0, 1)) or holds_only(tall, (-1, 1)):
        hot = tall > 0
        if (hot.sum(axis=1) == 1).all():
            return np.asarray(hot.argmax(axis=1)).ravel()
    if sparse.issparse(tall) or (tall[:4] != tall[:4, :1]).any():
        return None
    return tall[:, 0] if (tall == tall[:, :1]).all() else None


def _are_plausible(labels: Labels) -> bool:
    values, is_named = labels.values, labels.variable.is_named_as_labels
    if values is None:
        return is_named
    n_classes = len(np.unique(values))
    if is_named and (_is_text(values) or are_whole(values)):
        return 1 < n_classes < len(values)
    is_list_of_texts = _is_text(values) and labels.variable.parts[0].shape != (1,)
    return (is_named or are_whole(values) or is_list_of_texts) and 1 < n_classes <= len(values) / 2


class _Mask(NamedTuple):
    """One way to read a variable as a samples × views matrix in which True means present."""

    variable: Variable
    meaning: str
    present: Array

    def hides_no_data(self, blank: Array) -> bool:
        return bool((self.present | blank).all() and self.present.any(axis=0).all())


def is_mask(variable: Variable, n: int, n_views: int) -> bool:
    """Whether each part is a matrix of 0 and 1 with an entry for each sample and view."""
    return bool(variable.parts) and all(
        part.shape in ((n, n_views), (n_views, n)) and holds_only(part, (0, 1))
        for part in variable.parts
    )


def find_mask(
    variables: Sequence[Variable], blank: Array, name: str | None, notes: list[str]
) -> tuple[Array | None, list[Variable]]:
    """The `present` matrix to apply, and all the variables that have the form of a mask.

    `blank` marks the rows that hold only zeros and NaN. Unless the user gives a mask's `name`, a
    mask is applied only if all the rows that it marks as absent are blank.
    """
    variables = [*variables, *(cell for cell in _series_as_cells(variables) if not cell.has_matrix)]
    if name and not is_none(name):
        mask = _named_mask(find(variables, name, "mask"), blank)
        notes.append(f"Applied {mask.variable.name} ({mask.meaning}), as asked.")
        return mask.present, [mask.variable]
    shaped, rejected, distinct = [], [], dict[bytes, _Mask]()
    for variable in variables:
        folds = variable.elements() if variable.has_matrix else [variable]
        if masks := [mask for fold in folds for mask in _as_masks(fold, *blank.shape)]:
            shaped.append(variable)
            if fitting := [mask for mask in masks if mask.hides_no_data(blank)]:
                distinct |= {x.present.tobytes(): x for x in fitting if not x.present.all()}
            else:
                rejected.append(variable)
    if is_none(name):
        if shaped:
            notes.append(f"Not applied, as `mask` is none: {names(shaped)}.")
        return None, shaped
    if len(masks := list(distinct.values())) > 1:
        raise AmbiguityError(
            f"{names([mask.variable for mask in masks])} could each be the mask, and they differ",
            *[("mask", mask.variable.name) for mask in masks[:3]],
            ("mask", "none"),
        )
    if masks:
        applied = f"{masks[0].variable.name} ({masks[0].meaning})"
        notes.append(f"Applied {applied}: every row it marks absent is zero or NaN.")
    if rejected:
        example = rejected[0].elements()[0] if _has_folds(rejected[0]) else rejected[0]
        notes.append(
            f"Ignored {names(rejected)}: it has the shape of a mask, but the rows that it marks "
            f"absent hold data. `mask: {example.name}` (--mask) applies it anyway."
        )
    return masks[0].present if masks else None, shaped


def _has_folds(variable: Variable) -> bool:
    return variable.has_matrix and len(variable.parts) > 1


def _named_mask(variable: Variable, blank: Array) -> _Mask:
    if _has_folds(variable):
        first = "mask", f"{variable.name}{{1}}"
        raise AmbiguityError(f"{variable.name} holds several masks", first)
    if not (masks := list(_as_masks(variable, *blank.shape))):
        raise AmbiguityError(
            f"{variable} is not a mask. A mask is a {blank.shape[0]} × {blank.shape[1]} matrix of "
            "0 and 1, or a cell with a list of sample numbers for each view"
        )
    return next((mask for mask in masks if mask.hides_no_data(blank)), masks[0])


def _as_masks(variable: Variable, n: int, n_views: int) -> Iterator[_Mask]:
    """Each way to read the variable as a mask. The most common way comes first."""
    parts, marks = variable.parts, None
    if not variable.is_numeric:
        return
    if len(parts) == 1 and is_mask(variable, n, n_views):
        marks = dense(parts[0] if parts[0].shape == (n, n_views) else parts[0].T) == 1
    elif len(parts) != n_views or variable.form != "cell" or variable.has_matrix:
        return
    elif all(part.shape == (n,) and holds_only(part, (0, 1)) for part in parts):
        marks = np.column_stack(parts) == 1
    if marks is not None:
        yield _Mask(variable, "1 is present", marks)
        yield _Mask(variable, "1 is missing", ~marks)
    elif all(map(_is_index_list, parts)) and len(numbers := np.concatenate(parts)):
        for first in (1, 0):
            if first <= numbers.min() and numbers.max() < n + first:
                listed = np.column_stack([np.isin(np.arange(n) + first, p) for p in parts])
                yield _Mask(variable, f"the present samples, from {first}", listed)
                yield _Mask(variable, f"the missing samples, from {first}", ~listed)


def _is_index_list(part: Matrix) -> bool:
    return part.ndim == 1 and are_ids(part)


def restore_absent_rows(
    variables: Sequence[Variable], orientation: str | None
) -> tuple[list[Variable], Array | None, str]:
    """Add the absent rows to views that store only their observed samples and a list of those.

    Returns the new variables, the `present` matrix and a note. Without such views, the variables
    are unchanged and the matrix is None.
    """
    for index, views in permutations([*variables, *_series_as_cells(variables)], 2):
        if not views.has_matrix or views.form != "cell":
            continue
        rows = _observed_rows(index, len(views.parts))
        if rows is None or (n := int(max(r.max() for r in rows)) + 1) in views.sides:
            continue
        pairs = list(zip(views.parts, rows, strict=True))
        if not all(len(r) in X.shape for X, r in pairs) or len(np.unique(np.concatenate(rows))) < n:
            continue
        width = sum(X.size // len(r) for X, r in pairs if not sparse.issparse(X))
        check_limit(views.file, n * width, MAX_VALUES, "values")
        restored = replace(views, parts=_spread_views(views, rows, n, orientation))
        others = [_spread_labels(v, rows, n) for v in without(variables, [views, index])]
        present = np.column_stack([np.isin(np.arange(n), r) for r in rows])
        note = f"{views.name} stores only the observed samples; {index.name} says which."
        return [restored, *others], present, note
    return list(variables), None, ""


def _observed_rows(index: Variable, n_views: int) -> list[Array] | None:
    """For each view, the samples that a mask or index lists give it, counted from 0."""
    if index.form == "array" and index.has_matrix:
        if not (mask := next(_as_masks(index, max(index.parts[0].shape), n_views), None)):
            return None
        rows = [np.flatnonzero(column) for column in mask.present.T]
        return rows if all(map(len, rows)) else None
    parts = index.parts
    if len(parts) != n_views or not all(_is_index_list(part) and len(part) for part in parts):
        return None
    first = min(part.min() for part in parts)
    return [part.astype(np.int64) - int(first) for part in parts] if first in (0, 1) else None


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
            raise AmbiguityError(f"{views.name} {problem}", *EITHER_ORIENTATION)
        as_rows = in_rows == {True} if X.shape[0] == X.shape[1] else X.shape[0] == len(r)
        parts.append(_spread(X, r, n) if as_rows else _spread(X.T, r, n).T)
    return tuple(X.ravel() if X.shape[1] == 1 else X for X in parts)


def _spread(X: Matrix, rows: Array, n: int) -> Matrix:
    """Put X's rows at `rows` of a matrix with n rows. The rest are NaN, or empty if X is sparse."""
    if sparse.issparse(X):
        return sparse.eye_array(n, format="csc")[:, rows] @ X
    full = np.full((n, X.shape[1]), np.nan, dtype=np.result_type(X.dtype, float))
    full[rows] = X
    return full


def _spread_labels(variable: Variable, rows: list[Array], n: int) -> Variable:
    """If the variable has labels for each view's observed samples, merge them into one vector."""
    if [part.shape for part in variable.parts] != [r.shape for r in rows]:
        return variable
    values, samples = np.concatenate(variable.parts), np.concatenate(rows)
    merged = np.empty(n, values.dtype)
    merged[samples] = values
    agree = (merged[samples] == values).all()
    return replace(variable, parts=(merged,), form="array") if agree else variable
