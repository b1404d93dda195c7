"""Each anchor method against a literal transcription of its equations."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from mvclust import methods
from mvclust.data.preprocess import zscore
from mvclust.methods.anchor.lmvsc import simplex_codes
from mvclust.methods.anchor.steps import kmeans_anchors
from mvclust.numerics.linalg import unique_polar
from tests.literal.recent import (
    adaptive,
    assert_same_rows,
    case,
    polar,
    simplex,
    square,
    top,
    weights,
)
from tests.methods import allow, published

ANCHORS = [name for name, target in methods.REGISTRY.items() if target.startswith("anchor")]
ROUNDS = {"max_iter": 4, "tol": 0, "random_state": 0}


def residuals(X, present, B, Zs):
    return np.array([square((X[v] - B[v] @ Zs[v]) * present[:, v]) for v in range(3)])


@allow.iteration_cap
@pytest.mark.parametrize("dims", [(24, 30, 18), (24, 4, 18)])
def test_fimvc_via(dims):
    Xs, present, X = case(dims)
    Z, w, objective = np.eye(6, 45), np.full(3, 1 / 3), []
    for _ in range(4):
        B = [polar(X_v @ Z.T) for X_v in X]
        Z = simplex(sum(w[v] ** 2 * B[v].T @ X[v] for v in range(3)) / (0.1 + present @ w**2))
        w = weights(rho := residuals(X, present, B, [Z] * 3), 2)
        objective.append(w**2 @ rho + 0.1 * square(Z))
    model = published.FIMVCVIA(3, lam=0.1, **ROUNDS).fit(Xs, present=present)
    np.testing.assert_allclose(model.objective_, objective)
    assert_same_rows(model.embedding_, top(Z.T, 3), unit=True)


def latent(X, present, m, graph):
    Z, w, A, objective = np.eye(m, 45), np.full(3, 1 / 3), None, []
    for _ in range(4):
        W = [np.eye(len(X_v), 3) if A is None else polar(X_v @ Z.T @ A.T) for X_v in X]
        A = polar(sum(w[v] ** 2 * W[v].T @ X[v] @ Z.T for v in range(3)))
        Z = simplex(graph([(W[v] @ A).T @ X[v] for v in range(3)], w**2))
        rho = residuals(X, present, [W_v @ A for W_v in W], [Z] * 3)
        w = weights(np.sqrt(rho), 2)
        objective.append(w**2 @ rho)
    return Z, objective


@allow.iteration_cap
@pytest.mark.parametrize("multiple", [1, 2])
def test_imvc_cbg(multiple):
    Xs, present, X = case()
    Z, objective = latent(
        X, present, 3 * multiple, lambda S, w2: np.tensordot(w2, S, 1) / (0.1 + present @ w2)
    )
    model = published.IMVCCBG(3, anchors_per_cluster=multiple, lam=0.1, **ROUNDS)
    assert_same_rows(model.fit(Xs, present=present).embedding_, top(Z.T, 3))
    assert model.objective_[-1] == pytest.approx(objective[-1] + 0.1 * square(Z))


@pytest.mark.parametrize("kind", [np.asarray, sparse.csr_array])
def test_fpmvs_cag(kind):
    Xs, present, _ = case(complete=True)
    Xs[0][:, 5] = 2
    Z, objective = latent([zscore(X).T for X in Xs], present, 3, lambda S, w2: sum(S) / w2.sum())
    model = published.FPMVSCAG(3, n_rounds=4).fit([kind(X) for X in Xs])
    np.testing.assert_allclose(model.objective_, objective)
    assert_same_rows(model.embedding_, top(Z.T, 3), unit=True)


@allow.iteration_cap
def test_simvc_sa():
    Xs, present, X = case()
    Z, R = [np.outer([1.0, 0, 0], np.ones(45))] * 3, [np.eye(3)] * 3
    w, objective, each = np.full(3, 1 / 3), [], range(3)
    for _ in range(4):
        B = [unique_polar(X[v] @ Z[v].T) for v in each]
        C = unique_polar(sum(Z[v].T @ R[v].T for v in each)).T
        pulls = [w[v] ** 2 * B[v].T @ X[v] + 0.5 * R[v].T @ C for v in each]
        Z = [simplex(pulls[v] / (w[v] ** 2 * present[:, v] + 0.5 + 0.2)) for v in each]
        R = [polar(C @ Z_v.T) for Z_v in Z]
        w = weights(rho := residuals(X, present, B, Z), 2)
        penalty = sum(0.5 * square(R[v] @ Z[v] - C) + 0.2 * square(Z[v]) for v in each)
        objective.append(w**2 @ rho + penalty)
    model = published.SIMVCSA(3, lam=0.5, mu=0.2, **ROUNDS).fit(Xs, present=present)
    np.testing.assert_allclose(model.objective_, objective)
    assert_same_rows(model.embedding_, C.T, unit=True)


@allow.iteration_cap
def test_rise():
    Xs, present, X = case()
    rng, N = np.random.RandomState(0), []
    for X_v, seen in zip(X, present.T, strict=True):
        Y = np.ascontiguousarray(X_v.T[seen])
        S = adaptive(cdist(Y, kmeans_anchors(Y, 12, rng)), 5)
        N.append(S / np.sqrt(S.sum(axis=0)))
    E, G = [top(N_v, 3) for N_v in N], [np.eye(45)[:, seen] for seen in present.T]
    for _ in range(4):
        H = top(np.hstack([G[v] @ E[v] for v in range(3)]), 3)
        E = [top(np.hstack([10 * N[v], np.sqrt(2) * G[v].T @ H]), 3) for v in range(3)]
    model = published.RISE(3, **ROUNDS).fit(Xs, present=present)
    gains = (square(H.T @ G[v] @ E[v]) + 100 * square(N[v].T @ E[v]) for v in range(3))
    assert model.objective_[-1] == pytest.approx(sum(gains))
    assert_same_rows(model.embedding_, H)


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e4, 0), (1, 1e6)])
def test_lmvsc_codes_meet_the_conditions_of_the_minimum(scale, offset):
    rng = np.random.RandomState(0)
    X, A = scale * rng.rand(20, 4)[np.arange(30) % 20], scale * rng.rand(9, 4)
    Z = simplex_codes(X + offset, A + offset, 0.1)
    gradient = ((Z @ A - X) @ A.T + 0.1 * Z) / scale**2
    assert Z.min() >= 0 and np.allclose(Z.sum(axis=1), 1)
    np.testing.assert_allclose(Z * (gradient - gradient.min(axis=1, keepdims=True)), 0, atol=1e-8)
    np.testing.assert_allclose(simplex_codes(sparse.csr_array(X), A, 0.1) @ A, Z @ A, rtol=1e-5)


def test_lmvsc_joins_the_codes():
    Xs, rng = case(complete=True)[0], np.random.RandomState(0)
    codes = [simplex_codes(X, kmeans_anchors(X, 8, rng), 1) for X in Xs]
    model = published.LMVSC(3, n_anchors=8, random_state=0).fit(Xs)
    assert_same_rows(model.embedding_, top(np.hstack(codes), 3))


@pytest.mark.slow
@allow.one_large_cluster
@allow.blank_samples
@pytest.mark.parametrize("name", ANCHORS)
def test_a_sparse_view_stays_sparse_and_nothing_is_n_by_n(name):
    n = 1500
    X = sparse.random_array((n, n), density=0.004, format="csr", rng=0)
    quick = {"n_anchors": 4} if name in ("lmvsc", "fastmice") else {}
    model = published.get(name)(2, n_init=1, random_state=0, **quick)
    model.fit([X[:40]])  # so that imports and compiling do not count
    tracemalloc.start()
    model.fit([X])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * n * n / 4


def test_anchors_of_a_large_view_come_from_a_sample_of_all_its_rows(monkeypatch):
    monkeypatch.setattr("mvclust.methods.anchor.steps._SAMPLE_SIZE", 100)
    X = np.repeat([[0.0], [10.0]], 500, axis=0) + np.random.RandomState(0).rand(1000, 1)
    anchors = np.sort(kmeans_anchors(X, 2, np.random.RandomState(0)).ravel())
    errors = np.abs(anchors - [X[:500].mean(), X[500:].mean()])
    assert (errors > 1e-9).all()
    assert (errors < 0.15).all()
