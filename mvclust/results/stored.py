"""Reference experiments, packed to be committed, each with a CSV that shows what a change did."""

import csv
from collections.abc import Callable

from mvclust.results.reading import Results
from mvclust.results.summary import COLUMNS, summarise, tidy
from mvclust.results.writing import open_writer
from mvclust.spreadsheet import as_text

CELLS = "cells.csv"


def write_stored(results: Results, notify: Callable[[str], None]) -> None:
    """Make this its folder's experiment. Earlier records stay."""
    with open_writer(results.folder, notify) as writer:
        writer.pack((writer.records | results.records).values())
        writer.write_manifest(results.manifest)
        write_cells(results)


def write_cells(results: Results) -> None:
    """One sorted line per cell and metric, to four decimals."""
    rows = sorted([_field(row[name]) for name in COLUMNS] for row in tidy(summarise([results])))
    with (results.folder / CELLS).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 4):g}"
    return "" if value is None else as_text(str(value))
