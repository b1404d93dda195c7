"""The classic baselines for complete views, against literal transcriptions of their equations."""

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist, pdist

from mvclust.data.kernels import gaussian_kernel
from mvclust.data.loading import load
from mvclust.methods.anchor import fastmice
from mvclust.metrics import score
from tests.methods import published
from tests.planted import planted


def eig(A, q):
    return np.linalg.eigh(A)[1][:, ::-1][:, :q]


def norm(W):
    return W / np.sqrt(np.outer(W.sum(axis=1), W.sum(axis=1)))


def unit(A):
    return A / np.linalg.norm(A, axis=1, keepdims=True)


def rows(A):
    return A / A.sum(axis=1, keepdims=True)


def same_up_to_rotation(A, B, atol=1e-6):
    np.testing.assert_allclose(A @ A.T, B @ B.T, atol=atol)


@pytest.mark.parametrize("n", [60, 180])  # The larger takes the iterative eigensolver.
@pytest.mark.parametrize("form", ["centroid", "pairwise"])
def test_co_reg(form, n):
    Xs, lam = [unit(X) for X in planted(n=n, noise=1.0)[0]], 0.1
    As = [norm(np.exp(-(D**2) / (2 * np.median(D) ** 2))) for D in map(cdist, Xs, Xs)]
    Us = [eig(A, 3) for A in As]
    for _ in range(4):
        if form == "centroid":
            U = eig(sum(V @ V.T for V in Us), 3)
            Us = [eig(A + lam * U @ U.T, 3) for A in As]
            pairs = [(V, U) for V in Us]
        else:
            for v in (1, 2, 0):
                Us[v] = eig(As[v] + lam * sum(Us[w] @ Us[w].T for w in range(3) if w != v), 3)
            U, pairs = Us[0], [(Us[v], Us[w]) for v in range(3) for w in range(v)]
    value = sum(np.trace(V.T @ A @ V) for A, V in zip(As, Us, strict=True))
    value += lam * sum(np.linalg.norm(V.T @ W) ** 2 for V, W in pairs)
    model = published.CoReg(3, lam=lam, form=form, n_rounds=4, random_state=0).fit(Xs)
    same_up_to_rotation(model.embedding_, unit(U), atol=1e-5)
    assert model.objective_[-1] == pytest.approx(value)


def test_amgl():
    Xs, Ls = [unit(X) for X in planted(noise=1.5)[0]], []
    for X in Xs:
        W = np.zeros((60, 60))
        for i, d in enumerate(cdist(X, X, "sqeuclidean")):
            *near, last = np.argsort(d)[1:7]
            W[i, near] = (d[last] - d[near]) / (5 * d[last] - d[near].sum())
        Ls.append(np.eye(60) - norm((W + W.T) / 2))
    model, weights = published.AMGL(3, random_state=0).fit(Xs), np.ones(3) / 3
    for found in model.objective_:
        F = eig(-np.tensordot(weights, Ls, 1), 3)
        roots = np.sqrt([np.trace(F.T @ L @ F) for L in Ls])
        weights = 1 / (2 * roots)
        assert found == pytest.approx(roots.sum())
    same_up_to_rotation(model.embedding_, F)
    np.testing.assert_allclose(model.weights_, weights / weights.sum())
    assert (np.diff(model.objective_) < 1e-12).all()


@pytest.mark.parametrize(("n", "tolerance"), [(60, 1e-9), (240, 1e-4)])  # double and single
def test_snf(n, tolerance):
    def half(W):
        W = rows(W - np.diag(np.diag(W))) / 2 + np.eye(n) / 2
        return (W + W.T) / 2

    Xs, k, mu, Ps, Ss = planted(n=n, noise=1.0)[0], 8, 0.4, [], []
    for D in map(cdist, Xs, Xs):
        a = np.sort(D)[:, 1 : k + 1].mean(axis=1)
        s = (a[:, None] + a + D) / 3
        Ps.append(P := half(np.exp(-(D**2) / (2 * mu**2 * s**2)) / s))
        Ss.append(rows(P * (np.sort(P)[:, [-k]] <= P)))
    for _ in range(5):
        Ps = [half(S @ (sum(Ps) - P) / 2 @ S.T) for S, P in zip(Ss, Ps, strict=True)]
    model = published.SNF(3, n_neighbors=k, mu=mu, n_rounds=5, preprocess="none").fit(Xs)
    np.testing.assert_allclose(model.affinity_, half(sum(Ps) / 3), rtol=tolerance)
    same_up_to_rotation(model.embedding_, unit(eig(norm(model.affinity_), 3)))


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_fastmice_graph_and_cut(form):
    rng = np.random.RandomState(0)
    X, anchors = rng.rand(50, 4), rng.rand(12, 4)
    D = cdist(X, anchors)
    is_near = np.sort(D)[:, [2]] >= D
    B = unit(is_near * np.exp(-(D**2) / (2 * D[is_near].mean() ** 2)))
    found = fastmice.anchor_graph(form(X), form(anchors), 3)
    np.testing.assert_allclose(found.toarray(), B, atol=1e-12)
    W = B.T @ rows(B)
    E = unit(rows(B) @ np.diag(W.sum(axis=1) ** -0.5) @ eig(norm(W), 4))
    same_up_to_rotation(fastmice.transfer_cut(found, 4), E)


