"""The reference of the commands and of the Python API, from the code."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click

import mvclust
from mvclust.cli import main
from mvclust.methods.pages import described
from tools.markdown import paragraphs, table

_FUNCTIONS = [f"mvclust.{x}" for x in mvclust.__all__ if inspect.isfunction(getattr(mvclust, x))]
_CLUSTERER = "mvclust.methods.base.Clusterer"
_API = {
    "Functions": _FUNCTIONS,
    "Data, masks and scores": [
        "mvclust.data.dataset.Dataset",
        "mvclust.data.protocols.draw_mask",
        *(f"mvclust.data.protocols.{x}" for x in ("Protocol", "Protocol.apply", "Case")),
        "mvclust.metrics.score",
    ],
    "Methods": [
        "mvclust.methods.get",
        *(_CLUSTERER, f"{_CLUSTERER}.fit", f"{_CLUSTERER}.fit_predict"),
        "mvclust.methods.CoFuse.predict",
        "mvclust.methods.kernel.base.KernelClusterer",
        "mvclust.methods.info.Info",
    ],
    "Errors": ["mvclust.errors.InputError"],
}


def commands() -> str:
    opening = (
        "`mvclust COMMAND --help` prints the same. `make docs` writes this page from the code."
    )
    return paragraphs(["# Commands", opening, *_command(click.Context(main, info_name="mvclust"))])


def api() -> str:
    parts = [
        "# Python API",
        "`make docs` writes this page from the code. There are examples under "
        "[configs](configs.md#from-python), [the experiments section](paper.md#from-python) and "
        "[methods](methods.md#in-python).",
    ]
    for heading, names in _API.items():
        parts += [f"## {heading}", *(part for name in names for part in _member(name))]
    return paragraphs(parts)


def _command(context: click.Context) -> Iterator[str]:
    command = context.command
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    yield from (f"## {context.command_path}", f"```text\n{usage}\n```")
    yield inspect.cleandoc(command.help or "")
    options = (p.get_help_record(context) for p in command.params if isinstance(p, click.Option))
    if rows := [_option(*record) for record in options if record]:
        yield table(["Option", "Meaning"], rows)
    if isinstance(command, click.Group):
        for name, inner in command.commands.items():
            yield from _command(click.Context(inner, context, name))


def _option(names: str, meaning: str) -> list[str]:
    """A bar would end the cell, and no escape of it holds in both GitHub's and MkDocs's code."""
    names, _, values = names.partition(" [") if names.endswith("]") else (names, "", "")
    choices = ", ".join(f"`{value}`" for value in values.rstrip("]").split("|") if value)
    names = "` or `".join(names.split("|"))
    meaning = " ".join(meaning.replace("<", "&lt;").split())
    return [f"`{names}`", f"One of {choices}. " * bool(choices) + meaning]


def _member(name: str) -> Iterator[str]:
    thing = resolve_name(":".join(name.rsplit(".", 1)) if name in _FUNCTIONS else name)
    short = name if name in _FUNCTIONS else thing.__qualname__
    summary, sections = described(thing)
    yield f"### {short}"
    yield f"```text\n{name}{_arguments(thing)}\n```"
    yield summary
    for heading, body in sections.items():
        yield from (f"**{heading}**", body)


def _arguments(thing: Any) -> str:
    """Those of a function. A class's are under its heading Parameters or Attributes."""
    if not inspect.isfunction(thing):
        return ""
    signature = inspect.signature(thing)
    bare = [
        p.replace(annotation=p.empty) for p in signature.parameters.values() if p.name != "self"
    ]
    return str(inspect.Signature(bare)).replace(repr(Path()), "Path()")
