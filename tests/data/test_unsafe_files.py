"""Files that are damaged, past the limits or able to run code."""

import gzip
import io
import struct
import tracemalloc
import zipfile
import zlib
from pathlib import Path

import h5py
import numpy as np
import pytest
from scipy import sparse

from mvclust.data.loading import load
from mvclust.data.readers import formats
from mvclust.errors import InputError
from tests.data.matlab import mark_as_v73, save

X, Y = np.random.default_rng(0).normal(size=(12, 3)), np.arange(12) % 2


def assert_refused_unread(path, message):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            load(path)
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


def v5_matrix(matrix_class, shape, content=b""):
    header = struct.pack("<8I", 6, 8, matrix_class, 0, 5, 8, *shape) + b"\1\0\1\0X\0\0\0"
    return struct.pack("<2I", 14, len(header + content)) + header + content


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        (v5_matrix(6, (50_000, 50_000)), "2,500,000,012 values"),
        (v5_matrix(1, (1, 1), v5_matrix(9, (50_000, 50_000))), "cannot be read"),
        (v5_matrix(1, (1, 10**9)), "cell elements"),
        (v5_matrix(5, (2 * 10**9, 3)), "rows or columns"),
        (struct.pack("<2I", 14, 8 * 10**8) + v5_matrix(1, (1, 3))[8:], "limit is 500,000,000"),
    ],
    ids=["dense", "absent from its cell", "cell", "sparse", "packed too well"],
)
def test_a_v5_file_is_measured_before_it_is_unpacked(tmp_path, matrix, message):
    path = save(tmp_path / "bomb.mat", {"y": Y})
    packed = zlib.compress(matrix)
    path.write_bytes(path.read_bytes() + struct.pack("<2I", 15, len(packed)) + packed)
    assert_refused_unread(path, message)


@pytest.mark.parametrize("trap", ["huge", "link", "outside"])
def test_a_v73_file_is_measured_before_it_is_unpacked(tmp_path, trap):
    path = tmp_path / "bomb.mat"
    with h5py.File(path, "w", userblock_size=512) as file:
        if trap == "huge":
            file.create_dataset("X", (10**5, 10**5), float, compression="gzip")
        elif trap == "link":
            file["X"] = h5py.ExternalLink(str(tmp_path / "other.h5"), "X")
        else:
            file.create_dataset("X", (4, 4), "u1", external=[(str(tmp_path / "other"), 0, 16)])
    mark_as_v73(path)
    message = {"huge": "limit", "link": "a link", "outside": "other files"}
    assert_refused_unread(path, message[trap])


def test_an_npz_file_is_measured_before_it_is_unpacked(tmp_path):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        header, {"descr": "<f8", "fortran_order": False, "shape": (10**5, 10**5)}
    )
    with zipfile.ZipFile(tmp_path / "bomb.npz", "w") as archive:
        archive.writestr("X.npy", header.getvalue())
    assert_refused_unread(tmp_path / "bomb.npz", "10,000,000,000 values")


def test_a_workbook_is_measured_before_it_is_unpacked(tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(101_000_000))
    assert_refused_unread(tmp_path / "bomb.xlsx", "bytes once unpacked")


def test_a_sheet_with_a_far_corner_is_refused(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    book.active["A1"] = book.active["XFD5000"] = 1
    book.save(tmp_path / "far.xlsx")
    assert_refused_unread(tmp_path / "far.xlsx", "cells or more")


def test_text_past_the_limits(tmp_path, monkeypatch):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(formats.MAX_TEXT_BYTES + 1)
    assert_refused_unread(path, "1,000,000,001 bytes")
    monkeypatch.setattr(formats, "MAX_CELLS", 100)
    path.write_text("1,2,3\n" * 40)
    assert_refused_unread(path, "120 cells")


@pytest.mark.parametrize("version", ["5", "7.3"])
def test_a_matrix_that_fits_only_as_sparse_stays_sparse(tmp_path, version):
    n = 60_000
    wide = sparse.eye_array(n, 2 * n, format="csc") * 2
    dataset = load(save(tmp_path / "wide.mat", {"X": [wide, wide], "y": np.arange(n) % 2}, version))
    assert [(X.shape, X.nnz) for X in dataset.views] == [((n, 2 * n), n)] * 2


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_nothing_is_unpickled(tmp_path):
    trap = np.array([Trap(tmp_path / "ran")])
    np.savez(tmp_path / "a.npz", X=X, notes=trap)
    np.save(tmp_path / "a.npy", trap)
    for name in ("a.pkl", "b.npy", "b.npz", "b.mat"):
        trap.dump(tmp_path / name)
    for name in ("a.npz", "a.npy", "a.pkl", "b.npy", "b.npz", "b.mat"):
        with pytest.raises(InputError, match="pickle" if name[0] == "a" else "cannot be read"):
            load(tmp_path / name)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("version", "compress"), [("5", True), ("5", False), ("7.3", True)])
