import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import linalg

from mvclust.numerics import self_representation as steps
from mvclust.numerics.proximal import shrink_columns
from mvclust.numerics.spectral import embed_affinity


@pytest.mark.parametrize("width", [4, 30])
def test_ridge_and_sylvester_steps_equal_general_solvers(width):
    rng = np.random.RandomState(0)
    rows, prior = rng.randn(9, width), rng.randn(9, 9)
    view, K = steps.Dictionary.of(rows[:, :2], rows[:, 2:]), rows @ rows.T
    assert view.X.shape == (min(width, 9), 9)
    assert_allclose(view.X.T @ view.X, K)
    target, shifted = rng.randn(*view.X.shape), K + 3 * np.eye(9)

    Z, fitted = view.ridge(target, prior, 3.0)
    assert_allclose(Z, np.linalg.solve(shifted, view.X.T @ target + 3 * prior))
    assert_allclose(fitted, view.X @ Z)

    B = prior @ prior.T
    Z, fitted = view.sylvester(target, prior, 3.0, *np.linalg.eigh(B))
    assert_allclose(Z, linalg.solve_sylvester(shifted, B, view.X.T @ target + prior))
    assert_allclose(fitted, view.X @ Z)


def test_joint_shrinkage_is_that_of_the_stack():
    A = np.random.RandomState(0).randn(7, 9)
    assert_allclose(np.vstack(steps.shrink_jointly([A[:2], A[2:]], 2.5)), shrink_columns(A, 2.5))
    assert steps.longest_column(A / 2, A) == pytest.approx(np.linalg.norm(A, axis=0).max())


def test_a_sample_linked_by_rounding_alone_is_left_at_the_origin():
    Z = linalg.block_diag(np.ones((3, 3)), -np.ones((2, 2)), 0) + 1e-17
    F = embed_affinity(steps.symmetric_affinity(Z), 2)
    assert_allclose(F @ F.T, np.abs(Z), atol=1e-12)
