"""The self-representation baselines as their equations read: no reduction, no cached factor.

Each takes views with a column per sample, makes a fixed number of iterations at the estimator's
default weights, and returns the matrices whose magnitudes form the affinity.
"""

import numpy as np
from numpy.linalg import inv, norm
from scipy.linalg import solve_sylvester
from scipy.spatial.distance import cdist

from tests.literal.elrta import tubal_shrinkage


def soft(A, tau):
    return np.sign(A) * np.maximum(np.abs(A) - tau, 0)


def col(A, tau):
    return A * np.maximum(1 - tau / np.maximum(norm(A, axis=0), 1e-300), 0)


def joint_col(blocks, tau):
    return np.split(col(np.vstack(blocks), tau), np.cumsum([len(B) for B in blocks])[:-1])


def svt(A, tau):
    U, sigma, Vt = np.linalg.svd(A, full_matrices=False)
    return U * np.maximum(sigma - tau, 0) @ Vt


def simplex(a):
    u = np.sort(a)[::-1]
    quotients = (np.cumsum(u) - 1) / np.arange(1, len(u) + 1)
    return np.maximum(a - quotients[u > quotients][-1], 0)


def lap(A):
    return np.diag((A + A.T).sum(axis=1) / 2) - (A + A.T) / 2


def heat_laplacian(X):
    D = cdist(X.T, X.T)
    near = (np.sort(D)[:, [5]] >= D) & (D > 0)
    return lap((near | near.T) * np.exp(-(D**2) / (2 * D.mean() ** 2)))


def zeros(Xs):
    """The identity, V zero n × n matrices, and two lists of zeros shaped like the views."""
    n = Xs[0].shape[1]
    return np.eye(n), np.zeros((len(Xs), n, n)), [0 * X for X in Xs], [0 * X for X in Xs]


def ssc(Xs, n_iter, rho=20):
    K = Xs[0].T @ Xs[0]
    off = 1 - np.eye(len(K))
    eta, C, Y = rho / np.abs(K * off).max(axis=0).min(), 0 * K, 0 * K
    for _ in range(n_iter):
        A = off * (inv(eta * K + rho * np.eye(len(K))) @ (eta * K + rho * C - Y))
        C = off * soft(A + Y / rho, 1 / rho)
        Y = Y + rho * (A - C)
    return [C / np.abs(C).max(axis=0)]


def lrr(Xs, n_iter, lam=0.5):
    X, (eye, (Z, Y2, *_), (E, *_), (Y1, *_)) = Xs[0], zeros(Xs)
    for mu in 1e-6 * 1.1 ** np.arange(n_iter):
        J = svt(Z + Y2 / mu, 1 / mu)
        Z = inv(eye + X.T @ X) @ (X.T @ (X - E + Y1 / mu) + J - Y2 / mu)
        E = col(X - X @ Z + Y1 / mu, lam / mu)
        Y1, Y2 = Y1 + mu * (X - X @ Z - E), Y2 + mu * (Z - J)
    return [Z]


def rss(Xs, n_iter, lam=0.1, gamma=0.1):
    X, (eye, (Q, Y2, *_), (E, *_), (Y1, *_)) = Xs[0], zeros(Xs)
    A = 0 * eye
    for mu in 1.25 * 1.2 ** np.arange(n_iter):
        R = inv((2 + mu) * eye + mu * X.T @ X) @ (mu * X.T @ (X - E) + X.T @ Y1 + mu * Q - Y2)
        Q = (mu * R + Y2) @ inv(2 * lam * lap(A) + mu * eye)
        E = col(X - X @ R + Y1 / mu, gamma / mu)
        D = cdist(Q.T, Q.T, "sqeuclidean")
        A = np.maximum(np.sort(D)[:, [4]] - D, 0) * (1 - eye)
        A /= A.sum(axis=1, keepdims=True)
        Y1, Y2 = Y1 + mu * (X - X @ R - E), Y2 + mu * (R - Q)
    return [R]


def dimsc(Xs, n_iter, lambda_s=0.03, lambda_v=10):
    Ks = [X.T @ X for X in Xs]
    H = np.eye(len(Ks[0])) - 1 / len(Ks[0])
    Z = [solve_sylvester(K, lambda_s * lap(K), K) for K in Ks]
    for _ in range(n_iter):
        for v, K in enumerate(Ks):
            others = sum(H @ Z[u].T @ Z[u] @ H for u in range(len(Ks)) if u != v)
            Z[v] = solve_sylvester(K, lambda_s * lap(K) + lambda_v * others, K)
    return Z


def _sweep(Xs, Z, E, Y, priors, lam, mu):
    for v, X in enumerate(Xs):
        Z[v] = inv(np.eye(X.shape[1]) + X.T @ X) @ (X.T @ (X - E[v] + Y[v] / mu) + priors[v])
        E[:] = joint_col([X - X @ Z[u] + Y[u] / mu for u, X in enumerate(Xs)], lam / mu)
        Y[v] += mu * (X - X @ Z[v] - E[v])


def t_svd_msc(Xs, n_iter, lam):
    _, Z, E, Y = zeros(Xs)
    G, W = 0 * Z, 0 * Z
    for mu in 1e-4 * 2.0 ** np.arange(n_iter):
        _sweep(Xs, Z, E, Y, G - W / mu, lam, mu)
        G = tubal_shrinkage(np.dstack(Z + W / mu), 1 / mu).transpose(2, 0, 1)
        W += mu * (Z - G)
    return Z


