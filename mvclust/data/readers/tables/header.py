"""Where a table starts in its grid, and whether its first row holds names or a sample."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high

from mvclust.data.layout import Layout
from mvclust.data.readers.tables.delimited import Row
from mvclust.data.readers.tables.grids import Grid
from mvclust.data.readers.tables.numbers import is_gap, is_number, parse
from mvclust.errors import InputError

#: The header is looked for in this many rows, and judged by this many columns.
_ROWS, _COLUMNS = 60, 200


@dataclass(frozen=True, eq=False)
class Split:
    """A title for each column ("" where it has none), and the rows below the titles."""

    titles: list[str]
    body: list[Row]
    has_header: bool
    notes: list[str]


def plain(name: str) -> str:
    """What must be equal for two spellings to name one column or sheet."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def split_header(grid: Grid, layout: Layout) -> Split:
    rows = [row for row in grid.rows if not _is_comment(row[1])] if _commented(grid) else grid.rows
    head = [row for row in rows if any(row[1])][:_ROWS]
    if not head:
        raise InputError(f"{grid.where} has only comments, and no rows of data")
    width = median_high(len(cells) for _, cells in head[len(head) // 2 :])
    header = _find_header(grid, head, width, layout)
    if header is None:
        first = head[0][0]
        note = f"{grid.place(first)} is read as a sample, not as a header."
        return Split([""] * width, rows, False, [note] * (layout.header is None))
    line, titles = header
    body = [row for row in rows if row[0] > line]
    if not any(any(cells) for _, cells in body):
        raise InputError(f"{grid.where} has a header but no rows of data")
    width = median_high([len(cells) for _, cells in body if any(cells)][:_ROWS])
    if len(titles) == width - 1 > 1 and _starts_with_row_names(body):
        titles = ["", *titles]  # R gives the column of row names no title, not even an empty one
    above = sum(row[0] < line for row in head)
    note = f"{grid.where}: skipped {above} row{'s' * (above > 1)} above the header."
    return Split(titles, body, True, [note] * bool(above))


def _starts_with_row_names(body: list[Row]) -> bool:
    first = [cells[0] for _, cells in body if any(cells)][:_ROWS]
    return not is_number(first[0]) or first == [str(i + 1) for i in range(len(first))]


def _commented(grid: Grid) -> bool:
    return not grid.is_sheet and any(_is_comment(cells) for _, cells in grid.rows)


def _is_comment(cells: list[str]) -> bool:
    """ "# text" on a line of its own, or a code fence. "#12" may be an ID, and "# a,b" a header."""
    return len(cells) == 1 and cells[0].startswith(("# ", "```"))


def _find_header(grid: Grid, head: list[Row], width: int, layout: Layout) -> Row | None:
    if grid.has_header:
        return head[0]
    if layout.header is False:
        return None
    given = [layout.id_column, layout.label_column, *layout.ignore_columns]
    keys = {plain(name) for name in given if name and not name.isdecimal()} - {"none"}
    used = max(_filled(cells) for _, cells in head[len(head) // 2 :])
    wide = [row for row in head if len(row[1]) >= width - 1 and 2 * _filled(row[1]) >= used]
    for row in wide:
        if keys & set(map(plain, row[1])) and _filled(row[1]) >= min(used, 2):
            return row
    numeric = _numeric_columns(head[len(head) // 2 :], width)
    if not numeric:  # a column of IDs, or of text labels
        return wide[0] if layout.header or (len(wide) > 1 and _is_title(wide[0][1])) else None
    above = []
    for row in wide:
        cells = [row[1][j] for j in numeric if j < len(row[1]) and not is_gap(row[1][j])]
        texts = sum(not is_number(cell) for cell in cells)
        if 2 * texts > len(cells):
            above.append(row)
        elif cells:
            is_header = layout.header or _is_title(row[1][:1])  # id, 2019, 2020
            if not above and (is_header or _counts_columns(grid, row, head, numeric)):
                return row
            break
    full = [row for row in above if len(row[1]) >= width and _filled(row[1]) >= used - 1]
    if len(full) > 1:
        raise InputError(
            f"{grid.place(full[0][0])} and row {full[1][0]} both hold text where numbers follow "
            f"({full[1][1][numeric[-1]]!r}). Keep one row of column names above the data"
        )
    return above[-1] if above else None


def _filled(cells: Sequence[str]) -> int:
    return len(cells) - cells.count("")


def _is_title(cells: list[str]) -> bool:
    return any(plain(cell) in ("id", "label", "labels", "class", "name") for cell in cells)


def _numeric_columns(rows: Sequence[Row], width: int) -> list[int]:
    numeric = []
    for j in range(min(width, _COLUMNS)):
        cells = [row[j] for _, row in rows if j < len(row) and not is_gap(row[j])]
        if 2 * sum(map(is_number, cells)) > len(cells):
            numeric.append(j)
    return numeric


def _counts_columns(grid: Grid, row: Row, head: list[Row], numeric: list[int]) -> bool:
    """Whether a first row of 0, 1, 2, ... is the header that pandas writes for unnamed columns."""
    cells = [row[1][j] for j in numeric if j < len(row[1]) and row[1][j]]
    start = 0 if cells[0] == "0" else 1
    if len(cells) < 2 - (start == 0) or cells != [str(start + j) for j in range(len(cells))]:
        return False
    below = [
        parse(other[j].replace(",", "."), "point") or 0.0
        for line, other in head
        for j in numeric
        if line > row[0] and j < len(other)
    ]
    if len(cells) >= 6 or any(value % 1 > 0 for value in below) or not row[1][0]:
        return True
    if start == 0 and len(cells) >= 3:
        raise InputError(
            f"{grid.place(row[0])} ({', '.join(cells)}) could be column names or a sample. "
            "Settle it with `header: true` (--header) or `header: false` (--no-header)"
        )
    return False
