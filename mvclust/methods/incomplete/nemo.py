"""NEMO: neighbourhood-based multi-omics clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.own_labels import OwnLabels
from mvclust.methods.parameters import Positive
from mvclust.numerics.arrays import Array, Matrix, unit_rows
from mvclust.numerics.graphs import local_kernel, normalise_affinity, row_blocks, squared_distances
from mvclust.numerics.linalg import top_of_dense
from mvclust.numerics.products import add_transpose
from mvclust.numerics.spectral import discretise


@estimator
class NEMO(OwnLabels):
    """Spectral clustering of each pair's mean similarity over the views that have both samples.

    A view's similarities are relative to each sample's neighbourhood. There is no iteration and no
    randomness. The labels come from rotating the embedding onto the axes, and not from k-means.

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
            "Nimrod Rappoport and Ron Shamir",
            "NEMO: cancer subtyping by integration of partial multi-omic data",
            "Bioinformatics",
            2019,
            volume="35(18)",
            pages="3348-3356",
            doi="10.1093/bioinformatics/btz058",
        ),
        seconds="0.008 + 7e-8 n² + 2e-8 Vn² + 3e-11 n²d",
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
        return Solution(embedding=U, labels=self._if_all_used(discretise(U, start)), affinity=S)


def relative_similarities(X: Matrix, k: int) -> Array:
    """Each row's k largest of the `local_kernel` of squared distances, with their ties; sum 1."""
    k = max(min(k, X.shape[0] - 1), 1)
    G = local_kernel(squared_distances(X), k, 0.5)
    for _, block in row_blocks(G):
        block *= np.partition(block, -k)[:, [-k]] * (1 - 1e-9) <= block
        block /= block.sum(axis=1, keepdims=True)
    return G


def fuse(total: Array, present: Array) -> Array:
    """Each pair's sum over its number of common views; a pair with none gets the others' mean."""
    counts = present.astype(np.float32) @ present.T.astype(np.float32)
    S, apart = np.divide(total, np.maximum(counts, 1), out=total), counts == 0
    S[apart] = (S.sum() - S.trace()) / max(S.size - len(S) - np.count_nonzero(apart), 1)
    return S
