"""MIMB and UEAF against dense transcriptions, iterate by iterate."""

import numpy as np
import pytest
from scipy import sparse

from mvclust.metrics import score
from mvclust.numerics import linalg, proximal, spectral
from tests.literal import mimb as literal
from tests.literal.mimb import dist, lap, norm2, polar, simplex_rows, unit_columns
from tests.methods import allow
from tests.methods.published import MIMB, UEAF
from tests.planted import planted, some_missing


@pytest.fixture(params=["direct", "iterative"])
def tolerance(request, monkeypatch):
    """Small data through the solvers for small data, and through those for large."""
    if request.param == "direct":
        return 1e-8
    monkeypatch.setattr(linalg, "_DENSE_INVERSE_SIZE", 0)
    monkeypatch.setattr(spectral, "_DENSE_NODES", 0)
    monkeypatch.setattr(proximal, "_BLOCK_ENTRIES", 420)
    return 2e-4


@pytest.mark.slow
@allow.iteration_cap
@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"lambda1": 100.0, "beta": 5.0, "r": 2.0},
        {"lambda1": 0.0, "lambda2": 1e-3, "lambda3": 1e-2},
        {"printed_step": True, "max_iter": 3},
        {"printed_recovery": True},
        {"non_negative": True},
    ],
    ids=str,
)
def test_mimb_follows_algorithm_1(parameters, tolerance):
    (Xs, _), present = planted(noise=2.5), some_missing()
    parameters = {"n_neighbors": 5, "max_iter": 6, **parameters}
    model = MIMB(3, random_state=1, **parameters).fit(Xs, present=present)
    P, S, objective = literal.solve(Xs, present, 3, np.random.RandomState(1), **parameters)
    np.testing.assert_allclose(model.objective_, objective, rtol=tolerance)
    np.testing.assert_allclose(model.embedding_, unit_columns(P).T, atol=tolerance)
    np.testing.assert_allclose(model.affinity_.toarray(), S, atol=tolerance)


@pytest.mark.slow
@allow.one_heavy_view
def test_mimb_stops_with_the_transcription_on_sparse_narrow_and_complete_views():
    (Xs, _), present = planted(dims=(24, 2, 18), noise=1.0), some_missing()
    Xs[0], present[:, 2] = sparse.csr_array(Xs[0] * (Xs[0] > 0.8)), True
    model = MIMB(3, random_state=0, tol=1e-3).fit(Xs, present=present)
    _, _, objective = literal.solve(Xs, present, 3, np.random.RandomState(0), tol=1e-3)
    assert model.converged_
    np.testing.assert_allclose(model.objective_, objective, rtol=1e-8)


def test_mimb_does_not_magnify_rounding():
    (Xs, _), present = planted(n_clusters=6, noise=2.5), some_missing()
    first, second = (
        MIMB(6, lambda2=1e-3, random_state=0).fit([X * scale for X in Xs], present=present)
        for scale in (1, 3)
    )
    np.testing.assert_allclose(first.embedding_, second.embedding_, atol=1e-8)


@pytest.mark.parametrize("cls", [MIMB, UEAF])
def test_the_programs_absolute_tolerance_stops_sooner(cls):
    (Xs, _), present = planted(noise=1.5), some_missing()
    ours, theirs = (
        cls(3, random_state=0, absolute_tol=flag).fit(Xs, present=present).objective_
        for flag in (False, True)
    )
    assert len(theirs) < len(ours)
    assert abs(theirs[-1] - theirs[-2]) < 1e-5 <= abs(theirs[-2] - theirs[-3])


def test_the_transcription_finds_planted_clusters():
    Xs, truth = planted()
    assert score(truth, literal.fit_predict(Xs, some_missing(), 3, seed=0))["acc"] >= 0.9


@allow.iteration_cap
@pytest.mark.parametrize("lambdas", [(0.01, 0.1, 1e-5), (10.0, 1.0, 0.01)])
def test_ueaf_follows_its_equations(lambdas, tolerance):
    (Xs, _), present = planted(noise=2.5), some_missing()
    lambda1, lambda2, lambda3 = lambdas
    X, H = literal.zero_filled(Xs, present), [np.eye(60)[~seen] for seen in present.T]
    L = [lap(literal.knn(Xv, 7)) for Xv in X]
    U, E, S = literal.random_start(X, H, 3, np.random.RandomState(0))
    F, a, objective = np.linalg.eigh(lap(S))[1][:, :3], np.full(3, 1 / 27), []
    for _ in range(5):
        P = sum(a[v] * U[v].T @ (X[v] + E[v] @ H[v]) for v in range(3)) / a.sum()
        P = P @ np.linalg.inv(np.eye(60) + lambda2 * lap(S * S))
        ratios = dist(F) / np.maximum(dist(P.T), 1e-10)
        S = simplex_rows(-lambda3 / (2 * lambda2 * a.sum()) * ratios)
        F, e = np.linalg.eigh(lap(S))[1][:, :3], np.zeros(3)
        for v in range(3):
            U[v] = polar((X[v] + E[v] @ H[v]) @ P.T)
            E[v] = np.linalg.solve(np.eye(len(L[v])) + lambda1 * L[v], U[v] @ P @ H[v].T)
            e[v] = norm2(X[v] + E[v] @ H[v] - U[v] @ P) + lambda1 * np.trace(E[v].T @ L[v] @ E[v])
            e[v] += lambda1 * len(H[v]) * lambda2 / 2 * (dist(P.T) * S**2).sum()
        a = (e**-0.5 / sum(e**-0.5)) ** 3
        objective.append((a @ e + lambda3 * np.trace(F.T @ lap(S) @ F)) / sum(map(norm2, X)))

    model = UEAF(3, lambda1=lambda1, lambda2=lambda2, lambda3=lambda3, max_iter=5, tol=0.0)
    model.set_params(random_state=0).fit(Xs, present=present)
    np.testing.assert_allclose(model.objective_, objective, rtol=tolerance)
    np.testing.assert_allclose(model.embedding_, unit_columns(P).T, atol=tolerance)
