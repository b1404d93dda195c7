"""When a solver stops, and when it starts again."""

import warnings
from collections.abc import Callable, Sequence
from typing import TypeVar

from mvclust.numerics.arrays import Array, max_abs

_T = TypeVar("_T")
_MOST_ATTEMPTS = 8


def has_settled(
    objective: Sequence[float], tol: float, *, after: int = 2, absolute: bool = False
) -> bool:
    """Whether, from iteration `after` on, the last change is at most `tol` of the last value.

    If `absolute`, it is at most `tol` itself. A change as small as a rounding error counts as no
    change. Otherwise an objective that falls to zero would never settle.
    """
    if len(objective) < after:
        return False
    rounding = 1e-12 * max(map(abs, objective))
    allowed = tol if absolute else tol * abs(objective[-1])
    return abs(objective[-2] - objective[-1]) <= allowed + rounding


def warn_unconverged(solver: str) -> None:
    """Warn that an inner solver reached its limit, and returns an unfinished result."""
    message = f"{solver} did not converge, so the result may be wrong"
    warnings.warn(message, RuntimeWarning, stacklevel=3)


def is_at_rest(
    residual: Array, current: tuple[Array, ...], previous: tuple[Array, ...], tol: float
) -> bool:
    """Whether the residual and the change of each iterate are within `tol`, entry by entry."""
    return max_abs(residual) <= tol and all(
        max_abs(new - old) <= tol for new, old in zip(current, previous, strict=True)
    )


def raise_until_structured(
    solve: Callable[[float], tuple[_T, bool]], *, retry: bool
) -> tuple[_T, bool]:
    """Solve with the weights of the error term times 1, 1.5, 1.5², … until clusters are left.

    `solve(factor)` gives a solution, and whether it treated nearly all the data as noise.
    """
    for attempt in range(_MOST_ATTEMPTS if retry else 1):
        solution, is_all_noise = solve(1.5**attempt)
        if not is_all_noise:
            break
    return solution, is_all_noise
