"""The solver of EE-IMVC and EE-R-IMVC, which impute each kernel's embedding and not the kernel."""

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.kernel.base import KernelClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.kernel.steps import directions
from mvclust.methods.parameters import Count, NonNegative
from mvclust.numerics.arrays import Array
from mvclust.numerics.linalg import unique_polar
from mvclust.numerics.stopping import has_settled

CITATION = Citation(
    "liu2021efficient",
    "Xinwang Liu and Miaomiao Li and Chang Tang and Jingyuan Xia and Jian Xiong and Li Liu and "
    "Marius Kloft and En Zhu",
    "Efficient and effective regularized incomplete multi-view clustering",
    "IEEE Transactions on Pattern Analysis and Machine Intelligence",
    2021,
    volume="43(8)",
    pages="2634-2646",
    doi="10.1109/TPAMI.2020.2974828",
)
SECONDS, FLOATS = "0.06 + 6e-8 Vn² + 3e-11 n²z", "3 n² + Vn² + 2 nz"


@estimator
class LateFusion(KernelClusterer):
    """Maximises ⟨H, Σ_p w_p E_pR_p + prior⟩. There is no prior unless a subclass gives `_prior`."""

    n_init: Count = 50
    max_iter: Count = 101
    tol: NonNegative = 1e-4

    def _prior(self, kernels: KernelSet) -> Array | float:
        return 0.0

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        c, m, prior = self.n_clusters, kernels.n_kernels, self._prior(kernels)
        E = np.array([kernels.only(p).eigenvectors(np.ones(1), c) for p in range(m)])
        E *= kernels.present.T[:, :, None]
        absent = [np.flatnonzero(~seen) for seen in kernels.present.T]
        aligned, w, objective = E.copy(), np.full(m, m**-0.5), []
        for _ in range(self.max_iter):
            H = unique_polar(np.tensordot(w, aligned, 1) + prior)
            for p, rows in enumerate(absent):
                R = unique_polar(E[p].T @ H)
                if len(rows):
                    E[p, rows] = unique_polar(H[rows] @ R.T)
                aligned[p] = E[p] @ R
            agreements = np.tensordot(aligned, H, 2)
            if length := np.linalg.norm(agreements):
                w = agreements / length
            objective.append(float(w @ agreements + np.sum(H * prior)))
            if converged := has_settled(objective, self.tol, after=3):
                break
        self.weights_ = w
        return Solution(embedding=directions(H), objective=objective, converged=converged)
