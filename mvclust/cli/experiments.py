"""The commands that compute runs or keep them."""

import sys
import textwrap
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mvclust import bundled
from mvclust._utils.files import Output
from mvclust.cli import options
from mvclust.errors import InputError
from mvclust.reproduction.papers import PAPERS

if TYPE_CHECKING:
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.plan import Plan


@click.command("run")
@click.argument("configs", nargs=-1, required=True, metavar="CONFIG...")
@options.out
@options.jobs
@options.sets
@click.option("--rerun", multiple=True, metavar="METHOD", help="Compute this method or row again.")
@options.reuse
@options.dry_run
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

    CONFIG is a YAML file, or the name of a config that comes with mvclust. Try iris, which needs
    no download, or bbcsport, seeds or still-db, which are tables of the three papers.

    A run that is already under --out is not computed again. So after an interruption, the same
    command continues where it stopped.
    """
    from mvclust.experiment import runner
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.backends.devices import jobs_for, parse_devices
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.plan import make_plans
    from mvclust.report.requests import check_config
    from mvclust.report.tables.rendering import render

    jobs = jobs_for(parse_devices(device), jobs)
    sources, plans = Sources.of(out, reuse), make_plans(configs, sets)
    for plan in plans:
        check_config(plan)
    rows = runner.rows_to_rerun(rerun, plans)
    if dry_run:
        _forecast(plans, sources, rows, jobs, scheduler)
        return
    with open_backend(jobs, scheduler, device) as backend:
        results, has_failures = runner.run_plans(plans, sources, backend, rerun=rows)
    click.echo(render(results, terminal=sys.stdout.isatty()))
    sys.exit(has_failures)


@click.command("reproduce", short_help="Print a paper's tables, and say what reproduces.")
@click.argument("paper", type=click.Choice(list(PAPERS), case_sensitive=False))
@options.reuse
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "latex", "html", "csv"], case_sensitive=False),
    default="text",
    show_default=True,
    help="latex and html also write the figures, under --out. csv has the verdict on each cell.",
)
@click.option("--vs-paper", is_flag=True, help="Add the published figure and the difference.")
@click.option("--notes/--no-notes", default=None, help="Show all the notes, or none.")
@options.out
@options.jobs
@options.dry_run
@options.scheduler
@options.force
def reproduce_command(
    paper: str,
    reuse: tuple[str, ...],
    format: str,
    out: Path,
    jobs: int | None,
    dry_run: bool,
    scheduler: str | None,
    **choices: Any,
) -> None:
    """Run a paper's experiments, print its tables, and compare them with the published ones.

    This takes hours, and the same command continues after an interruption. With `--reuse stored`
    it takes seconds and needs no data. A dataset that is not available is named and left out.
    """
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.cache import Sources
    from mvclust.reproduction.experiments import Experiments
    from mvclust.reproduction.reproduce import configs_for, origins, reproduce

    chosen, experiments = PAPERS[paper], Experiments(Sources.of(out, reuse))
    if dry_run:
        plans = list(experiments.plans(configs_for(chosen, format)))
        _forecast(plans, experiments.sources, (), jobs, scheduler)
        click.echo(origins(experiments))
        return
    with open_backend(jobs, scheduler) as backend:
        is_terminal = sys.stdout.isatty()
        for text in reproduce(
            chosen, experiments, backend, format, terminal=is_terminal, **choices
        ):
            click.echo(text)
    sys.exit(experiments.has_failures)


def _forecast(
    plans: "list[Plan]",
    sources: "Sources",
    rerun: Collection[str],
    jobs: int | None,
    scheduler: str | None,
) -> None:
    from mvclust._utils import memory
    from mvclust.experiment.backends.local import default_jobs
    from mvclust.experiment.runner import dry_run

    room = float("inf") if scheduler else memory.available()
    for text in dry_run(plans, sources, rerun, jobs or default_jobs(), room):
        click.echo(text)


@click.command("leaderboard", short_help="Rank your method against all the others.")
@click.argument("methods", nargs=-1, metavar="[METHOD]...")
@click.option(
    "--suite",
    metavar="NAME|CONFIG.yaml",
    help="A suite of mvclust, such as quick or large, or your config.  [default: standard]",
)
@click.option(
    "--results",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Rank the runs in this folder of `mvclust run`, in place of a suite.",
)
@click.option(
    "--with",
    "bundles",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="BUNDLE",
    help="Also rank the methods in this bundle of the suite. Its code is not run.",
)
@click.option("--datasets", multiple=True, metavar="A,B", help="Use only these datasets.")
@click.option("--metric", default="acc", show_default=True, help="The score to rank by.")
@click.option(
    "--settings",
    multiple=True,
    metavar="A,B",
    help="Which rows each method gets: default, paper (as published), other-datasets or silhouette "
    "(tuned without the labels), best (tuned with them), or all.  [default: default]",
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
@options.dry_run
@options.force
def leaderboard_command(
    format: str,
    plot: Path | None,
    jobs: int | None,
    scheduler: str | None,
    device: str | None,
    dry_run: bool,
    force: bool,
    **arguments: Any,
) -> None:
    """Rank the methods from stored runs, and show where each METHOD stands.

    METHOD is a name from `mvclust methods`, your own class as my.py:Mine, or a config's entry in
    braces, such as '{name: my.py:Mine, grid: {alpha: [0.1, 1, 10]}}'. Only its runs are computed,
    with the same missing views as the others had. Without a METHOD, no data are needed.
    """
    from mvclust.leaderboard.rendering import render
    from mvclust.leaderboard.suites import Request

    if plot and plot.suffix.lower() not in (".pdf", ".png"):
        raise InputError(f"--plot {plot}: end its name with .pdf or .png")
    output = Output(force=force)
    output.check([plot] if plot else [])
    request = Request(**arguments)
    if dry_run:
        from mvclust.experiment.cache import Sources

        if plans := request.plans():
            _forecast(plans, Sources.of(request.out, [bundled.SHIPPED]), (), jobs, scheduler)
        else:
            click.echo("0 to run: this ranking is made from runs that are there already.")
        return
    board = request.board(jobs, scheduler, device)
    if format == "html":
        from mvclust.leaderboard.page import page

        click.echo(page(board, with_other_suites=request.is_bundled))
    else:
        click.echo(render(board, format, terminal=sys.stdout.isatty()))
    if plot:
        from mvclust.leaderboard.figure import front_image

        output.write(plot, front_image(board, plot.suffix[1:].lower()))
    sys.exit(request.has_failures(board))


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

    Every method runs twice with the same missing views and seeds: with the rows sorted by class,
    and shuffled. The exit code is 1 if any method depends on the order, or if a run fails.
    """
    from mvclust import audit
    from mvclust.config.loading import load_config
    from mvclust.experiment.backends import open_backend

    with open_backend(jobs, scheduler, device) as backend:
        found, has_failures = audit.run_audit(load_config(config, sets), out, backend)
    if form == "csv":
        click.echo(audit.findings_csv(found))
    else:
        click.echo(f"{audit.as_table(found)}\n\n{textwrap.fill(audit.RULE, 100)}")
    sys.exit(has_failures or any(finding.verdict == audit.DEPENDENT for finding in found))


