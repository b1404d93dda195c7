"""`mvclust cluster`: a cluster for each sample of the user's files, without labels or a config."""

import os
import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mvclust._utils.files import Output
from mvclust.cli import options
from mvclust.cli.data_options import layout_options, read
from mvclust.errors import InputError

if TYPE_CHECKING:
    from mvclust.clustering.answers import Answers
    from mvclust.experiment.methods import Method

_DEFAULT_OUT = "labels.csv"
_OWN_OPTIONS = {"n_clusters": "-k", "random_state": "--seed"}
_MOST_KS = 100


def _ks(context: click.Context, option: click.Parameter, text: str) -> list[int]:
    """The values of -k. A range starts at 2, since it is judged against having one cluster."""
    ks: set[int] = set()
    for item in text.split(","):
        found = re.fullmatch(r"\s*\+?(\d+)\s*(?:(?:[-–:]|\.\.)\s*(\d+)\s*)?", item)
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= low <= high:
            raise click.BadParameter(f"'{text}' is not a number from 1, or a range such as 2-8")
        ks.update(range(low, min(high, low + _MOST_KS) + 1))
    if len(ks) > _MOST_KS:
        raise click.BadParameter(f"at most {_MOST_KS} values are tried; list some, as in 10,20,50")
    return sorted(ks - {1}) or [1]


@click.command("cluster", short_help="Cluster your own files, without labels.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "-k",
    "ks",
    metavar="N|A-B",
    required=True,
    callback=_ks,
    help="The number of clusters, or a range such as 2-8 to choose from.",
)
@click.option(
    "--method",
    default="cofuse",
    show_default=True,
    help="A name from `mvclust methods`, or your own file.py:Class.",
)
@click.option(
    "--param", "params", metavar="KEY=VALUE", multiple=True, help="Set a parameter of the method."
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    default=0,
    show_default=True,
    help="The seed of all random choices.",
)
@click.option(
    "--out", help=f"A .csv, .tsv or .xlsx file, or - to print.  [default: {_DEFAULT_OUT}]"
)
@click.option("--details", is_flag=True, help="Add each sample's confidence and views to --out.")
@click.option("--report", metavar="FILE.html", help="Write the answers and figures as a page.")
@click.option("--json", "json_file", metavar="FILE", help="Write the answers as JSON.")
@click.option(
    "--tables",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write the embedding, the marker features and the clusters of every stable k.",
)
@click.option(
    "--covariates",
    **options.NAMES,
    help="Compare the clusters with only these columns of --samples.",
)
@options.jobs
@options.device
@options.force
@layout_options
def command(
    files: tuple[str, ...],
    ks: list[int],
    method: str,
    params: tuple[str, ...],
    seed: int,
    out: str | None,
    details: bool,
    report: str | None,
    json_file: str | None,
    tables: Path | None,
    covariates: list[str],
    jobs: int | None,
    device: str | None,
    force: bool,
    **layout: Any,
) -> None:
    """Cluster the samples of your own files, and write `id,cluster`.

    Each table or sheet is a view; a .mat or .npz file may hold several. The rows are written in
    the order of the input, and the clusters are numbered from 0, the largest first. What was read,
    the evidence for each k and the importance of each view go to standard error.
    """
    from mvclust.clustering import output as shown
    from mvclust.clustering.answers import analyse
    from mvclust.clustering.fitter import FitError, Fitter
    from mvclust.experiment.backends.devices import check_devices, jobs_for, parse_devices
    from mvclust.experiment.backends.local import LocalBackend
    from mvclust.experiment.methods import find_method

    targets = _targets(out, report, json_file, tables)
    chosen, devices = find_method(method), parse_devices(device)
    if len(devices) > 1:
        raise InputError("cluster takes one --device")
    check_devices(devices, [chosen])
    fitter = Fitter(chosen, _parameters(chosen, params), seed, *devices)
    dataset = read(files, layout)
    inputs, named = (
        [*dataset.files, *(chosen.code.files if chosen.code else ())],
        targets.get("--out") if out else None,
    )
    Output(inputs, force=force, named=named).check(targets.values())
    click.echo(shown.understood(dataset), err=True)
    judged, per_sample = bool(report or json_file or details), bool(report or details)
    try:
        with closing(LocalBackend(jobs_for(devices, jobs))) as backend:
            workers = None if jobs == 1 else backend
            answers = analyse(
                dataset,
                fitter,
                ks,
                workers,
                judged=judged,
                per_sample=per_sample,
                every_k=bool(tables),
                columns=covariates,
            )
    except FitError as error:
        raise click.ClickException(str(error)) from None
    if text := shown.answers_text(answers):
        click.echo(text, err=True)
    output = Output([*inputs, *answers.files_read], force=force, named=named)
    _write_labels(answers, output, targets.get("--out"), details)
    if json_file:
        output.write(targets["--json"], shown.answers_json(answers).encode())
    for name, content in shown.further_tables(answers).items() if tables else ():
        output.write(targets[name], content)
        click.echo(f"Wrote {targets[name]}.", err=True)
    if report:
        from mvclust.clustering.page import page

        output.write(targets["--report"], page(answers).encode())
        click.echo(f"Wrote the report to {targets['--report']}.", err=True)


