import csv
import io

import numpy as np
import pytest

from mvclust.audit import judge


def verdicts(result):
    return {row["method"]: row["verdict"] for row in csv.DictReader(io.StringIO(result.stdout))}


def test_flags_a_leak_in_an_unsorted_file_and_leaves_the_experiment_alone(lab):
    lab.config(["concat", "own.py:Position"], seeds=5)
    lab.run()
    table = lab.table()
    result = lab.cli("audit", "study.yaml", "--format", "csv", "-j1", code=1)
    assert verdicts(result) == {"concat": "no evidence", "own.py:Position": "order-dependent"}
    assert "10 to run, 10 already" in result.stderr
    assert lab.table() == table
    assert lab.cli("audit", "study.yaml", "--set", "seeds=4").stdout.count("too few seeds") == 2


@pytest.mark.parametrize("seeds", [5, 10, 30])
def test_noise_is_rarely_flagged(seeds):
    rng = np.random.RandomState(seeds)
    # k-means ends in one of a few optima, so that its noise is far from normal.
    scores = rng.choice([0.55, 0.7, 0.9], (2, 500, seeds)) + 0.01 * rng.randn(2, 500, seeds)
    flagged = [judge(list(row))[2] == "order-dependent" for row in scores[0] - scores[1]]
    assert np.mean(flagged) <= 0.01


def test_a_steady_gap_of_one_sample_is_not_flagged():
    assert judge([0.002] * 10)[2] == "no evidence"
    assert judge([-0.05] * 10)[2] == "order-dependent"


@pytest.mark.data
def test_on_still_db(lab):
    sets = ["--set=seeds=10", "--set=methods=[elrta, gmc, concat]"]
    assert verdicts(lab.cli("audit", "still-db", "--format=csv", *sets, code=1)) == {
        "elrta": "order-dependent",
        "gmc": "no evidence",
        "concat": "no evidence",
    }
