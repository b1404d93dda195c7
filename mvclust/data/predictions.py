"""A file with the clusters that another program predicted, and other facts about that fit."""

from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data.readers.matrix_files import read_variables
from mvclust.data.readers.text import read_rows
from mvclust.errors import InputError, error_context
from mvclust.numerics.arrays import Array, dense

SUFFIXES = (".csv", ".mat", ".npz")
_GAPS = ("", "nan", "na", "n/a", "#n/a", "none", "null", "inf", "-inf")


class PredictionFile:
    """Columns and variables are found in any letter case. Samples are returned in stored order."""

    def __init__(self, file: Path, n_samples: int) -> None:
        self.file, self._n = file, n_samples
        self._content = {name.lower(): value for name, value in _content(file).items()}

    def clusters(self) -> Array:
        with error_context(str(self.file)):
            if not {"row", "cluster"} <= self._content.keys():
                raise InputError(
                    "it needs `row`, as exported, and `cluster`. Without `row`, it is not clear "
                    "whether the labels are in the stored order or in the exported order"
                )
            labels = self._ordered(np.array(self._words("cluster")))
            if len(gaps := np.flatnonzero(np.isin(np.char.lower(labels), _GAPS))):
                raise InputError(f"row {gaps[0] + 1} has no cluster; every sample needs one")
        return np.unique(labels, return_inverse=True)[1]

    def case_id(self) -> int | None:
        values = set(self._words("case_id")) - {""}
        if len(values) > 1 or not all(map(str.isdecimal, values)):
            raise InputError(
                f"{self.file}: `case_id` must be the one whole number that was exported"
            )
        return int(values.pop()) if values else None

    def seconds(self) -> float | None:
        values = self._numbers("seconds", sorted(set(self._words("seconds")) - {""}))
        if len(values) > 1 or (values <= 0).any():
            raise InputError(f"{self.file}: `seconds` must be one positive number")
        return float(values[0]) if len(values) else None

    def objective(self) -> list[float]:
        """The objective at each iteration, also called `loss`. Its column may be shorter."""
        name = "objective" if "objective" in self._content else "loss"
        if np.squeeze(self._content.get(name, ())).ndim > 1:
            raise InputError(f"{self.file}: `{name}` must be a vector, with a value per iteration")
        return self._numbers(name, [word for word in self._words(name) if word]).tolist()

    def embedding(self) -> Array | None:
        if "embedding" not in self._content:
            return None
        points = self._numbers("embedding", self._content["embedding"])
        if points.ndim not in (1, 2) or self._n not in points.shape:
            raise InputError(
                f"{self.file}: `embedding` must have a row for each of the {self._n} entries of "
                f"`row`, but its shape is {points.shape}"
            )
        return self._ordered(points if len(points) == self._n else points.T)

    def _words(self, name: str) -> list[str]:
        return [plain_number(cell) for cell in np.ravel(self._content.get(name, ()))]

    def _numbers(self, name: str, value: Any) -> Array:
        try:
            return np.asarray_chkfinite(dense(value), float)
        except (TypeError, ValueError):
            raise InputError(f"{self.file}: `{name}` must hold only finite numbers") from None

    def _ordered(self, values: Array) -> Array:
        return in_stored_order(values, self._content["row"], self._n)


def plain_number(cell: Any) -> str:
    """The cell as text, in which 1, 1.0, 1,0 and 1e+00 all become "1"."""
    try:
        number = float(str(cell).replace(",", "."))
    except ValueError:
        return str(cell)
    return str(int(number)) if number.is_integer() else str(number)


def in_stored_order(values: Array, rows: Any, n_samples: int) -> Array:
    """Sort the values by `rows`, which are the samples' stored positions from 1."""
    place = {plain_number(row): i for i, row in enumerate(np.ravel(rows))}
    wanted = [str(row) for row in range(1, n_samples + 1)]
    if not len(values) == np.size(rows) == n_samples or place.keys() != set(wanted):
        raise InputError(
            f"`row` must hold each of 1 to {n_samples} once, with one value for each. There are "
            f"{len(values)} values and {np.size(rows)} entries of `row`, of which "
            f"{len(place.keys() & set(wanted))} are different and in that range"
        )
    return values[[place[row] for row in wanted]]


def _content(file: Path) -> dict[str, Any]:
    """The variables or columns. A CSV file's header is the line with `row` and `cluster`."""
    if file.suffix != ".csv":
        return read_variables(file)
    lines = [cells for _, cells in read_rows(file)]
    for i, names in enumerate(lines):
        if {"row", "cluster"} <= {name.lower() for name in names}:
            body = [line + [""] * len(names) for line in lines[i + 1 :]]
            return {name: [line[j] for line in body] for j, name in enumerate(names)}
    return {}
