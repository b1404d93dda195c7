"""Which of a plan's runs are finished already, in its own folder or in another."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mvclust import bundled
from mvclust.bundled import SHIPPED
from mvclust.errors import InputError
from mvclust.experiment.plan import Plan
from mvclust.experiment.progress import note
from mvclust.results.reading import PACKED_RECORDS, RECORDS, has_records, read_records
from mvclust.results.records import Record, run_key

_SHIPPED_WORDS = "mvclust's stored results"


@dataclass(frozen=True)
class Sources:
    """Where finished runs may come from: the experiments under `out`, and the folders `asked`."""

    out: Path
    asked: tuple[Path, ...] = ()

    @classmethod
    def of(cls, out: Path, reuse: Sequence[str | Path] = ()) -> "Sources":
        """From the options `--out` and `--reuse`."""
        asked = tuple(bundled.STORED if x == SHIPPED else Path(x).expanduser() for x in reuse)
        for folder in asked:
            if not _experiments(folder):
                raise InputError(
                    f"--reuse {folder}: no results here or one level down. Give a folder that "
                    f"`mvclust run` wrote, or `{SHIPPED}` for the results that come with mvclust"
                )
        return cls(out, asked)

    def records(self, own: Path) -> Iterator[tuple[str, Record]]:
        """Other experiments' records, each with its place in words. The newest folder is first."""
        wants_shipped = any(map(_is_shipped, self.asked))
        siblings = [folder for folder in _experiments(self.out) if folder not in (own, self.out)]
        for folder in siblings:
            try:
                records = {} if _is_shipped(folder) else read_records(folder)
            except (InputError, OSError) as error:
                note(f"Took no runs from {folder}: {error}")
                continue
            for record in records.values():
                if wants_shipped or not record.shipped:
                    yield _SHIPPED_WORDS if record.shipped else str(folder), record
        for folder in (folder for path in self.asked for folder in _experiments(path)):
            for record in read_records(folder).values():
                if record.shipped or _is_shipped(folder):
                    yield _SHIPPED_WORDS, replace(record, shipped=True)
                else:
                    yield str(folder), record


@dataclass
class Work:
    """A plan's runs, by what is to be done with them.

    `due` are the keys to compute, and `taken` the records to copy. `stale` are the folder's own
    finished runs whose method has loaded a file that has changed since.
    """

    due: set[str]
    done: list[Record]
    stale: list[Record]
    taken: list[Record] = field(default_factory=list)
    origins: Counter[str] = field(default_factory=Counter)

    def summary(self, done_as: str) -> str:
        """Such as "4 to run, 2 done, 6 from results/first"."""
        shipped = sum(record.shipped for record in self.done)
        done = f"{len(self.done)} {done_as}" + f" ({shipped} from {_SHIPPED_WORDS})" * bool(shipped)
        others = [f"{count} from {place}" for place, count in self.origins.items()]
        return ", ".join([f"{len(self.due)} to run", done, *others])


def survey(
    plan: Plan,
    own: dict[str, Record],
    sources: Sources,
    rerun: Collection[str],
    leave: Iterable[str] = (),
) -> Work:
    """The work on all but the keys to `leave`.

    `own` are the records in the plan's folder. `rerun` names methods or rows to compute anew.
    """
    keys = plan.keys.keys() - leave
    forced: set[str] = set()
    by_silhouette: set[str] = set()
    for batch in plan.batches:
        if {batch.entry.name, batch.entry.row} & set(rerun):
            forced.update(batch.keys)
        if batch.entry.select == "silhouette":
            by_silhouette.update(batch.keys)

    def suffices(record: Record) -> bool:
        """Records of earlier releases have no silhouette and no AMI."""
        if "ami" in (plan.config.metrics or ()) and "ami" not in record.scores:
            return False
        return record.silhouette is not None or record.key not in by_silhouette

    finished = [record for record in own.values() if record.ok and record.key in keys]
    stale = {r.key: r for r in finished if not plan.inputs.methods[r.run.method].made(r)}
    done = [r for r in finished if r.key not in stale and r.key not in forced and suffices(r)]
    wanted = keys - forced - plan.awaited.keys() - {record.key for record in done}
    work, folder = Work(wanted, done, list(stale.values())), sources.out / plan.name

    def take(place: str, record: Record) -> None:
        for twin in twins(plan, record):
            if twin.key in wanted and suffices(twin):
                wanted.remove(twin.key)
                work.taken.append(twin)
                work.origins[place] += 1

    for record in own.values() if wanted else ():
        take(f"earlier runs in {folder}", record)
    for place, record in sources.records(folder) if wanted else ():
        take(place, record)
    work.due |= (forced & keys) - plan.awaited.keys()
    return work


def twins(plan: Plan, record: Record) -> list[Record]:
    """The record as that of each run of the plan that it answers, whatever the names there."""
    datasets = plan.inputs.datasets.items()
    aliases = [name for name, masked in datasets if record.ok and record.data in masked.all_hashes]
    found = []
    for name, method in plan.inputs.methods.items() if aliases else ():
        for alias in aliases if method.made(record) else ():
            run = replace(record.run, dataset=alias, method=name)
            revision = method.revision or record.revision
            if (key := run_key(run, record.data, revision)) in plan.keys:
                found.append(replace(record, key=key, run=run, revision=revision, error=""))
    return found


def _experiments(path: Path) -> list[Path]:
    """This folder and those directly under it, if they have records. The newest is first."""

    def written(folder: Path) -> float:
        files = (folder / RECORDS, folder / PACKED_RECORDS)
        return max(file.stat().st_mtime for file in files if file.is_file())

    inner = {file.parent for file in path.glob(f"*/{RECORDS}*")}
    return sorted(filter(has_records, sorted({path, *inner})), key=written, reverse=True)


def _is_shipped(folder: Path) -> bool:
    return folder.resolve().is_relative_to(bundled.STORED.resolve())
