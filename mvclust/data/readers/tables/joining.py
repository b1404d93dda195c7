"""Tables as the views of one dataset: joined on their IDs, or else row by row."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mvclust.data import limits
from mvclust.data.dataset import Dataset
from mvclust.data.layout import Layout, setting
from mvclust.data.readers.assemble import View, assemble
from mvclust.data.readers.classes import number_classes
from mvclust.data.readers.tables.grids import Grid, read_grids
from mvclust.data.readers.tables.header import plain
from mvclust.data.readers.tables.numbers import is_number, parse
from mvclust.data.readers.tables.table import Table, id_key, read_grid
from mvclust.errors import InputError, unknown
from mvclust.numerics.arrays import Array


def read_table_files(paths: Sequence[Path], layout: Layout) -> Dataset:
    """One view per file or sheet. A table of only IDs and labels gives the labels."""
    grids = [grid for path in paths for grid in read_grids(path, layout.encoding)]
    unlabelled = plain(layout.labels or "") == "none"
    of_labels = [grid for grid in grids if layout.labels and _is_called(grid, layout.labels)]
    if layout.labels and not (unlabelled or of_labels or layout.label_column):
        layout = layout.model_copy(update={"label_column": layout.labels})
    grids, notes = _chosen(grids, of_labels, layout)
    tables = [
        read_grid(
            grid.turned() if layout.orientation == "columns" and grid not in of_labels else grid,
            layout,
            only_labels=grid in of_labels,
        )
        for grid in grids
    ]
    _check_columns_found(tables, of_labels, layout)
    ids, sources, joined = _on_ids(tables) if layout.id_column else _by_row(tables)
    pairs = list(zip(tables, sources, strict=True))
    size = len(sources[0]) * sum(len(table.features) for table in tables)
    limits.check("the join of the tables", size, limits.VALUES, "values")
    views = [_view(table, source) for table, source in pairs if table.features]
    if not views:
        raise InputError(f"{tables[0].grid.where} has no columns of numbers to cluster")
    kind = layout.kind or "features"
    for view in views if kind == "kernels" else ():
        _check_square(view, sources)
    labelled = [(t, source) for t, source in pairs if t.labels is not None and not unlabelled]
    origins = [f"column {t.key(t.label_column or 0)} of {t.grid.where}" for t, _ in labelled]
    notes += [note for table in tables for note in table.notes] + joined
    notes.append(f"Labels: {origins[0]}." if origins else "No labels.")
    labels = _labels(labelled, ids) if labelled else None
    return assemble(views, layout, kind=kind, labels=labels, ids=ids, notes=notes)


def _is_called(grid: Grid, name: str) -> bool:
    return plain(name) in (plain(grid.name), plain(Path(grid.where).name))


def _chosen(
    grids: list[Grid], of_labels: list[Grid], layout: Layout
) -> tuple[list[Grid], list[str]]:
    """The sheets that `views` names, or else all but the hidden ones and those of prose."""
    chosen, notes = [], []
    for name in layout.views:
        if not (called := [grid for grid in grids if _is_called(grid, name)]):
            raise unknown("sheet or file", name, {grid.name for grid in grids})
        if not any(any(cells) for _, cells in called[0].rows):
            raise InputError(f"{called[0].where} is empty")
        chosen += called
    titles = {plain(name) for name in (layout.id_column, layout.label_column) if name}
    for grid in grids if not layout.views else ():
        head = [cells for _, cells in grid.rows if any(cells)][:100]
        with_numbers = sum(any(map(is_number, cells[:200])) for cells in head)
        has_titles = any(titles & set(map(plain, cells)) for cells in head if all(cells[:2]))
        is_table = with_numbers >= 2 or (has_titles and len(head) > 2) or grid in of_labels
        if not grid.is_sheet or (head and is_table and not grid.is_hidden):
            chosen.append(grid)
        elif head:
            notes.append(f"Skipped {grid.where}: {'hidden' if grid.is_hidden else 'no table'}.")
    if not chosen:
        raise InputError(f"{grids[0].where} has no rows of numbers, nor has any other sheet")
    limits.check("the list of files and sheets", len(chosen), limits.VIEWS, "views")
    return chosen + [grid for grid in of_labels if grid not in chosen], notes


def _check_columns_found(tables: list[Table], of_labels: list[Grid], layout: Layout) -> None:
    lacking = [name for name in layout.ignore_columns if all(name not in t.ignored for t in tables)]
    wanted = layout.label_column if plain(layout.label_column or "") != "none" else None
    if all(table.labels is None for table in tables):
        lacking += [wanted] if wanted else []
        if of_labels:
            raise InputError(
                f"{of_labels[0].where} has several columns; name the one with the labels: "
                + setting("label_column", "NAME")
            )
    if lacking:
        first = tables[0]
        raise InputError(
            f"no table has a column '{lacking[0]}'. See {first.grid.where}. {first.list_columns()}"
        )


def _on_ids(tables: list[Table]) -> tuple[list[str] | None, list[Array], list[str]]:
    """The IDs in order of first appearance, and for each table its row of each (-1 for none)."""
    rows = [{id_key(name): i for i, name in enumerate(table.ids or ())} for table in tables]
    ids: dict[str, str] = {}
    for table in tables:
        for name in table.ids or ():
            ids.setdefault(id_key(name), name)
    sources = [np.array([row.get(key, -1) for key in ids]) for row in rows]
    shared = np.sum([source >= 0 for source in sources], axis=0) > 1
    for table, source in zip(tables, sources, strict=True):
        if len(tables) > 1 and not shared[source >= 0].any():
            other = next(other for other in tables if other is not table)
            raise InputError(
                f"{table.grid.where} shares no ID with any other table: it has "
                f"{(table.ids or '')[0]!r}, and {other.grid.where} has {(other.ids or '')[0]!r}. "
                "IDs are matched as text, so 007 is not 7; write them alike"
            )
    notes = [f"Joined {len(tables)} tables on their IDs."] * (len(tables) > 1)
    return list(ids.values()), sources, notes + _near_misses(list(ids), rows)


def _near_misses(ids: list[str], rows: list[dict[str, int]]) -> list[str]:
    """IDs that never meet in one table and differ as a spreadsheet or a typist would make them."""
    first: dict[str, str] = {}
    pairs = []
    for name in ids:
        twin = first.setdefault(plain(name).lstrip("0").removesuffix(".0"), name)
        if twin != name and not any(twin in row and name in row for row in rows):
            pairs.append(f"{twin!r} and {name!r}")
    more = f", as are {len(pairs) - 1:,} more such pairs" * (len(pairs) > 1)
    return [f"The IDs {pair} look alike but are kept as two samples{more}." for pair in pairs[:1]]


def _by_row(tables: list[Table]) -> tuple[list[str] | None, list[Array], list[str]]:
    """An empty row is a missing sample where the tables line up with it, and else is skipped."""
    filled = [np.flatnonzero(~table.is_blank) for table in tables]
    kept = np.unique(np.concatenate(filled))
    notes = [f"Matched {len(tables)} tables row by row."] * (len(tables) > 1)
    if all(len(table.lines) > kept[-1] for table in tables):
        if any(len(rows) < len(kept) for rows in filled):
            notes.append("A row of empty cells is a sample that its view lacks.")
        return None, [kept] * len(tables), notes
    if len(set(map(len, filled))) == 1:
        return None, filled, notes
    counts = [f"{t.grid.where} has {len(rows):,}" for t, rows in zip(tables, filled, strict=True)]
    raise InputError(
        f"the tables differ in their number of rows: {'; '.join(counts)}. Join them on a column "
        f"of IDs with {setting('id_column', 'NAME')}, or give a missing sample a row of NaN"
    )


def _view(table: Table, source: Array) -> View:
    X = table.X[source]
    X[source < 0] = np.nan

    def place(sample: int, feature: int) -> str:
        absent = source[sample] < 0
        return table.grid.where if absent else table.place(source[sample], table.features[feature])

    return View(table.grid.name, X, place)


def _check_square(view: View, sources: list[Array]) -> None:
    """Joining moves a kernel's rows but not its columns, so the rows must already line up."""
    in_order = all(np.array_equal(source, sources[0]) for source in sources)
    if view.X.shape[0] != view.X.shape[1] or not in_order:
        raise InputError(
            f"`kind` is kernels, so {view.name} must be square and list the same samples in the "
            f"same order as the other tables; it is {view.X.shape[0]} × {view.X.shape[1]}"
        )


