"""Which samples a run sees in which views, and in what order.

Every draw uses `RandomState`, whose streams NumPy has frozen, so that a seed means the same
mask in every release.
"""

import math
from fractions import Fraction
from typing import Literal, TypeAlias, get_args

import numpy as np

from mvclust.errors import InputError, unknown
from mvclust.numerics.arrays import Array

Protocol: TypeAlias = Literal[
    "as-is", "random-missing", "paired-preserve", "incomplete-samples", "absent-kernel", "from-file"
]
RowOrder: TypeAlias = Literal["shuffled", "stored", "sorted"]

_DRAWN = ("random-missing", "paired-preserve", "incomplete-samples", "absent-kernel")
# A seed feeds separate streams, so that a mask tells nothing of the row order or of a start.
_MASK_STREAM, _ORDER_STREAM = 1, 2


def check_ratio(
    protocol: str, ratio: float, n_samples: int, n_views: int, *, shared_draw: bool = False
) -> None:
    """Refuse a ratio at which some sample would have no view, or some view no sample."""
    if protocol not in _DRAWN:
        raise unknown("protocol that draws masks", protocol, _DRAWN)
    if not 0 <= ratio <= 1:
        raise InputError(f"a ratio is a share from 0 to 1, such as 0.3, but this is {ratio:g}")
    count = _count(protocol, ratio, n_samples)
    if count and n_views == 1:
        raise InputError(
            f"{protocol} at ratio {ratio:g} needs two views or more, and there is one. Use "
            "as-is, or absent-kernel with a bank of kernels"
        )
    if protocol == "random-missing" and count * n_views > n_samples * (n_views - 1):
        largest = math.floor(1000 * (n_views - 1) / n_views) / 1000
        raise InputError(
            f"random-missing cannot remove {ratio:g} of each of {n_views} views and leave every "
            f"sample a view; the largest possible ratio is {largest:g}. If you mean the share of "
            "samples that lose views, use the protocol incomplete-samples"
        )
    if shared_draw and count == n_samples:
        raise InputError("with shared_draw, a ratio of 1 would empty a kernel; use a smaller one")


def draw_mask(
    protocol: str,
    ratio: float,
    seed: int,
    n_samples: int,
    n_views: int,
    *,
    shared_draw: bool = False,
) -> Array:
    """n_samples × n_views, True where a sample is kept. Rows are in stored order.

    It is the mask that a config with this protocol, ratio and seed gets. With `shared_draw`, all
    the incomplete samples lose the same views.
    """
    check_ratio(protocol, ratio, n_samples, n_views, shared_draw=shared_draw)
    count = _count(protocol, ratio, n_samples)
    rng = np.random.RandomState([_MASK_STREAM, seed, count])
    if protocol == "random-missing":
        return _remove_from_each_view(count, n_samples, n_views, rng)
    present = np.ones((n_samples, n_views), dtype=bool)
    chosen = rng.permutation(n_samples)[:count]
    draws = min(count, 1) if shared_draw else count
    present[chosen] = _partial_rows(draws, n_views, rng, fair=protocol != "absent-kernel")
    return present


def order_rows(row_order: str, seed: int, labels: Array) -> Array:
    """The stored index of each row of a run. "sorted" is by class, and shuffled within classes."""
    if row_order not in get_args(RowOrder):
        raise unknown("row order", row_order, get_args(RowOrder))
    if row_order == "stored":
        return np.arange(len(labels))
    order = np.random.RandomState([_ORDER_STREAM, seed]).permutation(len(labels))
    return order[np.argsort(labels[order], kind="stable")] if row_order == "sorted" else order


def _count(protocol: str, ratio: float, n_samples: int) -> int:
    """Samples removed per view (random-missing), or samples that lose views (the others)."""
    exact = Fraction(str(ratio)) * n_samples  # in floats, 0.29 × 100 is under 29
    if protocol == "random-missing":
        return math.floor(exact)
    rounded = math.floor(exact + Fraction(1, 2))  # halves go up, as in MATLAB
    return n_samples - rounded if protocol == "paired-preserve" else rounded


def _remove_from_each_view(
    count: int, n_samples: int, n_views: int, rng: np.random.RandomState
) -> Array:
    """Each view loses the first `count` samples of its own ordering; then bare samples are mended.

    A sample with no view gets one back, and that view loses instead the next sample of its
    ordering that can spare it. While the ratio is possible, some view has such a sample.
    """
    present = np.ones((n_samples, n_views), dtype=bool)
    queues = []
    for v in range(n_views):
        ordering = rng.permutation(n_samples)
        present[ordering[:count], v] = False
        queues.append(iter(ordering[count:]))
    for bare in np.flatnonzero(~present.any(axis=1)):
        for v in rng.permutation(n_views):
            donor = next((i for i in queues[v] if present[i].sum() > 1), None)
            if donor is not None:
                present[bare, v], present[donor, v] = True, False
                break
    return present


def _partial_rows(count: int, n_views: int, rng: np.random.RandomState, *, fair: bool) -> Array:
    """Rows that each keep a view and lose one: by fair coins, or by a threshold drawn per row."""
    rows = np.ones((count, n_views), dtype=bool)
    while len(again := np.flatnonzero(rows.all(axis=1) | ~rows.any(axis=1))):
        threshold = 0.5 if fair else rng.rand(len(again), 1)
        rows[again] = rng.rand(len(again), n_views) >= threshold
    return rows
