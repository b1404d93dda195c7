"""Reference results: `store` keeps them, and `check` compares new runs with them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mvclust._utils.files import Output, write_atomically
from mvclust._utils.text import as_csv
from mvclust.config.loading import load_stored
from mvclust.errors import InputError
from mvclust.experiment.plan import Plan, make_plan, make_plans
from mvclust.experiment.runner import awaited_note
from mvclust.metrics import TIMES
from mvclust.results.cells import COLUMNS, summarise, tidy
from mvclust.results.folder import (
    MANIFEST,
    Results,
    open_writer,
    read_existing,
    read_experiment,
    read_records,
    read_results,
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
    """`unexplained`: neither the method's code nor the data's hash has changed."""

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

    The hash of a description spreads them over the data.
    """
    ranked: dict[str, list[tuple[float, str, str]]] = {}
    for key, record in stored.items():
        slowness = max(record.scores.get("cpu_seconds", 0), _QUICK_SECONDS)
        rank = slowness, digest(record.run.as_dict()), key
        ranked.setdefault(record.run.method, []).append(rank)
    pools = ([x for x in ranks if x[0] == _QUICK_SECONDS] or ranks for ranks in ranked.values())
    return {key for ranks in pools for *_, key in sorted(ranks)[:size]}


def compare(old: Record, new: Record, tolerance: float) -> Difference | None:
    if not new.ok:
        return Difference(new.run, f"now fails: {new.error}", unexplained=True)
    before, after = _compared(old), _compared(new)
    limits = {name: tolerance for name in old.scores if name not in TIMES}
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


def check_storable(folder: Path) -> None:
    """Refuse a folder in which storing would lose saved labels, or the user's own `cells.csv`."""
    if any(record.labels for record in read_existing(folder).values()):
        raise InputError(
            f"{folder} holds runs with their labels, and storing there would remove those. Give "
            "--stored a folder of its own, or add --force; nothing was changed"
        )
    if (file := folder / CELLS).exists():
        # A clone has no note of who wrote the file, but the records show what it should hold.
        ours = cells_csv(read_experiment(folder)) if (folder / MANIFEST).exists() else b""
        if file.read_bytes().splitlines() != ours.splitlines():
            Output().check([file])


def write_stored(results: Results, notify: Callable[[str], None]) -> None:
    """Make this its folder's experiment. Earlier records stay."""
    with open_writer(results.folder, notify) as writer:
        writer.pack((writer.records | results.records).values())
        writer.write_manifest(results.manifest)
        write_atomically(results.folder / CELLS, cells_csv(results), remember=True)


def brief(results: Results) -> Results:
    """With only the objectives that a figure draws by default, and those that `check` compares."""
    drawn = {cell.records[0].key for cell in summarise([results]) if 0 in cell.records}
    records = {
        key: record if key in drawn or record.torch else replace(record, objective=[])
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


def plans_to_check(configs: Sequence[str], sets: Sequence[str], stored: Path) -> list[Plan]:
    """Those of these configs, or else of every stored experiment."""
    plans = make_plans(configs, sets) or [
        make_plan(load_stored(own.manifest.config, own.manifest.base, str(own.folder), sets))
        for own in read_results(stored)
    ]
    for plan in plans:
        if plan.awaited:
            raise InputError(awaited_note(plan))
    return plans


def beside_stored(plan: Plan, stored: Path, update: bool) -> tuple[Plan, dict[str, Record]]:
    """The plan, with the points that the stored runs choose, and the stored scores of its runs."""
    if (stored / plan.name / MANIFEST).is_file():
        return _matched(plan, list(read_experiment(stored / plan.name).records.values()))
    if update:
        return plan, {}
    folders = (file.parent for file in stored.glob(f"*/{MANIFEST}"))
    plan, found = _matched(plan, [r for own in folders for r in read_records(own).values()])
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
