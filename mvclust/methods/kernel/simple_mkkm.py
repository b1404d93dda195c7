"""SimpleMKKM: simple multiple kernel k-means."""

import numpy as np

from mvclust.citation import Citation
from mvclust.methods.base import Solution, estimator
from mvclust.methods.info import Info
from mvclust.methods.kernel.base import KernelClusterer
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.methods.kernel.steps import directions, inverse_loss_weights
from mvclust.methods.parameters import Count, NonNegative


@estimator
class SimpleMKKM(KernelClusterer):
    """Kernel k-means under the kernel weights that are worst for it, so that no kernel dominates.

    Minimises over weights γ on the simplex the largest tr(HᵀK_γH) over orthonormal H, where
    K_γ = Σ_p γ_p² K_p. The labels are k-means on the unit-length rows of H.

    A kernel with less structure gets more weight, which is the opposite of MKKM. A view of pure
    noise therefore does much harm.

    Parameters
    ----------
    max_iter, tol
        It stops when no weight moves by more than `tol`.

    Departures
    ----------
    - The authors' program follows the gradient, with a line search of many eigenproblems. Here a
      round has one eigenproblem. It moves γ by 2/(t + 3) of the way, in round t, to the weights
      that are best for the present H. The problem is convex, so the optimum is the same.
    - A kernel of zeros, as a constant view gives, gets no weight. It would otherwise take all.
    - The final k-means keeps the best of `n_init` starts. The program averages the scores of 20
      runs.

    Examples
    --------
    >>> import numpy as np
    >>> X = np.array([[0.0, 0], [0, 1], [1, 0], [8, 8], [8, 9], [9, 8]])
    >>> labels = SimpleMKKM(n_clusters=2, random_state=0).fit_predict([X, X**2])
    >>> (labels == labels[0]).tolist()
    [True, True, True, False, False, False]
    """

    info = Info(
        title="SimpleMKKM",
        citation=Citation(
            "liu2023simplemkkm",
            "X. Liu",
            "SimpleMKKM: simple multiple kernel k-means",
            "IEEE Transactions on Pattern Analysis and Machine Intelligence",
            2023,
            volume="45(4)",
            pages="5174-5186",
        ),
        seconds="0.03 + 1e-7 Vn² + 2e-9 Vn²c",
        floats="3 n² + Vn² + 2 nz",
        takes="kernels",
        needs_complete=True,
    )

    max_iter: Count = 100
    tol: NonNegative = 1e-5

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        used = (kernels.traces > 0) | (kernels.traces <= 0).all()
        gamma, objective = used / used.sum(), []
        for t in range(self.max_iter):
            H = kernels.eigenvectors(gamma**2, self.n_clusters)
            alignments = kernels.traces - kernels.losses(H)
            objective.append(float(gamma**2 @ alignments))
            move = 2 / (t + 3) * (inverse_loss_weights(alignments[used]) - gamma[used])
            if converged := np.abs(move).max() <= self.tol:
                break
            gamma[used] += move
        self.weights_ = gamma
        return Solution(embedding=directions(H), objective=objective, converged=converged)
