"""DiMSC: diversity-induced multi-view subspace clustering."""

import numpy as np

from mvclust.citation import Citation
from mvclust.data.views import Views
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.complete.steps import spectral_solution
from mvclust.methods.info import Info, decades
from mvclust.methods.parameters import Count, NonNegative, Positive
from mvclust.numerics.arrays import Array, dense
from mvclust.numerics.graphs import laplacian
from mvclust.numerics.self_representation import Dictionary, solve_diagonal_sylvester


@estimator
class DiMSC(Clusterer):
    """A smooth self-representation per view, each pushed to be independent of the others.

    Minimises Σ_v [‖X_v − X_vZ_v‖² + λ_S tr(Z_vL_vZ_vᵀ)] + λ_V Σ_(v<u) HSIC(Z_v, Z_u), where L_v is
    the Laplacian of the view's inner products. The labels are spectral clustering of Σ |Z| + |Z|ᵀ.

    Parameters
    ----------
    lambda_s, lambda_v
        Weights of smoothness and of diversity.
    n_sweeps
        Passes over the views. There is no stopping test.

    Departures
    ----------
    - Samples are scaled to length 1. The authors' program scales nothing, so its weights (1 and
      100, for faces) hold for one file only. The defaults here were chosen with the labels of
      BBCSport.
    - The Sylvester equation is singular when XᵀX is. Its solution of least norm is taken.
    - Negative inner products are no edges of the graph; they would make the objective unbounded.

    Examples
    --------
    >>> X = [[2, 1, 0, 0], [1, 2, 0, 0], [2, 2, 0, 0], [0, 0, 2, 1], [0, 0, 1, 2], [0, 0, 2, 2]]
    >>> labels = DiMSC(2, random_state=0).fit_predict([X, X])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="DiMSC",
        citation=Citation(
            "cao2015diversity",
            "X. Cao and C. Zhang and H. Fu and S. Liu and H. Zhang",
            "Diversity-induced multi-view subspace clustering",
            "IEEE Conference on Computer Vision and Pattern Recognition",
            2015,
            pages="586-594",
            doi="10.1109/CVPR.2015.7298657",
        ),
        needs_complete=True,
        seconds="4e-9 Vn³",
        floats="4 n² + 7 Vn² + 2 nz",
        linear=True,
        search={"lambda_s": (0.01, 0.03, 0.1, 0.3, 1), "lambda_v": decades(0, 2)},
        chosen_on=("bbcsport-544", "bbcsport-544-counts"),
    )

    lambda_s: Positive = 0.03
    lambda_v: NonNegative = 10.0
    n_sweeps: Count = 10

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        """Z_v = W_vT_v for the view's right singular vectors W_v, so that ZᵀZ = TᵀT."""
        data = [Dictionary.of(X) for X in views.observed]
        L = [self.lambda_s * laplacian(np.maximum(dense(X @ X.T), 0)) for X in views.observed]
        T = [represent(view, L_v) for view, L_v in zip(data, L, strict=True)]
        G = [centred_gram(T_v) for T_v in T]
        objective = []
        for _ in range(self.n_sweeps):
            for v, view in enumerate(data):
                T[v] = represent(view, L[v] + self.lambda_v * sum(G[:v] + G[v + 1 :]))
                G[v] = centred_gram(T[v])
            objective.append(self._objective(data, T, L, G))
        Zs = [view.W @ T_v for view, T_v in zip(data, T, strict=True)]
        return spectral_solution(Zs, self.n_clusters, objective)

    def _objective(
        self, data: list[Dictionary], T: list[Array], L: list[Array], G: list[Array]
    ) -> float:
        """L_v1 = 0, so that the smoothness term may use the centred Gram matrix too."""
        total = 0.0
        for v, view in enumerate(data):
            total += np.square(view.X - view.sigma[:, None] * T[v]).sum()
            total += np.vdot(G[v], L[v] + self.lambda_v * sum(G[:v]))
        return total


def represent(view: Dictionary, penalty: Array) -> Array:
    """WᵀZ for the Z of least norm with XᵀXZ + Z·penalty = XᵀX."""
    b, Q = np.linalg.eigh(penalty)
    return solve_diagonal_sylvester(
        view.sigma**2, np.maximum(b, 0), Q, view.sigma[:, None] * view.X
    )


def centred_gram(T: Array) -> Array:
    """HTᵀTH for the centring matrix H. The HSIC of two views is the inner product of these."""
    centred = T - T.mean(axis=1, keepdims=True)
    return centred.T @ centred
