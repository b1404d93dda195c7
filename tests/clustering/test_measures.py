"""The measures behind the answers of `mvclust cluster`, against values worked out by hand."""

import numpy as np
import pytest
from scipy import sparse

from mvclust.clustering import influence, stability
from mvclust.clustering.stability import Evidence, without_clusters
from mvclust.data.dataset import Dataset
from tests.planted import planted, some_missing


def test_agreement_is_the_worst_jaccard_index_among_shared_samples():
    first, second = np.array([[0, 0, 0, 1, 1, 2, 2, -1], [2, 2, 0, 0, 0, 1, -1, 1]])
    assert stability.agreement(first, second) == pytest.approx(2 / 3)
    assert stability.agreement(first, first) == 1


def test_a_method_that_puts_all_in_one_cluster_is_not_stable():
    assert stability.agreement(np.zeros(9, int), np.zeros(9, int)) == 0


def test_confidence_counts_only_the_resamples_that_drew_a_sample():
    resampled = np.array([[1, 1, 1, 0, 0, 0], [0, 0, 1, 1, 1, -1], [-1, 0, 0, 1, 1, 1]])
    found = stability.confidence(np.array([0, 0, 0, 1, 1, 1]), resampled)
    assert found == pytest.approx([1, 1, 2 / 3, 1, 1, 1])


def test_the_k_that_is_least_like_noise_is_chosen():
    as_noise, weak = Evidence(2, 1.0, (0.99,)), Evidence(5, 0.7, (0.0,))
    assert stability.choose_k([as_noise, Evidence(3, 0.95, (0.7,)), Evidence(4, 0.9, (0.1,))]) == 4
    assert stability.choose_k([as_noise, weak]) is None


@pytest.mark.parametrize(("finer", "chosen"), [(0.97, 5), (0.85, 4)])
def test_a_finer_k_wins_if_it_is_about_as_stable(finer, chosen):
    assert stability.choose_k([Evidence(4, 1.0, (0.45,)), Evidence(5, finer, (0.26,))]) == chosen


def test_noise_keeps_the_mask_and_the_correlations_between_views():
    rng, present = np.random.RandomState(0), some_missing(600, 2, 0.1)
    shared = np.where(np.arange(600) % 2, 1.0, -1.0)[:, None] + 0.1 * rng.randn(600, 1)
    noise = without_clusters(Dataset("x", [shared, 5 - shared], present), rng)
    a, b = (X[present.all(axis=1), 0] for X in noise.views)
    assert noise.present is present
    assert np.corrcoef(a, b)[0, 1] < -0.9
    assert (abs(a) < 0.5).mean() > 0.3 > (abs(shared) < 0.5).mean()


def test_noise_for_a_sparse_view_keeps_each_features_values():
    X = sparse.random_array((50, 80), density=0.05, format="csr", rng=0)
    present = np.ones((50, 1), bool)
    (Y,) = without_clusters(Dataset("x", [X], present), np.random.RandomState(0)).views
    assert (X != Y).nnz
    assert np.array_equal(np.sort(X.toarray(), axis=0), np.sort(Y.toarray(), axis=0))


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_markers_come_from_the_observed_rows(form):
    X = np.array([[4, 1, 7], [4, 0, 7], [0, 1, 7], [0, 1, 7], [99, 99, 99]], float)
    dataset = Dataset("x", [form(X)], np.arange(5)[:, None] < 4)
    first, second = influence.markers(dataset, np.array([0, 0, 1, 1, 1]), 3)
    assert [marker.feature for marker in first] == [0, 1]
    assert (first[0][2:], second[0][2:]) == ((4, 0, 2), (0, 4, -2))


def test_only_clusters_that_follow_the_missing_views_are_blamed_on_them():
    Xs, labels = planted()
    dataset = Dataset("x", Xs, some_missing(), view_names=("a", "b", "c"))
    assert not list(influence.artefacts(dataset, labels))
    dataset.present[labels == 0] = True, False, True
    (warning,) = influence.artefacts(dataset, labels)
    assert "which samples lack b" in warning
