"""The decisions and refusals on .mat and .npz files."""

import numpy as np
import pytest
from scipy import sparse

from mvclust.data.loading import DataSource, load
from mvclust.data.readers.matrix_files import read_variables
from mvclust.errors import InputError
from tests.data.matlab import Column, save

N = 24
RNG = np.random.default_rng(0)
A, B, SQUARE = RNG.normal(size=(N, 5)), RNG.normal(size=(N, 7)), RNG.normal(size=(N, N))
Y = np.arange(N) % 3
OTHER = np.arange(N) // 12
PRESENT = np.column_stack([np.arange(N) % 4 != 0, np.arange(N) % 4 != 1])
KERNELS = [A @ A.T, B @ B.T]


@pytest.fixture(params=["5", "7.3"])
def read(request, tmp_path):
    def read(variables, **layout):
        path = save(tmp_path / "my.mat", variables, request.param)
        return load(DataSource(path=path, **layout))

    return read


def assert_views(dataset, *views):
    for found, expected in zip(dataset.views, views, strict=True):
        np.testing.assert_array_equal(found, expected)


def said(dataset):
    return " ".join(dataset.notes)


def test_only_square_views_are_refused_with_the_variables_and_the_keys(read):
    variables = {"X": [SQUARE, SQUARE + 1], "gt": Y}
    with pytest.raises(InputError) as refusal:
        read(variables)
    for part in (
        "my.mat",
        "X (cell of 2: 24 × 24, 24 × 24)",
        "gt (24 values)",
        "orientation: rows",
    ):
        assert part in str(refusal.value)
    assert_views(read(variables, orientation="rows"), SQUARE, SQUARE + 1)
    assert_views(read(variables, orientation="columns"), SQUARE.T, SQUARE.T + 1)


def test_a_square_view_follows_the_other_views_only_where_they_agree(read):
    assert_views(read({"X": [A.T, SQUARE], "y": Y}), A, SQUARE.T)
    assert_views(read({"X": [A.T, B], "y": Y}), A, B)
    with pytest.raises(InputError, match=r"X\{3\} is square"):
        read({"X": [A.T, B, SQUARE], "y": Y})
    assert_views(read({"X": [A.T, B, SQUARE], "y": Y}, orientation="rows"), A, B, SQUARE)


@pytest.mark.slow
@pytest.mark.parametrize("names", [("gt", "labels"), ("a", "b"), ("y1", "y2")])
def test_two_label_vectors_are_refused_unless_they_agree(read, names):
    first, second = names
    with pytest.raises(InputError, match=f"`labels: {first}`.*`labels: {second}`"):
        read({"X": [A, B], first: Y, second: OTHER})
    chosen = read({"X": [A, B], first: Y, second: OTHER}, labels=second.upper())
    np.testing.assert_array_equal(chosen.labels, OTHER)
    assert read({"X": [A, B], first: Y, second: OTHER}, labels="none").labels is None
    assert read({"X": [A, B], first: Y, second: 5 - Y}).n_classes == 3


def test_a_name_settles_between_labels_and_a_split_and_the_note_says_so(read):
    dataset = read({"X": [A, B], "gnd": Y, "batch": OTHER})
    np.testing.assert_array_equal(dataset.labels, Y)
    assert "Not used: batch" in said(dataset)


