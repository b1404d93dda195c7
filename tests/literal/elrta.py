"""ELRTA as its equations read, with the same departures and defaults as `mvclust.methods.ELRTA`.

Tensors are n × n × V, as in the paper. Nothing is shared with the package.
"""

import numpy as np
from scipy import linalg, sparse
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans


def transition_matrix(X):
    """Section 4: P = D⁻¹S."""
    distances = cdist(X, X)
    S = np.exp(-(distances**2) / (2 * np.median(distances) ** 2))
    return np.linalg.inv(np.diag(S.sum(axis=1))) @ S


def tubal_shrinkage(F, tau):
    """Eq. 12: rotate to n × V × n, and shrink the singular values of each Fourier slice."""
    slices = np.fft.fft(F.transpose(1, 2, 0), axis=2)
    for k in range(slices.shape[2]):
        U, sigma, Vh = np.linalg.svd(slices[:, :, k], full_matrices=False)
        slices[:, :, k] = U @ np.diag(np.maximum(sigma - tau, 0)) @ Vh
    return np.fft.ifft(slices, axis=2).real.transpose(2, 0, 1)


def reweight(B, E, lam, beta):
    """Eq. 16, column by column as in lines 3-5. D̂ and D are diagonal, so they are kept as such."""
    D = 1 / np.maximum(np.linalg.norm(E, axis=1), 1e-100)
    updated = np.empty_like(B)
    for j in range(B.shape[1]):
        D_hat = 1 / max(np.linalg.norm(E[:, j]), 1e-100)
        updated[:, j] = B[:, j] / (lam * D_hat + beta * D + 1)
    return updated


def error_step(B, lam, beta, n_rounds=10):
    """Eq. 14 on the vertical stack of B's slices."""
    n_views = B.shape[2]
    E = stack = np.vstack([B[:, :, v] for v in range(n_views)])
    for _ in range(n_rounds):
        E = reweight(stack, E, lam, beta)
    return np.dstack(np.split(E, n_views))


def recover(Xs, lam=0.009, beta=0.01, n_rounds=10, tol=1e-6):
    """Algorithm 2, lines 1-10: the clean transition matrix."""
    P = np.dstack([transition_matrix(X.toarray() if sparse.issparse(X) else X) for X in Xs])
    Z, E, multiplier, rho = np.zeros_like(P), np.zeros_like(P), np.zeros_like(P), 0.01
    for _ in range(200):
        Z_old, E_old = Z, E
        Z = tubal_shrinkage(P - E + multiplier / rho, 1 / rho)
        E = error_step(P - Z + multiplier / rho, lam / rho, beta / rho, n_rounds)
        multiplier = multiplier + rho * (P - Z - E)
        rho = min(2 * rho, 1e11)
        if max(np.abs(A).max() for A in (Z - Z_old, E - E_old, P - Z - E)) <= tol:
            break
    return Z.sum(axis=2)


def markov_embedding(P, n_clusters):
    """Algorithm 1, lines 1-4."""
    values, vectors = np.linalg.eig(P.T)
    pi = np.abs(vectors[:, np.argmax(np.abs(values))])
    Pi = np.diag(pi / pi.sum())
    L = Pi - (Pi @ P + P.T @ Pi) / 2
    return linalg.eigh(L, Pi)[1][:, :n_clusters]


def fit_predict(Xs, n_clusters, seed):
    U = markov_embedding(recover(Xs), n_clusters)
    U /= np.linalg.norm(U, axis=1, keepdims=True)
    return KMeans(n_clusters, n_init=20, random_state=seed).fit_predict(U)
