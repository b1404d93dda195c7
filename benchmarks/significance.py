"""How often `--significance` finds one of several equal methods worse."""

import numpy as np

from benchmarks.measure import show
from mvclust.results.statistics import ALPHA, against_best

TRIALS = 4000


def false_alarms(
    methods: int, seeds: int, trials: int = 1000, undo_selection: bool = False
) -> float:
    """The share of tables of equal methods, on masks of varied difficulty, with one found worse."""
    rng = np.random.default_rng([methods, seeds])
    level, alarms = ALPHA * methods if undo_selection else ALPHA, 0
    for _ in range(trials):
        scores = 0.6 + rng.normal(0, 0.05, seeds) + rng.normal(0, 0.03, (methods, seeds))
        alarms += min(against_best([dict(enumerate(own)) for own in scores]).values()) <= level
    return alarms / trials


def main() -> None:
    rows = [
        [*size, *(f"{false_alarms(*size, TRIALS, undo):.1%}" for undo in (False, True))]
        for size in [(2, 5), (2, 10), (5, 5), (5, 10), (10, 5), (10, 20)]
    ]
    show(["Methods", "Seeds", "This rule", "Without step 2"], rows)


if __name__ == "__main__":
    main()
