"""On plainly separable but awkward data, every method is right or warns of the cause."""

import re
import warnings
from functools import cache

import numpy as np
import pytest

import mvclust
from mvclust import methods
from mvclust.data.kernels import build_bank
from mvclust.data.protocols import draw_mask
from mvclust.methods.registry import FLOORS
from mvclust.metrics import score
from tests.methods.test_conformance import QUICK
from tests.planted import words_and_links

NAMES = [name for name in methods.REGISTRY if name not in FLOORS]
#: The words of each warning that names a cause.
FEW_COMPLETE = r"among the 12 of 60 samples that have every view.* view 2 has the fewest"
MISMATCHED = r"components are in another order in view 2"
UNLINKED = r"no sample is in both view 0 and view 1"
COLLAPSED = r"put over 90% of the samples in one cluster|found [12] where 3 clusters were asked for"


@cache
def cases():
    """By name: the views, the classes, and the warnings that name the case's difficulty."""
    rng = np.random.RandomState(0)
    y = rng.permutation(60) % 3
    A, B, C = (np.eye(3)[y].repeat(8, 1) + 0.15 * rng.rand(60, 24) for _ in range(3))
    column = (5 * y + 1 + 0.1 * rng.rand(60))[:, None]
    copies = [rng.rand(3, 5)[y], rng.rand(3, 6)[y]]
    answers = np.array([[1.0, 1, 1], [3, 3, 3], [5, 5, 5]])[y]
    answers[:4] = [[1, 5, 1], [1, 5, 2], [5, 1, 5], [5, 1, 4]]
    rows = np.arange(60)[:, None]
    apart = [np.where(rows < 30, np.nan, A), np.where(rows < 30, B, np.nan)]
    short = np.where(rows < 12, C, np.nan)
    return {
        "a one-column view": ([A, B, column], y, []),
        "a view with 12 rows": ([A, B, short], y, [FEW_COMPLETE, MISMATCHED]),
        "3 rows, 20 copies each": (copies, y, []),
        "copies and 4 odd rows": ([answers], y, []),
        "no sample in two views": (apart, y, [UNLINKED]),
    }


def names(causes, said):
    return any(re.search(cause, text) for cause in causes for text in said)


def fit(name, Xs, **parameters):
    model = methods.get(name)(3, random_state=0, **QUICK.get(name, {}) | parameters)
    with warnings.catch_warnings(record=True, action="always") as seen:
        labels = model.fit_predict(Xs)
    return labels, [str(w.message) for w in seen if "its cap" not in str(w.message)]


PAIRS = [
    (name, case)
    for name in NAMES
    for case, (Xs, *_) in cases().items()
    if not (methods.get(name).info.needs_complete and np.isnan(np.hstack(Xs)).any())
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "case"), PAIRS)
def test_is_right_or_names_the_cause(name, case):
    Xs, truth, causes = cases()[case]
    if case == "no sample in two views" and methods.get(name).info.needs_some_complete:
        with pytest.raises(ValueError, match=r"needs 3 samples that have every view.* has 0"):
            fit(name, Xs)
        return
    labels, said = fit(name, Xs)
    if case == "copies and 4 odd rows":  # whose classes are a matter of luck
        truth, labels = truth[4:], labels[4:]
    assert score(truth, labels)["acc"] >= 0.95 or names(causes, said), said


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_does_not_collapse_in_silence_on_short_texts_and_sparse_links(name):
    labels, said = fit(name, words_and_links()[0])
    assert np.bincount(labels).max() <= 0.9 * len(labels) or names([COLLAPSED], said), said


@pytest.mark.parametrize("case", cases())
def test_an_unrelated_warning_excuses_no_wrong_answer(case, monkeypatch):
    def wrong_fit(name, Xs):
        return np.zeros(Xs[0].shape[0], dtype=int), ["view 2 is large", "it did not converge"]

    monkeypatch.setitem(globals(), "fit", wrong_fit)
    with pytest.raises(AssertionError):
        test_is_right_or_names_the_cause("concat", case)
    with pytest.raises(AssertionError):
        test_does_not_collapse_in_silence_on_short_texts_and_sparse_links("concat")


@pytest.mark.parametrize("name", ["gmc", "pic", "mlan"])
def test_tied_neighbours_share_the_weight(name):
    Xs, truth, _ = cases()["3 rows, 20 copies each"]
    labels, said = fit(name, Xs)
    assert (score(truth, labels)["acc"], said) == (1, [])


@pytest.mark.parametrize("name", ["mimb", "ueaf"])
def test_unrepaired_a_view_that_takes_all_the_weight_is_named(name):
    Xs = cases()["a view with 12 rows"][0]
    (warning,) = fit(name, Xs, preprocess="paper", balance_views=False)[1]
    assert "weight on view 2, which has 12 of the 60 samples" in warning


def test_pic_names_the_cliques_that_take_its_eigenvectors():
    X = np.zeros((300, 60))
    X[100:108, 50:54] = np.eye(4).repeat(2, axis=0)  # four pairs, and then only rows of zeros
    said = fit("pic", [X], preprocess="paper")[1]
    assert any("groups of a few samples" in text for text in said)


def test_an_indefinite_filled_kernel_takes_all_the_weight_only_without_the_repair():
    iris = mvclust.load("iris")
    bank = build_bank(iris)
    present = draw_mask("absent-kernel", 0.5, 0, 150, len(bank))
    model = methods.KNNMKKM(3, kernel="precomputed", random_state=0)
    assert model.fit(bank, present=present).weights_.max() < 0.5
    with pytest.warns(UserWarning, match="not positive semidefinite"):
        model.set_params(repair_kernels=False).fit(bank, present=present)
    assert model.weights_.max() > 0.99
