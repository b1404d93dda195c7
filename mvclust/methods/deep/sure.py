"""SURE: robust multi-view clustering with incomplete information."""

import numpy as np

from mvclust.citation import Citation
from mvclust.errors import InputError
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import BatchSize, Data, DeepClusterer, best_matches, solution
from mvclust.methods.deep.networks import bundle, mean, perceptron
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, torch
from mvclust.methods.deep.training import adam, batches, train
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, NonNegative

_DROPOUT, _NEIGHBOURS = (0.2, 0.2, 0.2), 3


@estimator
class SURE(DeepClusterer):
    """Learns from the aligned pairs to draw a sample's views together, and then matches the rest.

    Each aligned, complete sample gives one true pair, and `n_negatives` pairs with random partners.
    The codes of a true pair are drawn together, and those of the others pushed beyond a margin.
    Once they are that far on average, close ones are drawn together, as probably of one class. A
    missing code is the mean of the three nearest. If some samples are unaligned, each sample in
    turn takes the nearest free code of the other view. The labels are k-means on the joined codes.

    Parameters
    ----------
    n_components
        The width of a code.
    n_negatives
        The random partners of a sample. The time of a fit is proportional to it.
    reconstruction
        The weight of the decoders' errors.
    keep_pairs
        Keep the known pairs. The authors' program matches them anew, like all others.

    Departures
    ----------
    - The program takes two views. With more, each is paired with the first.
    - A missing code's neighbours come from all samples, and not only from its batch.
    - `n_negatives` and the batches shrink to the pairs that there are.
    """

    info = Info(
        title="SURE",
        citation=Citation(
            "yang2023robust",
            "M. Yang and Y. Li and P. Hu and J. Bai and J. Lv and X. Peng",
            "Robust multi-view clustering with incomplete information",
            "IEEE Transactions on Pattern Analysis and Machine Intelligence",
            2023,
            volume="45(1)",
            pages="1055-1069",
        ),
        seconds="0.4 nV + 2e-4 nd",
        floats="4e7 + 2e7 V + 4e3 d + 2 nd + 100 n",
        search={"n_components": (10, 20, 40), "preprocess": ("none", "minmax", "zscore")},
        deep=True,
        needs_some_complete=True,
        takes_unaligned=True,
    )
    paper_scaling = "none"

    epochs: Count = 80
    batch_size: BatchSize = 1024
    n_components: Count = 10
    n_negatives: Count = 30
    reconstruction: NonNegative = 0.5
    keep_pairs: bool = False

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        aligned = torch.from_numpy(self._aligned).to(self.device)
        if len(known := data.complete[aligned[data.complete]]) < 2:
            raise InputError(f"SURE needs 2 aligned, complete samples, but there are {len(known)}")
        m, w = self.n_components, self.width
        net = bundle(
            self.device,
            encoders=[encoder(d, w, m) for d in data.widths],
            decoders=[
                perceptron(m * len(data.views), w, w, w, d, dropout=_DROPOUT) for d in data.widths
            ],
        )
        loss = PairLoss(net, data, draw_pairs(known, self.n_negatives, rng), self.reconstruction)
        loss.set_margin(self.batch_size)
        optimiser, size = adam(net.parameters(), self.learning_rate), self.batch_size
        curve = train("training", loss, optimiser, loss.rows, self.epochs, size, drop_short=True)
        with torch.no_grad():
            H = filled(data, data.encode(net.eval().encoders))
            if not aligned.all():
                free = data.samples[~aligned] if self.keep_pairs else data.samples
                for rows in batches(free, size) if len(free) else ():
                    for codes in H[1:]:
                        codes[rows] = codes[
                            rows[greedy_match(torch.cdist(H[0][rows], codes[rows]))]
                        ]
            return solution(torch.cat(H, dim=1), curve)


def encoder(d: int, width: int, m: int) -> Network:
    layers = perceptron(d, width, width, width, m, normalised=True, dropout=_DROPOUT)
    return layers.extend([nn.BatchNorm1d(m), nn.ReLU()])


