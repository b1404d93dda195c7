"""The variables of a MATLAB file."""

import warnings
from pathlib import Path
from typing import Any

from mvclust.data import limits
from mvclust.data.readers.arrays.mat_sizes import measure_hdf5, measure_v5
from mvclust.errors import InputError


def read_variables(path: Path) -> dict[str, Any]:
    """The file's variables by name: arrays, sparse matrices, text, lists for cells and dicts.

    Axes of length 1 are squeezed out, and a cell of one element is that element. An object of a
    MATLAB class (string, categorical, table) is None. The order is that of the file, which for
    version 7.3 is that of the names.
    """
    limits.check_file(path, limits.ARRAY_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(path)
    except InputError:
        raise
    except Exception as error:  # the libraries raise a dozen types on a damaged file
        raise InputError(
            f"{path} cannot be read as a MATLAB file ({error}). Download it again, or save it "
            "with `save -v7` or `save -v7.3`"
        ) from None


def _read(path: Path) -> dict[str, Any]:
    from pymatreader import read_mat
    from scipy.io.matlab import matfile_version

    version = matfile_version(str(path), appendmat=False)[0]
    if version == 2:
        plain = measure_hdf5(path)
        names = [name for name in plain if plain[name]]
        content = read_mat(path, variable_names=names) if names else {}
        return {name: _by_name(content.get(name)) for name in plain}
    if version == 1:
        measure_v5(path)
    content = read_mat(path)
    return {
        name: None if isinstance(value, dict) and _is_object(value) else value
        for name, value in content.items()
        if not name.startswith("__")
    }


def _is_object(fields: dict[str, Any]) -> bool:
    return "_TypeSystem" in fields or set(fields) == {"s0", "s1", "s2", "arr"}


def _by_name(value: Any) -> Any:
    """pymatreader gives the fields of a version 7.3 struct in an order that varies between runs."""
    if isinstance(value, dict):
        return {name: _by_name(value[name]) for name in sorted(value)}
    return [_by_name(item) for item in value] if isinstance(value, list) else value
