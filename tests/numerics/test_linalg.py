import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import linalg, sparse
from scipy.sparse.linalg import ArpackNoConvergence, eigsh

from mvclust.numerics.graphs import knn_graph, laplacian, normalise_affinity
from mvclust.numerics.linalg import (
    block_lanczos_top,
    bottom_eigenpairs,
    conjugate_gradients,
    lanczos_top,
    narrow,
    polar,
    top_eigenpairs,
    top_of_dense,
    top_singular_vectors,
    unique_polar,
)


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


@pytest.fixture
def cliques():
    """A normalised graph on which ARPACK stalls: 150 triangles, each barely tied to the next."""
    ties = np.zeros(449)
    ties[2::3] = 1e-6 * (1 + np.random.RandomState(0).rand(149))
    S = sparse.kron(sparse.eye_array(150), 1 - np.eye(3)) + sparse.diags_array(
        [ties] * 2, offsets=[1, -1]
    )
    return normalise_affinity(sparse.csr_array(S))


@pytest.mark.parametrize("fallback_size", [4000, 0])
def test_near_isolated_cliques_give_converged_vectors(cliques, fallback_size, monkeypatch):
    monkeypatch.setattr("mvclust.numerics.linalg._FALLBACK_SIZE", fallback_size)
    monkeypatch.setattr("mvclust.numerics.linalg._RESTARTS", 2)
    with pytest.raises(ArpackNoConvergence):
        eigsh(cliques, 6, which="LA", maxiter=2, tol=1e-11, rng=0)
    values, vectors = top_eigenpairs(cliques, 6)
    assert_allclose(values, 1, atol=2e-6)
    assert_allclose(cliques @ vectors, vectors * values, atol=1e-6)
    assert_allclose(vectors.T @ vectors, np.eye(6), atol=1e-9)


def test_solvers_that_run_out_of_steps_say_so(monkeypatch):
    monkeypatch.setattr("mvclust.numerics.linalg._MAX_STEPS", 2)
    A = normal(200, 200) @ normal(200, 200).T
    with pytest.warns(RuntimeWarning, match="block Lanczos did not converge"):
        block_lanczos_top(A.__matmul__, normal(200, 4), 2, tol=1e-8)
    turn, residual = np.array([[1.0, 9], [-9, 1]]), np.ones((2, 1))  # not symmetric
    with pytest.warns(RuntimeWarning, match="conjugate gradients did not converge"):
        conjugate_gradients(turn.__matmul__, np.ones(2), np.zeros((2, 1)), residual, 1e-9)


@pytest.mark.parametrize("shape", [(20, 5), (5, 20), (5, 5)])
@pytest.mark.parametrize("rank", [0, 1, 3, 5])
def test_the_unique_polar_factor_is_a_nearest_one_that_rounding_does_not_move(shape, rank):
    rng = np.random.RandomState(0)
    A = rng.randn(shape[0], rank) @ rng.randn(rank, shape[1])
    Q = unique_polar(A)
    np.testing.assert_allclose(np.linalg.svdvals(Q), 1)
    assert np.vdot(Q, A) == pytest.approx(np.linalg.svdvals(A).sum())
    np.testing.assert_allclose(unique_polar(A * (1 + 1e-15 * rng.randn(*shape))), Q, atol=1e-8)


def test_singular_vectors_beyond_the_rank_are_zero():
    A = np.random.RandomState(0).randn(9, 2) @ np.ones((2, 4)).cumsum(axis=1) ** [[1], [2]]
    U, left = top_singular_vectors(A, 5), np.linalg.svd(A)[0][:, :2]
    np.testing.assert_allclose(np.abs(left.T @ U), np.eye(2, 5), atol=1e-8)
    assert not U[:, 2:].any()


def test_a_large_dense_matrix_gives_its_leading_space_with_a_repeated_eigenvalue():
    U = np.linalg.qr(np.random.RandomState(0).randn(450, 30))[0]
    found = top_of_dense(U * np.minimum(1, 2 / np.arange(1, 31)) @ U.T, 4)
    np.testing.assert_allclose(np.linalg.svdvals(found.T @ U[:, :4]), 1)
