"""Estimates of a run's time and memory, from the cost that its method declares."""

from collections.abc import Iterable

from mvclust.config.schema import EXTERNAL, Config, MethodEntry
from mvclust.experiment.datasets import MaskedDataset
from mvclust.experiment.grid import Grid
from mvclust.experiment.methods import Method
from mvclust.methods.cost import Size

#: The bytes of a worker that has imported the scientific libraries.
_WORKER_BYTES = 200e6


def too_slow(
    method: Method, entry: MethodEntry, size: Size, masked: MaskedDataset, config: Config
) -> str:
    """The reason to skip it, if any. Only the declared cost decides, never the machine."""
    limit = entry.max_seconds or config.max_seconds
    if not (limit and method.info.seconds and method.info.expected_seconds(size) > limit):
        return ""
    title, name = method.info.title, masked.dataset.name
    reason = f"{title} is estimated to take over {limit:g} seconds a fit on '{name}'"
    return f"{reason}, which is too long to tune it" if entry.grid else reason


def size_in_method(method: Method, entry: MethodEntry, grid: Grid, masked: MaskedDataset) -> Size:
    """The size of the data in the method. They are dense once filled, centred or a user's."""
    stays_sparse = method.is_built_in and entry.impute != "mean"
    if stays_sparse and not any(x.densifies for x in grid.scalings(None)):
        return masked.size
    return masked.size._replace(z=masked.size.d)


def harness_bytes(
    method: Method, masked: MaskedDataset, datasets: Iterable[MaskedDataset]
) -> float:
    """What a worker holds besides the method's arrays: itself, the datasets, and copies of one."""
    n, n_views = masked.size.n, masked.n_views
    if method.name == EXTERNAL or (method.is_built_in and masked.has_bank):
        copies = 0.0  # a kernel method's cost counts the kernels
    elif masked.gives_kernels:
        copies = 8 * n**2 * (n_views + 2 + n_views * masked.has_bank)
    else:
        copies = 2 * (masked.bytes if method.is_built_in else 8 * n * masked.size.d)
    return _WORKER_BYTES + sum(other.bytes for other in datasets) + copies
