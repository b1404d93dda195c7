"""`mvclust check`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mvclust.cli import options

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan
    from mvclust.results.records import Record


@click.command("check")
@click.argument("configs", nargs=-1, metavar="[CONFIG]...")
@options.stored
@click.option(
    "--sample", type=click.IntRange(1), metavar="N", help="Rerun only N fixed runs per method."
)
@click.option("--update", is_flag=True, help="Rewrite the stored numbers.")
@click.option(
    "--tolerance",
    type=click.FloatRange(0, 1),
    help="The largest difference in a run's score that passes.  [default: 0.005]",
)
@options.jobs
@options.sets
@options.device
@options.force
def command(
    configs: tuple[str, ...],
    stored: Path,
    sample: int | None,
    update: bool,
    tolerance: float | None,
    jobs: int | None,
    sets: tuple[str, ...],
    device: str | None,
    force: bool,
) -> None:
    """Rerun experiments and compare them with stored runs.

    Without CONFIG, every stored experiment is checked. Exits with 1 on a difference. --update
    refuses scores that changed while their method's revision did not; with --sample, it computes
    the sample and every run that is new or has a new revision.
    """
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.checking import beside_stored, plans_to_check
    from mvclust.experiment.progress import note
    from mvclust.experiment.runner import compute
    from mvclust.results import regression
    from mvclust.results.reading import Results
    from mvclust.results.stored import check_storable, write_stored

    searches = plans_to_check(configs, sets, stored)
    if update and not force:
        for plan in searches:
            check_storable(stored / plan.name)
    plans, olds = zip(*(beside_stored(plan, stored, update) for plan in searches), strict=True)
    every = {key: record for old in olds for key, record in old.items()}
    chosen = regression.sample(every, sample) if sample else set(every)
    limit = regression.TOLERANCE if tolerance is None else tolerance
    problems, count = 0, 0
    with open_backend(jobs, device=device) as backend:
        for plan, old in zip(plans, olds, strict=True):
            methods = plan.inputs.methods
            kept = {k: r for k, r in old.items() if r.key == k and methods[r.run.method].made(r)}
            due = (chosen & old.keys()) | (plan.keys.keys() - kept.keys() if update else set())
            chosen -= due  # a run that two experiments share is rerun once
            new = {record.key: record for record in compute(plan, plan.runs(due), backend)}
            if update:  # new scores may choose other points
                plan = plan.after_search(kept | new)
                due = plan.keys.keys() - kept.keys() - new.keys()
                new |= {record.key: record for record in compute(plan, plan.runs(due), backend)}
            faults = _report(plan, old, new, limit, update)
            problems, count = problems + faults, count + len(new)
            if update and not faults:
                folder = stored / plan.name
                write_stored(Results(folder, plan.manifest, new | kept), note)
                click.echo(f"{plan.name}: stored {len(plan.keys)} runs in {folder}")
            elif update:
                click.echo(
                    f"{plan.name}: not updated. Mend failed runs, and raise the revision of a "
                    "method whose scores are meant to change."
                )
    click.echo(f"{count} runs computed, {problems} differences over the tolerance of {limit:g}")
    sys.exit(problems > 0)


def _report(
    plan: "Plan", old: "dict[str, Record]", new: "dict[str, Record]", limit: float, update: bool
) -> int:
    """Print the differences, and count those that fail the check or block the update."""
    from mvclust.results.regression import compare

    faults = 0
    for key in plan.keys:
        if key in old and key in new and (difference := compare(old[key], new[key], limit)):
            click.echo(f"{plan.name}: {difference}")
            faults += difference.unexplained or not update
        elif key in new and not new[key].ok:
            click.echo(f"{plan.name}: {new[key].run}: fails: {new[key].error}")
            faults += 1
    if not update and (absent := plan.runs(key for key in plan.keys if key not in old)):
        click.echo(
            f"{plan.name}: {len(absent)} runs have no stored score, such as "
            f"{absent[0].description}. --update stores them."
        )
        faults += len(absent)
    return faults
