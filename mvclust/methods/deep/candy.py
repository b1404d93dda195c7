"""CANDY: contrastive multi-view clustering against dual noisy correspondence."""

from mvclust.citation import Citation
from mvclust.methods.base import estimator
from mvclust.methods.deep.base import Data
from mvclust.methods.deep.networks import cosines, mean, unit
from mvclust.methods.deep.pytorch import Tensor, torch
from mvclust.methods.deep.teachers import Pair, TeacherClusterer, Translators
from mvclust.methods.info import Info
from mvclust.methods.parameters import Index, NonNegative

_SHARPNESS, _TRUST, _FLOOR = 2 / 0.07, 0.2, 1e-7


@estimator
class CANDY(TeacherClusterer):
    """DIVIDE's networks, with targets that do not trust the given pairs.

    After the warm-up, two samples count as a positive pair across views if the translated code of
    one has the same neighbours as the key of the other. Small singular values of these targets are
    removed as noise. At the end, each sample of the first view takes the best-matching key of each
    other view within a random batch, even on clean data. The labels are k-means on the joined keys.
    It is never told which pairs are wrong.

    Parameters
    ----------
    threshold
        Singular values of the targets below this become 0.

    Departures
    ----------
    - `reduce_views` is on by default.
    - The authors' program takes two views. With more, each ordered pair has a translator, and the
      losses are averaged.
    """

    info = Info(
        title="CANDY",
        citation=Citation(
            "guo2024robust",
            "R. Guo and M. Yang and Y. Lin and X. Peng and P. Hu",
            "Robust contrastive multi-view clustering against dual noisy correspondence",
            "Conference on Neural Information Processing Systems",
            2024,
            volume="37",
            pages="121401-121421",
        ),
        seconds="5 V + 0.05 nV + 0.02 nV² + 2e-5 nd",
        floats="6e7 + 1e7 V + 3e6 V² + 3e3 d + 2 nd + 400 nV",
        search={"threshold": (0.05, 0.2, 0.5), "temperature": (0.2, 0.5, 1.0)},
        chosen_on=("scene-15", "landuse-21"),
        deep=True,
        needs_complete=True,
        takes_unaligned=True,
    )

    warmup_epochs: Index = 20
    threshold: NonNegative = 0.2

    def _loss(self, Z: list[Tensor], K: list[Tensor], P: dict[Pair, Tensor], warm: bool) -> Tensor:
        identity = torch.eye(len(K[0]), device=K[0].device)
        A = [(_SHARPNESS * keys @ keys.T).softmax(dim=1) for keys in K] if warm else []
        within, across = [], []
        for v, codes in enumerate(Z):
            T = rows(A[v] @ A[v].T) if warm else identity
            within.append(cross_entropy(codes, K[v], T, self.temperature))
        for (_, w), codes in P.items():
            T = targets(codes.detach(), K[w], A[w], self.threshold) if warm else identity
            across.append(cross_entropy(codes, K[w], T, self.temperature))
        return mean(within) + mean(across)

    def _embed(self, data: Data, K: list[Tensor], G: Translators) -> Tensor:
        order, blocks = torch.randperm(len(K[0])).to(self.device), [K[0]]
        for v in data.views[1:]:
            translated = G[v, 0](K[v])
            partners = [
                batch[cosines(K[0][batch], translated[batch]).argmax(dim=1)]
                for batch in order.split(self.batch_size)
            ]
            blocks.append(K[v][torch.cat(partners)[order.argsort()]])
        return unit(torch.cat([unit(block) for block in blocks], dim=1))


def rows(A: Tensor) -> Tensor:
    return A / A.sum(dim=1, keepdim=True).clamp(min=_FLOOR)


def targets(P: Tensor, K: Tensor, A: Tensor, threshold: float) -> Tensor:
    """The targets across views, from translated codes P, keys K, and A, the affinity among K.

    They can have negative entries.
    """
    E = (_SHARPNESS * (cosines(P, K) - 1)).exp()
    E.diagonal().div_(E.diagonal().max().clamp(min=_FLOOR))
    M = rows(E) @ A.T
    M.diagonal().add_(_TRUST)
    squares, U = torch.linalg.eigh(M @ M.T)  # This is faster than M's singular values.
    U = U[:, squares >= threshold**2]
    return rows(U @ (U.T @ M))


def cross_entropy(Z: Tensor, K: Tensor, T: Tensor, temperature: float) -> Tensor:
    """−Σ T_ij ln softmax_j(cos(z_i, k_j)/τ) / b², for unit keys."""
    return -(T * (unit(Z) @ K.T / temperature).log_softmax(dim=1)).mean()
