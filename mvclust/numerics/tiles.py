"""Large symmetric matrices with masked rows and columns, read once and in their upper half."""

from collections.abc import Iterator

import numpy as np

from mvclust.numerics.arrays import Array
from mvclust.numerics.compiled import compiled

#: Tiles of this shape stay in the processor's cache.
_HEIGHT, _WIDTH = 48, 384
#: Up to this size, a whole matrix does.
_WHOLE_SIZE = 700


def upper_tiles(n: int) -> Iterator[tuple[slice, slice]]:
    """Tiles that cover the upper triangle. The first of each strip begins with a diagonal block."""
    for top in range(0, n, _HEIGHT):
        for left in range(top, n, _WIDTH):
            yield slice(top, min(top + _HEIGHT, n)), slice(left, min(left + _WIDTH, n))


def add_transpose(X: Array) -> Array:
    """X + Xᵀ, in place."""
    for rows, columns in upper_tiles(len(X)):
        X[rows, columns] = tile = X[rows, columns] + X[columns, rows].T
        X[columns, rows] = tile.T
    return X


def masked_times(K: Array, mask: Array, H: Array) -> Array:
    """ZH, where Z is K with zeros in the rows and columns at which `mask` is 0."""
    if len(K) <= _WHOLE_SIZE:
        return ((H.T * mask) @ K * mask).T
    kept = np.flatnonzero(mask).astype(np.uintp)
    H, product = H[kept], np.zeros((len(kept), H.shape[1]))
    for rows, columns in upper_tiles(len(kept)):
        tile = _gather(K, kept[rows], kept[columns])
        if rows.start == columns.start:
            tile[:, : len(tile)] /= 2  # the diagonal block is its own twin
        product[rows] += tile @ H[columns]
        product[columns] += tile.T @ H[rows]
    whole = np.zeros((len(K), H.shape[1]))
    whole[kept] = product
    return whole


@compiled
def add_upper(strip: Array, K: Array, mask: Array, weight: float, top: int) -> None:
    """To the rows from `top` on, add weight·Z right of the diagonal, and half of that on it."""
    for i in range(top, top + len(strip)):
        if mask[i]:
            out, row, seen = strip[i - top, i:], K[i, i:], mask[i:]
            for j in range(len(out)):
                out[j] += weight * seen[j] * row[j]
            out[0] -= weight * row[0] / 2


@compiled
def add_masked(tile: Array, K: Array, mask: Array, top: int, left: int) -> None:
    """Add the part of Z that has this corner."""
    seen = mask[left:]
    for i in range(len(tile)):
        if mask[top + i]:
            out, row = tile[i], K[top + i, left:]
            for j in range(len(out)):
                out[j] += seen[j] * row[j]


@compiled
def _gather(K: Array, rows: Array, columns: Array) -> Array:
    tile = np.empty((len(rows), len(columns)))
    for i in range(len(rows)):
        out, row = tile[i], K[rows[i]]
        for j in range(len(columns)):
            out[j] = row[columns[j]]
    return tile