def _labels(labelled: list[tuple[Table, Array]], ids: list[str] | None) -> Array:
    """Each sample's label, from whichever tables give one. They must agree."""
    n = len(labelled[0][1])
    values: list[str | float] = [""] * n
    origins: list[tuple[Table, int] | None] = [None] * n

    def place(sample: int) -> str:
        if origin := origins[sample]:
            return origin[0].place(origin[1], origin[0].label_column)
        return f"the sample {ids[sample] if ids else sample + 1!r}"

    for table, source in labelled:
        cells = table.labels or []
        read = {cell: _label(cell) for cell in set(cells)}
        for sample, i in enumerate(source.tolist()):
            if i < 0:
                continue
            if values[sample] == "":
                values[sample], origins[sample] = read[cells[i]], (table, i)
            elif read[cells[i]] not in ("", values[sample]):
                raise InputError(
                    f"{table.place(i, table.label_column)} has the label {cells[i]!r}, but "
                    f"{place(sample)} gives the same sample another; make them agree"
                )
    if all(isinstance(value, float) for value in values):
        return number_classes(np.array(values), place)
    return number_classes(np.array([str(value).removesuffix(".0") for value in values]), place)


def _label(cell: str) -> str | float:
    """1 and 1.0 are one class. "None" is a class, but "NA" is a gap."""
    value = parse(cell, "point")
    if value is None or cell.lower() == "none":
        return id_key(cell)
    return "" if math.isnan(value) else value
