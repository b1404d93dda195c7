"""Options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click


def _names(context: click.Context, option: click.Parameter, values: Sequence[str]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",") if name.strip()]


#: The keywords of an option that takes a list of names with commas.
NAMES: dict[str, Any] = {"metavar": "A,B", "multiple": True, "callback": _names}

out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    help="The folder that holds one folder per experiment.",
)
stored = click.option(
    "--stored",
    type=click.Path(file_okay=False, path_type=Path),
    default="results/stored",
    show_default=True,
    help="The folder with the stored runs to compare with.",
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    help="How many runs to compute at the same time.  [default: all cores]",
)
sets = click.option(
    "--set",
    "sets",
    multiple=True,
    metavar="KEY=VALUE",
    help="Override a config key, such as seeds=3, seeds=5-9 or protocol.ratios=[0.3].",
)
scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on a Dask cluster, such as tcp://host:8786."
)
device = click.option(
    "--device",
    metavar="cpu|cuda|cuda:0,cuda:1",
    help="Where PyTorch methods run. Each GPU has one run at a time, unless you raise --jobs.",
)
reuse = click.option(
    "--reuse",
    multiple=True,
    metavar="DIR|stored",
    help="Also take finished runs from this folder, or from the results that come with mvclust.",
)
force = click.option(
    "--force", is_flag=True, help="Replace files that you have edited, or mvclust did not write."
)
dry_run = click.option(
    "--dry-run", is_flag=True, help="List what would run, with its time and memory."
)
