"""Tables for programs: the tidy CSV, and the chosen grid points as a config's YAML."""

from collections import Counter
from typing import Any

import yaml

from mvclust._utils.collections import group
from mvclust._utils.tex import one_line
from mvclust._utils.text import as_csv, listing
from mvclust.config.schema import TableConfig
from mvclust.report.tables.entries import comparisons
from mvclust.report.tables.model import metrics_of
from mvclust.results.blocks import contests, split
from mvclust.results.cells import COLUMNS, Cell, tidy
from mvclust.results.published import compare
from mvclust.results.records import canonical
from mvclust.results.statistics import Comparison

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

_ONE_LINE: dict[str, Any] = {"width": 1_000_000, "allow_unicode": True}


def tidy_csv(cells: list[Cell], options: TableConfig) -> str:
    tests = _tests(cells, options)
    tested = ["p_value"] if options.significance else []
    if options.against:
        tested = ["p_value", "outcome"]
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


def chosen_yaml(cells: list[Cell]) -> str:
    """An entry for each tuned row and dataset, and for each set of ratios with a point of its own.

    Where seeds chose differently, as under `other-seeds`, it has their commonest choice.
    """
    texts = []
    tuned = (cell for cell in cells if cell.chosen_grid)
    for experiment, its_cells in group(tuned, lambda cell: cell.experiment).items():
        entries = []
        for row in group(
            its_cells, lambda cell: (cell.label, cell.dataset, cell.row_order)
        ).values():
            for alike in group(row, lambda cell: canonical(_entry(cell))).values():
                ratios = [cell.ratio for cell in alike if cell.ratio is not None]
                entries.append(_entry(alike[0]) | ({"ratios": ratios} if ratios else {}))
        lines = (
            yaml.safe_dump(entry, default_flow_style=True, sort_keys=False, **_ONE_LINE)
            for entry in entries
        )
        texts.append(f"# {experiment}\nmethods:\n" + "".join(f"  - {line}" for line in lines))
    if waiting := listing(cell.label for cell in cells if cell.is_unfinished_grid):
        texts.append(f"# The grid is unfinished, and runs are pending: {one_line(waiting)}.")
    return "\n".join(texts).rstrip("\n") or "# No row has a chosen grid point."


def _entry(cell: Cell) -> dict[str, Any]:
    points = {canonical(grid): grid for grid in cell.chosen_grid.values()}
    commonest = Counter(map(canonical, cell.chosen_grid.values())).most_common(1)[0][0]
    run = next(iter(cell.records.values())).run
    entry = {
        "name": cell.method,
        "label": cell.label,
        "params": cell.params | points[commonest],
        "preprocess": run.preprocess,
        "impute": run.impute,
        "realign": run.realign,
        "best_start": run.best_start,
        "datasets": [cell.dataset],
        "row_order": cell.row_order,
    }
    return {key: value for key, value in entry.items() if value}
