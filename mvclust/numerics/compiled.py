"""Inner loops, compiled by Numba on first use and cached on disk.

Write them as plain loops over arrays, which compile in a second. They cannot call one another,
only functions marked `lanes.inner`. Numba notices an edit of a loop's own file alone, so
delete `__pycache__` after you edit such a function in another file.

This module also measures the time and memory that compiling takes, which are no part of a fit.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from mvclust._utils.files import write_atomically
from mvclust._utils.memory import resident
from mvclust.errors import InputError

_P = ParamSpec("_P")
_T = TypeVar("_T")


def compiled(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Numba is imported only by the first call, since planning a run never needs it."""
    return _lazily(function, {"contract", "nnan", "nsz"})


def vectorised(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """`compiled`, with sums reordered as in BLAS. Over scattered entries that is twice as slow."""
    return _lazily(function, {"contract", "nnan", "nsz", "reassoc"})


def _lazily(function: Callable[_P, _T], fastmath: set[str]) -> Callable[_P, _T]:
    options = {"fastmath": fastmath, "error_model": "numpy"}
    dispatcher: Any = None

    @wraps(function)
    def call(*arguments: _P.args, **keywords: _P.kwargs) -> _T:
        nonlocal dispatcher
        try:
            dispatcher = dispatcher or load_numba().njit(function, cache=True, **options)
            return dispatcher(*arguments, **keywords)
        except MemoryError:
            raise
        except Exception:
            # The loops themselves raise nothing else. So the cache is damaged, full or read-only,
            # and the loop has not started. An error in compiling it is raised again below.
            with suppress(Exception):
                dispatcher.recompile()  # This empties the cache, so the next process can fill it.
            dispatcher = load_numba().njit(function, **options)
            return dispatcher(*arguments, **keywords)

    return call


@dataclass
class _Clock:
    """Measures the time of importing Numba and compiling. Another process can read its `file`."""

    cpu_seconds: float = 0
    seconds: float = 0
    bytes: float = 0
    file: Path | None = None
    depth: int = 0

    def start(self) -> None:
        self.depth += 1
        if self.depth == 1:
            self._since = time.process_time(), time.time(), resident()
            self.report(running_since=time.time())

    def stop(self) -> None:
        if self.depth == 1:
            self.bytes += resident() - self._since[2]
            self.cpu_seconds += time.process_time() - self._since[0]
            self.seconds += time.time() - self._since[1]
            self.report()
        self.depth -= 1

    def report(self, running_since: float = 0) -> None:
        if self.file:
            with suppress(InputError):
                write_atomically(self.file, f"{self.seconds} {running_since}".encode())


_clock = _Clock()


def loading_seconds() -> float:
    """The CPU time that this process has spent importing Numba and compiling."""
    return _clock.cpu_seconds


def fitting_bytes() -> float:
    """The memory of this process without what compiling has added, or 0 while it is compiling."""
    held = resident()
    return 0 if _clock.depth else held - _clock.bytes


@contextmanager
def not_timed() -> Iterator[None]:
    """Other waiting that must not count against a run's timeout."""
    _clock.start()
    try:
        yield
    finally:
        _clock.stop()


def start_clock(file: Path) -> None:
    """From now on, keep the time spent compiling in this file, for `read_clock`."""
    if "numba" in sys.modules:  # A user's class may have loops of its own.
        load_numba()
    _clock.seconds, _clock.file = 0, file
    _clock.report()


def read_clock(file: Path) -> float:
    """The seconds that another process has spent compiling since its `start_clock`."""
    try:
        seconds, running_since = map(float, file.read_text().split())
    except OSError:
        return 0
    return seconds + (time.time() - running_since if running_since else 0)


@cache
def load_numba() -> Any:
    """The module `numba`. Its import and its compiling do not count as the time of a fit."""
    _clock.start()
    import numba
    from numba.core import event

    class Listener(event.Listener):
        def on_start(self, _: Any) -> None:
            _clock.start()

        def on_end(self, _: Any) -> None:
            _clock.stop()

    event.register("numba:compiler_lock", Listener())
    _clock.stop()
    return numba
