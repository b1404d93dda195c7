"""`mvclust store`."""

from pathlib import Path

import click

from mvclust.cli import options
from mvclust.errors import InputError


@click.command("store")
@click.argument("path", type=click.Path(exists=True, file_okay=False, path_type=Path))
@options.stored
def command(path: Path, stored: Path) -> None:
    """Keep finished experiments as the reference for check.

    Like `check --update`, but with the runs already in PATH, so that nothing is computed.
    """
    from mvclust.experiment.regression import TOLERANCE, compare, write_stored
    from mvclust.experiment.results import current_keys, read_results
    from mvclust.experiment.store import read_existing
    from mvclust.report.stored import write_cells

    accepted = []
    for results in read_results(path):
        folder, new = stored / results.folder.resolve().name, results.records
        if results.has_failures or new.keys() != set(current_keys(results.manifest)):
            raise InputError(f"{results.folder} has failed or unfinished runs; run it again first")
        old = {k: r for k, r in read_existing(folder).items() if k in new and r["status"] == "ok"}
        for key in old:
            if difference := compare(old[key], new[key], TOLERANCE):
                raise InputError(
                    f"{folder}: {difference}, under the same revision. Raise the method's "
                    "revision if that is meant; nothing was changed"
                )
        accepted.append((folder, results.manifest, new | old))
    for folder, manifest, records in accepted:
        write_cells(write_stored(folder, manifest, records))
        click.echo(f"Stored {len(records)} runs in {folder}", err=True)
