"""What is kept of one run: a line of `runs.jsonl`, as `docs/results-format.md` describes it."""

import hashlib
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mvclust.metrics import COSTS, score

FORMAT = 2

Status: TypeAlias = Literal["ok", "failed", "timeout", "pending"]

#: The `cpu` of external labels.
ELSEWHERE = "the machine of an external program"

#: A stranger's record must not unpack to more than memory holds.
_MOST_LABELS = 10**8
#: Fields that every finished run's line has, even if they are empty.
_ALWAYS_MEASURED = ("n_iter", "converged", "objective", "incomplete", "silhouette")


@dataclass(frozen=True, kw_only=True, slots=True)
class Description:
    """All that a run's scores depend on, but for the data's content and the method's code.

    These fields are hashed into keys. One that is added later must stay out of `as_dict` while
    it has its default, or every stored run would be computed again.
    """

    dataset: str
    protocol: str = "as-is"
    ratio: float | None = None
    masks: str = "generated"
    shared_draw: bool = False
    seed: int = 0
    row_order: str = "shuffled"
    method: str
    params: dict[str, Any] = field(default_factory=dict)
    repeats: int = 1
    impute: str | None = None
    preprocess: str | None = None
    best_start: int | None = None
    realign: str | None = None
    options: dict[str, Any] = field(default_factory=dict)

    def as_dict(self) -> dict[str, Any]:
        described = _as_dict(self)
        for name in ("best_start", "realign", "options"):
            if not described[name]:
                del described[name]
        return described

    def __str__(self) -> str:
        params = "".join(f" {name}={value}" for name, value in self.params.items())
        if self.best_start:
            params += f" best_start={self.best_start}"
        if self.realign:
            params += f" realign={self.realign}"
        ratio = "" if self.ratio is None else f", ratio {self.ratio:g}"
        return (
            f"{self.method}{params} on {self.dataset}{ratio}, seed {self.seed}, "
            f"{self.row_order} rows"
        )


@dataclass(frozen=True, kw_only=True, slots=True)
class Record:
    """The outcome of one attempt at a run.

    `time` is when the attempt ended. `withdrawn` is when the earlier attempts were withdrawn, at
    this seed and at every other. Both are in seconds since 1970, or 0.
    """

    format: int = FORMAT
    key: str
    run: Description
    data: str = ""
    revision: str = ""
    status: Status
    error: str = ""
    traceback: str = ""
    scores: dict[str, float] = field(default_factory=dict)
    repeats: int = 0
    n_iter: int | None = None
    converged: bool = True
    objective: list[float | None] = field(default_factory=list)
    losses: dict[str, list[float]] = field(default_factory=dict)
    acc_by_epoch: list[float] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    missing: list[float] = field(default_factory=list)
    incomplete: float = 0.0
    reached: dict[str, float] = field(default_factory=dict)
    clusters: int | None = None
    silhouette: float | None = None
    warnings: list[str] = field(default_factory=list)
    loaded: dict[str, str] = field(default_factory=dict)
    labels: str = field(default="", repr=False)
    shipped: bool = False
    version: str = ""
    cpu: str = ""
    device: str = ""
    gpu: str = ""
    torch: str = ""
    time: float = 0
    withdrawn: float = 0

    @property
    def hardware(self) -> str:
        """What its times were measured on."""
        return self.gpu or (self.device if self.is_accelerated else self.cpu or "unknown")

    @property
    def machine(self) -> str:
        """As `hardware`. A stored run is from another machine, even if the CPUs are alike."""
        return f"{self.hardware} (mvclust's stored runs)" if self.shipped else self.hardware

    @property
    def is_accelerated(self) -> bool:
        return self.device not in ("", "cpu")

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @property
    def has_failed(self) -> bool:
        """Whether the last attempt failed, even if the scores of an earlier one are kept."""
        return bool(self.error) or self.status in ("failed", "timeout")

    def has_same_clusters(self, other: "Record") -> bool:
        """Whether two finished attempts agree. If one has no labels, the scores decide."""
        if self.labels and other.labels:
            return score(unpack_labels(self.labels), unpack_labels(other.labels))["acc"] == 1
        shared = (self.scores.keys() & other.scores.keys()) - set(COSTS)
        return all(abs(self.scores[name] - other.scores[name]) <= 1e-6 for name in shared)

    def as_line(self) -> bytes:
        fields = {
            name: x
            for name, x in _as_dict(self).items()
            if x or (self.ok and name in _ALWAYS_MEASURED and (x is not None or name == "n_iter"))
        }
        fields |= {"format": FORMAT, "run": self.run.as_dict()}
        return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(value: Any) -> str:
    return _hash(canonical(value))


def run_key(description: Description, data: str, revision: str) -> str:
    return digest([description.as_dict(), data, revision])


def key_function(description: Description, data: str, revision: str) -> Callable[[str, int], str]:
    """`run_key` for other parameters (as `canonical` text) and seeds, ten times as fast."""
    text = canonical([description.as_dict() | {"params": {}, "seed": 0}, data, revision])
    head, _, rest = text.partition('"params":{}')
    middle, _, tail = rest.partition('"seed":0')
    return lambda params, seed: _hash(f'{head}"params":{params}{middle}"seed":{seed}{tail}')


def pack_labels(labels: ArrayLike) -> str:
    """Clusters, numbered from 0 in sorted order, as a record's `labels`.

    >>> unpack_labels(pack_labels(["b", "a", "b"])).tolist()
    [1, 0, 1]
    """
    numbers = np.unique(labels, return_inverse=True)[1]
    return b64encode(zlib.compress(numbers.astype("<u4").tobytes())).decode()


def classes_hash(labels: ArrayLike) -> str:
    return digest(np.unique(labels, return_inverse=True)[1].tolist())


def unpack_labels(text: str) -> NDArray[np.intp]:
    content = zlib.decompressobj().decompress(b64decode(text), 4 * _MOST_LABELS)
    return np.frombuffer(content, "<u4").astype(np.intp)


def _as_dict(value: Description | Record) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__slots__}


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
