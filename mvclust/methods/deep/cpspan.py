"""CPSPAN: deep incomplete clustering with cross-view partial sample and prototype alignment."""

from itertools import combinations

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import Data, DeepClusterer, best_matches, solution
from mvclust.methods.deep.networks import cosines, unit
from mvclust.methods.deep.pytorch import F, Network, Tensor, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, Index, NonNegative, Positive


@estimator
class CPSPAN(DeepClusterer):
    """Trains an autoencoder on each view, and then aligns their codes on the samples they share.

    The second stage minimises, on batches of all samples,

        Σ_v MSE(D_v(Z_v), X_v) + Σ_(v<w) α·S_vw + β·P_vw,

    where S_vw is the mean of (1 − cos)² between a sample's two codes, and P_vw the same between
    any two coordinates. A missing code is copied from the most similar sample that has it, and the
    labels are k-means on the codes side by side. It needs no complete sample.

    Parameters
    ----------
    n_components
        The width of a code.
    pretrain_epochs, pretrain_rate
        The epochs and the learning rate of the first stage.
    alpha, beta
        The weights of the two alignments.

    Departures
    ----------
    - The authors' program finds the sample to copy from by encoding **the hidden view itself**, so
      its scores hardly depend on how much is missing. Here it is the sample whose codes are most
      similar in the views that the two share.
    - P_vw follows the program, which has none of the paper's prototypes.
    - A pair of views with no common sample in a batch adds nothing to its loss.
    - The final k-means has 10 starts.
    """

    info = Info(
        title="CPSPAN",
        citation=Citation(
            "jin2023deep",
            "Jiaqi Jin and Siwei Wang and Zhibin Dong and Xinwang Liu and En Zhu",
            "Deep incomplete multi-view clustering with cross-view partial sample and prototype "
            "alignment",
            "IEEE/CVF Conference on Computer Vision and Pattern Recognition",
            2023,
            pages="11600-11609",
        ),
        seconds="5 V + 0.05 nV + 2e-5 nd",
        floats="4e7 + 7e6 V + 3e3 d + 2 nd + 3e3 n",
        search={"alpha": decades(-3, -1), "beta": decades(-3, -1)},
        note="CPSPAN sees no hidden view here; its authors' program does.",
        deep=True,
    )
    paper_scaling = "minmax"

    epochs: Count = 50
    learning_rate: Positive = 1e-4
    width: Count = 500
    n_components: Count = 10
    pretrain_epochs: Index = 200
    pretrain_rate: Positive = 5e-4
    alpha: NonNegative = 1e-3
    beta: NonNegative = 1e-3

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m, epochs = self.n_components, self.pretrain_epochs
        net, curve = self._pretrain(data, m, epochs, self.pretrain_rate)
        curve += train(
            "alignment",
            lambda batch, time: self._loss(net, data.take(batch), data.present[batch]),
            adam(net.parameters(), self.learning_rate),
            data.samples,
            self.epochs,
            self.batch_size,
            drop_short=True,
        )
        with torch.no_grad():
            Z = data.encode(net.encoders)
            return solution(torch.cat([borrow(data, Z, v) for v in data.views], dim=1), curve)

    def _loss(self, net: Network, Xs: list[Tensor], present: Tensor) -> Tensor:
        seen = [X[has] for X, has in zip(Xs, present.T, strict=True)]
        Z = {v: net.encoders[v](X) for v, X in enumerate(seen) if len(X)}
        total = sum(F.mse_loss(net.decoders[v](Z[v]), seen[v]) for v in Z)
        for v, w in combinations(Z, 2):
            A, B = Z[v][present[present[:, v], w]], Z[w][present[present[:, w], v]]
            if len(A):
                total += self.alpha * (1 - (unit(A) * unit(B)).sum(dim=1)).square().mean()
                total += self.beta * (1 - cosines(A.T, B.T)).square().mean()
        return total


def borrow(data: Data, Z: list[Tensor], v: int) -> Tensor:
    """Z_v, with each missing row copied from the best donor, or else the mean observed row.

    A donor has view v, and its score is the mean cosine of the two samples' codes in shared views.
    """
    donors, lacking, has = data.rows(v), data.samples[~data.present[:, v]], data.present.float()
    joined = torch.cat([unit(codes) * has[:, [w]] for w, codes in enumerate(Z)], dim=1)

    def score(rows: Tensor) -> Tensor:
        shared = has[rows] @ has[donors].T
        return torch.where(shared > 0, joined[rows] @ joined[donors].T / shared, -torch.inf)

    best, column = best_matches(score, lacking, 1)
    copies = torch.where(best.isfinite(), Z[v][donors[column[:, 0]]], Z[v][donors].mean(dim=0))
    return Z[v].index_put((lacking,), copies)
