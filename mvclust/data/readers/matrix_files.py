"""Files that store matrices: MATLAB, NumPy and Matrix Market.

Each file is measured from its headers first, so that a file over the limits is never unpacked.
Nothing is unpickled.
"""

import faulthandler
import math
import os
import zipfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np
from scipy import sparse

from mvclust.data.readers import formats
from mvclust.data.readers.formats import MAX_ARRAY_BYTES, check_limit, reading
from mvclust.errors import InputError

_MAT_COMPRESSED = 15  # the data type miCOMPRESSED of MATLAB's format


def read_variables(path: Path) -> dict[str, Any]:
    """The variables of a MATLAB, NumPy or Matrix Market file, by name."""
    formats.check_file(path, MAX_ARRAY_BYTES)
    match formats.suffix_of(path):
        case ".mat":
            remedy = "Download it again, or save it with `save -v7` or `save -v7.3`"
            with reading(path, "a MATLAB file", remedy):
                return _read_mat(path)
        case ".mtx":
            with reading(path, "a Matrix Market file"):
                return _read_matrix_market(path)
        case _:
            with reading(path, "a NumPy file", "Save it again with numpy.savez"):
                return _read_numpy(path)


class _SizeCounter:
    """Adds up the sizes that a file declares, and checks the limits after each addition."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._max_bytes = formats.max_unpacked_bytes(path, MAX_ARRAY_BYTES, formats.MAX_COMPRESSION)
        self._values = self._bytes = self._count = 0

    def add(self, *, values: int = 0, n_bytes: int = 0, variables: int = 0) -> None:
        self._values += values
        self._bytes += n_bytes
        self._count += variables
        check_limit(self._path, self._values, formats.MAX_VALUES, "values")
        check_limit(self._path, self._bytes, self._max_bytes, "bytes once unpacked")
        check_limit(self._path, self._count, formats.MAX_VARIABLES, "variables and cell elements")


def _check_sides(path: Path, shape: Sequence[int]) -> None:
    check_limit(path, max(shape, default=0), formats.MAX_SIDE, "rows or columns in a matrix")


def _read_mat(path: Path) -> dict[str, Any]:
    """The values are arrays, sparse matrices, text, lists for cells, and dicts for structs.

    Axes of length 1 are removed, and a cell of one element becomes that element. A variable that
    cannot be read, such as an object of a MATLAB class, is None. The variables are in the order
    of the file, or for version 7.3 in the order of their names.
    """
    from pymatreader import read_mat
    from scipy.io.matlab import matfile_version

    def read(names: list[str]) -> dict[str, Any]:
        """If a variable cannot be read, split the list until only that variable is lost."""
        try:
            return read_mat(path, variable_names=names or None)
        except Exception as error:
            if isinstance(error, OSError) or not names:  # A file that ends too early is refused.
                raise
            return read(names[::2]) | read(names[1::2]) if len(names) > 1 else {}

    if (version := matfile_version(str(path), appendmat=False)[0]) == 2:
        is_data = measure_hdf5(path)
        content = read([name for name in is_data if is_data[name]] or ["#"])
        return {name: _sort_fields(content.get(name)) for name in is_data}
    names = _measure_mat_v5(path) if version else []
    if _crashes(lambda: read(names)):
        raise ValueError("it is damaged")
    content = dict.fromkeys(names) | read(names)
    return {k: None if _is_object(x) else x for k, x in content.items() if not k.startswith("__")}


def _measure_mat_v5(path: Path) -> list[str]:
    """Check the limits, and return the names of the variables."""
    from scipy.io.matlab import varmats_from_mat, whosmat

    with path.open("rb") as file:
        sizes, variables = _SizeCounter(path), varmats_from_mat(file)
    for _, stream in variables:
        with suppress(TypeError):  # An object has no shape.
            ((_, shape, kind),) = whosmat(stream)
            if kind in ("cell", "struct"):
                sizes.add(variables=math.prod(shape))
            elif kind not in ("sparse", "logical"):  # A logical matrix may be sparse too.
                sizes.add(values=math.prod(shape))
            _check_sides(path, shape)
        # A compressed variable gives its unpacked size in its first bytes.
        start = bytes(stream.getbuffer()[126:4096])
        order: Any = "little" if start[:2] == b"IM" else "big"
        if int.from_bytes(start[2:6], order) == _MAT_COMPRESSED:
            tag = zlib.decompressobj().decompress(start[10:], 8)
            sizes.add(n_bytes=int.from_bytes(tag[4:], order))
    return [name for name, _ in variables if name]


def measure_hdf5(path: Path) -> dict[str, bool]:
    """Check the limits. Return, by name, whether each variable is data and not a MATLAB object."""
    import h5py

    with h5py.File(path, "r") as file:
        sizes, links = _SizeCounter(path), dict[str, object]()
        file.visititems_links(links.__setitem__)
        for name, link in links.items():
            item = file[name] if isinstance(link, h5py.HardLink) else None
            if item is None or getattr(item, "external", None) or getattr(item, "is_virtual", None):
                raise ValueError(f"'{name}' is a link, or points to data in other files")
            _check_sides(path, [int(item.attrs.get("MATLAB_sparse", 0))])
            values = math.prod(getattr(item, "shape", None) or [0])
            sizes.add(variables=1, values=values, n_bytes=values and values * item.dtype.itemsize)
        return {x: "MATLAB_object_decode" not in file[x].attrs for x in file if x[0] != "#"}


def _crashes(read: Callable[[], object]) -> bool:
    """Try `read` in a copy of this process, because SciPy crashes on some damaged files."""
    if not hasattr(os, "fork"):
        return False
    if not (child := os.fork()):
        try:
            faulthandler.disable()
            read()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


def _is_object(value: object) -> bool:
    return isinstance(value, dict) and ("_TypeSystem" in value or {"s0", "s1", "arr"} < {*value})


def _sort_fields(value: object) -> object:
    """pymatreader gives the fields of a version 7.3 struct in an order that varies between runs."""
    if isinstance(value, dict):
        return {name: _sort_fields(value[name]) for name in sorted(value)}
    return [_sort_fields(item) for item in value] if isinstance(value, list) else value


def _read_numpy(path: Path) -> dict[str, Any]:
    """A .npy or `scipy.sparse.save_npz` file has one array, which gets the name of the file."""
    sizes = _SizeCounter(path)
    if path.suffix.lower() == ".npy":
        with path.open("rb") as file:
            _measure_npy(file, str(path), sizes)
        return {path.stem: np.load(path, allow_pickle=False)}
    with zipfile.ZipFile(path) as archive:
        names = [name.removesuffix(".npy") for name in archive.namelist() if name.endswith(".npy")]
        sizes.add(variables=len(names))
        for name in names:
            with archive.open(f"{name}.npy") as stream:
                _measure_npy(stream, f"'{name}' in {path}", sizes)
    with np.load(path, allow_pickle=False) as content:
        if not {"format", "shape", "data"} <= set(names):
            return {name: content[name] for name in names}
        _check_sides(path, content["shape"].tolist())
    return {path.stem: sparse.load_npz(path)}


def _measure_npy(stream: IO[bytes], where: str, sizes: _SizeCounter) -> None:
    if np.lib.format.read_magic(stream) == (1, 0):
        shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    else:
        shape, _, dtype = np.lib.format.read_array_header_2_0(stream)
    if dtype.hasobject:
        raise InputError(
            f"{where} holds pickled Python objects, which are never loaded because they can run "
            "code. Save each view as a separate array: numpy.savez(file, X1=X1, X2=X2, y=y)"
        )
    values = abs(math.prod(shape))
    sizes.add(values=values, n_bytes=values * dtype.itemsize)


def _read_matrix_market(path: Path) -> dict[str, Any]:
    from scipy.io import mminfo, mmread

    *shape, n_entries = mminfo(path)[:3]
    _check_sides(path, shape)
    check_limit(path, n_entries, formats.MAX_VALUES, "values")
    return {formats.stem_of(path): sparse.csr_array(mmread(path, spmatrix=False))}
