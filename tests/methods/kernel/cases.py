"""Small kernel problems, and the baselines written out with whole matrices."""

import numpy as np

from mvclust.data.kernels import KernelBlock, gaussian_kernel
from mvclust.data.protocols import draw_mask
from mvclust.methods.kernel.kernel_set import KernelSet
from tests.literal import amkc as literal
from tests.planted import planted


def problem(n=90, noise=1.0, ratio=0.6):
    """Four complete kernels, a mask, and the true labels."""
    Xs, truth = planted(n=n, dims=(24, 30, 18, 9), noise=noise)
    return [gaussian_kernel(X) for X in Xs], draw_mask("absent-kernel", ratio, 0, n, 4), truth


def stored(Ks):
    """The kernels as a read-only bank in another row order, and each sample's row in it."""
    order = np.random.RandomState(1).permutation(len(Ks[0]))
    back = np.argsort(order)
    bank = [K[np.ix_(back, back)] for K in Ks]
    for K in bank:
        K.setflags(write=False)
    return bank, order


def as_set(Ks, present):
    return KernelSet(*stored(Ks), present)


def as_blocks(Ks, present):
    bank, order = stored(Ks)
    return [KernelBlock(K, order[observed]) for K, observed in zip(bank, present.T, strict=True)]


def filled(fill, Ks, present, n_clusters=3):
    zeros = [literal.zero_filled(K, o) for K, o in zip(Ks, present.T, strict=True)]
    if fill == "zero":
        return zeros
    if fill == "alignment":
        H = literal.relaxed_assignment(zeros, np.ones(len(Ks)), n_clusters)
        Q = np.eye(len(H)) - H @ H.T
        return [literal.imputation(K, o, Q) for K, o in zip(zeros, present.T, strict=True)]
    completed = [K.copy() for K in zeros]
    for p, (K, o) in enumerate(zip(completed, present.T, strict=True)):
        T = sum(zeros[:p] + zeros[p + 1 :]) / (len(Ks) - 1)
        means = np.where(o, zeros[p].sum(axis=1) / o.sum(), zeros[p].sum() / o.sum() ** 2)
        for i in np.flatnonzero(~o):
            nearest = np.argsort(np.linalg.norm(T - T[i], axis=1), kind="stable")[1:8]
            K[i] = K[:, i] = T[nearest].mean(axis=0) if fill == "knn" else means
    return completed


def mkkm(Ks, n_iter, impute=None, n_clusters=3):
    """The weights, kernels and objective after `n_iter` rounds; MKKM-IK if given a mask."""
    gamma, objective = np.full(len(Ks), 1 / len(Ks)), []
    for _ in range(n_iter):
        H = literal.relaxed_assignment(Ks, gamma**2, n_clusters)
        Q = np.eye(len(H)) - H @ H.T
        if impute is not None:
            Ks = [literal.imputation(K, o, Q) for K, o in zip(Ks, impute.T, strict=True)]
        z = np.array([np.trace(K @ Q) for K in Ks])
        gamma = (1 / z) / np.sum(1 / z)
        objective.append(gamma**2 @ z)
    return gamma, Ks, objective
