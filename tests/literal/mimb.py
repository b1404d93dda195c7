"""MIMB's Algorithm 1 with dense matrices, one line per equation. Samples are columns.

It makes the same departures and the same random draws as the estimator, so the two can be compared
iterate by iterate. The inverse of Eq. 20 is taken once, as in the authors' program.
"""

import numpy as np
from scipy import sparse
from sklearn.cluster import KMeans


def unit_columns(X):
    return X / np.maximum(np.linalg.norm(X, axis=0), 1e-14)


def zero_filled(Xs, present):
    """Each view as d × n, with unit columns where observed and zeros elsewhere."""
    Xs = [X.toarray() if sparse.issparse(X) else np.asarray(X, dtype=float) for X in Xs]
    return [unit_columns(np.where(present[:, v], X.T, 0.0)) for v, X in enumerate(Xs)]


def dist(A):
    """Squared distances between rows."""
    norms = (A**2).sum(axis=1)
    return np.maximum(norms[:, None] + norms - 2 * A @ A.T, 0)


def knn(A, k):
    """The symmetric 0/1 graph of each row's k nearest rows; ties go to the lowest index."""
    nearest = np.argsort(dist(A).round(10), axis=1, kind="stable")[:, : k + 1]
    G = np.zeros((len(A), len(A)))
    np.put_along_axis(G, nearest, 1, axis=1)
    np.fill_diagonal(G, 0)
    return np.maximum(G, G.T)


def lap(S):
    S = (S + S.T) / 2
    return np.diag(S.sum(axis=1)) - S


def simplex_rows(A):
    """A zero diagonal, and the rest of each row projected on the simplex."""
    S = np.zeros(A.shape)
    for i in range(len(A)):
        others = np.arange(len(A)) != i
        descending = np.sort(A[i, others])[::-1]
        thresholds = (np.cumsum(descending) - 1) / np.arange(1, len(A))
        S[i, others] = np.maximum(A[i, others] - thresholds[descending > thresholds][-1], 0)
    return S


def polar(A):
    left, _, right = np.linalg.svd(A, full_matrices=False)
    return left @ right


def norm2(A):
    return (A**2).sum()


def random_start(X, H, c, rng):
    """The bases U, the recovery matrices B and the graph S of line 1."""
    U, B = [], []
    for Xv, Hv in zip(X, H, strict=True):
        uniform = rng.rand(len(Xv), c)
        left = np.linalg.svd(uniform, full_matrices=False)[0]
        U.append(left * np.sign(left[0]) if len(Xv) >= c else polar(uniform))
        B.append(rng.rand(len(Xv), len(Hv)))
    S = rng.rand(X[0].shape[1], X[0].shape[1])
    np.fill_diagonal(S, 0)
    return U, B, (S + S.T) / 2


def solve(
    Xs,
    present,
    c,
    rng,
    *,
    lambda1=0.01,
    lambda2=1e-4,
    lambda3=1e-4,
    beta=0.01,
    r=3.0,
    n_neighbors=23,
    max_iter=50,
    tol=1e-5,
    printed_step=False,
    printed_recovery=False,
    non_negative=False,
):
    """P (c × n), S and the objective of each iteration."""
    X = zero_filled(Xs, present)
    n, views = len(present), range(len(X))
    H = [np.eye(n)[~present[:, v]] for v in views]
    L = [lap(knn(X[v], n_neighbors)) for v in views]
    inverse = [np.linalg.inv(2 * np.eye(len(L[v])) + lambda1 * L[v]) for v in views]
    factor, floor = 1 if printed_recovery else 2, 0 if non_negative else -np.inf

    alpha = np.ones(len(X)) / len(X)
    U, B, S = random_start(X, H, c, rng)
    F = np.linalg.eigh(lap(S))[1][:, :c]
    Y = [X[v] + B[v] @ H[v] for v in views]
    P = np.maximum(sum(U[v].T @ Y[v] for v in views) / len(X), floor)
    objective = []
    for _ in range(max_iter):
        above = sum(alpha[v] ** r * U[v].T @ Y[v] for v in views) + lambda2 * P @ S
        linear, cubic = sum(alpha**r) * P, lambda2 * P @ P.T @ P
        if printed_step or non_negative:
            P = np.maximum(P * above / (linear + cubic + 1e-300), floor)  # Eq. 14
        else:
            P = P - abs(P) / (abs(linear) + abs(cubic) + 1e-300) * (
                linear + cubic - above
            )  # Eq. 13
        S = simplex_rows(P.T @ P - lambda3 / (4 * lambda2) * dist(F))  # Eq. 16
        F = np.linalg.eigh(lap(S))[1][:, :c]  # Eq. 17
        losses = np.zeros(len(X))
        for v in views:
            U[v] = polar(Y[v] @ P.T)  # Eq. 18
            B[v] = factor * inverse[v] @ U[v] @ P @ H[v].T  # Eq. 20
            Y[v] = X[v] + B[v] @ H[v]
            losses[v] = (  # Eq. 21
                norm2(Y[v] - U[v] @ P)
                + lambda1 * np.trace(B[v].T @ L[v] @ B[v])
                + norm2(U[v].T @ Y[v] - P)
                + beta * norm2(U[v])
            )
        alpha = losses ** (1 / (1 - r)) / sum(losses ** (1 / (1 - r)))  # Eq. 22
        manifold = lambda2 * norm2(S - P.T @ P) + lambda3 * np.trace(F.T @ lap(S) @ F)
        objective.append((alpha**r @ losses + manifold) / sum(map(norm2, X)))  # Eq. 10
        if len(objective) > 2 and abs(objective[-1] - objective[-2]) < tol * objective[-1]:
            break
    return P, S, objective


def fit_predict(Xs, present, n_clusters, seed):
    """Labels, with the default parameters."""
    rng = np.random.RandomState(seed)
    P, _, _ = solve(Xs, present, n_clusters, rng)
    return KMeans(n_clusters, n_init=20, random_state=rng).fit_predict(unit_columns(P).T)
