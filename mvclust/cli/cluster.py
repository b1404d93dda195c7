"""`mvclust cluster`: a cluster for each sample of the user's files, without labels or a config."""

import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mvclust.cli.data_options import layout_options, read
from mvclust.errors import InputError

if TYPE_CHECKING:
    from mvclust.data.dataset import Dataset
    from mvclust.methods.base import Clusterer
    from mvclust.numerics.arrays import Array

_DEFAULT_OUT = "labels.csv"
_OWN_OPTIONS = {"n_clusters": "-k", "random_state": "--seed"}


@click.command("cluster")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-k", "k", type=click.IntRange(min=1), required=True, help="The number of clusters.")
@click.option("--method", default="cofuse", show_default=True, help="See `mvclust methods`.")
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

    from mvclust import methods
    from mvclust.data import assignments
    from mvclust.data.summary import reading_notes

    target = None if out == "-" else Path(out or _DEFAULT_OUT).expanduser()
    if target:
        assignments.check_target(target, [Path(file).expanduser() for file in files], bool(out))
    cls = methods.get(method)
    model = cls(k, random_state=seed, **_parameters(cls, params))
    dataset = read(files, layout)
    for note in reading_notes(dataset):
        if note != "No labels.":
            _note(note)
    clusters = assignments.by_size(_fit(model, dataset))
    sizes = np.bincount(clusters)
    if len(sizes) < k:
        _note(f"{cls.info.title} found only {len(sizes)} of the {k} clusters.")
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


def _parameters(cls: "type[Clusterer]", params: tuple[str, ...]) -> dict[str, Any]:
    from mvclust.experiment.yaml_text import parse_yaml
    from mvclust.methods.parameters import check_parameter

    values = {}
    for param in params:
        name, equals, text = (part.strip() for part in param.partition("="))
        if not equals:
            raise InputError(f"--param takes KEY=VALUE, such as n_init=50, not '{param}'")
        if name in _OWN_OPTIONS:
            raise InputError(f"set '{name}' with {_OWN_OPTIONS[name]}")
        values[name] = check_parameter(cls, name, parse_yaml(text))
    return values


def _fit(model: "Clusterer", dataset: "Dataset") -> "Array":
    """On one thread, as in a run: the last bits of a sum, and so labels, depend on the count."""
    from numpy.linalg import LinAlgError
    from threadpoolctl import threadpool_limits

    info = model.info
    if model.n_clusters > dataset.n_samples:
        raise InputError(f"-k is {model.n_clusters}, but there are {dataset.n_samples} samples")
    if dataset.kind == "kernels" and info.takes != "kernels":
        raise InputError(
            f"{info.title} needs features, but '{dataset.name}' holds kernels. Use a kernel "
            "method, such as --method mkkm-ik"
        )
    if dataset.kind == "kernels":
        model.set_params(kernel="precomputed")
    if info.single_view and dataset.n_views > 1:
        view = model.get_params()["view"]
        _note(f"{info.title} uses only view {view}; choose another with --param view=N.")
    if info.order_dependent:
        _note(f"The result of {info.title} depends on the order of the rows.")
    with threadpool_limits(1), warnings.catch_warnings(record=True, action="always") as seen:
        try:
            labels = model.fit_predict(dataset.views, present=dataset.present)
        except (ArithmeticError, LinAlgError, MemoryError, RuntimeError) as error:
            raise click.ClickException(f"{info.title} failed: {error}") from None
    for message in dict.fromkeys(str(warning.message) for warning in seen):
        _note(message)
    return labels
