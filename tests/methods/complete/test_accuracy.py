"""Scores on the real data, with default parameters."""

from functools import cache

import numpy as np
import pytest

from mvclust.data.loading import load
from mvclust.metrics import score
from tests.methods import allow, published

pytestmark = pytest.mark.data


@cache
def accuracy(name, dataset, shuffled=False):
    data = load(dataset)
    rows = np.arange(data.n_samples)
    rows = np.random.RandomState(0).permutation(rows) if shuffled else rows
    model = published.get(name)(data.n_classes, random_state=0)
    return score(data.labels[rows], model.fit_predict([X[rows] for X in data.views]))["acc"]


@pytest.mark.parametrize(
    ("dataset", "floor"), [("bbcsport-544", 0.97), ("bbc4view", 0.92), ("still-db", 0.60)]
)
def test_elrta_reaches_its_floor_in_stored_order(dataset, floor):
    assert accuracy("elrta", dataset) >= floor


@allow.iteration_cap
@pytest.mark.parametrize(
    ("name", "dataset", "published", "within"),
    [
        ("gmc", "bbcsport-544-counts", 0.807, 0.005),
        ("gmc", "bbc4view", 0.693, 0.005),
        ("gmc", "still-db", 0.251, 0.005),
        ("mlan", "bbcsport-544-counts", 0.721, 0.005),
        ("lrr", "bbcsport-544-counts", 0.836, 0.01),
        ("glsr", "bbcsport-544-counts", 0.873, 0.01),
        ("lmsc", "bbcsport-544-counts", 0.847, 0.03),
        ("mvcc", "bbcsport-544-counts", 0.928, 0.06),  # one seed; its local minima are 0.06 apart
    ],
)
def test_matches_the_published_score(name, dataset, published, within):
    assert accuracy(name, dataset) == pytest.approx(published, abs=within)


def test_shuffling_costs_the_fft_methods_and_not_gmc():
    for name, loss in [("elrta", 0.3), ("etlmsc", 0.08)]:
        assert accuracy(name, "still-db") - accuracy(name, "still-db", True) > loss
    assert accuracy("gmc", "still-db") == accuracy("gmc", "still-db", True)
