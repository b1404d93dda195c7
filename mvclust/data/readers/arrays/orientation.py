"""Whether the samples are rows or columns, and whether square matrices are kernels."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from scipy import sparse

from mvclust.data.layout import Layout
from mvclust.data.readers.arrays.variables import AmbiguityError, Variable, names
from mvclust.data.readers.sources import View
from mvclust.data.views import as_float, blank_rows
from mvclust.numerics.arrays import Array, Matrix, dense, stored_values

EITHER_WAY = ("orientation", "rows"), ("orientation", "columns")
#: Definiteness is judged on a principal block of this many samples.
_BLOCK = 300


def orient(
    chosen: Sequence[Variable], n: int, layout: Layout
) -> tuple[list[View], Literal["features", "kernels"], list[str]]:
    """The views with their samples as rows, their kind, and notes on what was decided."""
    singles = [element for variable in chosen for element in variable.elements()]
    for single in singles:
        if not single.is_numeric or single.parts[0].dtype.kind == "c":
            raise AmbiguityError(f"{single.name} does not hold real numbers, so it is no view")
    square = [single for single in singles if single.parts[0].shape == (n, n)]
    others = [single for single in singles if single not in square]
    if layout.kind == "kernels" and others:
        raise AmbiguityError(f"`kind` is kernels, but {others[0]} is not {n} × {n}")
    stacked = all(variable.form == "stack" for variable in chosen)
    may_be_kernels = not (others or layout.kind or layout.orientation)
    if layout.kind == "kernels" or (
        may_be_kernels and all(_is_kernel(single.parts[0], stacked) for single in square)
    ):
        note = f"The matrices are symmetric and {n} × {n}, so they are taken as kernels."
        return [_view(single, "rows") for single in singles], "kernels", [note] * may_be_kernels
    if may_be_kernels:
        problem = f"every view is {n} × {n}, so the samples could be the rows or the columns"
        raise AmbiguityError(problem, *EITHER_WAY, ("kind", "kernels"))
    ways = {x: "rows" if x.parts[0].shape[0] == n else "columns" for x in others if x.has_matrix}
    shown = set(ways.values())
    if layout.orientation and shown and layout.orientation not in shown:
        problem = f"the views have their {n} samples as {shown.pop()}"
        raise AmbiguityError(f"`orientation` is {layout.orientation}, but {problem}")
    common: str | None = layout.orientation or (min(shown) if len(shown) == 1 else None)
    if not common and (unsure := [s for s in square if not _is_symmetric(s.parts[0])]):
        problem = "is square, and no other views agree on whether samples are rows"
        raise AmbiguityError(f"{names(unsure)} {problem}", *EITHER_WAY)
    notes = [f"Samples are {common or 'rows'}."]
    if len(shown) > 1:
        turned = [single for single, way in ways.items() if way == "columns"]
        notes = [f"Samples are columns in {names(turned)}, and rows in the other views."]
    if square and not layout.orientation:
        reason = "follows the other views" if common else "symmetric, so either way is the same"
        notes.append(f"{names(square)}: square, and {reason}.")
    views = [_view(single, ways.get(single, common or "rows")) for single in singles]
    return views, "features", notes


def _view(single: Variable, way: str) -> View:
    X = single.parts[0]
    turned = way == "columns" and X.ndim == 2

    def place(sample: int, feature: int) -> str:
        row, column = (feature, sample) if turned else (sample, feature)
        return f"{single.file}, {single.name}, row {row + 1}, column {column + 1}"

    return View(single.name, as_float(X[:, None] if X.ndim == 1 else X.T if turned else X), place)


def _is_symmetric(X: Matrix) -> bool:
    X = as_float(X)
    np.nan_to_num(stored_values(X), copy=False)
    return bool(abs(X - X.T).max() <= 1e-4 * abs(X).max())


def _is_kernel(X: Matrix, stacked: bool) -> bool:
    """Symmetric, and unlike distances or a graph. Kernels in stacks may be slightly indefinite."""
    if not _is_symmetric(X):
        return False
    X = as_float(X) if sparse.issparse(X) else X
    rows = np.flatnonzero(~blank_rows(X))[:_BLOCK]
    block: Array = np.nan_to_num(dense(X[rows][:, rows]).astype(float), posinf=0, neginf=0)
    if not block.diagonal().any():
        return False
    values = np.linalg.eigvalsh(block)
    return stacked or bool(values[0] >= -1e-4 * values[-1])
