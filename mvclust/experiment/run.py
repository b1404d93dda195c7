"""The description of one run, and what runs share."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from mvclust.data.dataset import Dataset
from mvclust.experiment.user_code import UserCode
from mvclust.numerics.arrays import Array


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def digest(value: Any) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:16]


@dataclass(frozen=True, kw_only=True)
class Description:
    """All that a run's scores depend on, but for the data's content and the method's code.

    These fields are hashed into keys. One that is added later must stay out of `as_dict` while
    it has its default, or every stored run would be computed again.
    """

    dataset: str
    protocol: str
    ratio: float | None
    masks: str
    shared_draw: bool
    seed: int
    row_order: str
    method: str
    params: dict[str, Any]
    repeats: int
    impute: str | None
    preprocess: str | None

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        params = "".join(f" {name}={value}" for name, value in self.params.items())
        ratio = "" if self.ratio is None else f", ratio {self.ratio:g}"
        return (
            f"{self.method}{params} on {self.dataset}{ratio}, seed {self.seed}, "
            f"{self.row_order} rows"
        )


@dataclass(frozen=True, kw_only=True)
class Run:
    """A description with the hashes that complete its key. `effort` is a guess at its seconds."""

    description: Description
    data: str
    revision: str
    timeout: float | None = None
    effort: float = 1.0

    @cached_property
    def key(self) -> str:
        return digest([self.description.as_dict(), self.data, self.revision])


@dataclass(frozen=True)
class Supplies:
    """What a worker receives once: it never reads a user's files.

    `folds` holds masks from files (folds × n × V) by dataset and ratio, `code` users' classes by
    method name, and `predictions` external labels, in stored order, by a run's revision.
    """

    datasets: dict[str, Dataset] = field(default_factory=dict)
    folds: dict[tuple[str, float | None], Array] = field(default_factory=dict)
    code: dict[str, UserCode] = field(default_factory=dict)
    predictions: dict[str, Array] = field(default_factory=dict)
