"""The k-means of BSV and Concat, and the iterative solvers of MIMB and UEAF."""

import numpy as np
import pytest
from scipy import sparse
from scipy.linalg import block_diag

from mvclust.numerics import linalg, spectral
from mvclust.numerics.kmeans import feature_kmeans
from tests.literal.mimb import dist, knn, lap, norm2, zero_filled
from tests.methods.published import BSV, Concat
from tests.planted import planted, some_missing


def scatter(X, labels):
    return sum(norm2(X[labels == j] - X[labels == j].mean(axis=0)) for j in set(labels))


def test_concat_and_bsv_keep_the_distances_of_the_mean_filled_views():
    (Xs, _), present = planted(dims=(100, 8, 70)), some_missing()
    filled = [
        np.where(seen, X, X[:, seen].mean(axis=1, keepdims=True)).T
        for X, seen in zip(zero_filled(Xs, present), present.T, strict=True)
    ]
    for model, X in [(Concat(3), np.hstack(filled)), (BSV(3, view=2), filled[2])]:
        np.testing.assert_allclose(
            dist(model.fit(Xs, present=present).embedding_), dist(X), atol=1e-10
        )


@pytest.mark.parametrize("moves", [True, False])
def test_only_after_the_moves_does_no_single_move_lower_the_scatter(moves):
    X = np.random.RandomState(0).rand(30, 200)
    labels = feature_kmeans(X, 3, np.random.RandomState(0), n_init=1, moves=moves)
    others = [np.where(np.arange(30) == i, j, labels) for i in range(30) for j in range(3)]
    assert (min(scatter(X, other) for other in others) >= scatter(X, labels) - 1e-9) == moves


@pytest.mark.parametrize("init", ["k-means++", "random"])
def test_rounding_does_not_decide_the_ties_of_kmeans(init):
    X = np.vstack([np.eye(12), np.zeros((6, 12))])
    turned = X @ np.linalg.qr(np.random.RandomState(0).randn(12, 12))[0]
    for seed in range(5):
        first, second = (
            feature_kmeans(A, 4, np.random.RandomState(seed), n_init=3, init=init)
            for A in (X, turned)
        )
        np.testing.assert_array_equal(first, second)


def test_kmeans_leaves_no_cluster_empty_among_identical_samples():
    assert set(feature_kmeans(np.ones((5, 2)), 3, np.random.RandomState(0), n_init=2)) == {0, 1, 2}


@pytest.mark.parametrize("t", [0.0, 0.005, 5000.0])
def test_conjugate_gradients_smooth_as_the_inverse_does(t, monkeypatch):
    monkeypatch.setattr(linalg, "_DENSE_INVERSE_SIZE", 0)
    rng = np.random.RandomState(0)
    L = lap(knn(rng.poisson(0.1, (200, 20)), 5))
    smooth = linalg.Smoother(sparse.csr_array(L), t)
    for U in np.linalg.qr(rng.rand(3, 200, 4))[0]:
        np.testing.assert_allclose(smooth(U), np.linalg.solve(np.eye(200) + t * L, U), atol=1e-6)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("sizes", [[450], [300, 150]])
def test_davidson_finds_the_lowest_modes_without_lapack(sizes, form, monkeypatch):
    monkeypatch.delattr(spectral, "bottom_eigenpairs")
    rng = np.random.RandomState(0)
    S = block_diag(*[knn(rng.randn(n, 12), 8) * rng.rand(n, n) for n in sizes])
    expected = np.linalg.eigvalsh(lap(S))[:4]
    for start in (None, np.linalg.qr(rng.randn(450, 4))[0]):
        values, F = spectral.lowest_modes(form(S), 4, start)
        np.testing.assert_allclose(values, expected, atol=1e-9)
        np.testing.assert_allclose(lap(S) @ F, F * values, atol=1e-6)
        np.testing.assert_allclose(F.T @ F, np.eye(4), atol=1e-9)


def test_of_too_many_components_the_largest_are_the_modes():
    values, F = spectral.lowest_modes(block_diag(*[np.ones((n, n)) for n in (2, 4, 3)]), 2)
    np.testing.assert_array_equal(values, 0)
    np.testing.assert_allclose(F.T**2, [[0] * 2 + [1 / 4] * 4 + [0] * 3, [0] * 6 + [1 / 3] * 3])
