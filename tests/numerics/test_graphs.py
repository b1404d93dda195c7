import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.spatial.distance import cdist

from mvclust.errors import InputError
from mvclust.numerics import graphs, proximal, spectral
from mvclust.numerics.arrays import dense
from mvclust.numerics.graphs import heat_graph
from mvclust.numerics.proximal import project_simplex

KINDS = pytest.mark.parametrize("kind", [np.array, sparse.csr_array])
LINE = np.array([[0.0], [1], [3], [7]])
PATH = np.eye(4, k=1) + np.eye(4, k=-1)


@KINDS
def test_neighbours_in_blocks_equal_a_full_sort(kind, monkeypatch):
    monkeypatch.setattr(graphs, "_PRODUCT_ENTRIES", 150_000)
    X = np.random.RandomState(0).randn(600, 3)
    expected = cdist(X, X, "sqeuclidean")
    indices, distances = graphs.nearest_neighbours(kind(X), 5)
    assert_array_equal(indices, np.argsort(expected)[:, :5])
    assert_allclose(distances, np.sort(expected)[:, :5], atol=1e-12)
    assert_allclose(graphs.squared_distances(kind(X)), expected, atol=1e-12)


def test_rounding_does_not_break_a_tie():
    X = np.array([[0.0], [2], [1 + 1e-15], [-1], [0.5]])
    assert graphs.nearest_neighbours(X, 3)[0][0].tolist() == [0, 4, 2]


def test_neighbour_graphs_join_either_way_and_have_no_loops():
    assert_array_equal(graphs.knn_graph(LINE, 1).toarray(), PATH)
    D = cdist(LINE, LINE)
    assert_allclose(heat_graph(LINE, 1).toarray(), PATH * np.exp(-(D**2) / (2 * D.mean() ** 2)))


def test_adaptive_weights_are_the_projection_that_leaves_k_neighbours():
    d = np.sort(np.random.RandomState(0).rand(5, 9))
    alpha = (4 * d[:, [4]] - d[:, :4].sum(axis=1, keepdims=True)) / 2
    assert_allclose(graphs.adaptive_weights(d[:, :5]), project_simplex(-d / (2 * alpha))[:, :4])


@KINDS
def test_laplacian_and_normalisation_with_an_isolated_node(kind):
    S = np.array([[0.0, 4, 0], [2, 1, 0], [0, 0, 0]])
    assert_allclose(dense(graphs.laplacian(kind(S))), [[3, -3, 0], [-3, 3, 0], [0, 0, 0]])
    normalised = dense(graphs.normalise_affinity(kind(S + S.T)))
    assert_allclose(normalised, [[0, 6 / 48**0.5, 0], [6 / 48**0.5, 0.25, 0], [0, 0, 0]])


@KINDS
def test_the_embedding_puts_components_at_orthogonal_points(kind):
    F = spectral.spectral_embedding(kind(np.kron(np.eye(3), PATH + np.eye(4))), 3)
    assert_allclose(F @ F.T, np.kron(np.eye(3), np.ones((4, 4))), atol=1e-12)


def test_a_neighbour_tied_with_the_cut_off_has_no_weight():
    near, distances = graphs.adaptive_neighbours(np.array([[0.3], [0.31], [0.4], [0.2]]), 9)
    assert near[0].tolist() == [1, 2, 3]
    assert graphs.adaptive_weights(distances)[0, 1] == 0
    with pytest.raises(InputError, match="3 samples"):
        graphs.adaptive_neighbours(LINE[:2], 1)


def test_only_stored_entries_are_projected():
    A = sparse.csr_array([[0, -1, -1.5], [0, 0, 0], [7, 0, 0]])
    projected = proximal.project_stored_rows(A).toarray()
    assert_allclose(projected, [[0, 0.75, 0.25], [0, 0, 0], [1, 0, 0]])


@pytest.mark.parametrize(("c", "weight"), [(2, 0.5), (3, 1), (4, 2)])
def test_rank_control_steers_towards_c_components(c, weight):
    S, before = sparse.csr_array(np.kron(np.eye(3), PATH)), np.zeros((12, c))
    rank = spectral.RankControl(1.0, before)
    assert rank.update(S) == (c == 3)
    assert (rank.weight, rank.F is before) == (weight, c == 2)
    assert spectral.components(S).tolist() == [0] * 4 + [1] * 4 + [2] * 4
