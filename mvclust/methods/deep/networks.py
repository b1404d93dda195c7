"""The layers and losses that several deep methods share. Samples are rows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, torch


def perceptron(
    *widths: int, normalised: bool = False, dropout: Sequence[float] = (), bias: bool = True
) -> Network:
    """Linear layers, with a ReLU after all but the last.

    If `normalised`, batch normalisation comes before each ReLU. `dropout` has the rates that follow
    the first ReLUs.
    """
    *hidden, last = pairwise(widths)
    layers = []
    for i, (a, b) in enumerate(hidden):
        layers.append(nn.Linear(a, b, bias=bias))
        if normalised:
            layers.append(nn.BatchNorm1d(b))
        layers.append(nn.ReLU(inplace=True))
        if i < len(dropout):
            layers.append(nn.Dropout(dropout[i]))
    return nn.Sequential(*layers, nn.Linear(*last, bias=bias))


def wide(d: int, width: int, m: int, *, dropout: bool = False, bias: bool = True) -> Network:
    """d → width → width → width → m, with batch normalisation."""
    rates = (0.2, 0.2) if dropout else ()
    return perceptron(d, width, width, width, m, normalised=True, dropout=rates, bias=bias)


def narrow(d: int, width: int, m: int) -> Network:
    """d → width → width → 4·width → m."""
    return perceptron(d, width, width, 4 * width, m)


def narrow_decoder(m: int, width: int, d: int) -> Network:
    return perceptron(m, 4 * width, width, width, d)


def bundle(device: str, **parts: Network | list[Network]) -> Network:
    """One module with these attributes. Built on the CPU, it starts alike on every device."""
    modules = {name: nn.ModuleList(x) if isinstance(x, list) else x for name, x in parts.items()}
    return nn.ModuleDict(modules).to(device)


def unit(X: Tensor) -> Tensor:
    """Each row at length 1."""
    return F.normalize(X, dim=1)


def cosines(A: Tensor, B: Tensor) -> Tensor:
    return unit(A) @ unit(B).T


def contrast(
    A: Tensor, B: Tensor, temperature: float, aim: float | None = None, *, alike: Tensor = None
) -> Tensor:
    """The mean, over the 2b stacked rows, of −s_ii′/τ + ln Σ_(j≠i) exp(s_ij/τ).

    s are cosines, and i′ is the same sample's row in the other matrix. With `aim`, each s_ii′
    becomes aim − |s_ii′ − aim|, which draws the pairs to that cosine and not to 1. With
    `alike` (b × b), the s of every other pair is multiplied by 1 − `alike` of its two samples.
    """
    rows = unit(torch.cat([A, B]))
    S, index = rows @ (rows.T / temperature), torch.arange(len(rows), device=A.device)
    partner = index.roll(len(A))
    if aim is not None:
        S[index, partner] = aim / temperature - (S[index, partner] - aim / temperature).abs()
    if alike is not None:
        S = S * (1 - alike.repeat(2, 2).index_put((index, partner), alike.new_zeros(())))
    return F.cross_entropy(S.fill_diagonal_(-math.inf), partner)


def balance(Q: Tensor) -> Tensor:
    """ln c + Σ q_k ln q_k for the column means q of soft assignments; 0 for equal clusters."""
    q = Q.mean(dim=0).clamp(min=1e-30)
    return math.log(len(q)) + (q * q.log()).sum()


def mean(terms: list[Tensor]) -> Tensor:
    return sum(terms) / len(terms)