def _targets(
    out: str | None, report: str | None, json_file: str | None, tables: Path | None
) -> dict[str, Path]:
    """The files to write, by option or by name, checked before any work is done."""
    from mvclust.clustering import output as assignments

    given = {"--out": out != "-" and (out or _DEFAULT_OUT), "--report": report, "--json": json_file}
    targets = {option: Path(name).expanduser() for option, name in given.items() if name}
    for option, target in targets.items():
        if not target.parent.is_dir():
            raise InputError(
                f"{option}: the folder {target.parent} does not exist; create it first"
            )
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise InputError(f"{target} may not be written; name another file with {option}")
    if "--out" in targets:
        assignments.check_format(targets["--out"])
    if report and not report.lower().endswith((".html", ".htm")):
        raise InputError(f"--report takes the name of an .html file, not '{report}'")
    targets |= {name: tables / name for name in assignments.TABLES} if tables else {}
    if len({target.resolve() for target in targets.values()}) < len(targets):
        raise InputError("--out, --report and --json each need a file of their own")
    return targets


def _parameters(method: "Method", params: tuple[str, ...]) -> dict[str, Any]:
    from mvclust.config.yaml_text import parse_yaml

    if method.name == "external":
        raise InputError("external labels are only scored, by `mvclust run`")
    values = {}
    for param in params:
        name, equals, text = (part.strip() for part in param.partition("="))
        if not equals:
            raise InputError(f"--param takes KEY=VALUE, such as n_init=50, not '{param}'")
        if name in _OWN_OPTIONS:
            raise InputError(f"set '{name}' with {_OWN_OPTIONS[name]}")
        values[name] = method.checked(name, parse_yaml(text))
    method.check_names(values)
    return values


def _write_labels(
    answers: "Answers", output: Output, target: Path | None, with_details: bool
) -> None:
    import numpy as np

    from mvclust.clustering import output as assignments
    from mvclust.clustering.output import details_of

    if (labels := answers.labels) is None:
        click.echo("Wrote no clusters. To get some anyway, give -k one number.", err=True)
        return
    details = details_of(answers) if with_details else None
    if target:
        output.write(target, assignments.labels_file(target.suffix, answers.ids, labels, details))
        click.echo(f"Wrote {len(labels):,} samples to {target}.", err=True)
    else:
        sys.stdout.buffer.write(assignments.labels_csv(answers.ids, labels, details=details))
    click.echo("cluster  samples", err=not target)
    for cluster, size in enumerate(np.bincount(labels)):
        click.echo(f"{cluster:7}  {size:7}", err=not target)