@click.command("export")
@click.argument("config")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder in which cases/ and data/ are written.",
)
@click.option("--data/--no-data", default=True, help="Also write the views, without labels.")
@click.option("--masked", is_flag=True, help="Put each case's views, already masked, in its .mat.")
@options.sets
@options.force
def export_command(config: str, out: Path, sets: tuple[str, ...], **choices: bool) -> None:
    """Write the data and the missing views for a method outside Python.

    Each dataset, ratio, row order and seed is a case, written as .mat and as CSV. Save `row`,
    `cluster` and `case_id` under each case's name in another folder, and add the method
    {name: external, label: Mine, path: THAT_FOLDER} to the config.
    """
    from mvclust.config.loading import load_config
    from mvclust.experiment.external.export import export

    ids = export(load_config(config, sets), out, **choices)
    click.echo(f"Wrote {len(ids)} cases to {out / 'cases'}", err=True)


@click.command("check")
@click.argument("configs", nargs=-1, metavar="[CONFIG... | BUNDLE]")
@options.stored
@click.option(
    "--sample",
    "sample_size",
    type=click.IntRange(1),
    metavar="N",
    help="Rerun only N fixed runs per method.",
)
@click.option("--run", "runs_code", is_flag=True, help="Also run a bundle's code, and compare.")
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
    runs_code: bool,
    tolerance: float | None,
    jobs: int | None,
    sets: tuple[str, ...],
    device: str | None,
    **choices: Any,
) -> None:
    """Rerun experiments and compare them with stored runs.

    Without CONFIG, every stored experiment is checked. The exit code is 1 if a score differs.

    --update refuses a changed score unless you have raised the method's revision number. Together
    with --sample, it computes only the sample and the runs that are new or have a new revision.

    For the folder of a BUNDLE, its saved clusters are scored again, and none of its code is run.
    """
    from mvclust.bundles.checking import check_bundle, open_bundle
    from mvclust.experiment.backends import open_backend
    from mvclust.regression import TOLERANCE, Check

    check = Check(
        tolerance=TOLERANCE if tolerance is None else tolerance, say=click.echo, **choices
    )
    if len(configs) != 1 or configs[0] in bundled.configs() or not Path(configs[0]).is_dir():
        with open_backend(jobs, device=device) as backend:
            sys.exit(not check.run(configs, sets, backend))
    if check.update:
        raise InputError("--update cannot change a bundle; make a new one with `mvclust bundle`")
    found = check_bundle(bundle := open_bundle(Path(configs[0])))
    click.echo("\n".join(found.lines))
    if found.faults or not runs_code:
        sys.exit(bool(found.faults))
    with open_backend(jobs, device=device) as backend:
        sys.exit(not check.rerun(bundle, sets, backend))