def test_without_labels_the_shared_side_is_the_samples(read):
    assert_views(read({"X": [A.T, B.T]}), A, B)
    with pytest.raises(InputError, match=r"could be 5 or 24.*orientation"):
        read({"X": [A, A + 1]})
    assert_views(read({"X": [A.T, A.T + 1]}, orientation="columns"), A, A + 1)
    assert_views(read({"X": [A.T, A.T + 1], "y": Y}, labels="none"), A, A + 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variables", "views"),
    [
        ({"X": A, "Y": B, "gt": Y}, [A, B]),
        ({"X": [A], "gt": Y}, [A]),
        ({"X": [A, B], "W": SQUARE, "graphs": [SQUARE, SQUARE], "gt": Y}, [A, B]),
        ({"X1": A, "X2": B, "X": np.hstack([A, B]), "gt": Y}, [A, B]),
        ({"X1": A, "X2": OTHER, "gt": Y}, [A, OTHER[:, None]]),
        ({"X": [A, B, Y], "gt": Y}, [A, B]),
        ({"X": [A, B], "gt": np.column_stack([Y, Y])}, [A, B]),
        ({"X": [A, B], "gt": sparse.csc_array(np.eye(3)[Y])}, [A, B]),
        ({"X": [A, B], "gt": 2 * np.eye(3)[Y] - 1}, [A, B]),
        ({"X": [A, B], "gt": Column(Y.astype(float).tolist())}, [A, B]),
        ({"X": [A, B], "gt": np.array(list("abc"))[Y]}, [A, B]),
        ({"X": [A, B], "gt": Y, "class_sizes": np.array([8, 8, 8, 7, 7])}, [A, B]),
        ({"X": [["first", A], ["second", B]], "gt": Y}, [A, B]),
        ({"X": np.dstack([A, A + 1]), "gt": Y}, [A, A + 1]),
        ({"a": A, "b": np.eye(2)[OTHER], "gt": Y}, [A, np.eye(2)[OTHER]]),
        ({"a": A, "images": np.ones((8, 8, N)), "gt": Y}, [A]),
        ({f"v{i}": A + i for i in range(11, 0, -1)} | {"gt": Y}, [A + i for i in range(1, 12)]),
    ],
)
def test_files_seen_in_practice(read, variables, views):
    dataset = read(variables)
    assert_views(dataset, *views)
    np.testing.assert_array_equal(dataset.labels, Y)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"X": [A, B[:-1]], "y": Y}, "X do not have the same number of samples"),
        ({"X": [A, B[:-1]], "W": SQUARE, "y": Y}, r"X\{2\} \(23 × 7\) lacks the 24 samples"),
        ({"X1": A, "X2": B[:9], "y": Y}, "X2 .* lacks the 24 samples"),
        ({"gist": A, "hog": B[:-1], "y": Y}, "hog .* lacks the 24 samples"),
        ({"X": [A, B], "y": Y[:-1]}, "y has 23 labels"),
        ({"X": [A, B], "Z": [B, A], "y": Y}, "`views: X`.*`views: Z`"),
        ({"a1": A, "a2": B, "b1": A, "b2": B, "y": Y}, "--views a1,a2"),
        ({"X": [A, B], "y": [Y, OTHER]}, "differ from view to view"),
        ({"X": [A, B, Y]}, r"X\{3\} could be the labels"),
        ({"Xtr": A, "Xte": A[:12], "y_train": Y, "y_test": Y[:12]}, "could be 12 or 24"),
        ({"k": 3, "text": "hello"}, "no variable is a matrix"),
        ({"X": [A, np.full((N, 3), np.nan)], "y": Y}, "no values for any sample"),
    ],
)
def test_files_that_do_not_add_up_are_refused(read, variables, message):
    with pytest.raises(InputError, match=message):
        read(variables)


def test_keys_name_variables_and_elements(read):
    dataset = read({"X": [A, B, Y]}, labels="X{3}")
    assert_views(dataset, A, B)
    np.testing.assert_array_equal(dataset.labels, Y)
    assert_views(read({"X": [A, B], "Z": SQUARE, "y": Y}, views=["X{2}", "z"]), B, SQUARE)
    for layout, message in [
        ({"views": "Q"}, "not one of the variables"),
        ({"labels": "X"}, "neither a vector nor one-hot"),
        ({"orientation": "columns"}, "have their 24 samples as rows"),
        ({"kind": "kernels"}, "is not 24 × 24"),
        ({"mask": "y"}, "is not a mask"),
        ({"label_column": "y"}, "does not apply"),
    ]:
        with pytest.raises(InputError, match=message):
            read({"X": [A, B], "y": Y}, **layout)


def test_a_mask_that_hides_data_is_ignored_unless_asked_for(read):
    variables = {"X": [A, B], "y": Y, "MissingStatus": PRESENT}
    dataset = read(variables)
    assert dataset.present.all()
    assert "Ignored MissingStatus" in said(dataset)
    asked = read(variables, mask="MissingStatus")
    np.testing.assert_array_equal(asked.present, PRESENT)
    assert np.isnan(asked.views[0][0]).all()


def test_of_several_folds_only_the_one_that_matches_the_zeros_is_applied(read):
    zeroed = [A * PRESENT[:, :1], B * PRESENT[:, 1:]]
    variables = {"X": zeroed, "y": Y, "sets": [PRESENT[::-1], PRESENT]}
    np.testing.assert_array_equal(read(variables).present, PRESENT)
    assert read(variables, mask="none").present.all()
    fewer = PRESENT | (np.arange(N) < 8)[:, None]
    with pytest.raises(InputError, match="could each be the mask"):
        read({"X": zeroed, "y": Y, "m": PRESENT, "w": fewer})


def test_zero_rows_are_data_unless_the_user_says_otherwise(read):
    variables = {"X": [A * PRESENT[:, :1], sparse.csc_array(B * PRESENT[:, 1:])], "y": Y}
    assert read(variables).present.all()
    np.testing.assert_array_equal(read(variables, zero_rows="missing").present, PRESENT)


