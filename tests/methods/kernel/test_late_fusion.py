"""EE-IMVC and EE-R-IMVC against a literal transcription of their equations."""

import numpy as np
import pytest

from mvclust.data.kernels import gaussian_kernel
from tests.literal.recent import assert_same_rows, case, pad, polar, top
from tests.methods import allow, published


def signed_top(K):
    U = top(K, 3)
    return U * np.sign(U[np.abs(U).argmax(axis=0), range(3)])


@allow.iteration_cap
@pytest.mark.parametrize(("name", "lam"), [("ee-imvc", 0), ("ee-r-imvc", 0.125)])
def test_late_fusion(name, lam):
    Xs, present, _ = case()
    Ks = [pad(gaussian_kernel(X[seen]), seen) for X, seen in zip(Xs, present.T, strict=True)]
    E, prior = [signed_top(K) for K in Ks], signed_top(sum(Ks))
    R, w = [np.eye(3)] * 3, np.full(3, 3**-0.5)
    for _ in range(3):
        H = polar(sum(w[v] * E[v] @ R[v] for v in range(3)) + lam * prior)
        R = [polar(E_v.T @ H) for E_v in E]
        for v, seen in enumerate(present.T):
            E[v][~seen] = polar(H[~seen] @ R[v].T)
        w = np.array([np.vdot(H, E[v] @ R[v]) for v in range(3)])
        value, w = np.linalg.norm(w) + lam * np.vdot(H, prior), w / np.linalg.norm(w)
    model = published.get(name)(3, max_iter=3, tol=0).fit(Xs, present=present)
    np.testing.assert_allclose([*model.weights_, model.objective_[-1]], [*w, value])
    assert_same_rows(model.embedding_, H, unit=True)
