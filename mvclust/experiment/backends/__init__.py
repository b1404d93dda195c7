"""Where runs are computed: on this machine, or on a Dask cluster."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Protocol

from mvclust.errors import InputError
from mvclust.experiment.backends.devices import jobs_for, parse_devices

if TYPE_CHECKING:  # a worker imports this package first, and must start quickly
    from mvclust.experiment.plan import Inputs, Run
    from mvclust.results.records import Record


class Backend(Protocol):
    devices: Sequence[str]

    def map(self, runs: "Sequence[Run]", inputs: "Inputs") -> "Iterator[Record]":
        """The runs' records, as they finish."""

    def room(self) -> float:
        """The bytes of the largest run that it can be expected to start."""

    def close(self) -> None: ...


def open_backend(
    jobs: int | None = None, scheduler: str | None = None, device: str | None = None
) -> closing[Backend]:
    devices = parse_devices(device)
    if scheduler is None:
        from mvclust.experiment.backends.local import LocalBackend

        return closing(LocalBackend(jobs_for(devices, jobs), devices=devices))
    if len(devices) > 1:
        raise InputError(
            "with --scheduler, give --device cuda, and start each Dask worker with its own "
            "CUDA_VISIBLE_DEVICES"
        )
    from mvclust.experiment.backends.dask import DaskBackend

    return closing(DaskBackend(scheduler, *devices))
