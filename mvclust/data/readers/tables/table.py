"""One grid as a table: its IDs, its labels and its numbers."""

import re
import unicodedata
from dataclasses import dataclass, field

import numpy as np

from mvclust.data.layout import Layout, setting
from mvclust.data.readers.tables.delimited import Row, filled_width
from mvclust.data.readers.tables.grids import Grid
from mvclust.data.readers.tables.header import plain, split_header
from mvclust.data.readers.tables.numbers import decimal_mark, is_number, parse_column
from mvclust.errors import InputError
from mvclust.numerics.arrays import Array

_ID_TITLE = re.compile(r"(.*[ _.-])?id|(sample|subject|patient|customer|user)id|index|unnamed: 0")
_LABEL_TITLES = {"label", "labels", "class", "target", "truth", "gt", "gnd"}
_SUMMARY = re.compile(r"(grand )?(totals?|sum|mean|average):?")


@dataclass(eq=False)
class Table:
    """`X` has a row for each of `lines`, and a column for each of `features`.

    `features`, `id_column` and `label_column` are indices into `titles` and the rows' cells.
    """

    grid: Grid
    titles: list[str]
    lines: list[int]
    is_blank: Array
    features: list[int] = field(default_factory=list)
    X: Array = field(default_factory=lambda: np.empty((0, 0)))
    ids: list[str] | None = None
    labels: list[str] | None = None
    label_column: int | None = None
    ignored: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    def place(self, i: int, column: int | None = None) -> str:
        title = "" if column is None else self.titles[column]
        return self.grid.place(self.lines[i], column, title)

    def column(self, name: str) -> int | None:
        """The column with this title in any letter case, or else with this number from 1."""
        found = [j for j, title in enumerate(self.titles) if title == name] or [
            j for j, title in enumerate(self.titles) if plain(title) == plain(name)
        ]
        if len(found) > 1:
            raise InputError(f"{self.grid.where} has two columns called '{name}'; rename one")
        if not found and name.isdecimal() and 1 <= int(name) <= len(self.titles):
            return int(name) - 1
        return found[0] if found else None

    def key(self, column: int) -> str:
        """What the user would type to name the column."""
        title = self.titles[column]
        return str(column + 1) if not title else f"'{title}'" if " " in title else title

    def list_columns(self) -> str:
        if not any(self.titles):
            return f"It has no header; its columns are numbered 1 to {len(self.titles)}"
        more = ", ..." * (len(self.titles) > 12)
        return f"Its columns are: {', '.join(map(self.key, range(len(self.titles[:12]))))}{more}"


def id_key(identifier: str) -> str:
    """IDs are matched as they are typed, whichever way their accents are stored."""
    return unicodedata.normalize("NFC", identifier)


def read_grid(grid: Grid, layout: Layout, *, only_labels: bool = False) -> Table:
    """`only_labels` says that the one column besides the IDs holds the labels."""
    split = split_header(grid, layout)
    body = [row for row in split.body if any(row[1])] if layout.id_column else split.body
    while len(body) > 1_000 and not any(any(cells) for _, cells in body[-1_000:]):
        del body[-1_000:]  # a sheet that is formatted far below its data
    blank = np.array([not any(cells) for _, cells in body])
    table = Table(grid, split.titles, [line for line, _ in body], blank, notes=split.notes)
    columns = list(zip(*(_full_row(table, row, layout) for row in body), strict=True))
    free = {j for j, cells in enumerate(columns) if table.titles[j] or any(cells)}
    for name in layout.ignore_columns:
        if (j := table.column(name)) is not None:
            free.discard(j)
            table.ignored.add(name)
    if layout.id_column:
        free.discard(j := _id_column(table, layout.id_column))
        table.ids = _checked_ids(table, columns[j], j)
    elif split.has_header:
        free -= _row_numbers(table, columns, free)
    table.label_column = _label_column(table, layout, free, only_labels)
    if table.label_column is not None:
        free.discard(table.label_column)
        table.labels = list(columns[table.label_column])
    table.features = sorted(free)
    table.X = _numbers(table, [columns[j] for j in table.features], layout)
    _check_no_totals(table)
    return table


def _full_row(table: Table, row: Row, layout: Layout) -> list[str]:
    """A short row has lost a cell at an unknown place, unless it is empty or just an ID."""
    line, cells = row
    width, filled = len(table.titles), filled_width(cells)
    if len(cells) == width:
        return cells
    if filled <= width < len(cells) or filled <= bool(layout.id_column):
        return (cells + [""] * width)[:width]
    raise InputError(
        f"{table.grid.place(line)} has {len(cells)} cell{'s' * (len(cells) > 1)}, but "
        f"{'the header has' if any(table.titles) else 'other rows have'} {width}. Give every row "
        "the same cells, and put quotes around a cell that contains the separator"
    )


def _id_column(table: Table, name: str) -> int:
    if (column := table.column(name)) is None:
        remedy = f" Choose the sheets with {setting('views', 'NAME')}." * table.grid.is_sheet
        raise InputError(
            f"{table.grid.where} has no ID column '{name}'. {table.list_columns()}.{remedy}"
        )
    return column


