"""Where a table starts in its grid, and which of its rows and columns hold names."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median_high

import numpy as np

from mvclust.data.readers.sources import plain
from mvclust.data.readers.tables.grid import Grid
from mvclust.data.readers.tables.numbers import are_ids, kinds
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array

#: The header is looked for in this many rows, and judged by this many columns.
_ROWS, _COLUMNS = 60, 200
ID_TITLE = re.compile(r"(.*[ _.-])?id|(sample|subject|patient|customer|user)id|index|unnamed: 0")
SAMPLE_TITLE = re.compile(r"(sample|subject|patient|participant|case|barcode).?(no|nr|name)?")
_FEATURE = r"(hugo|entrez|ensembl|gene|feature|probe|transcript).?(gene)?.?(ids?|symbol|name)?"
FEATURE_TITLE = re.compile(f"{_FEATURE}|symbol|id_ref|composite.element.ref|cpg|protein|mirna")
_ANNOTATION = re.compile(f"{_FEATURE}|chr(om(osome)?)?|start|end|length|strand|position|locus.?id")
_TITLE = re.compile(f"{ID_TITLE.pattern}|{SAMPLE_TITLE.pattern}|{_FEATURE}|labels?|class|name")


def split_header(grid: Grid) -> tuple[list[str] | None, Grid, list[str]]:
    """The titles, if there are any, the rows below them with samples as rows, and notes."""
    if not grid.is_sheet:  # "#12" may be an ID, and "# a,b" a header
        marked = [first.startswith(("# ", "```")) for first in grid.cells[:, 0]]
        grid = grid.take(~((grid.lengths == 1) & marked))
    if not grid.filled.any():
        raise InputError(f"{grid.where} has no rows of data")
    (head, width, wide), notes = _head(grid), list[str]()
    values, is_text = kinds(head.cells[wide, 0])
    has_names = len(wide) > 1 and (is_text[1] or (is_text[0] and are_ids(values[1:])))
    if has_names and head.lengths[wide[0]] == width - 1 > 1:  # R gives its row names no title
        top = grid.rows == head.rows[wide[0]]
        grid.cells[top], grid.lengths[top] = np.roll(grid.cells[top], 1), width
    if grid.layout.orientation == "columns":
        notes += [f"Skipped the rows above {head.place(wide[0])}."] * bool(wide[0])
        grid = _turned(grid.take((grid.rows >= head.rows[wide[0]]) & (grid.filled > 0)), notes)
    head, _, wide = _head(grid)
    if (i := _find_header(head, wide)) is None:
        note = f"{head.place(0)} is read as a sample, not as a header."
        return None, grid, notes + [note] * (grid.layout.header is None)
    if not (body := grid.take(grid.rows > head.rows[i])).filled.any():
        raise InputError(f"{grid.where} has a header but no rows of data")
    note = f"{grid.where}: skipped {i} row{'s' * (i > 1)} above the header."
    return [*map(str, head.cells[i, : head.lengths[i]])], body, notes + [note] * bool(i)


def _turned(grid: Grid, notes: list[str]) -> Grid:
    """Columns of text, and those with the title of an annotation, describe the features."""
    if (short := grid.lengths.min()) < len(grid.columns):
        row = grid.place(int(grid.lengths.argmin()))
        raise InputError(f"{row} has only {short} cells; complete it")
    titles, (values, is_text) = [*map(plain, grid.cells[0])], kinds(grid.cells[1:_ROWS])
    first, asked = (grid.cells != "").any(axis=0).argmax(), grid.layout.ignore_columns
    own = {plain(x) for x in asked if not x.isdecimal()} & {*titles} - {titles[first]}
    is_word = is_text.sum(axis=0) > np.isfinite(values).sum(axis=0)
    aside = is_word & (2 * is_word.sum() <= len(titles) + 1)
    aside |= [bool(_ANNOTATION.fullmatch(title)) or title in own for title in titles]
    aside[first] = False  # the features' names
    j, *later = np.flatnonzero(~aside)[1:].tolist() or [0]
    if (
        len(values) > 4 < len(later)
        and are_ids(values[:, j])
        and _fractions(values[:, later]) > 0.8
    ):
        raise InputError(
            f"{grid.place(0, j)} starts a column of whole numbers among fractions, which is no "
            f"sample. Leave it out with {grid.setting('ignore_columns', grid.cells[0, j])}"
        )
    if aside.any():
        notes.append(f"Left out of {grid.where}, as no samples: {some(grid.cells[0, aside])}.")
    layout = grid.layout.but(ignore_columns=tuple(x for x in asked if plain(x) not in own))
    return replace(grid.turned().take(~aside), layout=layout)


def _fractions(values: Array) -> float:
    return (values % 1 > 0).sum() / max(np.isfinite(values).sum(), 1)


def _head(grid: Grid) -> tuple[Grid, int, list[int]]:
    """The first rows that hold anything, the table's width, and those rows that nearly fill it."""
    head = grid.take(np.flatnonzero(grid.filled)[:_ROWS])
    lower = slice(len(head.rows) // 2, None)
    width, used = median_high(head.lengths[lower]), head.filled[lower].max()
    wide = (head.lengths >= width - 1) & (2 * head.filled >= used)
    return head, width, np.flatnonzero(wide).tolist() or [0]


def _find_header(head: Grid, wide: list[int]) -> int | None:
    layout, filled, half = head.layout, head.filled, len(head.rows) // 2
    if layout.header is False:
        return None
    given = [layout.id_column, layout.label_column, *layout.ignore_columns]
    keys = {plain(name) for name in given if name and not name.isdecimal()} - {"none"}
    for i in wide:
        if keys & set(map(plain, head.cells[i])) and filled[i] >= min(filled[half:].max(), 2):
            return i
    values, is_text = kinds(head.cells[:, :_COLUMNS])
    numeric = np.isfinite(values[half:]).sum(axis=0) > is_text[half:].sum(axis=0)
    if not numeric.any():  # a column of IDs, or of text labels
        titled = len(wide) > 1 and any(_TITLE.fullmatch(plain(x)) for x in head.cells[wide[0]])
        return wide[0] if layout.header or titled else None
    above, values, texts = [], values[:, numeric], is_text[:, numeric].sum(axis=1)
    for i in wide:
        if texts[i] > (numbers := np.isfinite(values[i])).sum():
            above.append(i)
        elif numbers.any():
            corner = plain(head.cells[i, 0]) or "id" * int(is_text[-1, 0])
            is_header = layout.header or _TITLE.fullmatch(corner)  # id, 2019, 2020
            if not above and (is_header or _are_titles(head, i, values[i:, numbers])):
                return i
            break
    is_full = (head.lengths >= head.lengths[-1]) & (filled >= filled[half:].max() - 1)
    for first, second in pairwise(i for i in above if is_full[i]):
        raise InputError(
            f"{head.place(first)} and {head.place(second).rpartition(', ')[2]} both hold text "
            f"where numbers follow ({head.cells[second, np.flatnonzero(numeric)[-1]]!r}). Keep "
            f"one row of column names above the data{other_way(head)}"
        )
    return above[-1] if above else None


def other_way(grid: Grid) -> str:
    """The advice for a file that was turned along with the others."""
    return f". If samples are its rows, say {grid.setting('orientation', 'rows')}" * grid.is_turned


def _are_titles(head: Grid, i: int, values: Array) -> bool:
    """Whether a first row of numbers names the columns, as 0, 1, 2, ... from pandas do."""
    first, start, fractions = values[0], int(values[0, 0] != 0), _fractions(values[1:])
    if any("." in str(cell) for cell in head.cells[i, 1:]) or len(first) <= start:
        return False
    counts = np.array_equal(first, start + np.arange(len(first)))
    if counts and (len(first) >= 6 or fractions or head.cells[i, 0] == ""):
        return True
    restarts = not start and ((first == 0) | (np.diff(first, prepend=0) == 1)).all()
    if restarts and first.max() >= (1 if fractions > 0.8 else 5):  # as joined frames have
        return True
    stands_out = are_ids(first) and len(values) > 4 and fractions > 0.8
    if len(first) > 2 and (stands_out or (counts and not start)):
        raise InputError(
            f"{head.place(i)} ({some(head.cells[i])}) could be column names or a sample. Settle it "
            f"with {head.setting('header', True)} or {head.setting('header', False)}"
        )
    return False
