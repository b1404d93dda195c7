"""DAIMC, OPIMC, GPMVC and GRIMVC against dense transcriptions."""

import numpy as np
import pytest
from scipy import linalg, sparse

from mvclust.data.views import check_views
from mvclust.methods.incomplete import daimc
from mvclust.methods.incomplete.gpmvc_view import Factorisation
from tests.literal.mimb import knn, lap, norm2, unit_columns, zero_filled
from tests.methods import allow
from tests.methods.published import DAIMC, GPMVC, GRIMVC, OPIMC
from tests.planted import planted, some_missing


@pytest.mark.parametrize("alpha", [1e-4, 10.0])
@pytest.mark.parametrize("d", [2, 20])
def test_daimc_basis_solves_the_sylvester_equation(alpha, d):
    rng = np.random.RandomState(0)
    X, V, B = rng.randn(15, d), rng.rand(15, 4), rng.randn(d, 4)
    expected = linalg.solve_sylvester(alpha * B @ B.T, V.T @ V, X.T @ V + alpha * B)
    np.testing.assert_allclose(daimc.update_basis(X, V, B, alpha), expected, atol=1e-9)


def test_daimc_regression_solves_the_reweighted_normal_equations():
    U, B = np.random.RandomState(0).randn(2, 20, 4)
    D = np.diag(1 / np.sqrt((B**2).sum(axis=1) + 1e-10))
    expected = np.linalg.solve(U @ U.T + 3 / 2 * D, U)
    np.testing.assert_allclose(daimc.update_regression(U, B, beta=3), expected, atol=1e-10)


def test_daimc_codes_follow_the_semi_nmf_rule():
    (Xs, _), present, rng = planted(), some_missing(), np.random.RandomState(0)
    Us, V = [rng.randn(X.shape[1], 3) for X in Xs], rng.rand(60, 3)
    parts = list(zip(Xs, Us, [np.diag(seen * 1.0) for seen in present.T], strict=True))
    energy = sum(norm2(W @ X) for X, _, W in parts)
    ours, misfit = daimc.update_codes(V, Us, check_views(Xs, present), energy)
    misfits = []
    while len(misfits) < 2 or abs(misfits[-2] / misfits[-1] - 1) > 1e-4:
        above = sum(W @ ((X @ U).clip(0) + V @ (-U.T @ U).clip(0)) for X, U, W in parts)
        below = sum(W @ ((-X @ U).clip(0) + V @ (U.T @ U).clip(0)) for X, U, W in parts)
        V = V * np.sqrt(above / below)
        misfits.append(sum(norm2(W @ (X - V @ U.T)) for X, U, W in parts))
    np.testing.assert_allclose(ours, V, atol=1e-12)
    assert misfit == pytest.approx(misfits[-1])


@pytest.mark.parametrize("seed", range(6))
def test_daimc_separates_two_clusters_however_the_views_number_them(seed):
    Xs, truth = planted(n_clusters=2, dims=(24, 30))
    assert len(set(DAIMC(2, random_state=seed).fit_predict(Xs) ^ truth)) == 1


@allow.other_number_of_clusters
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("n_passes", [1, 3])
def test_opimc_follows_its_equations(n_passes, form):
    (Xs, _), present, rng = planted(noise=1.5), some_missing(), np.random.RandomState(0)
    c, alpha, order = 6, 0.5, rng.permutation(60)
    X, seen = [Xv[:, order] for Xv in zero_filled(Xs, present)], present[order]
    V, U = np.zeros((60, c)), [np.zeros((len(Xv), c)) for Xv in X]

    def assign(chunk):
        costs = [
            seen[chunk, v, None] * (U[v] ** 2).sum(0) - 2 * X[v].T[chunk] @ U[v] for v in range(3)
        ]
        return np.eye(c)[sum(costs).round(12).argmin(axis=1)]

    for sweep in range(n_passes):
        for chunk in [slice(0, 14), slice(14, 28), slice(28, 42), slice(42, 56), slice(56, 60)]:
            first = sweep == chunk.start == 0
            if first:
                V[chunk] = rng.rand(14, c)
                V[chunk] /= V[chunk].sum(axis=1, keepdims=True)
            elif sweep == 0:
                V[chunk] = assign(chunk)
            for _ in range(30):
                for v in range(3):
                    T = V.T @ np.diag(seen[:, v]) @ V
                    spare = X[v][:, chunk].mean(axis=1, keepdims=True) if first else U[v]
                    U[v] = np.where(
                        T.diagonal(), X[v] @ V @ linalg.inv(T + alpha * np.eye(c)), spare
                    )
                V[chunk] = assign(chunk)

    model = OPIMC(c, alpha=alpha, chunk_size=14, n_passes=n_passes, random_state=0)
    model.fit([form(Xv) for Xv in Xs], present=present)
    np.testing.assert_array_equal(model.labels_[order], V.argmax(axis=1))
    loss = sum(norm2((X[v] - U[v] @ V.T) * seen[:, v]) + alpha * norm2(U[v]) for v in range(3))
    assert model.objective_[-1] == pytest.approx(loss)


