"""The estimator that the deep methods extend."""

from typing import Annotated, TypeAlias

import numpy as np
from pydantic import Field

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.deep.data import Data
from mvclust.methods.deep.pytorch import Tensor, seeded
from mvclust.methods.diagnoses import warn_of_few_complete
from mvclust.methods.parameters import Count, Positive

BatchSize: TypeAlias = Annotated[int, Field(ge=2)]


@estimator
class DeepClusterer(Clusterer):
    """A method that trains networks. Subclasses give `_train`.

    The labels come from the last epoch. `objective_` has each epoch's mean loss, with the stages
    of the training one after another.

    Parameters
    ----------
    epochs, batch_size, learning_rate
        Of the main stage of the training, by Adam.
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

    def _train(self, data: Data, rng: np.random.RandomState) -> Solution:
        raise NotImplementedError


def solution(embedding: Tensor, curve: list[float], labels: Tensor | None = None) -> Solution:
    return Solution(
        embedding=embedding.detach().cpu().numpy().astype(float),
        labels=None if labels is None else labels.cpu().numpy(),
        objective=curve,
    )