def draw_pairs(known: Tensor, n_negatives: int, rng: np.random.RandomState) -> Tensor:
    """Rows of a sample, its partner, and 1 for a true pair. A random partner may be the sample."""
    n, k = len(known), min(n_negatives, len(known))
    partners = np.array([[i, *rng.choice(n, k, replace=False)] for i in range(n)]).ravel()
    is_true = (torch.arange(len(partners), device=known.device) % (k + 1) == 0).long()
    return torch.column_stack([known.repeat_interleave(k + 1), known[partners], is_true])


class PairLoss:
    """The loss of a batch of pairs. It follows the random pairs' distances, to know its stage."""

    def __init__(self, net: Network, data: Data, pairs: Tensor, reconstruction: float) -> None:
        self.net, self.data, self.pairs, self.reconstruction = net, data, pairs, reconstruction
        self.rows = torch.arange(len(pairs), device=pairs.device)
        self.margin, self.is_robust = 1, False
        self._negatives: list[Tensor] = []

    def set_margin(self, batch_size: int) -> None:
        """The mean distance of the true pairs plus that of the others, before any training."""
        steps = batches(self.rows, batch_size, drop_short=True)
        with torch.no_grad():
            delta = torch.cat([self._forward(batch)[2] for batch in steps], dim=1)
        is_true = self.pairs[torch.cat(steps), 2] == 1
        means = (delta[:, kind].mean().nan_to_num() for kind in (is_true, ~is_true))
        self.margin = max(1, round(float(sum(means))))

    def __call__(self, batch: Tensor, time: float) -> Tensor:
        (Xs, H, delta), is_true = self._forward(batch), self.pairs[batch, 2] == 1
        value = pair_terms(delta, is_true, self.margin, robust=self.is_robust).mean() / 2
        self._negatives.append(delta.detach()[:, ~is_true].ravel())
        if time.is_integer():  # An epoch ends.
            self.is_robust |= bool(torch.cat(self._negatives).mean() >= self.margin)
            self._negatives.clear()
        joined = torch.cat(H, dim=1)
        errors = [F.mse_loss(f(joined), X) for f, X in zip(self.net.decoders, Xs, strict=True)]
        return value + self.reconstruction * 2 * mean(errors)

    def _forward(self, batch: Tensor) -> tuple[list[Tensor], list[Tensor], Tensor]:
        """The inputs, the codes, and the distances from the first view's to each other view's."""
        Xs = [X[self.pairs[batch, min(v, 1)]] for v, X in enumerate(self.data.Xs)]
        H = [f(X) for f, X in zip(self.net.encoders, Xs, strict=True)]
        return Xs, H, torch.stack([F.pairwise_distance(H[0], codes) for codes in H[1:]])


def pair_terms(delta: Tensor, is_true: Tensor, margin: float, *, robust: bool) -> Tensor:
    """δ² for a true pair. For another it is max(m − δ, 0)², times δ/m in the robust stage."""
    push = (margin - delta).clamp(min=0).square()
    return torch.where(is_true, delta.square(), push * delta / margin if robust else push)


def filled(data: Data, H: list[Tensor]) -> list[Tensor]:
    """A missing code is the mean of the observed ones that are nearest to the sample's others."""

    def complete(w: int) -> Tensor:
        donors = H[w][data.rows(w)]

        def estimate(v: int) -> Tensor:
            k = min(_NEIGHBOURS, len(donors))
            near = best_matches(lambda rows: -torch.cdist(H[v][rows], donors), data.samples, k)[1]
            return donors[near].mean(dim=1)

        return H[w] if len(donors) == len(H[w]) else data.fill(w, H[w], estimate)

    return [complete(w) for w in data.views]


def greedy_match(distances: Tensor) -> list[int]:
    """Each row in turn takes its nearest column that is still free."""
    table, taken = distances.cpu().numpy().copy(), []
    for row in table:
        taken.append(int(row.argmin()))
        table[:, taken[-1]] = np.inf
    return taken
