"""Comparing runs with stored ones. Runs match by description."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mvclust.metrics import TIMES, score
from mvclust.results.records import Description, Record, digest, unpack_labels

#: See "Tolerance" in docs/regression.md.
TOLERANCE = 0.005
#: For runs that train a network: in NMI, and as a share of the first epoch's loss.
DEEP_NMI, DEEP_LOSS = 0.15, 0.02
#: A sample takes a run that needed more CPU seconds than this only if its method has no others.
_QUICK_SECONDS = 2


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


def has_same_clusters(old: Record, new: Record) -> bool:
    """Whether two attempts at a run agree. If one has no labels, the scores decide."""
    if old.labels and new.labels:
        return score(unpack_labels(old.labels), unpack_labels(new.labels))["acc"] == 1
    return compare(old, new, 1e-6) is None
