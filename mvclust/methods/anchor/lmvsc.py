"""LMVSC: large-scale multi-view subspace clustering in linear time."""

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.anchor.steps import kmeans_anchors
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, Positive
from mvclust.numerics.arrays import Array, Matrix, squared_row_norms
from mvclust.numerics.linalg import top_singular_vectors, with_ridge


@estimator
class LMVSC(Clusterer):
    """Codes each sample by each view's k-means anchors, and clusters the joined codes.

    It needs complete views. For a view's samples X and anchors A as rows, it minimises

        ‖X − ZA‖² + α‖Z‖²

    with each row of Z on the simplex. The labels are k-means on the rows of the leading singular
    vectors of [Z_1 … Z_V]. There is no alternation, and the views are not weighted.

    Parameters
    ----------
    n_anchors
        The number of anchors in each view. It is at least `n_clusters`, and None means that many.
    alpha
        α, which spreads a sample over more anchors. It is in the features' squared units and serves
        all views, so raw counts and views of very different scales suit it badly.

    Departures
    ----------
    - As in the authors' program, an anchor's codes are not divided by the root of their sum.
    - The program fixes the seed of both k-means steps, so its repeats are identical. Here they draw
      from the run's seed, and the final one starts by k-means++.
    - In a view of over 20,000 samples, k-means finds the anchors from a random sample of that size,
      or of 40 for each anchor if that is more.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = LMVSC(2, n_anchors=2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="LMVSC",
        revision=2,
        citation=Citation(
            "kang2020large",
            "Zhao Kang and Wangtao Zhou and Zhitong Zhao and Junming Shao and Meng Han and Zenglin"
            " Xu",
            "Large-scale multi-view subspace clustering in linear time",
            "AAAI Conference on Artificial Intelligence",
            2020,
            volume="34",
            pages="4412-4419",
        ),
        needs_complete=True,
        seconds="0.1 + 2e-7 nz + 2e-4 Vn",
        floats="4 nz + 100 Vn + 200 n + 150 d",
        search={"n_anchors": (None, 50, 100), "alpha": decades(-2, 2, 2)},
    )
    paper_scaling = "none"

    n_init: Count = 10
    n_anchors: Count | None = 50
    alpha: Positive = 1.0

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        m = max(self.n_anchors or 0, self.n_clusters)
        codes = [simplex_codes(X, kmeans_anchors(X, m, rng), self.alpha) for X in views.observed]
        return Solution(embedding=top_singular_vectors(np.hstack(codes), self.n_clusters))


def simplex_codes(X: Matrix, anchors: Array, alpha: float) -> Array:
    """For each row x, the z on the simplex that minimises ‖x − zᵀA‖² + α‖z‖², exactly.

    As z sums to 1 that is zᵀQz for Q = (A − 1xᵀ)(A − 1xᵀ)ᵀ + αI. Its minimiser is proportional to
    that of uᵀ(Q + 11ᵀ)u − 2·1ᵀu over u ≥ 0, a non-negative least-squares problem. Raw features
    can make Q too ill-conditioned for gradient steps.
    """
    from scipy.optimize import nnls  # slow to import

    if not sparse.issparse(X):  # Q does not depend on the origin, but its rounding does
        X, anchors = X - anchors.mean(axis=0), anchors - anchors.mean(axis=0)
    gram, ones = with_ridge(anchors @ anchors.T, alpha), np.ones(len(anchors))
    halves = X @ anchors.T - squared_row_norms(X)[:, None] / 2
    distinct, copies = np.unique(halves, axis=0, return_inverse=True)
    for row in distinct:
        Q = gram - row - row[:, None]
        R = lapack.dpotrf(Q / Q.diagonal().min() + 1)[0]
        u = nnls(R, lapack.dtrtrs(R, ones, trans=1)[0], maxiter=50 * len(R))[0]
        row[:] = u / u.sum()
    return distinct[copies]
