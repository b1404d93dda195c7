"""A method of your own. Edit it freely: only its own runs are computed again."""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA


class MyMethod:
    """Fill gaps with each view's mean, project the joined views, and run k-means."""

    def __init__(self, n_clusters: int, random_state: int = 0, n_components: int = 10) -> None:
        # mvclust passes n_clusters and random_state; the rest come from params or grid.
        self.n_clusters = n_clusters
        self.random_state = random_state
        self.n_components = n_components

    def fit_predict(self, Xs: list[np.ndarray]) -> np.ndarray:
        """Xs has an (n_samples, n_features) array per view. A missing sample is a row of NaN."""
        joined = np.hstack([np.nan_to_num(X - np.nanmean(X, axis=0)) for X in Xs])
        projection = PCA(min(self.n_components, *joined.shape), random_state=self.random_state)
        k_means = KMeans(self.n_clusters, n_init=10, random_state=self.random_state)
        return k_means.fit_predict(projection.fit_transform(joined))
