"""Text tables: CSV and its relatives with any separator, and ARFF."""

import bz2
import csv
import gzip
import io
import lzma
import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable
from itertools import accumulate, islice
from pathlib import Path

from mvclust.data.layout import setting
from mvclust.data.readers import formats
from mvclust.data.readers.cells import RawTable
from mvclust.data.readers.formats import check_limit, reading, stem_of, suffix_of
from mvclust.data.readers.numbers import BREAK
from mvclust.errors import InputError

_OPENERS: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
#: If two separators fit equally well, the earlier wins: in "1,5;2,5" the commas are decimal marks.
_SEPARATORS = "\t;,|"
_LINES_TO_INSPECT, _CHARACTERS_TO_INSPECT = 200, 4_000_000
_QUOTED_CELL = re.compile(r'"(?<![^\n\t ,;|]")[^"]*"')
_NUMERIC = re.compile(r"[-+]?(\d[\d.,]*|\.\d+)(e[-+]?\d+)?|nan?|\?", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""(?im)^\s*@attribute\s+(?:'(.*?)'|"(.*?)"|(\S+))""")


def read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """The number and the stripped cells of each row that is not empty. Lengths may differ."""
    table = read_text_table(path)
    rows = zip(table.rows.tolist(), table.cells.tolist(), table.lengths, strict=True)
    return [(number, cells[:length]) for number, cells, length in rows if any(cells)]


def read_text_table(
    path: Path, encoding: str | None = None, advice_file: Path | None = None
) -> RawTable:
    lines = _read_lines(path, encoding, advice_file)
    if suffix_of(path) == ".arff":
        return _split_arff(path, "".join(lines))
    if declared := re.match(r'(?i)"?sep=([^\w"])"?\n', lines[0]):  # Excel writes this line.
        return _split(path, ["\n", *lines[1:]], declared[1])
    separator = _find_separator(lines, is_csv=suffix_of(path) in (".csv", ".tsv"))
    table = _split(path, lines, separator)
    # Repeated tabs only align the columns if the rows differ in length, but not in filled cells.
    lengths = set(table.lengths[table.filled > 0])
    if separator == "\t" and len(lengths) > 1 and set(table.filled) - {0} == {min(lengths)}:
        return _split(path, [re.sub(r"^\t+|\t+(?=\t|$)", "", x) for x in lines], "\t")
    return table


def _read_lines(path: Path, encoding: str | None, advice_file: Path | None) -> list[str]:
    content = _read_bytes(path)
    is_wide = re.search("16|32", encoding or "")  # UTF-16 and UTF-32 look like binary data.
    formats.check_format(path, b"" if is_wide else content[:4096])
    try:
        stream = io.TextIOWrapper(io.BytesIO(content), encoding or "utf-8")
        lines = [x.replace(BREAK, " ") for x in islice(stream, formats.MAX_CELLS + 1)] or [""]
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name the encoding of "
            f"a data file, such as {setting('encoding', 'cp1252', advice_file)} or utf-16"
        ) from None
    except LookupError:
        raise InputError(f"unknown encoding '{encoding}'; try utf-8, cp1252 or utf-16") from None
    check_limit(path, len(lines), formats.MAX_CELLS, "rows")
    lines[0] = lines[0].lstrip("\ufeff")
    return lines


def _read_bytes(path: Path) -> bytes:
    """Unpack the file in small steps, so that reading stops soon after the size limit."""
    formats.check_file(path, formats.MAX_TEXT_BYTES)
    limit = formats.max_unpacked_bytes(path, formats.MAX_TEXT_BYTES, formats.MAX_COMPRESSION)
    content = io.BytesIO()
    with reading(path, "text"), _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
        while more := file.read(1 << 22):
            content.write(more)
            check_limit(path, content.tell(), limit, "bytes once unpacked")
    return content.getvalue()


def _split(path: Path, lines: list[str], separator: str, quote: str = '"') -> RawTable:
    """`pandas.read_csv` is not used, because it reads a short row as one that ends in gaps."""
    lines = [x.replace("\t", " ") for x in lines] if separator == " " else lines
    lines = [x if x.strip(" \n") else "\n" for x in lines]  # A line of only spaces is empty.
    # Hide the quoted cells, so that the separators inside them are not counted.
    bare = (_QUOTED_CELL.sub("x", line) if '"' in line else line for line in lines)
    width = 1 + max(len(x.split()) if separator == " " else x.count(separator) for x in bare)
    check_limit(path, len(lines) * width, formats.MAX_CELLS, "cells")
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    try:
        table = RawTable.from_rows(stem_of(path), str(path), ([*map(str.strip, x)] for x in reader))
    except csv.Error as error:
        rows = _QUOTED_CELL.sub("x", "".join(lines)).split("\n")
        row = next((f", row {i}" for i, line in enumerate(rows, 1) if quote in line), "")
        remedy = "Look for a quotation mark that is not closed"
        raise InputError(f"{path}{row} cannot be split into cells ({error}). {remedy}") from None
    if not table.rows.size:
        raise InputError(f"{path} is empty; save or download it again")
    table.has_semicolons = separator == ";"
    return table


def _find_separator(lines: list[str], is_csv: bool) -> str:
    """The character that splits the largest number of the first lines into equally many cells."""
    enough = 1 + bisect([*accumulate(map(len, lines))], _CHARACTERS_TO_INSPECT)
    head = re.sub(r'"[^"]*"', "x", "".join(lines[:enough])[:_CHARACTERS_TO_INSPECT].lstrip("\n"))
    lines = [x for x in head.split("\n", _LINES_TO_INSPECT)[:_LINES_TO_INSPECT] if x.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines

    def agreeing_lines(separator: str) -> int:
        counts = Counter(line.count(separator) for line in lines if separator in line)
        return max(counts.values(), default=0)

    best = max(_SEPARATORS, key=agreeing_lines)
    if 2 * sum(best in line for line in lines) >= len(lines):
        return best
    # Spaces separate only numbers, which may follow one name. So "red fox" is one cell.
    spaced = [words for line in lines if len(words := line.split()) > 1]
    numeric = sum(all(map(_NUMERIC.fullmatch, words[0 if is_csv else 1 : 20])) for words in spaced)
    wide = sum(len(words) > 2 and bool(_NUMERIC.fullmatch(words[1])) for words in spaced)
    quoted = sum(set(words) == {"x"} for words in spaced)  # R's write.table quotes every name.
    if 2 * max(numeric, wide, quoted) >= len(lines):
        return " "
    return best if agreeing_lines(best) else ","


def _split_arff(path: Path, text: str) -> RawTable:
    """Read ARFF as a CSV table whose header, on the line of @data, has the attributes' names.

    `scipy.io.arff` is not used, because it refuses string attributes and letters outside ASCII,
    drops the extra cells of a long row, and does not say which row has an error.
    """
    head, *data = re.split(r"(?im)^ *@data[ \t]*$", text, maxsplit=1)
    if not (data and (titles := ["".join(found) for found in _ATTRIBUTE.findall(head)])):
        raise InputError(f"{path} is not an ARFF file: it lacks @attribute or @data lines")
    if (body := re.sub(r"(?m)^[ \t]*%.*", "", data[0])).lstrip().startswith("{"):
        raise InputError(f"{path} is in sparse ARFF, which is not read; save it as .npz or .mat")
    header = "\n" * head.count("\n") + ",".join("x" * len(titles))
    lines = io.StringIO(header + body).readlines()
    return _split(path, lines, ",", quote="'" if "'" in body else '"').start_row_with(0, titles)
