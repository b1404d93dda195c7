"""`mvclust run`."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mvclust.cli import options
from mvclust.errors import unknown

if TYPE_CHECKING:
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.plan import Plan


@click.command("run")
@click.argument("configs", nargs=-1, required=True, metavar="CONFIG...")
@options.out
@options.jobs
@options.sets
@click.option("--rerun", multiple=True, metavar="METHOD", help="Compute this method or row anew.")
@options.reuse
@click.option("--dry-run", is_flag=True, help="List what would run, with its time and memory.")
@options.scheduler
@options.device
def command(
    configs: tuple[str, ...],
    out: Path,
    jobs: int | None,
    sets: tuple[str, ...],
    rerun: tuple[str, ...],
    reuse: tuple[str, ...],
    dry_run: bool,
    scheduler: str | None,
    device: str | None,
) -> None:
    """Run experiments and print their tables.

    CONFIG is a YAML file, or the name of a bundled config: iris needs no download, and bbcsport,
    seeds and still-db are a table of each paper. Only runs that no experiment under --out has are
    computed, so the same command carries on after an interruption.
    """
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.backends.devices import jobs_for, parse_devices
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.planning import make_plans
    from mvclust.experiment.runner import run_plans
    from mvclust.report.requests import check_config
    from mvclust.report.tables import render

    jobs = jobs_for(parse_devices(device), jobs)
    sources = Sources.of(out, reuse)
    plans = make_plans(configs, sets)
    for plan in plans:
        check_config(plan)
    forced = _rows_named(rerun, plans)
    if dry_run:
        _preview(plans, sources, forced, jobs, is_local=scheduler is None)
        return
    with open_backend(jobs, scheduler, device) as backend:
        results, has_failures = run_plans(plans, sources, backend, rerun=forced)
    click.echo(render(results, terminal=sys.stdout.isatty()))
    sys.exit(has_failures)


def _rows_named(names: tuple[str, ...], plans: "list[Plan]") -> set[str]:
    known = {x for plan in plans for entry in plan.entries for x in (entry.name, entry.row)}
    for name in names:
        if not {name, name.lower()} & known:
            raise unknown("method for --rerun", name, known)
    return {name if name in known else name.lower() for name in names}


def _preview(
    plans: "list[Plan]", sources: "Sources", rerun: set[str], jobs: int | None, *, is_local: bool
) -> None:
    from mvclust._utils import memory
    from mvclust.experiment.backends.local import default_jobs
    from mvclust.experiment.cache import find_pending, withdrawals
    from mvclust.experiment.forecast import check_memory, forecast
    from mvclust.experiment.runner import awaited_note
    from mvclust.report.preview import preview
    from mvclust.results.reading import read_existing

    room = memory.available() if is_local else float("inf")
    earlier: list[tuple[str, set[str]]] = []
    for plan in plans:
        records = read_existing(sources.out / plan.name)
        timed = [record for record in records.values() if record.key in plan.keys]
        records |= {record.key: record for record in withdrawals(plan, rerun, time.time())}
        work = find_pending(plan, records, sources)
        known = {record.key: record for record in (*work.done, *work.copies)}
        if (final := plan.after_search(known, guess=True)) is not plan:
            plan, work = final, find_pending(final, records, sources)
        for place, due in earlier:
            if shared := plan.runs(work.due & due):
                work.taken.setdefault(place, []).extend(run.record("pending") for run in shared)
            work.due -= due
        earlier.append((str(sources.out / plan.name), work.due))
        lines = forecast(plan, work.due, [*timed, *work.copies] or records.values())
        click.echo(f"{plan.name}: {work.summary('done')}\n")
        click.echo(preview(lines, jobs or default_jobs(), room))
        if plan.awaited:
            click.echo(awaited_note(plan))
        check_memory(plan, work.due, room)
