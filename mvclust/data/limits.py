"""How large a data file may be. Each limit is checked before the memory is spent."""

from pathlib import Path

from mvclust.errors import InputError

#: A .mat or .npz file, on disk and unpacked.
ARRAY_BYTES = 4_000_000_000
#: A text file, or a workbook once unpacked.
TEXT_BYTES = 1_000_000_000
#: The numbers that a .mat or .npz file stores; the zeros of a sparse matrix do not count.
VALUES = 500_000_000
#: The cells of a text table or a sheet.
CELLS = 50_000_000
#: Either side of a matrix, sparse ones included.
SIDE = 50_000_000
#: The variables of a file, with the elements of its cells and the fields of its structs.
ELEMENTS = 2_000_000
VIEWS = 1_000
#: How many times its size a file may unpack to. Only a run of one value shrinks more than this.
ARRAY_PACKING, WORKBOOK_PACKING = 500, 100


def unpacked(path: Path, limit: int, packing: int) -> int:
    """The bytes that this file may unpack to. A million times `packing` is always allowed."""
    return min(limit, packing * max(path.stat().st_size, 1_000_000))


def check(where: object, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise InputError(
            f"{where} has {amount:,} {unit} or more, and the limit is {limit:,}. Save a smaller "
            "part of it, or pass the matrices to a method's `fit_predict` in Python"
        )


def check_file(path: Path, limit: int) -> None:
    """The path names an ordinary file that is neither empty nor too large."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; name the files in it")
    if not path.exists():
        raise InputError(f"{path} does not exist; check the path")
    if not path.is_file():
        raise InputError(f"{path} is a pipe or a device; save the data as a file first")
    if path.stat().st_size == 0:
        raise InputError(f"{path} is empty; save or download it again")
    check(path, path.stat().st_size, limit, "bytes")
