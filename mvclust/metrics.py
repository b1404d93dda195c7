"""Scores of a partition against the true classes, all read off one contingency table."""

import numpy as np
from numpy.typing import ArrayLike

#: Every metric that a record can hold, with its heading in tables.
METRICS = {
    "acc": "ACC",
    "nmi": "NMI",
    "nmi_max": "NMI (max)",
    "nmi_geometric": "NMI (geometric)",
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

    >>> score([0, 0, 1, 1], ["b", "b", "a", "a"])["acc"]
    1.0
    """
    from scipy.optimize import linear_sum_assignment  # slow to import, and tables need only METRICS

    table = _contingency(truth, predicted)
    matched = table[linear_sum_assignment(table, maximize=True)]
    scores = {
        "acc": matched.sum() / table.sum(),
        **_information_scores(table),
        "purity": table.max(axis=0).sum() / table.sum(),
        **_pair_scores(table),
    }
    return {name: float(value) for name, value in scores.items()}


def relative_row_error(recovered: np.ndarray, true: np.ndarray) -> float:
    """One kernel's term of the ARE: the mean over absent rows of ‖k̂ − k‖ / ‖k‖."""
    lengths = np.maximum(np.linalg.norm(true, axis=1), np.finfo(float).eps)
    return float(np.mean(np.linalg.norm(recovered - true, axis=1) / lengths))


def _contingency(truth: ArrayLike, predicted: ArrayLike) -> np.ndarray:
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
    return {name: min(mutual / d, 1.0) if d > 0 else trivial for name, d in divisors.items()}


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
