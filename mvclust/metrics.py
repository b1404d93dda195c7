"""Scores of a partition against the true classes, all read off one contingency table."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike


class Agreement:
    """What metrics are made of. `table` counts the samples in each class and cluster.

    The pairs are those of samples in the same class, in the same cluster, in both, and of all.
    """

    def __init__(self, truth: ArrayLike, predicted: ArrayLike) -> None:
        self.table = table = contingency(truth, predicted)
        self.classes, self.clusters, self.n = table.sum(axis=1), table.sum(axis=0), table.sum()
        self.entropies = _entropy(self.classes), _entropy(self.clusters)
        self.information = max(sum(self.entropies) - _entropy(table), 0.0)
        self.class_pairs, self.cluster_pairs, self.shared_pairs, self.all_pairs = (
            np.sum(counts * (counts - 1)) / 2
            for counts in (self.classes, self.clusters, table, self.n)
        )
        self.mean_pairs = (self.class_pairs + self.cluster_pairs) / 2

    def accuracy(self) -> float:
        from scipy.optimize import linear_sum_assignment  # Slow to import, and tables do without.

        return self.table[linear_sum_assignment(self.table, maximize=True)].sum() / self.n

    def normalised_information(self, divisor: float) -> float:
        if divisor <= 0:
            return float(self.table.size == 1)  # One class and one cluster agree perfectly.
        return min(self.information / divisor, 1.0)

    def adjusted_information(self) -> float:
        chance = _expected_information(self.classes, self.clusters)
        room = sum(self.entropies) / 2 - chance
        # There is no room only if both are one cluster, or both have only single samples.
        return min((self.information - chance) / room, 1.0) if room > 1e-12 else 1.0

    def adjusted_rand_index(self) -> float:
        chance = self.class_pairs * self.cluster_pairs / max(self.all_pairs, 1)
        room = self.mean_pairs - chance
        return (self.shared_pairs - chance) / room if room else 1.0


@dataclass(frozen=True)
class Metric:
    """A score that a record can hold.

    One without a `function` is measured by the run itself. `long_name` and `wording` are for a
    paper's set-up, and `axis` is for figures, where the `title` is not enough.
    """

    title: str
    function: Callable[[Agreement], float] | None = None
    long_name: str = ""
    wording: str = ""
    axis: str = ""
    lower_is_better: bool = False
    is_cost: bool = False


def _nmi(title: str, mean: str, divisor: Callable[[float, float], float]) -> Metric:
    wording = f"{title} divides the mutual information by the {mean} of the two entropies."
    name = f"normalised mutual information ({title.replace(' (', ', ').removesuffix(')')})"
    return Metric(title, lambda x: x.normalised_information(divisor(*x.entropies)), name, wording)


METRICS = {
    "acc": Metric(
        "ACC",
        Agreement.accuracy,
        "clustering accuracy (ACC)",
        "ACC matches clusters to classes one to one, in the best way.",
    ),
    "nmi": _nmi("NMI", "arithmetic mean", lambda a, b: (a + b) / 2),
    "nmi_max": _nmi("NMI (max)", "larger", max),
    "nmi_geometric": _nmi("NMI (geometric)", "geometric mean", lambda a, b: np.sqrt(a * b)),
    "ami": Metric("AMI", Agreement.adjusted_information, "adjusted mutual information (AMI)"),
    "purity": Metric("Purity", lambda x: x.table.max(axis=0).sum() / x.n, "purity"),
    "ari": Metric("ARI", Agreement.adjusted_rand_index, "the adjusted Rand index (ARI)"),
    "f_score": Metric(
        "F-score", lambda x: x.shared_pairs / max(x.mean_pairs, 0.5), "the pairwise F-score"
    ),
    "precision": Metric(
        "Precision", lambda x: x.shared_pairs / max(x.cluster_pairs, 1), "pairwise precision"
    ),
    "recall": Metric("Recall", lambda x: x.shared_pairs / max(x.class_pairs, 1), "pairwise recall"),
    "are": Metric(
        "ARE",
        long_name="the average relative error (ARE) of the recovered kernels",
        axis="Kernel recovery error (ARE)",
        lower_is_better=True,
    ),
    "seconds": Metric(
        "Seconds", long_name="the seconds of one fit", lower_is_better=True, is_cost=True
    ),
    "cpu_seconds": Metric(
        "CPU seconds", long_name="the CPU seconds of one fit", lower_is_better=True, is_cost=True
    ),
    "peak_memory": Metric(
        "Peak memory (MB)",
        long_name="peak memory",
        wording="Peak memory is the most that a fit adds to what its process held before.",
        lower_is_better=True,
        is_cost=True,
    ),
}
#: These depend on the machine, and vary from one run to the next, so `check` leaves them out.
COSTS = tuple(name for name, metric in METRICS.items() if metric.is_cost)
#: These are no fractions, so they are never shown as percentages.
LOWER_IS_BETTER = tuple(name for name, metric in METRICS.items() if metric.lower_is_better)


def score(truth: ArrayLike, predicted: ArrayLike) -> dict[str, float]:
    """All the partition metrics. Labels may have any sortable type.

    Examples
    --------
    >>> score([0, 0, 1, 1], ["b", "b", "a", "a"])["acc"]
    1.0
    """
    agreement = Agreement(truth, predicted)
    return {name: float(x.function(agreement)) for name, x in METRICS.items() if x.function}


def confusion(truth: ArrayLike, predicted: ArrayLike) -> np.ndarray:
    """Samples by class and cluster, with each cluster under the class that ACC matches it with.

    >>> confusion([0, 0, 1, 1], [7, 5, 3, 3]).tolist()
    [[1, 0, 1], [0, 2, 0]]
    """
    from scipy.optimize import linear_sum_assignment

    table = contingency(truth, predicted).astype(int)
    table = np.pad(table, [(0, 0), (0, max(0, len(table) - table.shape[1]))])
    matched = linear_sum_assignment(table, maximize=True)[1]
    return table[:, [*matched, *np.setdiff1d(range(table.shape[1]), matched)]]


def relative_row_error(recovered: np.ndarray, true: np.ndarray) -> float:
    """One kernel's term of the ARE: the mean over absent rows of ‖k̂ − k‖ / ‖k‖."""
    lengths = np.maximum(np.linalg.norm(true, axis=1), np.finfo(float).eps)
    return float(np.mean(np.linalg.norm(recovered - true, axis=1) / lengths))


