"""ProImp: incomplete multi-view clustering via prototype-based imputation."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import BatchSize, Data, DeepClusterer, solution
from mvclust.methods.deep.networks import balance, bundle, contrast, mean, perceptron, unit, wide
from mvclust.methods.deep.pytorch import Tensor, nn, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, NonNegative


@estimator
class ProImp(DeepClusterer):
    """Describes each sample by its attention to its view's prototypes, one for each cluster.

    On batches of complete samples it contrasts the views' representations H_v, and keeps the
    attention A_v balanced over the clusters and sharp for each sample. After the warm-up the
    views' prototypes are matched, and contrasted too. A missing view borrows the attention of an
    observed one and applies it to its own prototypes. The labels are k-means on the H_v, side by
    side.

    Parameters
    ----------
    n_components
        The width of the codes and of all that follows them.
    warmup_epochs
        The prototypes are matched after this many of the `epochs`.
    alpha
        The cosine to which matched prototypes are drawn.
    beta
        The weight of the attention's entropy.

    Departures
    ----------
    - The authors' program takes two views. With more, the losses are averaged over views or their
      pairs, each view is matched to the first, and a missing view takes the mean of its estimates.
    - A view's mean and deviation come from its observed rows. The program counts the missing rows
      as zeros.
    - The defaults are those for Scene-15. For CUB the program has other layers.
    """

    info = Info(
        title="ProImp",
        citation=Citation(
            "li2023incomplete",
            "Haobin Li and Yunfan Li and Mouxing Yang and Peng Hu and Dezhong Peng and Xi Peng",
            "Incomplete multi-view clustering via prototype-based imputation",
            "International Joint Conference on Artificial Intelligence",
            2023,
            pages="3911-3919",
        ),
        seconds="5 V + 0.025 nV + 6e-6 nd",
        floats="4e7 + 1.2e7 V + 2e3 d + 2 nd + 1e3 nV",
        search={"alpha": (0.5, 0.75, 1.0), "beta": (0.002, 0.02, 0.2)},
        chosen_on=("scene-15",),
        deep=True,
        needs_some_complete=True,
    )
    paper_scaling = "view-zscore"

    epochs: Count = 150
    batch_size: BatchSize = 1024
    n_components: Count = 256
    warmup_epochs: Index = 50
    alpha: NonNegative = 0.75
    beta: NonNegative = 0.02

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        model = _Model(data.widths, self.width, self.n_components, self.n_clusters, self.device)
        optimiser, size = adam(model.net.parameters(), self.learning_rate), self.batch_size

        def run(stage: str, epochs: int, matched: bool) -> list[float]:
            def loss(batch: Tensor, time: float) -> Tensor:
                return self._loss(model, data.take(batch), matched)

            return train(stage, loss, optimiser, data.complete, epochs, size)

        curve = run("warm-up", min(self.warmup_epochs, self.epochs), matched=False)
        with torch.no_grad():
            nearest = [view.A[data.complete].argmax(dim=1).cpu() for view in model.look_at(data)]
        model.orders = [matching(nearest[0], other, self.n_clusters) for other in nearest]
        model.net.train()
        curve += run("training", self.epochs - len(curve), matched=True)
        with torch.no_grad():
            return solution(model.embed(data), curve)

    def _loss(self, model: "_Model", Xs: list[Tensor], matched: bool) -> Tensor:
        net = model.net
        views = [model.attend(v, net.views[v].encoder(X)) for v, X in enumerate(Xs)]
        heads = [net.sample_head(model.samples(view, view.V)) for view in views]
        total = mean([contrast(A, B, 0.5) for A, B in combinations(heads, 2)])
        total += mean([balance(view.A) + self.beta * entropy(view.A) for view in views])
        if not matched:
            return total
        R = torch.cat([model.prototypes(v, view) for v, view in enumerate(views)])
        heads = net.prototype_head(R).chunk(len(views))
        return total + mean([contrast(A, B, 2.0, self.alpha) for A, B in combinations(heads, 2)])


def entropy(A: Tensor) -> Tensor:
    return -(A * (A + 1e-8).log()).sum(dim=1).mean()


def matching(first: Tensor, other: Tensor, c: int) -> list[int]:
    """For each prototype of the first view, the one of another view that agrees with it most."""
    from scipy.optimize import linear_sum_assignment  # slow to import

    agreements = np.bincount(np.asarray(first * c + other), minlength=c * c).reshape(c, c)
    return linear_sum_assignment(agreements, maximize=True)[1].tolist()


class _Attended(NamedTuple):
    """A view's codes U and their layer norm, its attention, prototypes and prototypes' values."""

    U: Tensor
    normed: Tensor
    A: Tensor
    C: Tensor
    V: Tensor


class _Model:
    """The networks. `orders[v]` is the order in which view v's prototypes are read."""

    def __init__(self, widths: list[int], width: int, m: int, c: int, device: str) -> None:
        views = [
            bundle(
                device,
                encoder=wide(d, width, m, dropout=True),
                prototypes=nn.ParameterList([(2 * torch.rand(c, m) - 1) / m**0.5]),
                norms=[nn.LayerNorm(m) for _ in range(2)],
                W=[nn.Linear(m, m) for _ in range(4)],
            )
            for d in widths
        ]
        self.net = bundle(
            device,
            views=views,
            neck=perceptron(m, m, m, normalised=True),
            out=nn.Linear(m, m),
            sample_head=perceptron(m, m, m, m, normalised=True),
            prototype_head=perceptron(m, m, m, m, normalised=True),
        )
        self.orders = [list(range(c)) for _ in widths]

    def attend(self, v: int, encoded: Tensor) -> _Attended:
        """A = softmax(W¹(N(U)) W²(N′(C))ᵀ / √m), and V = W³(N′(C))."""
        layers = self.net.views[v]
        U, C = self.net.neck(unit(encoded)), unit(layers.prototypes[0][self.orders[v]])
        normed, centres = layers.norms[0](U), layers.norms[1](C)
        A = (layers.W[0](normed) @ layers.W[1](centres).T / U.shape[1] ** 0.5).softmax(dim=1)
        return _Attended(U, normed, A, C, layers.W[2](centres))

    def samples(self, view: _Attended, V: Tensor) -> Tensor:
        """H = o(unit(AV) + unit(U))."""
        return self.net.out(unit(view.A @ V) + unit(view.U))

    def prototypes(self, v: int, view: _Attended) -> Tensor:
        """R = unit(AᵀW⁴(N(U))) + C."""
        return unit(view.A.T @ self.net.views[v].W[3](view.normed)) + view.C

    def look_at(self, data: Data) -> list[_Attended]:
        encoded = data.encode([layers.encoder for layers in self.net.eval().views])
        return [self.attend(v, codes) for v, codes in enumerate(encoded)]

    def embed(self, data: Data) -> Tensor:
        views = self.look_at(data)

        def block(w: int) -> Tensor:
            estimates = [unit(self.samples(view, views[w].V)) for view in views]
            return unit(data.fill(w, estimates[w], estimates.__getitem__))

        return torch.cat([block(w) for w in data.views], dim=1)
