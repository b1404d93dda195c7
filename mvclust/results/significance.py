"""Whether a lead is real: paired tests over seeds."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import numpy as np

from mvclust.metrics import LOWER_IS_BETTER
from mvclust.results.summary import Cell, average

ALPHA = 0.05
#: With four seeds, winning every one has chance 1/16 > ALPHA: only normality could reject.
MIN_SEEDS = 5
#: Two methods tie only if their difference is shown to be smaller than this.
TIE = 0.02


class Comparison(NamedTuple):
    """A corrected p-value, and how the method that all the others meet fared."""

    p_value: float
    outcome: Literal["win", "tie", "loss", "undecided"]


def against_best(scores: Sequence[dict[int, float]]) -> dict[int, float]:
    """By index, the corrected p-value of "no worse than the highest mean", given scores by seed.

    Each is a one-sided paired t-test. It is multiplied by the number of methods, any of which
    could have come out best, and then corrected by Holm's rule. The best has no p-value. Nor has
    any method, unless one shares MIN_SEEDS seeds with the best; those that do not get 1.
    """
    leads = _leads(scores, _best(scores))
    p_values = [len(scores) * _p_value(lead) for lead in leads.values()]
    return dict(zip(leads, holm(p_values), strict=True))


def against_one(scores: Sequence[dict[int, float]], one: int) -> dict[int, float]:
    """As `against_best`, for a method named in advance: two-sided, and with Holm's rule alone."""
    leads = _leads(scores, one)
    p_values = [2 * min(_p_value(lead), _p_value(-lead)) for lead in leads.values()]
    return dict(zip(leads, holm(p_values), strict=True))


def compare_cells(
    cells: list[Cell], metric: str, against: Collection[Cell] | None = None
) -> dict[Cell, Comparison]:
    """The ranked cells of one contest against their best, or against the one in `against`."""
    scored = [cell for cell in cells if cell.n(metric) and cell.is_ranked]
    named = [index for index, cell in enumerate(scored) if against is None or cell in against]
    if len(scored) < 2 or not named:
        return {}
    scores = [{s: sign(metric) * v for s, v in cell.scores[metric].items()} for cell in scored]
    one = _best(scores) if against is None else named[0]
    p_values = against_best(scores) if against is None else against_one(scores, one)
    leads = _leads(scores, one)
    margin = 0 if metric in LOWER_IS_BETTER else TIE  # seconds and errors have no points
    return {scored[index]: _judged(leads[index], p, margin) for index, p in p_values.items()}


def _best(scores: Sequence[dict[int, float]]) -> int:
    return int(np.argmax([average(own.values()) for own in scores]))


def _leads(scores: Sequence[dict[int, float]], one: int) -> dict[int, np.ndarray]:
    """That method's lead over each other one, seed by seed. Empty if all share too few seeds."""
    leads = {
        index: np.array([scores[one][seed] - own[seed] for seed in own if seed in scores[one]])
        for index, own in enumerate(scores)
        if index != one
    }
    return leads if any(len(lead) >= MIN_SEEDS for lead in leads.values()) else {}


def _judged(lead: np.ndarray, p_value: float, margin: float) -> Comparison:
    """A tie takes evidence too: two one-sided tests, that the lead lies within ±`margin`."""
    if p_value <= ALPHA:
        return Comparison(p_value, "win" if lead.mean() > 0 else "loss")
    is_tie = max(_p_value(margin - lead), _p_value(margin + lead)) <= ALPHA
    return Comparison(p_value, "tie" if is_tie else "undecided")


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
