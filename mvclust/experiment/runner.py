"""Computing what a plan lacks."""

import math
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mvclust.experiment.backends import Backend
from mvclust.experiment.backends.devices import check_devices
from mvclust.experiment.cache import Sources, Work, find_pending, withdrawals
from mvclust.experiment.forecast import check_memory
from mvclust.experiment.plan import Plan
from mvclust.experiment.progress import note, progress
from mvclust.experiment.run import Run
from mvclust.results.reading import Results, read_existing
from mvclust.results.records import Record, run_key
from mvclust.results.regression import has_same_clusters
from mvclust.results.summary import group
from mvclust.results.writing import Writer, open_writer

#: A run of a user's class is checked only if it took less than this. The check is given up after
#: `_PATIENCE_SECONDS`.
_QUICK_SECONDS, _PATIENCE_SECONDS = 5, 60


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
        with open_writer(sources.out / plan.name, note) as writer:
            for stage, heading, leave in _stages(plan, writer.records):
                work = find_pending(stage, writer.records, sources, leave)
                if changed := recheck.changed_classes(stage, work) if stage is plan else None:
                    _withdraw_classes(plan, changed, writer)
                    work = find_pending(stage, writer.records, sources)
                stale = stage.runs(record.key for record in work.stale)
                writer.add(*(run.record("pending") for run in stale), *work.copies)
                manifest = stage.manifest
                if current:
                    writer.write_manifest(manifest)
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
            for name, own in group(quick, lambda record: record.run.method).items():
                if name not in changed | self._unverifiable:
                    cheapest = min(own, key=lambda record: record.scores["seconds"])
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
        if has_same_clusters(record, first) or first.is_accelerated != record.is_accelerated:
            return False
        (second,) = self._backend.map([run], plan.inputs)
        if second.ok and has_same_clusters(first, second):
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
    with progress(plan.name, queue) as advance:
        for record in backend.map(queue, plan.inputs):
            yield record
            advance(record)


def awaited_note(plan: Plan) -> str:
    first: Path = next(iter(plan.awaited.values()))
    return (
        f"{plan.name}: {len(plan.awaited)} pending for want of external labels, such as "
        f"{first}.csv, .mat or .npz{'' if first.parent.is_dir() else ' (no such folder)'}. "
        "`mvclust export` writes the cases to predict."
    )


def _stages(plan: Plan, records: dict[str, Record]) -> Iterator[tuple[Plan, str, Collection[str]]]:
    """Each with its name and the runs that it leaves alone. `records` grow in between."""
    yield plan, plan.name, ()
    if (final := plan.after_search(records)) is not plan:
        yield final, f"{plan.name}, chosen points", plan.keys


def _withdraw(plan: Plan, rows: Collection[str], out: Path) -> dict[str, Record]:
    """Withdraw the runs of these rows. Returns their scores, which stand if the rerun fails."""
    names = {b.entry.name for b in plan.batches if {b.entry.name, b.entry.row} & set(rows)}
    if not names:
        return {}
    with open_writer(out / plan.name, note) as writer:
        own = (r for r in writer.records.values() if r.ok and r.run.method in names)
        earlier = {r.key: r for r in own if plan.inputs.methods[r.run.method].made(r)}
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
