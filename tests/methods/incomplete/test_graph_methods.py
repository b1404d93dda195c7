"""PIC, IMSC-AGL and IMVTSC-MVI against dense transcriptions. Samples are columns."""

import numpy as np
import pytest
from scipy import sparse
from scipy.linalg import subspace_angles
from scipy.optimize import minimize

from tests.literal.mimb import dist, knn, lap, norm2, simplex_rows, unit_columns, zero_filled
from tests.methods import allow
from tests.methods.published import IMSCAGL, IMVTSCMVI, PIC
from tests.planted import planted, some_missing


def soft(A, tau):
    return np.sign(A) * np.maximum(np.abs(A) - tau, 0)


def svt(A, tau):
    left, sigma, right = np.linalg.svd(A, full_matrices=False)
    return left * soft(sigma, tau) @ right


def top(A, k):
    return np.linalg.eigh(A)[1][:, -k:]


def test_pic_follows_its_equations():
    (Xs, _), present = planted(noise=2.5), some_missing()
    A = np.zeros((3, 60, 60))
    for v, X in enumerate(Xs):
        D = dist((X - X.mean(axis=1, keepdims=True)) / X.std(axis=1, ddof=1, keepdims=True))
        for i in np.flatnonzero(present[:, v]):
            order = [j for j in np.argsort(D[i]) if j != i and present[j, v]]
            e = D[i, order]
            A[v, i, order[:15]] = (e[15] - e[:15]) / (15 * e[15] - e[:15].sum())
    for i, v in np.argwhere(~present):
        A[v, i] = A[present[i], i].mean(axis=0)
    N = [S / np.sqrt(np.outer(S.sum(0), S.sum(0))) for S in (A + A.mT) / 2]
    U = [top(Nv, 3) for Nv in N]
    Q = lap(np.array([[np.pi - subspace_angles(a, b).max() for a in U] for b in U]))
    C = np.array([[sum(np.vdot(a @ W, b @ W) for W in U) for a in N] for b in N])

    def cost(two):
        w = np.append(two, 1 - two.sum())
        fused = np.tensordot(w, N, 1)
        disturbance = sum(norm2(fused @ U[m] - N[m] @ U[m]) for m in range(3))
        return disturbance + 0.1 * np.linalg.norm(C) / np.linalg.norm(Q) * w @ Q @ w

    two = minimize(cost, [0.3, 0.3], tol=1e-10).x
    fused = np.tensordot(np.append(two, 1 - two.sum()), N, 1)
    np.testing.assert_allclose(
        PIC(3).fit(Xs, present=present).affinity_.toarray(), fused, atol=1e-6
    )


@allow.iteration_cap
@pytest.mark.parametrize(
    ("lambda1", "lambda2", "lambda3", "has_errors"),
    [(0.1, 1000.0, 100.0, False), (0.01, 0.02, 0.1, True)],
)
def test_imsc_agl_follows_its_equations(lambda1, lambda2, lambda3, has_errors):
    (Xs, _), present = planted(n=30, noise=3.5), some_missing(30)
    G = [np.eye(30)[seen] for seen in present.T]
    Y = [X @ Gv.T for X, Gv in zip(zero_filled(Xs, present), G, strict=True)]
    S, W = ([knn(Yv.T, 5) for Yv in Y] for _ in range(2))
    E, C1 = ([np.zeros(Yv.shape) for Yv in Y] for _ in range(2))
    C2, C3 = ([np.zeros(Wv.shape) for Wv in W] for _ in range(2))
    spectra = [np.linalg.eigh(G[v].T @ lap(W[v]) @ G[v]) for v in range(3)]
    F = [vectors[:, values > 1e-6][:, :3] for values, vectors in spectra]
    objective = np.zeros(45)
    for step, mu in enumerate(0.01 * 1.1 ** np.arange(45)):
        U = top(sum(Fv @ Fv.T for Fv in F), 3)
        for v, Yv in enumerate(Y):
            right = Yv.T @ (Yv - E[v] + C1[v] / mu) + S[v] + W[v] - (C2[v] + C3[v]) / mu
            Z = np.linalg.solve(Yv.T @ Yv + 2 * np.eye(len(right)), right)
            W[v] = simplex_rows(Z + C3[v] / mu - lambda1 / (2 * mu) * dist(G[v] @ F[v]))
            S[v] = svt(Z + C2[v] / mu, 1 / mu)
            L = lambda1 * G[v].T @ lap(W[v]) @ G[v]
            F[v] = top(lambda3 * U @ U.T - L, 3)
            E[v] = soft(Yv - Yv @ Z + C1[v] / mu, lambda2 / mu)
            for C, residual in [(C1, Yv - Yv @ Z - E[v]), (C2, Z - S[v]), (C3, Z - W[v])]:
                C[v] += mu * residual
                objective[step] += norm2(residual)
            objective[step] += np.linalg.norm(S[v], "nuc") + np.trace(F[v].T @ L @ F[v])
            objective[step] += lambda2 * np.abs(E[v]).sum() + lambda3 * (3 - norm2(F[v].T @ U))

    model = IMSCAGL(3, lambda1=lambda1, lambda2=lambda2, lambda3=lambda3, max_iter=45, tol=0.0)
    model.fit(Xs, present=present)
    assert E[0].any() == has_errors
    np.testing.assert_allclose(model.objective_, objective / present.sum(), rtol=1e-7)
    U = unit_columns(U.T)
    np.testing.assert_allclose(model.embedding_ @ model.embedding_.T, U.T @ U, atol=1e-6)


