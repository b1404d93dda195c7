"""The description of one run, and what runs share."""

import hashlib
import json
import platform
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from mvclust._version import __version__
from mvclust.experiment.results import FORMAT, Record
from mvclust.experiment.user_code import UserCode
from mvclust.numerics.arrays import Array

if TYPE_CHECKING:
    from mvclust.experiment.subjects import Subject

Notify: TypeAlias = Callable[[str], None]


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
        return dict(vars(self))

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

    def record(self, outcome: dict[str, Any]) -> Record:
        """Its line of `runs.jsonl`, from the fields that the attempt gave."""
        identity = {"run": self.description.as_dict(), "data": self.data, "revision": self.revision}
        machine = {"version": __version__, "cpu": cpu_model()}
        return {"format": FORMAT, "key": self.key, **identity, **outcome, **machine}


@dataclass(frozen=True)
class Supplies:
    """What a worker receives once: it never reads a user's files.

    `code` holds users' classes by method name, and `predictions` external labels, in stored
    order, by a run's revision.
    """

    subjects: "dict[str, Subject]" = field(default_factory=dict)
    code: dict[str, UserCode] = field(default_factory=dict)
    predictions: dict[str, Array] = field(default_factory=dict)


@cache
def cpu_model() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.processor() or platform.machine()
