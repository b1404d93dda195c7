"""`mvclust export`."""

from itertools import product
from pathlib import Path

import click

from mvclust.cli import options
from mvclust.errors import blame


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
def command(config: str, out: Path, data: bool, masked: bool, sets: tuple[str, ...]) -> None:
    """Write masks and row orders for a method outside Python.

    Each dataset, ratio, row order and seed is a case, written as .mat and as CSV. Save `row`,
    `cluster` and `case_id` under each case's name in another folder, and add the method
    {name: external, label: Mine, path: THAT_FOLDER} to the config.
    """
    from mvclust.config.loading import load_config
    from mvclust.experiment.datasets import load_datasets
    from mvclust.experiment.exchange.cases import CaseFile, Exports
    from mvclust.experiment.exchange.exporting import check_export, export, write_index

    loaded = load_config(config, sets)
    settings = loaded.config
    places = list(product(settings.protocol.levels, settings.row_order, range(settings.seeds)))
    with blame(loaded.origin):
        datasets = load_datasets(loaded)
        for name, dataset in datasets.items():
            for ratio in settings.protocol.levels:
                dataset.check_seeds(ratio, settings.seeds)
            with blame(name):
                if data or masked:
                    check_export(dataset, as_cases=masked)
    ids: dict[str, int] = {}
    for dataset in datasets.values():
        cases = (CaseFile(dataset, *place) for place in places)
        ids |= export(dataset, cases, out, data=data, as_cases=masked)
    write_index(ids, out)
    try:
        Exports(loaded.base, settings.name).add(ids)
    except OSError as error:
        click.echo(f"Note: save `case_id` with the labels, since {error}", err=True)
    click.echo(f"Wrote {len(ids)} cases to {out / 'cases'}", err=True)
