"""GCFAgg: global and cross-view feature aggregation."""

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import Data, solution
from mvclust.methods.deep.contrastive import ContrastiveClusterer
from mvclust.methods.deep.networks import contrast, perceptron, unit
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, torch
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count

_DROPOUT = 0.1


@estimator
class GCFAgg(ContrastiveClusterer):
    """Contrasts each view with a fusion of all, in which the samples of a batch inform each other.

    The views' codes are joined, and pass one transformer layer, whose attention S says how alike
    two samples are. The contrast pushes two samples apart less if they are alike. The labels are
    k-means on the fused features. The attention has 4(512V)² weights for V views, so many views are
    costly.

    Departures
    ----------
    - A sample's features depend on its batch. The authors' program forms the final batches in the
      order of the file, so a file sorted by class gives batches of one class. Here they are random.
    - The program sets the seed and `epochs` for each dataset. Here all get the same settings.
    - With fewer samples than `batch_size`, they form one batch.
    """

    info = Info(
        title="GCFAgg",
        citation=Citation(
            "yan2023gcfagg",
            "W. Yan and Y. Zhang and C. Lv and C. Tang and G. Yue and L. Liao and W. Lin",
            "GCFAgg: global and cross-view feature aggregation for multi-view clustering",
            "IEEE/CVF Conference on Computer Vision and Pattern Recognition",
            2023,
            pages="19863-19872",
        ),
        seconds="0.1 nV + 0.008 nV² + 2e-5 nd",
        floats="4e7 + 1.2e7 V + 2.5e6 V² + 2e3 d + 3 nd + 600 nV",
        search={"epochs": (10, 50, 100, 200), "learning_rate": (1e-4, 3e-4, 1e-3)},
        deep=True,
        needs_complete=True,
    )

    epochs: Count = 100

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m = self.n_components
        net, _, curve = self._train_with(data, **heads(m, m * len(data.views)))
        with torch.no_grad():
            Z = torch.cat(data.encode(net.encoders), dim=1)
            order = torch.randperm(len(Z)).to(self.device)
            H = torch.cat([fuse(net, Z[rows])[0] for rows in order.split(self.batch_size)])
            return solution(H[order.argsort()], curve)

    def _contrast(self, net: Network, Z: list[Tensor]) -> Tensor:
        H, S = fuse(net, torch.cat(Z, dim=1))
        return sum(contrast(net.features(z), H, 0.5, alike=S) for z in Z)


def heads(m: int, joined: int) -> dict[str, Network]:
    """The layers that follow the codes, which have the width m, and `joined` in all."""
    return {
        "features": nn.Linear(m, 128),
        "attention": nn.MultiheadAttention(joined, 1, dropout=_DROPOUT),
        "first_norm": nn.LayerNorm(joined),
        "mixer": perceptron(joined, 256, joined, dropout=[_DROPOUT]),
        "second_norm": nn.LayerNorm(joined),
        "fused_features": nn.Linear(joined, 128),
    }


def fuse(net: Network, Z: Tensor) -> tuple[Tensor, Tensor]:
    """A batch's fused features and its attention. As in the program, one norm is used twice."""
    N = net.first_norm(Z)
    heard, S = net.attention(N, N, N)
    Z = net.first_norm(Z + F.dropout(heard, _DROPOUT, net.training))
    Z = net.second_norm(Z + F.dropout(net.mixer(Z), _DROPOUT, net.training))
    return unit(net.fused_features(Z)), S
