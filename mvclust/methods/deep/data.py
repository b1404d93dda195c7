"""The views as tensors, and what the deep methods do with the codes of incomplete samples."""

from collections.abc import Callable, Sequence

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.deep.pytorch import Network, Tensor, torch
from mvclust.numerics.arrays import dense

#: Outside training, networks and searches take this many rows at a time.
_CHUNK = 2048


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
        return [torch.cat([encoder(part) for part in X.split(_CHUNK)]) for encoder, X in pairs]

    def observed_mean(self, values: Sequence[Tensor]) -> Tensor:
        """Each sample's mean of `values[v]` over the views v that it has."""
        kept = (torch.where(self.present[:, [v]], x, 0) for v, x in enumerate(values))
        return sum(kept) / self.present.sum(dim=1, keepdim=True)

    def fill(self, w: int, own: Tensor, estimate: Callable[[int], Tensor]) -> Tensor:
        """`own` where view w is observed, or else the mean of `estimate(v)` over observed v."""
        estimates = [own if v == w else estimate(v) for v in self.views]
        return torch.where(self.present[:, [w]], own, self.observed_mean(estimates))


def best_matches(score: Callable[[Tensor], Tensor], rows: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """The k highest values in each row of `score(rows)`, and their columns."""
    found = [score(part).topk(k, dim=1) for part in rows.split(_CHUNK)]
    return torch.cat([x.values for x in found]), torch.cat([x.indices for x in found])
