"""Which of a file's variables are its views, once the number of samples is known."""

from collections.abc import Sequence

from mvclust.data.layout import Layout
from mvclust.data.readers.arrays.absence import is_mask, is_named_as_mask
from mvclust.data.readers.arrays.label_variables import is_named_as_labels
from mvclust.data.readers.arrays.variables import (
    AmbiguityError,
    Variable,
    holds_only,
    is_whole,
    names,
    series,
)
from mvclust.numerics.arrays import Matrix


def choose_views(variables: Sequence[Variable], n: int, layout: Layout) -> list[Variable]:
    """From each file: its cell of views, else its numbered series, else all that fit."""
    usable = [v for v in variables if v.is_numeric and not _is_bookkeeping(v)]
    usable = _without_masks(usable, n)
    chosen = []
    for file in dict.fromkeys(variable.file for variable in usable):
        chosen += _of_one_file([v for v in usable if v.file == file], n, layout)
    if not chosen:
        raise AmbiguityError(f"no matrix has {n} rows or columns", ("views", "NAME"))
    return chosen


def _of_one_file(variables: list[Variable], n: int, layout: Layout) -> list[Variable]:
    fitting = [v for v in variables if n in v.sides]
    if layout.kind == "kernels":
        fitting = [v for v in fitting if _is_square(v, n)] or fitting
    measured = [v for v in fitting if _is_measured(v)]
    cells = [v for v in measured if v.form != "array"]
    cells = [v for v in cells if v.has_matrix] or cells * (len(cells) == len(measured))
    for variable in variables if not cells else ():
        partly = any(part.ndim == 2 and n in part.shape for part in variable.parts)
        if partly and n not in variable.sides:
            odd = next(element for element in variable.elements() if n not in element.sides)
            raise AmbiguityError(f"{odd} lacks the {n} samples of the other views")
    if cells:
        cells = [v for v in cells if not _is_square(v, n)] or cells  # graphs beside the features
        if len(cells) > 1:
            remedies = [("views", cell.name) for cell in cells[:3]]
            raise AmbiguityError(f"{names(cells)} could each be the views", *remedies)
        return cells
    runs = [s for s in series(variables) if any(v.has_matrix and v in measured for v in s)]
    if len(runs) > 1:
        raise AmbiguityError(
            f"{' and '.join(f'({names(s)})' for s in runs)} could each be the views",
            *[("views", [v.name for v in s]) for s in runs[:3]],
        )
    suspects = runs[0] if runs else [v for v in variables if measured and _nearly_fits(v, n)]
    for variable in suspects:
        if n not in variable.sides:
            problem = f"{variable} lacks the {n} samples of the other views"
            raise AmbiguityError(problem, ("views", "NAME"))
    return runs[0] if runs else measured


def _is_bookkeeping(variable: Variable) -> bool:
    """Named as labels or as a mask, and with values to match. Y may well be a second view."""
    if is_named_as_labels(variable) and not variable.has_matrix:
        return True
    named = is_named_as_mask(variable) or (is_named_as_labels(variable) and variable.word != "y")
    return named and all(holds_only(part, (0, 1)) for part in variable.parts)


def _without_masks(variables: list[Variable], n: int) -> list[Variable]:
    """Leave out the 0/1 matrices that have as many columns as the rest have views."""
    fitting = [v for v in variables if n in v.sides and _is_measured(v)]
    masks = []
    for width in {min(v.parts[0].shape) for v in fitting if v.has_matrix}:
        alike = [v for v in fitting if is_mask(v, n, width) and _leaves_a_view(v.parts[0], n)]
        others = [v for v in fitting if v not in alike]
        runs = series(others)
        counts = {len(others), *map(len, runs), *(len(v.parts) for v in others)}
        numbered = {v.numbering[0] for v in others} - {""}
        if others and width in counts:
            masks += [variable for variable in alike if variable.numbering[0] not in numbered]
    return [variable for variable in variables if variable not in masks]


def _leaves_a_view(marks: Matrix, n: int) -> bool:
    """Whether every sample keeps a view, if 1 is present or else if 1 is missing."""
    ones = (marks if marks.shape[0] == n else marks.T).sum(axis=1)
    return bool(ones.min() > 0 or ones.max() < min(marks.shape))


def _is_measured(variable: Variable) -> bool:
    """A vector of whole numbers on its own is an index, a fold or other labels, not a feature."""
    return variable.has_matrix or not all(map(is_whole, variable.parts))


def _is_square(variable: Variable, n: int) -> bool:
    return all(part.shape == (n, n) for part in variable.parts)


def _nearly_fits(variable: Variable, n: int) -> bool:
    """More likely a view that has lost a few samples than something else."""
    return variable.has_matrix and any(abs(side - n) <= n / 20 for side in variable.sides)
