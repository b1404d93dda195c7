"""The estimator of the methods whose own rule for the labels can leave a cluster empty."""

import numpy as np

from mvclust.methods.base import Clusterer, estimator
from mvclust.numerics.arrays import Array


@estimator
class OwnLabels(Clusterer):
    """A method that does not end in k-means, but gives each sample its most likely cluster.

    Parameters
    ----------
    fill_empty
        If the method's own labels leave a cluster empty, take those of k-means on its embedding.
    """

    unrepaired = {"fill_empty": False}

    fill_empty: bool = True

    def _if_all_used(self, labels: Array) -> Array | None:
        """The labels for a `Solution`. They are None if k-means must find them."""
        return None if self.fill_empty and len(np.unique(labels)) < self.n_clusters else labels
