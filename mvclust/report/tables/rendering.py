"""Tables of results, in every format."""

import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from mvclust._utils.collections import group
from mvclust.config.schema import TableConfig
from mvclust.errors import unknown
from mvclust.report.requests import check_options, requests
from mvclust.report.tables.build import build_tables
from mvclust.report.tables.data import chosen_yaml, tidy_csv
from mvclust.report.tables.html import html
from mvclust.report.tables.latex import latex
from mvclust.report.tables.markdown import markdown
from mvclust.report.tables.model import Table
from mvclust.report.tables.text import text
from mvclust.results.blocks import chosen_cells
from mvclust.results.cells import Cell, summarise
from mvclust.results.folder import Results

_MARKUP = {"markdown": markdown, "latex": latex, "html": html}
#: Off a terminal, text is cut at this width, which holds a table of the MIMB paper.
_PIPED_WIDTH = 160


def render(
    results: list[Results], format: str = "text", vs_paper: bool | None = None, **options: Any
) -> str:
    return render_cells(summarise(results), format, vs_paper, **options)


def render_cells(
    cells: list[Cell],
    format: str = "text",
    vs_paper: bool | None = None,
    metrics: Sequence[str] | None = None,
    *,
    terminal: bool = False,
    **options: Any,
) -> str:
    """The tables, without a final newline. The options are the fields of `TableConfig`.

    A mean over ratios hides its parts, except in CSV. On a `terminal`, text is really bold and
    underlined.
    """
    if format not in ("text", "csv", "yaml", *_MARKUP):
        raise unknown("format", format, ("text", "csv", "yaml", *_MARKUP))
    options |= {"vs_paper": vs_paper, "metrics": metrics}
    asked = check_options(cells, TableConfig, options)
    if format in ("csv", "yaml"):
        chosen = chosen_cells(cells, asked, asked.style)
        return tidy_csv(chosen, asked) if format == "csv" else chosen_yaml(chosen)
    return in_format(tables_of(cells, options), format, terminal)


def in_format(tables: list[Table], format: str, terminal: bool = False) -> str:
    if format == "text":
        width = shutil.get_terminal_size().columns if terminal else _PIPED_WIDTH
        return "\n\n\n".join(text(table, width, terminal) for table in tables)
    return "\n\n".join(map(_MARKUP[format], tables))


def as_remark(lines: str, format: str) -> str:
    """Lines of plain text that keep their layout beside tables. In LaTeX they are a comment."""
    if format == "html":
        return f"<pre>{escape(lines).encode('ascii', 'xmlcharrefreplace').decode()}</pre>"
    prefix = {"text": "", "markdown": "    ", "latex": "% "}[format]
    return "\n".join((prefix + line).rstrip() for line in lines.splitlines())


def tables_of(cells: list[Cell], options: Mapping[str, Any]) -> list[Table]:
    cells = [  # in the order of the config's datasets, whichever of them its first entry takes
        cell
        for part in group(cells, lambda cell: cell.results.folder).values()
        for cell in sorted(part, key=lambda c: [*c.results.manifest.datasets].index(c.dataset))
    ]
    return distinctly_labelled(
        [
            table
            for part, asked in requests(cells, TableConfig, options)
            for table in build_tables(chosen_cells(part, asked, asked.style, quoted=True), asked)
        ]
    )


def distinctly_labelled(tables: list[Table]) -> list[Table]:
    """The second table to have a label gets ``-2`` after it, and so on."""
    seen, labelled = Counter[str](), []
    for table in tables:
        label = table.label
        while label and label in seen:
            seen[table.label] += 1
            label = f"{table.label}-{seen[table.label]}"
        seen[label] += 1
        labelled.append(replace(table, label=label))
    return labelled
