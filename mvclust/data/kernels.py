"""Kernel banks: their recipes, how they are built and shared, and the blocks that methods see.

A recipe is a tuple of items: "linear", "poly:D" for (xᵀy + 1)^D, or "gaussian:W" for
exp(−‖x − y‖²/(2W)). An item that ends in "@0,2" uses those feature columns only, counted from 0.
"""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mvclust.data.dataset import Dataset
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.errors import InputError
from mvclust.numerics.arrays import EPS, Array, Matrix, dense, max_abs, reciprocal

#: The 15 kernels of the AMKC paper.
DEFAULT_RECIPE = (
    "linear",
    *(f"poly:{degree}" for degree in (2, 3, 4)),
    *(f"gaussian:1e{exponent}" for exponent in range(-10, 11, 2)),
)

_ITEM = re.compile(
    r"(?:linear|poly:(?P<degree>\d{1,3})|gaussian:(?P<width>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?))"
    r"(?:@(?P<columns>\d+(?:,\d+)*))?"
)
#: This many rows are handled at a time, so that no temporary array is as large as a kernel.
_STRIP = 128


class KernelBlock:
    """The observed block matrix[rows][:, rows] of a symmetric kernel, without a copy.

    `rows` are the stored indices of the observed samples, in the order in which the method gets
    them. No other entry of `matrix` affects a result, and nothing is written to it, so it may be
    shared and read-only.
    """

    def __init__(self, matrix: Array, rows: Array) -> None:
        self.matrix = np.asarray(matrix)
        self.rows = np.asarray(rows, dtype=np.intp)

    def __len__(self) -> int:
        return len(self.rows)

    def take(
        self, rows: Array | slice = slice(None), columns: Array | slice = slice(None)
    ) -> Array:
        """A copy of some rows and columns of the block; by default, of all."""
        return self.matrix[self.rows[rows]].take(self.rows[columns], axis=1)


class _Item(NamedTuple):
    degree: int | None
    width: float | None
    columns: list[int] | None


def check_recipe(recipe: Sequence[str], n_features: int) -> None:
    """Refuse an item that is malformed, or that names a column beyond `n_features`."""
    for text in recipe:
        if max(_parse(text).columns or [0]) >= n_features:
            raise InputError(
                f"kernel '{text}' names a column that is not there: the columns are numbered "
                f"0 to {n_features - 1}"
            )


def bank_size(dataset: Dataset) -> int:
    """The number of kernels that `build_bank` gives."""
    return dataset.n_views * (1 if dataset.kind == "kernels" else len(_recipe(dataset)))


def build_bank(dataset: Dataset, folder: Path | None = None) -> list[Array]:
    """The kernels that `absent-kernel` masks, each centred and of unit diagonal.

    If the dataset consists of kernels, those are used. Otherwise each item of its recipe, or of
    `DEFAULT_RECIPE`, is applied to the first view, then to the second, and so on. With a `folder`,
    each kernel is written there before the next is built, and read-only memory maps are returned.
    """
    if folder is None:
        return list(_bank(dataset))
    folder.mkdir(parents=True, exist_ok=True)
    kernels = _bank(dataset)
    for p in range(bank_size(dataset)):
        np.save(folder / f"kernel-{p:06}.npy", next(kernels))
    return open_bank(folder)


def open_bank(folder: Path) -> list[Array]:
    """The kernels that `build_bank` wrote to `folder`, as read-only memory maps."""
    return [np.load(path, mmap_mode="r") for path in sorted(folder.glob("kernel-*.npy"))]


def check_kernel(K: Array, name: str) -> None:
    """Refuse a square matrix that has gaps or is not symmetric."""
    if not np.isfinite(scale := max_abs(K)):
        raise InputError(
            f"{name} has NaN or infinite values between observed samples. An absent sample is a "
            "whole row of NaN"
        )
    for start in range(0, len(K), _STRIP):
        strip = slice(start, start + _STRIP)
        # Loose enough for a kernel that was saved in single precision or with five digits.
        if max_abs(K[strip, start:] - K[start:, strip].T) > 1e-4 * scale:
            raise InputError(
                f"{name} is not symmetric. If it is a kernel, replace it by (K + K.T) / 2; if it "
                "holds features, do not declare it a kernel"
            )


