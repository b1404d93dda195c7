"""How much memory a process uses, and how much it may use within the limits that are set."""

import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

import psutil

_OWN_GROUPS, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
#: By controller (cgroup v2 has none): the files of the limit and the use, and the part of that
#: use which is file cache, and so is given back on demand.
_CGROUP_FILES = {
    "": ("memory.max", "memory.current", ("active_file", "inactive_file")),
    "memory": (
        "memory.limit_in_bytes",
        "memory.usage_in_bytes",
        ("total_active_file", "total_inactive_file"),
    ),
}


def capacity() -> float:
    """The bytes that could be had if nothing else were running."""
    return min([psutil.virtual_memory().total, *(limit for limit, _ in _limits())])


def available() -> float:
    """The bytes that can be had now."""
    free = psutil.virtual_memory().available
    return max(min([free, *(limit - used for limit, used in _limits())]), 0)


def resident(process: int | None = None) -> float:
    """The bytes that a process holds, by default this one. One that has ended holds none."""
    try:
        return psutil.Process(process).memory_info().rss
    except psutil.Error:
        return 0


def give_back_freed() -> None:
    """Linux's allocator keeps freed memory, which a later fit would use without being seen to."""
    with suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)


class Peak:
    """Watches a size in bytes during a `with` block, a hundred times a second."""

    def __init__(self, size: Callable[[], float]) -> None:
        self._size, self._ended = size, Event()
        self._thread = Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._first = self._most = self._size()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()
        self._most = max(self._most, self._size())

    @property
    def megabytes(self) -> float:
        """The most by which it grew."""
        return (self._most - self._first) / 1e6

    def _watch(self) -> None:
        while not self._ended.wait(0.01):
            self._most = max(self._most, self._size())


def gigabytes(size: float) -> str:
    return f"{size / 1e9:,.{int(size < 1e11)}f} GB"


def _limits() -> Iterator[tuple[float, float]]:
    """Each limit, with the bytes that already count against it."""
    yield from _cgroup_limits()
    if megabytes := _slurm_megabytes():  # not every site enforces it through a cgroup
        yield megabytes * 2**20, 0
    if hasattr(psutil, "RLIMIT_AS"):  # `ulimit -v`, which Grid Engine and PBS set
        limit = psutil.Process().rlimit(psutil.RLIMIT_AS)[0]
        if limit != psutil.RLIM_INFINITY:
            yield limit, 0


def _cgroup_limits() -> Iterator[tuple[float, float]]:
    """A limit may be set on this process's group or on any above it."""
    for line in _OWN_GROUPS.read_text().splitlines() if _OWN_GROUPS.exists() else ():
        _, controller, group = line.split(":", 2)
        if controller not in _CGROUP_FILES:
            continue
        limit, use, cache = _CGROUP_FILES[controller]
        ours = Path(group.lstrip("/"))
        for folder in (_GROUPS / controller / level for level in (ours, *ours.parents)):
            with suppress(OSError, ValueError):  # no such level here, or its limit is "max"
                size = int((folder / limit).read_text())
                stats = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                cached = sum(int(stats.get(name, 0)) for name in cache)
                yield size, int((folder / use).read_text()) - cached


def _slurm_megabytes() -> int:
    def number(name: str) -> int:
        text = os.environ.get(f"SLURM_{name}", "")
        return int(text) if text.isdecimal() else 0

    return number("MEM_PER_NODE") or number("MEM_PER_CPU") * number("CPUS_ON_NODE")


def lack_of_memory(needed: float, room: float) -> str:
    return f"needs about {gigabytes(needed)} of memory, and {gigabytes(room)} are available"
