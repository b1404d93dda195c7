"""Text tables and the sheets of workbooks as pieces of a dataset: IDs, labels and numbers."""

import re
import zipfile
from collections.abc import Callable, Mapping
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import median_high
from typing import Any

import numpy as np

from mvclust._utils.text import count
from mvclust.data.layout import Layout, is_none, setting
from mvclust.data.readers import formats
from mvclust.data.readers.cells import FRACTION, RawTable
from mvclust.data.readers.formats import check_limit, reading, suffix_of
from mvclust.data.readers.header import FEATURE_TITLE, ID_TITLE, SAMPLE_TITLE, split_header
from mvclust.data.readers.numbers import parse_numbers, parse_with_either_mark
from mvclust.data.readers.pieces import LABEL_TITLES, Piece, View, are_ids, folded, id_key, select
from mvclust.data.readers.text import read_text_table
from mvclust.data.screening import screen
from mvclust.errors import InputError, need, some
from mvclust.numerics.arrays import Array


def read_tables(files: Mapping[Path, Layout], common: Layout, several_files: bool) -> list[Piece]:
    """Read the tables that `views` names. By default, skip only hidden sheets and those of prose.

    `files` has the keys that were given for each file, and `common` those for all files.
    """
    every, used, notes = list[RawTable](), list[RawTable](), []
    for path, file_layout in files.items():
        tables = read_file(path, common, file_layout, path if several_files else None)
        every += tables
        used += select(tables, file_layout.views)
        if common.views or file_layout.views:
            continue
        for table in tables:
            if not table.is_sheet or (not table.is_hidden and _holds_data(table)):
                used.append(table)
            elif table.rows.size:
                reason = "is hidden" if table.is_hidden else "has no table"
                notes.append(f"Skipped {table.where}, because it {reason}.")
    used = select(every, common.views) or used
    if not used:
        raise InputError(f"{every[0].where} has no rows of numbers, and no other sheet has any")
    check_limit("the list of files and sheets", len(used), formats.MAX_VIEWS, "views")
    used += [table for table in every if table.is_called(table.layout.labels) and table not in used]
    pieces = [_as_piece(table) for table in used]
    pieces[0].notes[:0] = notes
    return pieces


def read_file(
    path: Path, common: Layout, file_layout: Layout, advice_file: Path | None
) -> list[RawTable]:
    layout = common.updated_by(file_layout)
    if suffix_of(path) == ".arff":
        layout = layout.with_keys(header=True)
    if suffix_of(path) in formats.WORKBOOK_SUFFIXES:
        tables = _read_workbook(path)
    else:
        tables = [read_text_table(path, layout.encoding, advice_file)]
    if codes := [x for x in layout.gaps if re.search(r"[^-−\d.]|^[-−.]+$", x) and not is_none(x)]:
        tables = [table.with_gaps(codes) for table in tables]
    for table in tables:
        table.layout, table.advice_file = layout, advice_file
        # A table with labels has one row per sample, even if the other tables are transposed.
        titles = table.take(slice(1)).cells[:, 1:]
        has_labels = layout.label_column in titles or table.is_called(layout.labels)
        if has_labels and not file_layout.orientation:
            table.layout = layout.with_keys(orientation="rows")
    return tables


def _read_workbook(path: Path) -> list[RawTable]:
    openpyxl = need("openpyxl", "excel", f"reading {path}")
    formats.check_file(path, max_bytes := formats.MAX_TEXT_BYTES)
    limit = formats.max_unpacked_bytes(path, max_bytes, formats.MAX_WORKBOOK_COMPRESSION)
    remedy = "Save it again as an ordinary .xlsx without a password, or as CSV"
    with reading(path, "a workbook", remedy), path.open("rb") as file:
        size = sum(member.file_size for member in zipfile.ZipFile(file).infolist())
        check_limit(path, size, limit, "bytes once unpacked")
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        if not book.worksheets:
            raise InputError(f"{path} has no sheets, or is a Strict Open XML workbook. {remedy}")
        return [_read_sheet(sheet, f"{path}, sheet '{sheet.title}'") for sheet in book.worksheets]


