"""Progress and notes on standard error: a bar on a terminal, and plain lines elsewhere."""

import sys
import textwrap
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from datetime import timedelta
from typing import Any, TypeVar

from mvclust.experiment.plan import Run
from mvclust.results.records import Record

_T = TypeVar("_T")
#: Seconds until a loop's first line, and between its later ones.
_FIRST, _INTERVAL = 10, 60
_subject = ContextVar("subject", default="")
_PLAIN_INTERVAL = 30
_FAILURES_SHOWN = 10


def track(steps: Collection[_T], stage: str = "training") -> Iterator[_T]:
    """Give the steps one by one and, if they take long, say now and then how many are done.

    Under ``mvclust run`` each line also names the run.

    Examples
    --------
    >>> [epoch for epoch in track(range(3))]
    [0, 1, 2]
    """
    start = time.monotonic()
    due = start + _FIRST
    for done, step in enumerate(steps, 1):
        yield step
        if (now := time.monotonic()) >= due and done < len(steps):
            due, left = now + _INTERVAL, round((now - start) * (len(steps) / done - 1))
            over_the_bar = "\r\x1b[K" * sys.stderr.isatty()
            text = f"{stage} {done:,}/{len(steps):,}, about {timedelta(seconds=left)} left"
            print(f"{over_the_bar}{_subject.get()}{text}\n", end="", file=sys.stderr, flush=True)


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Start the lines of `track` with this."""
    token = _subject.set(f"{subject}: ")
    try:
        yield
    finally:
        _subject.reset(token)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def progress(name: str, runs: Sequence[Run]) -> Iterator[Callable[[Record], None]]:
    """Gives the function to call with each finished run. Time left goes by cost, not by count."""
    costs = {run.key: run.seconds for run in runs}
    total, start = sum(costs.values()), time.monotonic()
    said: set[str] = set()
    effort, count, failures, printed = 0.0, 0, 0, start
    bar = _bar() if sys.stderr.isatty() else None
    task = bar.add_task(f"{name}: 0/{len(runs)} runs", total=total) if bar else None

    def advance(record: Record) -> None:
        nonlocal effort, count, failures, printed
        effort, count, now = effort + costs[record.key], count + 1, time.monotonic()
        if not record.ok and (failures := failures + 1) <= _FAILURES_SHOWN:
            note(f"Failed: {record.run}: {record.error}")
        if record.traceback and record.error not in said and len(said) < _FAILURES_SHOWN:
            said.add(record.error)
            note(textwrap.indent(record.traceback.rstrip(), "    "))
        left = timedelta(seconds=round((now - start) * max(total / effort - 1, 0)))
        text = f"{name}: {count}/{len(runs)} runs, about {left} left"
        if bar:
            bar.update(task, completed=effort, description=text)
        elif now - printed > _PLAIN_INTERVAL:
            printed = now
            note(text)

    with bar or nullcontext():
        yield advance
    if failures:
        note(f"{name}: {failures} of {len(runs)} runs failed. The same command tries them again.")


def counted(results: Iterable[_T], total: int, name: str) -> Iterator[_T]:
    """The results, under a bar on a terminal."""
    if not sys.stderr.isatty():
        yield from (result for _, result in zip(track(range(total), name), results, strict=True))
        return
    with _bar() as bar:
        yield from bar.track(results, total=total, description=name)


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
