import numpy as np
import pytest
from sklearn.cluster import KMeans

from mvclust.numerics.kmeans import kmeans


def within_sum_of_squares(X, labels):
    return sum(np.square(X[labels == c] - X[labels == c].mean(0)).sum() for c in set(labels))


@pytest.mark.parametrize(("n", "k"), [(90, 3), (300, 12), (1200, 10)])
def test_is_as_good_as_scikit_learn_and_ends_at_a_fixed_point(n, k):
    rng = np.random.RandomState(n)
    X = 2 * rng.randn(k, 4)[np.arange(n) % k] + rng.randn(n, 4) + 1e4
    labels = kmeans(X, k, rng, n_init=20)
    reference = KMeans(k, n_init=20, random_state=0).fit(X)
    assert within_sum_of_squares(X, labels) <= 1.02 * reference.inertia_
    centres = np.array([X[labels == c].mean(axis=0) for c in range(k)])
    nearest = np.square(X[:, None] - centres).sum(axis=2).argmin(axis=1)
    assert np.mean(nearest == labels) > 0.995


def test_takes_fewer_distinct_rows_than_clusters():
    X = np.repeat([[0.0], [1.0]], 5, axis=0)
    labels = kmeans(X, 4, np.random.RandomState(0), n_init=3)
    assert len(set(labels[:5])) == len(set(labels[5:])) == 1
    assert labels[0] != labels[5]
    assert len(set(kmeans(np.ones((5, 2)), 2, np.random.RandomState(0), n_init=3))) == 1


@pytest.mark.parametrize(("n", "d", "k"), [(1500, 8, 8), (600, 30, 26)])
def test_on_large_data_the_labels_are_scikit_learns(n, d, k):
    rng = np.random.RandomState(n)
    X = 0.7 * rng.randn(k, d)[np.arange(n) % k] + rng.randn(n, d)
    ours = kmeans(X, k, np.random.RandomState(1), n_init=4)
    np.testing.assert_array_equal(ours, KMeans(k, n_init=4, random_state=1).fit_predict(X))
