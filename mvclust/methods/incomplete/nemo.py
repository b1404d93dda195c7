"""NEMO: neighbourhood-based multi-omics clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Positive
from mvclust.numerics.arrays import EPS, Array, Matrix, first_smallest, one_hot, unit_rows
from mvclust.numerics.graphs import normalise_affinity, squared_distances
from mvclust.numerics.linalg import top_of_dense, unique_polar
from mvclust.numerics.products import add_transpose

_BLOCK_ENTRIES = 30_000


@estimator
class NEMO(Clusterer):
    """Spectral clustering of each pair's mean similarity over the views that have both samples.

    A view's similarities are relative to each sample's neighbourhood. There is no iteration and no
    randomness. The labels come from rotating the embedding onto the axes, and not from k-means, so
    a cluster can stay empty.

    Its authors' z-scores work badly on sparse text, and expect sequencing counts as ln(1 + x).

    Parameters
    ----------
    neighbor_divisor
        A neighbourhood has the view's number of samples divided by this. None means `n_clusters`.

    Departures
    ----------
    - As in the authors' program, the kernel squares distances that are squared already.
    - The program can also estimate the number of clusters. Here it is given.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = NEMO(2, neighbor_divisor=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="NEMO",
        citation=Citation(
            "rappoport2019nemo",
            "N. Rappoport and R. Shamir",
            "NEMO: cancer subtyping by integration of partial multi-omic data",
            "Bioinformatics",
            2019,
        ),
        seconds="0.01 + 5e-8 n² + 2e-8 Vn² + 2e-11 n²d",
        floats="5 n² + 3 nd",
        search={"neighbor_divisor": (3, 6, 12, 24, None), "preprocess": ("zscore", "unit")},
    )
    paper_scaling = "zscore"

    neighbor_divisor: Positive | None = 6.0

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        total = np.zeros((views.n_samples, views.n_samples))
        for v, X in enumerate(views.observed):
            k = round(X.shape[0] / (self.neighbor_divisor or self.n_clusters))
            total[np.ix_(views.rows(v), views.rows(v))] += relative_similarities(X, k)
        S = fuse(add_transpose(total), views.present)
        U = unit_rows(top_of_dense(normalise_affinity(S), self.n_clusters))
        # The program lists the samples by their first view, and starts from the middle one.
        start = np.argsort(views.present.argmax(axis=1), kind="stable")[round(len(U) / 2) - 1]
        return Solution(embedding=U, labels=discretise(U, start), affinity=S)


def relative_similarities(X: Matrix, k: int) -> Array:
    """Each row's k largest of exp(−2Δ²/s²)/s, with their ties, scaled to sum 1.

    Δ_ij is a squared distance and s_ij = (a_i + a_j + Δ_ij)/3, for a_i the mean of row i's k least.
    """
    D = squared_distances(X)
    k, noise, step = max(min(k, len(D) - 1), 1), 1e-12 * D.max(), _BLOCK_ENTRIES // len(D) + 1
    blocks = [D[first : first + step] for first in range(0, len(D), step)]
    for block in blocks:
        block[block < noise] = 0  # or copies would differ by a rounding error that s magnifies
    nearest = (np.partition(block, min(k, len(D) - 1))[:, : k + 1].sum(axis=1) for block in blocks)
    means = np.concatenate([*nearest]) / k
    for block, first in zip(blocks, range(0, len(D), step), strict=True):
        spread = (block + means + means[first : first + step, None]) / 3 + EPS
        G = np.exp(-2 * np.square(block / spread)) / spread
        G *= np.partition(G, -k)[:, [-k]] * (1 - 1e-9) <= G
        np.divide(G, G.sum(axis=1, keepdims=True), out=block)
    return D


def fuse(total: Array, present: Array) -> Array:
    """Each pair's sum over its number of common views; a pair with none gets the others' mean."""
    counts = present.astype(np.float32) @ present.T.astype(np.float32)
    S, apart = np.divide(total, np.maximum(counts, 1), out=total), counts == 0
    S[apart] = (S.sum() - S.trace()) / max(S.size - len(S) - np.count_nonzero(apart), 1)
    return S


def discretise(U: Array, start: int) -> Array:
    """Yu and Shi's labels (ICCV 2003): the largest entry of each row of UR, for a rotation R.

    R starts from the row `start`, and then from the rows most nearly orthogonal to those before.
    """
    chosen, overlap = [start], np.zeros(len(U))
    for _ in range(U.shape[1] - 1):
        overlap += np.abs(U @ U[chosen[-1]])
        chosen.append(int(first_smallest(overlap, 1e-9)))
    R, labels = U[chosen].T, np.empty(0)
    for _ in range(20):
        before, labels = labels, first_smallest(-U @ R, 1e-9)
        if np.array_equal(before, labels):
            break
        R = unique_polar(U.T @ one_hot(labels, len(R)))
    return labels
