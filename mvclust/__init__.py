"""Fair, fast comparison tables for multi-view clustering."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mvclust._version import __version__

if TYPE_CHECKING:
    from mvclust import methods
    from mvclust.api import read_labels, run
    from mvclust.data.loading import load

__all__ = ["__version__", "load", "methods", "read_labels", "run"]

_HOMES = {"run": "mvclust.api", "read_labels": "mvclust.api", "load": "mvclust.data.loading"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts at once."""
    if name == "methods":
        return import_module("mvclust.methods")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
