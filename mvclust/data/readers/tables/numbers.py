"""Numbers as people write them in tables: decimal commas, thousands marks, words for a gap."""

import re
import unicodedata
from collections.abc import Callable

import numpy as np

from mvclust.data.readers.tables.grid import Grid
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array

_GAPS = ("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "?")
_WORDS = dict.fromkeys(_GAPS, "nan") | {"true": "1", "false": "0"}
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?")
_SWAP = str.maketrans(",.", ".,")


def parse(cells: Array, mark: str = "point") -> tuple[Array, Array]:
    """The cells' values, which are NaN for gaps and for text, and which cells are text."""
    import pandas as pd

    spelt, is_text = cells.ravel().copy(), np.zeros(cells.size, bool)
    odd = np.isnan(pd.to_numeric(spelt, errors="coerce").astype(float)) | (mark == "comma")
    codes, distinct = pd.factorize(spelt[odd])
    words = np.array([_respelt(cell, mark) for cell in distinct], object)
    failed = np.isnan(pd.to_numeric(words, errors="coerce").astype(float))
    is_text[odd], words[failed] = (failed & (words != "nan"))[codes], "nan"
    spelt[odd] = words[codes]
    values = spelt.astype(float)  # unlike `to_numeric`, this rounds correctly
    return values.reshape(cells.shape), is_text.reshape(cells.shape)


def kinds(cells: Array) -> tuple[Array, Array]:
    """The values with either decimal mark, a point first, and which cells are text with both."""
    (point, no_point), (comma, no_comma) = parse(cells), parse(cells, "comma")
    return np.where(no_point, comma, point), no_point & no_comma


def decimal_mark(grid: Grid, cells: Array, place: Callable[[int, int], str]) -> str:
    """ "point" or "comma", from the first cell that only one of them makes a number.

    Without such a cell, 1,234 is refused, and so is 1.234 where semicolons hint at commas.
    """
    if not grid.has_semicolons and not any("," in "".join(map(str, row)) for row in cells):
        return "point"
    (point, no_point), (comma, no_comma) = parse(cells), parse(cells, "comma")
    for j, i in np.argwhere((no_point != no_comma).T)[:1]:
        return "comma" if no_point[i, j] else "point"
    for j, i in np.argwhere(((point != comma) & ~np.isnan(point)).T)[:1]:
        problem = f"{cells[i, j]}, in which the mark could be for decimals or for thousands"
        marks = " or ".join(grid.setting("decimal", mark) for mark in ("point", "comma"))
        raise InputError(f"{place(i, j)} has {problem}. Name the decimal mark: {marks}")
    return "point"


def are_ids(values: Array) -> bool:
    """Whether they are whole numbers that all differ."""
    whole = np.isfinite(values).all() and (values == np.rint(values)).all()
    return bool(whole and len(np.unique(values)) == len(values))


def _respelt(cell: str | float, mark: str) -> str:
    if isinstance(cell, float):
        return repr(cell)
    text = cell.replace("−", "-").lower().translate(_SWAP if mark == "comma" else {})
    text = "".join(str(unicodedata.decimal(c, " " if c.isspace() else c)) for c in text)
    return re.sub("[, '’]", "", text) if _GROUPED.fullmatch(text) else _WORDS.get(text, text)
