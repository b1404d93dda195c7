"""`mvclust table`."""

import sys
from pathlib import Path
from typing import Any

import click

from mvclust.cli import showing


@click.command("table")
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "csv", "html", "yaml"], case_sensitive=False),
    default="text",
    show_default=True,
    help="yaml gives the chosen grid points, as entries for a config.",
)
@showing.choice
@showing.tables
@showing.one_table
def command(path: Path, **options: Any) -> None:
    """Print the tables of the results in PATH.

    PATH is one experiment's folder, or a folder of them, which gives one table per style.
    The results that come with mvclust are `stored`, and one of them is `stored/NAME`.
    """
    from mvclust.report.tables import render
    from mvclust.results.reading import read_results

    click.echo(render(read_results(path), terminal=sys.stdout.isatty(), **options))
