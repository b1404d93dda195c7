"""Computing what a plan lacks, and forecasting the time and memory that this takes."""

import math
import textwrap
import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

from mvclust._utils.collections import average, group
from mvclust._utils.memory import gigabytes, lack_of_memory
from mvclust._utils.progress import note, progress
from mvclust._utils.text import count, listing
from mvclust.errors import InputError, unknown
from mvclust.experiment.backends import Backend
from mvclust.experiment.backends.devices import check_devices
from mvclust.experiment.cache import Sources, Work, find_pending, withdrawals
from mvclust.experiment.plan import Batch, Plan, Run
from mvclust.results.folder import Results, Writer, open_writer, read_existing, write_manifest
from mvclust.results.records import Record, run_key

#: A run of a user's class is checked only if it took less than this. The check is given up after
#: `_PATIENCE_SECONDS`.
_QUICK_SECONDS, _PATIENCE_SECONDS = 5, 60
_FAILURES_SHOWN = 10


class Finished(NamedTuple):
    """The experiments, and whether any attempt of this command failed."""

    results: list[Results]
    has_failures: bool


def run_plans(
    plans: list[Plan],
    sources: Sources,
    backend: Backend,
    *,
    rerun: Collection[str] = (),
    current: bool = True,
) -> Finished:
    """Complete each plan in `out/<name>`. If `current`, that folder's tables then show it.

    `rerun` names methods or rows whose runs are withdrawn first, and so computed again.
    """
    room = backend.room()
    for plan in plans:  # Damage, and runs that are too large, are refused before any run.
        check_devices(backend.devices, plan.inputs.methods.values())
        if any(batch.memory > room for batch in plan.batches):
            records = read_existing(sources.out / plan.name)
            records |= {record.key: record for record in withdrawals(plan, rerun, time.time())}
            check_memory(plan, find_pending(plan, records, sources).due, room)
        elif plan is not plans[0]:  # The first folder is read next anyway.
            read_existing(sources.out / plan.name)
    earlier = {plan.name: _withdraw(plan, rerun, sources.out) for plan in plans}
    results, has_failures, recheck = [], False, Recheck(backend)
    for plan in plans:
        with open_writer(sources.out / plan.name) as writer:
            for stage, heading, leave in _stages(plan, writer.records):
                work = find_pending(stage, writer.records, sources, leave)
                if changed := recheck.changed_classes(stage, work) if stage is plan else None:
                    _withdraw_classes(plan, changed, writer)
                    work = find_pending(stage, writer.records, sources)
                stale = stage.runs(record.key for record in work.stale)
                writer.add(*(run.record("pending") for run in stale), *work.copies)
                manifest = stage.manifest
                if current:
                    write_manifest(writer.folder, manifest)
                note(f"{heading}: {work.summary(f'already in {writer.folder}')}")
                has_failures |= _complete(stage, work.due, writer, backend, earlier[plan.name])
        records = {key: writer.records[key] for key in stage.keys if key in writer.records}
        results.append(Results(writer.folder, manifest, records))
    return Finished(results, has_failures)


