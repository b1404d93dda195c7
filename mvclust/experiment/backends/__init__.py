"""Where runs are computed: on this machine, or on a Dask cluster."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # a worker imports this package first, and must start quickly
    from mvclust.experiment.run import Inputs, Run
    from mvclust.results.records import Record


class Backend(Protocol):
    def map(self, runs: "Sequence[Run]", inputs: "Inputs") -> "Iterator[Record]":
        """The runs' records, as they finish."""

    def room(self) -> float:
        """The bytes of the largest run that it can be expected to start."""

    def close(self) -> None: ...


def open_backend(jobs: int | None = None, scheduler: str | None = None) -> closing[Backend]:
    if scheduler is None:
        from mvclust.experiment.backends.local import LocalBackend

        return closing(LocalBackend(jobs))
    from mvclust.experiment.backends.dask import DaskBackend

    return closing(DaskBackend(scheduler))
