"""FastMICE: fast multi-view clustering through an ensemble."""

import math

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import (
    EPS,
    Array,
    Matrix,
    dense,
    first_smallest,
    one_hot,
    reciprocal,
    scale_rows,
    unit_rows,
)
from mvclust.numerics.graphs import graph_from_neighbours, nearest_anchors, normalise_affinity
from mvclust.numerics.kmeans import library_kmeans, nearest_means
from mvclust.numerics.linalg import top_eigenpairs

#: The most steps of k-means for the anchors, for a member and for the consensus.
_ANCHOR_STEPS, _MEMBER_STEPS, _CONSENSUS_STEPS = 5, 5, 20
_LEAST_WEIGHT = 1e-10


@estimator
class FastMICE(Clusterer):
    """Many quick clusterings of random parts of the data, and then their consensus.

    Each of these members takes some of the views and 20 to 80% of their features. It links each
    sample to its nearest anchors, which are means of a few samples, and cuts that graph into
    between c and 2c groups, for c clusters. The consensus cuts the graph that links each sample to
    its groups. There is no objective, and the authors tune nothing.

    Parameters
    ----------
    n_members
        The number of quick clusterings.
    n_anchors, n_neighbors
        A member's anchors, and the links from each sample to them. Its views share both equally.

    Departures
    ----------
    - The nearest anchors are found exactly. The authors' program looks only near one of them, and
      fails if the anchors are few.
    - The program scales nothing. We give it rows of length 1.
    - A link whose weight is under 1e-10 is dropped, where the program keeps every link. If the
      graph then has more parts than groups are asked for, the largest parts become the groups.
      Rounding would otherwise choose among them.
    - If k-means leaves a group empty, it takes the sample that fits worst.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.eye(2).repeat(20, 0).repeat(5, 1) + np.random.RandomState(0).rand(40, 10) / 9
    >>> labels = FastMICE(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist() == [True] * 20 + [False] * 20
    True
    """

    info = Info(
        title="FastMICE",
        citation=Citation(
            "huang2023fast",
            "D. Huang and C.-D. Wang and J.-H. Lai",
            "Fast multi-view clustering via ensembles: towards scalability, superiority, and "
            "simplicity",
            "IEEE Transactions on Knowledge and Data Engineering",
            2023,
            doi="10.1109/TKDE.2023.3236698",
        ),
        seconds="0.03 + 1e-3 n + 1e-5 nc + 2e-7 nz + 2e-5 d",
        floats="1e7 + 3 nz + 200 n + 10 nc + 2e3 d",
        chosen_on=("msrc-v1", "ngs"),
        needs_complete=True,
    )

    n_init: Count = 5
    n_members: Count = 20
    n_anchors: Count = 1000
    n_neighbors: Count = 5

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        members = [self._member(views, rng) for _ in range(self.n_members)]
        B = sparse.hstack([sparse.csr_array(one_hot(x, x.max() + 1)) for x in members], "csr")
        return Solution(embedding=transfer_cut(B, self.n_clusters))

    def _cluster_points(self, embedding: Array, rng: np.random.RandomState) -> Array:
        return spherical_kmeans(embedding, self.n_clusters, rng, _CONSENSUS_STEPS, self.n_init)

    def _member(self, views: Views, rng: np.random.RandomState) -> Array:
        chosen = rng.permutation(views.n_views)[: rng.randint(1, views.n_views + 1)]
        p = math.ceil(min(max(self.n_anchors, 2 * self.n_clusters), views.n_samples) / len(chosen))
        k = math.ceil(self.n_neighbors / len(chosen))
        graphs = []
        for X in (views.observed[v] for v in chosen):
            width = math.ceil(rng.uniform(0.2, 0.8) * X.shape[1])
            part = X[:, np.sort(rng.permutation(X.shape[1])[:width])]
            graphs.append(anchor_graph(part, quick_anchors(part, p, rng), k))
        q = min(rng.randint(self.n_clusters, 2 * self.n_clusters + 1), views.n_samples)
        embedding = transfer_cut(sparse.hstack(graphs, "csr"), q)
        return spherical_kmeans(embedding, q, rng, _MEMBER_STEPS, 1)


def quick_anchors(X: Matrix, p: int, rng: np.random.RandomState) -> Matrix:
    """p means, after a few steps of k-means on 10p random samples."""
    if p == X.shape[0]:
        return X
    sample = X[rng.permutation(X.shape[0])[: 10 * p]]
    options = {"init": dense(sample[:p]), "n_init": 1, "max_iter": _ANCHOR_STEPS, "tol": 0}
    return library_kmeans(sample, p, **options).cluster_centers_


def anchor_graph(X: Matrix, anchors: Matrix, k: int) -> Matrix:
    """exp(−δ²/2σ²) at each sample's k nearest anchors, in rows of length 1. σ is the mean δ."""
    near, squares = nearest_anchors(X, anchors, k)
    extra = squares - squares[:, :1]  # This leaves the scaled rows the same, and none vanishes.
    weights = unit_rows(np.exp(extra / (-2 * (np.sqrt(squares).mean() + EPS) ** 2)))
    return graph_from_neighbours(near, weights * (weights > _LEAST_WEIGHT), anchors.shape[0])


def transfer_cut(B: Matrix, q: int) -> Array:
    """The samples' spectral embedding, from the small graph of B's columns (Li et al., 2012)."""
    walk = scale_rows(B, reciprocal(B.sum(axis=1)))
    W = B.T @ walk
    vectors = top_eigenpairs(normalise_affinity(W), q)[1]
    return unit_rows(walk @ scale_rows(vectors, reciprocal(np.sqrt(W.sum(axis=1)))))


def spherical_kmeans(
    E: Array, q: int, rng: np.random.RandomState, steps: int, n_init: int
) -> Array:
    """k-means for rows of length 1, with centres of length 1. Each start is q random rows."""
    best, most = np.empty(0), -np.inf
    for _ in range(n_init):
        centres, labels = E[rng.permutation(len(E))[:q]], np.empty(0)
        for _ in range(steps):
            before, labels = labels, nearest_means(-centres @ E.T, 1e-9)
            if np.array_equal(before, labels):
                break
            sums = one_hot(labels, q).T @ E
            centres = unit_rows(sums)
        if (closeness := np.vdot(sums, centres)) > most + 1e-9:
            best, most = centres, closeness
    return first_smallest(-E @ best.T, 1e-9)  # Copies stay together, even if a group is then empty.
