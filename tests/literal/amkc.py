"""AMKC from its equations in plain NumPy: every matrix that the paper names is formed.

The departures are the package's defaults, so both compute the same thing.
"""

import numpy as np
from sklearn.cluster import KMeans


def zero_filled(K, observed):
    return np.where(np.outer(observed, observed), K, 0.0)


def relaxed_assignment(Ks, mu, n_clusters):
    """Eqs. 1 and 3."""
    combined = sum(weight * K for weight, K in zip(mu, Ks, strict=True))
    return np.linalg.eigh(combined)[1][:, ::-1][:, :n_clusters]


def kmeans_labels(H, seed, previous=None):
    X, k = H / np.linalg.norm(H, axis=1, keepdims=True), H.shape[1]
    if previous is None:
        return KMeans(k, n_init=20, random_state=seed).fit_predict(X)
    centres = np.array([X[previous == j].mean(axis=0) for j in range(k)])
    return KMeans(k, init=centres, n_init=1, tol=0).fit_predict(X)


def regression(Ks, labels, C=1.0, target="within"):
    """Eqs. 4-6."""
    U = np.column_stack([K.ravel() for K in Ks])
    same = labels[:, None] == labels
    s = (same if target == "within" else ~same).ravel().astype(float)
    return np.linalg.solve(np.eye(len(Ks)) / C + U.T @ U, U.T @ s)


def on_simplex(mu):
    mu = np.maximum(mu, 0)
    return mu / mu.sum() if mu.any() else np.full(len(mu), 1 / len(mu))


def imputation(K, observed, Q, delta=1e-3):
    """Eq. 11."""
    o, u = np.flatnonzero(observed), np.flatnonzero(~observed)
    T = -Q[np.ix_(o, u)] @ np.linalg.inv(Q[np.ix_(u, u)] + delta * np.eye(len(u)))
    completed = K.copy()
    completed[np.ix_(o, u)] = K_ou = K[np.ix_(o, o)] @ T
    completed[np.ix_(u, o)] = K_ou.T
    completed[np.ix_(u, u)] = T.T @ K_ou
    return completed


def fit(Ks, present, n_clusters, seed, max_iter=30, tol=1e-3):
    """Algorithm 1: the last H, the weights, the completed kernels and the objective's values."""
    Ks = [zero_filled(K, observed) for K, observed in zip(Ks, present.T, strict=True)]
    mu, labels, objective = np.full(len(Ks), 1 / len(Ks)), None, []
    for _ in range(max_iter):
        H = relaxed_assignment(Ks, mu, n_clusters)
        labels = kmeans_labels(H, seed, labels)
        mu = on_simplex(regression(Ks, labels))
        Q = np.eye(len(H)) - H @ H.T
        Ks = [imputation(K, observed, Q) for K, observed in zip(Ks, present.T, strict=True)]
        objective.append(sum(weight * np.vdot(K, Q) for weight, K in zip(mu, Ks, strict=True)))
        if len(objective) > 1 and abs(objective[-2] - objective[-1]) <= tol * objective[-1]:
            break
    return H, mu, Ks, objective


def fit_predict(Ks, present, n_clusters, seed):
    return kmeans_labels(fit(Ks, present, n_clusters, seed)[0], seed)
