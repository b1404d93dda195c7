"""The file formats that are read, and the limits on their sizes.

Each limit is checked before the memory is used.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mvclust.errors import InputError

ARRAY_SUFFIXES = (".mat", ".npz", ".npy", ".mtx")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
OMICS_SUFFIXES = (".h5ad", ".h5mu")

MAX_ARRAY_BYTES = 4_000_000_000  # a file of arrays, on disk and unpacked
MAX_TEXT_BYTES = 1_000_000_000  # a text file or a workbook, unpacked
MAX_VALUES = 500_000_000  # the numbers in a file of arrays, without the zeros of sparse matrices
MAX_CELLS = 50_000_000  # the cells of a text table or a sheet
MAX_SIDE = 50_000_000  # the rows or the columns of a matrix, even if it is sparse
MAX_VARIABLES = 2_000_000  # the elements of cells and the fields of structs count too
MAX_VIEWS = 1_000
#: A file may unpack to this many times its size. Only one repeated value is compressed more.
MAX_COMPRESSION, MAX_WORKBOOK_COMPRESSION = 500, 100

_COMPRESSION_SUFFIX = re.compile(r"(?i)(?<=.)\.(gz|bz2|xz)$")
_PICKLE = "a pickle, which is never loaded because it can run code"
#: For each refused format: its description, its extensions, and a pattern for its first bytes.
_REFUSED = [
    (_PICKLE, ".pkl .pickle .joblib .pt .pth", rb"\x80[\x02-\x05]"),
    ("a spreadsheet in a format that is not read", ".xls .xlsb .ods .numbers", rb"\xd0\xcf\x11"),
    ("an archive. Unpack it", ".zip .tar .tgz .7z .rar .zst", rb"PK\x03|\x1f\x8b|.{257}ustar"),
    ("a BIOM table. Convert it with `biom convert --to-tsv`", ".biom", rb"(?!)"),
    (
        "an R data file. In R, use write.csv on each table",
        ".rds .rdata .rda",
        rb"RD[XA][23]\n|X\n\0",
    ),
    ("an HDF5 file of unknown structure", ".h5 .hdf5 .loom", rb"\x89HDF"),
    ("a Parquet or Arrow file", ".parquet .feather .arrow", rb"PAR1[\0\x15]|ARROW1"),
    ("an SQLite, SPSS, Stata or SAS file", ".sqlite .sav .dta .sas7bdat", rb"SQLite format|\$FL2"),
    ("a MATLAB or NumPy file under another extension", "", rb"MATLAB \d\.\d MAT|\x93NUMPY"),
    ("a PDF document or an image", ".pdf .png .jpg .tif", rb"%PDF|\x89PNG|\xff\xd8\xff"),
    ("JSON or YAML", ".json .jsonl .yaml .yml", rb"(?!)"),
    ("a binary file, or UTF-16 without a BOM", "", rb"(?!\xff\xfe|\xfe\xff)(.?\0|.*[\1-\7])"),
]


def suffix_of(path: Path) -> str:
    """The extension in lower case. For a.csv.gz it is ".csv"."""
    return Path(_COMPRESSION_SUFFIX.sub("", path.name)).suffix.lower()


def stem_of(path: Path) -> str:
    """The name without its extension. For a.csv.gz it is "a"."""
    return Path(_COMPRESSION_SUFFIX.sub("", path.name)).stem


def check_format(path: Path, first_bytes: bytes = b"") -> None:
    """Refuse a format that is not read. It is recognised by the extension or the first bytes."""
    suffix = suffix_of(path)
    for description, suffixes, pattern in _REFUSED:
        if suffix in suffixes.split() or re.match(pattern, first_bytes, re.DOTALL):
            raise InputError(f"{path} is {description}. Save it as .xlsx, CSV, .npz, .mat or .h5ad")
    is_binary = suffix != ".mtx" and suffix in ARRAY_SUFFIXES + WORKBOOK_SUFFIXES + OMICS_SUFFIXES
    if is_binary and _COMPRESSION_SUFFIX.search(path.name):
        raise InputError(f"{path} is compressed, and only text is read that way. Unpack it first")


def check_file(path: Path, max_bytes: int) -> None:
    """Refuse a path unless it is an ordinary file that is neither empty nor too large."""
    if path.is_dir():
        raise InputError(f"{path} is a folder; name the files in it")
    if not path.exists():
        raise InputError(f"{path} does not exist; check the path")
    if not path.is_file():
        raise InputError(f"{path} is a pipe or a device; save the data as a file first")
    if path.stat().st_size == 0:
        raise InputError(f"{path} is empty; save or download it again")
    check_limit(path, path.stat().st_size, max_bytes, "bytes")


def check_limit(where: object, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise InputError(
            f"{where} has {amount:,} {unit} or more, and the limit is {limit:,}. Save a smaller "
            "part of it, or pass the matrices to a method's `fit_predict` in Python"
        )


def max_unpacked_bytes(path: Path, max_bytes: int, max_compression: int) -> int:
    """The size that this file may have when it is unpacked. A small file counts as 1 MB."""
    return min(max_bytes, max_compression * max(path.stat().st_size, 1_000_000))


@contextmanager
def reading(path: Path, what: str, remedy: str = "Save or download it again") -> Iterator[None]:
    """Turn any error of a library that reads the file into an InputError, and hide its warnings."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{path} cannot be read as {what} ({error}). {remedy}") from None
