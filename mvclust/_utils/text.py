"""Text that stays text when a CSV file is opened in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def as_text(cell: str) -> str:
    """The cell, after an apostrophe if a spreadsheet would otherwise run it as a formula.

    A signed number, or a sign on its own, is no formula and stays as it is.
    """
    content = cell.strip()
    runs = len(content) > 1 and content[0] in "=+-@" and not _NUMBER.fullmatch(content)
    return f"'{cell}" if runs else cell


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Without a final newline."""
    text = io.StringIO()
    safe = ([as_text(x) if isinstance(x, str) else x for x in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue().removesuffix("\n")
