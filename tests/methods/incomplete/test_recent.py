"""PIMVC, LSIMVC, HCLS-CGL, HCP-IMSC and NEMO against literal transcriptions of their equations."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from mvclust.data.preprocess import zscore
from mvclust.methods.incomplete import hcls_cgl
from mvclust.numerics.spectral import discretise
from tests.literal.recent import (
    adaptive,
    assert_same_rows,
    case,
    heat,
    knn,
    lap,
    pad,
    polar,
    simplex,
    square,
    top,
    weights,
)
from tests.methods import allow, published

ROUNDS = {"max_iter": 3, "tol": 0, "random_state": 0}
EACH, EYE = range(3), np.eye(45)


def observed(X, present):
    return [X[v][:, present[:, v]] for v in EACH], [EYE[:, seen] for seen in present.T]


@allow.iteration_cap
@pytest.mark.parametrize("dims", [(24, 30, 18), (60, 2, 18)])
def test_pimvc(dims):
    Xs, present, X = case(dims)
    (Y, G), P, roots = observed(X, present), [], []
    for Y_v in Y:
        centred = Y_v - Y_v.mean(axis=1, keepdims=True)
        U = top(centred, 3)
        U = U * np.sign([row[np.abs(row).argmax()] for row in U.T @ centred])
        P.append(np.vstack([U.T, np.zeros((3 - U.shape[1], len(U)))]))
        values, R = np.linalg.eigh(Y_v @ Y_v.T + 10 * np.eye(len(Y_v)))
        roots.append(R / np.sqrt(values) @ R.T)
    K = np.diag(present.sum(axis=1)) + 0.1 * sum(G[v] @ lap(knn(Y[v], 13)) @ G[v].T for v in EACH)
    for _ in range(3):
        H = sum(P[v] @ X[v] for v in EACH) @ np.linalg.inv(K)
        P = [polar(H @ X[v].T @ roots[v]) @ roots[v] for v in EACH]
    value = np.vdot(H, H @ K) - 2 * sum(np.vdot(P[v] @ X[v], H) for v in EACH)
    model = published.PIMVC(3, **ROUNDS).fit(Xs, present=present)
    assert model.objective_[-1] == pytest.approx(value / present.sum())
    assert_same_rows(model.embedding_, H.T)


@allow.iteration_cap
def test_lsimvc():
    Xs, present, X = case()
    (Y, G), rng, w = observed(X, present), np.random.RandomState(0), np.ones(3)
    S = [heat(Y_v, 5) + np.eye(Y_v.shape[1]) for Y_v in Y]
    B = [top(rng.rand(len(Y_v), 3), 3) for Y_v in Y]
    E = [(B[v] * np.sign(B[v][0])).T @ Y[v] for v in EACH]
    for _ in range(3):
        H = sum(w[v] ** 2 * E[v] @ S[v] @ G[v].T for v in EACH)
        H, losses = H / sum(w[v] ** 2 * G[v] @ S[v].sum(axis=1) for v in EACH), []
        for v in EACH:
            B_v = polar(Y[v] @ E[v].T)
            A = B_v.T @ Y[v] + H @ G[v] @ S[v]
            E[v] = np.sign(A) * np.maximum(np.abs(A) - 0.005, 0) / (1 + S[v].sum(axis=1))
            spread = np.vdot(S[v], cdist(E[v].T, (H @ G[v]).T, "sqeuclidean"))
            losses.append(square(Y[v] - B_v @ E[v]) + 0.01 * np.abs(E[v]).sum() + spread)
        w = weights(losses, 2)
    model = published.LSIMVC(3, **ROUNDS).fit(Xs, present=present)
    assert model.objective_[-1] == pytest.approx(w**2 @ losses)
    assert_same_rows(model.embedding_, H.T, unit=True)


@allow.iteration_cap
def test_hcls_cgl(monkeypatch):
    monkeypatch.setattr(hcls_cgl, "_BLOCK_ENTRIES", 45 * 7)
    Xs, present, X = case()
    Y, w = observed(X, present)[0], np.ones(3)
    S = np.array([pad(heat(Y[v], 5), present[:, v]) for v in EACH])
    C = [np.linalg.matrix_power(knn(Y_v, 5) + np.eye(Y_v.shape[1]), 2) for Y_v in Y]
    Q = np.array([pad(C[v] / C[v].max(), present[:, v]) ** 2 for v in EACH])
    values, vectors = np.linalg.eigh(lap(S.sum(axis=0)))
    F = vectors[:, values > 1e-6][:, :3]
    for _ in range(3):
        T = np.tensordot(w**2, Q * S, 1) - 1e-3 / 4 * cdist(F, F, "sqeuclidean")
        Z = simplex(T / (1e-4 + np.tensordot(w**2, Q, 1)) - 1e6 * EYE)
        F = np.linalg.eigh(lap(Z))[1][:, :3]
        w = weights(losses := np.sum(Q * (Z - S) ** 2, axis=(1, 2)), 2)
    value = w**2 @ losses + 1e-4 * square(Z) + 1e-3 * np.trace(F.T @ lap(Z) @ F)
    model = published.HCLSCGL(3, **ROUNDS).fit(Xs, present=present)
    assert model.objective_[-1] == pytest.approx(value)
    np.testing.assert_allclose(model.affinity_.toarray(), (Z + Z.T) / 2, atol=1e-8)
    assert_same_rows(model.embedding_, F, unit=True)


def hypergraph(S):
    distances = cdist(S, S)
    incidence = (distances.argsort(axis=0).argsort(axis=0) < 10) * 1.0
    h = np.sum(incidence * np.exp(-((distances / distances[incidence > 0].mean()) ** 2)), axis=0)
    scaled = incidence / np.sqrt(incidence @ h)[:, None]
    return EYE - scaled @ np.diag(h / 10) @ scaled.T


@allow.iteration_cap
@pytest.mark.parametrize("n_views", [3, 4])
def test_hcp_imsc(n_views):
    Xs, present, X = case(dims=(60, 30, 18))
    each = range(n_views)
    if n_views == 4:
        Xs, present, X = [*Xs, -Xs[1]], present[:, [0, 1, 2, 1]], [*X, -X[1]]
    S, J, w, V = (
        0 * EYE,
        np.zeros((n_views, 45, 45)),
        np.full(n_views, 1 / n_views),
        [None] * n_views,
    )
    for step in range(3):
        Z = []
        for v in each:
            K = X[v].T @ X[v]
            A = np.linalg.solve(K + (w[v] + 2) * EYE, K + w[v] * S + 2 * J[v]) * (1 - EYE)
            Z.append(np.maximum((A + A.T) / 2, 0))
        S = np.tensordot(w, Z, 1) / w.sum()
        w = np.array([0.5 / np.linalg.norm(Z_v - S) for Z_v in Z])
        L = hypergraph(S) if step else lap(adaptive(cdist(S, S, "sqeuclidean") + 1e6 * EYE, 15))
        for v, seen in enumerate(present.T):
            gamma = (Z[v] - EYE) @ (Z[v] - EYE) + 0.5 * L
            new = -X[v][:, seen] @ gamma[seen][:, ~seen] @ np.linalg.inv(gamma[~seen][:, ~seen])
            X[v][:, ~seen] = new / np.linalg.norm(new, axis=0)
        slices = np.fft.fft(Z, axis=0)
        for f, A in enumerate(slices):
            U = top(A @ V[f].conj().T if step else A, 3)
            V[f] = U.conj().T @ A
            slices[f] = U @ V[f]
        J = np.fft.ifft(slices, axis=0).real
    model = published.HCPIMSC(3, lambda1=0.5, lambda2=2, **ROUNDS).fit(Xs, present=present)
    assert model.objective_[-1] == pytest.approx(sum(square(X[v] - X[v] @ Z[v]) for v in each))
    np.testing.assert_allclose(model.affinity_, S, atol=1e-8)


def test_nemo():
    Xs, present, _ = case()
    present[:2], graphs = [[True, False, False], [False, True, True]], []
    for X, seen in zip(Xs, present.T, strict=True):
        D, k = cdist(zscore(X[seen]), zscore(X[seen]), "sqeuclidean"), round(seen.sum() / 6)
        a = np.sort(D, axis=1)[:, 1 : k + 1].mean(axis=1)
        s = (a + a[:, None] + D) / 3
        G = np.exp(-2 * D**2 / s**2) / s
        T = G * (np.sort(G, axis=1)[:, [-k]] <= G)
        T /= T.sum(axis=1, keepdims=True)
        graphs.append(np.ma.array(pad(T + T.T, seen), mask=~np.outer(seen, seen)))
    S = np.ma.array(graphs).mean(axis=0)
    assert S.mask.any()
    expected = S.filled(S[EYE == 0].mean())
    np.testing.assert_allclose(published.NEMO(3).fit(Xs, present=present).affinity_, expected)


@pytest.mark.parametrize("start", [0, 7])
def test_nemos_labels_are_a_fixed_point_of_the_rotation(start):
    rng = np.random.RandomState(0)
    U = (np.eye(4)[np.arange(40) % 4] + 0.35 * rng.randn(40, 4)) @ polar(rng.randn(4, 4))
    U /= np.linalg.norm(U, axis=1, keepdims=True)
    labels = discretise(U, start)
    assert len(set(labels)) == 4
    np.testing.assert_array_equal((U @ polar(U.T @ np.eye(4)[labels])).argmax(axis=1), labels)
