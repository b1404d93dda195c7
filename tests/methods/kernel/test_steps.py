"""Each fast step against its equation."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from mvclust.data.kernels import linear_kernel
from mvclust.methods.kernel import kernel_set, steps
from mvclust.methods.kernel.steps import directions, inverse_loss_weights, ridge_weights
from mvclust.numerics import products
from mvclust.numerics.linalg import block_lanczos_top
from tests.literal import amkc as literal
from tests.methods.kernel.cases import as_set, filled, problem

FILLS = {
    "zero": lambda kernels: kernels,
    "mean": steps.fill_mean,
    "knn": lambda kernels: steps.fill_knn(kernels, 7),
    "alignment": lambda kernels: steps.fill_alignment(kernels, 3, 1e-3),
}


@pytest.fixture(params=FILLS)
def both(request, monkeypatch):
    """Filled kernels in fast and in literal form, cut into many uneven tiles and strips."""
    monkeypatch.setattr(products, "_WHOLE_SIZE", 0)
    monkeypatch.setattr(kernel_set, "_STRIP_ENTRIES", 500)
    monkeypatch.setattr(products, "_TILE_HEIGHT", 16)
    monkeypatch.setattr(products, "_TILE_WIDTH", 40)
    monkeypatch.setattr(steps, "_STRIP", 11)
    Ks, present, _ = problem()
    present[:, 2] = True
    return FILLS[request.param](as_set(Ks, present)), filled(request.param, Ks, present)


def test_filled_rows(both):
    kernels, Ks = both
    for p, K in enumerate(Ks):
        assert_allclose(kernels.absent_rows(p), K[~kernels.present[:, p]], atol=1e-10)


@pytest.mark.parametrize(("dense_size", "atol"), [(700, 1e-10), (0, 1e-5)])
def test_eigenvectors_from_a_cold_and_a_warm_start(both, monkeypatch, dense_size, atol):
    monkeypatch.setattr(kernel_set, "_DENSE_SIZE", dense_size)
    kernels, Ks = both
    for weights in np.array([[0.5, 0, 0.2, 0.3], [0.1, 0.6, 0.2, 0.1]]):
        H, expected = kernels.eigenvectors(weights, 2), literal.relaxed_assignment(Ks, weights, 2)
        assert_allclose(H @ H.T, expected @ expected.T, atol=atol)
        assert (H.max(axis=0) > -H.min(axis=0)).all()


def test_losses_and_imputation(both):
    kernels, Ks = both
    H = np.linalg.qr(np.random.RandomState(0).randn(90, 3))[0]
    Q = np.eye(90) - H @ H.T
    assert_allclose(kernels.losses(H), [np.trace(K @ Q) for K in Ks])
    imputed = kernels.imputed(H, 0.01)
    for p, observed in enumerate(kernels.present.T):
        expected = literal.imputation(Ks[p], observed, Q, 0.01)
        assert_allclose(imputed.absent_rows(p), expected[~observed], atol=1e-10)
        assert_allclose(imputed.losses(H)[p], np.trace(expected @ Q))


@pytest.mark.parametrize("target", ["within", "between"])
def test_ridge_weights(both, target):
    kernels, Ks = both
    labels = problem()[2]
    mu = literal.regression(Ks, labels, 0.1, target)
    assert_allclose(ridge_weights(kernels, labels, 0.1, target, clip=False), mu)
    assert_allclose(ridge_weights(kernels, labels, 0.1, target), literal.on_simplex(mu))


def test_neighbours_too_close_for_single_precision_and_exact_ties():
    T = np.zeros((6, 6))
    T[:, 0] = 1
    T[1:, 1] = [3e-5, 2e-5, 1e-5, -2e-5, 1]
    for sample, nearest in ([0, 1, 2, 3, 4, 5], [2, 3]), ([5, 4, 3, 2, 1, 0], [3, 4]):
        assert_array_equal(steps._nearest_rows(T, np.array([0]), 2, np.array(sample)), [nearest])


@pytest.mark.parametrize("dense_size", [700, 0])
def test_a_null_space_gives_zeros_and_not_noise(monkeypatch, dense_size):
    monkeypatch.setattr(kernel_set, "_DENSE_SIZE", dense_size)
    K = linear_kernel(np.random.RandomState(0).randn(100, 2))
    present = np.arange(100)[:, None] > 4
    rows = directions(as_set([K], present).eigenvectors(np.ones(1), 4))
    assert not rows[:, 2:].any()
    assert_allclose(np.linalg.norm(rows[5:], axis=1), 1)
    assert_allclose(rows[:5], [rows[5:].mean(axis=0)] * 5)


def test_a_loss_of_zero_or_less_takes_the_weight_and_stays_on_the_simplex():
    assert_allclose(inverse_loss_weights(np.array([2.0, -1e-3, 0.0])), [0, 0.5, 0.5], atol=1e-9)
    assert_allclose(inverse_loss_weights(np.zeros(2)), [0.5, 0.5])


def test_block_lanczos_finds_repeated_eigenvalues_beside_larger_negative_ones():
    rng = np.random.RandomState(0)
    axes = np.linalg.qr(rng.randn(200, 200))[0]
    A = axes * np.r_[3, 3, 3, 1.05, np.linspace(1, -9, 196)] @ axes.T
    values, vectors = block_lanczos_top(lambda X: A @ X, rng.randn(200, 7), 4, tol=1e-9)
    assert_allclose(values[:4], [3, 3, 3, 1.05])
    assert_allclose(vectors[:, :4] @ vectors[:, :4].T, axes[:, :4] @ axes[:, :4].T, atol=1e-7)
