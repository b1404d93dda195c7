"""Fair, fast comparison tables for multi-view clustering."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mvclust._utils.progress import track
from mvclust._version import __version__

# The package `leaderboard` has the name of our function. Only its first import would bind that
# name here, so import it now and free the name.
import_module("mvclust.leaderboard")
del globals()["leaderboard"]

if TYPE_CHECKING:
    from mvclust.api import leaderboard, plot, read_labels, read_runs, run, table, write_report
    from mvclust.data.loading import load

__all__ = [
    "__version__",
    "leaderboard",
    "load",
    "methods",
    "plot",
    "read_labels",
    "read_runs",
    "run",
    "table",
    "track",
    "write_report",
]


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts at once."""
    if name == "methods":
        return import_module("mvclust.methods")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("mvclust.data.loading" if name == "load" else "mvclust.api"), name)
