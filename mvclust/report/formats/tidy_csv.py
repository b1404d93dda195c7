"""The tidy CSV: one row per cell and metric, unrounded."""

import csv
import io
from typing import Any

from mvclust.report.model import Options
from mvclust.results.blocks import contests, split
from mvclust.results.published import compare
from mvclust.results.significance import cells_against_best
from mvclust.results.summary import COLUMNS, Cell, tidy
from mvclust.spreadsheet import as_text

#: The columns that `--vs-paper` adds, with the attribute of `Published` that fills each.
_PAPER_COLUMNS = {
    "paper": "paper",
    "paper_table": "table",
    "paper_metric": "metric",
    "published": "mean",
    "published_std": "std",
    "ours": "ours",
    "difference": "difference",
    "erratum": "erratum",
}


def tidy_csv(cells: list[Cell], options: Options) -> str:
    p_values = _p_values(cells, options) if options.significance else {}
    columns = [*COLUMNS, *(_PAPER_COLUMNS if options.vs_paper else ())]
    buffer = io.StringIO()
    writer = csv.DictWriter(
        buffer, columns + ["p_value"] * options.significance, lineterminator="\n"
    )
    writer.writeheader()
    for cell in cells:
        for row in tidy([cell], options.metrics):
            if options.vs_paper and (paper := compare(cell, row["metric"])):
                row |= {column: getattr(paper, name) for column, name in _PAPER_COLUMNS.items()}
            if options.significance:
                row["p_value"] = p_values.get((cell, row["metric"]))
            writer.writerow({column: _field(value) for column, value in row.items()})
    return buffer.getvalue().removesuffix("\n")


def _field(value: Any) -> Any:
    return as_text(value) if isinstance(value, str) else value


def _p_values(cells: list[Cell], options: Options) -> dict[tuple[Cell, str], float]:
    return {
        (cell, metric): p_value
        for block in split(cells)
        for rivals in contests(block)
        for metric in options.metrics_of(rivals[0])
        for cell, p_value in cells_against_best(rivals, metric).items()
    }
