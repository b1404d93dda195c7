"""One method with its parameters and seed, fitted to a dataset or to many parts of it."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import numpy as np

from mvclust._utils.progress import progress
from mvclust.data.dataset import Dataset
from mvclust.data.protocols import Case
from mvclust.errors import InputError
from mvclust.experiment.backends.local import LocalBackend
from mvclust.experiment.fit import Fit, fit, one_thread
from mvclust.experiment.methods import Method
from mvclust.experiment.user_code.faults import describe
from mvclust.methods.cost import Size
from mvclust.numerics.arrays import Array

_T = TypeVar("_T")
#: Work that is expected to take less than this many seconds is not worth starting workers for.
_QUICK = 3


class FitError(Exception):
    """The method raised an error that is not about its input."""


@dataclass(frozen=True)
class Fitter:
    method: Method
    params: dict[str, Any]
    seed: int = 0
    device: str | None = None

    def fit(self, dataset: Dataset, k: int, scratch: Path, turn: int = 0) -> Fit:
        """Each `turn` has another seed, so that a method's own randomness counts against it."""
        case, seed = Case(dataset, dataset.present), self.seed + turn
        try:
            return fit(
                self.method,
                case,
                n_clusters=k,
                seed=seed % 2**32,
                params=self.params,
                scratch=scratch,
                device=self.device,
            )
        except InputError:
            raise
        except Exception as error:  # a user's class may raise anything
            raise FitError(f"{self.method.info.title} failed: {describe(error)}") from None

    def labels(self, dataset: Dataset, rows: Array, k: int, scratch: Path, turn: int = 0) -> Array:
        """The clusters of these samples on their own, from 0, and −1 for the others."""
        found = self.fit(part(dataset, rows), k, scratch, turn)
        labels = np.full(dataset.n_samples, -1)
        labels[rows] = np.unique(found.labels, return_inverse=True)[1]
        return labels

    def cost(self, dataset: Dataset, k: int, fits: int = 1) -> "Cost":
        info = self.method.info
        features = dataset.views if dataset.kind == "features" else []
        size = Size.of(features, dataset.n_samples, k)._replace(V=dataset.n_views)
        return Cost(
            fits * info.expected_seconds(size), info.peak_bytes(size) + 24 * size.n * size.z
        )


class Cost(NamedTuple):
    """The expected seconds of some fits together, and the bytes of one."""

    seconds: float
    memory: float


def perform(
    name: str, jobs: Sequence[Callable[[Path], _T]], cost: Cost, backend: LocalBackend | None
) -> list[_T]:
    """What each job gives for a scratch folder: from workers, or from here if they are quick."""
    found = []
    with ExitStack() as stack:
        if backend and cost.seconds >= _QUICK:
            results = backend.call(jobs, cost.memory)
        else:
            scratch = stack.enter_context(here())
            results = (job(scratch) for job in jobs)
        advance = stack.enter_context(progress(name, len(jobs)))
        try:
            for result in results:
                found.append(result)
                advance(1)
        except BrokenExecutor:
            raise FitError("a worker process died: the method crashed, or memory ran out") from None
    return found


@contextmanager
def here() -> Iterator[Path]:
    """A scratch folder for fits in this process, which behave as they do in a worker."""
    with TemporaryDirectory() as scratch, one_thread(), redirect_stdout(sys.stderr):
        yield Path(scratch)


def part(dataset: Dataset, rows: Array, views: Array | None = None) -> Dataset:
    """These samples, in those of the views that have any of them. It has no labels."""
    used = np.flatnonzero(dataset.present[rows].any(axis=0)) if views is None else views
    Xs = [dataset.views[v][rows] for v in used]
    Xs = [X[:, rows] for X in Xs] if dataset.kind == "kernels" else Xs
    return Dataset(dataset.name, Xs, dataset.present[np.ix_(rows, used)], kind=dataset.kind)
