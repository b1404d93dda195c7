"""`mvclust cluster`: a cluster for each sample of the user's files, without labels or a config."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import click

from mvclust.cli.data_options import layout_options, read
from mvclust.errors import InputError

if TYPE_CHECKING:
    from mvclust.data.dataset import Dataset
    from mvclust.experiment.methods import Method
    from mvclust.numerics.arrays import Array

_DEFAULT_OUT = "labels.csv"
_OWN_OPTIONS = {"n_clusters": "-k", "random_state": "--seed"}


@click.command("cluster")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-k", "k", type=click.IntRange(min=1), required=True, help="The number of clusters.")
@click.option(
    "--method", default="cofuse", show_default=True, help="See `mvclust methods`; or file.py:Class."
)
@click.option("--param", "params", metavar="KEY=VALUE", multiple=True, help="Set a parameter.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, show_default=True)
@click.option("--out", help=f"A .csv, .tsv or .xlsx file, or -.  [default: {_DEFAULT_OUT}]")
@layout_options
def command(
    files: tuple[str, ...],
    k: int,
    method: str,
    params: tuple[str, ...],
    seed: int,
    out: str | None,
    **layout: Any,
) -> None:
    """Cluster the samples of your own files, and write `id,cluster`.

    Each table or sheet is a view; a .mat or .npz file may hold several. The rows are written in
    the order of the input, and the clusters are numbered from 0, the largest first.
    """
    import numpy as np

    from mvclust.data import assignments
    from mvclust.data.summary import reading_notes
    from mvclust.experiment.methods import find_method

    target = None if out == "-" else Path(out or _DEFAULT_OUT).expanduser()
    if target:
        assignments.check_target(target, [Path(file).expanduser() for file in files], bool(out))
    chosen = find_method(method)
    values = _parameters(chosen, params)
    dataset = read(files, layout)
    for note in reading_notes(dataset):
        if note != "No labels.":
            _note(note)
    clusters = assignments.by_size(_fit(chosen, dataset, k, seed, values))
    sizes = np.bincount(clusters)
    if len(sizes) != k and not chosen.is_built_in:  # those warn of it themselves
        _note(f"{chosen.info.title} found {len(sizes)} where {k} clusters were asked for")
    ids = dataset.ids or [str(row) for row in range(1, dataset.n_samples + 1)]
    if target:
        assignments.write(target, ids, clusters)
        click.echo(f"Wrote {len(ids):,} samples to {target}.", err=True)
    else:
        sys.stdout.buffer.write(assignments.as_csv(ids, clusters))
    click.echo("cluster  samples", err=not target)
    for cluster, size in enumerate(sizes):
        click.echo(f"{cluster:7}  {size:7}", err=not target)


def _note(text: object) -> None:
    click.echo(f"Note: {text}", err=True)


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


def _fit(
    method: "Method", dataset: "Dataset", k: int, seed: int, params: dict[str, Any]
) -> "Array":
    import numpy as np

    from mvclust.experiment.faults import describe
    from mvclust.experiment.fitting import Case, fit, one_thread
    from mvclust.methods.suitability import Offer, Remedies, check_suits

    info, view = method.info, params.get("view", 0)
    if k > dataset.n_samples:
        raise InputError(f"-k is {k}, but there are {dataset.n_samples} samples")
    kernels, complete = dataset.kind == "kernels", bool(dataset.present.all())
    offer = Offer(f"'{dataset.name}'", dataset.n_views, kernels, complete)
    check_suits(info, offer, Remedies("use a kernel method, such as --method mkkm-ik"), view)
    if kernels:
        params = params | {"kernel": "precomputed"}
    if info.single_view and dataset.n_views > 1:
        _note(f"{info.title} uses only view {view}; choose another with --param view=N.")
    if info.order_dependent or info.order_dependent_if in list(params.items()):
        _note(f"The result of {info.title} depends on the order of the rows.")
    case = Case(dataset, np.arange(dataset.n_samples), dataset.present)
    try:
        with TemporaryDirectory() as scratch, one_thread(), redirect_stdout(sys.stderr):
            result = fit(
                method, case, n_clusters=k, seed=seed, params=params, scratch=Path(scratch)
            )
    except InputError:
        raise
    except Exception as error:  # a user's class may raise anything
        raise click.ClickException(f"{info.title} failed: {describe(error)}") from None
    for message in result.warnings:
        _note(message)
    return np.unique(result.labels, return_inverse=True)[1]
