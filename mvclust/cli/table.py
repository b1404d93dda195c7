"""`mvclust table`."""

import sys
from pathlib import Path
from typing import Any

import click

results_path = click.argument("path", type=click.Path(exists=True, path_type=Path))
significance_option = click.option(
    "--significance", is_flag=True, help="Mark what is not shown to be worse than the best."
)
methods_option = click.option(
    "--methods",
    multiple=True,
    metavar="A,B",
    help="Only these rows, by label or method, in this order.",
)
metrics_option = click.option(
    "--metrics", multiple=True, metavar="A,B", help="These metrics instead of the config's."
)
digits_option = click.option(
    "--digits", type=click.IntRange(0, 12), help="Decimal places.  [default: as in the papers]"
)


@click.command("table")
@results_path
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "csv", "html", "yaml"], case_sensitive=False),
    default="text",
    show_default=True,
    help="yaml gives the chosen grid points, as entries for a config.",
)
@click.option("--vs-paper", is_flag=True, help="Add the published figure and the difference.")
@significance_option
@methods_option
@metrics_option
@digits_option
@click.option(
    "--style",
    type=click.Choice(["mimb", "amkc", "elrta"], case_sensitive=False),
    help="This paper's layout instead of the config's.",
)
def command(path: Path, **options: Any) -> None:
    """Print the tables of the results in PATH.

    PATH is one experiment's folder, or a folder of them, which gives one table per style.
    """
    from mvclust.report.tables import render
    from mvclust.results.reading import read_results

    click.echo(render(read_results(path), terminal=sys.stdout.isatty(), **options))
