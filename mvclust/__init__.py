"""Fair, fast comparison tables for multi-view clustering."""

from mvclust._version import __version__

__all__ = ["__version__"]
