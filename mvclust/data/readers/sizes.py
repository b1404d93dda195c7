"""Measure a file of arrays from its headers, so that one past the limits is never unpacked."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mvclust.data import limits


class Tally:
    """What a file has declared so far. Each addition is checked at once."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._most_bytes = limits.unpacked(path, limits.ARRAY_BYTES, limits.ARRAY_PACKING)
        self._values = self._bytes = self._elements = 0

    def add(self, *, values: int = 0, size: int = 0, elements: int = 0) -> None:
        self._values += values
        self._bytes += size
        self._elements += elements
        limits.check(self._path, self._values, limits.VALUES, "values")
        limits.check(self._path, self._bytes, self._most_bytes, "bytes once unpacked")
        limits.check(self._path, self._elements, limits.ELEMENTS, "variables and cell elements")

    def add_sparse(self, shape: Sequence[int], stored: int) -> None:
        limits.check(self._path, max(shape, default=0), limits.SIDE, "rows or columns in a matrix")
        self.add(values=stored)


def measure_hdf5(path: Path) -> dict[str, bool]:
    """The variables' names, each with whether it is plain data rather than an object."""
    import h5py

    with h5py.File(path, "r") as file:
        tally, links = Tally(path), dict[str, Any]()
        file.visititems_links(links.__setitem__)
        for name, link in links.items():
            item = file[name] if isinstance(link, h5py.HardLink) else None
            if item is None or getattr(item, "external", None) or getattr(item, "is_virtual", None):
                raise ValueError(f"'{name}' is a link, or points to data in other files")
            tally.add_sparse([int(item.attrs.get("MATLAB_sparse", 0))], 0)
            values = math.prod(getattr(item, "shape", None) or [0])
            tally.add(elements=1, values=values, size=values and values * item.dtype.itemsize)
        return {x: "MATLAB_object_decode" not in file[x].attrs for x in file if x[0] != "#"}
