"""What kind of file a path names, and the refusal of those that are not read."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mvclust.errors import InputError

ARRAYS, WORKBOOKS, OMICS = (".mat", ".npz", ".npy", ".mtx"), (".xlsx", ".xlsm"), (".h5ad", ".h5mu")
_PACKED = re.compile(r"(?i)(?<=.)\.(gz|bz2|xz)$")
_PICKLE = "a pickle, which is never loaded because it can run code"
#: What a file is, its extensions, and a pattern for its first bytes.
_REFUSED = [
    (_PICKLE, ".pkl .pickle .joblib .pt .pth", rb"\x80[\x02-\x05]"),
    ("an old or foreign spreadsheet", ".xls .xlsb .ods .numbers", rb"\xd0\xcf\x11"),
    ("an archive. Unpack it", ".zip .tar .tgz .7z .rar .zst", rb"PK\x03|\x1f\x8b|.{257}ustar"),
    ("an R data file", ".rds .rdata .rda", rb"RD[XA][23]\n|X\n\0"),
    ("an HDF5 file of unknown layout", ".h5 .hdf5 .loom", rb"\x89HDF"),
    ("a Parquet or Arrow file", ".parquet .feather .arrow", rb"PAR1[\0\x15]|ARROW1"),
    ("an SQLite, SPSS, Stata or SAS file", ".sqlite .sav .dta .sas7bdat", rb"SQLite format|\$FL2"),
    ("a MATLAB or NumPy file under another extension", "", rb"MATLAB \d\.\d MAT|\x93NUMPY"),
    ("a PDF document or an image", ".pdf .png .jpg .tif", rb"%PDF|\x89PNG|\xff\xd8\xff"),
    ("JSON or YAML", ".json .jsonl .yaml .yml", rb"(?!)"),
    ("a binary file, or UTF-16 without its mark", "", rb"(?!\xff\xfe|\xfe\xff)(.?\0|.*[\1-\7])"),
]


def suffix_of(path: Path) -> str:
    """In lower case, and under that of a compression."""
    return Path(_PACKED.sub("", path.name)).suffix.lower()


def stem_of(path: Path) -> str:
    return Path(_PACKED.sub("", path.name)).stem


def refuse_unread(path: Path, start: bytes = b"") -> None:
    """Refuse a file by its extension or, if it is to be read as text, by how it starts."""
    for what, suffixes, pattern in _REFUSED:
        if suffix_of(path) in suffixes.split() or re.match(pattern, start, re.DOTALL):
            raise InputError(f"{path} is {what}. Save it as .xlsx, CSV, .npz, .mat or .h5ad")
    if _PACKED.search(path.name) and suffix_of(path) in (*ARRAYS[:3], *WORKBOOKS, *OMICS):
        raise InputError(f"{path} is compressed, and not text. Unpack it first")


@contextmanager
def reading(path: Path, what: str, remedy: str = "Save or download it again") -> Iterator[None]:
    """Libraries raise a dozen types on a damaged file, and warn of what is of no use here."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{path} cannot be read as {what} ({error}). {remedy}") from None
