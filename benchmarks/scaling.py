"""Every method at n and 10n samples: the exponents of time and memory, and the practical n."""

import math
import sys
import warnings
from typing import Any

import numpy as np
import sklearn.cluster  # noqa: F401  (so that no fit pays for the import)

from benchmarks.measure import Measured, measure, show
from mvclust import methods
from mvclust.methods.cost import Size, growth
from mvclust.metrics import score
from tests.planted import planted, some_missing

SECONDS, MEGABYTES = 600, 8000  # what counts as practical
TYPICAL = Size(n=500, V=3, c=5, d=1000, z=1000, m=1000)


def at(name: str, n: int) -> Measured:
    cls = methods.get(name)
    Xs, truth = planted(n, 5, dims=(60, 50, 40), noise=2.0)
    present = np.ones((n, 3), dtype=bool) if cls.info.needs_complete else some_missing(n)
    _fit(cls(5, random_state=0), [X[:60] for X in Xs], present[:60])  # loads the compiled loops
    result = measure(_fit, cls(5, random_state=0), Xs, present)
    return result._replace(value=score(truth, result.value)["acc"])


def _fit(model: Any, Xs: list[Any], present: Any) -> Any:
    return model.fit_predict(Xs, present=present)


def row(name: str) -> list[str]:
    """Overhead flattens growth at n, so the practical size is projected from 5n and 10n."""
    info = methods.get(name).info
    is_slow, is_square = info.expected_seconds(TYPICAL) > 0.6, growth(info.floats) != "n"
    n = 100 if is_slow else 200 if is_square else 2000
    small, half, large = (at(name, size) for size in (n, 5 * n, 10 * n))
    limits = [
        10 * n * (budget / b) ** (1 / max(math.log2(b / a), 2 if is_square else 1))
        for a, b, budget in [
            (half.seconds, large.seconds, SECONDS),
            (max(half.growth, 1), max(large.growth, 1), MEGABYTES),
        ]
    ]
    return [
        *(name, str(n), f"{small.seconds:.2f} / {large.seconds:.2f}"),
        f"{math.log10(large.seconds / small.seconds):.1f}",
        f"{small.growth:.0f} / {large.growth:.0f}",
        f"{math.log10(max(large.growth, 1) / max(small.growth, 1)):.1f}",
        f"{large.value:.2f}",
        f"{float(f'{min(limits):.1g}'):,.0f}",
    ]


def main() -> None:
    warnings.simplefilter("ignore")
    headers = ["Method", "n", "Seconds at n / 10n", "Exponent", "MB at n / 10n", "Exponent"]
    names = sys.argv[1:] or [name for name in methods.REGISTRY if not methods.get(name).info.deep]
    show([*headers, "ACC at 10n", "Practical n"], list(map(row, names)))


if __name__ == "__main__":
    main()
