"""The options that say how to read a file, shared by `data inspect` and `cluster`."""

import shlex
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from mvclust.cli.options import NAMES
from mvclust.errors import InputError, unknown

if TYPE_CHECKING:
    from mvclust.data.dataset import Dataset

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _choice(*words: str) -> click.Choice:
    return click.Choice(words, case_sensitive=False)


_OPTIONS = [
    click.option(
        "--id-column",
        metavar="NAME",
        help="The column of IDs by which the tables are joined, or `none`.",
    ),
    click.option("--label-column", metavar="NAME", help="The column of known classes, or `none`."),
    click.option("--ignore-columns", **NAMES, help="Columns to leave out."),
    click.option(
        "--keep-columns",
        **NAMES,
        help="Keep these columns, even if they look like row numbers or annotations.",
    ),
    click.option("--gaps", **NAMES, help="Codes for a missing value, such as -999, or `none`."),
    click.option("--fill", type=_choice("mean", "median", "zero"), help="Fill single empty cells."),
    click.option(
        "--zero-rows",
        type=_choice("data", "missing"),
        help="Whether a row of zeros is data or a missing sample.",
    ),
    click.option("--header/--no-header", default=None, help="Whether tables have column names."),
    click.option("--decimal", type=_choice("point", "comma"), help="The decimal mark of tables."),
    click.option("--encoding", metavar="NAME", help="The encoding of text.  [default: utf-8]"),
    click.option("--views", **NAMES, help="The variables, sheets or layers to use as views."),
    click.option("--labels", metavar="NAME", help="The variable or file of labels, or `none`."),
    click.option(
        "--mask", metavar="NAME", help="The variable that marks missing samples, or `none`."
    ),
    click.option(
        "--orientation",
        type=_choice("rows", "columns"),
        help="Whether the samples are rows or columns.",
    ),
    click.option(
        "--kind",
        type=_choice("features", "kernels"),
        help="Whether the views hold features or similarities.",
    ),
]


def layout_options(command: _Command) -> _Command:
    """Add an option for each key of `Layout`, and `--samples` and `--for`."""
    per_file = click.option(
        "--for",
        "per_file",
        nargs=2,
        multiple=True,
        metavar='FILE "OPTIONS"',
        help='Any of these options for one file alone, as in --for a.csv "--no-header".',
    )
    samples = click.option(
        "--samples",
        metavar="SHEET",
        help="A table with labels and other facts about the samples. It is joined by ID.",
    )
    return samples(_with_layout(per_file(command)))


def _with_layout(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read(files: Sequence[str], layout: dict[str, Any]) -> "Dataset":
    """The dataset in these files, or that of the one card that they name."""
    from mvclust.data.loading import DataSource, load

    given = _given(layout)
    per_file = given.pop("per_file", ())
    if not all(files):
        raise InputError("FILE is empty; name a file or a dataset")
    card = DataSource.model_validate(files[0]).card
    if card and len(files) == 1 and not Path(files[0]).is_file():
        return load(DataSource(card=card, **given))
    keys: dict[str, Any] = {file: {} for file in files}
    for name, options in per_file:
        own, more = keys[named_file(name, files)], _parsed(options)
        own |= {k: own.get(k, []) + x if isinstance(x, list) else x for k, x in more.items()}
    return load(DataSource(path=tuple({"path": f} | keys[f] for f in files), **given))


def named_file(name: str, files: Sequence[str]) -> str:
    """The one of `files` that `--for` means, by its path, its name or that without extensions."""
    named = [file for file in files if Path(file).expanduser() == Path(name).expanduser()]
    named = named or [f for f in files if name in (Path(f).name, Path(f).name.partition(".")[0])]
    if len(set(named)) != 1:
        raise InputError(f"--for: {unknown('file', name, files)}")
    return named[0]


def _given(layout: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in layout.items() if value not in (None, [], ())}


def _parsed(options: str) -> dict[str, Any]:
    parser = click.command(add_help_option=False)(_with_layout(lambda: None))
    try:
        return _given(parser.make_context("--for", shlex.split(options)).params)
    except (click.ClickException, ValueError) as error:
        problem = error.format_message() if isinstance(error, click.ClickException) else error
        raise InputError(f'--for FILE "{options}": {problem}') from None
