"""The error that means "your input is wrong", and help in wording it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from importlib import import_module
from typing import Any


class InputError(ValueError):
    """Bad input. The message names the cause and the remedy; the command line exits with 2."""


def unknown(kind: str, name: object, valid: Iterable[str]) -> InputError:
    """The error for a name that is not among `valid`, with the nearest one that is."""
    names = sorted(valid)
    by_lower = {known.lower(): known for known in names}
    nearest = get_close_matches(str(name).lower(), by_lower, n=1)
    hint = f"Did you mean '{by_lower[nearest[0]]}'? " if nearest else ""
    return InputError(f"unknown {kind} '{name}'. {hint}Choose from: {', '.join(names) or '(none)'}")


def some(names: Iterable[object], most: int = 6) -> str:
    """The first few names, and the number of the others.

    >>> some("abcdefgh")
    'a, b, c, d, e, f and 2 more'
    """
    every = [*map(str, names)]
    rest = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + rest


def need(module: str, extra: str, who: str) -> Any:
    """A module that comes with an extra. Without it, the error says what to install."""
    try:
        return import_module(module)
    except ModuleNotFoundError:
        raise InputError(f"{who} needs {module}: pip install 'mvclust[{extra}]'") from None


@contextmanager
def error_context(where: str) -> Iterator[None]:
    """Put the file or key at fault in front of an input error's message."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
