"""The four ways to fill kernels once, before they are clustered. Each keeps the observed block."""

import numpy as np
from scipy import sparse

from mvclust.methods.kernel.kernel_set import KernelSet, RowFilledSet
from mvclust.numerics.arrays import Array, squared_row_norms

#: Rows handled at a time, so that no temporary array is as large as a kernel.
_STRIP = 512


def fill_mean(kernels: KernelSet) -> KernelSet:
    """Put each absent sample at the feature-space mean of the observed ones: T = 11ᵀ/n_o."""
    return kernels.imputed(np.ones((kernels.n_samples, 1)), delta=0)


def fill_alignment(kernels: KernelSet, n_clusters: int, delta: float) -> KernelSet:
    """Impute once, from the leading eigenvectors of the average zero-filled kernel."""
    if kernels.present.all():
        return kernels
    return kernels.imputed(kernels.eigenvectors(uniform(kernels), n_clusters), delta)


def fill_knn(kernels: KernelSet, n_neighbors: int) -> KernelSet:
    """Give an absent sample the mean of the nearest rows of T, the average of the other kernels.

    Between two absent samples, the value of the later one stands.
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
        halves.append(rows)
    return RowFilledSet(kernels, halves)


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


def _cheapest(costs: Array, own: Array, k: int) -> tuple[Array, Array]:
    """The k cheapest columns of each row but its own, and how much dearer the next one is."""
    costs[np.arange(len(own)), own] = np.inf
    columns = np.argpartition(costs, k, axis=1)[:, : k + 1]
    cheapest = np.take_along_axis(costs, columns, axis=1)
    return columns[:, :k], cheapest[:, k] - cheapest[:, :k].max(axis=1)
