"""`mvclust report`."""

from pathlib import Path
from typing import Any

import click

from mvclust.cli.plot import limit_option
from mvclust.cli.table import (
    digits_option,
    methods_option,
    metrics_option,
    results_path,
    significance_option,
)
from mvclust.errors import InputError


@click.command("report")
@results_path
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="report.html",
    show_default=True,
    help="The file to write.",
)
@significance_option
@methods_option
@metrics_option
@digits_option
@limit_option
def command(path: Path, out: Path, metrics: tuple[str, ...], **options: Any) -> None:
    """Write the results in PATH as one HTML file that needs no network.

    It has the tables, the figures, the comparison with print, failed runs, provenance, and a
    paragraph and BibTeX for a paper.
    """
    if out.suffix.lower() not in (".html", ".htm"):  # nor can it then overwrite a result
        raise InputError(f"--out {out}: the report is a web page, so end its name with .html")

    from mvclust.report.page import page
    from mvclust.report.tables import metric_names
    from mvclust.results.reading import read_results

    text = page(read_results(path), metrics=metric_names(metrics), **options)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(text, encoding="utf-8")
    click.echo(out)
