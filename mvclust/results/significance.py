"""Whether a lead is real: paired tests over seeds."""

from collections.abc import Sequence

import numpy as np

from mvclust.metrics import LOWER_IS_BETTER
from mvclust.results.summary import Cell, average

ALPHA = 0.05
#: With four seeds, winning every one has chance 1/16 > ALPHA: only normality could reject.
MIN_SEEDS = 5


def against_best(scores: Sequence[dict[int, float]]) -> dict[int, float]:
    """By index, the corrected p-value of "no worse than the highest mean", given scores by seed.

    Each is a one-sided paired t-test. It is multiplied by the number of methods, any of which
    could have come out best, and then corrected by Holm's rule. The best has no p-value. Nor has
    any method, unless one shares MIN_SEEDS seeds with the best; those that do not get 1.
    """
    means = [average(own.values()) for own in scores]
    best = means.index(max(means))
    leads = {
        index: np.array([scores[best][seed] - own[seed] for seed in own if seed in scores[best]])
        for index, own in enumerate(scores)
        if index != best
    }
    if all(len(lead) < MIN_SEEDS for lead in leads.values()):
        return {}
    p_values = [len(scores) * _p_value(lead) for lead in leads.values()]
    return dict(zip(leads, holm(p_values), strict=True))


def cells_against_best(cells: list[Cell], metric: str) -> dict[Cell, float]:
    """`against_best` for the cells of one contest that have a score and are ranked."""
    scored = [cell for cell in cells if cell.n(metric) and cell.is_ranked]
    if len(scored) < 2:
        return {}
    scores = [{s: sign(metric) * v for s, v in cell.scores[metric].items()} for cell in scored]
    return {scored[index]: p for index, p in against_best(scores).items()}


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction."""
    order = np.argsort(p_values)
    steps = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    return np.minimum(np.maximum.accumulate(steps), 1)[np.argsort(order)].tolist()


def sign(metric: str) -> int:
    """The factor that makes higher better."""
    return -1 if metric in LOWER_IS_BETTER else 1


def _p_value(lead: np.ndarray) -> float:
    from scipy.special import stdtr  # slow to import, and most tables test nothing

    if len(lead) < MIN_SEEDS or lead.mean() <= 1e-12:  # equal scores can differ by rounding
        return 1.0
    if np.ptp(lead) <= 1e-12:
        return 0.0
    t = lead.mean() / lead.std(ddof=1) * np.sqrt(len(lead))
    return float(stdtr(len(lead) - 1, -t))
