"""The same runs on a Dask cluster, which needs no shared file system.

joblib's Dask backend would copy a dataset once per task, and hangs on a task that keeps killing
its worker. So the data travel in a worker plugin, and each Dask worker hands its runs to a `Pool`
of its own, which gives them the same threads, timeouts and isolation as on one machine.
"""

import time
import uuid
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from mvclust._version import __version__
from mvclust.errors import InputError
from mvclust.experiment.pool import Pool
from mvclust.experiment.results import Record
from mvclust.experiment.run import Notify, Run, Supplies

try:
    import distributed
except ImportError:
    raise InputError("--scheduler needs Dask: install mvclust with its `dask` extra") from None

_CONNECT_SECONDS = 5


class Cluster:
    """A connection to a scheduler, with the interface of `Pool`."""

    def __init__(self, address: str, notify: Notify) -> None:
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(
                f"--scheduler: cannot reach a Dask scheduler at {address} ({error}). Start one "
                "with `dask scheduler`, and give the address that it prints"
            ) from None
        self._address, self._notify = address, notify
        found = self._client.run(resolve_name, "mvclust:__version__", on_error="return")
        for worker, version in found.items():
            if version != __version__:
                self.close()
                raise _other_version(worker, version if isinstance(version, str) else "missing")

    def map(self, runs: Sequence[Run], supplies: Supplies) -> Iterator[Record]:
        name = f"mvclust-{uuid.uuid4().hex}"
        self._client.register_plugin(_Depot(supplies), name=name)
        try:
            # Dask blames a worker's death on every run that it held, even those only queued there.
            # So a run is recorded as failed only if it also kills workers when it is sent alone.
            for suspect in (yield from self._together(name, runs)):
                if (yield from self._together(name, [suspect])):
                    error = "every Dask worker that tried it died"
                    yield suspect.record({"status": "failed", "error": error})
        finally:
            with suppress(Exception):  # the scheduler may be what failed
                self._client.unregister_worker_plugin(name)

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
            except distributed.KilledWorker:
                given_up.append(run)
            except distributed.client.FutureCancelledError:
                raise self._lost() from None
        return given_up

    def _await(self, finished: Any) -> None:
        """Wait for a result. Having no worker is no error: a batch queue may start them later."""
        ticks = 0
        while not finished.has_ready():
            time.sleep(0.02)
            if self._client.status != "running":
                raise self._lost()
            if (ticks := ticks + 1) % 1500 == 100 and not self._client.nthreads():
                self._notify(f"No worker yet; start one with `dask worker {self._address}`.")

    def _lost(self) -> InputError:
        return InputError(
            f"lost the scheduler at {self._address}. Finished runs are kept; the same command "
            "goes on once it is back"
        )


class _Depot(distributed.WorkerPlugin):
    """What a Dask worker keeps for one experiment."""

    def __init__(self, supplies: Supplies) -> None:
        self.supplies, self.version = supplies, __version__

    def setup(self, worker: Any) -> None:
        self.pool = Pool()

    def teardown(self, worker: Any) -> None:
        self.pool.close()


def _run_there(name: str, run: Run) -> Record:
    worker = distributed.get_worker()
    depot = worker.plugins[name]
    if depot.version != __version__:  # it joined after the first check
        raise _other_version(worker.address, __version__, depot.version)
    return depot.pool.run(run, depot.supplies)


def _other_version(worker: str, theirs: str, ours: str = __version__) -> InputError:
    return InputError(
        f"the mvclust version is {ours} here, but {theirs} on the worker {worker}. Install the "
        "same version everywhere"
    )
