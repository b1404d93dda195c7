"""DIVIDE: decoupled contrastive multi-view clustering with high-order random walks."""

from mvclust.citation import Citation
from mvclust.methods.base import estimator
from mvclust.methods.deep.base import Data
from mvclust.methods.deep.networks import mean, unit
from mvclust.methods.deep.pytorch import Tensor, torch
from mvclust.methods.deep.teachers import Pair, TeacherClusterer, Translators
from mvclust.methods.info import Info
from mvclust.methods.parameters import Count


@estimator
class DIVIDE(TeacherClusterer):
    """Contrasts each view's codes with a slowly moving teacher's, within and across views.

    A student gives the codes Z_v, its running average gives the keys K_v, and a translator G_vw
    maps view v's codes into view w's space. On batches of complete samples it minimises

        mean_v CE(Z_v, K_v, T_v) + mean_(v≠w) CE(G_vw(Z_v), K_w, T_w),

    where the targets T_v also count as positive the samples that a random walk among the keys
    reaches. A missing key is translated from the observed ones. The labels are k-means on the
    translated keys, side by side.

    Parameters
    ----------
    n_steps
        The steps of the random walk.

    Departures
    ----------
    - `reduce_views` is on by default.
    - The authors' program takes two views. With more, each ordered pair has a translator, and
      losses and translations are averaged.
    - Every epoch draws new batches. The program keeps one order, and so never sees the rows that do
      not fill a batch.
    - The final k-means has 10 starts, as it had with the scikit-learn of the paper's time.
    """

    info = Info(
        title="DIVIDE",
        citation=Citation(
            "lu2024decoupled",
            "Yiding Lu and Yijie Lin and Mouxing Yang and Dezhong Peng and Peng Hu and Xi Peng",
            "Decoupled contrastive multi-view clustering with high-order random walks",
            "AAAI Conference on Artificial Intelligence",
            2024,
            volume="38",
            pages="14193-14201",
        ),
        seconds="4 V + 0.03 nV + 6e-6 nd",
        floats="4e7 + 1e7 V + 3e3 d + 2 nd + 400 nV",
        search={"temperature": (0.2, 0.5, 1.0), "n_steps": (1, 3, 5, 7)},
        chosen_on=("scene-15",),
        deep=True,
        needs_some_complete=True,
    )

    n_steps: Count = 5

    def _loss(self, Z: list[Tensor], K: list[Tensor], P: dict[Pair, Tensor], warm: bool) -> Tensor:
        TK = [target_keys(keys, self.n_steps if warm else 0) for keys in K]
        within = [cross_entropy(Z[v], K[v], TK[v], self.temperature) for v in range(len(Z))]
        across = [cross_entropy(P[v, w], K[w], TK[w], self.temperature) for v, w in P]
        return mean(within) + mean(across)

    def _embed(self, data: Data, K: list[Tensor], G: Translators) -> Tensor:
        return embed(data, K, G)


def target_keys(K: Tensor, steps: int) -> Tensor:
    """TK for T = (I + M^steps)/2, where M is exp(−‖k_i − k_j‖²/0.1) with rows of sum 1.

    The loss needs T only in this product, so no power of the b × b matrix M is formed.
    """
    if not steps:
        return K
    M, walked = (K @ (K.T * (2 / 0.1))).softmax(dim=1), K
    for _ in range(steps):
        walked = M @ walked
    return (K + walked) / 2


def cross_entropy(Z: Tensor, K: Tensor, TK: Tensor, temperature: float) -> Tensor:
    """−Σ T_ij ln softmax_j(cos(z_i, k_j)/τ) / b², for unit keys and rows of T that sum to 1.

    The divisor b² leaves gradients so small that Adam's ε damps them, as in the authors' program.
    """
    Z = unit(Z) / temperature
    return ((Z @ K.T).logsumexp(dim=1).sum() - (Z * TK).sum()) / len(Z) ** 2


def embed(data: Data, K: list[Tensor], G: Translators) -> Tensor:
    """Every key, observed or translated, passes through its own view's translators."""

    def block(v: int) -> Tensor:
        keys = data.fill(v, K[v], lambda w: G[w, v](K[w]))
        return unit(mean([G[v, w](keys) for w in data.views if w != v]))

    return unit(torch.cat([block(v) for v in data.views], dim=1))
