"""At their defaults the methods are right on data that made the published ones collapse."""

import warnings

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from mvclust import methods
from mvclust.data.loading import load
from mvclust.data.protocols import draw_mask
from mvclust.errors import InputError
from mvclust.methods.registry import FLOORS
from mvclust.metrics import score
from tests.methods import allow, published
from tests.methods.deep.small import SMALL
from tests.methods.test_conformance import QUICK
from tests.planted import planted, some_missing

pytestmark = [allow.iteration_cap]
INFOS = {name: methods.get(name).info for name in methods.REGISTRY if name not in FLOORS}


def acc(truth, model, Xs, **mask):
    return score(truth, model.fit_predict(Xs, **mask))["acc"]


def quick(name, k=3, **parameters):
    return methods.get(name)(k, random_state=0, **QUICK.get(name, {}) | parameters)


def blobs():
    rng = np.random.RandomState(0)
    y = rng.permutation(150) % 3
    return [10 * (y[:, None] + 1) + rng.randn(150, 5) for _ in range(2)], y


@pytest.mark.slow
@allow.unmatched_components
def test_the_methods_for_incomplete_views_separate_blobs_that_differ_only_in_size():
    Xs, y = blobs()
    names = [name for name, info in INFOS.items() if not (info.deep or info.needs_complete)]
    assert [name for name in names if acc(y, quick(name), Xs) < 0.95] == []


@allow.unmatched_components
@pytest.mark.parametrize("name", ["gpmvc", "grimvc", "mvcc"])
def test_methods_for_non_negative_data_take_negative_data(name):
    Xs, y = planted()
    assert acc(y, quick(name), [X - 1 for X in Xs]) >= 0.9


def test_networks_get_entries_of_mean_square_one():
    X = methods.DIVIDE().scale_view(1e4 * planted()[0][0])
    assert np.square(X).mean() == pytest.approx(1)


@pytest.mark.parametrize("name", ["elrta", "etlmsc", "t-svd-msc", "imvtsc-mvi"])
def test_a_method_that_depends_on_row_order_shuffles_and_answers_in_the_callers_order(name):
    Xs, y = planted()
    Xs, y = [X[np.argsort(y)] for X in Xs], np.sort(y)
    model = quick(name).fit(Xs)
    order = np.random.RandomState(0).permutation(60)
    by_hand = quick(name, row_order="stored").fit([X[order] for X in Xs])
    np.testing.assert_allclose(model.affinity_[np.ix_(order, order)], by_hand.affinity_, atol=1e-6)
    np.testing.assert_allclose(model.embedding_[order], by_hand.embedding_, atol=1e-6)
    assert score(y, model.labels_)["acc"] == 1
    assert score(y, model.read_out(np.random.RandomState(1)))["acc"] == 1


@pytest.mark.data
def test_elrta_gains_nothing_from_sorted_rows_and_does_not_collapse_on_shuffled_ones():
    still, sport = load("still-db"), load("bbcsport-544")
    assert acc(still.labels, quick("elrta", 6), still.views) < 0.4
    assert acc(sport.labels, quick("elrta", 5, preprocess="paper"), sport.views) > 0.85


def texts(n=120, seed=0):
    rng = np.random.RandomState(seed)
    y = np.arange(n) % 3
    topics = np.where(np.arange(300) % 3 == np.arange(3)[:, None], 8.0, 1.0)
    return np.array([rng.multinomial(40, topics[c] / topics[c].sum()) for c in y]) * 1.0, y


@pytest.mark.parametrize("name", ["pic", "nemo", "concat", "mimb", "zf-mkkm", "gmc", "elrta"])
def test_blank_samples_are_set_aside(name):
    (A, y), (B, _) = texts(), texts(seed=1)
    A[90:] = B[90:] = 0
    with pytest.warns(UserWarning, match="30 of 120 samples have only zeros"):
        model = quick(name).fit([A, sparse.csr_array(B)])
    assert model.labels_[:90].tolist() == quick(name).fit_predict([A[:90], B[:90]]).tolist()
    assert score(y[:90], model.labels_[:90])["acc"] >= 0.95
    assert set(model.labels_[90:]) == {np.bincount(model.labels_[:90]).argmax()}
    assert model.embedding_.shape[0] == 120
    assert model.affinity_ is None or model.affinity_.shape == (120, 120)


