"""The estimator of the methods that give more weight to the views that they fit better."""

import warnings

import numpy as np

from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, estimator
from mvclust.numerics.arrays import Array


@estimator
class ViewWeighting(Clusterer):
    """A method that weights each view by its loss.

    Parameters
    ----------
    balance_views
        Compare the views by their loss per observed sample, and count no loss as less than half
        of their median. Otherwise a view with few samples or few features takes nearly all the
        weight, since it is the easiest to fit.
    """

    unrepaired = {"balance_views": False}

    balance_views: bool = True

    def _balanced(self, losses: Array, views: Views) -> Array:
        """The losses from which the weights are computed."""
        if not self.balance_views:
            return losses
        losses = losses / views.present.mean(axis=0)
        return np.maximum(losses, np.median(losses) / 2)

    def _warn_of_one_view(self, weights: Array, views: Views) -> None:
        v = int(weights.argmax())
        if views.n_views > 1 and weights[v] > 0.9 * weights.sum():
            n_rows, n_features = views.observed[v].shape
            remedy = "leave it out or raise r" if hasattr(self, "r") else "leave it out"
            warnings.warn(
                f"{self.info.title} put over 90% of its weight on view {v}, which has {n_rows:,} "
                f"of the {views.n_samples:,} samples and {n_features:,} features, because that "
                f"view is the easiest to fit. If it is not also the best, {remedy}",
                stacklevel=4,
            )
