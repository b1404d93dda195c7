"""Steps that several of the methods for complete views share."""

import warnings
from collections.abc import Iterable

from mvclust.methods.base import Solution
from mvclust.numerics.arrays import Array
from mvclust.numerics.self_representation import symmetric_affinity
from mvclust.numerics.spectral import embed_affinity

#: The penalty of ETLMSC's released program: its start, its growth per iteration and its cap.
RHO_START, RHO_GROWTH, RHO_MAX = 0.01, 2.0, 1e11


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


def walk_solution(
    title: str, walk: Array, embedding: Array, objective: list[float], converged: bool
) -> Solution:
    """The last step of ETLMSC and ELRTA. It warns if only the mean of P was left in Z."""
    if converged and embedding.shape[1] > 1 and not embedding[:, 1:].any():
        message = f"{title} treated the data as noise, so all samples are in one cluster; raise lam"
        warnings.warn(message, stacklevel=4)
    return Solution(embedding=embedding, objective=objective, converged=converged, affinity=walk)


def update_multiplier(U: Array, residual: Array, rho: float) -> float:
    """Λ ← Λ + ρ(P − Z − E), in place on U = Λ/ρ; returns the next ρ (ELRTA's Eq. 17)."""
    grown = min(RHO_GROWTH * rho, RHO_MAX)
    U += residual
    U *= rho / grown
    return grown
