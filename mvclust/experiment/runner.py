"""Computing what a plan lacks."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mvclust.experiment.backends import Backend
from mvclust.experiment.forecast import check_memory
from mvclust.experiment.plan import Plan
from mvclust.experiment.progress import note, progress
from mvclust.experiment.reuse import Sources, Work, survey, twins
from mvclust.experiment.run import Run
from mvclust.results.reading import Results, read_existing
from mvclust.results.records import Record, run_key
from mvclust.results.writing import Writer, open_writer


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
    """Complete each plan in `out/<name>`. If `current`, that folder's tables then show it."""
    room = backend.room()
    for plan in plans:  # damage and runs that are too large are refused before any run
        if any(batch.memory > room for batch in plan.batches):
            existing = read_existing(sources.out / plan.name)
            check_memory(plan, survey(plan, existing, sources, rerun).due, room)
        elif plan is not plans[0]:  # whose folder is read next anyway
            read_existing(sources.out / plan.name)
    results, has_failures = [], False
    for plan in plans:
        with open_writer(sources.out / plan.name, note) as writer:
            for stage, heading, earlier in _stages(plan, writer.records):
                manifest = stage.manifest
                if current:
                    writer.write_manifest(manifest)
                work = survey(stage, writer.records, sources, rerun, leave=earlier)
                note(f"{heading}: {work.summary(f'already in {writer.folder}')}")
                has_failures |= _complete(stage, work, writer, backend)
        records = {key: writer.records[key] for key in stage.keys if key in writer.records}
        results.append(Results(writer.folder, manifest, records))
    return Finished(results, has_failures)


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


def _complete(plan: Plan, work: Work, writer: Writer, backend: Backend) -> bool:
    """Add the records that the plan lacks, and say whether an attempt failed."""
    if plan.awaited:
        note(awaited_note(plan))
    for run in plan.runs(record.key for record in work.stale):
        writer.add(run.record("pending"))  # or an interruption would leave old and new scores mixed
    for record in work.taken:
        writer.add(record)
    has_failures = False
    distinct = {_without_alias(run): run for run in plan.runs(sorted(work.due))}
    with closing(compute(plan, distinct.values(), backend)) as records:  # type: ignore[type-var]
        for record in records:
            has_failures |= not record.ok
            writer.add(_keeping_scores(record, writer.records.get(record.key)))
            for twin in twins(plan, record) if len(distinct) < len(work.due) else ():
                if twin.key != record.key and twin.key in work.due:
                    writer.add(twin)
    return has_failures


def _without_alias(run: Run) -> str:
    return run_key(replace(run.description, dataset=""), run.data, run.revision)


def _keeping_scores(attempt: Record, earlier: Record | None) -> Record:
    """A failed `--rerun` leaves the earlier scores in place, with its error beside them."""
    if attempt.ok or not earlier or not earlier.ok:
        return attempt
    return replace(earlier, error=attempt.error, traceback=attempt.traceback)
