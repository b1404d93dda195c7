"""The names that programs may rely on, one to a line. `python -m tests.surface` prints today's."""

import inspect
import pkgutil
import re
from importlib import import_module

import click
from pydantic import BaseModel

import mvclust
from mvclust.cli import main

PROMISED = re.compile(r"mvclust\.(methods|metrics|errors|data(?!\.readers))\b")


def arguments(function):
    """As in its definition, with ``=`` after an argument that has a default."""
    words = []
    for argument in inspect.signature(function).parameters.values():
        if argument.kind == argument.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words.append(argument.name + "=" * (argument.default is not argument.empty))
    return words


def split(words):
    """The names of the arguments that may go by position, and of the others."""
    ordered, _, named = " ".join(words).replace("=", "").partition("*")
    return ordered.split(), named.split()


def lines():
    for name in mvclust.__all__:
        yield from _member(f"mvclust:{name}", getattr(mvclust, name))
    for found in pkgutil.walk_packages(mvclust.__path__, "mvclust."):
        if PROMISED.match(found.name):
            yield from _module(import_module(found.name))
    yield from (f"mvclust.methods:{name}" for name in dir(mvclust.methods))
    yield from _command("$mvclust", main)


def _module(module):
    pattern = r"^(?:def |class )?([A-Za-z]\w*(?:, \w+)*)(?:\(|:| =)"
    for names in re.findall(pattern, inspect.getsource(module), re.MULTILINE):
        for name in names.split(", "):
            if hasattr(module, name):
                yield from _member(f"{module.__name__}:{name}", getattr(module, name))


def _member(path, value):
    is_error = isinstance(value, type) and issubclass(value, Exception)
    has_arguments = (inspect.isfunction(value) or isinstance(value, type)) and not is_error
    yield " ".join([path, *(arguments(value) if has_arguments else ())])
    if isinstance(value, type) and not issubclass(value, BaseModel | tuple):
        for name, member in vars(value).items():
            if not name.startswith(("_", "set_")) and (
                inspect.isfunction(member) or isinstance(member, property)
            ):
                yield from _member(f"{path}.{name}", member)


def _command(path, command):
    options = [p for p in command.params if isinstance(p, click.Option)]
    yield " ".join([path, "*", *(f"{o}=" for p in options for o in p.opts + p.secondary_opts)])
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{path}.{name}", inner)


if __name__ == "__main__":
    print(*sorted(set(lines())), sep="\n")
