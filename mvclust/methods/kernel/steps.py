"""Steps that several of the kernel methods share. Equation numbers are the AMKC paper's."""

from typing import Literal, TypeAlias

import numpy as np

from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.numerics.arrays import Array, one_hot, unit_rows
from mvclust.numerics.kmeans import kmeans, library_kmeans
from mvclust.numerics.stopping import has_settled as has_settled  # a released import path

PseudoLabels: TypeAlias = Literal["kmeans", "argmax"]
Target: TypeAlias = Literal["within", "between"]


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
    """Labels from the relaxed assignment H of Eq. 3.

    k-means carries on from the `previous` labels, if there are any. Fresh starts would land in
    another local optimum at every iteration, and the loop would never come to rest.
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
    """Eqs. 4-6: μ = (I/C + UᵀU)⁻¹Uᵀs, where U has a row for each pair of samples.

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