def _read_sheet(sheet: Any, where: str) -> RawTable:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the table.
    rows: dict[int, list[str]] = {}
    width = n_cells = n_rows = 0
    for n_rows, row in enumerate(sheet.iter_rows(), 1):
        check_limit(where, n_rows, 1 << 20, "rows")
        check_limit(where, n_cells := n_cells + len(row), formats.MAX_CELLS, "cells")
        if filled := [j for j, cell in enumerate(row) if cell.value is not None]:
            rows[n_rows - 1] = [*map(_cell_value, row[: filled[-1] + 1])]
            width = max(width, filled[-1] + 1)
            check_limit(where, n_rows * width, formats.MAX_CELLS, "cells")
    # Keep up to 1,000 empty last rows, which may be missing samples. More are only formatting.
    n_rows = min(n_rows, max(rows, default=0) + 1_000)
    padded = ((rows.get(i, []) + [""] * width)[:width] for i in range(n_rows))
    table = RawTable.from_rows(sheet.title, where, padded)
    table.is_sheet, table.is_hidden = True, sheet.sheet_state != "visible"
    return table


def _cell_value(cell: Any) -> str:
    """The cell as text. A fraction is marked, so that the decimal mark does not affect it."""
    value = "" if cell.value is None else cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).strip().removesuffix(" 00:00:00")
    if value != int(value) or (abs(value) >= 1e16 and isinstance(value, float)):
        return f"{FRACTION}{value!r}"
    # The format 000 shows 7 as 007, and that is the ID which the user sees.
    zeros = cell.number_format if set(cell.number_format or "") == {"0"} else ""
    return str(int(value)).zfill(len(zeros))


def _holds_data(sheet: RawTable) -> bool:
    head, layout = sheet.take(np.flatnonzero(sheet.filled)[:100]).cells[:, :200], sheet.layout
    titles = {folded(name) for name in (layout.id_column, layout.label_column) if name}
    has_titles = len(head) > 2 and any(titles & {*map(folded, row)} for row in head if all(row[:2]))
    has_numbers = np.isfinite(parse_with_either_mark(head)[0]).any(axis=1).sum() >= 2
    return has_titles or has_numbers or sheet.is_called(layout.labels)


def _as_piece(table: RawTable) -> Piece:
    """Give each column a role: ignored, IDs or labels. The remaining columns are the view."""
    layout, notes = table.layout, list[str]()
    titles, body = split_header(table, notes)
    columns = _Columns(body, titles, notes)
    piece = Piece(table.name, table.where, columns.table.filled == 0, layout, notes=notes)
    piece.may_have_title = not titles and layout.header is None
    piece.column_list = columns.listed()
    ignored_as_rows = {*layout.ignore_columns} - {*body.layout.ignore_columns}
    piece.ignored = [*columns.take_ignored(), *ignored_as_rows]
    piece.ids = columns.take_ids()
    if (j := columns.find_labels()) is not None:
        columns.free.discard(j)
        piece.labels = parse_labels(columns.table.column(j))
        piece.label_place = partial(columns.place, j=j)
        piece.label_origin = f"column {columns.name(j)} of {table.where}"
    if columns.free:
        piece.views = [columns.view()]
        screen(columns.table, piece, [columns.titles[j] for j in sorted(columns.free)])
    return piece


