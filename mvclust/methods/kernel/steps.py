"""Steps that several kernel methods share: fillings, multiple kernel k-means and kernel weights."""

import warnings
from typing import Literal, TypeAlias

import numpy as np
from scipy import sparse

from mvclust.citation import Citation
from mvclust.methods.base import Solution
from mvclust.methods.kernel.kernel_set import KernelSet, RowFilledSet
from mvclust.numerics.arrays import Array, one_hot, squared_row_norms, unit_rows
from mvclust.numerics.kmeans import kmeans, library_kmeans
from mvclust.numerics.stopping import has_settled

#: Rows handled at a time, so that no temporary array is as large as a kernel.
_STRIP = 512
#: The defaults of multiple kernel k-means.
MAX_ITER, TOL = 101, 1e-3
#: The paper of MKKM-IK, which also defines the two-stage baselines.
CITATION = Citation(
    "liu2017multiple",
    "X. Liu and M. Li and L. Wang and Y. Dou and J. Yin and others",
    "Multiple kernel k-means with incomplete kernels",
    "AAAI Conference on Artificial Intelligence",
    2017,
    pages="2259-2265",
)
PseudoLabels: TypeAlias = Literal["kmeans", "argmax"]
Target: TypeAlias = Literal["within", "between"]


def fill_mean(kernels: KernelSet) -> KernelSet:
    """Put each absent sample at the feature-space mean of the observed ones: T = 11ᵀ/n_o."""
    return kernels.imputed(np.ones((kernels.n_samples, 1)), delta=0)


def fill_alignment(kernels: KernelSet, n_clusters: int, delta: float) -> KernelSet:
    """Impute once, from the leading eigenvectors of the average zero-filled kernel."""
    if kernels.present.all():
        return kernels
    return kernels.imputed(kernels.eigenvectors(uniform(kernels), n_clusters), delta)


def fill_knn(kernels: KernelSet, n_neighbors: int, *, full_length: bool = False) -> KernelSet:
    """Give an absent sample the mean of the nearest rows of T, the average of the other kernels.

    Between two absent samples, the value of the later one is used. With `full_length`, an absent
    sample's diagonal entry is the mean of the observed ones.
    """
    if kernels.present.all():
        return kernels
    total = kernels.observed_sum()
    T = np.empty_like(total)
    k = min(n_neighbors, kernels.n_samples - 1)
    halves = []
    for K, mask in zip(kernels.matrices, kernels.masks, strict=True):
        absent = np.flatnonzero(mask == 0)
        np.multiply(K, mask, out=T)
        T[absent] = 0
        np.subtract(total, T, out=T)
        nearest = _nearest_rows(T, absent, k, kernels.sample)
        shares = np.full(nearest.size, 1 / (k * (kernels.n_kernels - 1)))
        starts = np.arange(len(absent) + 1) * k
        rows = sparse.csr_array((shares, nearest.ravel(), starts), (len(absent), len(T))) @ T
        # E_p takes all of a pair's value in the later sample's row, and half of a diagonal entry.
        turn = kernels.sample[absent]
        rows[:, absent] *= (1 + np.sign(turn[:, None] - turn)) / 2
        if full_length:
            rows[np.arange(len(absent)), absent] = K.diagonal() @ mask / mask.sum() / 2
        halves.append(rows)
    return RowFilledSet(kernels, halves)


def fill(
    kernels: KernelSet, name: str, n_clusters: int, delta: float, n_neighbors: int = 7
) -> KernelSet:
    """The kernels after the filling "zero", "mean", "knn" or "alignment"."""
    if name == "knn":
        return fill_knn(kernels, n_neighbors)
    if name == "alignment":
        return fill_alignment(kernels, n_clusters, delta)
    return fill_mean(kernels) if name == "mean" else kernels


def uniform(kernels: KernelSet) -> Array:
    """The weights 1/m."""
    return np.full(kernels.n_kernels, 1 / kernels.n_kernels)


def _nearest_rows(T: Array, rows: Array, k: int, sample: Array) -> Array:
    """The k other rows of T that are nearest to each of `rows`. The earlier sample wins a tie.

    The search costs n² per row, so it runs in single precision, and again in double precision
    for the few rows whose k-th neighbour is not clearly nearer than the next.
    """
    norms = squared_row_norms(T)
    scale = norms.max() or 1.0
    offsets = (norms / scale + 1e-13 * sample) / 2
    rough = np.multiply(T, scale**-0.5, out=np.empty(T.shape, np.float32), casting="same_kind")
    nearest = np.empty((len(rows), k), dtype=np.intp)
    gaps = np.empty(len(rows))
    for start in range(0, len(rows), _STRIP):
        at = slice(start, start + _STRIP)
        costs = offsets.astype(np.float32) - rough[rows[at]] @ rough.T
        nearest[at], gaps[at] = _cheapest(costs, rows[at], k)
    unclear = np.flatnonzero(gaps < 1e-5)
    for start in range(0, len(unclear), _STRIP):
        again = unclear[start : start + _STRIP]
        nearest[again], _ = _cheapest(offsets - T[rows[again]] @ T.T / scale, rows[again], k)
    return np.sort(nearest, axis=1)


