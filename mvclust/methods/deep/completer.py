"""COMPLETER and DCP: incomplete multi-view clustering by dual contrastive prediction."""

from dataclasses import replace

import numpy as np

from mvclust.citation import Citation
from mvclust.data.preprocess import non_negative
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import Data, DeepClusterer, solution
from mvclust.methods.deep.networks import bundle, mean, perceptron, wide
from mvclust.methods.deep.pytorch import F, Network, Tensor, nn, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, Index, NonNegative, Positive
from mvclust.numerics.arrays import Matrix

_FLOOR = 2.2e-16


@estimator
class COMPLETER(DeepClusterer):
    """Maximises the information that two views' codes share, and predicts one from the other.

    Each view has an autoencoder whose code Z_v is a softmax. On batches of complete samples it
    minimises

        −I(Z₁; Z₂) − α(H(Z₁) + H(Z₂)) + λ₁ Σ_v MSE(D_v(Z_v), X_v) + λ₂ Σ_(v≠w) MSE(G_vw(Z_v), Z_w).

    A missing code is predicted, and the labels are k-means on the codes side by side. The decoders
    give no negative values, so the scaling `auto` is shifted to have none.

    Parameters
    ----------
    n_components
        The width of a code. The authors take 64 for LandUse-21.
    alpha
        The weight of the codes' entropies.
    lambda1, lambda2
        The weights of reconstruction and of prediction.
    warmup_epochs
        The predictors start after this many epochs.

    Departures
    ----------
    - The authors' program takes two views. With more, this is [DCP](dcp.md).
    - The networks' start follows `random_state`. The program fixes one for each dataset, so its
      deviations come from the masks alone.
    """

    info = Info(
        title="COMPLETER",
        citation=Citation(
            "lin2021completer",
            "Yijie Lin and Yuanbiao Gou and Zitao Liu and Boyun Li and Jiancheng Lv and Xi Peng",
            "COMPLETER: Incomplete multi-view clustering via contrastive prediction",
            "IEEE/CVF Conference on Computer Vision and Pattern Recognition",
            2021,
            pages="11174-11183",
        ),
        seconds="10 V + 0.1 nV + 4e-5 nd",
        floats="4e7 + 1.2e7 V + 5e3 d + 2 nd + 400 nV",
        search={
            "n_components": (40, 64, 128),
            "lambda1": decades(-2, 0),
            "lambda2": decades(-2, 0),
        },
        chosen_on=("scene-15", "caltech101-20"),
        deep=True,
        needs_some_complete=True,
    )
    paper_scaling = "none"

    epochs: Count = 500
    learning_rate: Positive = 1e-4
    n_components: Count = 128
    alpha: NonNegative = 9.0
    lambda1: NonNegative = 0.1
    lambda2: NonNegative = 0.1
    warmup_epochs: Index = 100

    def _in_its_form(self, X: Matrix) -> Matrix:
        return non_negative(super()._in_its_form(X))

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m, others = self.n_components, data.views[1:]
        net = bundle(
            self.device,
            encoders=[wide(d, self.width, m).append(nn.Softmax(dim=1)) for d in data.widths],
            decoders=[
                wide(m, self.width, d).extend([nn.BatchNorm1d(d), nn.ReLU()]) for d in data.widths
            ],
            from_core=[_predictor(m) for _ in others],
            to_core=[_predictor(m) for _ in others],
        )

        def loss(batch: Tensor, time: float) -> Tensor:
            return self._loss(net, data.take(batch), predicts=time > self.warmup_epochs)

        optimiser = adam(net.parameters(), self.learning_rate)
        curve = train("training", loss, optimiser, data.complete, self.epochs, self.batch_size)
        with torch.no_grad():
            return solution(embed(data, net.eval()), curve)

    def _loss(self, net: Network, Xs: list[Tensor], predicts: bool) -> Tensor:
        core, *others = Z = [encoder(X) for encoder, X in zip(net.encoders, Xs, strict=True)]
        shared = [
            information(core, z, self.alpha) * (0.1 if v else 1) for v, z in enumerate(others)
        ]
        errors = (F.mse_loss(D(z), X) for D, z, X in zip(net.decoders, Z, Xs, strict=True))
        total = mean(shared) + self.lambda1 * sum(errors) / max(len(Z) - 2, 1)
        if not predicts:
            return total
        links = zip(net.from_core, net.to_core, others, strict=True)
        misses = [F.mse_loss(out(core), z) + F.mse_loss(back(z), core) for out, back, z in links]
        return total + self.lambda2 * mean(misses)


@estimator
class DCP(COMPLETER):
    """[COMPLETER](completer.md) for any number of views, with the same parameters.

    The first view is the core. Predictors link it to each other view, and the information that it
    shares with the second view weighs ten times that with any later one, so **the order of the
    views matters**. A missing core is the mean of its predictions, and any other missing code is
    predicted from the core. On two views the two methods are the same.

    Departures
    ----------
    - An epoch's last batch is kept. The authors' program drops it even when it is full, and so
      takes no step at all on 256 complete samples or fewer.
    - The authors take `n_components=40` for LandUse-21, and fewer epochs for three views.
    """

    info = replace(
        COMPLETER.info,
        title="DCP",
        citation=Citation(
            "lin2023dual",
            "Yijie Lin and Yuanbiao Gou and Xiaotian Liu and Jinfeng Bai and Jiancheng Lv and "
            "Xi Peng",
            "Dual contrastive prediction for incomplete multi-view representation learning",
            "IEEE Transactions on Pattern Analysis and Machine Intelligence",
            2023,
            volume="45(4)",
            pages="4447-4461",
        ),
    )


def information(Z1: Tensor, Z2: Tensor, alpha: float) -> Tensor:
    """−Σ P_jk (ln P_jk − (α + 1)(ln r_j + ln r_k)), for the codes' joint P and its margins r."""
    P = Z1.T @ Z2
    P = (P + P.T) / (2 * P.sum())
    margins, P = P.sum(dim=1).clamp(min=_FLOOR).log(), P.clamp(min=_FLOOR)
    return -(P * (P.log() - (alpha + 1) * (margins[:, None] + margins))).sum()


def embed(data: Data, net: Network) -> Tensor:
    Z = data.encode(net.encoders)
    core = data.fill(0, Z[0], lambda v: net.to_core[v - 1](Z[v]))
    links = enumerate(net.from_core, 1)
    return torch.cat(
        [core, *(torch.where(data.present[:, [v]], Z[v], G(core)) for v, G in links)], 1
    )


def _predictor(m: int) -> Network:
    return perceptron(m, 128, 256, 128, 256, 128, m, normalised=True).append(nn.Softmax(dim=1))
