"""Comparing runs with stored ones, and rewriting the stored ones. Runs match by description."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mvclust.experiment.plan import Plan
from mvclust.experiment.progress import note
from mvclust.experiment.results import Record, Results
from mvclust.experiment.run import Description, Run, digest
from mvclust.experiment.store import open_store
from mvclust.metrics import TIMES

#: See "Tolerance" in docs/regression.md.
TOLERANCE = 0.005
#: A sample takes a run that needed more CPU seconds than this only if its method has no others.
_QUICK_SECONDS = 5


@dataclass(frozen=True)
class Difference:
    """`unexplained`: neither the method's revision nor the data's hash has changed."""

    description: Description
    text: str
    unexplained: bool = False

    def __str__(self) -> str:
        return f"{self.description}: {self.text}"


def by_description(records: Iterable[Record]) -> dict[str, Record]:
    """The records that hold scores."""
    return {digest(record["run"]): record for record in records if record["status"] == "ok"}


def counterparts(plan: Plan, stored: Iterable[Record]) -> dict[str, Record]:
    """The stored record of each of the plan's runs that has one, under the run's present key."""
    stored = list(stored)
    described = by_description(stored)
    # External rows share a description, and differ only in their key.
    exact = {record["key"]: record for record in stored if record["status"] == "ok"}
    found = {
        key: exact.get(key) or described.get(digest(run.description.as_dict()))
        for key, run in plan.runs.items()
    }
    return {key: record for key, record in found.items() if record}


def sample(pairs: Iterable[tuple[Run, Record]], size: int) -> set[str]:
    """The keys of `size` runs per method. The hash of a description spreads them over the data."""
    ranked: dict[str, set[tuple[float, str, str]]] = {}
    for run, record in pairs:
        slowness = max(record["scores"].get("cpu_seconds", 0), _QUICK_SECONDS)
        rank = slowness, digest(record["run"]), run.key
        ranked.setdefault(run.description.method, set()).add(rank)
    return {key for ranks in ranked.values() for *_, key in sorted(ranks)[:size]}


def compare(old: Record, new: Record, tolerance: float) -> Difference | None:
    description = Description(**new["run"])
    if new["status"] != "ok":
        return Difference(description, f"now fails: {new['error']}", unexplained=True)
    before, after = old["scores"], new["scores"]
    changes = [
        f"{name} stored {before[name]:.4f}, now "
        + (f"{after[name]:.4f}" if name in after else "absent")
        for name in before
        if name not in TIMES and not abs(after.get(name, float("nan")) - before[name]) <= tolerance
    ]
    if not changes:
        return None
    return Difference(description, "; ".join(changes), unexplained=old["key"] == new["key"])


def write_stored(folder: Path, manifest: dict[str, Any], records: dict[str, Record]) -> Results:
    """Make this the folder's experiment, packed to be committed. Earlier records stay."""
    with open_store(folder, note) as store:
        store.pack((store.records | records).values())
        store.write_manifest(manifest)
    return Results(folder, manifest, records)