def refuse_distances(K: Array, name: str) -> None:
    """Refuse distances: their diagonal is zero, and their main centred eigenvalue is negative."""
    block = K[:300, :300]
    if max_abs(block.diagonal()) <= 1e-4 * max_abs(block) and block.min() >= -1e-4 * block.max():
        values = np.linalg.eigvalsh(block - block.mean(0) - block.mean(1)[:, None] + block.mean())
        if -values[0] > 1.5 * abs(values[-1]):
            raise InputError(
                f"{name} holds distances, not similarities, so as a kernel it would pull far "
                "samples together. Turn it into a kernel first, such as exp(-D**2 / mean(D**2))"
            )


def linear_kernel(X: Matrix) -> Array:
    """The centred linear kernel of X's rows, with unit diagonal."""
    return _standardise(_inner_products(X))


def gaussian_kernel(X: Matrix, width: float | None = None) -> Array:
    """The centred kernel exp(−‖x − y‖²/(2·width)) of X's rows, with unit diagonal.

    The default width is the mean squared distance between two rows.
    """
    K = _inner_products(X)
    norms = K.diagonal().copy()
    for start in range(0, len(K), _STRIP):
        strip = K[start : start + _STRIP]
        sums = norms[start : start + _STRIP, None] + norms
        strip[:] = sums - 2 * strip
        # A narrow kernel would turn the rounding error between duplicate samples into data.
        strip[strip < 64 * EPS * sums] = 0
    K /= -2 * (width or K.mean() or 1.0)
    # Centring cancels the 1 that expm1 leaves out, and a wide kernel keeps its digits.
    return _standardise(np.expm1(K, out=K))


def _polynomial_kernel(X: Matrix, degree: int) -> Array:
    K = dense(X @ X.T)
    K += 1
    K /= max_abs(K)  # This prevents an overflow, and the unit diagonal removes the scale anyway.
    return _standardise(np.power(K, degree, out=K))


def _inner_products(X: Matrix) -> Array:
    """XXᵀ after a shift of the origin, which changes neither distances nor a centred kernel."""
    if isinstance(X, np.ndarray):
        X = X - X[0]  # Unlike subtracting the mean, this is exact for a constant feature.
    return dense(X @ X.T)


def _standardise(K: Array) -> Array:
    """Centre K and scale it to unit diagonal, in place. A sample at the centre gets zeros."""
    noise = 64 * EPS * np.abs(K.diagonal())
    means = K.mean(axis=1)
    noise += 64 * EPS * np.abs(means)
    means -= means.mean() / 2
    diagonal = K.diagonal() - 2 * means
    factors = reciprocal(np.sqrt(np.where(diagonal > noise, diagonal, 0)))
    for start in range(0, len(K), _STRIP):
        strip = slice(start, start + _STRIP)
        K[strip] -= means[strip, None] + means
        K[strip] *= factors[strip, None] * factors
    return K


def _recipe(dataset: Dataset) -> Sequence[str]:
    return dataset.kernels or DEFAULT_RECIPE


def _parse(text: str) -> _Item:
    if match := _ITEM.fullmatch("".join(str(text).lower().split())):
        degree, width, columns = match.groups()
        item = _Item(
            int(degree) if degree else None,
            float(width) if width else None,
            [int(column) for column in columns.split(",")] if columns else None,
        )
        if item.degree != 0 and item.width not in (0, math.inf):
            return item
    raise InputError(
        f"'{text}' is not a kernel. Write linear, poly:D with a whole degree from 1 to 999, or "
        "gaussian:W with a width above 0; add @0,2 to use only those columns"
    )


def _bank(dataset: Dataset) -> Iterator[Array]:
    if not dataset.present.all():
        raise InputError(
            f"a kernel bank needs every sample in every view, but '{dataset.name}' lacks some. "
            "Use the protocol as-is"
        )
    for v, X in enumerate(dataset.views):
        if dataset.kind == "kernels":
            yield _precomputed_kernel(dense(X), f"kernel {v} of '{dataset.name}'")
        else:
            check_recipe(_recipe(dataset), X.shape[1])
            scaled = PREPROCESSORS[dataset.kernel_scaling](X)
            yield from (_kernel(scaled, _parse(text)) for text in _recipe(dataset))


def _precomputed_kernel(K: Array, name: str) -> Array:
    check_kernel(K, name)
    return _standardise(np.ascontiguousarray(K + K.T))


def _kernel(X: Matrix, item: _Item) -> Array:
    if item.columns:
        X = X[:, item.columns]
    if item.degree:
        return _polynomial_kernel(X, item.degree)
    return gaussian_kernel(X, item.width) if item.width else linear_kernel(X)
