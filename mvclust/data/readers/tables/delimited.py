"""The cells of a text table, whatever separates them."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

from mvclust.data import limits
from mvclust.data.layout import setting
from mvclust.errors import InputError

#: The number of a line, from 1, and its cells.
Row = tuple[int, list[str]]

#: A tie goes to the earlier one: in "1,5;2,5" the commas are decimal marks.
_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 200
_NUMERIC = re.compile(r"[-+]?(\d[\d.,]*|\.\d+)(e[-+]?\d+)?|nan?|\?", re.IGNORECASE)


def read_rows(path: Path, encoding: str | None = None) -> list[Row]:
    """The line number and the stripped cells of each row that is not empty.

    Cells are separated by commas, semicolons, tabs, bars or runs of spaces. Columns at the right
    that are empty in every row are dropped. Rows may differ in length.
    """
    return [row for row in read_table(path, encoding)[0] if any(row[1])]


def read_table(path: Path, encoding: str | None = None) -> tuple[list[Row], str]:
    """The rows, with those of bare separators but without blank lines, and the separator."""
    text = read_text(path, encoding)
    if declared := re.match(r'"?sep=([^\w"])"?\n', text, re.IGNORECASE):  # Excel's first line
        return split_rows(path, text[declared.end() - 1 :], declared[1]), declared[1]
    separator = _separator(text, is_csv=path.suffix.lower() in (".csv", ".tsv"))
    rows = split_rows(path, text, separator)
    return _without_alignment(rows) if separator == "\t" else rows, separator


def read_text(path: Path, encoding: str | None = None) -> str:
    limits.check_file(path, limits.TEXT_BYTES)
    try:
        return path.read_text(encoding=encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name the encoding of "
            f"a data file, such as {setting('encoding', 'cp1252')} or utf-16"
        ) from None
    except LookupError:
        raise InputError(f"unknown encoding '{encoding}'; try utf-8, cp1252 or utf-16") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None


def split_rows(path: Path, text: str, separator: str, quote: str = '"') -> list[Row]:
    """The rows of a text whose separator is known."""
    limits.check(path, text.count(separator) + text.count("\n"), limits.CELLS, "cells")
    if separator == " ":
        text = text.replace("\t", " ")
    text = re.sub(r"(?m)^ +$", "", text)
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for cells in reader:
            if cells:
                rows.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, row {line} cannot be split into cells ({error}). Look for a quotation mark "
            "that is not closed"
        ) from None
    width = max((filled_width(cells) for _, cells in rows), default=0)
    if not width:
        raise InputError(f"{path} is empty; save or download it again")
    for _, cells in rows:
        del cells[width:]
    return rows


def filled_width(cells: list[str]) -> int:
    """The number of cells up to the last that is not empty."""
    width = len(cells)
    while width and not cells[width - 1]:
        width -= 1
    return width


def _separator(text: str, is_csv: bool) -> str:
    """The character that cuts the most of the first lines into one number of cells."""
    head = re.sub(r'"[^"]*"', "x", text[:4_000_000].lstrip("\n"))
    lines = [line for line in head.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES] if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines

    def agreeing(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return max(counts.values(), default=0)

    best = max(_SEPARATORS, key=agreeing)
    if 2 * sum(best in line for line in lines) >= len(lines):
        return best
    # Spaces separate only numbers, after a name at most: "red fox" is one cell.
    spaced = [words for line in lines if len(words := line.split()) > 1]
    numeric = sum(all(map(_NUMERIC.fullmatch, words[0 if is_csv else 1 : 20])) for words in spaced)
    wide = sum(len(words) > 2 and bool(_NUMERIC.fullmatch(words[1])) for words in spaced)
    if 2 * max(numeric, wide) >= len(lines):
        return " "
    return best if agreeing(best) else ","


def _without_alignment(rows: list[Row]) -> list[Row]:
    """Doubled tabs only align the columns if without them, and only then, all rows are as long."""
    filled = [cells for _, cells in rows if any(cells)]
    lengths = set(map(len, filled))
    if len(lengths) > 1 and {len(cells) - cells.count("") for cells in filled} == {min(lengths)}:
        return [(line, [cell for cell in cells if cell]) for line, cells in rows]
    return rows
