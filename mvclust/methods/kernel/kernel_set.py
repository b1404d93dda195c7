"""Incomplete kernels, and all that the methods compute from them, without completing any.

With Z_p for kernel p with zeros at its absent samples, a completed kernel is Z_p + E_p + E_pᵀ.
Only E_p is stored, and where it has low rank, only its factors. The kernels themselves may be
shared between processes, so they stay in the order in which they are stored: private arrays
follow that order, and whatever is passed in or out follows the caller's.
"""

from collections.abc import Sequence

import numpy as np

from mvclust.numerics.arrays import Array
from mvclust.numerics.linalg import block_lanczos_top, signs_of_largest, top_eigenpairs
from mvclust.numerics.products import (
    add_masked,
    add_transpose,
    add_upper,
    masked_times,
    upper_tiles,
)

#: A sum of kernels is formed in strips of this many entries, which stay in the processor's cache.
_STRIP_ENTRIES = 65_536
#: Up to this many samples, or this many per cluster, LAPACK beats an iterative eigensolver.
_DENSE_SIZE, _DENSE_PER_CLUSTER = 700, 20


class KernelSet:
    """m kernels on n samples, zero at the absent samples until they are filled.

    Sample i is row `order[i]` of each of the n × n `matrices`. Their entries at absent samples
    must be finite, and are multiplied by zero.
    """

    def __init__(self, matrices: Sequence[Array], order: Array, present: Array) -> None:
        self.n_samples, self.n_kernels = present.shape
        self.present = present
        self.matrices = matrices
        self.order = order
        #: The sample in each stored row, and the m × n mask of the stored rows.
        self.sample = np.argsort(order)
        self.masks = np.ascontiguousarray(present[self.sample].T, dtype=float)
        self.traces = np.sum(self.masks * [K.diagonal() for K in matrices], axis=1)
        self._B = self._R = np.empty((self.n_kernels, self.n_samples, 0))
        self._last_products: tuple[Array, Array] | None = None
        self._last_eigenvectors: Array | None = None

    def imputed(self, H: Array, delta: float) -> "KernelSet":
        """The kernels with K_ou = K_oo T and K_uu = TᵀK_oo T, for T = H_o(H_oᵀH_o + δI)⁻¹H_uᵀ.

        For orthonormal H and Q = I − HHᵀ, that T equals −Q_ou(Q_uu + δI)⁻¹. With N = Z_p H and
        R = H_u(H_oᵀH_o + δI)⁻¹, zero in the observed rows, E_p is BRᵀ for B = N + R HᵀN/2.
        """
        N = self._observed_products(H)
        H = H[self.sample]
        H_o = self.masks[:, :, None] * H
        filled = KernelSet(self.matrices, self.order, self.present)
        filled._last_products = self._last_products
        filled._last_eigenvectors = self._last_eigenvectors
        filled._R = (H - H_o) @ np.linalg.inv(H.T @ H_o + delta * np.eye(H.shape[1]))
        filled._B = N + filled._R @ (H.T @ N / 2)
        return filled

    def only(self, p: int) -> "KernelSet":
        """Kernel p alone, zero at its absent samples."""
        return KernelSet([self.matrices[p]], self.order, self.present[:, [p]])

    def eigenvectors(self, weights: Array, k: int) -> Array:
        """The k leading eigenvectors of Σ_p weights_p K_p, as columns.

        Rounding would decide their signs, and those of a zero eigenvalue altogether. So the
        largest entry of each is positive, and the latter are returned as zeros.
        """
        K = self._half_sum(weights)
        B, R = np.hstack(list(self._B * weights[:, None, None])), np.hstack(list(self._R))
        if self.n_samples <= max(_DENSE_SIZE, _DENSE_PER_CLUSTER * k):
            K += B @ R.T
            values, H = top_eigenpairs(K + K.T, k)
        else:
            add_transpose(K)
            values, H = block_lanczos_top(
                lambda X: (X.T @ K + (X.T @ R) @ B.T + (X.T @ B) @ R.T).T,
                self._start(k),
                k,
                tol=1e-5,
            )
            self._last_eigenvectors = H
        values, H = values[:k], H[self.order, :k]
        return H * signs_of_largest(H) * (np.abs(values) > 1e-10 * np.abs(values).max())

    def losses(self, H: Array) -> Array:
        """tr(K_p(I − HHᵀ)) for each kernel: its relaxed kernel k-means loss."""
        N = self._observed_products(H)
        H = H[self.sample]
        return self.traces - np.einsum("pij,ij->p", N, H) + 2 * self._fill_losses(H)

    def inner_products(self, labels: Array) -> Array:
        """⟨A, B⟩ for all A, B among the m kernels, the same-label indicator and its complement."""
        m, labels = self.n_kernels, labels[self.sample]
        left, right = np.dstack([self._B, self._R]), np.dstack([self._R, self._B]).mT.copy()
        products = np.zeros((m + 2, m + 2))
        for rows, columns in upper_tiles(self.n_samples):
            tiles = np.empty((m + 2, rows.stop - rows.start, columns.stop - columns.start))
            np.matmul(left[:, rows], right[:, :, columns], out=tiles[:m])
            for p in range(m):
                self._add_tile(tiles[p], p, rows, columns)
            tiles[m] = labels[rows, None] == labels[columns]
            tiles[m + 1] = 1 - tiles[m]
            if rows.start == columns.start:
                tiles[:, :, : tiles.shape[1]] *= np.sqrt(0.5)  # the diagonal block occurs only once
            pairs = tiles.reshape(m + 2, -1)
            products += 2 * (pairs @ pairs.T)
        return products

    def absent_rows(self, p: int) -> Array:
        """The rows of completed kernel p for its absent samples, in ascending order."""
        B, R = self._B[p, self.order], self._R[p, self.order]
        absent = ~self.present[:, p]
        return B[absent] @ R.T + R[absent] @ B.T

    def observed_block(self, p: int) -> Array:
        """A copy of K_oo of kernel p."""
        rows = self.order[self.present[:, p]]
        return self.matrices[p][np.ix_(rows, rows)]

    def observed_sum(self) -> Array:
        """Σ_p Z_p, in stored order."""
        return add_transpose(KernelSet._half_sum(self, np.ones(self.n_kernels)))

    def _half_sum(self, weights: Array) -> Array:
        """An X with X + Xᵀ = Σ_p weights_p K_p, without the fillings of low rank."""
        X = np.zeros((self.n_samples, self.n_samples))
        used = np.flatnonzero(weights).tolist()
        height = max(_STRIP_ENTRIES // len(X), 1)
        for top in range(0, len(X), height):
            for p in used:
                add_upper(X[top : top + height], self.matrices[p], self.masks[p], weights[p], top)
        return X

    def _add_tile(self, tile: Array, p: int, rows: slice, columns: slice) -> None:
        """Add a part of K_p, without any filling of low rank."""
        add_masked(tile, self.matrices[p], self.masks[p], rows.start, columns.start)

    def _fill_losses(self, H: Array) -> Array:
        """tr(E_p(I − HHᵀ)) for each kernel."""
        traces = np.einsum("pij,pij->p", self._B, self._R)
        return traces - np.einsum("pij,pij->p", H.T @ self._B, H.T @ self._R)

    def _observed_products(self, H: Array) -> Array:
        """Z_p H for each p. An imputation and the losses that follow it share one result."""
        if self._last_products is None or self._last_products[0] is not H:
            pairs = zip(self.matrices, self.masks, strict=True)
            stored = H[self.sample]
            self._last_products = H, np.stack([masked_times(*pair, stored) for pair in pairs])
        return self._last_products[1]

    def _start(self, k: int) -> Array:
        """The last eigenvectors found, or else a block that is the same in every fit."""
        width = k + 6 + k // 8
        if self._last_eigenvectors is not None and self._last_eigenvectors.shape[1] == width:
            return self._last_eigenvectors
        return np.random.RandomState(0).standard_normal((self.n_samples, width))[self.sample]


class RowFilledSet(KernelSet):
    """Kernels whose E_p has no low rank. `halves[p]` is its rows at the absent samples."""

    def __init__(self, kernels: KernelSet, halves: Sequence[Array]) -> None:
        super().__init__(kernels.matrices, kernels.order, kernels.present)
        self._halves = halves
        self._absent = [np.flatnonzero(mask == 0) for mask in self.masks]

    def absent_rows(self, p: int) -> Array:
        absent, rows = self._absent[p], self._halves[p].copy()
        rows[:, absent] += rows[:, absent].T
        return rows[np.ix_(np.argsort(self.sample[absent]), self.order)]

    def _half_sum(self, weights: Array) -> Array:
        X = super()._half_sum(weights)
        for weight, absent, E in zip(weights, self._absent, self._halves, strict=True):
            for start in range(0, len(absent), 16):
                X[absent[start : start + 16]] += weight * E[start : start + 16]
        return X

    def _add_tile(self, tile: Array, p: int, rows: slice, columns: slice) -> None:
        super()._add_tile(tile, p, rows, columns)
        for part, down, across in (tile, rows, columns), (tile.T, columns, rows):
            inside = slice(*np.searchsorted(self._absent[p], [down.start, down.stop]))
            part[self._absent[p][inside] - down.start] += self._halves[p][inside, across]

    def _fill_losses(self, H: Array) -> Array:
        return np.array(
            [
                E[np.arange(len(absent)), absent].sum() - np.vdot(H[absent], E @ H)
                for absent, E in zip(self._absent, self._halves, strict=True)
            ]
        )
