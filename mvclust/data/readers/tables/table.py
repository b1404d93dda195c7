"""One grid as a source of samples: its IDs, its labels and its numbers."""

from functools import partial
from itertools import permutations

import numpy as np

from mvclust.data.layout import setting
from mvclust.data.readers.sources import LABEL_TITLES, Source, View, id_key, is_called, plain
from mvclust.data.readers.tables import header
from mvclust.data.readers.tables.grid import Grid
from mvclust.data.readers.tables.header import FEATURE_TITLE, ID_TITLE, SAMPLE_TITLE
from mvclust.data.readers.tables.numbers import are_ids, decimal_mark, kinds, parse
from mvclust.data.readers.tables.totals import check_totals
from mvclust.errors import InputError, some
from mvclust.numerics.arrays import Array


def read_grid(grid: Grid) -> Source:
    """In the table that `labels` names, the one column besides the IDs holds the labels."""
    layout, (titles, body, notes) = grid.layout, header.split_header(grid)
    table = _Table(body, titles)
    source = Source(grid.name, grid.where, table.grid.filled == 0, layout, notes=notes)
    source.may_have_title, source.columns = not titles and layout.header is None, table.listed()
    found = {x: j for x in body.layout.ignore_columns if (j := table.column(x)) is not None}
    source.ignored = [*found, *{*layout.ignore_columns} - {*body.layout.ignore_columns}]
    table.free -= set(found.values())
    if listed := ", ".join(f"column {j + 1} {table.titles[j]}".strip() for j in found.values()):
        notes.append(f"Left out of {grid.where}, as asked: {listed}.")
    is_lone = not (grid.only or grid.is_sheet or layout.id_column) and 0 in table.free
    if is_lone and plain(table.titles[0]) == "id" and kinds(body.cells[:, 0])[1].all():
        notes.append(f"The column id names the samples, such as {body.cells[0, 0]}.")
        source.ids = table.take_ids(table.titles[0], notes)
    elif layout.joins_on:
        source.ids = table.take_ids(layout.joins_on, notes)
    elif not layout.id_column:
        table.refuse_ids(notes)
    if (j := table.label_column()) is not None:
        table.free.discard(j)
        source.labels = _labels(table.grid.cells[:, j])
        source.label_place = partial(table.place, j=j)
        source.label_origin = f"column {table.key(j)} of {grid.where}"
    if table.free:
        source.views = [table.view(notes)]
        check_totals(table.grid, source)
    return source


