"""Losses and pieces of losses that several deep methods use. Samples are rows."""

import math

from mvclust.methods.deep.pytorch import F, Tensor, torch


def unit(X: Tensor) -> Tensor:
    """Each row at length 1."""
    return F.normalize(X, dim=1)


def cosines(A: Tensor, B: Tensor) -> Tensor:
    return unit(A) @ unit(B).T


def contrast(A: Tensor, B: Tensor, temperature: float, aim: float | None = None) -> Tensor:
    """The mean, over the 2b stacked rows, of −s_ii′/τ + ln Σ_(j≠i) exp(s_ij/τ).

    s are cosines, and i′ is the same sample's row in the other matrix. With `aim`, each s_ii′
    becomes aim − |s_ii′ − aim|, which draws the pairs to that cosine and not to 1.
    """
    rows = unit(torch.cat([A, B]))
    S, own = rows @ (rows.T / temperature), torch.arange(len(rows), device=A.device)
    partner = own.roll(len(A))
    if aim is not None:
        S[own, partner] = aim / temperature - (S[own, partner] - aim / temperature).abs()
    return F.cross_entropy(S.fill_diagonal_(-math.inf), partner)


def balance(Q: Tensor) -> Tensor:
    """ln c + Σ q_k ln q_k for the column means q of soft assignments; 0 for equal clusters."""
    q = Q.mean(dim=0).clamp(min=1e-30)
    return math.log(len(q)) + (q * q.log()).sum()


def mean(terms: list[Tensor]) -> Tensor:
    return sum(terms) / len(terms)