class _Columns:
    """The columns of a table below its header. `free` holds those that have no role yet."""

    def __init__(self, table: RawTable, titles: list[str] | None, notes: list[str]) -> None:
        self.layout, self.notes = table.layout, notes
        self.table = table = table.take(table.filled > 0) if self.layout.joins_on else table
        # A short row has lost a cell at an unknown place, unless it is empty or has only an ID.
        has_values = table.used[:, 1 if self.layout.joins_on else 0 :].any(axis=1)
        lengths = table.lengths[table.filled > 0]
        is_pair = len(lengths) == has_values.sum() == 2  # Two rows have no majority.
        self.titles = titles or [""] * (lengths[0] if is_pair else median_high(lengths))
        width, used = len(self.titles), table.used
        is_uneven = ((table.lengths < width) & has_values) | used[:, width:].any(axis=1)
        if is_uneven.any():
            i = int(is_uneven.argmax())
            raise InputError(
                f"{table.place(i)} has {count(table.lengths[i], 'cell')}, but "
                f"{'the header has' if titles else 'other rows have'} {width}. Give every row the "
                "same cells, and put quotes around a cell that contains the separator"
            )
        self.free = {j for j in range(width) if self.titles[j] or used[:, j].any()}

    def place(self, i: int, j: int) -> str:
        cell = self.table.place(i, j)
        return f"{cell} ({self.titles[j]})" if self.titles[j] else cell

    def find(self, name: str, *, for_ids: bool = False) -> int | None:
        """The column with this title in any letter case, or with this number: 2, or column-2."""
        found = [j for j, title in enumerate(self.titles) if folded(title) == folded(name)]
        found = [j for j in found if self.titles[j] == name] or found
        if len(found) > 1:
            raise InputError(f"{self.table.where} has two columns called '{name}'; rename one")
        number = name.removeprefix("column-")
        if number.isdecimal() and 0 <= (j := int(number) - 1) < len(self.titles) and [j] != found:
            found.append(j)
        if for_ids and len(found) > 1:  # IDs are never fractions.
            whole = (j for j in found if not (parse_numbers(self.table.column(j))[0] % 1 > 0).any())
            found = list(whole) or found
        if len(found) > 1:
            raise InputError(
                f"{self.table.where}: {name} could be the column with that title or with that "
                f"number. Write column-{found[0] + 1} or column-{name}, which go by the number"
            )
        return found[0] if found else None

    def name(self, j: int) -> str:
        """What the user must type to name the column: its title, or else its number."""
        title, number = self.titles[j], str(j + 1)
        if title and self.titles.count(title) == 1 and not title.isdecimal() and "," not in title:
            return title
        return f"column-{number}" if number in self.titles else number

    def listed(self) -> str:
        return f"Its columns are: {some(title or j for j, title in enumerate(self.titles, 1))}"

    def take_ignored(self) -> list[str]:
        """Leave out the columns in `ignore_columns`, and return the names that were found."""
        found = {x: j for x in self.layout.ignore_columns if (j := self.find(x)) is not None}
        self.free -= set(found.values())
        if listed := ", ".join(f"column {j + 1} {self.titles[j]}".strip() for j in found.values()):
            self.notes.append(f"Left out of {self.table.where}, as asked: {listed}.")
        return list(found)

    def take_ids(self) -> list[str] | None:
        """The IDs in `id_column`. Without that key, a single text file may start with `id`."""
        table = self.table
        if self.layout.id_column:
            return self._read_ids(self.layout.joins_on) if self.layout.joins_on else None
        is_single_file = not (table.advice_file or table.is_sheet)
        starts_with_id = is_single_file and 0 in self.free and folded(self.titles[0]) == "id"
        if starts_with_id and parse_with_either_mark(table.column(0))[1].all():
            self.notes.append(f"The column id names the samples, such as {table.row(0)[0]}.")
            return self._read_ids(self.titles[0])
        self._refuse_undeclared_ids()
        return None

    def find_labels(self) -> int | None:
        """If `labels` names this table, its one column besides the IDs holds the labels."""
        table, is_label_table = self.table, self.table.is_called(self.layout.labels)
        if is_label_table and len(self.free) == 1:
            return min(self.free)
        if name := self.layout.label_column:
            return None if is_none(name) else self.find(name)
        titled = [j for j in sorted(self.free) if folded(self.titles[j]) in LABEL_TITLES]
        if is_label_table and not titled:
            remedy = f"Name the one with the labels: {setting('label_column', 'NAME')}"
            raise InputError(f"{table.where} has several columns. {self.listed()}. {remedy}")
        if len(titled) > 1:
            a, b = map(self.name, titled[:2])
            raise InputError(
                f"{table.where}: the columns {a} and {b} could each be the labels. Decide with "
                f"{setting('label_column', a)} and {table.setting('ignore_columns', b)}"
            )
        return titled[0] if titled else None

    def view(self) -> View:
        """The free columns as numbers."""
        columns = sorted(self.free)

        def place(i: int, feature: int) -> str:
            return self.place(i, columns[feature])

        mark = self.layout.decimal or _find_decimal_mark(self.table, columns, place)
        if mark == "comma" and not self.layout.decimal:
            self.notes.append(f"{self.table.where}: the decimal mark is a comma.")
        X, is_text = self.table.numbers(columns, mark)
        if is_text.any():
            self._refuse_long_table()
            feature, i = np.argwhere(is_text.T)[0]
            cell = self.table.row(i)[[columns[feature]]]
            problem = f"{place(i, feature)} has {cell[0][:40]!r}, which is not a number"
            if not parse_with_either_mark(cell)[1][0]:
                problem += f" with a decimal {mark}"
            remedy = self._text_advice(i, columns[feature], is_text[:, feature])
            is_sheet = 3 * (2 * is_text.sum(axis=0) > len(X)).sum() >= len(columns) > 1
            if is_sheet and self.layout.joins_on and (file := self.table.advice_file):
                remedy = f"If the table describes the samples, say {setting('samples', file)}"
            raise InputError(f"{problem}. {remedy}")
        return View(self.table.name, X, place, [self.titles[j] or str(j + 1) for j in columns])

    def _read_ids(self, name: str) -> list[str]:
        table = self.table
        if (j := self.find(name, for_ids=True)) is None:
            message = f"{table.where} has no ID column '{name}'. {self.listed()}"
            if table.advice_file:
                message += f". Name its ID column with {table.setting('id_column', 'NAME')}"
            if table.is_sheet:
                message += f". Name the sheets to read with {setting('views', 'NAME')}"
            raise InputError(message)
        self.free.discard(j)
        ids, seen = [*map(str, table.column(j))], dict[str, int]()
        for i, identifier in enumerate(ids):
            if not identifier:
                raise InputError(f"{self.place(i, j)} has no ID; fill it in, or delete the row")
            if (first := seen.setdefault(id_key(identifier), i)) != i:
                self._refuse_long_table()
                raise InputError(
                    f"{self.place(i, j)} repeats the ID {identifier!r} of {table.row_name(first)}. "
                    f"Remove the duplicate, or give each sample another ID{self._columns_advice(j)}"
                )
        if not self.layout.orientation and FEATURE_TITLE.fullmatch(folded(self.titles[j])):
            note = f"{table.where}: each '{self.titles[j]}' is a sample{self._columns_advice(j)}."
            self.notes.append(note)
        return ids

    def _refuse_undeclared_ids(self) -> None:
        """Refuse a column that looks like IDs. If it is untitled and counts the rows, drop it."""
        table, first = self.table, min(self.free, default=0)
        for j in sorted(self.free):
            title = folded(self.titles[j])
            is_index = ID_TITLE.fullmatch(title) or (j == first and not title and any(self.titles))
            if not (is_index or j == first or SAMPLE_TITLE.fullmatch(title)):
                continue
            cells = table.column(j)[table.used[:, j]]
            values, n = parse_numbers(cells)[0], len(cells)
            counts_rows = any(np.array_equal(values, np.arange(n) + start) for start in (0, 1))
            if is_index and title in ("", "unnamed: 0") and counts_rows:
                self.notes.append(f"{table.where}: column {j + 1} only counts the rows.")
                self.free.discard(j)
                return
            is_titled = SAMPLE_TITLE.fullmatch(title) or FEATURE_TITLE.fullmatch(title)
            is_numbered = n > 1 and are_ids(values) and (is_titled or 9 <= np.ptp(values) == n - 1)
            if title == "id" or is_numbered or (is_index and len(set(cells)) == n > 1):
                self._refuse_long_table()
                remedy = self._id_advice(j)
                if np.isfinite(values).all():
                    remedy += f". If it is a feature, say {table.setting('id_column', 'none')}"
                raise InputError(f"{self.place(0, j)} starts what looks like IDs. {remedy}")

    def _refuse_long_table(self) -> None:
        """In a long table, two columns with repeated values together identify each row."""
        if not 2 < (width := len(self.titles)) < 9:
            return
        cells = self.table.cells
        repeating = [j for j in range(width) if 1 < len(set(cells[:, j])) <= len(cells) / 2]
        for a, b in permutations(repeating, 2):
            if len(set(zip(cells[:, a], cells[:, b], strict=True))) > 0.9 * len(cells) > 5:
                sample, feature, value = map(self.name, (a, b, width - 1))
                raise InputError(
                    f"{self.table.where} is a long table, with a row for each {sample} and "
                    f"{feature}. Make one file per view, with one row per sample. In pandas, use "
                    f"table.pivot(index={sample!r}, columns={feature!r}, values={value!r})"
                )

    def _text_advice(self, i: int, j: int, is_text: Array) -> str:
        """Advice for text in row i of column j, where numbers were expected."""
        table, cells = self.table, self.table.column(j)
        if 2 * is_text.sum() < (cells != "").sum():
            if i == 0 and not any(self.titles):
                return f"Correct it, or empty it. For a header, say {table.setting('header', True)}"
            code = table.setting("gaps", cells[i])
            return f"Correct it, or empty it. If it marks a missing value, say {code}"
        if not self.layout.joins_on and (j == 0 < max(self.free) or len({*cells}) == len(cells)):
            return self._id_advice(j)
        remedy = table.setting("label_column", self.name(j))
        if len(self.free) == 1 and not self.layout.label_column:
            return f"If it holds known classes, say {setting('labels', table.name)} or {remedy}"
        remedy += f" or {table.setting('ignore_columns', self.name(j))}{table.rows_advice()}"
        return f"Write plain numbers, or say what the column is: {remedy}"

    def _id_advice(self, j: int) -> str:
        remedy = setting("id_column", self.name(j))
        return f"If it names the samples, say {remedy}{self._columns_advice(j)}"

    def _columns_advice(self, j: int) -> str:
        """Advice for a first column of names, in case the samples are the other columns."""
        if j or self.layout.orientation or len(self.titles) < 3:
            return ""
        examples = f" ({', '.join(self.titles[-2:])})" if any(self.titles) else ""
        both = f"{setting('orientation', 'columns')} and {setting('id_column', self.name(0))}"
        return f". If it names features, and the columns{examples} are the samples, say {both}"