def test_views_and_labels_of_only_the_observed_samples(read):
    rows = [np.flatnonzero(column)[::-1] for column in PRESENT.T]
    dataset = read(
        {"X": [A[rows[0]], B[rows[1]]], "idx": [r + 1 for r in rows], "y": [Y[r] for r in rows]}
    )
    np.testing.assert_array_equal(dataset.labels, Y)
    assert_views(dataset, np.where(PRESENT[:, :1], A, np.nan), np.where(PRESENT[:, 1:], B, np.nan))


@pytest.mark.parametrize("store", [np.asarray, sparse.csc_array])
def test_scattered_gaps_are_located_or_filled(read, store):
    holed = A.copy()
    holed[3, 1] = np.nan
    variables = {"X": [store(holed.T), B.T], "y": Y}
    with pytest.raises(InputError, match=r"X\{1\}, row 2, column 4 is empty.*--fill mean"):
        read(variables)
    assert read(variables, fill="mean").views[0][3, 1] == pytest.approx(np.nanmean(holed[:, 1]))
    holed[3, 1] = np.inf
    with pytest.raises(InputError, match="row 4, column 2 is infinite"):
        read({"X": [store(holed), B], "y": Y}, fill="mean")


@pytest.mark.parametrize("stored", [np.dstack(KERNELS), np.stack(KERNELS), KERNELS])
def test_kernels(read, stored):
    dataset = read({"K": stored, "Y": Y})
    assert dataset.kind == "kernels"
    assert_views(dataset, *KERNELS)


def test_kernels_with_absent_samples(read):
    holed = [np.where(np.outer(p, p), K, np.nan) for K, p in zip(KERNELS, PRESENT.T, strict=True)]
    dataset = read({"KH": np.dstack(holed), "Y": Y})
    assert dataset.kind == "kernels"
    np.testing.assert_array_equal(dataset.present, PRESENT)


def test_distances_are_not_taken_for_kernels(read):
    distances = np.abs(A[:, :1] - A[:, 0])
    with pytest.raises(InputError, match="kind: kernels"):
        read({"D": [distances, distances], "y": Y})
    with pytest.raises(InputError, match="not symmetric"):
        read({"D": [SQUARE, SQUARE], "y": Y}, kind="kernels")


def test_complex_values_are_refused(tmp_path):
    with pytest.raises(InputError, match="does not hold real numbers"):
        load(save(tmp_path / "my.mat", {"X": [A * 1j, B], "y": Y}))


def test_ids_come_from_a_variable(read):
    ids = [f"{i:03}" for i in range(N)]
    assert read({"X": [A, B], "ids": ids}).ids == ids
    assert read({"X": [A, B], "files": ids}, id_column="files").ids == ids


def test_a_struct_has_its_fields_in_one_order(tmp_path):
    path = save(tmp_path / "my.mat", {"s": dict.fromkeys("qwertyuiop", A)}, "7.3")
    assert list(read_variables(path)["s"]) == sorted("qwertyuiop")


def test_npz_follows_numpys_convention_where_shapes_do_not_decide(tmp_path):
    np.savez(tmp_path / "my.npz", text=A, image=A + 1)
    assert_views(load(tmp_path / "my.npz"), A, A + 1)
    np.savez_compressed(tmp_path / "my.npz", A.T, B.T, np.array([b"a", b"b", b"c"])[Y])
    with_labels = load(tmp_path / "my.npz")
    assert_views(with_labels, A, B)
    np.testing.assert_array_equal(with_labels.labels, Y)


def test_files_of_several_formats_are_views_of_one_dataset(tmp_path):
    np.save(tmp_path / "a.npy", A)
    sparse.save_npz(tmp_path / "b.npz", sparse.csr_array(B))
    save(tmp_path / "truth.mat", {"gt": Y})
    np.savetxt(tmp_path / "c.csv", B, delimiter=",")
    dataset = load(DataSource(path=["a.npy", "b.npz", "truth.mat", "c.csv"]), tmp_path)
    assert [sparse.issparse(X) for X in dataset.views] == [False, True, False]
    np.testing.assert_array_equal(dataset.views[2], B)
    np.testing.assert_array_equal(dataset.labels, Y)
    np.save(tmp_path / "short.npy", B[:10, :6])
    with pytest.raises(InputError, match=r"nothing in .*short\.npy"):
        load(DataSource(path=["a.npy", "truth.mat", "short.npy"]), tmp_path)
