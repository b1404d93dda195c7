"""The plain autoencoders, one for each view, from which CPSPAN, DVIMC and DSIMVC start."""

from collections.abc import Sequence

import numpy as np

from mvclust.methods.deep.data import Data
from mvclust.methods.deep.networks import bundle, narrow, narrow_decoder
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn
from mvclust.methods.deep.training import adam, train


def pretrained(
    data: Data,
    rows: Sequence[Tensor],
    *,
    width: int,
    m: int,
    epochs: int,
    batch_size: int,
    rate: float,
) -> tuple[Network, list[float]]:
    """`encoders` and `decoders` fitted to `rows[v]` of each view, and the sum of their curves."""
    net = bundle(
        data.samples.device,
        encoders=[narrow(d, width, m) for d in data.widths],
        decoders=[narrow_decoder(m, width, d) for d in data.widths],
    )

    def fit(v: int) -> list[float]:
        both, X = nn.Sequential(net.encoders[v], net.decoders[v]), data.Xs[v]

        def loss(batch: Tensor, time: float) -> Tensor:
            return F.mse_loss(both(X[batch]), X[batch])

        optimiser = adam(both.parameters(), rate)
        return train(f"autoencoder of view {v}", loss, optimiser, rows[v], epochs, batch_size)

    return net, np.sum([fit(v) for v in data.views], axis=0).tolist()
