"""What runs inside a worker process. It imports little until it has its first run."""

import gc
import multiprocessing
import os
import shutil
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import psutil

from mvclust.errors import InputError
from mvclust.numerics import compiled

if TYPE_CHECKING:
    from mvclust.experiment.plan import Run
    from mvclust.results.records import Record

_received: dict[str, Any] = {}


def start(driver: int, scratch: Path) -> None:
    """The executor's initializer."""
    from joblib.externals.loky import process_executor

    gc.disable()  # until the libraries are in: it would add half to their import
    if hasattr(os, "setsid"):
        os.setsid()  # Ctrl-C is for the driver, and what a method starts joins this group
    Thread(target=_end_with, args=(driver, scratch), daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a method prints is a note, not a result
    with suppress(OSError):  # when memory runs out, Linux should end a worker, not the driver
        Path("/proc/self/oom_score_adj").write_text("1000")
    # loky takes growth of 300 MB for a leak, and would replace a worker that maps a kernel bank.
    process_executor._MAX_MEMORY_LEAK_SIZE = float("inf")
    # A method's own processes should start as they do in plain Python.
    multiprocessing.set_start_method(None, force=True)
    os.environ.pop("PYTHONSAFEPATH", None)


def receive(inputs: Any, scratch: Path, folder: Path) -> None:
    """Keep an experiment's inputs, and work in the driver's current `folder`."""
    _received.update(inputs=inputs, scratch=scratch)
    os.chdir(folder)


def prepare(run: "Run") -> None:
    """Do the work that runs share, which must not count against one run's `timeout`."""
    from mvclust.experiment.run import make_case

    with suppress(Exception, SystemExit):  # `attempt` will meet the same fault, and report it
        make_case(run.description, **_received)
        _import_libraries(run)
        with _method(run).loading(_received["scratch"]):
            pass
    compiled.start_clock(compile_clock(_received["scratch"], os.getpid()))


def compile_clock(scratch: Path, worker: int) -> Path:
    """The file in which a worker tells the driver how long its run has been compiling."""
    return scratch / f"compiling-{worker}"


def attempt(run: "Run") -> "Record":
    from mvclust.experiment.run import execute
    from mvclust.experiment.user_code.faults import describe, full_traceback

    try:
        _import_libraries(run)
        return execute(run, **_received)[0]
    except (Exception, SystemExit, KeyboardInterrupt) as error:  # a method may raise anything
        if isinstance(error, InputError) and _method(run).is_built_in:
            return run.record("failed", error=str(error))  # it names its cause and its remedy
        return run.record("failed", error=describe(error), traceback=full_traceback(error))


def perform(job: Callable[[Path], Any], scratch: Path, folder: Path) -> Any:
    """Work that is no run of an experiment."""
    os.chdir(folder)
    try:
        return job(scratch)
    finally:
        gc.enable()


def end_group(leader: int) -> None:
    """Kill a worker and all that it started, even if the worker has died already."""
    _end_children(leader)
    with suppress(OSError):
        os.killpg(leader, signal.SIGKILL) if hasattr(os, "killpg") else os.kill(leader, 9)


def _end_children(parent: int) -> None:
    """Kill all its descendants, since some may have left their parent's process group."""
    with suppress(psutil.Error):
        for child in psutil.Process(parent).children(recursive=True):
            with suppress(psutil.Error):
                child.kill()


def _end_with(driver: int, scratch: Path) -> None:
    """End this worker when the driver dies. On its own, loky would wait for minutes."""
    while os.getppid() == driver and psutil.pid_exists(driver):  # Windows keeps the old ID
        time.sleep(0.05)
    _end_children(os.getpid())
    if hasattr(os, "killpg"):  # only `exec` stops the fit's thread, which may write to `scratch`
        with suppress(OSError):
            os.execv("/bin/sh", ["sh", "-c", 'rm -rf -- "$0"; kill -9 0', str(scratch)])
    shutil.rmtree(scratch, ignore_errors=True)
    end_group(os.getpid())


def _method(run: "Run") -> Any:
    return _received["inputs"].methods[run.description.method]


def _import_libraries(run: "Run") -> None:
    """Import slow libraries now, so that they do not count in the time of the first fit."""
    if _method(run).is_clusterer:
        import_module("sklearn.cluster")
    if _method(run).info.deep:
        with suppress(ImportError):  # the fit says what to install
            import_module("torch._dynamo")  # which the first optimiser would import
    if not gc.isenabled():
        import_module("scipy.optimize")
        gc.freeze()
        gc.enable()
