"""`mvclust store`."""

from pathlib import Path

import click

from mvclust.cli import options
from mvclust.errors import InputError


@click.command("store")
@click.argument("path", type=click.Path(exists=True, file_okay=False, path_type=Path))
@options.stored
@click.option(
    "--brief", "is_brief", is_flag=True, help="Keep only the objectives of seed 0's chosen runs."
)
@options.force
def command(path: Path, stored: Path, is_brief: bool, force: bool) -> None:
    """Keep finished experiments as the reference for check.

    Like `check --update`, but with the runs already in PATH, so that nothing is computed.
    """
    from mvclust.experiment.progress import note
    from mvclust.results.reading import Results, read_existing, read_results
    from mvclust.results.regression import TOLERANCE, compare
    from mvclust.results.stored import brief, check_storable, write_stored

    accepted, sources = [], read_results(path)
    for results in sources:
        folder, new = stored / results.folder.resolve().name, results.records
        if folder.exists() and any(folder.samefile(source.folder) for source in sources):
            raise InputError(
                f"{folder} is the folder that this command reads, and storing there would remove "
                "its labels. Give --stored another folder; nothing was changed"
            )
        if not force:
            check_storable(folder)
        if {key for key in new if new[key].ok and not new[key].error} != results.manifest.keys:
            raise InputError(f"{results.folder} has failed or unfinished runs; run it again first")
        old = {
            key: record
            for key, record in read_existing(folder).items()
            if key in new and record.ok and record.loaded == new[key].loaded
        }
        for key in old:
            if difference := compare(old[key], new[key], TOLERANCE):
                raise InputError(
                    f"{folder}: {difference}, under the same revision. Raise the method's "
                    "revision if that is meant; nothing was changed"
                )
        accepted.append(Results(folder, results.manifest, new | old))
    for results in accepted:
        write_stored(brief(results) if is_brief else results, note)
        click.echo(f"Stored {len(results.records)} runs in {results.folder}", err=True)
