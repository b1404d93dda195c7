"""Refining a partition: each view predicts every sample's cluster, and the predictions multiply."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mvclust.numerics.arrays import Array, Matrix, one_hot

_ROUNDS = 10
#: This much of the clusters' shares is added to a view's prediction, so that it is never zero.
_SMOOTHING = 0.2
#: The exponents of the views' evidence and of the clusters' shares. If the second is lower, small
#: clusters take samples from a large one. If it is higher, large ones grow on weak evidence.
_SHARPNESS, _PRIOR = 2.5, 1.75
_RIDGE = 0.1


@dataclass(frozen=True, eq=False)
class ViewPredictor:
    """A view of the samples in `rows`: a random walk on its own graph, and centred coordinates."""

    rows: Array
    walk: Matrix
    coordinates: Array

    def predict(self, Y: Array) -> Array:
        """Predict the memberships Y from each sample's neighbours, and by a linear discriminant.

        The two are weighted by how well they fit, so that a line cannot cut a curved cluster.
        """
        local, linear = self.walk @ Y, self._discriminant(Y)
        a, b = (np.einsum("ik,ik->i", Q, Y) + 1e-12 for Q in (local, linear))
        share = np.mean(a / (a + b))
        return share * local + (1 - share) * linear

    def _discriminant(self, Y: Array) -> Array:
        """The posteriors under Gaussians with one covariance."""
        from scipy.special import softmax  # slow to import

        X, sizes = self.coordinates, Y.sum(axis=0) + 1e-9
        means = X.T @ Y / sizes
        within = (self._scatter - (means * sizes) @ means.T) / len(X)
        ridge = _RIDGE * np.trace(within) + 1e-9 * np.trace(self._scatter) / len(X)
        directions = np.linalg.solve(within + ridge / len(within) * np.eye(len(within)), means)
        return softmax(
            X @ directions - (means * directions).sum(axis=0) / 2 + np.log(sizes), axis=1
        )

    @cached_property
    def _scatter(self) -> Array:
        return self.coordinates.T @ self.coordinates


def refine(labels: Array, predictors: list[ViewPredictor], self_weight: Array) -> Array:
    """The labels after a few rounds, which end early if they would lose a cluster.

    `self_weight` is the share of each sample's prediction that comes from its own membership. It
    makes the exact copies of a sample count as its neighbours.
    """
    from scipy.special import softmax  # slow to import

    c = labels.max() + 1
    Y = one_hot(labels, c)
    for _ in range(_ROUNDS):
        shares = Y.mean(axis=0) + 1e-12
        total, squares = np.zeros(Y.shape), np.zeros((len(Y), 1))
        for predictor in predictors:
            members, weight = Y[predictor.rows], self_weight[predictor.rows, None]
            predicted = (1 - weight) * predictor.predict(members) + weight * members
            evidence = np.log((predicted / shares + _SMOOTHING) / (1 + _SMOOTHING))
            information = max(float(np.vdot(evidence, members)) / len(members), 1e-6)
            total[predictor.rows] += np.sqrt(information) * evidence
            squares[predictor.rows] += information
        Y = softmax(_SHARPNESS * total / np.sqrt(squares) + _PRIOR * np.log(shares), axis=1)
        found = Y.round(9).argmax(axis=1)
        if len(np.unique(found)) < len(np.unique(labels)) or (found == labels).all():
            break
        labels = found
    return labels
