"""BSV: k-means on a single mean-filled view."""

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.incomplete.steps import BASELINES_PAPER, FilledKMeans
from mvclust.methods.info import Info
from mvclust.methods.parameters import Index


@estimator
class BSV(FilledKMeans):
    """Best single view: k-means on one view, with each missing row set to the view's mean.

    "Best" is decided with the labels, which a method never sees. Unless `view` is set, an
    experiment runs every view, keeps the one with the highest ACC, and says so under the table.

    Parameters
    ----------
    view
        The view to cluster, counted from 0.
    moves
        Follow Lloyd's algorithm with single-sample moves, as MATLAB's online phase does.

    Departures
    ----------
    - The k-means is Concat's: ten starts, each followed by single-sample moves, without which it
      stops close to its start on text. The code of Wen et al.'s survey runs one start of MATLAB's.

    Examples
    --------
    >>> X = [[1, 0], [9, 1], [8, 1], [0, 1], [1, 9], [1, 8]]
    >>> labels = BSV(2, view=1, random_state=0).fit_predict([[[1]] * 6, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="BSV",
        citation=BASELINES_PAPER,
        seconds="0.008 + 2e-8 nmc",
        floats="2 nm + 2 nz",
        chosen_on=("bbcsport",),
        single_view=True,
    )

    view: Index = 0

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        alone = Views([views.observed[self.view]], views.present[:, [self.view]])
        return super()._solve(alone, rng)
