"""What DIVIDE and CANDY share: students, their teachers, and translators between views."""

from copy import deepcopy
from itertools import permutations
from typing import TypeAlias

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.deep.base import BatchSize, Data, DeepClusterer, solution
from mvclust.methods.deep.networks import bundle, perceptron, unit, wide
from mvclust.methods.deep.pytorch import Network, Tensor, nn, torch
from mvclust.methods.deep.training import adam, train
from mvclust.methods.parameters import Count, Index, Positive
from mvclust.numerics.arrays import Matrix, unit_rows

_MOMENTUM, _RAMP_EPOCHS = 0.98, 20
Pair: TypeAlias = tuple[int, int]
Translators: TypeAlias = dict[Pair, Network]


@estimator
class TeacherClusterer(DeepClusterer):
    """A method that contrasts each view's codes with the keys of a slowly moving teacher.

    Parameters
    ----------
    n_components
        The width of a code.
    warmup_epochs
        For this long, a sample's only positive is itself.
    temperature
        The temperature of the contrastive loss.
    reduce_views
        If a view has more features than there are complete samples, the networks can tell the
        pairs apart by their noise, and learn nothing that holds for other samples. Such a view is
        replaced by its leading principal components, one for every ten complete samples and at
        least one for each cluster.
    """

    paper_scaling = "zscore"
    unrepaired = {"reduce_views": False}

    batch_size: BatchSize = 1024
    learning_rate: Positive = 2e-3
    n_components: Count = 128
    warmup_epochs: Index = 100
    temperature: Positive = 0.5
    reduce_views: bool = True

    def _loss(self, Z: list[Tensor], K: list[Tensor], P: dict[Pair, Tensor], warm: bool) -> Tensor:
        """From the codes, the unit keys, and P[v, w], view v's codes translated for view w.

        It is `warm` once the warm-up is over.
        """
        raise NotImplementedError

    def _embed(self, data: Data, K: list[Tensor], G: Translators) -> Tensor:
        """The points that k-means clusters, from the teachers' keys of all samples."""
        raise NotImplementedError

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
            Xs = data.take(batch)
            Z = [student(X) for student, X in zip(net.students, Xs, strict=True)]
            K = [unit(teacher(X)) for teacher, X in zip(teachers, Xs, strict=True)]
            P = {(v, w): G[v, w](Z[v]) for v, w in pairs}
            return self._loss(Z, K, P, time > self.warmup_epochs)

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
            return solution(self._embed(data, data.encode(teachers.eval()), G), curve)

    def _encoder(self, d: int) -> Network:
        layers = wide(d, self.width, self.n_components, dropout=True, bias=False)
        return layers.append(nn.BatchNorm1d(self.n_components, affine=False))


def follow(teachers: Network, students: Network) -> None:
    """The teachers' weights move towards the students'. Their batch statistics are their own."""
    for old, new in zip(teachers.parameters(), students.parameters(), strict=True):
        old.lerp_(new.detach(), 1 - _MOMENTUM)