@click.command("bundle", short_help="Pack an experiment for its readers.")
@click.argument("path", metavar="RESULTS")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="A new folder for the bundle.",
)
@click.option("--methods", **options.NAMES, help="Pack only these rows.")
@click.option("--data", is_flag=True, help="Also pack your own data files.")
def bundle_command(path: str, out: Path, methods: list[str], data: bool) -> None:
    """Write a folder from which a reader can check an experiment and run it again.

    It has the config, your code that ran, the records and the versions. Of a suite of the
    leaderboard, it has only the methods that you entered, for `mvclust leaderboard --with`.
    """
    from mvclust.bundles.packing import bundle
    from mvclust.results.folder import read_only_experiment

    results = read_only_experiment(bundled.results_at(path))
    click.echo("\n".join(bundle(results, out, methods, with_data=data)))


@click.command("store")
@click.argument("path", type=click.Path(exists=True, file_okay=False, path_type=Path))
@options.stored
@click.option(
    "--brief", "trim", is_flag=True, help="Save space: keep the objective curves only for seed 0."
)
@options.force
def store_command(path: Path, stored: Path, trim: bool, force: bool) -> None:
    """Keep finished experiments, so that `mvclust check` can compare with them.

    This is like `check --update`, but it takes the runs in PATH and computes nothing.
    """
    from mvclust.regression import store

    for results in store(path, stored, trim=trim, force=force):
        click.echo(f"Stored {len(results.records)} runs in {results.folder}", err=True)


COMMANDS = (
    run_command,
    reproduce_command,
    leaderboard_command,
    audit_command,
    export_command,
    check_command,
    store_command,
    bundle_command,
)
