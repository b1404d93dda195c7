"""The numbers that people write in cells, with decimal commas, thousands marks and gaps."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from mvclust.numerics.arrays import Array

#: The cells of a row are stored as one string, with this control character between them.
BREAK = "\x1f"

_GAPS = ("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "?")
_WORDS = dict.fromkeys(_GAPS, "nan") | {"true": "1", "false": "0"}
_GAP_CELL = re.compile(f"{BREAK}(?![0-9])(?:{'|'.join(map(re.escape, _GAPS))})(?={BREAK})")
_WITH_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?")
_SWAP_MARKS = str.maketrans(",.", ".,")


def parse_numbers(cells: Array, mark: str = "point") -> tuple[Array, Array]:
    """The values of the cells, and which cells are text. Gaps and text have the value NaN."""
    import pandas as pd

    flat, is_text = cells.ravel().copy(), np.zeros(cells.size, bool)
    unusual = np.isnan(pd.to_numeric(flat, errors="coerce").astype(float)) | (mark == "comma")
    codes, distinct = pd.factorize(flat[unusual])
    words = np.array([_python_spelling(cell, mark) for cell in distinct], object)
    failed = np.isnan(pd.to_numeric(words, errors="coerce").astype(float))
    is_text[unusual] = (failed & (words != "nan"))[codes]
    flat[unusual] = np.where(failed, "nan", words)[codes]
    values = flat.astype(float)  # Unlike `to_numeric`, this rounds correctly.
    return values.reshape(cells.shape), is_text.reshape(cells.shape)


def parse_with_either_mark(cells: Array) -> tuple[Array, Array]:
    """Like `parse_numbers`, but try a decimal comma where a decimal point gives no number."""
    point, not_with_point = parse_numbers(cells)
    comma, not_with_comma = parse_numbers(cells, "comma")
    return np.where(not_with_point, comma, point), not_with_point & not_with_comma


def parse_plain_numbers(lines: Iterable[str], columns: Sequence[int], mark: str) -> Array:
    """The values that `parse_numbers` gives for these columns, without a string for each cell.

    It raises ValueError unless each cell is a gap or a finite number without thousands marks.
    """

    def for_numpy(line: str) -> str:
        if mark == "comma":
            line = line.replace(".", "x").replace(",", ".")
        line = line.lower().replace("+n", "x")  # NumPy reads "+nan", which is text here.
        return _GAP_CELL.sub(f"{BREAK}nan", f"{BREAK}{line}{BREAK}")[1:]

    # Unlike the default of `pandas.read_csv`, this rounds correctly.
    rows = map(for_numpy, lines)
    values = np.loadtxt(rows, delimiter=BREAK, usecols=columns, comments=None, ndmin=2)
    if np.isinf(values).any():
        raise ValueError("a number is infinite or too large")
    return values


def _python_spelling(cell: str | float, mark: str) -> str:
    """Rewrite decimal commas, thousands marks and words for a gap so that `float` reads them."""
    if isinstance(cell, float):
        return repr(cell)
    text = cell.replace("−", "-").lower().translate(_SWAP_MARKS if mark == "comma" else {})
    text = "".join(str(unicodedata.decimal(c, " " if c.isspace() else c)) for c in text)
    return re.sub("[, '’]", "", text) if _WITH_THOUSANDS.fullmatch(text) else _WORDS.get(text, text)
