"""Computing what a plan lacks, on this machine or a cluster."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Protocol

from mvclust.experiment.plan import Plan
from mvclust.experiment.pool import Pool
from mvclust.experiment.progress import note, progress
from mvclust.experiment.results import Record, Results
from mvclust.experiment.run import Run, Supplies
from mvclust.experiment.store import open_store


class Backend(Protocol):
    def map(self, runs: Sequence[Run], supplies: Supplies) -> Iterator[Record]: ...

    def close(self) -> None: ...


def open_backend(jobs: int | None = None, scheduler: str | None = None) -> closing[Backend]:
    if scheduler is None:
        return closing(Pool(jobs))
    from mvclust.experiment.cluster import Cluster

    return closing(Cluster(scheduler, note))


def outstanding(plan: Plan, records: dict[str, Record], rerun: Collection[str] = ()) -> list[Run]:
    """The runs with no good record, and all those of the methods or labels in `rerun`."""
    forced = {
        key
        for cell in plan.cells
        if {cell["method"], cell["label"]} & set(rerun)
        for point in cell["points"]
        for key in point["keys"].split()
    }
    done = {key for key, record in records.items() if record["status"] == "ok"} - forced
    return [run for key, run in plan.runs.items() if key not in done]


def compute(plan: Plan, runs: Iterable[Run], backend: Backend) -> Iterator[Record]:
    """The runs' records as they finish. The longest start first, so that no core idles."""
    queue = sorted(runs, key=lambda run: (-run.effort, run.key))
    if not queue:
        return
    with progress(plan.name, queue) as advance:
        for record in backend.map(queue, plan.supplies):
            yield record
            advance(plan.runs[record["key"]], record)


def run_plan(
    plan: Plan, out: Path, backend: Backend, *, rerun: Collection[str] = (), current: bool = True
) -> Results:
    """Complete the plan in `out/<name>`. If `current`, that folder's tables then show it."""
    folder, manifest = out / plan.name, plan.manifest
    with open_store(folder, note) as store:
        if current:
            store.write_manifest(manifest)
        runs = outstanding(plan, store.records, rerun)
        note(f"{plan.name}: {len(runs)} to run, {len(plan.runs) - len(runs)} already in {folder}")
        with closing(compute(plan, runs, backend)) as records:  # type: ignore[type-var]
            for record in records:
                store.add(record)
        return Results(folder, manifest, {key: store.records[key] for key in plan.runs})
