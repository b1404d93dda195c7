"""What ETLMSC, ELRTA and t-SVD-MSC share."""

import warnings

from mvclust.numerics.arrays import Array, max_abs

#: The penalty of ETLMSC's released program: its start, its growth per iteration and its cap.
RHO_START, RHO_GROWTH, RHO_MAX = 0.01, 2.0, 1e11


def weight_or_default(weight: float | None, published: float, n_samples: int) -> float:
    """A given weight as it is; else the published one, raised for data smaller than the papers'."""
    return published * max(1.0, 450 / n_samples) if weight is None else weight


def warn_if_collapsed(title: str, embedding: Array) -> None:
    """Say so if the error took all of P but its mean, since the labels then mean nothing."""
    if embedding.shape[1] > 1 and not embedding[:, 1:].any():
        message = f"{title} left no structure in Z, so all samples are in one cluster; raise lam"
        warnings.warn(message, stacklevel=4)


def update_multiplier(U: Array, residual: Array, rho: float) -> float:
    """Λ ← Λ + ρ(P − Z − E), in place on U = Λ/ρ; returns the next ρ (ELRTA's Eq. 17)."""
    grown = min(RHO_GROWTH * rho, RHO_MAX)
    U += residual
    U *= rho / grown
    return grown


def is_at_rest(
    residual: Array, current: tuple[Array, ...], previous: tuple[Array, ...], tol: float
) -> bool:
    """Whether the residual and the change of each iterate are within `tol`, entry by entry."""
    return max_abs(residual) <= tol and all(
        max_abs(new - old) <= tol for new, old in zip(current, previous, strict=True)
    )
