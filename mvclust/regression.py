"""Reference results: `store` keeps them, and `check` compares new runs with them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mvclust import bundled
from mvclust._utils.files import Output, write_atomically
from mvclust._utils.text import as_csv
from mvclust.errors import InputError
from mvclust.experiment.backends import Backend
from mvclust.experiment.plan import Plan, make_plan, make_plans
from mvclust.experiment.runner import awaited_note, compute
from mvclust.metrics import COSTS
from mvclust.results.cells import COLUMNS, summarise, tidy
from mvclust.results.folder import (
    MANIFEST,
    Results,
    has_records,
    open_writer,
    part_folders,
    read_existing,
    read_experiment,
    read_manifest,
    read_records,
    read_results,
    record_folders,
    split_by_method,
    write_manifest,
)
from mvclust.results.records import Description, Record, digest

#: See "Tolerance" in docs/regression.md.
TOLERANCE = 0.005
#: For runs that train a network: in NMI, and as a share of the first epoch's loss.
DEEP_NMI, DEEP_LOSS = 0.15, 0.02
#: A sample takes a run that needed more CPU seconds than this only if its method has no others.
_QUICK_SECONDS = 2

CELLS = "cells.csv"


@dataclass(frozen=True)
class Difference:
    """A changed score. It is `unexplained` if neither the code nor the data have changed."""

    description: Description
    text: str
    unexplained: bool = False

    def __str__(self) -> str:
        return f"{self.description}: {self.text}"


def counterparts(runs: Mapping[str, Description], stored: Iterable[Record]) -> dict[str, Record]:
    """The stored scores of each run that has some, under the run's present key."""
    # External rows share a description, and differ only in their key.
    exact = {record.key: record for record in stored if record.ok}
    described = {digest(record.run.as_dict()): record for record in exact.values()}
    found = {k: exact.get(k) or described.get(digest(run.as_dict())) for k, run in runs.items()}
    return {key: record for key, record in found.items() if record}


def sample(stored: Mapping[str, Record], size: int) -> set[str]:
    """The keys of up to `size` runs per method, which are slow ones only if it has no others.

    The hash of a description spreads them over the data. A run that warned of a collapse comes
    last, since rounding, and so the CPU, may decide its clusters.
    """
    ranked: dict[str, list[tuple[float, bool, str, str]]] = {}
    for key, record in stored.items():
        slowness = max(record.scores.get("cpu_seconds", 0), _QUICK_SECONDS)
        is_doubtful = any("stopped at its cap" not in text for text in record.warnings)
        rank = slowness, is_doubtful, digest(record.run.as_dict()), key
        ranked.setdefault(record.run.method, []).append(rank)
    pools = ([x for x in ranks if x[0] == _QUICK_SECONDS] or ranks for ranks in ranked.values())
    return {key for ranks in pools for *_, key in sorted(ranks)[:size]}


def compare(old: Record, new: Record, tolerance: float) -> Difference | None:
    if not new.ok:
        return Difference(new.run, f"now fails: {new.error}", unexplained=True)
    before, after = _compared(old), _compared(new)
    limits = {name: tolerance for name in old.scores if name not in COSTS}
    if old.torch:  # training magnifies the last bits, in which CPUs differ
        limits = {"nmi": max(tolerance, DEEP_NMI)}
        limits |= {name: DEEP_LOSS * abs(before[name]) for name in before.keys() & {"first loss"}}
    changes = [
        f"{name} stored {before[name]:.4f}, now "
        + (f"{after[name]:.4f}" if name in after else "absent")
        for name, limit in limits.items()
        if not abs(after.get(name, float("nan")) - before[name]) <= limit
    ]
    if not changes:
        return None
    same_code = (old.key, old.loaded) == (new.key, new.loaded)
    return Difference(new.run, "; ".join(changes), unexplained=same_code)


def _compared(record: Record) -> dict[str, float]:
    return record.scores | ({"first loss": record.objective[0] or 0.0} if record.objective else {})