class _Table:
    """The rows below the header. `free` has the columns that no role has taken yet."""

    def __init__(self, grid: Grid, titles: list[str] | None) -> None:
        self.grid = grid = grid.take(grid.filled > 0) if grid.layout.joins_on else grid
        lengths = np.sort(grid.lengths[grid.filled > 0])
        self.titles = titles or [""] * lengths[len(lengths) // 2]
        width, used = len(self.titles), grid.cells != ""
        # A short row has lost a cell at an unknown place, unless it is empty or just an ID.
        is_short = (grid.lengths < width) & used[:, bool(grid.layout.joins_on) :].any(axis=1)
        for i in np.flatnonzero(is_short | used[:, width:].any(axis=1))[:1]:
            raise InputError(
                f"{grid.place(i)} has {grid.lengths[i]} cell{'s' * int(grid.lengths[i] > 1)}, but "
                f"{'the header has' if titles else 'other rows have'} {width}. Give every row the "
                "same cells, and put quotes around a cell that contains the separator"
            )
        self.free = {j for j in range(width) if self.titles[j] or used[:, j].any()}

    def place(self, i: int, j: int) -> str:
        return self.grid.place(i, j, self.titles[j])

    def column(self, name: str) -> int | None:
        """The column with this title in any letter case, or else with this number from 1."""
        found = [j for j, title in enumerate(self.titles) if plain(title) == plain(name)]
        found = [j for j in found if self.titles[j] == name] or found
        if len(found) > 1:
            raise InputError(f"{self.grid.where} has two columns called '{name}'; rename one")
        if not found and name.isdecimal() and 1 <= int(name) <= len(self.titles):
            return int(name) - 1
        return found[0] if found else None

    def key(self, j: int) -> str:
        """What the user would type to name the column."""
        return title if (title := self.titles[j]) and self.titles.count(title) == 1 else str(j + 1)

    def listed(self) -> str:
        return f"Its columns are: {some(title or j for j, title in enumerate(self.titles, 1))}"

    def take_ids(self, name: str, notes: list[str]) -> list[str]:
        grid = self.grid
        if (j := self.column(name)) is None:
            remedy = f". Name its own with {grid.setting('id_column', 'NAME')}" * bool(grid.only)
            remedy += f". Choose the sheets with {setting('views', 'NAME')}" * grid.is_sheet
            raise InputError(f"{grid.where} has no ID column '{name}'. {self.listed()}{remedy}")
        self.free.discard(j)
        ids, seen = [*map(str, grid.cells[:, j])], dict[str, int]()
        for i, identifier in enumerate(ids):
            if not identifier:
                raise InputError(f"{self.place(i, j)} has no ID; fill it in, or delete the row")
            if (first := seen.setdefault(id_key(identifier), i)) != i:
                self._refuse_long_table()
                raise InputError(
                    f"{self.place(i, j)} repeats the ID {identifier!r} of "
                    f"{grid.place(first).rpartition(', ')[2]}. Remove the duplicate, or give each "
                    f"sample its own ID{self._if_turned(j)}"
                )
        if not grid.layout.orientation and FEATURE_TITLE.fullmatch(plain(self.titles[j])):
            notes.append(f"{grid.where}: each '{self.titles[j]}' is a sample{self._if_turned(j)}.")
        return ids

    def refuse_ids(self, notes: list[str]) -> None:
        """Leave out an untitled column that only counts the rows, and refuse other IDs."""
        grid, first = self.grid, min(self.free, default=0)
        for j, title in ((j, plain(self.titles[j])) for j in sorted(self.free)):
            is_named = ID_TITLE.fullmatch(title) or (j == first and not title and any(self.titles))
            is_titled = SAMPLE_TITLE.fullmatch(title) or FEATURE_TITLE.fullmatch(title)
            if not (is_named or j == first or SAMPLE_TITLE.fullmatch(title)):
                continue
            cells = grid.cells[grid.cells[:, j] != "", j]
            values, n = parse(cells)[0], len(cells)
            counts = any(np.array_equal(values, np.arange(n) + start) for start in (0, 1))
            if is_named and title in ("", "unnamed: 0") and counts:
                notes.append(f"{grid.where}: column {j + 1} only counts the rows.")
                return self.free.discard(j)
            numbers = n > 1 and are_ids(values) and (is_titled or 9 <= np.ptp(values) == n - 1)
            if title == "id" or numbers or (is_named and len(set(cells)) == n > 1):
                self._refuse_long_table()
                other = f". If it is a feature, say {grid.setting('id_column', 'none')}"
                remedy = self._as_ids(j) + other * bool(np.isfinite(values).all())
                raise InputError(f"{self.place(0, j)} starts what looks like IDs. {remedy}")

    def label_column(self) -> int | None:
        layout = self.grid.layout
        name, only_labels = layout.label_column, is_called(self.grid, layout.labels)
        if only_labels and len(self.free) == 1:
            return min(self.free)
        if name:
            return None if plain(name) == "none" else self.column(name)
        titled = [j for j in sorted(self.free) if plain(self.titles[j]) in LABEL_TITLES]
        if only_labels and not titled:
            remedy = f"Name the one with the labels: {setting('label_column', 'NAME')}"
            raise InputError(f"{self.grid.where} has several columns. {self.listed()}. {remedy}")
        if len(titled) > 1:
            a, b = map(self.key, titled[:2])
            raise InputError(
                f"{self.grid.where}: the columns {a} and {b} could each be the labels. Settle it "
                f"with {setting('label_column', a)} and {self.grid.setting('ignore_columns', b)}"
            )
        return titled[0] if titled else None

    def view(self, notes: list[str]) -> View:
        grid, columns = self.grid, sorted(self.free)

        def place(i: int, feature: int) -> str:
            return self.place(i, columns[feature])

        cells = grid.cells[:, columns]
        mark = grid.layout.decimal or decimal_mark(grid, cells, place)
        if mark == "comma" and not grid.layout.decimal:
            notes.append(f"{grid.where}: the decimal mark is a comma.")
        X, is_text = parse(cells, mark)
        for feature, i in np.argwhere(is_text.T)[:1]:
            self._refuse_long_table()
            other_mark = f" with a decimal {mark}" * (not kinds(cells[i : i + 1, feature])[1][0])
            raise InputError(
                f"{place(i, feature)} has {cells[i, feature][:40]!r}, which is not a number"
                f"{other_mark}. {self._remedy_for_text(i, columns[feature], is_text[:, feature])}"
            )
        return View(grid.name, X, place, [self.titles[j] or str(j + 1) for j in columns])

    def _remedy_for_text(self, i: int, j: int, is_text: Array) -> str:
        grid, cells = self.grid, self.grid.cells[:, j]
        if 2 * is_text.sum() < (cells != "").sum():
            header_too = f". For a header, say {grid.setting('header', True)}"
            return "Correct it, or empty it" + header_too * bool(i == 0 and not any(self.titles))
        if not grid.layout.joins_on and (j == 0 < max(self.free) or len({*cells}) == len(cells)):
            return self._as_ids(j)
        remedy = grid.setting("label_column", self.key(j))
        if len(self.free) == 1 and not grid.layout.label_column:
            return f"If it holds known classes, say {setting('labels', grid.name)} or {remedy}"
        remedy += f" or {grid.setting('ignore_columns', self.key(j))}{header.other_way(grid)}"
        return f"Write plain numbers, or say what the column is: {remedy}"

    def _as_ids(self, j: int) -> str:
        remedy = setting("id_column", self.key(j))
        return f"If it names the samples, say {remedy}{self._if_turned(j)}"

    def _if_turned(self, j: int) -> str:
        if j or self.grid.layout.orientation or len(self.titles) < 3:
            return ""
        samples = f" ({', '.join(self.titles[-2:])})" * any(self.titles)
        both = f"{setting('orientation', 'columns')} and {setting('id_column', self.key(0))}"
        return f". If it names features, and the columns{samples} are the samples, say {both}"

    def _refuse_long_table(self) -> None:
        """Its rows are told apart by two columns together, each of which repeats."""
        cells = self.grid.cells[:, : len(self.titles)]
        columns = range(len(self.titles) * (2 < len(self.titles) < 9))
        repeating = [j for j in columns if 1 < len(set(cells[:, j])) <= len(cells) / 2]
        for a, b in permutations(repeating, 2):
            if len(set(zip(cells[:, a], cells[:, b], strict=True))) > 0.9 * len(cells) > 5:
                raise InputError(
                    f"{self.grid.where} is a long table, with a row for each {self.key(a)} and "
                    f"{self.key(b)}. Pivot it to a file per view with a row per sample, as by "
                    f"pandas: table.pivot(index={self.key(a)!r}, columns={self.key(b)!r}, "
                    f"values={self.key(len(self.titles) - 1)!r})"
                )


def _labels(cells: Array) -> Array:
    """1 and 1.0 are one class. "None" is a class, but "NA" is a gap."""
    values, is_text = parse(cells)
    is_text = is_text | [plain(cell) == "none" for cell in cells]
    words = np.where(np.isnan(values), "", [str(x).removesuffix(".0") for x in values.tolist()])
    return np.where(is_text, cells.astype(str), words) if is_text.any() else values