def test_a_file_that_is_cut_short_is_refused(tmp_path, version, compress):
    path = save(tmp_path / "cut.mat", {"X": [X, sparse.csc_array(X)]}, version, compress)
    content = path.read_bytes()
    for size in range(0, len(content) - 8, len(content) // 15):
        path.write_bytes(content[:size])
        with pytest.raises(InputError, match=r"cut\.mat"):
            load(path)


def test_a_matrix_that_lacks_its_values_is_refused_before_scipy_crashes_on_it(tmp_path):
    path = save(tmp_path / "bad.mat", {})
    path.write_bytes(path.read_bytes() + v5_matrix(1, (1, 2), v5_matrix(6, (2, 2)) * 2))
    with pytest.raises(InputError, match="damaged"):
        load(path)


def test_sparse_indices_out_of_range_are_refused(tmp_path):
    path = save(tmp_path / "bad.mat", {"X": sparse.csc_array(X), "y": Y}, "7.3")
    with h5py.File(path, "r+") as file:
        file["X/ir"][0] = 10**6
    with pytest.raises(InputError, match="damaged"):
        load(path)


def test_labels_in_a_matlab_object_are_not_passed_over(tmp_path):
    path = save(tmp_path / "new.mat", {"X": [X, X[:, :2]], "labels": np.arange(6)}, "7.3")
    with h5py.File(path, "r+") as file:
        file["labels"].attrs["MATLAB_object_decode"] = 3
    with pytest.raises(InputError, match="cellstr"):
        load(path)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("page.mat", "MATLAB file"),
        ("page.xlsx", "workbook"),
        ("page.npz", "NumPy file"),
        ("page.arff", "not an ARFF file"),
        ("page.xls", "Save it as .xlsx"),
        ("page.zip", "Unpack"),
    ],
)
def test_a_web_page_under_a_data_files_name(tmp_path, name, message):
    (tmp_path / name).write_text("<!DOCTYPE html><html><body>Not found</body></html>\n" * 9)
    with pytest.raises(InputError, match=message):
        load(tmp_path / name)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        load(tmp_path / "gone.mat")
    with pytest.raises(InputError, match="is a folder"):
        load(tmp_path)


@pytest.mark.parametrize("version", ["5", "7.3"])
def test_one_unreadable_variable_does_not_spoil_the_file(tmp_path, version, monkeypatch):
    # The recursion below may end inside a finaliser of h5py, which pytest would report.
    monkeypatch.setattr("sys.unraisablehook", id)
    path = save(tmp_path / "odd.mat", {"A": [X, X[:, :2]], "y": Y}, version)
    if version == "5":  # a matrix with fewer values than its shape says
        short = v5_matrix(6, (2, 2), struct.pack("<2Id", 9, 8, 1.0))
        content = path.read_bytes()
        path.write_bytes(content[:128] + short + content[128:])
    else:
        with h5py.File(path, "r+") as file:  # a cell that holds itself
            cell = file.create_dataset("X", (1, 2), h5py.ref_dtype)
            cell[0, 0] = cell[0, 1] = cell.ref
    dataset = load(path)
    assert (dataset.n_views, dataset.labels.tolist()) == (2, Y.tolist())
    assert any(note.startswith("Not used: X (unreadable") for note in dataset.notes)


def test_compressed_text_is_not_unpacked_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "MAX_COMPRESSION", 1)
    (path := tmp_path / "bomb.csv.gz").write_bytes(gzip.compress(bytes(60_000_000), 1))
    assert_refused_unread(path, "bytes once unpacked")


@pytest.mark.parametrize(
    ("start", "what"),
    [
        (b"\x89HDF\r\n\x1a\n", "an HDF5 file"),
        (b"PAR1\x15\x04\xff", "a Parquet"),
        (b"PK\x03\x04\xff", "an archive"),
        (b"%PDF-1.7\n\xff", "a PDF"),
        (b"\x07\0\0\xfe", "a binary file"),
    ],
)
def test_a_binary_file_is_refused_by_what_it_is(tmp_path, start, what):
    (tmp_path / "data.txt").write_bytes(start * 9)
    (tmp_path / "data.gz").write_bytes(gzip.compress(start * 9))
    for name in ("data.txt", "data.gz"):
        with pytest.raises(InputError, match=f"{name} is {what}"):
            load(tmp_path / name)
