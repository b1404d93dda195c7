"""The config that `audit` runs: every entry with its rows sorted by class, and shuffled."""

from dataclasses import replace

from mvclust.config.loading import LoadedConfig
from mvclust.config.schema import EXTERNAL
from mvclust.errors import InputError

ORDERS = ["sorted", "shuffled"]


def in_both_orders(loaded: LoadedConfig) -> LoadedConfig:
    """External rows drop out, as they cannot be rerun. A row that differs by order is split."""
    config = loaded.config
    entries = [entry for entry in config.fitted.values() if entry.name != EXTERNAL]
    if not entries:
        raise InputError(f"{loaded.origin}: external labels cannot be audited; add a method")
    audited = []
    for entry in entries:
        orders = {tuple(e.row_order or config.row_order) for e in entries if e.row == entry.row}
        own = ", ".join(entry.row_order or config.row_order)
        label = entry.label if len(orders) == 1 else f"{entry.row} (as set for {own})"
        audited.append(entry.model_copy(update={"row_order": None, "label": label}))
    update = {"methods": audited, "row_order": ORDERS, "latex": None}
    return replace(loaded, config=config.model_copy(update=update))
