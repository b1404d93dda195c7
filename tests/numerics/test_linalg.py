import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import linalg, sparse

from mvclust.numerics.graphs import knn_graph, laplacian
from mvclust.numerics.linalg import bottom_eigenpairs, lanczos_top, narrow, polar, top_eigenpairs


def normal(*shape):
    return np.random.RandomState(0).randn(*shape)


@pytest.mark.parametrize("n", [30, 450])
@pytest.mark.parametrize("kind", [sparse.csr_array, sparse.csr_array.toarray])
def test_eigenpairs_come_from_the_right_end_in_order(n, kind):
    A = knn_graph(normal(n, 4), 6)
    expected = np.linalg.eigvalsh(A.toarray())
    for solver, wanted in [(top_eigenpairs, expected[::-1]), (bottom_eigenpairs, expected)]:
        values, vectors = solver(kind(A), 4)
        assert_allclose(values, wanted[:4])
        assert_allclose(A @ vectors, vectors * values, atol=1e-9)
        assert_allclose(vectors.T @ vectors, np.eye(4), atol=1e-9)


def test_every_component_adds_its_null_vector_the_largest_first():
    L = laplacian(sparse.block_diag([knn_graph(normal(n, 4), 6) for n in (20, 450, 30)], "csr"))
    values, vectors = bottom_eigenpairs(sparse.csr_array(L), 4)
    assert (values < 1e-10).tolist() == [True, True, True, False]
    assert np.count_nonzero(vectors[:, :3], axis=0).tolist() == [450, 30, 20]


def test_no_more_eigenpairs_than_rows():
    assert top_eigenpairs(np.diag([1.0, 2]), 5)[0].tolist() == [2, 1]


def test_lanczos_repeats_on_a_matrix_of_low_rank():
    A = normal(80, 2) @ normal(80, 2).T
    assert_array_equal(lanczos_top(A, 5)[1], lanczos_top(A, 5)[1])


@pytest.mark.parametrize("shape", [(7, 3), (3, 7)])
def test_polar_factor(shape):
    assert_allclose(polar(normal(*shape)), linalg.polar(normal(*shape))[0])


@pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
@pytest.mark.parametrize(("width", "kept"), [(3, 3), (40, 5)])
def test_narrowing_keeps_the_inner_products(kind, width, kept):
    X = normal(5, width)[[0, 1, 2, 3, 4, 0]]
    R = narrow(kind(X))
    assert R.shape == (6, kept)
    assert_allclose(R @ R.T, X @ X.T)
