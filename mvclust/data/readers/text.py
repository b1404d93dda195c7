"""Text tables: CSV and its relatives with any separator, and ARFF."""

import bz2
import gzip
import io
import lzma
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

from mvclust.data.layout import setting
from mvclust.data.readers import formats
from mvclust.data.readers.cells import RawTable
from mvclust.data.readers.formats import check_limit, reading, stem_of, suffix_of
from mvclust.errors import InputError

_OPENERS: dict[str, Callable] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
#: If two separators fit equally well, the earlier wins: in "1,5;2,5" the commas are decimal marks.
_SEPARATORS = "\t;,|"
_LINES_TO_INSPECT = 200
#: Only pandas's Python engine distinguishes a short row from a row that ends in empty cells.
_AS_TEXT = {"engine": "python", "dtype": object, "na_filter": False, "skipinitialspace": True}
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
    text = _read_text(path, encoding, advice_file)
    if suffix_of(path) == ".arff":
        return _split_arff(path, text)
    if declared := re.match(r'"?sep=([^\w"])"?\n', text, re.IGNORECASE):  # Excel writes this line.
        return _split(path, text[declared.end() - 1 :], declared[1])
    separator = _find_separator(text, is_csv=suffix_of(path) in (".csv", ".tsv"))
    table = _split(path, text, separator)
    # Repeated tabs only align the columns if the rows differ in length, but not in filled cells.
    lengths = set(table.lengths[table.filled > 0])
    if separator == "\t" and len(lengths) > 1 and set(table.filled) - {0} == {min(lengths)}:
        return _split(path, re.sub(r"(?m)^\t+|\t+(?=\t|$)", "", text), "\t")
    return table


def _read_text(path: Path, encoding: str | None, advice_file: Path | None) -> str:
    content = _read_bytes(path)
    is_wide = re.search("16|32", encoding or "")  # UTF-16 and UTF-32 look like binary data.
    formats.check_format(path, b"" if is_wide else bytes(content[:4096]))
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding or "utf-8").read()
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name the encoding of "
            f"a data file, such as {setting('encoding', 'cp1252', advice_file)} or utf-16"
        ) from None
    except LookupError:
        raise InputError(f"unknown encoding '{encoding}'; try utf-8, cp1252 or utf-16") from None
    return text.removeprefix("\ufeff")


def _read_bytes(path: Path) -> bytearray:
    """Unpack the file in small steps, so that reading stops soon after the size limit."""
    formats.check_file(path, formats.MAX_TEXT_BYTES)
    limit = formats.max_unpacked_bytes(path, formats.MAX_TEXT_BYTES, formats.MAX_COMPRESSION)
    content = bytearray()
    with reading(path, "text"), _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
        while more := file.read(1 << 22):
            content += more
            check_limit(path, len(content), limit, "bytes once unpacked")
    return content


def _split(path: Path, text: str, separator: str, quote: str = '"') -> RawTable:
    import pandas as pd

    text = text.replace("\t", " ") if separator == " " else text
    text = re.sub(r"(?m)\n +$", "\n", "\n" + text)[1:]  # A line of only spaces is empty.
    check_limit(path, text.count("\n"), formats.MAX_CELLS, "rows")
    # Hide the quoted cells, so that the separators inside them are not counted.
    lines = re.sub(r'"(?<![^\n\t ,;|]")[^"]*"', "x", text).rstrip("\n").split("\n")
    width = 1 + max(len(x.split()) if separator == " " else x.count(separator) for x in lines)
    check_limit(path, len(lines) * width, formats.MAX_CELLS, "cells")
    stream, options = io.StringIO(text.rstrip("\n") + "\n"), {"sep": separator, "quotechar": quote}
    try:
        frame = pd.read_csv(
            stream, names=range(width), skip_blank_lines=False, **options, **_AS_TEXT
        )
    except ValueError as error:
        row = next((f", row {i}" for i, line in enumerate(lines, 1) if quote in line), "")
        remedy = "Look for a quotation mark that is not closed"
        raise InputError(f"{path}{row} cannot be split into cells ({error}). {remedy}") from None
    cells = np.frompyfunc(lambda cell: cell and cell.strip(), 1, 1)(frame.to_numpy())
    table = RawTable.from_cells(stem_of(path), str(path), cells)
    if not table.cells.size:
        raise InputError(f"{path} is empty; save or download it again")
    table.has_semicolons = separator == ";"
    return table


def _find_separator(text: str, is_csv: bool) -> str:
    """The character that splits the largest number of the first lines into equally many cells."""
    head = re.sub(r'"[^"]*"', "x", text[:4_000_000].lstrip("\n"))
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
    table = _split(path, header + body, ",", quote="'" if "'" in body else '"')
    table.cells[0, : len(titles)] = titles
    return table
