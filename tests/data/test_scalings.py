import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from mvclust.data.empty_rows import are_gaps
from mvclust.data.preprocess import auto, non_negative, tfidf, whiten

RNG = np.random.RandomState(0)
SIGNED, COUNTS = RNG.randn(40, 6), RNG.poisson(5.0, (40, 30)) * 1.0
WORDS = RNG.poisson(0.2, (40, 100)) * 1.0


def unit(X):
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def dense_steps(X):
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    Z /= np.sqrt(np.mean(np.linalg.norm(Z, axis=1) ** 2))
    return unit(np.column_stack([Z, np.full(len(Z), 0.5)]))


def test_auto_takes_the_steps_for_each_kind_of_view():
    assert_allclose(auto(SIGNED), dense_steps(SIGNED))
    assert_allclose(auto(SIGNED**2), dense_steps(np.abs(SIGNED)))
    assert_allclose(auto(COUNTS), dense_steps(np.sqrt(COUNTS / COUNTS.sum(axis=1)[:, None])))
    assert_allclose(auto(COUNTS[:, :20]), dense_steps(np.sqrt(COUNTS[:, :20])))
    assert_allclose(auto(WORDS), tfidf(WORDS))
    assert_allclose(auto(-WORDS), unit(-WORDS))


@pytest.mark.parametrize("scale", [auto, whiten])
def test_a_sparse_view_stays_sparse_and_its_empty_rows_are_far_from_the_others(scale):
    scaled = scale(sparse.csr_array(np.vstack([WORDS, np.zeros((2, 100))])))
    assert sparse.issparse(scaled)
    assert (scaled @ scaled.T).toarray()[-1].tolist() == [0] * 40 + [1, 1]


@pytest.mark.parametrize("scale", [auto, whiten])
@pytest.mark.parametrize(
    "X", [1e200 * SIGNED, 1e-200 * SIGNED, np.ones((5, 3)), np.zeros((5, 30)), SIGNED[:1], COUNTS]
)
def test_any_view_gives_rows_of_length_one(scale, X):
    assert_allclose(np.linalg.norm(scale(X), axis=1), 1)


def test_whiten_makes_strong_axes_about_equally_strong():
    rng = np.random.RandomState(1)
    X = 0.2 * rng.randn(500, 40) + rng.randn(500, 2).repeat([32, 8], axis=1)
    plain, white = (np.linalg.svd(f(X)[:, :-1], compute_uv=False) for f in (auto, whiten))
    assert white[0] / white[1] < 1.15 < 1.4 < plain[0] / plain[1]


def test_the_non_negative_form_keeps_distances_or_sparsity():
    assert_allclose(np.diff(non_negative(SIGNED), axis=0), np.diff(SIGNED, axis=0))
    split = non_negative(sparse.csr_array(WORDS * np.sign(SIGNED[:, :1])))
    assert (non_negative(SIGNED).min(), split.min()) == (0, 0)
    assert split.nnz == np.count_nonzero(WORDS)


@pytest.mark.parametrize("kind", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    ("X", "n_zero", "expected"),
    [
        (COUNTS, 10, True),
        (WORDS, 10, True),
        (COUNTS[:, :20], 10, False),
        (1.0 * (WORDS > 0), 10, False),
        (WORDS[:, :25], 10, False),
        (1.0 * (WORDS > 0), 1, True),
    ],
)
def test_rows_of_zeros_are_data_in_narrow_tables_and_common_ones_among_events(
    kind, X, n_zero, expected
):
    assert are_gaps(kind(np.vstack([X, np.zeros((n_zero, X.shape[1]))]))) == expected
