"""Steps that several of the methods for complete views share."""

import warnings
from collections.abc import Callable, Iterable

import numpy as np

from mvclust.methods.base import Solution
from mvclust.numerics.arrays import Array
from mvclust.numerics.linalg import top_eigenpairs
from mvclust.numerics.self_representation import symmetric_affinity
from mvclust.numerics.spectral import embed_affinity
from mvclust.numerics.stopping import raise_until_structured

#: The penalty of ETLMSC's released program: its start, its growth per iteration and its cap.
RHO_START, RHO_GROWTH, RHO_MAX = 0.01, 2.0, 1e11
#: A walk has lost a cluster if that cluster's eigenvalue is under this share of the first one.
_FAINT = 2e-4


def weight_or_default(weight: float | None, published: float, n_samples: int) -> float:
    """The given weight. If it is None, the published one, which is raised below 450 samples."""
    return published * max(1.0, 450 / n_samples) if weight is None else weight


def spectral_solution(
    Zs: Iterable[Array], n_clusters: int, objective: list[float], converged: bool = True
) -> Solution:
    """The last step of a subspace method: the spectral embedding of Σ |Z| + |Z|ᵀ."""
    S = symmetric_affinity(*Zs)
    embedding = embed_affinity(S, n_clusters)
    return Solution(embedding=embedding, objective=objective, converged=converged, affinity=S)


def recovered_walk(
    title: str, solve: Callable[[float], Solution], n_clusters: int, *, retry: bool
) -> Solution:
    """ETLMSC's or ELRTA's solution. `solve` takes a factor on the weights of the error.

    If those are too small, only the mean of P is left in the walk, which is the `affinity`.
    """

    def attempt(factor: float) -> tuple[Solution, bool]:
        solution = solve(factor)
        if not (retry and solution.converged):
            return solution, False
        walk = np.asarray(solution.affinity)
        values = top_eigenpairs(walk + walk.T, n_clusters)[0]
        return solution, bool(values[-1] < _FAINT * values[0])

    solution = raise_until_structured(attempt, retry=retry)[0]
    if solution.converged and n_clusters > 1 and not solution.embedding[:, 1:].any():
        message = f"{title} treated the data as noise, so all samples are in one cluster; raise lam"
        warnings.warn(message, stacklevel=4)
    return solution


def update_multiplier(U: Array, residual: Array, rho: float) -> float:
    """Λ ← Λ + ρ(P − Z − E), in place on U = Λ/ρ; returns the next ρ (ELRTA's Eq. 17)."""
    grown = min(RHO_GROWTH * rho, RHO_MAX)
    U += residual
    U *= rho / grown
    return grown
