"""Tables of results, in every format."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mvclust.errors import unknown
from mvclust.metrics import METRICS
from mvclust.report.formats.chosen import chosen_yaml
from mvclust.report.formats.html import html
from mvclust.report.formats.latex import latex
from mvclust.report.formats.markdown import markdown
from mvclust.report.formats.text import text
from mvclust.report.formats.tidy_csv import tidy_csv
from mvclust.report.layouts import build_tables
from mvclust.report.model import Options
from mvclust.results.blocks import keep_methods
from mvclust.results.reading import Results
from mvclust.results.summary import STYLES, Cell, summarise

_MARKUP = {"markdown": markdown, "latex": latex, "html": html}
#: Off a terminal, text is cut at this width, which holds a table of the MIMB paper.
_PIPED_WIDTH = 160


def render(
    results: list[Results],
    format: str = "text",
    vs_paper: bool = False,
    *,
    style: str | None = None,
    **options: Any,
) -> str:
    """The tables of these experiments, in their own styles unless `style` names one for all.

    The other options are those of `render_cells`.
    """
    if style is not None:
        results = [_restyled(experiment, style) for experiment in results]
    return render_cells(summarise(results), format, vs_paper, **options)


def render_cells(
    cells: list[Cell],
    format: str = "text",
    vs_paper: bool = False,
    metrics: Sequence[str] | None = None,
    *,
    methods: Sequence[str] | None = None,
    significance: bool = False,
    digits: int | None = None,
    notes: bool = True,
    terminal: bool = False,
) -> str:
    """One table per style, without a final newline.

    A mean over ratios hides its parts, except in CSV. On a `terminal`, text is really bold and
    underlined.
    """
    if format not in ("text", "csv", "yaml", *_MARKUP):
        raise unknown("format", format, ("text", "csv", "yaml", *_MARKUP))
    options = Options(
        vs_paper=vs_paper, significance=significance, metrics=metric_names(metrics), digits=digits
    )
    cells = keep_methods(cells, methods) if methods else cells
    if format == "yaml":
        return chosen_yaml(cells)
    if format == "csv":
        return tidy_csv(cells, options)
    tables = [t if notes else replace(t, notes=[]) for t in build_tables(cells, options)]
    if format == "text":
        width = shutil.get_terminal_size().columns if terminal else _PIPED_WIDTH
        return "\n\n\n".join(text(table, width, terminal) for table in tables)
    return "\n\n".join(map(_MARKUP[format], tables))


def metric_names(texts: Sequence[str] | None) -> list[str]:
    """The metrics named in these texts, between commas or spaces and in any letter case."""
    words = " ".join(texts or ()).replace(",", " ").lower().replace("-", "_").split()
    for word in words:
        if word not in METRICS:
            raise unknown("metric", word, METRICS)
    return list(dict.fromkeys(words))


def _restyled(results: Results, style: str) -> Results:
    if style not in STYLES:
        raise unknown("table style", style, STYLES)
    config = results.manifest.config | {"table": style}
    return replace(results, manifest=replace(results.manifest, config=config))
