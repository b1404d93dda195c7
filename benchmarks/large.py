"""One fit on generated data of any size. Its peak memory includes the interpreter and the data."""

import time
import warnings
from typing import Any, NamedTuple

import numpy as np
import sklearn.cluster  # noqa: F401  (loaded before the clock starts and the threads are limited)
from scipy import sparse
from threadpoolctl import threadpool_limits

from benchmarks.measure import as_published, measure
from mvclust import methods
from mvclust.data.protocols import draw_mask
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, Matrix

N_CLUSTERS, N_VIEWS, N_FEATURES, MISSING = 10, 3, 100, 0.3
N_WORDS, TEXT_LENGTH = 20_000, 40


def gaussian_view(labels: Array, rng: np.random.RandomState) -> Matrix:
    """Unit noise about centres so close that a poor search would show in ACC."""
    centres = 0.3 * rng.randn(N_CLUSTERS, N_FEATURES)
    return centres[labels] + rng.randn(len(labels), N_FEATURES)


def word_view(labels: Array, rng: np.random.RandomState) -> Matrix:
    """Sparse counts of short texts, in which 30% of the words come from the cluster's own."""
    rows = np.repeat(np.arange(len(labels)), TEXT_LENGTH)
    words = (N_WORDS * rng.rand(len(rows)) ** 3).astype(int)
    topical = words - words % N_CLUSTERS + labels[rows]
    words = np.where(rng.rand(len(rows)) < 0.3, topical, words)
    return sparse.csr_array((np.ones(len(rows)), (rows, words)), shape=(len(labels), N_WORDS))


DATA = {"gaussian": gaussian_view, "words": word_view}


class Fit(NamedTuple):
    seconds: float
    gigabytes: float
    acc: float


def fit(name: str, n: int, data: str = "gaussian", **params: Any) -> Fit:
    result = measure(_fit, name, n, data, params)
    return Fit(result.value[0], result.peak / 1000, result.value[1])


def _fit(name: str, n: int, data: str, params: dict[str, Any]) -> tuple[float, float]:
    rng, cls = np.random.RandomState(0), methods.get(name)
    truth = rng.randint(N_CLUSTERS, size=n)
    views = [DATA[data](truth, rng) for _ in range(N_VIEWS)]
    present = draw_mask("random-missing", MISSING, 0, n, N_VIEWS) | cls.info.needs_complete
    model = cls(N_CLUSTERS, random_state=0, **as_published(cls) | params)
    with threadpool_limits(1), warnings.catch_warnings(action="ignore"):
        model.fit([X[:1200] for X in views], present=present[:1200])  # loads the compiled loops
        start = time.perf_counter()
        labels = model.fit_predict(views, present=present)
        return time.perf_counter() - start, score(truth, labels)["acc"]
