"""`mvclust plot`."""

from pathlib import Path
from typing import Any

import click

from mvclust.cli import options, showing


@click.command("plot", short_help="Draw figures of results.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="figures",
    show_default=True,
    help="The folder for the figures.",
)
@showing.choice
@showing.figures
@showing.caption
@options.force
def command(path: Path, out: Path, **choices: Any) -> None:
    """Draw the results in PATH as PDF and PNG files, with their captions in captions.txt.

    PATH is as for `mvclust table`.
    """
    from mvclust.report.writing import write_figures
    from mvclust.results.reading import read_results
    from mvclust.results.summary import summarise

    showing.tell(*write_figures(summarise(read_results(path)), out, **choices))