class Recheck:
    """Finds users' classes that have changed in a way that tracking their files cannot see.

    An environment variable, a library or a file that was absent can do that. So one quick run of
    each class is computed again, out of those that each folder offers.
    """

    def __init__(self, backend: Backend) -> None:
        self._backend, self._started = backend, time.time()
        self._unverifiable: set[str] = set()

    def changed_classes(self, plan: Plan, work: Work) -> set[str]:
        changed: set[str] = set()
        for records in (work.done, *work.taken.values()):
            quick = (record for record in records if self._is_worth_checking(plan, record))
            for name, of_class in group(quick, lambda record: record.run.method).items():
                if name not in changed | self._unverifiable:
                    cheapest = min(of_class, key=lambda record: record.scores["seconds"])
                    if self._has_changed(plan, cheapest):
                        changed.add(name)
        return changed

    def _is_worth_checking(self, plan: Plan, record: Record) -> bool:
        is_quick = record.scores.get("seconds", math.inf) < _QUICK_SECONDS
        is_users = bool(plan.inputs.methods[record.run.method].code)
        return is_users and is_quick and record.time < self._started

    def _has_changed(self, plan: Plan, record: Record) -> bool:
        (run,), name = plan.runs([record.key]), record.run.method
        run = replace(run, timeout=run.timeout or _PATIENCE_SECONDS)
        (first,) = self._backend.map([run], plan.inputs)
        if not first.ok:
            self._unverifiable.add(name)
            note(f"{name} keeps its runs, but one that was tried again failed: {first.error}")
            return False
        # A GPU rounds in another way than a CPU, so their clusters may differ.
        if record.has_same_clusters(first) or first.is_accelerated != record.is_accelerated:
            return False
        (second,) = self._backend.map([run], plan.inputs)
        if second.ok and first.has_same_clusters(second):
            note(
                f"{name} now gives other labels than when it was recorded, although its code is "
                "the same. A library, an environment variable or a file must have changed, so all "
                "its runs are computed again."
            )
            return True
        self._unverifiable.add(name)
        note(
            f"{name} is not deterministic: the same seed gives other labels each time. It keeps "
            "its runs. After a change outside its code, use --rerun."
        )
        return False


def compute(plan: Plan, runs: Iterable[Run], backend: Backend) -> Iterator[Record]:
    """The runs' records as they finish. The longest start first, so that no core idles."""
    queue = sorted(runs, key=lambda run: (-run.seconds, run.key))
    if not queue:
        return
    seconds, errors = {run.key: run.seconds for run in queue}, list[str]()
    with progress(f"{plan.name}: runs", len(queue), sum(seconds.values())) as advance:
        for record in backend.map(queue, plan.inputs):
            yield record
            advance(seconds[record.key])
            if not record.ok:
                _note_failure(record, errors)
                errors.append(record.error)
    if errors:
        note(
            f"{plan.name}: {len(errors)} of {len(queue)} runs failed. "
            "The same command tries them again."
        )


def _note_failure(record: Record, earlier_errors: list[str]) -> None:
    """Show the first few failures, and the traceback of each error once."""
    if len(earlier_errors) < _FAILURES_SHOWN:
        note(f"Failed: {record.run}: {record.error}")
    is_new = record.error not in earlier_errors
    if record.traceback and is_new and len(set(earlier_errors)) < _FAILURES_SHOWN:
        note(textwrap.indent(record.traceback.rstrip(), "    "))


def awaited_note(plan: Plan) -> str:
    first: Path = next(iter(plan.awaited.values()))
    return (
        f"{plan.name}: {len(plan.awaited)} still waiting for external labels, such as "
        f"{first}.csv, .mat or .npz{'' if first.parent.is_dir() else ' (no such folder)'}. "
        "`mvclust export` writes the cases to predict."
    )


def _stages(plan: Plan, records: dict[str, Record]) -> Iterator[tuple[Plan, str, Collection[str]]]:
    """The search, and then the chosen points. Each comes with a heading and the keys to skip."""
    yield plan, plan.name, ()
    if (final := plan.after_search(records)) is not plan:
        yield final, f"{plan.name}, chosen points", plan.keys


def _withdraw(plan: Plan, rows: Collection[str], out: Path) -> dict[str, Record]:
    """Withdraw the runs of these rows. Returns their scores, which stand if the rerun fails."""
    names = {b.entry.name for b in plan.batches if {b.entry.name, b.entry.row} & set(rows)}
    if not names:
        return {}
    with open_writer(out / plan.name) as writer:
        finished = (r for r in writer.records.values() if r.ok and r.run.method in names)
        earlier = {r.key: r for r in finished if plan.inputs.methods[r.run.method].made(r)}
        writer.add(*withdrawals(plan, rows, writer.now()))
    return earlier


