"""Samples as points in a plane."""

from typing import Any

import numpy as np
from scipy import sparse

from mvclust.numerics.arrays import Array, dense


def tsne_plane(embedding: Any, rows: Array) -> Array:
    """t-SNE of these rows. The start is random, since that by PCA fails on a single column."""
    from sklearn.manifold import TSNE

    points = embedding.tocsr()[rows] if sparse.issparse(embedding) else np.asarray(embedding)[rows]
    tsne = TSNE(perplexity=min(30, (len(rows) - 1) / 3), init="random", random_state=0)
    return tsne.fit_transform(dense(points).reshape(len(rows), -1))
