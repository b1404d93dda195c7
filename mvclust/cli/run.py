"""`mvclust run`."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mvclust.cli import options
from mvclust.errors import unknown

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan
    from mvclust.experiment.run import Run


@click.command("run")
@click.argument("configs", nargs=-1, required=True, metavar="CONFIG...")
@options.out
@options.jobs
@options.sets
@click.option("--rerun", multiple=True, metavar="METHOD", help="Compute this method or row anew.")
@click.option("--dry-run", is_flag=True, help="List what would run and what is already there.")
@options.scheduler
def command(
    configs: tuple[str, ...],
    out: Path,
    jobs: int | None,
    sets: tuple[str, ...],
    rerun: tuple[str, ...],
    dry_run: bool,
    scheduler: str | None,
) -> None:
    """Run experiments and print their tables.

    CONFIG is a YAML file, or the name of a bundled config such as iris. Only runs that are not
    yet in the results are computed, so the same command carries on after an interruption.
    """
    from mvclust.experiment.plan import make_plans
    from mvclust.experiment.runner import open_backend, outstanding, run_plan
    from mvclust.experiment.store import read_existing
    from mvclust.report.tables import render

    plans = make_plans(configs, sets)
    forced = _rows_named(rerun, plans)
    existing = [read_existing(out / plan.name) for plan in plans]  # refuses damage before any run
    if dry_run:
        for plan, records in zip(plans, existing, strict=True):
            click.echo(_listing(plan, outstanding(plan, records, forced)))
        return
    with open_backend(jobs, scheduler) as backend:
        results = [run_plan(plan, out, backend, rerun=forced) for plan in plans]
    click.echo(render(results, terminal=sys.stdout.isatty()))
    sys.exit(any(experiment.has_failures for experiment in results))


def _rows_named(names: tuple[str, ...], plans: "list[Plan]") -> set[str]:
    known = {cell[key] for plan in plans for cell in plan.cells for key in ("method", "label")}
    for name in names:
        if not {name, name.lower()} & known:
            raise unknown("method for --rerun", name, known)
    return {name if name in known else name.lower() for name in names}


def _listing(plan: "Plan", runs: "list[Run]") -> str:
    from tabulate import tabulate

    def count(runs: "list[Run]") -> Counter[tuple[str, str]]:
        return Counter((run.description.dataset, run.description.method) for run in runs)

    planned, due = count(list(plan.runs.values())), count(runs)
    rows = [(*place, due[place], total - due[place]) for place, total in planned.items()]
    table = tabulate(rows, ["dataset", "method", "to run", "done"], disable_numparse=True)
    return f"{plan.name}: {len(runs)} to run, {len(plan.runs) - len(runs)} done\n\n{table}\n"
