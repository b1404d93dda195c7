"""When an iteration has come to rest."""

import warnings
from collections.abc import Sequence


def has_settled(
    objective: Sequence[float], tol: float, *, after: int = 2, absolute: bool = False
) -> bool:
    """Whether, from iteration `after` on, the last change is at most `tol` of the last value.

    If `absolute`, it is at most `tol` itself. A change within rounding is none, or an objective
    that falls to zero would never settle.
    """
    if len(objective) < after:
        return False
    rounding = 1e-12 * max(map(abs, objective))
    allowed = tol if absolute else tol * abs(objective[-1])
    return abs(objective[-2] - objective[-1]) <= allowed + rounding


def warn_unconverged(solver: str) -> None:
    """For an inner solver that must return what it has."""
    message = f"{solver} did not converge, so the result may be wrong"
    warnings.warn(message, RuntimeWarning, stacklevel=3)
