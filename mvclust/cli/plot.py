"""`mvclust plot`."""

from pathlib import Path
from typing import Any

import click

from mvclust.cli.table import methods_option, metrics_option, results_path
from mvclust.errors import InputError

limit_option = click.option(
    "--limit",
    type=click.IntRange(min=0),
    default=20,
    show_default=True,
    help="The most figures of one kind.",
)


@click.command("plot")
@results_path
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="figures",
    show_default=True,
    help="The folder for the figures.",
)
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    metavar="A,B",
    help="Only these: ratio, sweep, order, time, published, ranks, convergence; or tsne and "
    "affinity, which fit one run of each of --methods again.",
)
@methods_option
@metrics_option
@click.option("--ratio", type=float, help="For figures at one ratio.  [default: the middle one]")
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    show_default=True,
    help="For figures of one run.",
)
@limit_option
def command(
    path: Path, out: Path, kinds: tuple[str, ...], metrics: tuple[str, ...], **options: Any
) -> None:
    """Draw the results in PATH as PDF and PNG files, with their captions in captions.txt.

    PATH is one experiment's folder, or a folder of them.
    """
    from mvclust.report.figures.gallery import images, plan
    from mvclust.report.tables import metric_names
    from mvclust.report.words import count
    from mvclust.results.reading import read_results
    from mvclust.results.summary import summarise
    from mvclust.tex import one_line

    wanted = " ".join(kinds).lower().replace("t-sne", "tsne").replace(",", " ").split()
    gallery = plan(summarise(read_results(path)), wanted, metrics=metric_names(metrics), **options)
    if not gallery.charts and not gallery.left_out:
        raise InputError(
            f"{path} has no results for {' or '.join(wanted) or 'any'} figures. They need finished "
            "runs with several ratios, a grid, two row orders, several methods, a published "
            "figure, several datasets or a recorded objective"
        )
    # All are drawn first: a fit may yet be refused, and a refusal should write nothing.
    drawn = {name: images(chart, ("pdf", "png")) for name, chart in gallery.charts.items()}
    for name, files in drawn.items():
        for ending, content in files.items():
            out.mkdir(parents=True, exist_ok=True)
            (out / f"{name}.{ending}").write_bytes(content)
            click.echo(out / f"{name}.{ending}")
    if gallery.charts:
        # Earlier figures in the folder keep their captions.
        file = out / "captions.txt"
        earlier = file.read_text("utf-8").splitlines() if file.exists() else []
        lines = [line for line in earlier if line.partition(":")[0] not in gallery.charts]
        lines += [f"{name}: {one_line(chart.caption)}" for name, chart in gallery.charts.items()]
        file.write_text("\n".join(lines) + "\n", "utf-8")
    for kind, number in gallery.left_out.items():
        left_out = count(number, f"{kind} figure")
        click.echo(f"{left_out} left out: raise --limit, or plot one experiment", err=True)
