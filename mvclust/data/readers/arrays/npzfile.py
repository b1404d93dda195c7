"""The arrays of a NumPy or Matrix Market file. Nothing is unpickled."""

import math
import zipfile
from pathlib import Path
from typing import IO, Any

import numpy as np
from scipy import sparse

from mvclust.data import limits
from mvclust.data.readers.formats import reading, stem_of
from mvclust.data.readers.sizes import Tally
from mvclust.errors import InputError


def read_arrays(path: Path) -> dict[str, Any]:
    """The arrays of a .npz file by name; a .npy or `scipy.sparse.save_npz` file has one."""
    limits.check_file(path, limits.ARRAY_BYTES)
    with reading(path, "a NumPy file", "Save it again with numpy.savez"):
        tally = Tally(path)
        if path.suffix.lower() == ".npy":
            with path.open("rb") as file:
                _measure(file, str(path), tally)
            return {path.stem: np.load(path, allow_pickle=False)}
        with zipfile.ZipFile(path) as archive:
            members = [item for item in archive.infolist() if item.filename.endswith(".npy")]
            tally.add(elements=len(members))
            for member in members:
                with archive.open(member) as stream:
                    _measure(stream, f"'{member.filename[:-4]}' in {path}", tally)
        with np.load(path, allow_pickle=False) as content:
            names = [member.filename[:-4] for member in members]
            if not {"format", "shape", "data"} <= set(names):
                return {name: content[name] for name in names}
            tally.add_sparse(content["shape"].tolist(), 0)
        return {path.stem: sparse.load_npz(path)}


def read_matrix_market(path: Path) -> dict[str, Any]:
    from scipy.io import mminfo, mmread

    with reading(path, "a Matrix Market file"):
        *shape, entries = mminfo(path)[:3]
        Tally(path).add_sparse(shape, entries)
        return {stem_of(path): sparse.csr_array(mmread(path, spmatrix=False))}


def _measure(stream: IO[bytes], where: str, tally: Tally) -> None:
    if np.lib.format.read_magic(stream) == (1, 0):
        shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    else:
        shape, _, dtype = np.lib.format.read_array_header_2_0(stream)
    if dtype.hasobject:
        raise InputError(
            f"{where} holds pickled Python objects, which are never loaded because they can run "
            "code. Save each view as an array of its own: numpy.savez(file, X1=X1, X2=X2, y=y)"
        )
    values = abs(math.prod(shape))
    tally.add(values=values, size=values * dtype.itemsize)
