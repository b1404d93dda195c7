"""What MFLVC, GCFAgg and SCMVC share: autoencoders first, and then a contrast of their codes."""

from typing import Any

from mvclust.methods.base import estimator
from mvclust.methods.deep.base import Data, DeepClusterer
from mvclust.methods.deep.networks import bundle, narrow, narrow_decoder
from mvclust.methods.deep.pytorch import F, Network, Tensor
from mvclust.methods.deep.training import adam, train
from mvclust.methods.parameters import Count, Index, Positive


@estimator
class ContrastiveClusterer(DeepClusterer):
    """A method for complete views that adds a contrast to the loss R of its autoencoders.

    Parameters
    ----------
    n_components
        The width of a view's code.
    pretrain_epochs
        The epochs on R alone, before the `epochs` on R and the contrast.
    """

    paper_scaling = "minmax"

    n_init: Count = 100
    epochs: Count = 50
    learning_rate: Positive = 3e-4
    width: Count = 500
    n_components: Count = 512
    pretrain_epochs: Index = 200

    def _contrast(self, net: Network, Z: list[Tensor]) -> Tensor:
        """The loss of a batch that is added to R, from each view's codes."""
        raise NotImplementedError

    def _train_with(self, data: Data, **heads: Network) -> tuple[Network, Any, list[float]]:
        """The trained autoencoders and heads, their one optimiser, and the loss curve."""
        m = self.n_components
        net = bundle(
            self.device,
            encoders=[narrow(d, self.width, m) for d in data.widths],
            decoders=[narrow_decoder(m, self.width, d) for d in data.widths],
            **heads,
        )

        def plain(batch: Tensor, time: float) -> Tensor:
            return reconstruction(net, data.take(batch))[0]

        def contrasted(batch: Tensor, time: float) -> Tensor:
            R, Z = reconstruction(net, data.take(batch))
            return R + self._contrast(net, Z)

        optimiser, curve = adam(net.parameters(), self.learning_rate), []
        stages = (
            ("autoencoders", plain, self.pretrain_epochs),
            ("contrast", contrasted, self.epochs),
        )
        for stage, loss, epochs in stages:
            rows, size = data.samples, self.batch_size
            curve += train(stage, loss, optimiser, rows, epochs, size, drop_short=True)
        return net.eval(), optimiser, curve


def reconstruction(net: Network, Xs: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
    """R, the sum of the views' mean squared errors, and the views' codes."""
    Z = [encoder(X) for encoder, X in zip(net.encoders, Xs, strict=True)]
    errors = (F.mse_loss(decoder(z), X) for decoder, z, X in zip(net.decoders, Z, Xs, strict=True))
    return sum(errors), Z
