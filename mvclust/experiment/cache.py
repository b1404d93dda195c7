"""Which of a plan's runs are finished already, in its own folder or in another.

There is one rule. Of the records that the present code made on the present data, the newest
counts, unless the run has been withdrawn since. `--rerun` is nothing but such a withdrawal.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from pathlib import Path

from mvclust import bundled
from mvclust._utils.progress import note
from mvclust.bundled import SHIPPED
from mvclust.errors import InputError
from mvclust.experiment.grid import Grid
from mvclust.experiment.methods import last_name
from mvclust.experiment.plan import Plan
from mvclust.metrics import METRICS
from mvclust.results.folder import MANIFEST, PACKED_RECORDS, RECORDS, read_records, record_folders
from mvclust.results.lines import Wanted
from mvclust.results.records import Description, Record, canonical, run_key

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

    def records(
        self, skipped: Path, wanted: Wanted, *, shipped: bool
    ) -> Iterator[tuple[str, Record]]:
        """The wanted records of other experiments, each with its place in words.

        Those that come with mvclust are left out, unless they are `shipped` and were asked for.
        """
        shipped = shipped and any(map(_is_shipped, self.asked))
        siblings = [x for x in _experiments(self.out) if x != self.out and not _is_shipped(x)]
        asked = [folder for path in self.asked for folder in _experiments(path)]
        for folder in dict.fromkeys([*siblings, *asked]):
            is_shipped = _is_shipped(folder)
            if folder == skipped or (is_shipped and not shipped):
                continue
            try:
                records = read_records(folder, wanted)
            except (InputError, OSError) as error:
                if folder in asked:
                    raise
                note(f"Took no runs from {folder}: {error}")
                continue
            # A stored suite has a folder for each method, but counts as one place.
            place = folder.parent if (folder.parent / MANIFEST).is_file() else folder
            for record in records.values():
                if not (record.shipped or is_shipped):
                    yield str(place), record
                elif shipped or (folder in asked and not is_shipped):
                    yield _SHIPPED_WORDS, replace(record, shipped=True)


@dataclass
class Work:
    """A plan's runs, by what is to be done with them.

    `due` are the keys to compute, and `taken` has the records to copy, by their place. `done` and
    `stale` are the folder's own finished runs: those that count, and those that no longer do.
    """

    due: set[str]
    done: list[Record] = field(default_factory=list)
    stale: list[Record] = field(default_factory=list)
    taken: dict[str, list[Record]] = field(default_factory=dict)

    @property
    def copies(self) -> list[Record]:
        return [record for records in self.taken.values() for record in records]

    def summary(self, done_as: str) -> str:
        """Such as "4 to run, 2 done, 6 from results/first"."""
        done = f"{len(self.done)} {done_as}"
        if shipped := sum(record.shipped for record in self.done):
            done += f" ({shipped} from {_SHIPPED_WORDS})"
        others = [f"{len(records)} from {place}" for place, records in self.taken.items()]
        return ", ".join([f"{len(self.due)} to run", done, *others])


def find_pending(
    plan: Plan, existing: Mapping[str, Record], sources: Sources, leave: Iterable[str] = ()
) -> Work:
    """The work on all but the keys to `leave`. `existing` are the records in the plan's folder."""
    keys, folder = plan.keys.keys() - leave, sources.out / plan.name
    has_all_scores = _sufficiency(plan)
    candidates = [("", r) for r in existing.values() if r.key in plan.keys and _is_current(plan, r)]
    finished = {record.key for _, record in candidates if record.ok and has_all_scores(record)}
    lacks_some = not keys <= finished
    others = chain(
        ((f"earlier runs in {folder}", r) for r in existing.values() if lacks_some or r.withdrawn),
        sources.records(folder, _wanted(plan), shipped=lacks_some),
    )
    candidates += [(place, x) for place, record in others for x in equivalent_records(plan, record)]

    withdrawals: dict[str, float] = {}
    for _, record in candidates:
        if record.withdrawn:
            series = _without_seed(record)
            withdrawals[series] = max(record.withdrawn, withdrawals.get(series, 0))

    def is_withdrawn(record: Record) -> bool:
        if not withdrawals or record.error:  # The earlier scores stand beside a failed rerun.
            return False
        return (0 if record.shipped else record.time) < withdrawals.get(_without_seed(record), 0)

    newest: dict[str, tuple[str, Record]] = {}
    for place, record in candidates:
        counts = record.ok and has_all_scores(record) and not is_withdrawn(record)
        if counts and record.key in keys and record.key not in plan.awaited:
            rival = newest.get(record.key)
            if not rival or _age_order(record) > _age_order(rival[1]):
                newest[record.key] = place, record

    work = Work(keys - newest.keys() - plan.awaited.keys())
    for place, record in newest.values():
        (work.taken.setdefault(place, []) if place else work.done).append(record)
    earlier = (existing[key] for key in work.due if key in existing and existing[key].ok)
    work.stale = [r for r in earlier if is_withdrawn(r) or not _is_current(plan, r)]
    return work