def _checked_ids(table: Table, cells: tuple[str, ...], column: int) -> list[str]:
    seen: dict[str, int] = {}
    for i, identifier in enumerate(cells):
        if not identifier:
            raise InputError(f"{table.place(i, column)} has no ID; fill it in, or delete the row")
        if (first := seen.setdefault(id_key(identifier), i)) != i:
            raise InputError(
                f"{table.place(i, column)} repeats the ID {identifier!r} of row "
                f"{table.lines[first]}. Remove the duplicate, or give each sample its own ID"
            )
    return [str(identifier) for identifier in cells]


def _row_numbers(table: Table, columns: list[tuple[str, ...]], free: set[int]) -> set[int]:
    """The untitled column that only counts the rows. Other columns of IDs are refused."""
    for j in sorted(free):
        title = plain(table.titles[j])
        if not (_ID_TITLE.fullmatch(title) or (not title and j == min(free))):
            continue
        cells = [cell for cell in columns[j] if cell]
        counts = [[str(i + start) for i in range(len(cells))] for start in (0, 1)]
        if title in ("", "unnamed: 0") and cells in counts:
            table.notes.append(f"{table.grid.where}: column {j + 1} only counts the rows.")
            return {j}
        if title == "id" or len(set(cells)) == len(cells) > 1:
            raise InputError(
                f"{table.place(0, j)} starts a column that looks like IDs. Join the views on it "
                f"with {setting('id_column', table.key(j))}, leave it out with "
                f"{setting('ignore_columns', table.key(j))}, or retitle it if it is a feature"
            )
    return set()


def _label_column(table: Table, layout: Layout, free: set[int], only_labels: bool) -> int | None:
    if only_labels and len(free) == 1:
        return min(free)
    if layout.label_column and plain(layout.label_column) == "none":
        return None
    if layout.label_column:
        return table.column(layout.label_column)
    titled = [j for j in sorted(free) if plain(table.titles[j]) in _LABEL_TITLES]
    if len(titled) > 1:
        first, second = map(table.key, titled[:2])
        raise InputError(
            f"{table.grid.where}: the columns {first} and {second} could each be the labels. "
            f"Settle it with {setting('label_column', first)} and "
            f"{setting('ignore_columns', second)}"
        )
    return titled[0] if titled else None


def _numbers(table: Table, columns: list[tuple[str, ...]], layout: Layout) -> Array:
    def place(i: int, feature: int) -> str:
        return table.place(i, table.features[feature])

    mark = layout.decimal or decimal_mark(columns, table.grid.has_semicolons, place)
    if mark == "comma" and not layout.decimal:
        table.notes.append(f"{table.grid.where}: the decimal mark is a comma.")
    X = np.empty((len(table.lines), len(columns)))
    for feature, cells in enumerate(columns):
        values, j = parse_column(cells, mark), table.features[feature]
        if isinstance(values, int):
            raise InputError(
                f"{place(values, feature)} has {cells[values][:40]!r}, which is not a number"
                f"{f' with a decimal {mark}' * is_number(cells[values])}. "
                + _remedy_for_text(table, j, cells, values, layout)
            )
        if np.isnan(values).all() and len(columns) > 1:
            raise InputError(
                f"{place(0, feature)} starts a column without values (if it holds formulas, save "
                f"their results). Leave it out with {setting('ignore_columns', table.key(j))}"
            )
        X[:, feature] = values
    return X


def _remedy_for_text(table: Table, j: int, cells: tuple[str, ...], i: int, layout: Layout) -> str:
    if 2 * sum(map(is_number, cells[:200])) > len(cells[:200]):
        is_first = i == 0 and not any(table.titles)
        return (
            "Correct it, or empty it" + ". For a header, say `header: true` (--header)" * is_first
        )
    keys = ["id_column"] * (not layout.id_column) + ["label_column", "ignore_columns"]
    remedies = " or ".join(setting(key, table.key(j)) for key in keys)
    return f"Write plain numbers, or say what the column is: {remedies}"


def _check_no_totals(table: Table) -> None:
    """A last row of totals would be clustered as a sample, and far from all the others."""
    rows = np.flatnonzero(~table.is_blank)
    last, others = table.X[rows[-1]], table.X[rows[:-1]]
    named = table.ids is not None and _SUMMARY.fullmatch(plain(table.ids[-1]))
    given = np.isfinite(last)
    with np.errstate(all="ignore"):
        sums = np.nansum(others[:, given], axis=0)
    adds_up = (
        len(others) >= 4
        and (np.count_nonzero(others[:, given], axis=0) >= 4).any()
        and np.abs(sums).max() > np.abs(np.nan_to_num(others[:, given])).max()
        and np.allclose(sums, last[given], rtol=1e-6, atol=0)
    )
    if named or adds_up:
        raise InputError(f"{table.place(rows[-1])} holds totals, not a sample; delete that row")
