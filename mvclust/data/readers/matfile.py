"""The variables of a MATLAB file."""

from pathlib import Path
from typing import Any

from mvclust.errors import InputError


def read_variables(path: Path) -> dict[str, Any]:
    """The file's variables by name: arrays, sparse matrices, text, and lists for cells."""
    from pymatreader import read_mat

    try:
        content = read_mat(path)
    except Exception as error:
        raise InputError(f"{path} cannot be read as a MATLAB file ({error})") from None
    return {name: value for name, value in content.items() if not name.startswith("__")}
