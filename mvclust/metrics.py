"""Scores of a partition against the true classes, all read off one contingency table."""

import numpy as np
from numpy.typing import ArrayLike

#: Every metric that a record can hold, with its heading in tables.
METRICS = {
    "acc": "ACC",
    "nmi": "NMI",
    "nmi_max": "NMI (max)",
    "nmi_geometric": "NMI (geometric)",
    "ami": "AMI",
    "purity": "Purity",
    "ari": "ARI",
    "f_score": "F-score",
    "precision": "Precision",
    "recall": "Recall",
    "are": "ARE",
    "seconds": "Seconds",
    "cpu_seconds": "CPU seconds",
}
#: These vary from one run to the next, so `check` leaves them out.
TIMES = ("seconds", "cpu_seconds")
LOWER_IS_BETTER = ("are", *TIMES)


def score(truth: ArrayLike, predicted: ArrayLike) -> dict[str, float]:
    """All the partition metrics. Labels may have any sortable type.

    Examples
    --------
    >>> score([0, 0, 1, 1], ["b", "b", "a", "a"])["acc"]
    1.0
    """
    from scipy.optimize import linear_sum_assignment  # slow to import, and tables need only METRICS

    table = contingency(truth, predicted)
    matched = table[linear_sum_assignment(table, maximize=True)]
    scores = {
        "acc": matched.sum() / table.sum(),
        **_information_scores(table),
        "purity": table.max(axis=0).sum() / table.sum(),
        **_pair_scores(table),
    }
    return {name: float(value) for name, value in scores.items()}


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


def _information_scores(table: np.ndarray) -> dict[str, float]:
    first, second = _entropy(table.sum(axis=1)), _entropy(table.sum(axis=0))
    mutual = max(first + second - _entropy(table), 0.0)
    divisors = {
        "nmi": (first + second) / 2,
        "nmi_max": max(first, second),
        "nmi_geometric": np.sqrt(first * second),
    }
    trivial = float(table.size == 1)  # one class and one cluster agree perfectly
    scores = {name: min(mutual / d, 1.0) if d > 0 else trivial for name, d in divisors.items()}
    chance = _expected_information(table.sum(axis=1), table.sum(axis=0))
    room = divisors["nmi"] - chance  # none only if both are one cluster, or both all singletons
    return scores | {"ami": min((mutual - chance) / room, 1.0) if room > 1e-12 else 1.0}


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


def _pair_scores(table: np.ndarray) -> dict[str, float]:
    both, in_class, in_cluster, total = (
        np.sum(counts * (counts - 1)) / 2
        for counts in (table, table.sum(axis=1), table.sum(axis=0), table.sum())
    )
    chance = in_class * in_cluster / max(total, 1)
    ceiling = (in_class + in_cluster) / 2
    return {
        "ari": (both - chance) / (ceiling - chance) if ceiling != chance else 1.0,
        "f_score": both / max(ceiling, 0.5),
        "precision": both / max(in_cluster, 1),
        "recall": both / max(in_class, 1),
    }