def _find_decimal_mark(
    table: RawTable, columns: list[int], place: Callable[[int, int], str]
) -> str:
    """Decide on "point" or "comma" by the first cell that is a number with only one of them.

    The cells are searched column by column. Without such a cell, 1,234 is refused. So is 1.234
    if semicolons suggest a decimal comma.
    """
    has_comma = table.rows_with(",")
    cells = (table.row(i)[columns] for i in np.flatnonzero(has_comma).tolist())
    if not table.has_semicolons and not any("," in "".join(map(str, row)) for row in cells):
        return "point"
    mark, doubts, has_mark = None, [], has_comma | table.rows_with(".")
    for rows in table.blocks():
        if not columns or not has_mark[rows].any():
            continue
        point, not_with_point = table.take(rows).numbers(columns, "point")
        comma, not_with_comma = table.take(rows).numbers(columns, "comma")
        if (deciding := not_with_point != not_with_comma).any():
            j, i = np.argwhere(deciding.T)[0]
            # In the later rows, only a cell further to the left can change the decision.
            mark, columns = "comma" if not_with_point[i, j] else "point", columns[:j]
        elif (doubtful := (point != comma) & ~np.isnan(point)).any():
            j, i = np.argwhere(doubtful.T)[0]
            doubts.append((j, rows.start + i))
    if doubts and not mark:
        j, i = min(doubts)
        cell = table.row(i)[columns[j]]
        problem = f"{cell}, in which the mark could be for decimals or for thousands"
        marks = " or ".join(table.setting("decimal", mark) for mark in ("point", "comma"))
        raise InputError(f"{place(i, j)} has {problem}. Name the decimal mark: {marks}")
    return mark or "point"


def parse_labels(cells: Array) -> Array:
    """The labels 1 and 1.0 are the same class. "None" is a class, but "NA" is a gap."""
    values, is_text = parse_numbers(cells)
    is_text = is_text | [folded(cell) == "none" for cell in cells]
    words = np.where(np.isnan(values), "", [str(x).removesuffix(".0") for x in values.tolist()])
    return np.where(is_text, cells.astype(str), words) if is_text.any() else values
