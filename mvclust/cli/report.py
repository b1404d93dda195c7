"""`mvclust report`."""

from pathlib import Path
from typing import Any

import click

from mvclust.cli import options, showing


@click.command("report", short_help="Write a paper's experiments section, or a web page.")
@click.option(
    "--format",
    type=click.Choice(["html", "latex"], case_sensitive=False),
    default="html",
    show_default=True,
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The HTML file, or the folder for LaTeX.  [default: report.html, or paper]",
)
@showing.choice
@showing.tables
@showing.figures
@options.force
def command(path: Path, out: Path | None, format: str, **choices: Any) -> None:
    """Write the results in PATH as a web page, or as a paper's experiments section.

    Both have the tables, the figures, the set-up and the references. The page needs no network,
    and adds the comparison with print, failed runs and provenance.
    """
    from mvclust.report.writing import write_report
    from mvclust.results.reading import read_results
    from mvclust.results.summary import summarise

    showing.tell(*write_report(summarise(read_results(path)), out, format, **choices))
