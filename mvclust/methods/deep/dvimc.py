"""DVIMC: deep variational incomplete multi-view clustering."""

import math
from typing import NamedTuple

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import Data, DeepClusterer, solution
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.diagnoses import warn_of_few_complete
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, NonNegative, Positive
from mvclust.numerics.kmeans import kmeans

#: The least variance and weight.
_FLOOR = 1e-6


@estimator
class DVIMC(DeepClusterer):
    """A variational autoencoder of all views, whose prior is a mixture with a Gaussian per cluster.

    Each observed view gives a Gaussian q_v, and their product is the sample's posterior q. With
    z drawn from q and γ the mixture's responsibilities, it minimises over all samples

        Σ_v ‖x_v − D_v(z)‖² + Σ_k γ_k (KL(q ‖ p_k) + ln(γ_k/π_k)) + α·mean_v KL(q ‖ q_v).

    It imputes nothing. The labels are k-means on the means of the posteriors. No score of the
    authors' program has been measured to compare it with.

    Parameters
    ----------
    n_components
        The width of a code.
    pretrain_epochs, pretrain_rate
        The epochs and rate of the autoencoders, on whose codes k-means finds the first means.
    prior_rate
        The learning rate of the mixture.
    alpha
        How closely each view must agree with the posterior. The authors take 20 for Scene-15.
    final_kmeans
        If False, a sample's label is its most probable component, as in the paper. On small data
        the components keep widening until a few of them cover all the clusters, although the
        posteriors still show those clusters.

    Departures
    ----------
    - Variances and the mixture's weights are kept above 1e-6. The authors' program lets the
      mixture's become negative.
    - `final_kmeans` is on by default. Without it, the labels compare log densities, so a sample
      far from all components still gets the nearest.
    - With fewer complete samples than clusters, the first k-means takes all samples.
    """

    info = Info(
        title="DVIMC",
        citation=Citation(
            "xu2024deep",
            "Gehui Xu and Jie Wen and Chengliang Liu and Bing Hu and Yicheng Liu and Lunke Fei and"
            " Wei Wang",
            "Deep variational incomplete multi-view clustering: Exploring shared clustering "
            "structures",
            "AAAI Conference on Artificial Intelligence",
            2024,
            volume="38(14)",
            pages="16147-16155",
        ),
        seconds="10 V + 0.11 nV + 4e-5 nd",
        floats="4e7 + 7e6 V + 3e3 d + 2 nd + 100 nc",
        search={"alpha": (1.0, 5.0, 10.0, 20.0), "preprocess": ("zscore", "minmax")},
        deep=True,
    )
    paper_scaling = "zscore"
    unrepaired = {"final_kmeans": False}

    epochs: Count = 300
    learning_rate: Positive = 5e-4
    width: Count = 500
    n_components: Count = 10
    pretrain_epochs: Index = 200
    pretrain_rate: Positive = 1e-3
    prior_rate: Positive = 0.05
    alpha: NonNegative = 10.0
    final_kmeans: bool = True

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m, epochs = self.n_components, self.pretrain_epochs
        net, curve = self._pretrain(data, m, epochs, self.pretrain_rate)
        prior = self._first_prior(data, net, rng)
        heads = [nn.Linear(4 * self.width, m) for _ in data.views]
        net["variances"] = nn.ModuleList(heads).to(self.device)
        groups = [{"params": net.parameters()}, {"params": list(prior), "lr": self.prior_rate}]
        curve += train(
            "training",
            lambda batch, time: self._loss(net, prior, data.take(batch), data.present[batch]),
            adam(groups, self.learning_rate),
            data.samples,
            self.epochs,
            self.batch_size,
            schedule=lambda time: 0.9 ** ((math.ceil(time) - 1) // 10),
            clip=10.0,
            after_step=prior.keep_valid,
        )
        with torch.no_grad():
            parts = data.samples.split(self.batch_size)
            means = torch.cat(
                [posterior(net, data.take(r), data.present[r])[0].mean for r in parts]
            )
            labels = None if self.final_kmeans else prior.log_densities(means).argmax(dim=1)
            return solution(means, curve, labels)

    def _first_prior(self, data: Data, net: Network, rng: np.random.RandomState) -> "Prior":
        c = self.n_clusters
        with torch.no_grad():
            codes = data.observed_mean(data.encode(net.encoders))
        if len(data.complete) >= c:
            codes = codes[data.complete]
            warn_of_few_complete(self.info.title, data.present.cpu().numpy(), c)
        labels = kmeans(codes.cpu().numpy().astype(float), c, rng, n_init=self.n_init)
        members = F.one_hot(torch.as_tensor(labels).long(), c).to(codes)
        means = F.normalize(members, p=1, dim=0).T @ codes
        start = means.new_full((c,), 1 / c), means, torch.ones_like(means)
        return Prior(*(x.requires_grad_() for x in start))

    def _loss(self, net: Network, prior: "Prior", Xs: list[Tensor], present: Tensor) -> Tensor:
        q, by_view = posterior(net, Xs, present)
        z, gamma = q.draw(), prior.log_densities(q.draw()).exp() + 1e-10
        gamma = gamma / gamma.sum(dim=1, keepdim=True)
        spread = Gaussian(q.mean[:, None], q.variance[:, None])
        to_prior = spread.divergence(Gaussian(prior.means, prior.variances))
        total = (gamma * (to_prior + (gamma / prior.weights).log())).sum()
        for v, has in enumerate(present.T):
            total += (Xs[v][has] - net.decoders[v](z[has])).square().sum()
            apart = Gaussian(q.mean[has], q.variance[has]).divergence(by_view[v])
            total += self.alpha * (apart / present[has].sum(dim=1)).sum()
        return total / len(z)


class Gaussian(NamedTuple):
    """Diagonal Gaussians, along the last axis."""

    mean: Tensor
    variance: Tensor

    def draw(self) -> Tensor:
        return self.mean + self.variance.sqrt() * torch.randn_like(self.mean)

    def divergence(self, other: "Gaussian") -> Tensor:
        """KL(self ‖ other)."""
        scaled = (self.variance + (self.mean - other.mean).square()) / other.variance
        return (other.variance.log() - self.variance.log() + scaled - 1).sum(dim=-1) / 2


class Prior(NamedTuple):
    weights: Tensor
    means: Tensor
    variances: Tensor

    def log_densities(self, z: Tensor) -> Tensor:
        """ln π_k N(z; ν_k, t_k), for each sample and component."""
        distances = (z[:, None] - self.means).square() / self.variances
        return self.weights.log() - (distances + (math.tau * self.variances).log()).sum(dim=2) / 2

    def keep_valid(self) -> None:
        with torch.no_grad():
            self.variances.clamp_(min=_FLOOR)
            self.weights.clamp_(min=_FLOOR).div_(self.weights.sum())


def posterior(net: Network, Xs: list[Tensor], present: Tensor) -> tuple[Gaussian, list[Gaussian]]:
    """The product of the observed views' Gaussians, and each view's own for its observed rows."""
    by_view, precision, weighted = [], 0, 0
    for v, has in enumerate(present.T):
        hidden = net.encoders[v][:-1](Xs[v][has])
        variance = F.softplus(net.variances[v](hidden)).clamp(min=_FLOOR)
        by_view.append(Gaussian(net.encoders[v][-1](hidden), variance))
        zeros = variance.new_zeros(len(has), variance.shape[1])
        precision += zeros.index_put((has,), 1 / variance)
        weighted += zeros.index_put((has,), by_view[v].mean / variance)
    return Gaussian(weighted / precision, 1 / precision), by_view
