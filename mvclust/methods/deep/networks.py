"""The layers that the deep methods share."""

from collections.abc import Sequence
from itertools import pairwise

from mvclust.methods.deep.pytorch import Network, nn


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
        layers += [nn.BatchNorm1d(b)] * normalised
        layers.append(nn.ReLU(inplace=True))
        layers += map(nn.Dropout, dropout[i : i + 1])
    return nn.Sequential(*layers, nn.Linear(*last, bias=bias))


def wide(d: int, width: int, m: int, *, dropout: bool = False, bias: bool = True) -> Network:
    """d → width → width → width → m, with batch normalisation."""
    rates = (0.2, 0.2) * dropout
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
