"""The fast algebra gives the iterates of the plain equations."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from mvclust import methods
from mvclust.methods.complete.mvcc import Factors
from mvclust.metrics import score
from mvclust.numerics.arrays import one_hot, unit_rows
from mvclust.numerics.graphs import heat_graph
from tests.literal.elrta import transition_matrix
from tests.methods import allow, published
from tests.methods.complete import literal
from tests.planted import planted

NAMES = [name for name, target in methods.REGISTRY.items() if target.startswith("complete.")]
RANDOM_STARTS, WITHOUT_AFFINITY = {"lmsc", "rmsc", "mvcc"}, {"co-reg", "opmc"}


@allow.iteration_cap
@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("ssc", {}),
        ("lrr", {}),
        ("rss", {}),
        ("dimsc", {}),
        ("t-svd-msc", {"lam": 0.3}),
        ("lt-msc", {"form": "released"}),
        ("lt-msc", {"form": "model"}),
        ("lmsc", {"n_components": 6}),
        ("glta", {"rank": 5}),
        ("glsr", {}),
        ("ecmsc", {}),
    ],
)
def test_the_affinity_is_that_of_the_unreduced_equations(name, parameters):
    # Wider than n, so that the reduction acts, and narrower, except where that is singular.
    Xs, _ = planted(n=21, dims=(40, 30 if name == "dimsc" else 12, 25), noise=0.5)
    cap = {"ecmsc": {"max_iter": 1}, "lt-msc": {"max_iter": 25}}.get(name, {})
    model = published.get(name)(3, random_state=0, **parameters, **cap).fit(Xs)
    plain = getattr(literal, name.replace("-", "_"))
    Zs = plain([unit_rows(X).T for X in Xs], model.n_iter_, **parameters)
    expected = sum(np.abs(Z) + np.abs(Z).T for Z in Zs)
    assert expected.max() > 0.01
    assert_allclose(model.affinity_, expected, atol=1e-6)


def test_rmsc_follows_its_equations():
    Xs, _ = planted(n=21)
    model = published.RMSC(3, random_state=0).fit(Xs)
    walks = np.array([transition_matrix(X) for X in Xs])
    E, Y, Q, W = np.random.RandomState(0).randn(3, 21, 21), 0, 0, 0
    for mu in 1e-3 * 1.9 ** np.arange(model.n_iter_):
        mean = (Q - W / mu + (walks - E - Y / mu).sum(axis=0)) / 4
        P = np.array([literal.simplex(row) for row in mean])
        Q = literal.svt(P + W / mu, 1 / mu)
        E = literal.soft(walks - P - Y / mu, 0.05 / mu)
        Y, W = Y + mu * (P + E - walks), W + mu * (P - Q)
    assert_allclose(model.affinity_, P, atol=1e-7)


@pytest.mark.slow
def test_mvcc_steps_follow_their_equations():
    (X, *_), truth = planted(n=21)
    A, K, consensus = heat_graph(X, 5).toarray(), X @ X.T, np.random.RandomState(0).rand(21, 3)
    view = Factors(sparse.csr_array(X), sparse.csr_array(A), one_hot(truth, 3))
    W, H, D = view.W.copy(), view.H.copy(), np.diag(A.sum(axis=1))
    view.update(2.0, 5.0, consensus)
    W = W * (K @ H) / (K @ W @ H.T @ H)
    H = H * (K @ W + 2 * A @ H + 5 * consensus) / (H @ W.T @ K @ W + 2 * D @ H + 5 * H)
    assert_allclose(view.W @ view.H.T, W @ H.T)
    H = H / np.linalg.norm(H, axis=0)
    assert_allclose(view.H, H)
    fit = np.square(X.T - X.T @ view.W @ H.T).sum()
    assert view.cost(2.0) == pytest.approx(fit + 2 * np.trace(H.T @ (D - A) @ H))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("glta", {"form": "tubal", "lambda1": 0.3}),
        ("lmsc", {"form": "model", "lam": 1.0}),
        ("mlan", {"form": "model"}),
        ("mvcc", {"align": False}),
        ("rmsc", {"sigma": 3.0}),
    ],
)
def test_the_other_forms_find_planted_clusters(name, parameters):
    Xs, truth = planted()
    labels = published.get(name)(3, random_state=0, **parameters).fit_predict(Xs)
    assert score(truth, labels)["acc"] >= 0.9


@pytest.mark.slow
@allow.iteration_cap
@pytest.mark.parametrize("name", sorted({*NAMES} - RANDOM_STARTS - WITHOUT_AFFINITY))
def test_the_affinity_depends_on_row_order_exactly_where_that_is_declared(name):
    Xs, _ = planted(n=30, noise=0.5)
    order, model = np.random.RandomState(1).permutation(30), published.get(name)(3, random_state=0)
    if name == "etlmsc":
        model.set_params(lam=0.2)  # at the default, so few samples leave E = 0 and Z = P
    first = sparse.csr_array(model.fit(Xs).affinity_).toarray()[order][:, order]
    second = sparse.csr_array(model.fit([X[order] for X in Xs]).affinity_).toarray()
    assert np.allclose(first, second, atol=1e-6) != model.info.order_dependent


@pytest.mark.slow
@allow.iteration_cap
@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("constant", [0.0, 1.0])
def test_a_constant_view_breaks_nothing(name, constant):
    Xs = [np.full((12, 3), constant), planted(n=12)[0][0]]
    model = published.get(name)(3, random_state=0, n_init=1).fit(Xs)
    assert model.labels_.shape == (12,)
    assert np.isfinite(model.objective_).all()