def test_fastmice_ends_at_a_fixed_point_of_spherical_kmeans():
    rng = np.random.RandomState(0)
    E = unit(rng.randn(80, 3))
    labels = fastmice.spherical_kmeans(E, 4, rng, 100, 3)
    centres = unit(np.array([E[labels == j].sum(axis=0) for j in range(4)]))
    assert labels.tolist() == (E @ centres.T).argmax(axis=1).tolist()


@pytest.mark.parametrize("seed", range(3))
def test_fastmice_keeps_copies_together(seed):
    rng, y = np.random.RandomState(0), np.arange(60) % 3
    Xs = [rng.rand(3, 5)[y], rng.rand(3, 6)[y]]
    assert score(y, published.FastMICE(3, random_state=seed).fit_predict(Xs))["acc"] == 1


def test_fastmice_with_fewer_anchors_than_samples():
    Xs, y = planted(n=300)
    assert score(y, published.FastMICE(3, n_anchors=30, random_state=0).fit_predict(Xs))["acc"] == 1


@pytest.mark.parametrize("seed", range(3))
def test_opmc_gives_the_partition_of_the_papers_steps(seed):
    Xs = planted(noise=3.0)[0]
    found = published.OPMC(3, n_init=1, random_state=seed).fit_predict(Xs)
    Xs = [(X - X.mean(axis=1, keepdims=True)) / X.std(axis=1, ddof=1, keepdims=True) for X in Xs]
    rng = np.random.RandomState(seed)
    labels, Cs = rng.randint(3, size=60), rng.rand(3, 3, 3)
    for _ in range(30):
        Y, costs = np.eye(3)[labels], 0
        for v, X in enumerate(Xs):
            left, _, right = np.linalg.svd(Cs[v].T @ Y.T @ X, full_matrices=False)
            Cs[v] = np.linalg.solve(Y.T @ Y, Y.T @ X @ (W := left @ right).T)
            costs += cdist(X, Cs[v] @ W, "sqeuclidean")
        labels = costs.argmin(axis=1)
    assert found.tolist() == labels.tolist()


def test_simplemkkm_finds_the_least_sum_of_leading_eigenvalues():
    rng = np.random.RandomState(0)
    Ks = [gaussian_kernel(X + v * rng.rand(*X.shape)) for v, X in enumerate(planted()[0])]

    def value(gamma):
        return np.linalg.eigvalsh(np.tensordot(gamma**2, Ks, 1))[-3:].sum()

    model = published.SimpleMKKM(3, kernel="precomputed", random_state=0).fit(Ks)
    assert model.objective_[-1] == pytest.approx(value(model.weights_))
    assert model.weights_.sum() == pytest.approx(1)
    for other in rng.dirichlet(np.ones(3), 20):
        assert value(0.97 * model.weights_ + 0.03 * other) > model.objective_[-1]


def test_simplemkkm_gives_a_constant_view_no_weight():
    Xs, y = planted()
    model = published.SimpleMKKM(3, random_state=0).fit([*Xs, np.ones((60, 2))])
    assert (model.weights_[3], score(y, model.labels_)["acc"]) == (0, 1)


@pytest.mark.data
def test_simplemkkm_reaches_the_optimum_of_its_authors_program():
    Ks = [gaussian_kernel(X, pdist(X, "sqeuclidean").mean()) for X in load("msrc-v1").views]
    model = published.SimpleMKKM(7, kernel="precomputed", random_state=0).fit(Ks)
    assert model.objective_[-1] == pytest.approx(20.83752, abs=1e-3)
    np.testing.assert_allclose(model.weights_, [0.2001, 0.2348, 0.2511, 0.1448, 0.1692], atol=3e-4)
