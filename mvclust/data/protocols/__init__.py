"""Protocols: what a run sees of a dataset at each ratio and seed, and in what order.

Every draw uses `RandomState`, whose streams NumPy has frozen, so that a seed means the same
mask in every release.
"""

from importlib.metadata import entry_points

from mvclust.data.protocols import corrupted, missing
from mvclust.data.protocols.base import Case, Protocol, RowOrder, order_rows
from mvclust.data.protocols.missing import RandomMasks
from mvclust.errors import InputError, unknown
from mvclust.numerics.arrays import Array

__all__ = [
    "Case",
    "Protocol",
    "RowOrder",
    "built_in_protocols",
    "draw_mask",
    "get_protocol",
    "order_rows",
]


def built_in_protocols() -> dict[str, type[Protocol]]:
    """Each class of this package that has a name."""
    found = [*vars(missing).values(), *vars(corrupted).values()]
    classes = (x for x in found if isinstance(x, type) and issubclass(x, Protocol))
    return {cls.name: cls for cls in classes if hasattr(cls, "name")}


def get_protocol(name: str) -> type[Protocol]:
    """A built-in protocol, or one that a package offers in the group ``mvclust.protocols``."""
    if name in (built_in := built_in_protocols()):
        return built_in[name]
    offered = {point.name.lower(): point for point in entry_points(group="mvclust.protocols")}
    if name not in offered:
        raise unknown("protocol", name, [*built_in, *offered])
    try:
        return offered[name].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"the protocol '{name}' cannot be imported: {error}") from None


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
    drawn = {name: x for name, x in built_in_protocols().items() if issubclass(x, RandomMasks)}
    if protocol not in drawn:
        raise unknown("protocol that draws masks", protocol, drawn)
    masks = drawn[protocol](shared_draw=shared_draw)
    masks.check_ratio(ratio, n_samples, n_views)
    return masks.draw(ratio, seed, n_samples, n_views)
