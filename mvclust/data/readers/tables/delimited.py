"""Text tables, whatever separates their cells."""

import bz2
import gzip
import io
import lzma
import re
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data import limits
from mvclust.data.layout import setting
from mvclust.data.readers.formats import reading, refuse_unread, stem_of, suffix_of
from mvclust.data.readers.tables.grid import Grid
from mvclust.errors import InputError

_OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
#: A tie goes to the earlier one: in "1,5;2,5" the commas are decimal marks.
_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 200
#: Only the Python engine tells a short row from one that ends in empty cells.
_AS_TEXT = {"engine": "python", "dtype": object, "na_filter": False, "skipinitialspace": True}
_NUMERIC = re.compile(r"[-+]?(\d[\d.,]*|\.\d+)(e[-+]?\d+)?|nan?|\?", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""(?im)^\s*@attribute\s+(?:'(.*?)'|"(.*?)"|(\S+))""")


def read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """The number and the stripped cells of each row that is not empty. Lengths may differ."""
    grid = read_text_grid(path)
    rows = zip(grid.rows.tolist(), grid.cells.tolist(), grid.lengths, strict=True)
    return [(number, cells[:length]) for number, cells, length in rows if any(cells)]


def read_text_grid(path: Path, encoding: str | None = None, only: Path | None = None) -> Grid:
    text = _read_text(path, encoding, only)
    if suffix_of(path) == ".arff":
        return _arff(path, text)
    if declared := re.match(r'"?sep=([^\w"])"?\n', text, re.IGNORECASE):  # Excel's first line
        return _split(path, text[declared.end() - 1 :], declared[1])
    separator = _separator(text, is_csv=suffix_of(path) in (".csv", ".tsv"))
    grid = _split(path, text, separator)
    # Doubled tabs only align the columns if without them, and only then, all rows are as long.
    if separator == "\t" and len(lengths := set(grid.lengths[grid.filled > 0])) > 1:
        is_aligned = set(grid.filled) - {0} == {min(lengths)}
        return _split(path, re.sub(r"(?m)^\t+|\t+(?=\t|$)", "", text), "\t") if is_aligned else grid
    return grid


def _read_text(path: Path, encoding: str | None, only: Path | None) -> str:
    limits.check_file(path, limits.TEXT_BYTES)
    most = limits.unpacked(path, limits.TEXT_BYTES, limits.ARRAY_PACKING)
    with reading(path, "text"), _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
        content = bytearray()
        while len(content) <= most and (more := file.read(1 << 22)):
            content += more
    limits.check(path, len(content), most, "bytes once unpacked")
    refuse_unread(path, b"" if re.search("16|32", encoding or "") else bytes(content[:4096]))
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding or "utf-8").read()
    except UnicodeError:
        raise InputError(
            f"{path} is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name the encoding of "
            f"a data file, such as {setting('encoding', 'cp1252', only)} or utf-16"
        ) from None
    except LookupError:
        raise InputError(f"unknown encoding '{encoding}'; try utf-8, cp1252 or utf-16") from None
    return text.removeprefix("\ufeff")


def _split(path: Path, text: str, separator: str, quote: str = '"') -> Grid:
    import pandas as pd

    text = text.replace("\t", " ") if separator == " " else text
    text = re.sub(r"(?m)\n +$", "\n", "\n" + text)[1:]
    limits.check(path, text.count("\n"), limits.CELLS, "rows")
    bare = re.sub(r'"(?<![^\n\t ,;|]")[^"]*"', "x", text).rstrip("\n").split("\n")
    width = 1 + max(len(x.split()) if separator == " " else x.count(separator) for x in bare)
    limits.check(path, len(bare) * width, limits.CELLS, "cells")
    stream, options = io.StringIO(text.rstrip("\n") + "\n"), {"sep": separator, "quotechar": quote}
    try:
        frame = pd.read_csv(
            stream, names=range(width), skip_blank_lines=False, **options | _AS_TEXT
        )
    except ValueError as error:
        row = next((f", row {i}" for i, line in enumerate(bare, 1) if quote in line), "")
        remedy = "Look for a quotation mark that is not closed"
        raise InputError(f"{path}{row} cannot be split into cells ({error}). {remedy}") from None
    cells = np.frompyfunc(lambda cell: cell and cell.strip(), 1, 1)(frame.to_numpy())
    grid = Grid.of(stem_of(path), str(path), cells, has_semicolons=separator == ";")
    if not grid.cells.size:
        raise InputError(f"{path} is empty; save or download it again")
    return grid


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
    quoted = sum(set(words) == {"x"} for words in spaced)  # R's write.table
    if 2 * max(numeric, wide, quoted) >= len(lines):
        return " "
    return best if agreeing(best) else ","


def _arff(path: Path, text: str) -> Grid:
    """The attributes' names take the place of the line @data."""
    head, *data = re.split(r"(?im)^ *@data[ \t]*$", text, maxsplit=1)
    if not (data and (titles := ["".join(found) for found in _ATTRIBUTE.findall(head)])):
        raise InputError(f"{path} is not an ARFF file: it lacks @attribute or @data lines")
    if (body := re.sub(r"(?m)^[ \t]*%.*", "", data[0])).lstrip().startswith("{"):
        raise InputError(f"{path} is in sparse ARFF, which is not read; save it as .npz or .mat")
    header = "\n" * head.count("\n") + ",".join("x" * len(titles))
    grid = _split(path, header + body, ",", quote="'" if "'" in body else '"')
    grid.cells[0, : len(titles)] = titles
    return grid
