"""The steps that the literal transcriptions of the recent methods share. Samples are columns."""

import numpy as np
from scipy.spatial.distance import cdist

from tests.planted import planted, some_missing


def case(dims=(24, 30, 18), complete=False):
    """The views, a mask that spares the first samples, and the zero-filled unit columns."""
    Xs, present = planted(n=45, dims=dims, noise=2.0)[0], some_missing(45)
    present[: 45 if complete else 6] = True
    unit = [X / np.linalg.norm(X, axis=1, keepdims=True) for X in Xs]
    return Xs, present, [X.T * seen for X, seen in zip(unit, present.T, strict=True)]


def simplex(A):
    ordered = -np.sort(-A, axis=0)
    thetas = (ordered.cumsum(axis=0) - 1) / np.arange(1, len(A) + 1)[:, None]
    return np.maximum(A - thetas[(ordered > thetas).sum(axis=0) - 1, np.arange(A.shape[1])], 0)


def polar(A):
    left, _, right = np.linalg.svd(A, full_matrices=False)
    return left @ right


def top(A, q):
    return np.linalg.svd(A, full_matrices=False)[0][:, :q]


def adaptive(distances, k):
    ordered = np.sort(distances, axis=1)
    edge = ordered[:, [k]]
    return np.maximum(edge - distances, 0) / (k * edge - ordered[:, :k].sum(axis=1, keepdims=True))


def knn(Y, k):
    directed = cdist(Y.T, Y.T).argsort(axis=1).argsort(axis=1) <= k
    return (directed | directed.T) - np.eye(len(directed))


def heat(Y, k):
    distances = cdist(Y.T, Y.T)
    return knn(Y, k) * np.exp(-(distances**2) / (2 * distances.mean() ** 2))


def lap(S):
    return np.diag((S + S.T).sum(axis=1) / 2) - (S + S.T) / 2


def pad(S, seen):
    G = np.eye(len(seen))[:, seen]
    return G @ S @ G.T


def weights(losses, r):
    w = np.array(losses) ** (1 / (1 - r))
    return w / w.sum()


def square(A):
    return np.sum(A**2)


def assert_same_rows(ours, theirs, unit=False):
    """The same up to a rotation, which k-means does not see."""
    theirs = theirs / np.linalg.norm(theirs, axis=1, keepdims=True) if unit else theirs
    np.testing.assert_allclose(ours @ ours.T, theirs @ theirs.T, atol=1e-6)
