"""The estimator that every multiple-kernel method extends."""

from collections.abc import Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from mvclust.data.kernels import KernelBlock, check_kernel, gaussian_kernel, linear_kernel
from mvclust.data.views import Views, as_matrices, check_coverage, check_present, nan_rows
from mvclust.errors import InputError
from mvclust.methods.base import Clusterer, Prepared, Solution, estimator
from mvclust.methods.kernel.kernel_set import KernelSet
from mvclust.numerics.arrays import Array, dense


@estimator
class KernelClusterer(Clusterer):
    """A method that clusters one kernel per view. Subclasses give `_cluster`.

    Parameters
    ----------
    kernel
        "gaussian" or "linear" builds a kernel from each view's observed rows, centred and of
        unit diagonal; the Gaussian's width is the mean squared distance. With "precomputed",
        `Xs` is a list of symmetric n × n kernels, which are used as they are. An absent sample
        is a row of NaN, or False in `present`; its row and column are ignored.

    Attributes
    ----------
    weights_ : (n_kernels,)
        The weight that each kernel ended with.
    """

    paper_scaling = "none"

    kernel: Literal["gaussian", "linear", "precomputed"] = "gaussian"

    def _cluster(self, kernels: KernelSet, rng: np.random.RandomState) -> Solution:
        raise NotImplementedError

    def _solve(self, views: Views, rng: np.random.RandomState) -> Solution:
        return self._cluster(self._kernel_set(views), rng)

    @property
    def _takes_kernels(self) -> bool:
        return self.kernel == "precomputed"

    def _prepare(self, Xs: Any, present: Any, rng: np.random.RandomState) -> Prepared:
        """Each view's observed rows or, of precomputed kernels, each one's `KernelBlock`."""
        if not self._takes_kernels:
            return super()._prepare(Xs, present, rng)
        if self._scaling_name not in ("auto", "none"):
            raise InputError(
                f"preprocess '{self.preprocess}' scales features, but the input is precomputed "
                "kernels; set it to 'none'"
            )
        blocks = isinstance(Xs, Sequence) and Xs and all(isinstance(K, KernelBlock) for K in Xs)
        views = _check_blocks(Xs, present) if blocks else _check_matrices(Xs, present)
        check_coverage(views.present)
        self._check_suits(views.present)
        return Prepared(views, np.arange(views.n_samples), views.n_samples)

    def _kernel_set(self, views: Views) -> KernelSet:
        if self._takes_kernels and (order := _shared_order(views)) is not None:
            return KernelSet([block.matrix for block in views.observed], order, views.present)
        n = views.n_samples
        matrices = [np.zeros((n, n)) for _ in views.observed]
        for p, X in enumerate(views.observed):
            matrices[p][np.ix_(views.rows(p), views.rows(p))] = self._observed_block(X, p)
        return KernelSet(matrices, np.arange(n), views.present)

    def _observed_block(self, X: Any, p: int) -> Array:
        if not self._takes_kernels:
            return gaussian_kernel(X) if self.kernel == "gaussian" else linear_kernel(X)
        K = X.take()
        check_kernel(K, f"kernel {p}")
        return (K + K.T) / 2


@estimator
class CompletingClusterer(KernelClusterer):
    """A kernel method that also fills in the absent samples. `_cluster` sets `_completed`."""

    if TYPE_CHECKING:  # at run time, an annotation here would be a parameter
        _completed: KernelSet = field(init=False)

    def recovered_rows(self, p: int) -> Array:
        """The n_absent × n rows of completed kernel p at its absent samples, in ascending order."""
        return self._completed.absent_rows(p)


class _UncheckedBlock(KernelBlock):
    """A block of a caller's array. Unlike a block of a kernel bank, it is copied and checked."""


def _check_matrices(Xs: Any, present: Any) -> Views:
    matrices = as_matrices(Xs)
    mask = check_present(present, (matrices[0].shape[0], len(matrices)))
    blocks = []
    for p, K in enumerate(matrices):
        if K.shape[0] != K.shape[1]:
            raise InputError(
                f"kernel {p} must be n × n, not of shape {K.shape}. If it holds features, set "
                "kernel to 'gaussian' or 'linear'"
            )
        mask[:, p] &= ~nan_rows(K)
        blocks.append(_UncheckedBlock(dense(K), np.flatnonzero(mask[:, p])))
    return Views(blocks, mask)


def _check_blocks(blocks: Sequence[KernelBlock], present: Any) -> Views:
    n_samples = len(blocks[0] if present is None else present)
    mask = check_present(present, (n_samples, len(blocks)))
    for p, (block, count) in enumerate(zip(blocks, mask.sum(axis=0), strict=True)):
        if len(block) != count:
            raise InputError(
                f"the block of kernel {p} has {len(block)} samples, but present marks {count}"
            )
    return Views(list(blocks), mask)


def _shared_order(views: Views) -> Array | None:
    """Each sample's stored row, if the blocks come from one bank that can be used in place."""
    n = views.n_samples
    order = np.empty(n, dtype=np.intp)
    for p, block in enumerate(views.observed):
        order[views.rows(p)] = block.rows
    usable = np.array_equal(np.sort(order), np.arange(n)) and all(
        not isinstance(block, _UncheckedBlock)
        and (block.matrix.shape, block.matrix.dtype) == ((n, n), float)
        and np.array_equal(block.rows, order[views.rows(p)])
        and np.isfinite(block.matrix.diagonal()).all()
        for p, block in enumerate(views.observed)
    )
    return order if usable else None
