"""The plain CSV beside a stored experiment, in which a reviewer sees what a change did."""

import csv

from mvclust.experiment.results import Results
from mvclust.report.summary import COLUMNS, summarise, tidy
from mvclust.spreadsheet import as_text

CELLS = "cells.csv"


def write_cells(results: Results) -> None:
    """One sorted line per cell and metric, to four decimals."""
    rows = sorted([_field(row[name]) for name in COLUMNS] for row in tidy(summarise([results])))
    with (results.folder / CELLS).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *rows])


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 4):g}"
    return "" if value is None else as_text(str(value))
