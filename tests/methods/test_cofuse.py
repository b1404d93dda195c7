"""CoFuse against its equations, on awkward input, and on the real data."""

import tracemalloc

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import make_blobs, make_circles, make_moons
from sklearn.decomposition import PCA

from mvclust.data.cards import published_masks
from mvclust.data.loading import load
from mvclust.data.protocols import draw_mask
from mvclust.data.views import check_views
from mvclust.methods.cofuse import neighbours
from mvclust.methods.cofuse import similarity as fusion
from mvclust.methods.cofuse.method import CoFuse
from mvclust.methods.cofuse.similarity import agreement, disagreeing_views
from mvclust.metrics import score
from mvclust.numerics.fingerprints import distinct_samples
from mvclust.numerics.whitening import are_decorrelated, soft_whiten
from tests.literal import cofuse as literal
from tests.literal.cofuse import unit
from tests.methods import allow
from tests.planted import planted, some_missing, words_and_links

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
OPTIONAL_STEPS = ("denoise", "screen_views", "share_neighbors", "refine")


def cluster(Xs, n_clusters, present=None, **parameters):
    return CoFuse(n_clusters, random_state=0, **parameters).fit_predict(Xs, present=present)


def acc(truth, labels):
    return score(truth, labels)["acc"]


def counts(labels, n_words=90, length=12, seed=0):
    """Short texts. Each of three clusters has a third of the words."""
    rng = np.random.RandomState(seed)
    words = 3 * rng.randint(n_words // 3, size=(len(labels), length)) + labels[:, None]
    rows = np.repeat(np.arange(len(labels)), length)
    return sparse.csr_array((np.ones(words.size), (rows, words.ravel())), (len(labels), n_words))


def blobs(n, n_clusters, dims, separation, seed=0):
    rng = np.random.RandomState(seed)
    labels = rng.permutation(n) % n_clusters
    return [separation * rng.randn(n_clusters, d)[labels] + rng.randn(n, d) for d in dims], labels


def mixed_views(noise):
    (tall, wide), truth = planted(n=72, dims=(12, 100), noise=noise)
    words = counts(truth).toarray() + counts(truth[::-1], seed=1).toarray()
    signed = words * np.random.RandomState(0).randn(*words.shape)
    return [tall - 1, wide, words, signed], some_missing(72, 4, share=0.6)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("noise", [2.0, 6.0])
def test_embedding_is_that_of_the_equations(noise, plain):
    Xs, present = mixed_views(noise)
    cosines = [G for G, _ in literal.views(Xs, present, [2, 3], 3, plain)]
    expected = literal.embedding(cosines, present, 3, plain)
    switches = dict.fromkeys(OPTIONAL_STEPS, not plain) | {"screen_views": False}
    found = CoFuse(3, **switches).fit(Xs, present=present).embedding_
    np.testing.assert_allclose(found @ found.T, expected @ expected.T, atol=1e-4)


def test_refinement_is_that_of_the_equations():
    Xs, present = mixed_views(9.0)
    before, after = (cluster(Xs, 3, present, refine=refine) for refine in (False, True))
    assert (before != after).any()
    expected = literal.refined(before, literal.views(Xs, present, [2, 3], 3, False), present)
    np.testing.assert_array_equal(after, expected)


def test_lanczos_finds_the_components_that_lapack_does(monkeypatch):
    Xs, present = mixed_views(2.0)
    exact = CoFuse(3).fit(Xs, present=present).embedding_
    monkeypatch.setattr(fusion, "_DENSE_ROWS", 0)
    found = CoFuse(3).fit(Xs, present=present).embedding_
    np.testing.assert_allclose(found @ found.T, exact @ exact.T, atol=1e-3)


def test_short_texts_with_sparse_links():
    Xs, truth = words_and_links(1200)
    without = dict.fromkeys(OPTIONAL_STEPS, False)
    assert acc(truth, cluster(Xs, 3)) > 0.95 > acc(truth, cluster(Xs, 3, **without))


def test_a_graph_of_small_groups_does_not_spoil_the_words():
    rng, truth = np.random.RandomState(0), np.arange(900) % 3
    words = counts(truth, length=4) + rng.poisson(0.05, (900, 90))
    # Nine teams have twelve members each, and all other teams have two. A team is of one class.
    rank = np.arange(900) // 3
    team = 3 * np.where(rank < 36, rank // 12, rank // 2) + truth
    graph = (team[:, None] == team).astype(float)
    alone, both = (acc(truth, cluster(Xs, 3)) for Xs in ([words], [words, graph]))
    assert both >= alone > 0.8


def test_isolated_pairs_do_not_take_the_clusters():
    truth = np.arange(900) % 3
    words = counts(truth, length=4) + np.random.RandomState(0).poisson(0.05, (900, 90))
    pair = np.ones((2, 30)) + np.eye(2, 30)  # No other text has the words of a pair.
    X = sparse.block_diag([words, *[pair] * 40], format="csr")
    assert acc(truth, cluster([X], 3)[:900]) > 0.8


@pytest.mark.parametrize(
    "sizes, n_kept",
    [([600, 2, 3], 600), ([600, 2], 602), ([600, 5, 5], 610), ([200, *[2] * 200], 600)],
    ids=["two islands", "one island", "too large", "most samples"],
)
def test_only_many_tiny_islands_are_left_out(sizes, n_kept):
    graph = sparse.block_diag([np.ones((size, size)) for size in sizes]).toarray() + 1e-3
    kept = neighbours.outside_islands(sparse.csr_array(graph), 3)
    assert kept.tolist() == list(range(n_kept))


@pytest.mark.parametrize("width", [2, 50])
def test_a_view_of_noise_is_screened_out(width):
    Xs, truth = blobs(600, 6, (20, 20), 0.45)
    noise = np.random.RandomState(1).randn(600, width)
    clean = acc(truth, cluster(Xs, 6, refine=False))
    screened, kept = (
        acc(truth, cluster([*Xs, noise], 6, refine=False, screen_views=x)) for x in (True, False)
    )
    assert screened > clean - 0.02 and screened > kept + 0.02


def test_agreement_is_a_z_score_and_needs_shared_samples():
    rng = np.random.RandomState(0)
    by_chance = [agreement(rng.randn(200, 8), rng.randn(200, 12)) for _ in range(300)]
    assert abs(np.mean(by_chance)) < 0.2 and 0.8 < np.std(by_chance) < 1.2
    X, noise, rows = rng.randn(200, 8), rng.randn(200, 8), np.arange(200)
    found = disagreeing_views([(rows, X), (rows, noise), (rows, -X)])
    assert found.tolist() == [False, True, False]
    assert not disagreeing_views([(rows, X), (rows + 190, noise), (rows, -X)]).any()
    assert not disagreeing_views([(rows, X), (rows, noise)]).any()


def test_overlaps_are_the_largest_inner_products():
    P = unit(sparse.random_array((300, 300), density=0.02, rng=0).toarray() + np.eye(300))
    indices, values = neighbours.most_overlapping(sparse.csr_array(P), 50)
    S = P @ P.T - np.eye(300)
    np.testing.assert_allclose(values, -np.sort(-S, axis=1)[:, :50], atol=1e-9)
    np.testing.assert_allclose(values, np.take_along_axis(S, indices, axis=1), atol=1e-9)


@pytest.mark.parametrize("exact_up_to", [5000, 50])
def test_row_order_changes_no_label_even_among_ties_and_copies(monkeypatch, exact_up_to):
    monkeypatch.setattr(neighbours, "EXACT_UP_TO", exact_up_to)
    monkeypatch.setattr(neighbours, "_BLOCK_COLUMNS", 64)
    rng = np.random.RandomState(0)
    Xs = [rng.randint(2, size=(300, 4)), rng.randint(3, size=(300, 2))]
    present, order = some_missing(300, 2), rng.permutation(300)
    shuffled = cluster([X[order] for X in Xs], 4, present[order])
    np.testing.assert_array_equal(shuffled, cluster(Xs, 4, present)[order])


def test_sparse_and_dense_storage_give_the_same_labels():
    (X,), truth = planted(dims=(24,), noise=3)
    words = counts(truth) + counts(truth[::-1], seed=1)
    stored_sparse = cluster([sparse.csc_matrix(X), words], 3)
    np.testing.assert_array_equal(stored_sparse, cluster([X, words.toarray()], 3))


def test_copies_of_a_sample_share_a_label_and_count_once_without_refinement():
    Xs, _ = planted(noise=3)
    rows = np.concatenate([np.arange(60), np.zeros(200, dtype=int), np.arange(20)])
    copied = [X[rows] for X in Xs]
    once = cluster(Xs, 3, refine=False)[rows]
    np.testing.assert_array_equal(cluster(copied, 3, refine=False), once)
    np.testing.assert_array_equal(labels := cluster(copied, 3), labels[rows])


def test_a_missing_row_is_no_copy_of_a_row_of_zeros():
    views = check_views([[[1], [1], [1], [1]], [[0.0], [np.nan], [-0.0], [2.0]]])
    first, copy_of = distinct_samples(views.observed, views.present)
    assert first[copy_of].tolist() == [0, 1, 0, 3]


def test_samples_whose_neighbours_all_tie_stay_in_the_graph():
    truth = np.arange(180) % 3
    own_word = np.eye(180)
    assert acc(truth, cluster([np.hstack([np.eye(3)[truth], own_word])], 3)) == 1


@pytest.mark.parametrize("value", [0.0, 0.1])
def test_constant_columns_and_views_have_no_effect(value):
    (X,), truth = planted(dims=(24,), noise=3)
    Xs, constant = [X, counts(truth).toarray()], np.full((60, 200), value)
    plain = CoFuse(3).fit(Xs).embedding_
    padded = CoFuse(3).fit([*(np.hstack([X, constant]) for X in Xs), constant]).embedding_
    np.testing.assert_allclose(padded @ padded.T, plain @ plain.T, atol=1e-6)


def test_the_units_of_dense_columns_have_no_effect():
    Xs, _ = planted(noise=3)
    units = [np.logspace(-6, 6, 24), 1e200, 1e-200]
    plain = CoFuse(3).fit(Xs).embedding_
    rescaled = CoFuse(3).fit([X * u for X, u in zip(Xs, units, strict=True)]).embedding_
    np.testing.assert_allclose(rescaled @ rescaled.T, plain @ plain.T, atol=1e-6)


def test_samples_with_no_evidence_are_counted_and_join_the_largest_cluster():
    truth = np.repeat([0, 1, 2], [50, 20, 20])
    Xs = [counts(truth, seed=seed).toarray() for seed in (0, 1)]
    Xs[0][60:75] = Xs[1][68:80] = 0
    with pytest.warns(UserWarning, match="7 of 90 samples have no evidence") as caught:
        model = CoFuse(3, random_state=0).fit(Xs)
    assert caught[0].filename == __file__
    assert np.flatnonzero(model.node_ < 0).tolist() == list(range(68, 75))
    truth[68:75] = 0
    assert acc(truth, model.labels_) == 1
    assert acc(truth, model.read_out(np.random.RandomState(1))) == 1


def test_zero_is_an_ordinary_value_in_a_narrow_view():
    X = np.array([[0, 0], [0, 0], [0, 0.1], [0.1, 0], [0, 0], [5, 6], [6, 5]])
    assert acc([0, 0, 0, 0, 0, 1, 1], cluster([X], 2)) == 1


@allow.other_number_of_clusters
def test_identical_samples_form_one_cluster():
    with pytest.warns(UserWarning, match="5 of 5 samples have no evidence"):
        assert cluster([np.ones((5, 3))], 2).tolist() == [0] * 5


@allow.other_number_of_clusters
def test_says_when_there_are_fewer_distinct_samples_than_clusters():
    with pytest.warns(UserWarning, match="only 2 samples are distinct"):
        assert acc([0, 1] * 4, cluster([[[1.0], [2.0]] * 4], 3)) == 1


@pytest.mark.parametrize("n", range(2, 9))
def test_tiny_inputs_get_the_clusters_asked_for(n):
    Xs, _ = blobs(n, 1, (3, 40), 0)
    for c in range(1, n + 1):
        assert len(set(cluster(Xs, c))) == c


@pytest.mark.parametrize("n_clusters", [2, 4, 12])
def test_a_disconnected_graph_is_cut_between_its_components(n_clusters):
    Xs, truth = blobs(600, 12, (30, 30), 20)
    labels = cluster(Xs, n_clusters)
    assert len(set(labels)) == n_clusters
    assert all(len(set(labels[truth == group])) == 1 for group in range(12))


def test_finds_rings_moons_and_clusters_of_very_different_sizes():
    X, truth = make_circles(600, noise=0.04, factor=0.4, random_state=0)
    assert acc(truth, cluster([X], 2)) == 1
    X, truth = make_moons(600, noise=0.06, random_state=0)
    assert acc(truth, cluster([X], 2)) == 1
    X, truth = make_blobs([1000, 150, 50], centers=[[0, 0], [7, 0], [0, 8]], random_state=0)
    assert acc(truth, cluster([X], 3)) > 0.99


def test_whitening_levels_strong_axes_and_fades_weak_ones():
    deviations = np.array([20, 10] + [1] * 48)
    axes, _ = np.linalg.qr(np.random.RandomState(0).randn(100, 50))
    *weak, second, first = np.square(soft_whiten(10 * axes * deviations)).mean(axis=0)
    assert second / first > 0.9
    assert max(weak) / second < 1 / 100


def test_principal_components_are_recognised_and_keep_their_scale():
    (X,), truth = blobs(400, 4, (60,), 0.5)
    components = PCA(40, svd_solver="full").fit_transform(X)
    for Z, expected in [(components, True), (components[:280], True), (X, False)]:
        assert are_decorrelated((Z - Z.mean(axis=0)) / Z.std(axis=0, ddof=1)) == expected
    assert acc(truth, cluster([components], 4)) > 0.9
    assert acc(truth, cluster([components], 4, keep_components=False)) < 0.8


@pytest.mark.parametrize("switch", ["cap_neighbors", "damp", "whiten", "weight_views", "diffuse"])
def test_each_switch_changes_the_embedding(switch):
    Xs, _ = planted(noise=3)
    on, off = (CoFuse(3, **{switch: value}).fit(Xs).embedding_ for value in (True, False))
    assert np.abs(on @ on.T - off @ off.T).max() > 1e-3


@pytest.mark.parametrize(("columns", "steps"), [(64, 8), (100, 8), (300, 4096)])
def test_exact_search_sorts_by_similarity_then_by_index_whatever_the_rounding(
    monkeypatch, columns, steps
):
    monkeypatch.setattr(neighbours, "_BLOCK_COLUMNS", columns)
    rng = np.random.RandomState(0)
    S = rng.randint(-steps, steps + 1, size=(300, 300)) / steps
    np.fill_diagonal(S, 1)
    noisy = S + 1e-15 * rng.randn(300, 300)
    indices, values = neighbours.most_similar(lambda i, j: noisy[np.ix_(i, j)], 300, 41)
    np.fill_diagonal(S, -np.inf)
    np.testing.assert_array_equal(indices, np.argsort(-S, axis=1, kind="stable")[:, :41])
    np.testing.assert_array_equal(values, np.take_along_axis(S, indices, axis=1))


@pytest.mark.parametrize("spread", [1.0, 0.0])
def test_approximate_search_is_good_and_linear_even_if_all_samples_tie(monkeypatch, spread):
    for name, value in [("_CELL_SIZE", 8), ("_LARGEST_CELL", 32), ("_BLOCK_COLUMNS", 256)]:
        monkeypatch.setattr(neighbours, name, value)
    Y = unit(1 + spread * np.random.RandomState(0).randn(6000, 6))
    pairs = []

    def similarity(rows, columns):
        pairs.append(len(rows) * len(columns))
        return Y[rows] @ Y[columns].T

    indices, values = neighbours.most_similar(similarity, len(Y), 10)
    assert sum(pairs) < 600 * len(Y)
    assert all(len({i, *row}) == 11 for i, row in enumerate(indices.tolist()))
    np.testing.assert_allclose(values, np.einsum("id,ikd->ik", Y, Y[indices]), atol=1e-9)
    tenth_best = np.sort(Y[-300:] @ Y.T, axis=1)[:, [-11]]
    assert np.mean(values[-300:] >= tenth_best - 1e-9) > 0.95


@pytest.mark.parametrize("picked", [[3, 4, 5], [3, 5, 4, 6], [2, 2, 4], [7], []])
def test_a_block_of_similarities_is_a_new_array_of_the_samples_asked_for(picked):
    everyone, picked = np.arange(9), np.array(picked, dtype=int)
    view = fusion.Cosines.centred(everyone, unit(np.random.RandomState(0).randn(9, 4)))
    expected = view.gram[np.ix_(picked, picked)] / 2
    for similarity in (view.similarity(), fusion.FusedSimilarity([view], np.ones(1))):
        similarity(picked, picked)[:] = 0
        np.testing.assert_allclose(similarity(picked, picked), expected, atol=1e-12)


@pytest.mark.slow
def test_approximate_neighbours_score_within_a_point_of_exact():
    Xs, truth = blobs(6000, 6, (30, 30, 30), 0.45)
    present = draw_mask("random-missing", 0.3, 0, 6000, 3)
    exact = acc(truth, cluster(Xs, 6, present, search="exact"))
    assert 0.8 < exact < 0.99
    assert acc(truth, cluster(Xs, 6, present)) > exact - 0.01


@pytest.mark.slow
def test_holds_no_square_array_and_keeps_sparse_views_sparse():
    n = 6000
    truth = np.arange(n) % 3
    Xs = [counts(truth, n_words=30_000, length=40), -0.5 * counts(truth, n_words=3000, seed=1)]
    tracemalloc.start()
    labels = cluster(Xs, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert acc(truth, labels) > 0.99
    assert peak < 8 * n * n / 4


@pytest.mark.data
def test_bbcsport_on_published_masks():
    data = load("bbcsport")
    masks = published_masks("bbcsport", 0.3)[:10]
    assert np.mean([acc(data.labels, cluster(data.views, 5, mask)) for mask in masks]) > 0.79


@pytest.mark.data
@pytest.mark.parametrize(
    ("name", "ratio", "floor"),
    [
        ("handwritten", 0.5, 0.93),
        ("orl", 0.3, 0.75),
        ("100leaves", 0.3, 0.8),
        ("bbc4view", 0, 0.93),
    ],
)
def test_accuracy_floors(name, ratio, floor):
    data = load(name)
    present = draw_mask("random-missing", ratio, 0, data.n_samples, data.n_views)
    assert acc(data.labels, cluster(data.views, data.n_classes, present)) > floor


def fitted_to_half():
    """A dense and a sparse view, the model of their first 60 samples, and its name for each."""
    (X, *_), truth = planted(120)
    Xs = [X, counts(truth)]
    model = CoFuse(3, random_state=0).fit([X[:60] for X in Xs], present=some_missing(60, 2))
    return model, [X[60:] for X in Xs], model.labels_[np.unique(truth, True)[1]][truth[60:]]


def test_new_samples_join_their_cluster_from_any_view():
    model, (X, Y), expected = fitted_to_half()
    for Xs in ([X, Y], [X, None], [None, Y], [None, Y.toarray()], [X * np.nan, Y]):
        assert model.predict(Xs).tolist() == expected.tolist()
    assert model.predict([X, Y], present=some_missing(60, 2, 1.0)).tolist() == expected.tolist()


def test_a_new_sample_does_not_depend_on_those_that_come_with_it():
    rng = np.random.RandomState(0)
    old, new = rng.randn(50, 4), np.vstack([rng.randn(12, 4), 1e3 * rng.rand(40, 4)])
    model = CoFuse(4, random_state=0).fit([old])
    alone = [model.predict([row[None]])[0] for row in new[:12]]
    assert model.predict([np.vstack([new, old])]).tolist()[:12] == alone
    assert len(set(alone)) > 2
    assert np.array_equal(model.predict([old]), model.labels_)


def test_new_samples_must_be_like_the_fitted_ones():
    model, (X, Y), _ = fitted_to_half()
    with pytest.raises(ValueError, match="a list of 2 views"):
        model.predict([X])
    with pytest.raises(ValueError, match="view 0 has 90 features, but had 24"):
        model.predict([Y, X])
    with pytest.raises(ValueError, match="view"):
        model.predict([None, None])
