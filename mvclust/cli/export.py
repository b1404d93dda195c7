"""`mvclust export`."""

from pathlib import Path

import click

from mvclust.cli import options


@click.command("export")
@click.argument("config")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="Gets the folders cases/ and data/.",
)
@click.option("--data/--no-data", default=True, help="Also write the views, without labels.")
@click.option("--masked", is_flag=True, help="Put each case's views, already masked, in its .mat.")
@options.sets
@options.force
def command(config: str, out: Path, sets: tuple[str, ...], **choices: bool) -> None:
    """Write masks and row orders for a method outside Python.

    Each dataset, ratio, row order and seed is a case, written as .mat and as CSV. Save `row`,
    `cluster` and `case_id` under each case's name in another folder, and add the method
    {name: external, label: Mine, path: THAT_FOLDER} to the config.
    """
    from mvclust.config.loading import load_config
    from mvclust.experiment.exchange.cases import Exports
    from mvclust.experiment.exchange.exporting import export

    loaded = load_config(config, sets)
    ids = export(loaded, out, **choices)
    try:
        Exports(loaded.base, loaded.config.name).add(ids)
    except OSError as error:
        click.echo(f"Note: save `case_id` with the labels, since {error}", err=True)
    click.echo(f"Wrote {len(ids)} cases to {out / 'cases'}", err=True)
