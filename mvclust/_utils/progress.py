"""Lines on standard error that say how far a long fit has come."""

import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from typing import TypeVar

_T = TypeVar("_T")
#: Seconds until a loop's first line, and between its later ones.
_FIRST, _INTERVAL = 10, 60
_subject = ContextVar("subject", default="")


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
