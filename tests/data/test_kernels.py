"""Kernel banks against their definitions."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.spatial.distance import cdist

from mvclust.data.dataset import Dataset
from mvclust.data.kernels import (
    KernelBlock,
    bank_size,
    build_bank,
    check_kernel,
    check_recipe,
    gaussian_kernel,
    linear_kernel,
    open_bank,
)
from mvclust.errors import InputError

X = np.random.RandomState(0).rand(150, 4) * 3  # more rows than one strip
SQUARES = cdist(X, X, "sqeuclidean")


def dataset(*views, **fields):
    return Dataset("toy", list(views), np.ones((views[0].shape[0], len(views)), bool), **fields)


def standard(K):
    J = np.eye(len(K)) - 1 / len(K)
    K = J @ K @ J
    return K / np.sqrt(np.outer(K.diagonal(), K.diagonal()))


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize(
    ("item", "raw"),
    [
        ("linear", X @ X.T),
        ("poly:3", (X @ X.T + 1) ** 3),
        ("gaussian:0.5", np.exp(-SQUARES)),
        (" Gaussian: 5E-1", np.exp(-SQUARES)),
        ("linear@0, 2", X[:, [0, 2]] @ X[:, [0, 2]].T),
    ],
)
def test_each_item_is_its_formula_centred_with_unit_diagonal(item, raw, form):
    (K,) = build_bank(dataset(form(X), kernels=(item,)))
    assert_allclose(K, standard(raw), atol=1e-11)
    assert_array_equal(K, K.T)


def test_the_default_width_is_the_mean_squared_distance():
    expected = standard(np.exp(-SQUARES / (2 * SQUARES.mean())))
    assert_allclose(gaussian_kernel(X), expected, atol=1e-11)


def test_extreme_widths_reach_their_limits():
    assert_allclose(gaussian_kernel(X, 1e14), linear_kernel(X), atol=1e-11)
    twins = np.vstack([X, X[5:9]]) * 1000
    assert_allclose(gaussian_kernel(twins, 1e-10), standard(cdist(twins, twins) == 0), atol=1e-12)


def test_a_far_origin_and_a_high_degree_lose_nothing():
    assert_allclose(gaussian_kernel(X + 1e8), gaussian_kernel(X), atol=1e-6)
    assert np.isfinite(build_bank(dataset(X * 1e3, kernels=("poly:999",)))[0]).all()


@pytest.mark.parametrize("item", ["linear", "poly:2", "gaussian:1"])
def test_a_constant_view_gives_zeros(item):
    assert not build_bank(dataset(np.full((7, 3), 0.1), kernels=(item,)))[0].any()


def test_a_sample_at_the_centre_gives_zeros():
    K = linear_kernel(np.array([[0.1], [0.2], [0.3]]))
    assert_allclose(K, [[1, 0, -1], [0, 0, 0], [-1, 0, 1]], atol=1e-12)


def test_a_bank_on_disk_is_the_same_and_read_only(tmp_path):
    data = dataset(X, X[:, :2])
    bank = build_bank(data)
    assert len(bank) == bank_size(data) == 30
    assert_array_equal(bank[15], linear_kernel(X[:, :2]))
    for mapped in build_bank(data, tmp_path / "bank"), open_bank(tmp_path / "bank"):
        assert_array_equal(mapped, bank)
        assert not any(K.flags.writeable for K in mapped)


def test_a_dataset_of_kernels_is_its_own_bank_and_is_left_alone():
    raw = np.exp(-SQUARES)
    data = dataset(raw.copy(), kind="kernels")
    assert bank_size(data) == 1
    assert_allclose(build_bank(data), [standard(raw)], atol=1e-12)
    assert_array_equal(data.views[0], raw)


def test_a_block_follows_the_order_of_its_rows():
    rows = np.array([7, 2, 140])
    block = KernelBlock(SQUARES, rows)
    assert len(block) == 3
    assert_array_equal(block.take(), SQUARES[np.ix_(rows, rows)])
    assert_array_equal(block.take(np.array([False, True, False])), SQUARES[np.ix_([2], rows)])


@pytest.mark.parametrize(
    "item", ["rbf", "poly", "poly:0", "poly:2.5", "gaussian:0", "gaussian:-1", "gaussian:1e999", ""]
)
def test_a_malformed_item_is_refused(item):
    with pytest.raises(InputError, match="is not a kernel"):
        check_recipe([item], 4)


def test_other_bad_input_is_refused():
    with pytest.raises(InputError, match="numbered 0 to 3"):
        build_bank(dataset(X, kernels=("linear@4",)))
    partial = dataset(X, X)
    partial.present[3, 1] = False
    with pytest.raises(InputError, match="every sample in every view"):
        build_bank(partial)
    for value, message in (np.nan, "NaN"), (np.inf, "infinite"), (-1, "not symmetric"):
        K = SQUARES.copy()
        K[149, 130] = value
        with pytest.raises(InputError, match=message):
            check_kernel(K, "K")
    check_kernel(SQUARES + 1e-6 * np.tri(150), "K")
