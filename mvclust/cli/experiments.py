"""The commands that compute runs or keep them: run, leaderboard, audit, export, check and store."""

import sys
import textwrap
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mvclust._utils.files import Output
from mvclust.cli import options
from mvclust.errors import InputError, unknown

if TYPE_CHECKING:
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.plan import Plan

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan
    from mvclust.results.records import Record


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
def run_command(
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
    from mvclust.experiment.plan import make_plans
    from mvclust.experiment.runner import run_plans
    from mvclust.report.requests import check_config
    from mvclust.report.tables.rendering import render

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
    from mvclust.experiment.runner import awaited_note, check_memory, forecast, preview
    from mvclust.results.folder import read_existing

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


@click.command("leaderboard", short_help="Rank your method against all the others.")
@click.argument("methods", nargs=-1, metavar="[METHOD]...")
@click.option(
    "--suite",
    type=click.Choice(["standard", "quick", "large"], case_sensitive=False),
    default="standard",
    show_default=True,
)
@click.option(
    "--settings",
    multiple=True,
    metavar="A,B",
    help="Rank only these, of: default, other-datasets, silhouette, best.",
)
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "csv", "html"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw accuracy against time, in this .pdf or .png file.",
)
@options.out
@options.jobs
@options.scheduler
@options.device
@options.force
def leaderboard_command(format: str, plot: Path | None, force: bool, **arguments: Any) -> None:
    """Rank the methods from stored runs, and show where each METHOD stands.

    METHOD is a name from `mvclust methods`, your own class as my.py:Mine, or a config's entry in
    braces, such as '{name: my.py:Mine, grid: {alpha: [0.1, 1, 10]}}'. Only its runs are computed,
    on the same masks. Without one, no data is needed.
    """
    from mvclust.leaderboard.rendering import render
    from mvclust.leaderboard.suites import leaderboard

    if plot and plot.suffix.lower() not in (".pdf", ".png"):
        raise InputError(f"--plot {plot}: end its name with .pdf or .png")
    output = Output(force=force)
    output.check([plot] if plot else [])
    board = leaderboard(**arguments)
    click.echo(render(board, format, terminal=sys.stdout.isatty()))
    if plot:
        from mvclust.leaderboard.figure import front_image

        output.write(plot, front_image(board, plot.suffix[1:].lower()))
    sys.exit(any(record.has_failed for record in board.results.records.values()))


@click.command("audit")
@click.argument("config")
@click.option("--format", "form", type=click.Choice(["text", "csv"], False), default="text")
@options.out
@options.jobs
@options.sets
@options.scheduler
@options.device
def audit_command(
    config: str,
    form: str,
    out: Path,
    jobs: int | None,
    sets: tuple[str, ...],
    scheduler: str | None,
    device: str | None,
) -> None:
    """Test whether scores depend on the order of the rows.

    Runs every method with the rows sorted by class and shuffled, on the same masks and seeds.
    Exits with 1 if any method is order-dependent, or if a run fails.
    """
    from mvclust.audit import DEPENDENT, RULE, as_csv, as_table, findings, in_both_orders
    from mvclust.config.loading import load_config
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.plan import make_plan
    from mvclust.experiment.runner import run_plans

    plan = make_plan(in_both_orders(load_config(config, sets)))
    with open_backend(jobs, scheduler, device) as backend:
        (results,), has_failures = run_plans([plan], Sources(out), backend, current=False)
    found = findings(results)
    if form == "csv":
        click.echo(as_csv(found))
    else:
        click.echo(f"{as_table(found)}\n\n{textwrap.fill(RULE, 100)}")
    sys.exit(has_failures or any(finding.verdict == DEPENDENT for finding in found))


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
def export_command(config: str, out: Path, sets: tuple[str, ...], **choices: bool) -> None:
    """Write masks and row orders for a method outside Python.

    Each dataset, ratio, row order and seed is a case, written as .mat and as CSV. Save `row`,
    `cluster` and `case_id` under each case's name in another folder, and add the method
    {name: external, label: Mine, path: THAT_FOLDER} to the config.
    """
    from mvclust.config.loading import load_config
    from mvclust.experiment.external.cases import Exports
    from mvclust.experiment.external.export import export

    loaded = load_config(config, sets)
    ids = export(loaded, out, **choices)
    try:
        Exports(loaded.base, loaded.config.name).add(ids)
    except OSError as error:
        click.echo(f"Note: save `case_id` with the labels, since {error}", err=True)
    click.echo(f"Wrote {len(ids)} cases to {out / 'cases'}", err=True)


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
def check_command(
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
    from mvclust import regression
    from mvclust._utils.progress import note
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.runner import compute
    from mvclust.regression import beside_stored, check_storable, plans_to_check, write_stored
    from mvclust.results.folder import Results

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
    from mvclust.regression import compare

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


@click.command("store")
@click.argument("path", type=click.Path(exists=True, file_okay=False, path_type=Path))
@options.stored
@click.option(
    "--brief", "is_brief", is_flag=True, help="Keep only the objectives of seed 0's chosen runs."
)
@options.force
def store_command(path: Path, stored: Path, is_brief: bool, force: bool) -> None:
    """Keep finished experiments as the reference for check.

    Like `check --update`, but with the runs already in PATH, so that nothing is computed.
    """
    from mvclust._utils.progress import note
    from mvclust.regression import TOLERANCE, brief, check_storable, compare, write_stored
    from mvclust.results.folder import Results, read_existing, read_results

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
