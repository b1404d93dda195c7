"""Timing one call, with its peak memory, in a process of its own."""

import multiprocessing
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tabulate import tabulate

from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan
from mvclust.experiment.run import execute


class Measured(NamedTuple):
    """`peak` is the process's largest resident size in MB, and `growth` the call's part of it."""

    value: Any
    seconds: float
    peak: float
    growth: float


def measure(function: Callable[..., Any], *arguments: Any) -> Measured:
    """The child is forked, so what this process has imported costs it no time."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(_measured, function, *arguments).result()


def as_published(cls: Any) -> dict[str, Any]:
    """The parameters of a method as its authors ran it, which peers and older releases match."""
    return {"preprocess": "paper", "row_order": "stored", **cls.unrepaired}


def scores_of(config: dict[str, Any]) -> list[dict[str, float]]:
    """The scores and times of a config's runs, made one after the other in this process."""
    plan = make_plan(load_config(config))
    with TemporaryDirectory() as scratch:
        return [execute(run, plan.inputs, Path(scratch))[0].scores for run in plan.runs()]


def show(headers: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    print(tabulate(rows, headers, "github", disable_numparse=True), end="\n\n", flush=True)


def _measured(function: Callable[..., Any], *arguments: Any) -> Measured:
    before, start = _peak(), time.perf_counter()
    value = function(*arguments)
    return Measured(value, time.perf_counter() - start, _peak(), _peak() - before)


def _peak() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000  # Linux counts in kB
