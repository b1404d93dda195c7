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
def command(
    config: str,
    form: str,
    out: Path,
    jobs: int | None,
    sets: tuple[str, ...],
    scheduler: str | None,
) -> None:
    """Test whether scores depend on the order of the rows.

    Runs every method with the rows sorted by class and shuffled, on the same masks and seeds.
    Exits with 1 if any method is order-dependent, or if a run fails.
    """
    from mvclust.experiment.audit import in_both_orders
    from mvclust.experiment.config import load_config
    from mvclust.experiment.plan import make_plan
    from mvclust.experiment.runner import open_backend, run_plan
    from mvclust.report import audit

    plan = make_plan(in_both_orders(load_config(config, sets)))
    with open_backend(jobs, scheduler) as backend:
        results = run_plan(plan, out, backend, current=False)
    found = audit.findings(results)
    if form == "csv":
        click.echo(audit.as_csv(found))
    else:
        click.echo(f"{audit.as_table(found)}\n\n{textwrap.fill(audit.RULE, 100)}")
    sys.exit(results.has_failures or any(finding.verdict == audit.DEPENDENT for finding in found))
