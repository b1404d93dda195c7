"""DIVIDE: decoupled contrastive multi-view clustering with high-order random walks."""

from copy import deepcopy
from itertools import permutations

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import BatchSize, Data, DeepClusterer, solution
from mvclust.methods.deep.networks import bundle, mean, perceptron, unit, wide
from mvclust.methods.deep.pytorch import Network, Tensor, nn, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count, Index, Positive
from mvclust.numerics.arrays import Matrix, unit_rows

_MOMENTUM, _RAMP_EPOCHS = 0.98, 20


@estimator
class DIVIDE(DeepClusterer):
    """Contrasts each view's codes with a slowly moving teacher's, within and across views.

    A student gives the codes Z_v, its running average gives the keys K_v, and a translator G_vw
    maps view v's codes into view w's space. On batches of complete samples it minimises

        mean_v CE(Z_v, K_v, T_v) + mean_(v≠w) CE(G_vw(Z_v), K_w, T_w),

    where the targets T_v also count as positive the samples that a random walk among the keys
    reaches. A missing key is translated from the observed ones. The labels are k-means on the
    translated keys, side by side.

    Parameters
    ----------
    n_components
        The width of a code.
    warmup_epochs
        For this long, a sample's only positive is itself.
    n_steps
        The steps of the random walk.
    temperature
        The temperature of the contrastive loss.
    reduce_views
        If a view has more features than there are complete samples, the networks can tell the
        pairs apart by their noise, and learn nothing that holds for other samples. Such a view is
        replaced by its leading principal components, one for every ten complete samples and at
        least one for each cluster.

    Departures
    ----------
    - `reduce_views` is on by default.
    - The authors' program takes two views. With more, each ordered pair has a translator, and
      losses and translations are averaged.
    - Every epoch draws new batches. The program keeps one order, and so never sees the rows that do
      not fill a batch.
    - The final k-means has 10 starts, as it had with the scikit-learn of the paper's time.
    """

    info = Info(
        title="DIVIDE",
        citation=Citation(
            "lu2024decoupled",
            "Yiding Lu and Yijie Lin and Mouxing Yang and Dezhong Peng and Peng Hu and Xi Peng",
            "Decoupled contrastive multi-view clustering with high-order random walks",
            "AAAI Conference on Artificial Intelligence",
            2024,
            volume="38",
            pages="14193-14201",
        ),
        seconds="5 V + 0.03 nV + 1e-5 nd",
        floats="4e7 + 1e7 V + 3e3 d + 2 nd + 400 nV",
        search={"temperature": (0.2, 0.5, 1.0), "n_steps": (1, 3, 5, 7)},
        chosen_on=("scene-15",),
        deep=True,
        needs_some_complete=True,
    )
    paper_scaling = "zscore"
    unrepaired = {"reduce_views": False}

    batch_size: BatchSize = 1024
    learning_rate: Positive = 2e-3
    n_components: Count = 128
    warmup_epochs: Index = 100
    n_steps: Count = 5
    temperature: Positive = 0.5
    reduce_views: bool = True

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        from sklearn.utils.extmath import randomized_svd  # slow to import

        n_complete = int(views.present.all(axis=1).sum())
        rank = max(self.n_clusters, n_complete // 10)

        def reduced(X: Matrix) -> Matrix:

            if X.shape[1] <= n_complete:
                return X
            U, sizes, _ = randomized_svd(X, rank + 1, random_state=0)  # One axis is the mean's.
            return self._in_its_form(unit_rows((U - U.mean(axis=0)) * sizes))

        return super()._solve(views.map(reduced) if self.reduce_views else views, rng)

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        m, pairs = self.n_components, list(permutations(data.views, 2))
        net = bundle(
            self.device,
            students=[self._encoder(d) for d in data.widths],
            translators=[perceptron(m, 4 * m, m) for _ in pairs],
        )
        teachers = deepcopy(net.students).requires_grad_(False)
        G = dict(zip(pairs, net.translators, strict=True))

        def loss(batch: Tensor, time: float) -> Tensor:
            follow(teachers, net.students)
            Xs, steps = data.take(batch), self.n_steps if time > self.warmup_epochs else 0
            Z = [student(X) for student, X in zip(net.students, Xs, strict=True)]
            K = [unit(teacher(X)) for teacher, X in zip(teachers, Xs, strict=True)]
            TK = [target_keys(keys, steps) for keys in K]
            within = [cross_entropy(Z[v], K[v], TK[v], self.temperature) for v in data.views]
            across = [cross_entropy(G[v, w](Z[v]), K[w], TK[w], self.temperature) for v, w in pairs]
            return mean(within) + mean(across)

        curve = train(
            "training",
            loss,
            adam(net.parameters(), self.learning_rate, beta2=0.99),
            data.complete,
            self.epochs,
            self.batch_size,
            drop_short=True,
            schedule=lambda time: min(1, time / _RAMP_EPOCHS),
        )
        with torch.no_grad():
            return solution(embed(data, data.encode(teachers.eval()), G), curve)

    def _encoder(self, d: int) -> Network:
        layers = wide(d, self.width, self.n_components, dropout=True, bias=False)
        return layers.append(nn.BatchNorm1d(self.n_components, affine=False))


def follow(teachers: Network, students: Network) -> None:
    """The teachers' weights move towards the students'. Their batch statistics are their own."""
    for old, new in zip(teachers.parameters(), students.parameters(), strict=True):
        old.lerp_(new.detach(), 1 - _MOMENTUM)


def target_keys(K: Tensor, steps: int) -> Tensor:
    """TK for T = (I + M^steps)/2, where M is exp(−‖k_i − k_j‖²/0.1) with rows of sum 1.

    The loss needs T only in this product, so no power of the b × b matrix M is formed.
    """
    if not steps:
        return K
    M, walked = (K @ (K.T * (2 / 0.1))).softmax(dim=1), K
    for _ in range(steps):
        walked = M @ walked
    return (K + walked) / 2


def cross_entropy(Z: Tensor, K: Tensor, TK: Tensor, temperature: float) -> Tensor:
    """−Σ T_ij ln softmax_j(cos(z_i, k_j)/τ) / b², for unit keys and rows of T that sum to 1.

    The divisor b² leaves gradients so small that Adam's ε damps them, as in the authors' program.
    """
    Z = unit(Z) / temperature
    return ((Z @ K.T).logsumexp(dim=1).sum() - (Z * TK).sum()) / len(Z) ** 2


def embed(data: Data, K: list[Tensor], G: dict[tuple[int, int], Network]) -> Tensor:
    """Every key, observed or translated, passes through its own view's translators."""

    def block(v: int) -> Tensor:
        keys = data.fill(v, K[v], lambda w: G[w, v](K[w]))
        return unit(mean([G[v, w](keys) for w in data.views if w != v]))

    return unit(torch.cat([block(v) for v in data.views], dim=1))
