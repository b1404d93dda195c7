"""Multiple kernel k-means on complete or filled kernels, which several methods end with."""

import warnings

import numpy as np

from mvclust.methods.base import Solution
from mvclust.methods.info import Citation
from mvclust.methods.kernel.fillings import uniform
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.kernel.steps import directions, inverse_loss_weights
from mvclust.numerics.arrays import Array
from mvclust.numerics.stopping import has_settled

MAX_ITER, TOL = 101, 1e-3
#: The paper of MKKM-IK, which also defines the two-stage baselines.
CITATION = Citation(
    "liu2017multiple",
    "X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others",
    "Multiple kernel k-means with incomplete kernels",
    "AAAI Conference on Artificial Intelligence",
    2017,
    pages="2259-2265",
)


def mkkm(
    kernels: KernelSet, n_clusters: int, max_iter: int = MAX_ITER, tol: float = TOL
) -> tuple[Solution, Array]:
    """Alternate between H and γ, and return the solution with its γ."""
    gamma, objective = uniform(kernels), []
    for _ in range(max_iter):
        H = kernels.eigenvectors(gamma**2, n_clusters)
        losses = kernels.losses(H)
        gamma = inverse_loss_weights(losses)
        objective.append(float(gamma**2 @ losses))
        if converged := has_settled(objective, tol, after=3):
            break
    if losses.min() < -1e-8 * np.abs(losses).max():
        warnings.warn(
            f"kernel {losses.argmin()} is not positive semidefinite, as a filled kernel need not "
            "be. Its loss is negative, so it took all the weight",
            stacklevel=2,
        )
    return Solution(embedding=directions(H), objective=objective, converged=converged), gamma
