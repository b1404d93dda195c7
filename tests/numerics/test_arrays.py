import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from mvclust.numerics import arrays

X = np.array([[3.0, 0, -4], [0, 0, 0], [0, 2, 0]])


@pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
def test_row_operations_treat_dense_and_sparse_alike(kind):
    assert_array_equal(arrays.squared_row_norms(kind(X)), [25, 0, 4])
    assert arrays.stored_values(kind(X)).sum() == 1
    scaled = arrays.scale_rows(kind(X), np.array([2.0, 5, -1]))
    assert_array_equal(arrays.dense(scaled), [[6, 0, -8], [0, 0, 0], [0, -2, 0]])
    unit = arrays.unit_rows(kind(X))
    assert sparse.issparse(unit) == sparse.issparse(kind(X))
    assert_allclose(arrays.dense(unit), [[0.6, 0, -0.8], [0, 0, 0], [0, 1, 0]])


def test_the_reciprocal_of_zero_is_zero():
    assert_array_equal(arrays.reciprocal(np.array([4, 0, -2])), [0.25, 0, -0.5])


def test_one_hot_keeps_the_column_of_an_empty_cluster():
    assert_array_equal(arrays.one_hot(np.array([2, 0]), 3), [[0, 0, 1], [1, 0, 0]])


def test_max_abs_sees_either_sign():
    assert [arrays.max_abs(A) for A in (X, -X, np.empty(0))] == [4, 4, 0]