def contingency(truth: ArrayLike, predicted: ArrayLike) -> np.ndarray:
    """The number of samples in each class and cluster, both in sorted order."""
    classes, rows = np.unique(truth, return_inverse=True)
    clusters, columns = np.unique(predicted, return_inverse=True)
    if rows.ndim != 1 or rows.shape != columns.shape:
        raise ValueError(f"need two label vectors of one length, got {rows.shape}, {columns.shape}")
    table = np.zeros((len(classes), len(clusters)))
    np.add.at(table, (rows, columns), 1)
    return table


def _entropy(counts: np.ndarray) -> float:
    shares = counts[counts > 0] / counts.sum()
    return -float(np.sum(shares * np.log(shares)))


def _expected_information(classes: np.ndarray, clusters: np.ndarray) -> float:
    """The mean mutual information of random partitions with these sizes (Vinh et al., 2010).

    The overlap k of a class of size a and a cluster of size b is hypergeometric.
    """
    from scipy.special import gammaln

    n, total = int(classes.sum()), 0.0
    log_factorial = gammaln(np.arange(n + 1) + 1)
    sizes, repeats = np.unique(clusters.astype(int), return_counts=True)
    for a, times in zip(*np.unique(classes.astype(int), return_counts=True), strict=True):
        overlaps = np.arange(1, min(a, sizes[-1]) + 1)
        which, at = np.nonzero((overlaps <= sizes[:, None]) & (overlaps >= a + sizes[:, None] - n))
        b, k = sizes[which], overlaps[at]
        margins = log_factorial[[a, n - a]].sum() + log_factorial[b] + log_factorial[n - b]
        cells = log_factorial[np.array([k, a - k, b - k, n - a - b + k])].sum(axis=0)
        chances = np.exp(margins - cells - log_factorial[n])
        total += times * (repeats[which] * chances) @ (k / n * np.log(n * k / (a * b)))
    return total
