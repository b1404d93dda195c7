"""CoFuse's time, peak memory and ACC as the number of samples grows, beside exact neighbours.

Run it as `python -m benchmarks.cofuse_scale`. Each fit has one thread and a process of its own,
whose peak memory includes the interpreter and the data. Exact neighbours take quadratic time, so
that fit is most of the wait.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Literal, NamedTuple

import numpy as np
import sklearn.cluster  # noqa: F401  (loaded before the clock starts and the threads are limited)
from scipy import sparse
from tabulate import tabulate
from threadpoolctl import threadpool_limits

from mvclust.data.protocols import draw_mask
from mvclust.methods.cofuse import CoFuse
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, Matrix

N_CLUSTERS, N_VIEWS, N_FEATURES, MISSING = 10, 3, 100, 0.3
N_WORDS, TEXT_LENGTH = 20_000, 40


class Measurement(NamedTuple):
    seconds: float
    gigabytes: float
    acc: float


def gaussian_view(labels: Array, rng: np.random.RandomState) -> Matrix:
    """Unit noise about centres so close that a poor search would show in ACC."""
    centres = 0.3 * rng.randn(N_CLUSTERS, N_FEATURES)
    return centres[labels] + rng.randn(len(labels), N_FEATURES)


def word_view(labels: Array, rng: np.random.RandomState) -> Matrix:
    """Sparse counts of short texts, in which 30% of the words come from the cluster's own."""
    rows = np.repeat(np.arange(len(labels)), TEXT_LENGTH)
    words = (N_WORDS * rng.rand(len(rows)) ** 3).astype(int)
    own = words - words % N_CLUSTERS + labels[rows]
    words = np.where(rng.rand(len(rows)) < 0.3, own, words)
    return sparse.csr_array((np.ones(len(rows)), (rows, words)), shape=(len(labels), N_WORDS))


DATA = {"gaussian": gaussian_view, "words": word_view}


def measure(n: int, data: str, search: Literal["auto", "exact"]) -> Measurement:
    rng = np.random.RandomState(0)
    truth = rng.randint(N_CLUSTERS, size=n)
    views = [DATA[data](truth, rng) for _ in range(N_VIEWS)]
    present = draw_mask("random-missing", MISSING, 0, n, N_VIEWS)
    model = CoFuse(N_CLUSTERS, search=search, random_state=0)
    with threadpool_limits(1):
        start = time.perf_counter()
        labels = model.fit_predict(views, present=present)
        seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    unit = 1 if sys.platform == "darwin" else 1024
    return Measurement(seconds, peak * unit / 1e9, score(truth, labels)["acc"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--exact-up-to", type=int, default=100_000, metavar="N")
    parser.add_argument("--data", choices=DATA, default="gaussian")
    options = parser.parse_args()
    rows, seconds = [], {}
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for n in sorted(options.sizes):
            fit = pool.submit(measure, n, options.data, "auto").result()
            seconds[n] = fit.seconds
            growth = f"{fit.seconds / seconds[n // 10]:.1f}×" if n / 10 in seconds else ""
            row = [f"{n:,}", f"{fit.seconds:.1f}", growth, f"{fit.gigabytes:.2f}", f"{fit.acc:.4f}"]
            if n <= options.exact_up_to:
                exact = pool.submit(measure, n, options.data, "exact").result()
                rows.append([*row, f"{exact.acc:.4f}", f"{exact.seconds:.1f}"])
            else:
                rows.append([*row, "", ""])
    headers = ["Samples", "Seconds", "Against n/10", "Peak GB", "ACC", "Exact ACC", "Exact seconds"]
    print(tabulate(rows, headers, tablefmt="pipe", disable_numparse=True, stralign="right"))


if __name__ == "__main__":
    main()
