"""How far a ranking would change on other datasets: its intervals, and its tiers."""

from typing import NamedTuple

import numpy as np

from mvclust.numerics.arrays import Array
from mvclust.results.statistics import ALPHA


class Estimate(NamedTuple):
    """A value, with the ends of its interval if there are two datasets or more."""

    value: float
    low: float | None = None
    high: float | None = None

    def as_rank(self, n_rivals: int) -> "Estimate":
        """From the share of its rivals that beat a method."""
        ends = (None if x is None else 1 + n_rivals * x for x in (self.low, self.high))
        return Estimate(1 + n_rivals * self.value, *ends)


def share_interval(mean: float, shares: Array, n_rivals: int) -> Estimate:
    """The 95% interval of the `mean` of a method's `shares` of its rivals, one for each dataset.

    It is Wilson's interval for a proportion, with the spread of the shares and Student's quantile.
    So it is longer towards the middle, where a first or last method has room to move. The spread
    is at least that which one rival on one dataset would give.
    """
    from scipy.special import stdtrit  # slow to import

    if (n := len(shares)) < 2:
        return Estimate(mean)
    variance, largest = max(shares.var(ddof=1), 1 / (n * n_rivals**2)), mean * (1 - mean)
    c = stdtrit(n - 1, 1 - ALPHA / 2) ** 2 / n * (variance / max(largest, variance))
    middle, half = mean + c / 2, np.sqrt(c * largest + c**2 / 4)
    low, high = np.clip([(middle - half) / (1 + c), (middle + half) / (1 + c)], 0, 1).tolist()
    return Estimate(mean, min(low, mean), max(high, mean))


def tiers(mean_ranks: Array, ranks: Array) -> list[int]:
    """Each method's tier. `ranks` has a row for each, and NaN on the datasets that it lacks.

    There is one tier unless Friedman's test finds a difference. Then, going down the ranking, a
    new tier starts at the first method that is worse than the head of the present tier. Either of
    two tests may show that: Conover's, which pools the spread of all the ranks, or a paired t-test.
    Bonferroni's correction is for both, and for all the pairs of methods.
    """
    from scipy.special import chdtrc, stdtrit  # slow to import

    k, counts, found = len(ranks), (~np.isnan(ranks)).sum(axis=1), [1] * len(ranks)
    friedman = 12 / (k * (k + 1)) * counts @ (mean_ranks - mean_ranks.mean()) ** 2
    if k < 2 or counts.min() < 2 or chdtrc(k - 1, friedman) > ALPHA:
        return found
    level, freedom = 1 - ALPHA / (2 * k * (k - 1)), (k - 1) * (counts.mean() - 1)
    pooled = counts @ np.nanvar(ranks, axis=1) / freedom

    def least_difference(a: int, b: int) -> float:
        conover = stdtrit(freedom, level) * np.sqrt(pooled * (1 / counts[a] + 1 / counts[b]))
        gaps = (ranks[a] - ranks[b])[~np.isnan(ranks[a] - ranks[b])]
        if (n := len(gaps)) < 2:
            return float(conover)
        spread = max(gaps.var(ddof=1), 1)  # Whole ranks can agree exactly by chance.
        return float(min(conover, stdtrit(n - 1, level) * np.sqrt(spread / n)))

    head, tier = int(mean_ranks.argmin()), 1
    for i in np.argsort(mean_ranks, kind="stable").tolist():
        if mean_ranks[i] - mean_ranks[head] > least_difference(head, i) + 1e-9:
            head, tier = i, tier + 1
        found[i] = tier
    return found
