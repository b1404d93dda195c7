"""Numbers as people write them in tables: decimal commas, thousands marks, words for a gap."""

import math
import re
from collections.abc import Callable, Sequence

import numpy as np

from mvclust.data.layout import setting
from mvclust.data.readers.tables.grids import StoredNumber
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array

_GAPS = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?"}
_TRUTHS = {"true": 1.0, "false": 0.0}
_GROUPED = {
    mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}([{groups} \xa0\u202f'’]\d{{3}})+([{point}]\d*)?")
    for mark, point, groups in (("point", ".", ","), ("comma", ",", "."))
}


def is_gap(cell: str) -> bool:
    return cell.lower() in _GAPS


def is_number(cell: str) -> bool:
    """With either decimal mark."""
    return not is_gap(cell) and any(parse(cell, mark) is not None for mark in _GROUPED)


def parse(cell: str, mark: str) -> float | None:
    """The cell's value: NaN for a gap, and None for text."""
    if isinstance(cell, StoredNumber):
        return float(cell)
    text = cell.replace("−", "-").lower()
    if text in _GAPS or text in _TRUTHS:
        return _TRUTHS.get(text, math.nan)
    if _GROUPED[mark].fullmatch(text):
        text = re.sub(r"[^-\d.]" if mark == "point" else r"[^-\d,]", "", text)
    if "_" in text or (mark == "comma" and "." in text):  # Python would take 2020_01 for a number
        return None
    try:
        return float(text.replace(",", ".") if mark == "comma" else text)
    except ValueError:
        return None


def decimal_mark(
    columns: Sequence[Sequence[str]], has_semicolons: bool, place: Callable[[int, int], str]
) -> str:
    """ "point" or "comma", from the first cell that only one of them makes a number.

    Without such a cell, 1,234 is refused, and so is 1.234 where semicolons hint at commas.
    """
    if not has_semicolons and not any("," in "".join(column) for column in columns):
        return "point"
    doubtful = None
    for j, column in enumerate(columns):
        for i, cell in enumerate(column):
            if ("," not in cell and "." not in cell) or isinstance(cell, StoredNumber):
                continue
            marks = [mark for mark in _GROUPED if parse(cell, mark) is not None]
            if len(marks) == 1:
                return marks[0]
            if marks and not doubtful:
                doubtful = f"{place(i, j)} has {cell}"
    if doubtful:
        raise InputError(
            f"{doubtful}, in which the mark could be for decimals or for thousands. Name the "
            f"decimal mark: {setting('decimal', 'point')} or {setting('decimal', 'comma')}"
        )
    return "point"


def parse_column(cells: Sequence[str], mark: str) -> Array | int:
    """The values, or the index of the first cell that is text."""
    if mark == "point" and "_" not in "".join(cells):
        try:
            return np.fromiter(map(float, cells), float, len(cells))
        except ValueError:
            pass
    values = [parse(cell, mark) for cell in cells]
    return values.index(None) if None in values else np.array(values)
