"""FPMVS-CAG: fast parameter-free multi-view subspace clustering with consensus anchor guidance."""

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.data.preprocess import unit_deviation
from mvclust.data.views import Views
from mvclust.methods.anchor.steps import AnchorView, first_samples, latent_anchors, shared_graph
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count
from mvclust.numerics.arrays import Array, Matrix, unit_rows
from mvclust.numerics.linalg import top_singular_vectors
from mvclust.numerics.proximal import view_weights


@estimator
class FPMVSCAG(Clusterer):
    """A k-means with orthonormal centres that all views share. It needs complete views.

    With the samples X_v as rows, it lowers

        Σ_v w_v²‖X_v − Z(W_vA)ᵀ‖²

    over c anchors A and orthonormal maps W_v into the views, with w and each row of Z on the
    simplex. The labels are k-means on the unit-length rows of Z's singular vectors. It starts from
    the first c samples, so the score varies widely with the order of the rows.

    Parameters
    ----------
    n_rounds
        The number of iterations. There is no stopping test.
    fill_empty
        If an anchor ends without samples, start again. After each iteration, each such anchor then
        gets a random half of the samples of the anchor that has the most. This is not in the paper.

    Departures
    ----------
    - The authors' program reports each metric's maximum over 50 k-means runs, chosen with the
      labels. Here the k-means run with the least scatter counts.
    - As in that program, the step for Z leaves w_v² out of its numerator, so the views count
      equally there, and most rows of Z end on a vertex.
    - An anchor without samples adds no direction to the embedding. In the program, rounding
      chooses one.

    Examples
    --------
    >>> X = [[9, 0, 1], [0, 9, 1], [9, 1, 0], [1, 9, 0], [8, 1, 1], [1, 8, 1]]
    >>> labels = FPMVSCAG(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, False, True, False, True, False]
    """

    info = Info(
        title="FPMVS-CAG",
        citation=Citation(
            "wang2022fast",
            "Siwei Wang and Xinwang Liu and Xinzhong Zhu and Pei Zhang and Yi Zhang and Feng Gao "
            "and En Zhu",
            "Fast parameter-free multi-view subspace clustering with consensus anchor guidance",
            "IEEE Transactions on Image Processing",
            2022,
            volume="31",
            pages="556-568",
        ),
        needs_complete=True,
        seconds="0.02 + 5e-9 nzc + 1e-5 nc",
        floats="4 nz + Vnc + 8 nc + 6 dc",
        linear=True,
        revision=2,
    )
    paper_scaling = "zscore"
    unrepaired = {"fill_empty": False}

    n_rounds: Count = 20
    fill_empty: bool = True

    def scale_view(self, X: Matrix) -> Matrix:
        return unit_deviation(X) if self._centres_late(X) else super().scale_view(X)

    def _centres_late(self, X: Matrix) -> bool:
        """Centring would make a sparse view dense, so its mean is subtracted in each product."""
        return self._scaling_name == "zscore" and sparse.issparse(X)

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        flags = map(self._centres_late, views.observed)
        Ys = [AnchorView(views, v, centred=flag) for v, flag in enumerate(flags)]
        Z, objective = self._iterate(Ys, views.n_samples)
        if self.fill_empty and len(_empty_anchors(Z)):
            Z, objective = self._iterate(Ys, views.n_samples, fill_with=rng)
        embedding = unit_rows(top_singular_vectors(Z, self.n_clusters))
        return Solution(embedding=embedding, objective=objective)

    def _iterate(
        self, Ys: list[AnchorView], n: int, fill_with: np.random.RandomState | None = None
    ) -> tuple[Array, list[float]]:
        """Z and the objective. Empty anchors are filled if there is a generator to draw with."""
        Z, equal = first_samples(n, self.n_clusters), np.full(len(Ys), 1 / len(Ys))
        w, A, objective = equal, None, []
        for _ in range(self.n_rounds):
            bases, A = latent_anchors([Y.moments(Z) for Y in Ys], A, w**2, self.n_clusters)
            Z, residuals = shared_graph(Ys, bases, equal, ridge=0, scale=len(Ys) / (w @ w))
            if fill_with is not None:
                _fill_empty_anchors(Z, fill_with)
            w = view_weights(np.sqrt(residuals), 2)
            objective.append(float(w**2 @ residuals))
        return Z, objective


def _empty_anchors(Z: Array) -> Array:
    """A sample belongs to the anchor with the largest entry in its row."""
    return np.setdiff1d(np.arange(Z.shape[1]), Z.argmax(axis=1))


def _fill_empty_anchors(Z: Array, rng: np.random.RandomState) -> None:
    """Change Z in place: each empty anchor takes half of the samples of the fullest one."""
    for empty in _empty_anchors(Z):
        anchor = Z.argmax(axis=1)
        members = np.flatnonzero(anchor == np.bincount(anchor).argmax())
        Z[rng.permutation(members)[: len(members) // 2]] = np.arange(Z.shape[1]) == empty
