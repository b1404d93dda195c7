"""Runs on this machine, through joblib.

Its threads dispatch the runs, and each takes a loky executor with a single worker. One executor
for all would not do: a dead worker breaks its whole executor, and a timeout cannot end one task.
"""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Condition, Lock
from typing import Any, TypeVar

import psutil

from mvclust._utils import memory
from mvclust._utils.memory import lack_of_memory
from mvclust._utils.threads import ONE_THREAD
from mvclust.experiment.backends import worker
from mvclust.experiment.backends.devices import check_present
from mvclust.experiment.plan import Inputs, Run
from mvclust.numerics import compiled
from mvclust.results.records import Record

_T = TypeVar("_T")
#: With a safe path, a user's random.py in the current folder cannot replace Python's.
_ENVIRONMENT = ONE_THREAD | {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1", "PYTHONSAFEPATH": "1"}


def default_jobs() -> int:
    """The cores that this process may use, within a container's quota."""
    from joblib import cpu_count

    return cpu_count()


class LocalBackend:
    """Starts workers as they are needed, and keeps them until it is closed."""

    def __init__(
        self,
        jobs: int | None = None,
        memory_limit: float = float("inf"),
        devices: Sequence[str] = (),
    ) -> None:
        check_present(devices)
        self.devices = devices
        self._jobs, self._budget = jobs or -1, Budget(memory_limit)
        self._workers: list[Worker] = []
        self._idle: list[Worker] = []
        self._scratch: Path | None = None
        self._closed = False
        self._lock = Lock()

    def map(self, runs: Sequence[Run], inputs: Inputs) -> Iterator[Record]:
        return self._dispatch(lambda run: self.run(run, inputs), runs, "generator_unordered")

    def call(self, jobs: Sequence[Callable[[Path], _T]], memory: float) -> Iterator[_T]:
        """What each job gives for a scratch folder, in their order. One takes `memory` bytes."""

        def one(job: Callable[[Path], _T]) -> _T:
            with self._budget.reserving(memory), self._worker() as (process, scratch):
                return process.call(worker.perform, job, scratch, Path.cwd())

        return self._dispatch(one, jobs, "generator")

    def _dispatch(self, work: Callable[[Any], _T], items: Sequence[Any], how: str) -> Iterator[_T]:
        from joblib import Parallel, delayed

        parallel = Parallel(self._jobs, backend="threading", batch_size=1, return_as=how)
        return parallel(map(delayed(work), items))

    def run(self, run: Run, inputs: Inputs) -> Record:
        """One run's record. A worker may die through no fault of the run, so it gets two."""
        with self._budget.reserving(run.memory) as fits:
            if not fits and (room := self._room_without_idle_workers()) < run.memory:
                return run.record("failed", error=f"it {lack_of_memory(run.memory, room)}")
            for _ in range(2):
                try:
                    with self._worker() as (process, scratch):
                        return process.attempt(run, inputs, scratch)
                except TimeoutError:
                    return run.record("timeout", error=f"timed out after {run.timeout} seconds")
                except BrokenExecutor as error:
                    code = re.search(r"exit codes .*\{(.+)\}", str(error))
        how = f" ({code[1]})" if code else ""
        reason = f"its worker process died twice{how}: the method crashed, or memory ran out"
        return run.record("failed", error=reason)

    def room(self) -> float:
        return self._budget.available()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._workers:
                process.stop()
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)

    @contextmanager
    def _worker(self) -> Iterator[tuple["Worker", Path]]:
        """An idle worker or a new one, which is kept unless the block raises."""
        with self._lock:
            if self._closed:
                raise RuntimeError("the backend is closed")
            self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="mvclust-"))
            if not (process := self._idle.pop() if self._idle else None):
                self._workers.append(process := Worker(self._scratch, self._freest_device()))
        try:
            yield process, self._scratch
        except BaseException:
            self._dismiss([process])
            raise
        self._idle.append(process)

    def _freest_device(self) -> str | None:
        """A worker keeps its device, since each GPU that it touches costs it memory there."""
        return min(
            self.devices, key=[process.device for process in self._workers].count, default=None
        )

    def _room_without_idle_workers(self) -> float:
        with self._lock:
            idle, self._idle = self._idle, []
        self._dismiss(idle)
        return self.room()

    def _dismiss(self, workers: list["Worker"]) -> None:
        with self._lock:
            for process in workers:
                process.stop()
                self._workers.remove(process)


class Worker:
    """One process, which can die or be killed without the others."""

    def __init__(self, scratch: Path, device: str | None) -> None:
        from joblib.externals.loky import ProcessPoolExecutor

        self.device = device
        with _safe_path():
            self._executor = ProcessPoolExecutor(
                1, initializer=worker.start, initargs=(os.getpid(), scratch), env=_ENVIRONMENT
            )
            self._pid: Future[int] = self._executor.submit(os.getpid)
        self._inputs: Inputs | None = None
        self._stopped = False

    def attempt(self, run: Run, inputs: Inputs, scratch: Path) -> Record:
        """Raises `TimeoutError`, or `BrokenExecutor` if the process dies."""
        run = replace(run, device=self.device or run.device)
        self._pid.result()
        if inputs is not self._inputs:
            self.call(worker.receive, inputs, scratch, Path.cwd())
            self._inputs = inputs
        if not run.timeout:
            return self.call(worker.attempt, run)
        self.call(worker.prepare, run)
        start, clock = time.monotonic(), worker.compile_clock(scratch, self._pid.result())

        def is_late() -> bool:
            """The time that the run has spent compiling does not count."""
            excess = time.monotonic() - start - (run.timeout or 0)
            return excess > 0 and excess > compiled.read_clock(clock)

        return self.call(worker.attempt, run, is_late=is_late)

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            if self._pid.done() and not self._pid.exception():
                worker.end_group(self._pid.result())
            self._executor.shutdown(kill_workers=True)

    def call(
        self, function: Callable[..., Any], *arguments: Any, is_late: Callable[[], bool] = bool
    ) -> Any:
        future = self._executor.submit(function, *arguments)
        while not wait([future], 0.1).done:
            if is_late():
                raise TimeoutError
            # A method's forked child holds the pipe by which loky would notice the death.
            with suppress(psutil.Error):
                if psutil.Process(self._pid.result()).status() == psutil.STATUS_ZOMBIE:
                    worker.end_group(self._pid.result())
        return future.result()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Set PYTHONSAFEPATH also for the helper processes that loky starts with its first worker."""
    was_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not was_set:
            del os.environ["PYTHONSAFEPATH"]


class Budget:
    """The memory of the runs under way, within `limit` bytes and what is really available."""

    def __init__(self, limit: float) -> None:
        self._limit = limit
        self._taken: list[float] = []
        self._at_rest = 0.0
        self._changed = Condition()

    def available(self) -> float:
        return min(self._limit, memory.available())

    @contextmanager
    def reserving(self, size: float) -> Iterator[bool]:
        """Wait for `size` bytes, or until no other run is left. Gives whether they are there."""
        with self._changed:
            while not (fits := size <= self._room()) and self._taken:
                self._changed.wait(1)
            self._taken.append(size)
        try:
            yield fits
        finally:
            with self._changed:
                self._taken.remove(size)
                self._changed.notify_all()

    def _room(self) -> float:
        """The bytes that one more run could have.

        Runs under way may not have reached their peaks, so these count in full against what was
        available before them. Other programs may have taken memory since, so that counts too.
        """
        now = self.available()
        if not self._taken:
            self._at_rest = now
        return min(now, self._at_rest - sum(self._taken))
