"""Progress and notes on standard error: a bar on a terminal, and plain lines elsewhere."""

import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from datetime import timedelta
from typing import Any, TypeVar

_T = TypeVar("_T")
#: Seconds until the first plain line, and between the later ones.
_FIRST, _INTERVAL = 10, 60
_subject = ContextVar("subject", default="")


def note(text: str) -> None:
    """One write for the whole line, so that the lines of several workers do not mix."""
    print(f"{text}\n", end="", file=sys.stderr, flush=True)


@contextmanager
def progress(
    name: str, steps: int, work: float | None = None, *, may_draw: bool = True
) -> Iterator[Callable[[float], None]]:
    """Show how many steps are done. Gives the function to call after each, with its work.

    The time left is estimated from the share of the total `work` that is done. By default each
    step is a work of 1. Only one process `may_draw` a bar.
    """
    total, start = work or steps, time.monotonic()
    count, done, due = 0, 0.0, start + _FIRST
    bar = _bar() if may_draw and sys.stderr.isatty() else None
    task = bar.add_task(f"{name} 0/{steps:,}", total=total) if bar else None

    def advance(amount: float) -> None:
        nonlocal count, done, due
        count, done, now = count + 1, done + amount, time.monotonic()
        left = timedelta(seconds=round((now - start) * max(total / done - 1, 0)))
        text = f"{_subject.get()}{name} {count:,}/{steps:,}, about {left} left"
        if bar:
            bar.update(task, completed=done, description=text)
        elif now >= due and count < steps:
            due = now + _INTERVAL
            note(f"\r\x1b[K{text}" if sys.stderr.isatty() else text)  # It writes over any bar.

    with bar or nullcontext():
        yield advance


def track(steps: Collection[_T], stage: str = "training") -> Iterator[_T]:
    """Give the steps one by one and, if they take long, say now and then how many are done.

    Under ``mvclust run`` each line also names the run.

    Examples
    --------
    >>> [epoch for epoch in track(range(3))]
    [0, 1, 2]
    """
    with progress(stage, len(steps), may_draw=False) as advance:
        for step in steps:
            yield step
            advance(1)


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Start the lines of `track` with this."""
    token = _subject.set(f"{subject}: ")
    try:
        yield
    finally:
        _subject.reset(token)


def _bar() -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    text = TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    return Progress(
        BarColumn(),
        TimeElapsedColumn(),
        text,
        console=console,
        transient=True,
        redirect_stdout=False,
    )
