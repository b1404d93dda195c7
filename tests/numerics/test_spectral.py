import numpy as np
import pytest
from numpy.testing import assert_allclose

from mvclust.numerics.spectral import markov_embedding, stationary_distribution, transition_matrix
from tests.literal import elrta as literal
from tests.planted import planted


@pytest.mark.parametrize("n", [30, 150])
def test_equals_the_generalised_eigenproblem(n):
    X = planted(n)[0][0]
    P = transition_matrix(X)
    assert_allclose(P, literal.transition_matrix(X))
    assert_allclose(stationary_distribution(P) @ P, stationary_distribution(P))
    ours, theirs = markov_embedding(P, 3, by_modulus=False), literal.markov_embedding(P, 3)
    assert_allclose(ours @ ours.T, theirs @ theirs.T, atol=1e-8)


def test_a_large_negative_eigenvalue_counts_only_by_modulus():
    halves, parity = np.array([1.0, 1, -1, -1]), np.array([1.0, -1, 1, -1])
    P = (1 + 0.1 * np.outer(halves, halves) - 0.5 * np.outer(parity, parity)) / 4
    for by_modulus, expected in [(False, halves), (True, parity)]:
        second = markov_embedding(P, 2, by_modulus=by_modulus)[:, 1]
        assert_allclose(second / second[0], expected)


@pytest.mark.parametrize("n", [10, 150])
def test_the_null_space_gives_zeros_and_not_noise(n):
    P = np.tile(np.arange(1.0, n + 1), (n, 1))
    assert markov_embedding(P, 3, by_modulus=False).any(axis=0).tolist() == [True, False, False]
    assert not markov_embedding(0 * P, 3, by_modulus=False).any()


def test_duplicates_do_not_make_the_width_zero():
    P = transition_matrix(np.array([[0.0]] * 9 + [[1.0]]))
    assert P[0, 0] > P[0, 9] > 0
    assert_allclose(transition_matrix(np.ones((4, 2))), 0.25)
