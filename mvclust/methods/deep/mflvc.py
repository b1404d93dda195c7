"""MFLVC: multi-level feature learning for contrastive multi-view clustering."""

from itertools import combinations

import numpy as np

from mvclust.citation import Citation
from mvclust.data.preprocess import minmax
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import CHUNK, Data, solution
from mvclust.methods.deep.contrastive import ContrastiveClusterer
from mvclust.methods.deep.networks import balance, contrast, mean, unit
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, torch
from mvclust.methods.deep.training import train
from mvclust.methods.info import Info
from mvclust.methods.own_labels import OwnLabels
from mvclust.methods.parameters import Index
from mvclust.numerics.kmeans import kmeans


@estimator
class MFLVC(ContrastiveClusterer, OwnLabels):
    """Contrasts the views in their features and in their soft assignments to the clusters.

    Two linear layers, which the views share, turn each view's code into features H_v and
    assignments Q_v. After the contrast, k-means on each H_v gives labels, and Q_v is trained to
    predict those. A sample's label is its largest mean assignment, so there is no final k-means.
    The loss favours clusters of equal size.

    The embedding is the mean assignment. Where `fill_empty` needs k-means, it is the features H_v
    side by side, because the assignments do not tell the merged clusters apart.

    Parameters
    ----------
    n_steps
        The steps towards the labels of k-means. Each is taken on all the samples.

    Departures
    ----------
    - The authors' program sets the seed and `epochs` for each dataset, and scales only some
      datasets. Here all get the same settings.
    - With fewer samples than `batch_size`, they form one batch. The program then has none.
    """

    info = Info(
        title="MFLVC",
        citation=Citation(
            "xu2022multilevel",
            "J. Xu and H. Tang and Y. Ren and L. Peng and X. Zhu and L. He",
            "Multi-level feature learning for contrastive multi-view clustering",
            "IEEE/CVF Conference on Computer Vision and Pattern Recognition",
            2022,
            pages="16051-16060",
        ),
        seconds="0.1 nV + 2e-5 nd",
        floats="4e7 + 1.5e7 V + 2e3 d + 3 nd + 1e3 nV",
        search={"epochs": (10, 50, 100), "learning_rate": (1e-4, 3e-4, 1e-3)},
        deep=True,
        needs_complete=True,
    )

    n_steps: Index = 50

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m, c = self.n_components, self.n_clusters
        assignments = nn.Sequential(nn.Linear(m, c), nn.Softmax(dim=1))
        net, optimiser, curve = self._train_with(
            data, features=nn.Linear(m, 128), assignments=assignments
        )
        with torch.no_grad():
            Hs = [unit(net.features(Z)).cpu().double().numpy() for Z in data.encode(net.encoders)]
        found = [kmeans(minmax(H), c, rng, n_init=self.n_init) for H in Hs]
        targets = torch.from_numpy(np.array(found, dtype=np.int64)).to(self.device)

        def loss(rows: Tensor, time: float) -> Tensor:
            Qs = (assigned(net, v, X) for v, X in enumerate(data.take(rows)))
            return sum(matched_loss(Q, p) for Q, p in zip(Qs, targets[:, rows], strict=True))

        rows = data.samples
        curve += train("labels of k-means", loss, optimiser, rows, self.n_steps, len(rows))
        with torch.no_grad():
            Q = mean([net.assignments(Z) for Z in data.encode(net.encoders)])
        if self._if_all_used(Q.argmax(dim=1).cpu().numpy()) is None:
            return Solution(embedding=np.hstack(Hs), objective=curve)
        return solution(Q, curve, Q.argmax(dim=1))

    def _contrast(self, net: Network, Z: list[Tensor]) -> Tensor:
        levels = [(net.features(z), net.assignments(z)) for z in Z]
        return sum(
            contrast(G, H, 0.5) + contrast(P.T, Q.T, 1.0) + balance(P) + balance(Q)
            for (G, P), (H, Q) in combinations(levels, 2)
        )


def assigned(net: Network, v: int, X: Tensor) -> Tensor:
    """Q_v. The hidden layers of a large X are not kept, but computed again for the gradient."""
    from torch.utils.checkpoint import checkpoint

    layers = nn.Sequential(net.encoders[v], net.assignments)
    if len(X) <= CHUNK:
        return layers(X)
    return torch.cat([checkpoint(layers, part, use_reentrant=False) for part in X.split(CHUNK)])


def matched_loss(Q: Tensor, labels: Tensor) -> Tensor:
    """The cross-entropy of softmax(Q), after the labels are renamed to agree best with Q.

    Q is a softmax already. The authors' program takes it twice, which keeps the steps small.
    """
    from scipy.optimize import linear_sum_assignment  # slow to import

    c = Q.shape[1]
    overlap = torch.bincount(labels * c + Q.argmax(dim=1), minlength=c * c).reshape(c, c)
    names = linear_sum_assignment(overlap.cpu().numpy(), maximize=True)[1]
    return F.cross_entropy(Q, torch.from_numpy(names).to(Q.device)[labels])
