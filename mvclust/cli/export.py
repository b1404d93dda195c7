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
@options.sets
def command(config: str, out: Path, data: bool, sets: tuple[str, ...]) -> None:
    """Write masks and row orders for a method outside Python.

    Each dataset, ratio, row order and seed is a case, written as .mat and as CSV. Save `row` and
    `cluster` under each case's name in another folder, and add the method
    {name: external, label: Mine, path: THAT_FOLDER} to the config.
    """
    from mvclust.experiment.config import load_config
    from mvclust.experiment.exchange import export_case, export_data
    from mvclust.experiment.plan import load_subjects

    loaded = load_config(config, sets)
    settings = loaded.config
    ratios = settings.protocol.levels
    cases = list(product(ratios, settings.row_order, range(settings.seeds)))
    with blame(loaded.origin):
        subjects = load_subjects(loaded)
        for subject, ratio in product(subjects.values(), ratios):
            subject.check_seeds(ratio, settings.seeds)
    for name, subject in subjects.items():
        if data:
            with blame(name):
                export_data(subject, out / "data")
        for case in cases:
            export_case(subject, *case, out / "cases")
    click.echo(f"Wrote {len(cases) * len(subjects)} cases to {out / 'cases'}", err=True)
