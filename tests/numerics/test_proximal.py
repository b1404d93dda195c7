import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from mvclust.numerics import proximal
from tests.literal import elrta as literal


def normal(*shape):
    return np.random.RandomState(0).randn(*shape)


def test_soft_threshold_takes_a_threshold_per_entry():
    A = np.array([3.0, -3, 0.5, -0.5])
    assert_array_equal(proximal.soft_threshold(A, 1), [2, -2, 0, 0])
    assert_array_equal(proximal.soft_threshold(A, np.array([4, 2, 0, 0.25])), [0, -1, 0.5, -0.25])


def test_columns_shorten_by_the_threshold_or_vanish():
    A = np.array([[3.0, 0.3, 0], [4, 0.4, 0]])
    assert_allclose(proximal.shrink_columns(A, 1), [[2.4, 0, 0], [3.2, 0, 0]])
    assert proximal.l21_norm(A) == pytest.approx(5.5)


@pytest.mark.parametrize("shape", [(9, 5), (5, 9)])
@pytest.mark.parametrize("tau", [0.01, 2.5, 100])
def test_singular_value_shrinkage_equals_that_by_svd(shape, tau):
    U, sigma, Vt = np.linalg.svd(normal(*shape), full_matrices=False)
    shrunk, norm = proximal.shrink_singular_values(normal(*shape), tau)
    assert_allclose(shrunk, U * np.maximum(sigma - tau, 0) @ Vt, atol=1e-12)
    assert norm == pytest.approx(np.maximum(sigma - tau, 0).sum())


def test_the_simplex_projection_is_optimal_however_large_the_shift():
    A = normal(50, 7)
    S = proximal.project_simplex(A)
    assert S.min() == 0
    assert_allclose(S.sum(axis=1), 1)
    assert_allclose(((A - S) * S).sum(axis=1), (A - S).max(axis=1))  # no vertex is a descent
    assert_allclose(proximal.project_simplex(A + 1e9), S, atol=1e-6)
    assert_allclose(proximal.project_simplex(np.array([0.2, -np.inf, 0.4])), [0.4, 0, 0.6])


def test_the_graph_projection_ignores_the_diagonal():
    A = normal(6, 6) + 100 * np.eye(6)
    S, off = proximal.project_graph(A), ~np.eye(6, dtype=bool)
    assert not S.diagonal().any()
    assert_allclose(S[off], proximal.project_simplex(A[off].reshape(6, 5)).ravel())


@pytest.mark.parametrize("scale", [1e-8, 1, 1e8])
def test_the_quadratic_programme_is_solved_at_any_scale(scale):
    Q, g = normal(5, 3) @ normal(5, 3).T, np.arange(5.0)
    w = proximal.minimise_on_simplex(scale * Q, scale * g)
    assert w.min() >= 0
    assert w.sum() == pytest.approx(1)
    assert w @ (Q @ w - g) == pytest.approx((Q @ w - g).min(), abs=1e-5)


def test_reweighting_in_blocks_equals_equation_16_repeated():
    E = B = normal(301, 150)
    for _ in range(10):
        E = literal.reweight(B, E, 7, 4)
    assert_allclose(proximal.shrink_columns_and_rows(B, 7, 4, 10), E, atol=1e-8)


def test_reweighting_converges_to_the_minimiser():
    B = normal(12, 6)
    E = proximal.shrink_columns_and_rows(B, 0.5, 0.3, 500)
    columns, rows = np.linalg.norm(E, axis=0), np.linalg.norm(E, axis=1, keepdims=True)
    assert_allclose(0.5 * E / columns + 0.3 * E / rows + E - B, 0, atol=1e-7)


@pytest.mark.parametrize("taus", [(3.5, 0), (0, 2.2), (3, 2), (2, 1)])
def test_the_shortcuts_are_the_limit_of_reweighting(taus):
    E = B = normal(12, 6)
    for _ in range(1000):
        E = literal.reweight(B, E, *taus)
    assert_allclose(proximal.shrink_columns_and_rows(B, *taus, 1000), E, atol=1e-5)
