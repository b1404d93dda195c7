"""CoFuse, this project's own method."""

import warnings

import numpy as np
from scipy import sparse

from mvclust.data.preprocess import Preprocess, tfidf, zscore
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import (
    Array,
    Matrix,
    dense,
    reciprocal,
    scale_rows,
    squared_row_norms,
    stored_values,
    unit_rows,
)
from mvclust.numerics.graphs import (
    adaptive_weights,
    graph_from_neighbours,
    normalise_affinity,
    smallest_in_rows,
)
from mvclust.numerics.linalg import top_eigenpairs


@estimator
class CoFuse(Clusterer):
    """Spectral clustering on similarities fused over the views that two samples share.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [5.0], [5.1], [5.2]]
    >>> len(set(CoFuse(2, random_state=0).fit_predict([X])[:3]))
    1
    """

    info = Info(title="CoFuse", citation=None, cost="O(n²d) time, O(nd) memory", effort=0.1)

    preprocess: Preprocess = "none"
    n_init: Count = 10

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        n = views.n_samples
        prepared = [_prepare(views, v, rng) for v in range(views.n_views)]
        seen = np.column_stack([scale > 0 for _, scale, _ in prepared]) * 1.0
        if blank := int((~seen.any(axis=1)).sum()):
            warnings.warn(f"{blank} of {n} samples have no evidence in any view", stacklevel=3)
        order = rng.permutation(np.flatnonzero(seen.any(axis=1)))
        embedding = np.zeros((n, min(2 * self.n_clusters, max(len(order), 1))))
        if len(order) > 2:
            k = min(41, len(order) - 1)
            indices, distances = [], []
            for rows in np.array_split(np.arange(len(order)), len(order) // 256 + 1):
                block = sum(_products(view, order[rows], order) for view in prepared)
                block /= np.sqrt(np.maximum(seen[order[rows]] @ seen[order].T, 1))
                block = block.max() - block
                block[np.arange(len(rows)), rows] = block.max() + 1
                indices.append(smallest_in_rows(block, k))
                distances.append(np.take_along_axis(block, indices[-1], axis=1))
            graph = _graph(np.vstack(indices), np.vstack(distances))
            values, vectors = top_eigenpairs(normalise_affinity(graph), embedding.shape[1])
            embedding[order] = unit_rows(vectors * np.maximum(values, 0) ** 8)
        return Solution(embedding=embedding)


def _prepare(views: Views, v: int, rng: np.random.RandomState) -> tuple[Matrix, Array, Array]:
    """Rows y, and a and u such that the weighted cosine is y_i·y_j − a_i u_j − u_i a_j."""
    X = views.observed[v]
    values = stored_values(X)
    if values.min(initial=0) >= 0 and np.count_nonzero(values) < np.prod(X.shape) / 2:
        X = tfidf(X) if (values == np.rint(values)).all() else unit_rows(X)
        kept = squared_row_norms(X) > 0
    else:
        X = zscore(X)
        kept = np.ones(len(X), dtype=bool)
    mean = X.T @ kept / max(kept.sum(), 1)
    offset = X @ mean - mean @ mean / 2
    lift = 1.0 if X.shape[1] <= 2 else 0.0
    scale = kept * reciprocal(np.sqrt(np.maximum(squared_row_norms(X) - 2 * offset + lift, 0)))
    view = scale_rows(X, scale), scale, scale * (offset - lift / 2)
    sample = rng.permutation(np.flatnonzero(kept))[:1000]
    spread = np.sqrt(np.square(_products(view, sample, sample)).sum()) / max(len(sample), 1)
    place = views.rows(v)

    pad = sparse.eye_array(views.n_samples, format="csr")[:, place] * (spread or 1) ** -0.5
    return pad @ view[0], pad @ view[1], pad @ view[2]


def _products(view: tuple[Matrix, Array, Array], rows: Array, columns: Array) -> Array:
    Y, a, u = view
    centring = np.outer(a[rows], u[columns]) + np.outer(u[rows], a[columns])
    return dense(Y[rows] @ Y[columns].T) - centring


def _graph(indices: Array, distances: Array) -> Matrix:
    weights = np.zeros(indices.shape)
    for size in (10, 20, 40):
        k = min(size, indices.shape[1] - 1)
        weights[:, :k] += adaptive_weights(distances[:, : k + 1])
    graph = graph_from_neighbours(indices, weights)
    return graph + graph.T
