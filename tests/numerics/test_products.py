import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from mvclust.numerics import products
from tests.literal.mimb import lap


@pytest.mark.parametrize("columns", [1, 6, 7])
@pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
def test_a_product_with_few_columns(kind, columns, monkeypatch):
    monkeypatch.setattr(products, "_UNPACKED", 2500)
    rng = np.random.RandomState(0)
    A, B = rng.randn(50, 20) * (rng.rand(50, 20) < 0.2), rng.randn(20, columns)
    assert_allclose(products.times(kind(A), B), A @ B, atol=1e-12)


@pytest.mark.parametrize("n", [8, 9, 10, 11])
@pytest.mark.parametrize("squared", [False, True])
def test_a_laplacian_that_is_never_formed(n, squared):
    rng = np.random.RandomState(n)
    S, X = rng.rand(n, n) * (1 - np.eye(n)), rng.randn(n, 3)
    L, expected = products.DenseLaplacian(S, squared=squared), lap(S * S if squared else S)
    assert_allclose(L @ X, expected @ X, atol=1e-12)
    assert_allclose(L.diagonal(), expected.diagonal())


@pytest.mark.parametrize("kind", [np.array, np.asfortranarray, sparse.csr_array])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_product_is_added_in_place(kind, dtype):
    rng = np.random.RandomState(0)
    A, B, C = (rng.rand(*shape).astype(dtype) for shape in [(7, 5), (5, 9), (7, 9)])
    expected = C + A @ B
    products.add_product(C, kind(A), B)
    assert_allclose(C, expected, rtol=1e-5)


def test_a_symmetric_product_of_several_strips():
    A = np.random.RandomState(0).randn(300, 4)
    assert_allclose(products.symmetric_product(A * [1, 2, 3, 4], A), A * [1, 2, 3, 4] @ A.T)
