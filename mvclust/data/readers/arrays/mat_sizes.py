"""Measure a MATLAB file from its headers, so that one past the limits is never unpacked."""

import io
import math
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

from mvclust.data import limits

# Codes of the version 5 format: the types of its elements, and the classes of its matrices.
_MATRIX, _COMPRESSED = 14, 15
_DATA_TYPES = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}
_CONTAINERS, _SPARSE, _FUNCTION, _OPAQUE = {1, 2, 3}, 5, 16, 17
_CHUNK = 1 << 20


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


def measure_v5(path: Path) -> None:
    with path.open("rb") as file:
        order = "<" if file.read(128)[126:] == b"IM" else ">"
        _scan(file, order, Tally(path))


def measure_hdf5(path: Path) -> dict[str, bool]:
    """The variables' names, each with whether it is plain data rather than an object."""
    import h5py

    tally = Tally(path)
    with h5py.File(path, "r") as file:
        names = [name for name in file if not name.startswith("#")]
        for name in names:
            _visit(_member(file, name), tally)
        return {name: "MATLAB_object_decode" not in file[name].attrs for name in names}


def _scan(stream: BinaryIO, order: str, tally: Tally, may_inflate: bool = True) -> None:
    """A matrix is its flags, its shape and further elements, so one flat pass meets them all."""
    position, matrix_class, stored, due = 2, 0, 0, 0
    while len(tag := stream.read(8)) == 8:
        kind, size = struct.unpack(f"{order}II", tag)
        if kind in (_MATRIX, _COMPRESSED) and position < due:
            raise ValueError("it is damaged")  # SciPy would take this tag for numbers, and crash
        if kind == _MATRIX:
            position, due = (0, 1) if size else (2, 0)
            continue
        if kind == _COMPRESSED and may_inflate:
            end = stream.tell() + size
            _scan(io.BufferedReader(_Inflated(stream, size)), order, tally, may_inflate=False)
            stream.seek(end)
            continue
        if kind & 0xFFFF not in _DATA_TYPES:
            raise ValueError("it is damaged")
        if short := kind >> 16:  # up to four bytes are kept in the tag itself
            content = tag[4 : 4 + short]
        else:
            tally.add(size=size)
            content = _first_chunk(stream, size + -size % 8)[:size]
        tally.add(size=8)
        if position == 0:
            flags, stored = struct.unpack(f"{order}II", content)
            matrix_class = flags & 0xFF
            due = _elements_due(matrix_class, is_complex=bool(flags & 0x800))
        elif position == 1 and matrix_class != _OPAQUE:
            shape = struct.unpack(f"{order}{len(content) // 4}I", content)[:64]
            if not shape:
                raise ValueError("it is damaged")
            if matrix_class == _SPARSE:
                tally.add_sparse(shape, stored)
            elif matrix_class in _CONTAINERS:
                tally.add(elements=math.prod(shape))
            else:
                tally.add(values=math.prod(shape))
        position += 1


def _elements_due(matrix_class: int, is_complex: bool) -> int:
    """Flags, shape and name, and then the values: three arrays of them if it is sparse."""
    if matrix_class in _CONTAINERS or matrix_class >= _FUNCTION:
        return 3
    return (6 if matrix_class == _SPARSE else 4) + is_complex


def _first_chunk(stream: BinaryIO, size: int) -> bytes:
    """Pass over `size` bytes, and keep only their start."""
    first = stream.read(min(size, _CHUNK))
    size -= len(first)
    while size > 0 and (passed := len(stream.read(min(size, _CHUNK)))):
        size -= passed
    return first


class _Inflated(io.RawIOBase):
    """The next `size` bytes of a stream, decompressed as they are asked for."""

    def __init__(self, stream: BinaryIO, size: int) -> None:
        self._stream, self._left = stream, size
        self._inflater = zlib.decompressobj()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._inflater.eof:
            packed = self._inflater.unconsumed_tail
            if not packed:
                packed = self._stream.read(min(self._left, 1 << 16))
                self._left -= len(packed)
            unpacked = self._inflater.decompress(packed, len(buffer))
            if unpacked or not packed:
                buffer[: len(unpacked)] = unpacked
                return len(unpacked)
        return 0


def _member(group: Any, name: str) -> Any:
    import h5py

    if not isinstance(group.get(name, getlink=True), h5py.HardLink):
        raise ValueError(f"'{name}' is a link, which MATLAB never writes")
    return group[name]


def _visit(item: Any, tally: Tally, depth: int = 0) -> None:
    import h5py

    if depth > 20:
        raise ValueError("its cells are nested more than 20 deep")
    if isinstance(item, h5py.Group):
        tally.add(elements=len(item))
        if "MATLAB_sparse" in item.attrs:
            tally.add_sparse([int(item.attrs["MATLAB_sparse"])], 0)
        for name in item:
            _visit(_member(item, name), tally, depth + 1)
    elif item.external or item.is_virtual:
        raise ValueError("it points to data in other files, which MATLAB never does")
    elif item.dtype == object:
        tally.add(elements=math.prod(item.shape))
        for reference in item[()].flat:
            _visit(item.file[reference], tally, depth + 1)
    else:
        values = math.prod(item.shape)
        tally.add(values=values, size=values * item.dtype.itemsize)
