from itertools import combinations, permutations

import numpy as np
import pytest
from sklearn import metrics as reference

from mvclust.metrics import relative_row_error, score


@pytest.mark.parametrize("seed", range(20))
def test_scores_equal_their_definitions(seed):
    rng = np.random.RandomState(seed)
    truth, found = rng.randint(4, size=30), rng.randint(2 + seed % 3, size=30)
    pairs = list(combinations(range(30), 2))
    same, together = (np.array([x[i] == x[j] for i, j in pairs]) for x in (truth, found))
    nmi = reference.normalized_mutual_info_score
    assert score(truth, found) == pytest.approx(
        {
            "acc": max(np.mean(np.take(p, found) == truth) for p in permutations(range(4))),
            "nmi": nmi(truth, found),
            "nmi_max": nmi(truth, found, average_method="max"),
            "nmi_geometric": nmi(truth, found, average_method="geometric"),
            "ami": reference.adjusted_mutual_info_score(truth, found),
            "purity": sum(np.bincount(truth[found == c]).max() for c in set(found)) / 30,
            "ari": reference.adjusted_rand_score(truth, found),
            "f_score": reference.f1_score(same, together),
            "precision": reference.precision_score(same, together),
            "recall": reference.recall_score(same, together),
        }
    )


@pytest.mark.parametrize("found", [[0, 0, 0, 0], [0, 1, 2, 3], [0, 0, 0, 1]])
@pytest.mark.parametrize("truth", [[0, 0, 0, 0], [0, 1, 2, 3], [1, 0, 0, 0]])
def test_ami_at_the_extremes(truth, found):
    expected = reference.adjusted_mutual_info_score(truth, found)
    assert score(truth, found)["ami"] == pytest.approx(expected, abs=1e-9)


def test_one_cluster_has_no_information():
    scores = score([0, 0, 0, 1], [7, 7, 7, 7])
    assert (scores["acc"], scores["nmi"], scores["nmi_geometric"], scores["ari"]) == (0.75, 0, 0, 0)


def test_the_recovery_error_is_relative_to_each_row():
    true = np.array([[3.0, 4.0], [0.0, 1.0]])
    assert relative_row_error(np.array([[3.0, 3.0], [0.0, 0.0]]), true) == pytest.approx(0.6)
