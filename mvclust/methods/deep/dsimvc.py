"""DSIMVC: deep safe incomplete multi-view clustering."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import combinations

import numpy as np

from mvclust._utils.progress import track
from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import Data, DeepClusterer, best_matches, solution
from mvclust.methods.deep.networks import balance, bundle, cosines, mean, perceptron, unit
from mvclust.methods.deep.pytorch import Network, Tensor, nn, torch
from mvclust.methods.deep.training import adam, batches, finite, train
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, Positive

_LOOK_AHEAD, _WEIGHER_RATE, _NEIGHBOURS = 1e-3, 4e-4, 3


@estimator
class DSIMVC(DeepClusterer):
    """Imputes missing views from neighbours, and learns how far to trust each imputed sample.

    The loss of a pair of views is a spectral contrast F of their features plus a contrast C of
    their soft assignments. A first model, trained on the complete samples, imputes. A second then
    takes `n_steps` on a batch of complete and a batch of imputed samples, whose terms of F are
    weighted so that a step ahead lowers the loss on the complete ones. A sample's label is its
    largest mean assignment, so there is no final k-means. No score of the authors' program has been
    measured to compare it with.

    Parameters
    ----------
    n_components
        The width of a code.
    pretrain_epochs
        The epochs of the autoencoders that start the second model. The first has twice as many, and
        then `epochs` on F + C.
    n_steps
        The steps of the second model. Each has an entry in `objective_`.

    Departures
    ----------
    - The authors' program imputes anew after each step, but never reads the result. That is left
      out.
    - Neighbours are found in the sample's first observed view alone.
    - Batches shrink to the samples that there are, and complete data need no first model. The
      program skips a stage, or fails.
    - The views' autoencoders are trained one after another, on batches of their own.
    """

    info = Info(
        title="DSIMVC",
        citation=Citation(
            "tang2022deep",
            "Huayi Tang and Yong Liu",
            "Deep safe incomplete multi-view clustering: Theorem and algorithm",
            "International Conference on Machine Learning",
            2022,
            pages="21090-21110",
        ),
        seconds="80 V + 0.08 nV + 3e-5 nd",
        floats="4e7 + 2.5e7 V + 6e3 d + 3 nd + 3e3 n",
        search={"epochs": (30, 80, 100), "n_steps": (100, 200, 300)},
        deep=True,
        needs_some_complete=True,
    )
    paper_scaling = "minmax"

    epochs: Count = 100
    learning_rate: Positive = 3e-4
    width: Count = 500
    n_components: Count = 512
    pretrain_epochs: Index = 100
    n_steps: Count = 200

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        net, curve = self._start(data, self.pretrain_epochs)
        incomplete, Xs = data.samples[~data.present.all(dim=1)], data.Xs
        if len(incomplete):
            helper, more = self._helper(data)
            curve += more
            with torch.no_grad():
                Xs = impute(data, [unit(helper.features(Z)) for Z in data.encode(helper.encoders)])
        weigher = perceptron(self.n_clusters, 100, 1).append(nn.Sigmoid()).to(self.device)
        steps = SafeSteps(net, weigher, self.learning_rate)
        draws = [_endless(rows, self.batch_size) for rows in (data.complete, incomplete)]
        for _ in track(range(self.n_steps), "safe training"):
            complete, imputed = ([X[rows] for X in Xs] for rows in map(next, draws))
            curve.append(finite(steps.take(complete, imputed), "safe training"))
        with torch.no_grad():
            Q = data.observed_mean([net.assignments(Z) for Z in data.encode(net.encoders)])
            return solution(Q, curve, Q.argmax(dim=1))

    def _start(self, data: Data, epochs: int) -> tuple[Network, list[float]]:
        """Encoders from autoencoders of the complete samples, and new heads."""
        m = self.n_components
        plain, curve = self._pretrain(data, m, epochs, self.learning_rate, complete_only=True)
        heads = {
            "features": perceptron(m, m, 128),
            "assignments": perceptron(m, m, self.n_clusters).append(nn.Softmax(dim=1)),
        }
        return bundle(self.device, encoders=plain.encoders, **heads), curve

    def _helper(self, data: Data) -> tuple[Network, list[float]]:
        net, curve = self._start(data, 2 * self.pretrain_epochs)

        def loss(batch: Tensor, time: float) -> Tensor:
            f, C, _ = terms(net, data.take(batch), unit_features=True)
            return f.sum() + C

        optimiser, rows = adam(net.parameters(), self.learning_rate), data.complete
        return net, curve + train(
            "imputing model", loss, optimiser, rows, self.epochs, self.batch_size, drop_short=True
        )


class SafeSteps:
    """Steps on L = L₀ + C + Σ ω_i f_i / Σ ω_i, where L₀ = F + C is that of the complete batch."""

    def __init__(self, net: Network, weigher: Network, rate: float) -> None:
        self.net, self.weigher, self.ahead = net, weigher, deepcopy(net)
        self.theta = list(net.parameters())
        self.optimiser = adam(self.theta, rate)
        self.weigher_optimiser = adam(weigher.parameters(), _WEIGHER_RATE)

    def take(self, complete: list[Tensor], imputed: list[Tensor]) -> float:
        self.optimiser.zero_grad()
        (total := complete_loss(self.net, complete)).backward()
        if len(imputed[0]):
            f, C, Q = terms(self.net, imputed)
            self._step_weigher(C + f @ self._weights(Q), complete)
            (rest := C + f @ self._weights(Q).detach()).backward()
            total = total + rest
        self.optimiser.step()
        return float(total.detach())

    def _weights(self, Q: Tensor) -> Tensor:
        omega = self.weigher(Q.detach())[:, 0]
        return omega / omega.sum()

    def _step_weigher(self, rest: Tensor, complete: list[Tensor]) -> None:
        """Lower L₀(θ′) for θ′ = θ − η∇L. By the chain rule that is to raise ∇L₀(θ′)·∇L(θ).

        ∇L₀(θ) does not depend on the weights, so it needs no second derivative.
        """
        slopes = torch.autograd.grad(rest, self.theta, create_graph=True)
        with torch.no_grad():
            for new, old, slope in zip(self.ahead.parameters(), self.theta, slopes, strict=True):
                torch.sub(old, old.grad + slope, alpha=_LOOK_AHEAD, out=new)
        later = torch.autograd.grad(complete_loss(self.ahead, complete), self.ahead.parameters())
        self.weigher_optimiser.zero_grad()
        torch.autograd.backward(
            *zip(*((g, -_LOOK_AHEAD * h) for g, h in zip(slopes, later, strict=True)), strict=True),
            retain_graph=True,
            inputs=list(self.weigher.parameters()),
        )
        self.weigher_optimiser.step()


def complete_loss(net: Network, Xs: list[Tensor]) -> Tensor:
    f, C, _ = terms(net, Xs)
    return f.sum() + C


def terms(
    net: Network, Xs: list[Tensor], *, unit_features: bool = False
) -> tuple[Tensor, Tensor, Tensor]:
    """Each sample's f_i, and C, both summed over the pairs of views; and the mean assignments."""
    Z = [encoder(X) for encoder, X in zip(net.encoders, Xs, strict=True)]
    H, Q = [net.features(z) for z in Z], [net.assignments(z) for z in Z]
    H = [unit(h) if unit_features else h for h in H]
    f = sum(spectral_contrast(A, B) for A, B in combinations(H, 2))
    return f, sum(cluster_contrast(A, B) for A, B in combinations(Q, 2)), mean(Q)