def equivalent_records(plan: Plan, record: Record) -> list[Record]:
    """Copies of the record under the plan's names, where it has the same data and the same code."""
    aliases = [name for name, x in plan.inputs.datasets.items() if record.data in x.all_hashes]
    if not aliases:
        return []
    copies = []
    for name, method in plan.inputs.methods.items():
        if method.made(record):
            revision = method.revision or record.revision
            for alias in aliases:
                run = replace(record.run, dataset=alias, method=name)
                key = run_key(run, record.data, revision)
                copies.append(replace(record, key=key, run=run, revision=revision, error=""))
    return copies


def withdrawals(plan: Plan, rows: Collection[str], time: float) -> list[Record]:
    """The records that withdraw the runs of these rows or methods."""
    batches = (b for b in plan.batches if b.entry.name in rows or b.entry.row in rows)
    keys = {key: None for batch in batches for key in batch.keys if key not in plan.awaited}
    return [run.record("pending", time=time, withdrawn=time) for run in plan.runs(keys)]


def _wanted(plan: Plan) -> Wanted:
    """Every record that could be equivalent to a planned run, or could withdraw one.

    This only saves reading. It may admit too many, since `find_pending` decides what counts.
    """

    def setting(run: Description, method: str) -> tuple[object, ...]:
        """All but the parameters, the seed, and the names that another config may choose."""
        free = {"dataset": None, "params": None, "seed": None, "method": last_name(method)}
        return tuple((run.as_dict() | free | {"options": canonical(run.options)}).values())

    grids: dict[tuple[object, ...], dict[Grid, int]] = {}
    for batch in plan.batches:
        method = plan.inputs.methods[batch.template.method]
        for name in (method.name, method.code.class_name) if method.code else (method.name,):
            counts = grids.setdefault(setting(batch.template, name), {})
            end = batch.template.seed + len(batch.hashes)
            counts[batch.grid] = max(end, counts.get(batch.grid, 0))
    points = cache(lambda grid: set(grid.texts))

    def seeds(run: Description) -> int:
        counts = grids.get(setting(run, run.method), {})
        params = canonical(run.params) if counts else ""
        return max((count for grid, count in counts.items() if params in points(grid)), default=0)

    return Wanted({x for masked in plan.inputs.datasets.values() for x in masked.all_hashes}, seeds)


def _is_current(plan: Plan, record: Record) -> bool:
    return plan.inputs.methods[record.run.method].made(record)


def _sufficiency(plan: Plan) -> Callable[[Record], bool]:
    """A test of whether a record has the scores that the plan needs. An old one may lack some."""
    needed = {name for name in plan.config.metrics or () if METRICS[name].function}
    by_silhouette = {key for b in plan.batches if b.entry.select == "silhouette" for key in b.keys}

    def suffices(record: Record) -> bool:
        if not needed <= record.scores.keys():
            return False
        return record.silhouette is not None or record.key not in by_silhouette

    return suffices


def _age_order(record: Record) -> tuple[bool, float]:
    """Higher is newer. A run of the user's own always goes before one that came with mvclust."""
    return not record.shipped, record.time


def _without_seed(record: Record) -> str:
    """A name that the seeds of one run share, so that they are withdrawn together."""
    return canonical(record.run.as_dict() | {"seed": None})


def _experiments(path: Path) -> list[Path]:
    """The folders with records here, newest first. That decides among records without a time."""

    def written(folder: Path) -> float:
        files = (folder / RECORDS, folder / PACKED_RECORDS)
        return max(file.stat().st_mtime for file in files if file.is_file())

    return sorted(record_folders(path), key=written, reverse=True)


def _is_shipped(folder: Path) -> bool:
    return folder.resolve().is_relative_to(bundled.STORED.resolve())
