"""`mvclust check`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mvclust.cli import options
from mvclust.errors import InputError

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan
    from mvclust.experiment.results import Record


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
def command(
    configs: tuple[str, ...],
    stored: Path,
    sample: int | None,
    update: bool,
    tolerance: float | None,
    jobs: int | None,
    sets: tuple[str, ...],
) -> None:
    """Rerun experiments and compare them with stored runs.

    Without CONFIG, every stored experiment is checked. Exits with 1 on a difference. --update
    refuses scores that changed while their method's revision did not; with --sample, it computes
    the sample and every run that is new or has a new revision.
    """
    from mvclust.experiment import regression
    from mvclust.experiment.runner import compute, open_backend
    from mvclust.report.stored import write_cells

    plans = _plans(configs, sets, stored)
    olds = [regression.counterparts(plan, _stored_records(plan, stored, update)) for plan in plans]
    pairs = [(p.runs[key], old[key]) for p, old in zip(plans, olds, strict=True) for key in old]
    chosen = regression.sample(pairs, sample) if sample else {run.key for run, _ in pairs}
    limit = regression.TOLERANCE if tolerance is None else tolerance
    problems, count = 0, 0
    with open_backend(jobs) as backend:
        for plan, old in zip(plans, olds, strict=True):
            kept = {key: record for key, record in old.items() if record["key"] == key}
            due = (chosen & old.keys()) | (plan.runs.keys() - kept.keys() if update else set())
            chosen -= due  # a run that two experiments share is rerun once
            new = {r["key"]: r for r in compute(plan, [plan.runs[key] for key in due], backend)}
            faults = _report(plan, old, new, limit, update)
            problems, count = problems + faults, count + len(new)
            if update and not faults:
                folder = stored / plan.name
                write_cells(regression.write_stored(folder, plan.manifest, new | kept))
                click.echo(f"{plan.name}: stored {len(plan.runs)} runs in {folder}")
            elif update:
                click.echo(
                    f"{plan.name}: not updated. Mend failed runs, and raise the revision of a "
                    "method whose scores are meant to change."
                )
    click.echo(f"{count} runs computed, {problems} differences over the tolerance of {limit:g}")
    sys.exit(problems > 0)


def _plans(configs: tuple[str, ...], sets: tuple[str, ...], stored: Path) -> "list[Plan]":
    from mvclust.experiment.config import stored_config
    from mvclust.experiment.plan import make_plan, make_plans
    from mvclust.experiment.results import read_results

    if configs:
        return make_plans(configs, sets)
    return [make_plan(stored_config(results, sets)) for results in read_results(stored)]


def _stored_records(plan: "Plan", stored: Path, update: bool) -> "list[Record]":
    from mvclust.experiment.results import MANIFEST, read_experiment

    if (stored / plan.name / MANIFEST).is_file():
        return list(read_experiment(stored / plan.name).records.values())
    if update:
        return []
    raise InputError(
        f"{stored / plan.name} holds no stored experiment. Name the right folder with --stored, "
        "or create it with --update"
    )


def _report(
    plan: "Plan", old: "dict[str, Record]", new: "dict[str, Record]", limit: float, update: bool
) -> int:
    """Print the differences, and count those that fail the check or block the update."""
    from mvclust.experiment.regression import compare

    faults = 0
    for key, run in plan.runs.items():
        if key in old and key in new and (difference := compare(old[key], new[key], limit)):
            click.echo(f"{plan.name}: {difference}")
            faults += difference.unexplained or not update
        elif key in new and new[key]["status"] != "ok":
            click.echo(f"{plan.name}: {run.description}: fails: {new[key]['error']}")
            faults += 1
    if not update and (absent := [run for key, run in plan.runs.items() if key not in old]):
        click.echo(
            f"{plan.name}: {len(absent)} runs have no stored score, such as "
            f"{absent[0].description}. --update stores them."
        )
        faults += len(absent)
    return faults
