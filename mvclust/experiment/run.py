"""One run, and the inputs that the runs of an experiment share."""

import platform
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mvclust._version import __version__
from mvclust.experiment.datasets import MaskedDataset
from mvclust.experiment.methods import Method
from mvclust.numerics.arrays import Array
from mvclust.results.records import Description, Record, Status, digest


@dataclass(frozen=True, kw_only=True)
class Run:
    """A description, the hashes that complete its key, and its expected seconds and bytes."""

    key: str
    description: Description
    data: str
    revision: str
    timeout: float | None
    seconds: float
    memory: float
    device: str | None = None

    def record(self, status: Status, cpu: str = "", **measured: Any) -> Record:
        return Record(
            key=self.key,
            run=self.description,
            data=self.data,
            revision=self.revision,
            status=status,
            version=__version__,
            cpu=cpu or cpu_model(),
            **measured,
        )


class Prediction(NamedTuple):
    """Another program's clusters in stored order, and whether they are known to fit the masks."""

    file: Path
    labels: Array
    confirmed: bool
    seconds: float | None = None
    objective: tuple[float, ...] = ()

    @property
    def revision(self) -> str:
        extras = [self.seconds, self.objective] if self.seconds or self.objective else []
        return digest(self.labels.tolist() + extras)


@dataclass(frozen=True)
class Inputs:
    """What a worker receives once, so that it needs none of the user's files.

    Datasets and methods are by their names in the config. `predictions` has external labels, by a
    run's revision.
    """

    datasets: dict[str, MaskedDataset] = field(default_factory=dict)
    methods: dict[str, Method] = field(default_factory=dict)
    predictions: dict[str, Prediction] = field(default_factory=dict)


@cache
def cpu_model() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.processor() or platform.machine()
