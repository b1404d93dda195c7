"""Inner loops, compiled by Numba on first use and cached on disk.

Write them as plain loops over arrays, which compile in a second; they cannot call one another.
"""

import time
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

_loading = [0.0]


def compiled(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Numba is imported only by the first call, since planning a run never needs it."""
    return _lazily(function, {"contract", "nnan", "nsz"})


def vectorised(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """`compiled`, with sums reordered as in BLAS. Over scattered entries that is twice as slow."""
    return _lazily(function, {"contract", "nnan", "nsz", "reassoc"})


def _lazily(function: Callable[_P, _T], liberties: set[str]) -> Callable[_P, _T]:
    @cache
    def dispatcher() -> Callable[..., _T]:
        options = {"fastmath": liberties, "error_model": "numpy"}
        try:
            return _numba().njit(function, cache=True, **options)
        except RuntimeError:  # no folder for the cache can be written to
            return _numba().njit(function, **options)

    @wraps(function)
    def call(*arguments: _P.args, **keywords: _P.kwargs) -> _T:
        return dispatcher()(*arguments, **keywords)

    return call


def loading_seconds() -> float:
    """The CPU time that this process has spent importing and compiling: no fit's own."""
    return _loading[0]


@cache
def _numba() -> Any:
    start = time.process_time()
    import numba
    from numba.core import event

    class Clock(event.Listener):
        depth, since = 0, 0.0

        def on_start(self, _: Any) -> None:
            self.since = self.since if self.depth else time.process_time()
            self.depth += 1

        def on_end(self, _: Any) -> None:
            self.depth -= 1
            _loading[0] += 0 if self.depth else time.process_time() - self.since

    event.register("numba:compiler_lock", Clock())
    _loading[0] += time.process_time() - start
    return numba
