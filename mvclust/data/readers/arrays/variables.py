"""The content of .mat and .npz files as a flat list of named arrays and cells of arrays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np
from scipy import sparse

from mvclust.data.layout import setting
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Matrix, stored_values

#: A three-dimensional array of unequal sides is a stack of views only if one side is this short.
_MOST_STACKED = 16


@dataclass(frozen=True, eq=False)
class Variable:
    """`parts` are vectors and matrices: one, the elements of a cell, or the slices of a stack.

    What can be neither a view, labels nor a mask has no parts, and `form` says what it is.
    """

    name: str
    parts: tuple[Matrix, ...]
    form: Literal["array", "cell", "stack", "scalar", "object", "other"]
    file: Path

    @property
    def sides(self) -> set[int]:
        """The lengths that every part has along some axis: its possible numbers of samples."""
        shapes = [set(part.shape) for part in self.parts]
        return set.intersection(*shapes) - {0, 1} if shapes else set()

    @property
    def is_numeric(self) -> bool:
        return bool(self.parts) and all(part.dtype.kind in "biufc" for part in self.parts)

    @property
    def has_matrix(self) -> bool:
        return self.is_numeric and any(part.ndim == 2 for part in self.parts)

    @property
    def word(self) -> str:
        """Its own name in lower case, without the struct or the file that holds it."""
        return self.name.rpartition(".")[2].lower()

    @property
    def numbering(self) -> tuple[str, int]:
        """("x#", 2) for X2, and ("", 0) for a name without a number of the user's choosing."""
        if self.word.startswith("arr_"):  # what numpy.savez calls its positional arguments
            return "", 0
        found = re.fullmatch(r"(.*?)(\d+)(\D*)", self.name.lower())
        return (f"{found[1]}#{found[3]}", int(found[2])) if found else ("", 0)

    def elements(self) -> list["Variable"]:
        """Each part as a variable of its own, counted from 1 as in MATLAB."""
        if self.form == "array":
            return [self]
        return [
            replace(self, name=f"{self.name}{{{i}}}", parts=(part,), form="array")
            for i, part in enumerate(self.parts, 1)
        ]

    def __str__(self) -> str:
        shapes = some(map(_shape, self.parts))
        described = {
            "array": shapes,
            "scalar": "a single value",
            "object": "unreadable; if it is a MATLAB object, convert it with double or cellstr",
            "other": "neither a vector nor a matrix",
        }.get(self.form, f"{self.form} of {len(self.parts)}: {shapes}")
        return f"{self.name} ({described})"


class AmbiguityError(InputError):
    """The variables do not fit one reading. The reader adds the file's name and its variables."""

    def __init__(self, problem: str, *remedies: tuple[str, object]) -> None:
        keys = " or ".join(setting(*remedy) for remedy in remedies)
        super().__init__(f"{problem}. Settle it with {keys}" if keys else problem)


def flatten(name: str, value: Any, file: Path) -> Iterator[Variable]:
    """Fields of structs become `s.field`, and elements of mixed cells `c{1}`."""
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


def find(variables: Sequence[Variable], name: str, key: str) -> Variable:
    """The variable, or the element `X{2}`, that the user named under `key`."""
    known = list(variables)
    if "{" in name:
        known += [element for v in variables if v.form != "array" for element in v.elements()]
    matches = (
        [v for v in known if v.name == name]
        or [v for v in known if v.name.lower() == name.lower()]
        or [v for v in known if v.word == name.lower()]
        or [v for v in known if v.file.name == Path(name).name]
    )
    if len(matches) != 1:
        raise AmbiguityError(f"`{key}` names '{name}', which is not one of the variables")
    if not matches[0].parts:
        raise AmbiguityError(f"`{key}` names {matches[0]}")
    return matches[0]


def series(variables: Sequence[Variable]) -> list[list[Variable]]:
    """Runs such as X1, X2, X3, which start at 0 or 1. lbp8 and lbp16 are just two names."""
    groups: dict[str, list[Variable]] = {}
    for variable in sorted(variables, key=lambda v: v.numbering):
        if variable.form == "array" and variable.numbering[0]:
            groups.setdefault(variable.numbering[0], []).append(variable)
    return [group for group in groups.values() if len(group) > 1 and group[0].numbering[1] <= 1]


def names(variables: Sequence[Variable]) -> str:
    return some(variable.name for variable in variables)


def holds_only(X: Matrix, allowed: tuple[int, ...]) -> bool:
    """A look at the first rows settles it for nearly all real views."""
    values = stored_values(X)
    if values.dtype.kind not in "biuf":
        return False
    return bool(np.isin(values[:4], allowed).all() and np.isin(values, allowed).all())


def is_whole(vector: Matrix) -> bool:
    if vector.dtype.kind != "f":
        return vector.dtype.kind in "biu"
    return bool(np.isfinite(vector).all() and (vector == np.rint(vector)).all())


def _as_array(value: Any) -> Matrix | None:
    """A squeezed array of at least one dimension. A cell of texts or of numbers is a vector."""
    if sparse.issparse(value):
        if hasattr(value, "check_format"):
            value.check_format(full_check=True)  # SciPy trusts the indices from here on
        return value.toarray().ravel() if 1 in value.shape or value.ndim == 1 else value
    if isinstance(value, list):
        if any(isinstance(item, str) for item in value):  # MATLAB's '' is an empty array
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
    """An array's matrices: along the odd axis of n × n × m, else along a short axis."""
    if array.ndim != 3:
        return ()
    a, b, c = array.shape
    axis = 2 if a == b else 0 if b == c else 1 if a == c else int(np.argmin(array.shape))
    if len({a, b, c}) == 3 and array.shape[axis] > _MOST_STACKED:
        return ()
    return tuple(np.moveaxis(array, axis, 0))


def _is_text(part: Matrix) -> bool:
    return part.dtype.kind == "U"


def _shape(part: Matrix) -> str:
    size = " × ".join(map(str, part.shape))
    if part.ndim == 1:
        return f"{size} {'text' if _is_text(part) else 'value'}{'s' * (size != '1')}"
    return f"sparse {size}" if sparse.issparse(part) else size