def store(path: Path, stored: Path, *, trim: bool, force: bool) -> list[Results]:
    """Keep the finished experiments in `path` under `stored`. A refusal changes nothing.

    With `trim`, most objectives are left out.
    """
    accepted, sources = [], read_results(path)
    for results in sources:
        folder, new = stored / results.folder.resolve().name, results.records
        if folder.exists() and any(folder.samefile(source.folder) for source in sources):
            raise InputError(
                f"{folder} is the folder that this command reads, and storing there would remove "
                "its labels. Give --stored another folder; nothing was changed"
            )
        if {key for key in new if new[key].ok and not new[key].error} != results.manifest.keys:
            raise InputError(f"{results.folder} has failed or unfinished runs; run it again first")
        if not force:
            _check_storable(replace(results, folder=folder))
        old = {
            record.key: record
            for record in _stored_records(folder)
            if record.key in new and record.ok and record.loaded == new[record.key].loaded
        }
        for key in old:
            if difference := compare(old[key], new[key], TOLERANCE):
                raise InputError(
                    f"{folder}: {difference}, under the same revision. Raise the method's "
                    "revision if that is meant; nothing was changed"
                )
        accepted.append(Results(folder, results.manifest, new | old))
    for results in accepted:
        write_stored(_trimmed(results) if trim else results)
    return accepted


def write_stored(results: Results) -> None:
    """Make this its folder's experiment. Earlier records stay, and so do unchanged files."""
    for part in _parts(results):
        if not part.manifest.config.methods:  # This is what the parts of a suite share.
            _update_manifest(part)
            continue
        with open_writer(part.folder) as writer:
            writer.pack((writer.records | part.records).values())
            _update_manifest(part)
            write_atomically(part.folder / CELLS, cells_csv(part), remember=True)


def _parts(results: Results) -> list[Results]:
    """A suite is stored as a folder per method, so that a new method changes no other's files."""
    is_suite = results.name.startswith(bundled.SUITE_PREFIX) and not has_records(results.folder)
    return split_by_method(results) if is_suite or part_folders(results.folder) else [results]


def _update_manifest(results: Results) -> None:
    """Other versions of libraries, or a base that it never needed, do not change the file."""
    new = results.manifest
    if (results.folder / MANIFEST).exists():
        old = read_manifest(results.folder)
        if replace(new, provenance=old.provenance, base=old.base and new.base) == old:
            return
    write_manifest(results.folder, new)


def _check_storable(results: Results) -> None:
    """Refuse a folder in which storing would lose saved labels, or the user's own `cells.csv`."""
    if any(record.labels for record in _stored_records(results.folder)):
        raise InputError(
            f"{results.folder} holds runs with their labels, and storing there would remove those. "
            "Give --stored a folder of its own, or add --force; nothing was changed"
        )
    for folder in (part.folder for part in _parts(results)):
        if (file := folder / CELLS).exists():
            # A clone has no note of who wrote the file, but the records show what it should hold.
            ours = cells_csv(read_experiment(folder)) if (folder / MANIFEST).exists() else b""
            if file.read_bytes().splitlines() != ours.splitlines():
                Output().check([file])


def _stored_records(folder: Path) -> list[Record]:
    return [r for part in part_folders(folder) or [folder] for r in read_existing(part).values()]


def _trimmed(results: Results) -> Results:
    """Keep only the objectives that a figure draws by default, or that `check` compares."""
    drawn = {cell.records[0].key for cell in summarise([results]) if 0 in cell.records}
    records = {
        key: record if key in drawn or record.torch else replace(record, objective=[], weights=[])
        for key, record in results.records.items()
    }
    return replace(results, records=records)


def cells_csv(results: Results) -> bytes:
    """One sorted line per cell and metric, to four decimals."""
    rows = sorted([_field(row[name]) for name in COLUMNS] for row in tidy(summarise([results])))
    return f"{as_csv([COLUMNS, *rows])}\n".encode()


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 4):g}"
    return "" if value is None else str(value)


