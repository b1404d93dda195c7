"""Whole fits against whole literal loops, and accuracy on the AMKC paper's data."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from mvclust.data.kernels import KernelBlock, build_bank
from mvclust.data.loading import load
from mvclust.data.protocols import draw_mask, order_rows
from mvclust.methods.kernel.mvkc import _convex_start
from mvclust.metrics import relative_row_error, score
from tests.literal import amkc as literal
from tests.methods import published
from tests.methods.kernel.cases import as_blocks, filled, mkkm, problem

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
FILLED = {"zf-mkkm": "zero", "mf-mkkm": "mean", "knn-mkkm": "knn", "af-mkkm": "alignment"}


def fit(name, Ks, present, **parameters):
    model = published.get(name)(n_clusters=3, kernel="precomputed", random_state=0, **parameters)
    return model.fit(as_blocks(Ks, present), present=present)


def assert_matches(model, present, weights, Ks, objective):
    assert_allclose(model.objective_, objective)
    assert_allclose(model.weights_, weights, atol=1e-9)
    for p, K in enumerate(Ks):
        assert_allclose(model.recovered_rows(p), K[~present[:, p]], atol=1e-8)


def test_amkc_follows_its_transcription():
    Ks, present, _ = problem()
    model = fit("amkc", Ks, present)
    assert model.n_iter_ > 2
    assert_matches(model, present, *literal.fit(Ks, present, 3, 0)[1:])
    assert score(literal.fit_predict(Ks, present, 3, 0), model.labels_)["acc"] == 1


def test_amkc_as_printed():
    Ks, present, _ = problem()
    printed = {"pseudo_labels": "argmax", "target": "between", "clip": False}
    model = fit("amkc", Ks, present, max_iter=1, **printed)
    assert not model.has_read_out_
    assert_array_equal(model.labels_, model.embedding_.argmax(axis=1))
    expected = literal.regression(filled("zero", Ks, present), model.labels_, target="between")
    assert_allclose(model.weights_, expected)
    assert model.weights_.sum() < 0


def test_only_the_printed_rule_stops_at_a_rise():
    for stop, at_a_rise in ("decrease", True), ("change", False):
        model = published.AMKC(stop=stop)
        assert model._has_converged([10.0, 11.0]) == at_a_rise
        assert model._has_converged([10.0, 9.999])
        assert not model._has_converged([10.0, 9.0])


@pytest.mark.parametrize("name", FILLED)
def test_filled_mkkm(name):
    Ks, present, _ = problem()
    model = fit(name, Ks, present)
    assert_matches(model, present, *mkkm(filled(FILLED[name], Ks, present), model.n_iter_))


@pytest.mark.parametrize("fill", ["zero", "mean", "knn"])
def test_mkkm_ik(fill):
    Ks, present, _ = problem()
    model = fit("mkkm-ik", Ks, present, fill=fill)
    assert_matches(model, present, *mkkm(filled(fill, Ks, present), model.n_iter_, present))


@pytest.mark.parametrize("name", [*FILLED, "mkkm-ik"])
def test_on_complete_kernels_it_is_mkkm(name):
    Ks, present, _ = problem(ratio=0)
    plain, model = fit("mkkm", Ks, present, tol=1e-6), fit(name, Ks, present, tol=1e-6)
    assert_allclose(model.objective_, plain.objective_)
    assert model.recovered_rows(0).shape == (0, 90)
    assert not hasattr(plain, "recovered_rows")


@pytest.mark.parametrize("fill", FILLED.values())
def test_tumk_elm_is_the_regression_on_filled_kernels(fill):
    Ks, present, _ = problem()
    model, Ks = fit("tumk-elm", Ks, present, fill=fill), filled(fill, Ks, present)
    assert model.converged_
    assert_allclose(model.weights_, literal.on_simplex(literal.regression(Ks, model.labels_)))
    assert_allclose(model.recovered_rows(1), Ks[1][~present[:, 1]], atol=1e-9)


@pytest.mark.parametrize("n_random_starts", [0, 1])
def test_mvkc_lowers_its_objective_and_recovers_rows(n_random_starts):
    Ks, present, _ = problem(n=45, noise=0.3, ratio=0.3)
    model = fit("mvkc", Ks, present, n_random_starts=n_random_starts, max_iter=40)
    assert (np.diff(model.objective_) <= 1e-9).all()
    errors = [
        relative_row_error(model.recovered_rows(p), K[~present[:, p]]) for p, K in enumerate(Ks)
    ]
    assert np.mean(errors) < 0.5  # the zero filling scores 1


@pytest.mark.slow
def test_mvkc_reports_the_stated_objective_and_ends_where_it_is_flat():
    Ks, present, _ = problem(n=15, ratio=0.4)
    rows = [np.flatnonzero(observed) for observed in present.T]
    blocks = [K[np.ix_(o, o)] for K, o in zip(Ks, rows, strict=True)]
    model = published.MVKC(c1=100.0, c2=10.0, c3=0.1, tol=1e-8, max_iter=400)
    state = model._descend(_convex_start(blocks, rows, 15), blocks, rows)

    def objective(A):
        return sum(
            100 * np.sum((Ks[p] - A[p] @ Ks[p] @ A[p].T)[np.ix_(o, o)] ** 2) / (4 * len(o) ** 2)
            + 10 * np.sum((A[p] - np.tensordot(state.S[p], A, 1)) ** 2) / (4 * 15)
            + 0.1 * np.linalg.norm(A[p], axis=0).sum() / 4
            for p, o in enumerate(rows)
        )

    assert_allclose(state.objective[-1], objective(state.A))
    assert_allclose(state.S.sum(axis=1), 1)
    assert not (state.A * ~present.T[:, None, :]).any()
    for move in 1e-3 * np.random.RandomState(0).randn(10, *state.A.shape) * state.A:
        assert min(objective(state.A + move), objective(state.A - move)) > objective(state.A)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["amkc", "mkkm-ik", "zf-mkkm", "mf-mkkm", "af-mkkm"])
def test_a_bank_is_neither_copied_nor_completed(name):
    Ks, present, _ = problem(n=1000)
    present = np.tile(present, 2)
    blocks = as_blocks(Ks * 2, present)
    model = published.get(name)(n_clusters=2, kernel="precomputed", max_iter=2, random_state=0)
    tracemalloc.start()
    model.fit(blocks, present=present)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * Ks[0].nbytes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "floor"),
    [
        ("iris", 0.89),
        pytest.param("seeds", 0.87, marks=pytest.mark.data),
    ],
)
def test_amkc_accuracy_over_nine_ratios_and_three_masks(name, floor):
    dataset = load(name)
    bank, truth, scores = build_bank(dataset), dataset.labels, []
    for seed in range(3):
        order = order_rows("shuffled", seed, truth)
        model = published.AMKC(len(set(truth)), kernel="precomputed", random_state=seed)
        for tenths in range(1, 10):
            present = draw_mask("absent-kernel", tenths / 10, seed, len(truth), len(bank))[order]
            blocks = [KernelBlock(K, order[present[:, p]]) for p, K in enumerate(bank)]
            scores.append(score(truth[order], model.fit_predict(blocks, present=present))["acc"])
    assert np.mean(scores) >= floor
