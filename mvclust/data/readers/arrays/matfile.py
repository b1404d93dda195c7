"""The variables of a MATLAB file."""

import faulthandler
import math
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mvclust.data import limits
from mvclust.data.readers.formats import reading
from mvclust.data.readers.sizes import Tally, measure_hdf5


def read_variables(path: Path) -> dict[str, Any]:
    """The file's variables by name: arrays, sparse matrices, text, lists for cells and dicts.

    Axes of length 1 are squeezed out, and a cell of one element is that element. What cannot be
    read, such as an object of a MATLAB class, is None. The order is that of the file, which for
    version 7.3 is that of the names.
    """
    from pymatreader import read_mat
    from scipy.io.matlab import matfile_version

    def read(names: list[str]) -> dict[str, Any]:
        try:
            return read_mat(path, variable_names=names or None)
        except Exception as error:
            if isinstance(error, OSError) or not names:  # cut short, so variables are lost unseen
                raise
            return read(names[::2]) | read(names[1::2]) if len(names) > 1 else {}

    limits.check_file(path, limits.ARRAY_BYTES)
    remedy = "Download it again, or save it with `save -v7` or `save -v7.3`"
    with reading(path, "a MATLAB file", remedy):
        if (version := matfile_version(str(path), appendmat=False)[0]) == 2:
            is_plain = measure_hdf5(path)
            content = read([name for name in is_plain if is_plain[name]] or ["#"])
            return {name: _by_name(content.get(name)) for name in is_plain}
        names = _measure_v5(path) if version else []
        if _crashes(lambda: read(names)):
            raise ValueError("it is damaged")
        content = dict.fromkeys(names) | read(names)
    return {k: None if _is_object(x) else x for k, x in content.items() if not k.startswith("__")}


def _measure_v5(path: Path) -> list[str]:
    """The variables' names. A compressed variable gives its unpacked size in its first bytes."""
    from scipy.io.matlab import varmats_from_mat, whosmat

    with path.open("rb") as file:
        tally, variables = Tally(path), varmats_from_mat(file)
    for _, stream in variables:
        with suppress(TypeError):  # an object has no shape
            ((_, shape, kind),) = whosmat(stream)
            count = 0 if kind in ("sparse", "logical") else math.prod(shape)  # those may be sparse
            tally.add(**{"elements" if kind in ("cell", "struct") else "values": count})
            tally.add_sparse(shape, 0)
        start = bytes(stream.getbuffer()[126:4096])
        order: Any = "little" if start[:2] == b"IM" else "big"
        if int.from_bytes(start[2:6], order) == 15:  # miCOMPRESSED
            tally.add(
                size=int.from_bytes(zlib.decompressobj().decompress(start[10:], 8)[4:], order)
            )
    return [name for name, _ in variables if name]


def _crashes(read: Callable[[], object]) -> bool:
    """SciPy ends the whole process on some damaged files, so a copy of the process reads first."""
    if not hasattr(os, "fork"):
        return False
    if not (child := os.fork()):
        try:
            faulthandler.disable()
            read()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


def _is_object(value: Any) -> bool:
    return isinstance(value, dict) and ("_TypeSystem" in value or {"s0", "s1", "arr"} < {*value})


def _by_name(value: Any) -> Any:
    """pymatreader gives the fields of a version 7.3 struct in an order that varies between runs."""
    if isinstance(value, dict):
        return {name: _by_name(value[name]) for name in sorted(value)}
    return [_by_name(item) for item in value] if isinstance(value, list) else value
