"""The same runs on a Dask cluster, which needs no shared file system.

joblib's Dask backend would copy a dataset once per task, and hangs on a task that keeps killing
its worker. So the data travel in a worker plugin, and each Dask worker hands its runs to a local
backend, which gives them the same threads, timeouts, memory guard and isolation as on one machine.
"""

import math
import multiprocessing
import os
import time
import uuid
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

from mvclust._utils.progress import note
from mvclust._version import __version__
from mvclust.errors import InputError
from mvclust.experiment.backends.local import LocalBackend
from mvclust.experiment.plan import Inputs, Run
from mvclust.results.records import Record

try:
    import distributed
except ImportError:
    raise InputError("--scheduler needs Dask: pip install 'mvclust[dask]'") from None

_CONNECT_SECONDS = 5
#: How often the workers are counted, and how long a cluster that has lost them all is waited for.
_COUNT_SECONDS, _PATIENCE_SECONDS = 1, 1800


class DaskBackend:
    """A connection to a scheduler."""

    def __init__(self, address: str, device: str | None = None) -> None:
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(
                f"--scheduler: cannot reach a Dask scheduler at {address} ({error}). Start one "
                "with `dask scheduler`, and give the address that it prints"
            ) from None
        self._address, self._device = address, device
        self.devices: Sequence[str] = [device] if device else []
        self._had_worker = bool(self._client.nthreads())
        found = self._client.run(resolve_name, "mvclust:__version__", on_error="return")
        for worker, version in found.items():
            if version != __version__:
                self.close()
                raise _other_version(worker, version if isinstance(version, str) else "missing")

    def map(self, runs: Sequence[Run], inputs: Inputs) -> Iterator[Record]:
        runs = [replace(run, device=self._device) for run in runs]
        name = f"mvclust-{uuid.uuid4().hex}"
        self._client.register_plugin(_Plugin(inputs), name=name)
        try:
            # Dask blames a worker's death on every run that it held, even those only queued there.
            # So a run is recorded as failed only if it also kills workers when it is sent alone.
            for suspect in (yield from self._together(name, runs)):
                if (yield from self._together(name, [suspect])):
                    error = "every Dask worker that tried it died"
                    yield suspect.record("failed", error=error)
        finally:
            with suppress(Exception):  # the scheduler may be what failed
                self._client.unregister_worker_plugin(name)

    def room(self) -> float:
        return math.inf  # workers may yet join, and each guards its own memory

    def close(self) -> None:
        self._client.close()

    def _together(self, name: str, runs: Sequence[Run]) -> Generator[Record, None, list[Run]]:
        """Yield the runs' records, and return the runs that Dask gave up as their workers died."""
        waiting = {
            self._client.submit(_run_there, name, run, pure=False, priority=-i): run
            for i, run in enumerate(runs)
        }
        finished = distributed.as_completed(waiting, loop=self._client.loop)
        given_up = []
        while waiting:
            self._await(finished)
            run = waiting.pop(future := next(finished))
            try:
                yield future.result()
                self._had_worker = True
            except distributed.KilledWorker:
                given_up.append(run)
            except distributed.client.FutureCancelledError:
                raise self._lost() from None
        return given_up

    def _await(self, finished: Any) -> None:
        """Wait for a result. A batch queue may take any time to start the first worker."""
        patience = float(os.environ.get("MVCLUST_WORKER_WAIT") or _PATIENCE_SECONDS)
        counted = seen = time.monotonic()
        told = False
        while not finished.has_ready():
            time.sleep(0.02)
            if self._client.status != "running":
                raise self._lost()
            if (now := time.monotonic()) - counted < _COUNT_SECONDS:
                continue
            counted = now
            if self._count_workers():
                self._had_worker, seen, told = True, now, False
            elif self._had_worker and now - seen > patience:
                raise InputError(
                    f"the cluster at {self._address} has had no worker for {patience:g} seconds. "
                    "If its jobs reached their walltime, use `cluster.adapt()`, which replaces "
                    "them. Finished runs are kept, and the same command continues"
                )
            elif not told:
                told = True
                note(f"No worker yet; start one with `dask worker {self._address}`.")

    def _count_workers(self) -> int:
        try:
            return len(self._client.nthreads())
        except OSError:
            raise self._lost() from None

    def _lost(self) -> InputError:
        return InputError(
            f"lost the scheduler at {self._address}. Finished runs are kept; the same command "
            "goes on once it is back"
        )


class _Plugin(distributed.WorkerPlugin):
    """What a Dask worker keeps for one experiment."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs, self.version = inputs, __version__

    def setup(self, worker: Any) -> None:
        # The nanny sets this for the worker, where it stays in force. In a fit it would hand each
        # temporary array back to the system, which doubles the time of some methods.
        os.environ.pop("MALLOC_TRIM_THRESHOLD_", None)
        multiprocessing.current_process().daemon = False  # or it may have no children
        self.backend = LocalBackend(memory_limit=worker.memory_manager.memory_limit or math.inf)

    def teardown(self, worker: Any) -> None:
        self.backend.close()


def _run_there(name: str, run: Run) -> Record:
    worker = distributed.get_worker()
    plugin = worker.plugins[name]
    if plugin.version != __version__:  # it joined after the first check
        raise _other_version(worker.address, __version__, plugin.version)
    return plugin.backend.run(run, plugin.inputs)


def _other_version(worker: str, theirs: str, ours: str = __version__) -> InputError:
    return InputError(
        f"the mvclust version is {ours} here, but {theirs} on the worker {worker}. Install the "
        "same version everywhere"
    )
