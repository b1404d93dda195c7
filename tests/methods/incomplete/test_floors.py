"""Mean ACC with default parameters, at 30% missing, on the published masks in stored row order."""

import numpy as np
import pytest

from mvclust.data.cards import published_masks
from mvclust.data.loading import load
from mvclust.metrics import score
from tests.methods import allow, published

pytestmark = pytest.mark.data


def mean_acc(name, dataset, n_masks, **parameters):
    data, cls = load(dataset), published.get(name)
    fits = [
        cls(data.n_classes, random_state=seed, **parameters).fit(data.views, present=mask)
        for seed, mask in enumerate(published_masks(dataset, 0.3)[:n_masks])
    ]
    return np.mean([score(data.labels, fit.labels_)["acc"] for fit in fits])


@allow.iteration_cap
@pytest.mark.parametrize(("dataset", "floor"), [("bbcsport", 0.72), ("3sources", 0.54)])
def test_mimb_reaches_its_floor(dataset, floor):
    assert mean_acc("mimb", dataset, 5) >= floor


@allow.data_as_noise
@pytest.mark.parametrize(
    ("name", "dataset", "n_masks", "reference"),
    [
        ("daimc", "bbcsport", 3, 0.710),
        ("daimc", "3sources", 3, 0.503),
        ("imsc-agl", "bbcsport", 3, 0.687),
        ("imvtsc-mvi", "bbcsport", 3, 0.762),
        ("opimc", "bbcsport", 10, 0.475),
        ("opimc", "3sources", 10, 0.511),
        ("pic", "bbcsport", 3, 0.730),
        ("pic", "3sources", 3, 0.718),
    ],
)
def test_is_within_five_points_of_the_authors_program(name, dataset, n_masks, reference):
    """OPIMC's references are from a version that does not read masked values."""
    assert mean_acc(name, dataset, n_masks) == pytest.approx(reference, abs=0.05)


@allow.iteration_cap
def test_ueaf_is_within_five_points_with_the_programs_stopping_rule_and_higher_with_ours():
    reference = 0.629
    assert mean_acc("ueaf", "bbcsport", 3, absolute_tol=True) == pytest.approx(reference, abs=0.05)
    assert mean_acc("ueaf", "bbcsport", 3) > reference + 0.05


@allow.one_large_cluster
def test_concat_needs_single_sample_moves_on_text():
    assert mean_acc("concat", "bbcsport", 5) >= 0.53
    assert mean_acc("concat", "bbcsport", 5, moves=False) <= 0.48
