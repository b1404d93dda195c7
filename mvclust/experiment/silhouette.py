"""A partition's silhouette on the observed data. It needs no labels, and nothing of the method."""

import numpy as np

from mvclust.data.preprocess import zscore
from mvclust.data.views import is_kept_sparse
from mvclust.experiment.fitting import Case
from mvclust.numerics.arrays import Array, Matrix, dense, one_hot, squared_row_norms, unit_rows
from mvclust.numerics.silhouette import silhouettes


def silhouette(case: Case, labels: Array, n_clusters: int) -> float:
    """The mean over each view's observed samples; `labels` are in stored order.

    A wrong number of clusters gets the least value, −1, since fewer would often look better.
    """
    found, numbers = np.unique(labels, return_inverse=True)
    if len(found) != n_clusters:
        return -1.0
    members, present = one_hot(numbers, n_clusters), case.present[np.argsort(case.order)]
    products = _of_kernel if case.kernels else _of_features
    values = [
        silhouettes(*products(X, seen, members), members[seen])
        for X, seen in zip(case.kernels or case.dataset.views, present.T, strict=True)
    ]
    return round(float(np.concatenate(values).mean()), 6)


def _of_features(X: Matrix, seen: Array, members: Array) -> tuple[Array, Array]:
    """Rows of a sparse view get length 1, and the features of any other are standardised."""
    X = X[np.flatnonzero(seen)]
    X = unit_rows(X) if is_kept_sparse(X) else zscore(X)
    return squared_row_norms(X), X @ (X.T @ members[seen])


def _of_kernel(K: Matrix, seen: Array, members: Array) -> tuple[Array, Array]:
    K = dense(K)
    if not np.isfinite(K.diagonal()).all():  # the data came without some samples
        K = np.nan_to_num(K)
    return K.diagonal()[seen], ((members.T * seen) @ K).T[seen]
