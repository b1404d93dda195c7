"""`mvclust leaderboard`."""

import sys
from pathlib import Path
from typing import Any

import click

from mvclust._utils.files import Output
from mvclust.cli import options
from mvclust.errors import InputError


@click.command("leaderboard", short_help="Rank your method against all the others.")
@click.argument("methods", nargs=-1, metavar="[METHOD]...")
@click.option(
    "--suite",
    type=click.Choice(["standard", "quick", "large"], case_sensitive=False),
    default="standard",
    show_default=True,
)
@click.option(
    "--settings",
    multiple=True,
    metavar="A,B",
    help="Rank only these, of: default, other-datasets, silhouette, best.",
)
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "csv", "html"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw accuracy against time, in this .pdf or .png file.",
)
@options.out
@options.jobs
@options.scheduler
@options.device
@options.force
def command(format: str, plot: Path | None, force: bool, **arguments: Any) -> None:
    """Rank the methods from stored runs, and show where each METHOD stands.

    METHOD is a name from `mvclust methods`, your own class as my.py:Mine, or a config's entry in
    braces, such as '{name: my.py:Mine, grid: {alpha: [0.1, 1, 10]}}'. Only its runs are computed,
    on the same masks. Without one, no data is needed.
    """
    from mvclust.experiment.entering import leaderboard
    from mvclust.report.leaderboard.formats import render

    if plot and plot.suffix.lower() not in (".pdf", ".png"):
        raise InputError(f"--plot {plot}: end its name with .pdf or .png")
    output = Output(force=force)
    output.check([plot] if plot else [])
    board = leaderboard(**arguments)
    click.echo(render(board, format, terminal=sys.stdout.isatty()))
    if plot:
        from mvclust.report.leaderboard.front import front_image

        output.write(plot, front_image(board, plot.suffix[1:].lower()))
    sys.exit(any(record.has_failed for record in board.results.records.values()))