def _withdraw_classes(plan: Plan, names: Collection[str], writer: Writer) -> None:
    """Withdraw all the runs of these classes, those of the folder's earlier configs too."""
    now = writer.now()
    unplanned = [
        Record(key=r.key, run=r.run, data=r.data, revision=r.revision, status="pending")
        for r in writer.records.values()
        if r.ok and r.run.method in names and r.key not in plan.keys
    ]
    writer.add(*(replace(record, time=now, withdrawn=now) for record in unplanned))
    writer.add(*withdrawals(plan, names, now))


def _complete(
    plan: Plan, due: set[str], writer: Writer, backend: Backend, earlier: dict[str, Record]
) -> bool:
    """Compute the runs that are due, and say whether an attempt failed."""
    if plan.awaited:
        note(awaited_note(plan))
    has_failures = False
    # Two names for one dataset give the same run, which is computed once.
    alike = group(plan.runs(sorted(due)), _without_alias)
    aliases = {runs[0].key: runs for runs in alike.values()}
    distinct = [runs[0] for runs in aliases.values()]
    with closing(compute(plan, distinct, backend)) as records:  # type: ignore[type-var]
        for attempt in records:
            has_failures |= not attempt.ok
            for run in aliases[attempt.key]:
                record = replace(attempt, key=run.key, run=run.description, time=writer.now())
                writer.add(_following(record, writer.records.get(run.key), earlier.get(run.key)))
    return has_failures


def _without_alias(run: Run) -> str:
    return run_key(replace(run.description, dataset=""), run.data, run.revision)


def _following(attempt: Record, last: Record | None, before_rerun: Record | None) -> Record:
    """The record to write after the `last` one. A failure leaves earlier scores in place."""
    standing = last if last and last.ok else before_rerun
    if standing and not attempt.ok:
        return replace(standing, error=attempt.error, traceback=attempt.traceback)
    return replace(attempt, withdrawn=last.withdrawn) if last else attempt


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
    """A line for each method and dataset. Its time is measured in `known` runs, or declared."""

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
    """The expected time, with as many runs at once as `jobs` and `room` bytes allow."""
    timed = [(line, line.seconds) for line in lines if line.due and line.seconds]
    shares = (x.due * seconds / max(min(jobs, room // x.memory), 1) for x, seconds in timed)
    return max([sum(shares), *(seconds for _, seconds in timed)])


def peak_bytes(lines: list[Line], jobs: int, room: float) -> float:
    """The memory of the largest runs that may be under way together."""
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
    rest = (
        f", plus the runs of {untimed}, whose time is unknown until one has run" if untimed else ""
    )
    free = f" of the {gigabytes(room)} available" if math.isfinite(room) else ""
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


def dry_run(
    plans: list[Plan], sources: Sources, rerun: Collection[str], jobs: int, room: float
) -> Iterator[str]:
    """What `run_plans` would do, as text. It writes nothing."""
    earlier: dict[str, set[str]] = {}
    for plan in plans:
        records = read_existing(sources.out / plan.name)
        timed = [record for record in records.values() if record.key in plan.keys]
        records |= {record.key: record for record in withdrawals(plan, rerun, time.time())}
        work = find_pending(plan, records, sources)
        known = {record.key: record for record in (*work.done, *work.copies)}
        if (final := plan.after_search(known, guess=True)) is not plan:
            plan, work = final, find_pending(final, records, sources)
        for place, due in earlier.items():
            if shared := plan.runs(work.due & due):
                work.taken.setdefault(place, []).extend(run.record("pending") for run in shared)
            work.due -= due
        earlier[str(sources.out / plan.name)] = work.due
        yield f"{plan.name}: {work.summary('done')}\n"
        yield preview(
            forecast(plan, work.due, [*timed, *work.copies] or records.values()), jobs, room
        )
        if plan.awaited:
            yield awaited_note(plan)
        check_memory(plan, work.due, room)


def rows_to_rerun(names: Collection[str], plans: list[Plan]) -> set[str]:
    """The methods or rows that `--rerun` names. A built-in name may have any letter case."""
    known = {x for plan in plans for entry in plan.entries for x in (entry.name, entry.row)}
    for name in names:
        if not {name, name.lower()} & known:
            raise unknown("method for --rerun", name, known)
    return {name if name in known else name.lower() for name in names}
