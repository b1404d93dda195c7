"""The commands that show results: table, plot and report.

An option that is not given is None, and then takes its value from the config.
"""

import gc
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from mvclust.bundled import results_at
from mvclust.cli import options
from mvclust.config.styles import STYLES

_Command = TypeVar("_Command", bound=Callable[..., Any])
caption = click.option("--caption", metavar="TEXT", help="Your own caption.")


def _together(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _flag(names: str, help: str) -> Callable[[Any], Any]:
    return click.option(names, is_flag=True, default=None, help=help)


def _list(name: str, help: str) -> Callable[[Any], Any]:
    return click.option(name, multiple=True, metavar="A,B", help=help)


choice = _together(
    click.argument("path", type=click.Path(), callback=lambda _, __, path: results_at(path)),
    _list("--methods", "Show only these rows, by label or method, in this order."),
    _list("--datasets", "Show only these datasets, in this order."),
    _list("--ratios", "Show only these ratios."),
    _list("--metrics", "Show these metrics instead of the config's."),
)
tables = _together(
    click.option(
        "--style",
        type=click.Choice(list(STYLES), case_sensitive=False),
        help="Use this layout instead of the config's tables.",
    ),
    _flag("--average", "Add the mean over the datasets."),
    click.option("--against", metavar="METHOD", help="Test this row against each of the others."),
    _flag("--significance", "Test the best row against each of the others."),
    click.option(
        "--digits", type=click.IntRange(0, 12), help="Decimal places.  [default: as in the papers]"
    ),
    _flag("--std/--no-std", "Show or hide the standard deviations."),
    _flag("--notes/--no-notes", "Show all the notes, or none.  [default: the important ones]"),
)
one_table = _together(
    caption,
    click.option("--label", metavar="KEY", help="The key for LaTeX's \\ref, such as tab:main."),
    _flag("--bare", "Print only the table, without its caption and notes."),
    _flag("--vs-paper", "Add the published number and the difference."),
)
figures = _together(
    _list(
        "--kind",
        "Draw only these kinds: ratio, sweep, order, time, published, ranks, convergence, losses, "
        "epochs or weights. The kinds confusion, tsne and affinity show one run of each of "
        "--methods.",
    ),
    _flag("--panels/--no-panels", "Draw one figure for all the datasets, with a panel each."),
    click.option("--highlight", metavar="METHOD", help="Make this row stand out."),
    click.option("--width", metavar="column|page|INCHES", help="The width of each figure."),
    click.option(
        "--font-size", type=float, help="The size of the text, in points.  [default: 7.5]"
    ),
    click.option(
        "--ratio",
        type=float,
        help="The ratio of figures that show only one.  [default: the middle one]",
    ),
    click.option(
        "--seed",
        type=click.IntRange(min=0),
        help="The seed of figures that show one run.  [default: the first]",
    ),
    click.option(
        "--limit",
        type=click.IntRange(min=0),
        help="Draw at most this many figures of one kind.  [default: 20]",
    ),
)


def tell(files: list[Path], notes: list[str]) -> None:
    for file in files:
        click.echo(file)
    for note in notes:
        click.echo(note, err=True)


@click.command("table")
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "csv", "html", "yaml"], case_sensitive=False),
    default="text",
    show_default=True,
    help="yaml gives the chosen grid points, as entries for a config.",
)
@choice
@tables
@one_table
def table_command(path: Path, **options: Any) -> None:
    """Print the tables of the results in PATH.

    PATH is one experiment's folder, or a folder of them, to print them all.
    The results that come with mvclust are `stored`, which prints the three papers' tables, and
    one of them is `stored/NAME`.
    """
    from mvclust.reproduction.overview import tables_at

    gc.disable()  # Records have no cycles, and searching many of them adds an eighth to the time.
    click.get_current_context().call_on_close(gc.enable)
    click.echo(tables_at(path, terminal=sys.stdout.isatty(), **options))


@click.command("plot", short_help="Draw figures of results.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="figures",
    show_default=True,
    help="The folder for the figures.",
)
@choice
@figures
@caption
@options.force
def plot_command(path: Path, out: Path, **choices: Any) -> None:
    """Draw the results in PATH as PDF and PNG files, with their captions in captions.txt.

    PATH is as for `mvclust table`.
    """
    from mvclust.report.writing import write_figures
    from mvclust.results.cells import summarise
    from mvclust.results.folder import read_results

    tell(*write_figures(summarise(read_results(path)), out, **choices))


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
@choice
@tables
@figures
@options.force
def report_command(path: Path, out: Path | None, format: str, **choices: Any) -> None:
    """Write the results in PATH as a web page, or as a paper's experiments section.

    Both have the tables, the figures, the set-up and the references. The page needs no network,
    and adds the comparison with published numbers, any failed runs and the software's versions.
    """
    from mvclust.report.writing import write_report
    from mvclust.results.cells import summarise
    from mvclust.results.folder import read_results

    tell(*write_report(summarise(read_results(path)), out, format, **choices))


COMMANDS = (table_command, plot_command, report_command)
