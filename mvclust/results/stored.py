"""Reference experiments, packed to be committed, each with a CSV that shows what a change did."""

import csv
from collections.abc import Callable
from dataclasses import replace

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


def brief(results: Results) -> Results:
    """With only the objectives that a figure draws by default, and those that `check` compares."""
    drawn = {cell.records[0].key for cell in summarise([results]) if 0 in cell.records}
    records = {
        key: record if key in drawn or record.torch else replace(record, objective=[])
        for key, record in results.records.items()
    }
    return replace(results, records=records)


def write_cells(results: Results) -> None:
    """One sorted line per cell and metric, to four decimals."""
    rows = sorted([_field(row[name]) for name in COLUMNS] for row in tidy(summarise([results])))
    with (results.folder / CELLS).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 4):g}"
    return "" if value is None else as_text(str(value))
