"""Weights of views from their losses."""

import numpy as np

from mvclust.numerics.arrays import Array


def view_weights(losses: Array, r: float) -> Array:
    """α_v ∝ loss_v^(1/(1 − r)), which minimises Σ α_v^r·loss_v on the simplex (MIMB's Eq. 22)."""
    losses = np.maximum(losses, np.finfo(float).tiny)
    weights = (losses.min() / losses) ** (1 / (r - 1))
    return weights / weights.sum()
