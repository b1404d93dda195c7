"""Which text tables and sheets are read, and which of them holds the labels."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mvclust.data import limits
from mvclust.data.layout import Layout
from mvclust.data.readers.formats import WORKBOOKS, suffix_of
from mvclust.data.readers.sources import Source, is_called, named, plain
from mvclust.data.readers.tables.delimited import read_text_grid
from mvclust.data.readers.tables.grid import Grid
from mvclust.data.readers.tables.numbers import kinds
from mvclust.data.readers.tables.sheets import read_sheets
from mvclust.data.readers.tables.table import read_grid
from mvclust.errors import InputError


def read_tables(files: dict[Path, dict[str, Any]], common: Layout, many: bool) -> list[Source]:
    """The tables that `views` names, or else all but hidden sheets and those of prose."""
    every, chosen, notes = list[Grid](), list[Grid](), []
    for path, keys in files.items():
        layout, only = common.but(**keys), path if many else None
        layout = layout.but(header=True) if suffix_of(path) == ".arff" else layout
        is_book, grids = suffix_of(path) in WORKBOOKS, []
        for grid in read_sheets(path) if is_book else [read_text_grid(path, layout.encoding, only)]:
            titled = layout.label_column in grid.cells[:1, 1:] or is_called(grid, layout.labels)
            own = layout.but(orientation="rows") if titled and "orientation" not in keys else layout
            grids.append(grid := replace(grid, layout=own, only=only))
            if not (is_book and (grid.is_hidden or not _holds_a_table(grid))):
                chosen += [grid] * (not layout.views)
            elif grid.cells.size and not layout.views:
                notes.append(f"Skipped {grid.where}: {'hidden' if grid.is_hidden else 'no table'}.")
        every, chosen = every + grids, chosen + named(grids, keys.get("views", ()))
    chosen = named(every, common.views) or chosen
    if not chosen:
        raise InputError(f"{every[0].where} has no rows of numbers, nor has any other sheet")
    limits.check("the list of files and sheets", len(chosen), limits.VIEWS, "views")
    chosen += [grid for grid in every if is_called(grid, grid.layout.labels) and grid not in chosen]
    sources = [read_grid(grid) for grid in chosen]
    sources[0].notes[:0] = notes
    return sources


def _holds_a_table(sheet: Grid) -> bool:
    head, layout = sheet.cells[sheet.filled > 0][:100, :200], sheet.layout
    titles = {plain(name) for name in (layout.id_column, layout.label_column) if name}
    has_titles = len(head) > 2 and any(titles & {*map(plain, row)} for row in head if all(row[:2]))
    has_numbers = np.isfinite(kinds(head)[0]).any(axis=1).sum() >= 2
    return has_titles or has_numbers or is_called(sheet, layout.labels)
