"""Text that stays text when a CSV file is opened in a spreadsheet."""

import re

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def as_text(cell: str) -> str:
    """The cell, after an apostrophe if a spreadsheet would otherwise run it as a formula.

    A signed number, or a sign on its own, is no formula and stays as it is.
    """
    content = cell.strip()
    runs = len(content) > 1 and content[0] in "=+-@" and not _NUMBER.fullmatch(content)
    return f"'{cell}" if runs else cell
