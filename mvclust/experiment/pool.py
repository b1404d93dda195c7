"""Worker processes on this machine, each of which can die or be killed without the others.

joblib dispatches the runs, from threads. Its own process pool would not do: one dead worker
aborts all its tasks, a timeout cannot end one task, and its workers outlive a killed driver.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Lock, Timer
from typing import Any

import psutil

from mvclust.experiment.results import Record
from mvclust.experiment.run import Run, Supplies
from mvclust.experiment.worker import STARTED

# Sums differ in their last bits with the number of threads, and that can change labels. Set
# before Python starts, the limit also reaches libraries that a method imports later.
_LIBRARIES = ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "BLIS_NUM", "NUMBA_NUM", "VECLIB_MAXIMUM")
ONE_THREAD = {f"{library}_THREADS": "1" for library in _LIBRARIES}


class Pool:
    """Starts workers as they are needed, and keeps them until it is closed."""

    def __init__(self, jobs: int | None = None) -> None:
        self._jobs = jobs or -1
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._workers: list[_Worker] = []
        self._scratch: str | None = None
        self._closed = False
        self._lock = Lock()

    def map(self, runs: Sequence[Run], supplies: Supplies) -> Iterator[Record]:
        """The runs' records, as they finish."""
        from joblib import Parallel, delayed

        parallel = Parallel(
            self._jobs, backend="threading", batch_size=1, return_as="generator_unordered"
        )
        return parallel(delayed(self.run)(run, supplies) for run in runs)

    def run(self, run: Run, supplies: Supplies) -> Record:
        """One run's record. A worker may die through no fault of the run, so it gets two."""
        for _ in range(2):
            worker = self._take()
            if outcome := worker.attempt(run, supplies):
                if outcome["status"] != "timeout" and worker.is_alive:
                    self._idle.put(worker)
                return run.record(outcome)
        error = (
            f"its worker process died twice (exit code {worker.stop()}): the method crashed, "
            "or memory ran out"
        )
        return run.record({"status": "failed", "error": error})

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._workers:
                worker.stop()
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)

    def _take(self) -> "_Worker":
        with self._lock:
            if self._closed:
                raise RuntimeError("the pool is closed")
            with suppress(Empty):
                return self._idle.get_nowait()
            self._scratch = self._scratch or tempfile.mkdtemp(prefix="mvclust-")
            self._workers = [*(w for w in self._workers if w.is_alive), _Worker(self._scratch)]
            return self._workers[-1]


class _Worker:
    def __init__(self, scratch: str) -> None:
        settings = {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "mvclust.experiment.worker", scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | ONE_THREAD | settings,
            start_new_session=True,  # Ctrl-C is for the driver to handle
        )
        self._supplies: Supplies | None = None

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def attempt(self, run: Run, supplies: Supplies) -> dict[str, Any] | None:
        """The run's outcome, or None if the process died."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        news, self._supplies = None if supplies is self._supplies else supplies, supplies
        overdue = Event()

        def cut_short() -> None:
            overdue.set()
            self.stop()

        timer = Timer(run.timeout or 0, cut_short)
        try:
            # Twice pickled, so that the worker's listener can read it without importing anything.
            pickle.dump(pickle.dumps((run, news)), requests)
            requests.flush()
            while (reply := pickle.load(replies)) == STARTED:
                if run.timeout:
                    timer.start()
            return reply
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            with suppress(OSError), requests, replies:
                pass  # only closes them
            error = f"timed out after {run.timeout} seconds"
            return {"status": "timeout", "error": error} if overdue.is_set() else None
        finally:
            timer.cancel()

    def stop(self) -> int:
        """Kill the process and whatever it started, and give its exit code."""
        with suppress(psutil.Error):
            family = psutil.Process(self._process.pid).children(True) if self.is_alive else []
            for child in family:
                child.kill()
        self._process.kill()
        return self._process.wait()
