"""The protocols that scramble rows, add noise or remove unevenly, and what undoes a scrambling."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from mvclust.data import realign
from mvclust.data.dataset import Dataset
from mvclust.data.protocols import get_protocol, order_rows
from mvclust.errors import InputError
from mvclust.numerics.arrays import dense

N = 100
RNG = np.random.RandomState(0)
LABELS, HIDDEN = np.arange(N) // 25, RNG.randn(N, 3)
VIEWS = [HIDDEN @ RNG.randn(3, d) + 0.01 * RNG.randn(N, d) for d in (4, 5, 6)]
DATA = Dataset("toy", VIEWS, np.ones((N, 3), dtype=bool), LABELS, ids=[*map(str, range(N))])
CHANGING = ["unaligned", "noisy-pairs", "noisy-samples", "noise-view"]


def case_of(name, ratio, seed=0, data=DATA, **options):
    protocol = get_protocol(name)(**options)
    protocol.check(data, ratio)
    return protocol.apply(data, ratio, seed)


def changed(case, data=DATA):
    pairs = zip(case.dataset.views, data.views, strict=True)
    return np.column_stack([(dense(new) != dense(old)).any(axis=1) for new, old in pairs])


@pytest.mark.parametrize("name", [*CHANGING, "uneven-missing"])
def test_ratio_zero_changes_nothing(name):
    case = case_of(name, 0)
    assert case.present.all()
    assert not changed(case).any()


@pytest.mark.parametrize("name", CHANGING)
def test_the_seed_decides_and_neither_labels_nor_the_storage_do(name):
    ratio = 1 if name == "noise-view" else 0.5
    before = [X.copy() for X in VIEWS]
    other = replace(DATA, views=[*map(sparse.csr_array, VIEWS)], labels=LABELS[::-1])
    first, second = case_of(name, ratio), case_of(name, ratio, data=other)
    for X, Y in zip(first.dataset.views, second.dataset.views, strict=True):
        assert sparse.issparse(Y)
        np.testing.assert_array_equal(X, Y.toarray())
    assert (case_of(name, ratio, seed=1).dataset.views[-1] != first.dataset.views[-1]).any()
    assert first.dataset.labels is LABELS
    assert first.dataset.ids is None
    np.testing.assert_array_equal(np.hstack(before), np.hstack(VIEWS))


def test_scrambling_moves_one_set_of_rows_differently_in_each_view():
    told, untold = case_of("unaligned", 0.29), case_of("noisy-pairs", 0.29)
    assert ((~told.aligned).sum(), untold.aligned) == (29, None)
    assert not changed(told)[told.aligned].any()
    assert changed(told).sum(axis=0).tolist() == pytest.approx([0, 28, 28], abs=3)
    assert (told.sources[:, 1] != told.sources[:, 2]).sum() > 20
    for v, X in enumerate(VIEWS):
        assert sorted(told.sources[:, v]) == list(range(N))
        np.testing.assert_array_equal(told.dataset.views[v], X[told.sources[:, v]])
        np.testing.assert_array_equal(told.dataset.views[v], untold.dataset.views[v])
    assert not changed(told)[:, 0].any()


def test_the_reference_view_stays_whole_and_comes_first():
    views = case_of("unaligned", 1, reference=2).dataset.views
    assert [X.shape[1] for X in views] == [6, 4, 5]
    np.testing.assert_array_equal(views[0], VIEWS[2])


def test_the_share_of_crossed_pairs_is_near_its_expectation():
    shares = [case_of("noisy-pairs", 0.5, seed).crossed(LABELS) for seed in range(30)]
    assert np.mean(shares) == pytest.approx(0.5 * (1 - 4 / 16), abs=0.02)


@pytest.mark.parametrize("noise", ["resample", "gaussian"])
def test_noisy_samples_keep_a_clean_view(noise):
    case = case_of("noisy-samples", 0.5, noise=noise)
    assert changed(case).sum(axis=0).tolist() == [16, 16, 16]
    assert changed(case).sum(axis=1).max() == 1
    assert case.reached == {"noisy": 0.48}
    new, old = case.dataset.views[2][changed(case)[:, 2]], VIEWS[2][changed(case)[:, 2]]
    assert (new != old).all()
    if noise == "gaussian":
        assert ((new - old) / VIEWS[2].std(axis=0)).std() == pytest.approx(1, abs=0.2)
    else:
        assert all(np.isin(new[:, j], VIEWS[2][:, j]).all() for j in range(6))
        assert cdist(new, VIEWS[2]).min() > 0


def test_noise_views_have_the_values_of_real_views_and_none_of_their_structure():
    views = case_of("noise-view", 4).dataset.views
    for noise, real in zip(views[3:], [*VIEWS, VIEWS[0]], strict=True):
        np.testing.assert_array_equal(np.sort(noise, axis=0), np.sort(real, axis=0))
        correlations = np.corrcoef(np.hstack([noise, real]).T)[: noise.shape[1]]
        assert np.abs(correlations - np.eye(*correlations.shape)).max() < 0.4


def test_uneven_missing_reaches_each_views_rate_and_leaves_every_sample_a_view():
    masks = [case_of("uneven-missing", 0.56, seed).present for seed in range(20)]
    assert {tuple(sorted((~mask).sum(axis=0))) for mask in masks} == {(14, 56, 98)}
    assert {mask.sum(axis=0).argmin() for mask in masks} == {0, 1, 2}
    assert all(mask.any(axis=1).all() for mask in masks)
    given = case_of("uneven-missing", 0.5, multipliers=[1.8, 1.8, 0.4]).present
    assert ((~given).sum(axis=0).tolist(), given.any(axis=1).all()) == ([90, 90, 20], True)


@pytest.mark.parametrize(
    ("name", "ratio", "options", "message"),
    [
        ("uneven-missing", 0.6, {}, "each view must keep a sample"),
        ("uneven-missing", 0.5, {"multipliers": [1.5] * 3}, "each sample a view"),
        ("uneven-missing", 0.1, {"multipliers": [1, 2]}, "2 multipliers for 3 views"),
        ("noise-view", 0.5, {}, "counts views"),
        ("unaligned", 0.5, {"reference": 3}, "numbered 0 to 2"),
        ("unaligned", 0.5, {"data": replace(DATA, kind="kernels")}, "has kernels"),
        ("noisy-pairs", 0.5, {"data": replace(DATA, present=DATA.present[:, :1])}, "two views"),
        ("noisy-samples", 0.5, {"data": replace(DATA, present=~np.eye(N, 3, dtype=bool))}, "lacks"),
    ],
)
def test_what_cannot_be_done_is_refused(name, ratio, options, message):
    with pytest.raises(InputError, match=message):
        case_of(name, ratio, **options)


def test_matching_follows_its_equations():
    case = case_of("unaligned", 0.5)
    known, scores = case.aligned, []
    for X in case.dataset.views[:2]:
        Z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
        S = Z @ np.linalg.svd(Z)[2].T
        scores.append(S - S[known].mean(axis=0))
    (A, B), free = scores, np.flatnonzero(~known)
    G = B[known].T @ B[known]
    W = np.linalg.solve(G + 0.01 * np.trace(G) / 5 * np.eye(5), B[known].T @ A[known])
    rows = np.arange(N)
    rows[free] = free[linear_sum_assignment(cdist(A[free], B[free] @ W, "sqeuclidean"))[1]]
    shuffled = case.in_order(order_rows("shuffled", 0, LABELS))
    matched = realign.realigned(shuffled, "match")
    np.testing.assert_array_equal(matched.dataset.views[1], case.dataset.views[1][rows])
    assert matched.crossed(LABELS) < 0.05 < 0.3 < shuffled.crossed(LABELS)


def test_many_rows_are_matched_in_blocks(monkeypatch):
    monkeypatch.setattr(realign, "_BLOCK", 25)
    case = case_of("unaligned", 0.5)
    sources = realign.realigned(case, "match").sources[:, 1]
    assert sorted(sources) == list(range(N))
    assert 0.1 < (sources == np.arange(N))[~case.aligned].mean() < 0.7
