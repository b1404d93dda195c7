"""Write MATLAB files of both versions. A list is a cell, and a dict a struct."""

from dataclasses import dataclass
from itertools import count

import h5py
import numpy as np
from scipy import io, sparse

_CLASSES = {"float64": "double", "float32": "single", "bool": "logical"}
_NUMBERS = count()


@dataclass
class Column:
    """A cell of m × 1 rather than 1 × m."""

    items: list


def save(path, variables, version="5", compress=True):
    if version == "5":
        io.savemat(path, {k: _for_scipy(v) for k, v in variables.items()}, do_compression=compress)
        return path
    with h5py.File(path, "w", userblock_size=512) as file:
        for name, value in variables.items():
            _write(file, name, value)
    mark_as_v73(path)
    return path


def mark_as_v73(path):
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(116) + bytes(8) + b"\x00\x02IM")


def _cell(value):
    items = value.items if isinstance(value, Column) else value
    return items, (len(items), 1) if isinstance(value, Column) else (1, len(items))


def _for_scipy(value):
    if isinstance(value, dict):
        return {name: _for_scipy(item) for name, item in value.items()}
    if not isinstance(value, list | Column):
        return value
    items, shape = _cell(value)
    cell = np.empty(len(items), dtype=object)
    for i, item in enumerate(items):
        cell[i] = _for_scipy(item)
    return cell.reshape(shape)


def _write(group, name, value):
    if isinstance(value, dict):
        item, kind = group.create_group(name), "struct"
        for field, content in value.items():
            _write(item, field, content)
    elif isinstance(value, list | Column):
        items, shape = _cell(value)
        store = group.file.require_group("#refs#")
        references = [_write(store, str(next(_NUMBERS)), content).ref for content in items]
        data = np.array(references, dtype=h5py.ref_dtype).reshape(shape[::-1])
        item, kind = group.create_dataset(name, data=data), "cell"
    elif sparse.issparse(value):
        matrix = sparse.csc_array(value, dtype=float)
        item, kind = group.create_group(name), "double"
        item.attrs["MATLAB_sparse"] = np.uint64(matrix.shape[0])
        item["data"] = matrix.data
        item["ir"], item["jc"] = matrix.indices.astype("u8"), matrix.indptr.astype("u8")
    elif np.asarray(value).dtype.kind == "U":
        texts = np.atleast_1d(value).tolist()
        codes = [[ord(c) for c in text.ljust(max(map(len, texts)))] for text in texts]
        item, kind = group.create_dataset(name, data=np.array(codes, "u2").T), "char"
    elif np.size(value) == 0:
        item, kind = group.create_dataset(name, data=np.zeros(2, "u8")), "double"
        item.attrs["MATLAB_empty"] = np.uint8(1)
    else:
        array = np.atleast_2d(value)
        kind = _CLASSES.get(array.dtype.name, array.dtype.name)
        item = group.create_dataset(
            name, data=(array.astype("u1") if kind == "logical" else array).T
        )
    item.attrs["MATLAB_class"] = np.bytes_(kind)
    return item
