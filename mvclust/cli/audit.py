"""`mvclust audit`."""

import sys
import textwrap
from pathlib import Path

import click

from mvclust.cli import options


@click.command("audit")
@click.argument("config")
@click.option("--format", "form", type=click.Choice(["text", "csv"], False), default="text")
@options.out
@options.jobs
@options.sets
@options.scheduler
@options.device
def command(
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
    from mvclust.config.loading import load_config
    from mvclust.experiment.audit import in_both_orders
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.planning import make_plan
    from mvclust.experiment.runner import run_plans
    from mvclust.report.audit import as_csv, as_table
    from mvclust.results.audit import DEPENDENT, RULE, findings

    plan = make_plan(in_both_orders(load_config(config, sets)))
    with open_backend(jobs, scheduler, device) as backend:
        (results,), has_failures = run_plans([plan], Sources(out), backend, current=False)
    found = findings(results)
    if form == "csv":
        click.echo(as_csv(found))
    else:
        click.echo(f"{as_table(found)}\n\n{textwrap.fill(RULE, 100)}")
    sys.exit(has_failures or any(finding.verdict == DEPENDENT for finding in found))
