"""How much memory this process may use: the machine's, within a container's or a job's limit."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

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
