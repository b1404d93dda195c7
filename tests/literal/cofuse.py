"""CoFuse as docs/cofuse.md states it, with n × n arrays."""

import numpy as np
from scipy.special import softmax


def unit(X):
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def rms(G):
    return np.sqrt(np.mean(G**2))


def sparse_cosines(X):
    if (np.rint(X) == X).all():
        X = np.log(1 + X) * (1 + np.log((1 + len(X)) / (1 + (X > 0).sum(axis=0))))
    else:
        X = np.sign(X) * np.sqrt(np.abs(X))
    Z = unit(unit(X) - unit(X).mean(axis=0))
    return Z, Z @ Z.T


def dense_cosines(X):
    X = np.sqrt(X) if X.min() >= 0 else X
    U, singular, _ = np.linalg.svd((X - X.mean(axis=0)) / X.std(axis=0), full_matrices=False)
    U, variances = U[:, singular > 1e-8], singular[singular > 1e-8] ** 2
    levelled = variances**2 / (variances**2 + (2 * variances.mean()) ** 2)
    height = np.full(len(X), np.sqrt(levelled.max()))
    Z = unit(np.column_stack([U * np.sqrt(len(X) * levelled), height]))
    return Z - Z.mean(axis=0), Z @ Z.T - (Z @ Z.T).mean()


def views(Xs, present, sparse, c, plain):
    """Each view's cosines and principal components."""
    found = []
    for v, X in enumerate(Xs):
        Z, G = (sparse_cosines if v in sparse else dense_cosines)(X[present[:, v]])
        U, singular, _ = np.linalg.svd(Z, full_matrices=False)
        if v in sparse and not plain:
            r = min(3 * c + 1, len(Z) // 4)
            T = unit(U[:, :r] * np.sqrt(singular[:r] ** 2 - singular[r - 1] ** 2))
            G = G / rms(G) + T @ T.T / rms(T @ T.T)
        found.append((G, (U * singular)[:, : min(max(3 * c + 1, 30), len(Z) // 4)]))
    return found


def neighbours(S, c):
    n = len(S)
    S, A = S - np.diag(np.full(n, np.inf)), np.zeros((n, n))
    for i in range(n):
        ranked = np.argsort(-S[i])
        for K in (round(min(40, n / c) / part) for part in (4, 2, 1)):
            gaps = S[i, ranked[:K]] - S[i, ranked[K]]
            A[i, ranked[:K]] += gaps / gaps.sum() / 3
    return A


def embedding(cosines, present, c, plain):
    S = np.zeros((len(present), len(present)))
    for G, rows in zip(cosines, present.T, strict=True):
        S[np.ix_(rows, rows)] += G / rms(G)
    A = neighbours(S / np.sqrt(np.maximum(1.0 * present @ present.T, 1)), c)
    if not plain:
        R = unit(np.sqrt(A + 0.1 * np.eye(len(A))))
        A = A + neighbours(R @ R.T, c)
    A = A + A.T
    values, vectors = np.linalg.eigh(A / np.sqrt(np.outer(A.sum(axis=1), A.sum(axis=1))))
    time = max(8, 1 / (1 - values[-c]))
    fading = np.maximum(np.maximum(values[-2 * c :], 0) ** time, [0] * c + [1e-3] * c)
    return unit(vectors[:, -2 * c :] * fading)


def discriminant(X, Y):
    means = Y.T @ X / Y.sum(axis=0)[:, None]
    gaps = X[:, None] - means
    within = np.einsum("ik,ika,ikb->ab", Y, gaps, gaps) / len(X)
    inverse = np.linalg.inv(within + 0.1 * np.diag(within).mean() * np.eye(len(within)))
    distances = np.einsum("ika,ab,ikb->ik", gaps, inverse, gaps)
    return softmax(np.log(Y.mean(axis=0)) - distances / 2, axis=1)


def refined(labels, views, present):
    c = labels.max() + 1
    Y = np.eye(c)[labels]
    for _ in range(10):
        shares, total, weights = Y.mean(axis=0), np.zeros(Y.shape), np.zeros(present.shape)
        for v, ((G, X), rows) in enumerate(zip(views, present.T, strict=True)):
            A = neighbours(G, c) + neighbours(G, c).T
            N, L = A @ Y[rows] / A.sum(axis=1, keepdims=True), discriminant(X, Y[rows])
            theta = np.mean((N * Y[rows]).sum(axis=1) / ((N + L) * Y[rows]).sum(axis=1))
            evidence = np.log(((theta * N + (1 - theta) * L) / shares + 0.2) / 1.2)
            weights[rows, v] = np.sqrt((evidence * Y[rows]).sum(axis=1).mean())
            total[rows] += weights[rows, v, None] * evidence
        total /= np.linalg.norm(weights, axis=1, keepdims=True)
        Y, before = softmax(2.5 * total + 1.75 * np.log(shares), axis=1), Y.argmax(axis=1)
        if (Y.argmax(axis=1) == before).all():
            break
    return Y.argmax(axis=1)