@allow.iteration_cap
@allow.other_number_of_clusters
def test_opimc_lowers_alpha_only_while_a_cluster_is_empty():
    def labels(shift, **parameters):
        Xs = [X + shift for X in planted()[0]]
        return OPIMC(3, random_state=0, **parameters).fit_predict(Xs).tolist()

    assert labels(0) == labels(0, alpha=10.0)
    assert len(set(labels(5, alpha=10.0))) == 1
    assert len(set(labels(5))) == 3


@pytest.mark.slow
@pytest.mark.parametrize("density", [0.15, 1.0])
@pytest.mark.parametrize("c", [1, 3, 8, 11])
def test_gpmvc_sweeps_follow_their_equations(density, c):
    rng, delta = np.random.RandomState(0), 0.3
    Y = rng.rand(13, 20) * (rng.rand(13, 20) < density)
    W, U, V, target = 0.2 * knn(Y.T, 3), rng.rand(13, c), rng.rand(20, c), rng.rand(20, c)
    U /= U.sum(axis=0)
    part = Factorisation(Y.T, sparse.csr_array(W))
    part.U, part.V = U, V
    part.sweep(3, target, delta=delta)
    for _ in range(3):
        D = np.diag(W.sum(1))
        V = V * (Y.T @ U + W @ V + delta * target) / (V @ U.T @ U + D @ V + delta * V)
        above = Y @ V + delta * (V * target).sum(0)
        U = U * above / (U @ V.T @ V + delta * U.sum(0) * (V**2).sum(0))
        U, V = U / U.sum(axis=0), V * U.sum(axis=0)
    np.testing.assert_allclose(part.U, U)
    np.testing.assert_allclose(part.V, V)
    assert part.loss() == pytest.approx(norm2(Y - U @ V.T) + np.trace(V.T @ lap(W) @ V))


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_gpmvc_weighs_edges_by_cosine_or_by_one(form):
    X = planted()[0][0]
    edges, unit = knn(X, 5), unit_columns(X.T)
    np.testing.assert_allclose(GPMVC()._graph(form(X)).toarray(), edges * (unit.T @ unit))
    np.testing.assert_array_equal(GPMVC(edge_weights="binary")._graph(form(X)).toarray(), edges)


@allow.iteration_cap
@pytest.mark.parametrize("given", [0.2, [0.2, 0.5, 0.05]])
def test_grimvc_follows_its_equations(given):
    mu = np.broadcast_to(given, 3)
    (Xs, _), present = planted(noise=1.5), some_missing()
    X, P = zero_filled(Xs, present), np.random.RandomState(0).uniform(0, 0.1, (60, 3))
    R, Q, A = [P] * 3, [unit_columns(Xv @ P + 1e-3) for Xv in X], np.zeros((3, 60, 60))
    for v, seen in enumerate(present.T):
        W = knn(X[v].T[seen], 5)
        A[v][np.ix_(seen, seen)] = W / np.sqrt(np.outer(W.sum(0), W.sum(0)))
    omega = [np.diag(seen * 1.0) for seen in present.T]
    for _ in range(10):
        for v, W in enumerate(omega):
            Q[v] = Q[v] * (X[v] @ R[v]) / (Q[v] @ R[v].T @ W @ R[v])
            Q[v], R[v] = unit_columns(Q[v]), R[v] * np.linalg.norm(Q[v], axis=0)
            above = X[v].T @ Q[v] + mu[v] * P + 0.1 * A[v] @ R[v]
            R[v] = R[v] * above / (W @ R[v] @ Q[v].T @ Q[v] + mu[v] * R[v] + 0.1 * W @ R[v])
        P = np.tensordot(mu, R, 1) / mu.sum()
    loss = sum(
        norm2((X[v] - Q[v] @ R[v].T) @ W)
        + mu[v] * norm2(R[v] - P)
        + 0.1 * np.trace(R[v].T @ (W - A[v]) @ R[v])
        for v, W in enumerate(omega)
    )
    model = GRIMVC(3, mu=given, max_iter=10, random_state=0).fit(Xs, present=present)
    np.testing.assert_allclose(model.embedding_, unit_columns(P.T).T)
    assert model.objective_[-1] == pytest.approx(loss)
