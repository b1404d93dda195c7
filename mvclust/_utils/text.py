"""Small pieces of text: lists, counts, file names, and CSV that stays text in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from mvclust._utils.tex import plain

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def listing(items: Iterable[str]) -> str:
    """The distinct items, as "a, b and c"."""
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def count(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"


def value_text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return value if isinstance(value, str) else json.dumps(value, default=str)


def settings(values: dict[str, Any], named: Callable[[str], str] = str) -> str:
    return ", ".join(f"{named(name)}={value_text(value)}" for name, value in values.items())


def file_name(parts: Iterable[object], taken: Collection[str]) -> str:
    """Lower-case letters, digits, hyphens and underscores, which any system and LaTeX accept."""
    words = (re.sub(r"[^a-z0-9-]+", "_", plain(str(p)).lower()) for p in parts if p is not None)
    stem = "-".join(filter(None, (word.strip("_-")[:40] for word in words)))[:150]
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def as_text(cell: str) -> str:
    """The cell, after an apostrophe if a spreadsheet would otherwise run it as a formula.

    A signed number, or a sign on its own, is no formula and stays as it is.
    """
    content = cell.strip()
    runs = len(content) > 1 and content[0] in "=+-@" and not _NUMBER.fullmatch(content)
    return f"'{cell}" if runs else cell


def as_csv(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    """The rows as CSV, without a final newline."""
    text = io.StringIO()
    safe = ([as_text(x) if isinstance(x, str) else x for x in row] for row in rows)
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(safe)
    return text.getvalue().removesuffix("\n")
