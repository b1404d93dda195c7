"""The time and memory that the runs which are due can be expected to take."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from mvclust._utils import memory
from mvclust.errors import InputError
from mvclust.experiment.plan import Batch, Plan
from mvclust.results.records import Record
from mvclust.results.summary import average, group


@dataclass(frozen=True)
class Line:
    """One method on one dataset. `seconds` and `memory` are of one run; None if nothing says."""

    dataset: str
    method: str
    planned: int
    due: int
    seconds: float | None
    memory: float


def forecast(plan: Plan, due: Collection[str], known: Iterable[Record]) -> list[Line]:
    """The seconds are the mean of the `known` runs of that pair, or else the method's declared."""

    def pair(batch: Batch) -> tuple[str, str]:
        return batch.template.dataset, batch.template.method

    planned = Counter(batch for batch, _ in plan.keys.values())
    to_run = Counter(batch for key, (batch, _) in plan.keys.items() if key in due)
    timed = (record for record in known if "seconds" in record.scores)
    measured = group(timed, lambda record: (record.run.dataset, record.run.method))
    lines = []
    for (dataset, method), batches in group(
        (b for b in plan.batches if not b.skipped), pair
    ).items():
        seconds = batches[0].seconds if plan.inputs.methods[method].info.seconds else None
        if records := measured.get((dataset, method)):
            seconds = average([record.scores["seconds"] for record in records])
        counts = (sum(counter[batch] for batch in batches) for counter in (planned, to_run))
        lines.append(Line(dataset, method, next(counts), next(counts), seconds, batches[0].memory))
    return lines


def wall_seconds(lines: list[Line], jobs: int, room: float) -> float:
    """With as many runs at a time as there are jobs, and as fit in `room` bytes."""
    timed = [(line, line.seconds) for line in lines if line.due and line.seconds]
    shares = (x.due * seconds / max(min(jobs, room // x.memory), 1) for x, seconds in timed)
    return max([sum(shares), *(seconds for _, seconds in timed)])


def peak_bytes(lines: list[Line], jobs: int, room: float) -> float:
    """Of the largest runs that may be under way together."""
    sizes = sorted((x.memory for x in lines for _ in range(min(x.due, jobs))), reverse=True)
    running: list[float] = []
    for size in sizes:
        if not running or (len(running) < jobs and sum(running) + size <= room):
            running.append(size)
    return sum(running)


def check_memory(plan: Plan, due: Collection[str], room: float) -> None:
    """Refuse a plan with a run that would not fit even alone."""
    for batch in plan.batches:
        if batch.memory > room and any(key in due for key in batch.keys):
            raise InputError(
                f"{plan.name}: {batch.entry.row} on {batch.template.dataset} "
                f"{lack_of_memory(batch.memory, room)}. Free some or ask for more, leave the "
                "method out, or use cofuse or opimc, whose memory is linear in n"
            )


def lack_of_memory(needed: float, room: float) -> str:
    return (
        f"needs about {memory.gigabytes(needed)} of memory, and {memory.gigabytes(room)} are "
        "available"
    )