def lt_msc(Xs, n_iter, form, lam=0.1):
    eye, Z, E, Y = zeros(Xs)
    G, W = np.zeros((2, 3, *Z.shape))
    for mu in 1e-4 * 2.0 ** np.arange(n_iter):
        if form == "released":
            _sweep(Xs, Z, E, Y, G[2] - W[0] / mu, lam, mu)
        else:
            for v, X in enumerate(Xs):
                copies = (G - W / mu)[:, v].sum(axis=0)
                Z[v] = inv(3 * eye + X.T @ X) @ (X.T @ (X - E[v] + Y[v] / mu) + copies)
            E = joint_col([X - X @ Z[v] + Y[v] / mu for v, X in enumerate(Xs)], lam / mu)
            Y = [Y[v] + mu * (X - X @ Z[v] - E[v]) for v, X in enumerate(Xs)]
        B = Z + W / mu
        G[0] = np.hsplit(svt(np.hstack(B[0]), lam / mu), len(Xs))
        G[1] = [A.T for A in np.hsplit(svt(np.hstack(B[1].mT), lam / mu), len(Xs))]
        G[2] = svt(B[2].reshape(len(Xs), -1), lam / mu).reshape(Z.shape)
        if form == "released":
            G[2] = G[2].mT.copy()
        W += mu * (Z - G)
    return Z


def lmsc(Xs, n_iter, n_components, lam=0.1):
    M, (eye, (Z, Y3, *_), _, _) = np.vstack(Xs), zeros(Xs)
    H = np.random.RandomState(0).rand(n_components, len(eye))
    E_h, Y1, E_r, Y2 = 0 * M, 0 * M, 0 * H, 0 * H
    for mu in 1e-4 * 1.2 ** np.arange(n_iter):
        T, D = M - E_h + Y1 / mu, eye - Z
        U, _, Vt = np.linalg.svd(T @ H.T, full_matrices=False)
        P = U @ Vt
        H = -solve_sylvester(P.T @ P, D @ D.T + 1e-6 / mu * eye, P.T @ T + (E_r - Y2 / mu) @ D.T)
        J = svt(Z - Y3 / mu, lam / mu)
        Z = inv(eye + H.T @ H) @ (J + Y3 / mu + H.T @ (H - E_r + Y2 / mu))
        E_h, E_r = joint_col([M - P @ H + Y1 / mu, H - H @ Z + Y2 / mu], 1 / mu)
        Y1, Y2, Y3 = Y1 + mu * (M - P @ H - E_h), Y2 + mu * (H - H @ Z - E_r), Y3 + mu * (J - Z)
    return [Z]


def glta(Xs, n_iter, rank, lambda1=0.03, lambda2=0.1, gamma=10):
    eye, Z, E, Y = zeros(Xs)
    G, W, S, omega = 0 * Z, 0 * Z, 0 * eye, np.full(len(Xs), 1 / len(Xs))
    for mu in 1e-3 * 1.5 ** np.arange(n_iter):
        for v, X in enumerate(Xs):
            left = mu * X.T @ X + (mu + 2 * omega[v]) * eye
            C = X.T @ (mu * (X - E[v]) + Y[v]) + mu * G[v] - W[v] + 2 * omega[v] * S
            Z[v] = solve_sylvester(left, 2 * lambda2 * heat_laplacian(X), C)
        E = joint_col([X - X @ Z[v] + Y[v] / mu for v, X in enumerate(Xs)], lambda1 / mu)
        B = Z + W / mu
        U1, U2 = (np.linalg.svd(np.hstack(slices))[0][:, :rank] for slices in (B, B.mT))
        G = U1 @ U1.T @ B @ U2 @ U2.T
        S = np.tensordot(omega, Z, 1)
        omega = simplex(-(norm(Z - S, axis=(1, 2)) ** 2) / (2 * gamma))
        Y = [Y[v] + mu * (X - X @ Z[v] - E[v]) for v, X in enumerate(Xs)]
        W += mu * (Z - G)
    return [S]


def glsr(Xs, n_iter, lambda1=0.1, lambda2=0.1):
    eye, _, E, Y = zeros(Xs)
    K, L = sum(X.T @ X for X in Xs), sum(map(heat_laplacian, Xs))
    for mu in 0.01 * 1.5 ** np.arange(n_iter):
        C = sum(X.T @ (mu * (X - E[v]) + Y[v]) for v, X in enumerate(Xs))
        Z = solve_sylvester(2 * eye + mu * K, 2 * lambda2 * L, C)
        E = [col(X - X @ Z + Y[v] / mu, lambda1 / mu) for v, X in enumerate(Xs)]
        Y = [Y[v] + mu * (X - X @ Z - E[v]) for v, X in enumerate(Xs)]
    return [Z]


def ecmsc(Xs, n_iter, alpha=0.3):
    """The first round, in which Θ = 0."""
    assert n_iter == 1
    eye, Z, _, _ = zeros(Xs)
    for v, X in enumerate(Xs):
        weights = 1 + alpha * np.abs(Z).sum(axis=0)
        C, Y2, E, Y1 = 0 * eye, 0 * eye, 0 * X, 0 * X
        mu = 20 / np.abs(X.T @ X * (1 - eye)).max(axis=0).min()
        while np.abs(X - X @ C - E).max() >= 2e-4:
            Z[v] = soft(C + Y2 / mu, weights / mu) * (1 - eye)
            C = inv(eye + X.T @ X) @ (X.T @ (X - E + Y1 / mu) + Z[v] - Y2 / mu)
            E = soft(X - X @ C + Y1 / mu, 1 / mu)
            Y1, Y2, mu = Y1 + mu * (X - X @ C - E), Y2 + mu * (C - Z[v]), 1.1 * mu
    return Z
