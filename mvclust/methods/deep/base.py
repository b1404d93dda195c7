"""The estimator that the deep methods extend, and the data that it gives them."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeAlias

import numpy as np
from pydantic import Field

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.deep.networks import bundle, narrow, narrow_decoder
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, seeded, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.diagnoses import warn_of_few_complete
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Matrix, dense

#: Outside training, networks and searches take this many rows at a time.
CHUNK = 2048
BatchSize: TypeAlias = Annotated[int, Field(ge=2)]


class Data:
    """`Xs[v]` has all n rows in float32, zero where `present[:, v]` is False.

    A single view is given twice, since the methods learn from pairs of views.
    """

    def __init__(self, views: Views, device: str) -> None:
        self.views = range(max(views.n_views, 2))
        sources = [v % views.n_views for v in self.views]
        self.Xs = [
            torch.from_numpy(dense(views.padded(v)).astype(np.float32)).to(device) for v in sources
        ]
        self.present = torch.from_numpy(views.present[:, sources]).to(device)
        self.widths = [X.shape[1] for X in self.Xs]
        self.samples = torch.arange(views.n_samples, device=device)
        self.complete = self.samples[self.present.all(dim=1)]

    def rows(self, v: int) -> Tensor:
        """The samples that view v observes."""
        return self.samples[self.present[:, v]]

    def take(self, rows: Tensor) -> list[Tensor]:
        return [X[rows] for X in self.Xs]

    def encode(self, encoders: Sequence[Network]) -> list[Tensor]:
        """Each view's codes. The rows of missing samples mean nothing."""
        pairs = zip(encoders, self.Xs, strict=True)
        return [torch.cat([encoder(part) for part in X.split(CHUNK)]) for encoder, X in pairs]

    def observed_mean(self, values: Sequence[Tensor]) -> Tensor:
        """Each sample's mean of `values[v]` over the views v that it has."""
        kept = (torch.where(self.present[:, [v]], x, 0) for v, x in enumerate(values))
        return sum(kept) / self.present.sum(dim=1, keepdim=True)

    def fill(self, w: int, codes: Tensor, estimate: Callable[[int], Tensor]) -> Tensor:
        """`codes` where view w is observed, or else the mean of `estimate(v)` over observed v."""
        estimates = [codes if v == w else estimate(v) for v in self.views]
        return torch.where(self.present[:, [w]], codes, self.observed_mean(estimates))


def best_matches(score: Callable[[Tensor], Tensor], rows: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """The k highest values in each row of `score(rows)`, and their columns."""
    found = [score(part).topk(k, dim=1) for part in rows.split(CHUNK)]
    return torch.cat([x.values for x in found]), torch.cat([x.indices for x in found])


@estimator
class DeepClusterer(Clusterer):
    """A method that trains networks. Subclasses give `_train`.

    The labels come from the last epoch. `objective_` has each epoch's mean loss, with the stages
    of the training one after another.

    Parameters
    ----------
    epochs, batch_size, learning_rate
        The settings of the main stage of the training, which uses Adam.
    width
        The width of the encoders' hidden layers.
    device
        "cpu", "cuda" or one GPU, such as "cuda:1".
    """

    n_init: Count = 10
    epochs: Count = 200
    batch_size: BatchSize = 256
    learning_rate: Positive = 1e-3
    width: Count = 1024
    device: Annotated[str, Field(pattern=r"^(cpu|cuda(:\d+)?)$")] = "cpu"

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        if self.info.needs_some_complete:
            warn_of_few_complete(self.info.title, views.present, self.n_clusters)
        with seeded(self.info.title, rng.randint(2**31), self.device):
            return self._train(Data(views, self.device), rng)

    def _in_its_form(self, X: Matrix) -> Matrix:
        """Entries of mean square 1, for which the starting weights of a network are made."""
        return X * X.shape[1] ** 0.5

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        raise NotImplementedError

    def _pretrain(
        self, data: Data, m: int, epochs: int, rate: float, *, complete_only: bool = False
    ) -> tuple[Network, list[float]]:
        """Train an autoencoder with codes of width m on each view, and add up their loss curves."""
        net = bundle(
            self.device,
            encoders=[narrow(d, self.width, m) for d in data.widths],
            decoders=[narrow_decoder(m, self.width, d) for d in data.widths],
        )

        def fit(v: int) -> list[float]:
            both, X = nn.Sequential(net.encoders[v], net.decoders[v]), data.Xs[v]

            def loss(batch: Tensor, time: float) -> Tensor:
                return F.mse_loss(both(X[batch]), X[batch])

            rows = data.complete if complete_only else data.rows(v)
            optimiser = adam(both.parameters(), rate)
            return train(f"autoencoder of view {v}", loss, optimiser, rows, epochs, self.batch_size)

        return net, np.sum([fit(v) for v in data.views], axis=0).tolist()


def solution(embedding: Tensor, curve: list[float], labels: Tensor | None = None) -> Solution:
    return Solution(
        embedding=embedding.detach().cpu().numpy().astype(float),
        labels=None if labels is None else labels.cpu().numpy(),
        objective=curve,
    )