def test_an_empty_text_is_a_missing_view_unless_it_is_called_data():
    (A, _), (B, _) = texts(), texts(seed=1)
    B[:50], present = 0, np.ones((120, 2), dtype=bool)
    present[:50, 1] = False
    masked = quick("pic").fit([A, B], present=present).affinity_
    assert abs(quick("pic").fit([A, B]).affinity_ - masked).max() < 1e-6
    assert abs(quick("pic", empty_rows="data").fit([A, B]).affinity_ - masked).max() > 0.01


@pytest.mark.parametrize("name", ["concat", "nemo", "pic", "zf-mkkm"])
def test_tumours_without_mutations_are_a_cluster(name):
    rng, y = np.random.RandomState(0), np.arange(120) % 3
    mutations = (np.arange(60) // 30 + 1 == y[:, None]) * (rng.rand(120, 60) < 0.6)
    assert acc(y, quick(name), [mutations]) >= 0.95


@pytest.mark.data
@allow.blank_samples
def test_pic_is_above_chance_on_bdgp():
    data = load("bdgp")
    present = draw_mask("paired-preserve", 0.3, 0, data.n_samples, data.n_views)
    assert acc(data.labels, quick("pic", 5), data.views, present=present) > 0.42


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mimb", "ueaf", "fimvc-via", "imvc-cbg", "simvc-sa"])
def test_a_nearly_empty_view_does_not_take_the_weight(name):
    Xs, y = planted(n=300)
    Xs[2][12:] = np.nan
    assert acc(y, quick(name), Xs) >= 0.95
    with warnings.catch_warnings(action="ignore"):
        assert acc(y, quick(name, balance_views=False), Xs) < 0.8


def test_opimc_finds_as_many_clusters_as_were_asked_for():
    X = 5 + np.random.RandomState(0).rand(200, 30)
    assert len(set(quick("opimc", 20, preprocess="paper").fit_predict([X]))) == 20
    with pytest.warns(UserWarning, match="where 20 clusters were asked for"):
        published.OPIMC(20, random_state=0).fit([X])


def test_imvtsc_mvi_follows_the_size_of_the_data():
    rng, y = np.random.RandomState(0), np.arange(60) % 3
    Xs = [rng.rand(3, 5)[y], rng.rand(3, 6)[y]]
    assert acc(y, quick("imvtsc-mvi"), Xs) == 1
    with warnings.catch_warnings(record=True, action="always") as seen:
        quick("imvtsc-mvi", lambda2=0.01).fit(Xs)
    assert any("raise lambda2" in str(w.message) for w in seen)


@pytest.mark.slow
def test_divide_reduces_only_views_that_are_wider_than_the_complete_samples(monkeypatch):
    widths = []

    def train(self, data, rng):
        widths.append(data.widths)
        raise StopIteration

    monkeypatch.setattr(methods.DIVIDE, "_train", train)
    for reduce in (True, False):
        with pytest.raises(StopIteration):
            quick("divide", reduce_views=reduce).fit(planted(dims=(24, 300))[0])
    assert widths == [[25, 7], [25, 301]]


@pytest.mark.slow
def test_dvimc_ends_with_k_means_unless_that_is_turned_off():
    Xs, _ = planted()
    for final in (True, False):
        model = methods.DVIMC(3, random_state=0, final_kmeans=final, **SMALL["dvimc"]).fit(Xs)
        assert model.has_read_out_ == final


def test_cofuse_is_not_misled_by_sequencing_depth():
    rng, y = np.random.RandomState(0), np.arange(120) % 3
    rates = rng.gamma(2, 10, 200) * np.exp(0.25 * rng.randn(3, 200))
    counts = rng.poisson(rates[y] * np.where(np.arange(120) < 60, 1, 10)[:, None])
    model = quick("cofuse")
    assert acc(y, model, [counts]) == 1
    assert (model.predict([3 * counts]) == model.labels_).all()
    assert acc(y, quick("cofuse", preprocess="paper"), [counts]) < 0.9


def frames():
    Xs, y = planted()
    ids = [f"s{i}" for i in range(60)]
    return [pd.DataFrame(X, ids, [f"f{j}" for j in range(X.shape[1])]) for X in Xs], y


@pytest.mark.parametrize("name", ["cofuse", "pic", "zf-mkkm"])
def test_data_frames_are_matched_by_their_index(name):
    (A, B, C), _ = frames()
    present = np.ones((60, 3), dtype=bool)
    present[55:, 0] = present[:7, 2] = False
    expected = quick(name).fit([A.to_numpy(), B.to_numpy(), C.to_numpy()], present=present)
    later = pd.concat([B[:55].sample(frac=1, random_state=0), B[55:]])
    model = quick(name).fit([A[:55], later, C[7:][::-1]])
    assert list(model.index_) == list(A.index)
    assert model.labels_.tolist() == expected.labels_.tolist()


def test_kernels_and_masks_as_data_frames_are_matched_too():
    Xs, _ = frames()
    Ks, present = [X @ X.T for X in Xs], pd.DataFrame(some_missing(), Xs[0].index)
    model = quick("zf-mkkm", kernel="precomputed")
    expected = model.fit_predict(Ks, present=present).tolist()
    turned = [Ks[0], Ks[1].iloc[::-1, ::-1], Ks[2]]
    assert model.fit_predict(turned, present=present[::-1]).tolist() == expected


def test_data_frames_that_cannot_be_matched_are_refused():
    (A, B, C), _ = frames()
    counted = A.reset_index(drop=True)
    for Xs, message in [
        ([A, B.rename(index=str.upper)], "no name in the index of view 0"),
        ([A, B.rename(index={"s1": "s0"})], "view 1 has 's0' twice"),
        ([A, B[::-1], C.to_numpy()], "not a data frame"),
        ([counted, counted[:50]], "view 1 only counts its rows"),
    ]:
        with pytest.raises(InputError, match=message):
            quick("concat").fit(Xs)
    with pytest.raises(InputError, match="rows of `present`"):
        quick("concat").fit([A, B[::-1]], present=np.ones((60, 2)))


def test_predict_matches_columns_by_name_and_rows_by_index():
    (A, B, C), _ = frames()
    model = quick("cofuse").fit([A, B, C])
    turned = [A.iloc[:, ::-1], None, C.iloc[::-1, ::-1]]
    assert (model.predict(turned) == model.labels_).all()
    with pytest.raises(InputError, match="view 1 lacks the column 'f0'"):
        model.predict([A, B.rename(columns={"f0": "other"}), C])


def test_fpmvs_cag_starts_again_only_if_an_anchor_stays_empty():
    rng, truth = np.random.RandomState(0), np.arange(120) % 3
    Xs = [rng.rand(3, 40)[truth] + 0.05 * rng.rand(120, 40) for _ in range(2)]
    with pytest.warns(UserWarning, match="where 25 clusters were asked for"):
        quick("fpmvs-cag", 25, fill_empty=False, preprocess="unit").fit(Xs)
    assert len(set(quick("fpmvs-cag", 25, preprocess="unit").fit_predict(Xs))) == 25
    on, off = (quick("fpmvs-cag", 2, fill_empty=x).fit(Xs).embedding_ for x in (True, False))
    assert (on == off).all()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["nemo", "snf", "mvcc", "mflvc"])
def test_kmeans_takes_over_only_if_a_cluster_stays_empty(name, monkeypatch):
    for module in ("incomplete.nemo", "complete.snf"):  # These two seldom fail on planted data.
        monkeypatch.setattr(
            f"mvclust.methods.{module}.discretise", lambda U, start: np.arange(len(U)) % 3
        )
    rng, truth = np.random.RandomState(0), np.arange(60) % 3
    Xs = [rng.rand(3, 8)[truth] + 0.05 * rng.rand(60, 8) for _ in range(2)]
    with pytest.warns(UserWarning, match="where 25 clusters were asked for"):
        quick(name, 25, fill_empty=False).fit(Xs)
    assert len(set(quick(name, 25).fit_predict(Xs))) == 25
    assert not quick(name, 3).fit(Xs).has_read_out_
