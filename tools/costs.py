"""Compare each method's declared seconds with the times of its runs, and suggest better ones.

    python -m tools.costs [RESULTS...]

It reads the stored runs, or those in the folders that are named, and needs the datasets.
"""

import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from statistics import median

import numpy as np
from scipy.optimize import least_squares
from tabulate import tabulate

from mvclust import bundled
from mvclust.data.loading import DataSource, load
from mvclust.methods.cost import Size, evaluate, terms
from mvclust.methods.registry import REGISTRY, get
from mvclust.results.folder import read_results
from mvclust.results.manifest import DatasetFacts


@cache
def _size(card: str, views: tuple[int, ...]) -> Size:
    data = load(DataSource.model_validate({"card": card, "views": views}))
    return Size.of(data.views, data.n_samples, data.n_classes or 0)


def _size_of(facts: DatasetFacts) -> Size:
    if facts.kernels:
        return Size(facts.n_samples, facts.n_views, facts.n_classes)
    return _size(facts.card, tuple(facts.views))


def measured_seconds(folders: list[Path]) -> dict[str, dict[Size, float]]:
    """Each method's median CPU seconds at its defaults, by the size of the data.

    CPUs differ by a factor of two, so only the one with the most runs counts.
    """
    runs = []
    for results in (x for folder in folders for x in read_results(folder, details=False)):
        for record in results.records.values():
            facts = results.manifest.datasets[record.run.dataset]
            if record.ok and facts.card and record.run.method in REGISTRY:
                runs.append((record, facts))
    cpu = Counter(record.cpu for record, _ in runs).most_common(1)[0][0]
    times: dict[str, dict[Size, list[float]]] = defaultdict(lambda: defaultdict(list))
    for record, facts in runs:
        run, defaults = record.run, get(record.run.method)(2).get_params()
        changed = {name for name, value in run.params.items() if value != defaults[name]}
        is_plain = changed <= {"preprocess", "view", "kernel", "empty_rows"}
        if record.cpu == cpu and is_plain and run.repeats == 1 and not run.best_start:
            times[run.method][_size_of(facts)].append(record.scores["cpu_seconds"])
    return {name: {size: median(x) for size, x in times[name].items()} for name in sorted(times)}


def refitted(polynomial: str, seconds: dict[Size, float]) -> str:
    """The same terms, with the coefficients that are off by the smallest factors.

    A weak pull towards the present coefficients keeps those that the data say nothing about.
    """
    products, present = list(terms(polynomial)), np.array([*terms(polynomial).values()])
    values = np.array([[evaluate(f"1 {x}", size) for x in products] for size in seconds]) * present
    measured = np.array([*seconds.values()])

    def errors(logs: np.ndarray) -> np.ndarray:
        return np.r_[np.log(values @ np.exp(logs) / measured), 0.3 * (logs - logs.mean())]

    found = present * np.exp(least_squares(errors, np.zeros(len(products))).x)
    return " + ".join(f"{_short(x)} {y}".strip() for x, y in zip(found, products, strict=True))


def _short(number: float) -> str:
    return f"{float(f'{number:.1g}'):g}" if number >= 0.005 else f"{number:.0e}".replace("-0", "-")


def _factors(polynomial: str, seconds: dict[Size, float]) -> str:
    factors = [measured / evaluate(polynomial, size) for size, measured in seconds.items()]
    return f"{min(factors):.2f} to {max(factors):.2f}"


def main() -> None:
    rows = []
    for name, seconds in measured_seconds([*map(Path, sys.argv[1:])] or [bundled.STORED]).items():
        declared = get(name).info.seconds
        better = refitted(declared, seconds)
        rows.append(
            [name, len(seconds), _factors(declared, seconds), better, _factors(better, seconds)]
        )
    print(tabulate(rows, ["method", "datasets", "measured / declared", "refitted", "after"]))


if __name__ == "__main__":
    main()
