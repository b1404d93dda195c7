"""Concat: k-means on the mean-filled views, side by side."""

from mvclust.methods.base import estimator
from mvclust.methods.incomplete.steps import BASELINES_PAPER, FilledKMeans
from mvclust.methods.info import Info


@estimator
class Concat(FilledKMeans):
    """k-means on all views side by side, with each missing row set to its view's mean.

    Parameters
    ----------
    moves
        Follow Lloyd's algorithm with single-sample moves, as MATLAB's online phase does.

    Departures
    ----------
    - The code of Wen et al.'s survey runs one start of MATLAB's k-means. On text, Lloyd's algorithm
      alone stops close to its start and scores far under the published rows, so `moves` is on.
      There are ten starts, because one can miss even well-separated clusters.
    - A view with more features than samples is replaced by a factor of its Gram matrix, which
      keeps every distance. `embedding_` holds these factors.

    Examples
    --------
    >>> X = [[1, 0], [9, 1], [8, 1], [0, 1], [1, 9], [1, 8]]
    >>> labels = Concat(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="Concat",
        citation=BASELINES_PAPER,
        seconds="0.007 + 5e-8 nmc",
        floats="4 nm + 2 nz",
        chosen_on=("bbcsport",),
    )
