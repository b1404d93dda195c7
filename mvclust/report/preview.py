"""The text of `run --dry-run`."""

import math

from tabulate import tabulate

from mvclust._utils.memory import gigabytes
from mvclust.experiment.forecast import Line, peak_bytes, wall_seconds
from mvclust.report.words import count, listing


def preview(lines: list[Line], jobs: int, room: float) -> str:
    """What `jobs` runs at a time should take, with `room` bytes between them."""
    rows = [
        [x.dataset, x.method, x.due, x.planned - x.due, _duration(x.seconds), gigabytes(x.memory)]
        for x in lines
    ]
    headers = ["dataset", "method", "to run", "others", "time each", "memory each"]
    table = tabulate(rows, headers, disable_numparse=True)
    if not any(line.due for line in lines):
        return f"{table}\n"
    untimed = listing(line.method for line in lines if line.due and line.seconds is None)
    rest = f", plus the runs of {untimed}, whose time is unknown until one has run" * bool(untimed)
    free = f" of the {gigabytes(room)} available" * math.isfinite(room)
    return (
        f"{table}\n\nExpected time with {count(jobs, 'job')}: about "
        f"{_duration(wall_seconds(lines, jobs, room))}{rest}.\n"
        f"Expected peak memory: about {gigabytes(peak_bytes(lines, jobs, room))}{free}.\n"
    )


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "?"
    for unit, length in (("days", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} s" if seconds >= 10 else f"{seconds:.2g} s"