def _cheapest(costs: Array, rows: Array, k: int) -> tuple[Array, Array]:
    """Each row's k columns of least cost, other than itself, and the gap to the next cost."""
    costs[np.arange(len(rows)), rows] = np.inf
    columns = np.argpartition(costs, k, axis=1)[:, : k + 1]
    cheapest = np.take_along_axis(costs, columns, axis=1)
    return columns[:, :k], cheapest[:, k] - cheapest[:, :k].max(axis=1)


def mkkm(
    kernels: KernelSet,
    n_clusters: int,
    max_iter: int = MAX_ITER,
    tol: float = TOL,
    *,
    distrust: bool = False,
) -> tuple[Solution, Array]:
    """Alternate between H and γ, and return the solution with its γ.

    A negative loss shows that a kernel is indefinite. With `distrust` it counts as the largest.
    """
    gamma, objective = uniform(kernels), []
    for _ in range(max_iter):
        H = kernels.eigenvectors(gamma**2, n_clusters)
        losses = kernels.losses(H)
        indefinite = losses < -1e-8 * np.abs(kernels.traces).max()
        if distrust:
            losses = np.where(indefinite, np.abs(losses).max(), losses)
        gamma = inverse_loss_weights(losses)
        objective.append(float(gamma**2 @ losses))
        if converged := has_settled(objective, tol, after=3):
            break
    if indefinite.any() and not distrust:
        warnings.warn(
            f"kernel {losses.argmin()} is not positive semidefinite, which a filling can "
            "cause. Its loss is negative, so it took all the weight",
            stacklevel=2,
        )
    return Solution(embedding=directions(H), objective=objective, converged=converged), gamma


def directions(H: Array) -> Array:
    """H's rows at length 1. A row that is zero but for rounding is put at the mean of the others.

    Such a sample is in no kernel that has weight. At the origin, it would be equally far from
    every starting centre of k-means, and rounding would choose among them.
    """
    rows, known = unit_rows(H), np.abs(H).max(axis=1) > 1e-11
    rows[~known] = rows[known].mean(axis=0) if known.any() else 0
    return rows


def pseudo_labels(
    H: Array, previous: Array | None, rule: PseudoLabels, rng: np.random.RandomState, n_init: int
) -> Array:
    """Labels from the relaxed assignment H of AMKC's Eq. 3.

    k-means continues from the `previous` labels, if there are any. New starts would find another
    local optimum at every iteration, and the loop would never converge.
    """
    if rule == "argmax":
        return H.round(10).argmax(axis=1)
    X, k = directions(H), H.shape[1]
    if previous is None or not (members := one_hot(previous, k)).any(axis=0).all():
        return kmeans(X, k, rng, n_init=n_init)
    centres = members.T @ X / members.sum(axis=0)[:, None]
    return library_kmeans(X, k, init=centres, n_init=1, tol=0).labels_


def ridge_weights(
    kernels: KernelSet, labels: Array, C: float, target: Target, clip: bool = True
) -> Array:
    """AMKC's Eqs. 4-6: μ = (I/C + UᵀU)⁻¹Uᵀs, where U has a row for each pair of samples.

    U is never formed: (UᵀU)_pq = ⟨K_p, K_q⟩ and (Uᵀs)_p = ⟨K_p, s⟩. With `clip`, negative weights
    become 0 and the rest are scaled to sum 1; if none is left, all are equal.
    """
    m = kernels.n_kernels
    products = kernels.inner_products(labels)
    right = products[:m, m if target == "within" else m + 1]
    # Copies of a kernel make UᵀU singular, and for large kernels I/C is lost in its rounding.
    ridge = np.maximum(1 / C, 1e-11 * products.diagonal()[:m])
    weights = np.linalg.solve(products[:m, :m] + np.diag(ridge), right)
    if not clip:
        return weights
    weights = np.maximum(weights, 0)
    return weights / weights.sum() if weights.any() else np.full(m, 1 / m)


def inverse_loss_weights(losses: Array) -> Array:
    """The γ on the simplex that minimises Σ_p γ_p² z_p: γ_p is proportional to 1/z_p.

    A kernel of rank c or less can have z_p = 0, and an indefinite one z_p < 0, hence the floor.
    """
    inverses = 1 / np.maximum(losses, 1e-10 * np.abs(losses).max() or 1.0)
    return inverses / inverses.sum()
