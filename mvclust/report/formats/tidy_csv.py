"""The tidy CSV: one row per cell and metric, unrounded."""

from mvclust._utils.text import as_csv
from mvclust.config.outputs import TableConfig
from mvclust.report.entries import comparisons
from mvclust.report.model import metrics_of
from mvclust.results.blocks import contests, split
from mvclust.results.published import compare
from mvclust.results.significance import Comparison
from mvclust.results.summary import COLUMNS, Cell, tidy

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


def tidy_csv(cells: list[Cell], options: TableConfig) -> str:
    tests = _tests(cells, options)
    tested = ["p_value", "outcome"] if options.against else ["p_value"] * options.significance
    columns = [*COLUMNS, *(_PAPER_COLUMNS if options.vs_paper else ()), *tested]
    lines = []
    for cell in cells:
        for row in tidy([cell], options.metrics):
            if options.vs_paper and (paper := compare(cell, row["metric"])):
                row |= {column: getattr(paper, name) for column, name in _PAPER_COLUMNS.items()}
            row |= zip(tested, tests.get((cell, row["metric"]), ()), strict=False)
            lines.append(map(row.get, columns))
    return as_csv([columns, *lines])


def _tests(cells: list[Cell], options: TableConfig) -> dict[tuple[Cell, str], Comparison]:
    return {
        (cell, metric): comparison
        for block in split(cells)
        for rivals in contests(block)
        for metric in metrics_of(rivals[0], options)
        for cell, comparison in comparisons(block, rivals, metric, options).items()
    }