@dataclass(frozen=True, kw_only=True)
class Check:
    """The options of `mvclust check`. `say` is given each line of its report."""

    stored: Path
    sample_size: int | None
    update: bool
    force: bool
    tolerance: float
    say: Callable[[str], None]

    def run(self, configs: Sequence[str], sets: Sequence[str], backend: Backend) -> bool:
        """Compute the runs again and compare them. Returns whether all is well."""
        searches = _plans_to_check(configs, sets, self.stored)
        if self.update and not self.force:
            for plan in searches:
                _check_storable(Results(self.stored / plan.name, plan.manifest, {}))
        return self._compare(
            [_beside_stored(x, self.stored, self.update) for x in searches], backend
        )

    def rerun(self, bundle: Results, sets: Sequence[str], backend: Backend) -> bool:
        """As `run`, for a bundle. This runs its code."""
        loaded = replace(bundle.manifest.load_config(str(bundle.folder), sets), base=bundle.folder)
        plan, old = _matched(make_plan(loaded), list(bundle.records.values()))
        return self._compare([(plan, old)], backend)

    def _compare(self, pairs: list[tuple[Plan, dict[str, Record]]], backend: Backend) -> bool:
        every = {key: record for _, old in pairs for key, record in old.items()}
        chosen = sample(every, self.sample_size) if self.sample_size else set(every)
        problems, count = 0, 0
        for plan, old in pairs:
            methods = plan.inputs.methods
            kept = {k: r for k, r in old.items() if r.key == k and methods[r.run.method].made(r)}
            due = chosen & old.keys()
            if self.update:
                due |= plan.keys.keys() - kept.keys()
            chosen -= due  # A run that two experiments share is computed once.
            new = {record.key: record for record in compute(plan, plan.runs(due), backend)}
            if self.update:  # New scores may choose other points.
                plan = plan.after_search(kept | new)
                due = plan.keys.keys() - kept.keys() - new.keys()
                new |= {record.key: record for record in compute(plan, plan.runs(due), backend)}
            faults = self._report(plan, old, new)
            problems, count = problems + faults, count + len(new)
            if self.update and not faults:
                write_stored(Results(self.stored / plan.name, plan.manifest, new | kept))
                self.say(f"{plan.name}: stored {len(plan.keys)} runs in {self.stored / plan.name}")
            elif self.update:
                self.say(
                    f"{plan.name}: not updated. Mend failed runs, and raise the revision of a "
                    "method whose scores are meant to change."
                )
        self.say(
            f"{count} runs computed, {problems} differences "
            f"over the tolerance of {self.tolerance:g}"
        )
        return not problems

    def _report(self, plan: Plan, old: dict[str, Record], new: dict[str, Record]) -> int:
        """Say the differences, and count those that fail the check or block the update."""
        faults = 0
        for key in (key for key in plan.keys if key in new):
            if key in old and (difference := compare(old[key], new[key], self.tolerance)):
                self.say(f"{plan.name}: {difference}")
                faults += difference.unexplained or not self.update
            elif not new[key].ok:
                self.say(f"{plan.name}: {new[key].run}: fails: {new[key].error}")
                faults += 1
        if not self.update and (absent := plan.runs(key for key in plan.keys if key not in old)):
            self.say(
                f"{plan.name}: {len(absent)} runs have no stored score, such as "
                f"{absent[0].description}. --update stores them."
            )
            faults += len(absent)
        return faults


def _plans_to_check(configs: Sequence[str], sets: Sequence[str], stored: Path) -> list[Plan]:
    """The plans of these configs, or else of every stored experiment."""
    plans = make_plans(configs, sets) or [
        make_plan(results.manifest.load_config(str(results.folder), sets))
        for results in read_results(stored)
    ]
    for plan in plans:
        if plan.awaited:
            raise InputError(awaited_note(plan))
    return plans


def _beside_stored(plan: Plan, stored: Path, update: bool) -> tuple[Plan, dict[str, Record]]:
    """The plan, with the points that the stored runs choose, and the stored scores of its runs."""
    if (stored / plan.name / MANIFEST).is_file():
        return _matched(plan, list(read_experiment(stored / plan.name).records.values()))
    if update:
        return plan, {}
    records = [r for folder in record_folders(stored) for r in read_records(folder).values()]
    plan, found = _matched(plan, records)
    if len(found) == len(plan.keys):  # it is part of other stored experiments
        return plan, found
    raise InputError(
        f"{stored / plan.name} holds no stored experiment. Name the right folder with --stored, "
        "or create it with --update"
    )


def _matched(plan: Plan, records: list[Record]) -> tuple[Plan, dict[str, Record]]:
    def scores(plan: Plan) -> dict[str, Record]:
        return counterparts({run.key: run.description for run in plan.runs()}, records)

    final = plan.after_search(found := scores(plan))
    return final, found if final is plan else scores(final)