@allow.data_as_noise
def test_imvtsc_mvi_follows_its_equations_on_wide_narrow_and_sparse_views():
    n, (lambda1, lambda2, lambda3) = 21, (1e-3, 0.01, 0.01)
    (Xs, _), present = planted(n=n, dims=(40, 8, 60), noise=1.5), some_missing(n)
    Xs[2] = sparse.csr_array(Xs[2] * (Xs[2] > 1.5) * (np.arange(60) > 4))
    X = zero_filled(Xs, present)
    Y, Z = [Xv.copy() for Xv in X], np.zeros((3, n, n))
    for v, seen in enumerate(present.T):
        Z[v][np.ix_(seen, seen)] = knn(X[v].T[seen], 4)
    B, C = ([np.zeros(Xv.shape) for Xv in X] for _ in range(2))
    P, A, mu, steps, worst = Z.copy(), np.zeros(Z.shape), 0.01, 0, np.inf
    while worst >= 1e-4:
        old = Z.copy()
        for v in range(3):
            H = (2 * lambda3 * 4 / 9 + mu) * np.eye(n) + mu * Y[v].T @ Y[v]
            K = 2 * lambda3 * 2 / 9 * (old.sum(axis=0) - old[v]) + mu * P[v] - A[v]
            Z[v] = simplex_rows(np.linalg.solve(H, K + Y[v].T @ (mu * (Y[v] - B[v]) + C[v])))
        slices = np.fft.fft(Z + A / mu, axis=2)
        P = np.fft.ifft(np.dstack([svt(slices[..., j], 1 / mu) for j in range(n)]), axis=2).real
        A += mu * (Z - P)
        worst = np.abs(Z - P).max()
        for v, missing in enumerate(~present.T):
            R = (np.eye(n) - Z[v])[missing]
            inverse = np.linalg.inv(2 * lambda1 * np.eye(len(R)) + mu * R @ R.T)
            Y[v][:, missing] = (mu * (X[v] @ Z[v] + B[v] - X[v]) - C[v]) @ R.T @ inverse
            B[v] = soft(Y[v] - Y[v] @ Z[v] + C[v] / mu, lambda2 / mu)
            C[v] += mu * (Y[v] - Y[v] @ Z[v] - B[v])
            worst = max(worst, np.abs(Y[v] - Y[v] @ Z[v] - B[v]).max())
        mu, steps = 1.2 * mu, steps + 1

    model = IMVTSCMVI(3, lambda1=lambda1, n_neighbors=4, tol=1e-4).fit(Xs, present=present)
    assert model.n_iter_ == steps
    np.testing.assert_allclose(model.affinity_, (Z + Z.mT).mean(axis=0) / 2, atol=1e-7)
