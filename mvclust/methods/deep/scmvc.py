"""SCMVC: self-weighted contrastive fusion."""

import math

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import Data, solution
from mvclust.methods.deep.contrastive import ContrastiveClusterer
from mvclust.methods.deep.networks import perceptron, unit
from mvclust.methods.deep.pytorch import Network, Tensor, nn, torch
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count


@estimator
class SCMVC(ContrastiveClusterer):
    """Contrasts each view with a fusion of all, and gives more weight to the views nearer to it.

    A small network fuses the joined codes into features H, and a layer that the views share turns
    each code into features H_v. The labels are k-means on H.

    Departures
    ----------
    - The authors' program scores every epoch with the labels, and reports the best. Here the last
      epoch counts, so expect lower scores than the paper's.
    - The program sets the seed and `epochs` for each dataset. Here all get the same settings.
    - With fewer samples than `batch_size`, they form one batch.
    """

    info = Info(
        title="SCMVC",
        citation=Citation(
            "wu2024selfweighted",
            "S. Wu and Y. Zheng and Y. Ren and J. He and X. Pu and S. Huang and Z. Hao and L. He",
            "Self-weighted contrastive fusion for deep multi-view clustering",
            "IEEE Transactions on Multimedia",
            2024,
            doi="10.1109/TMM.2024.3387298",
        ),
        seconds="0.05 nV + 2e-5 nd",
        floats="4e7 + 8e6 V + 2e3 d + 3 nd + 100 nV",
        search={"epochs": (10, 50, 100), "learning_rate": (1e-4, 3e-4, 1e-3)},
        deep=True,
        needs_complete=True,
    )

    n_components: Count = 64

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m = self.n_components
        fusion = perceptron(m * len(data.views), 256, 20)
        net, _, curve = self._train_with(data, features=nn.Linear(m, 20), fusion=fusion)
        with torch.no_grad():
            return solution(unit(net.fusion(torch.cat(data.encode(net.encoders), dim=1))), curve)

    def _contrast(self, net: Network, Z: list[Tensor]) -> Tensor:
        H = unit(net.fusion(torch.cat(Z, dim=1)))
        return weighted_contrast(H, torch.stack([unit(net.features(z)) for z in Z]))


def weighted_contrast(H: Tensor, Hs: Tensor) -> Tensor:
    """Σ_v w_v · mean_i [−h_i·h_vi + ln Σ_(j≠i) exp(h_i·h_vj)], for Hs of views × samples × width.

    w is the softmax of −‖mean row of H_v − mean row of H‖², and has no gradient.
    """
    weights = (-(Hs.mean(dim=1) - H.mean(dim=0)).square().sum(dim=1)).softmax(dim=0).detach()
    S, is_same = H @ Hs.mT, torch.eye(len(H), dtype=torch.bool, device=H.device)
    losses = S.masked_fill(is_same, -math.inf).logsumexp(dim=2) - S[:, is_same]
    return weights @ losses.mean(dim=1)