def spectral_contrast(A: Tensor, B: Tensor) -> Tensor:
    """f_i = −2 a_i·b_i / b + Σ_(j≠i) (a_i·b_j)² / (b(b − 1)), for rows no longer than √3."""
    A, B = (H / (H.norm(dim=1, keepdim=True) / 3**0.5).clamp(min=1) for H in (A, B))
    S, b = A @ B.T, len(A)
    apart = S.square().sum(dim=1) - S.diagonal().square()
    return -2 * S.diagonal() / b + apart / max(b * (b - 1), 1)


def cluster_contrast(P: Tensor, Q: Tensor) -> Tensor:
    """Each column is drawn to the same one of the other view, and from the others of its own."""
    same = cosines(P.T, Q.T).diagonal()
    rivals = [cosines(A.T, A.T).diagonal_scatter(same).logsumexp(dim=1) for A in (P, Q)]
    return (mean(rivals) - same).mean() + balance(P) + balance(Q)


def impute(data: Data, H: list[Tensor]) -> list[Tensor]:
    """A missing x_v is the mean of the nearest samples that have it, by the unit features H_w."""
    first, filled = data.present.int().argmax(dim=1), [X.clone() for X in data.Xs]

    def fill(v: int, w: int) -> None:
        donors = data.samples[data.present[:, v] & data.present[:, w]]
        rows, k = data.samples[~data.present[:, v] & (first == w)], min(_NEIGHBOURS, len(donors))
        _, nearest = best_matches(lambda part: H[w][part] @ H[w][donors].T, rows, k)
        filled[v][rows] = data.Xs[v][donors[nearest]].mean(dim=1)

    for v, w in combinations(data.views, 2):
        fill(v, w)
        fill(w, v)
    return filled


def _endless(rows: Tensor, size: int) -> Iterator[Tensor]:
    while True:
        yield from batches(rows, size, drop_short=True)
