"""`best_start`: the labels choose among single starts of the final k-means."""

import numpy as np
import pytest

from mvclust import methods, read_labels
from mvclust.data.protocols import order_rows
from mvclust.metrics import score


def test_it_scores_the_best_of_the_single_starts_and_is_marked(lab):
    rng = np.random.RandomState(0)
    X, labels = rng.rand(60, 2), rng.randint(5, size=60)  # Noise has many local optima.
    lab.save_data([X], labels)
    entries = [{"name": "concat", "label": "best", "best_start": 8}, "concat"]
    lab.config(entries, protocol="as-is", seeds=1, repeats=3)
    text = lab.run().stdout

    order, rng = order_rows("shuffled", 0, labels), np.random.RandomState([3, 0])
    model = methods.Concat(5, n_init=1).fit([X[order]])
    starts = [score(labels[order], model.read_out(rng))["acc"] for _ in range(8)]
    assert min(starts) < max(starts) == float(lab.cells()["best"]["mean"])
    kept = read_labels("results").set_index("method").labels["best"]
    assert score(labels, kept)["acc"] == max(starts)
    assert ("best†" in text, "Concat†" in text) == (True, False)
    assert "best of 8 starts of k-means" in lab.cli("table", "results", "--notes").stdout
    assert sorted("best_start" in record["run"] for record in lab.records()) == [False, True]
    lab.cli("report", "results", "--format", "latex", "--limit", "0")
    assert "best of 8 single starts" in (lab.folder / "paper/setup.tex").read_text()


@pytest.mark.parametrize(
    ("entry", "code", "message"),
    [
        ({"name": "opimc"}, 1, "does not end in k-means"),
        ({"name": "own.py:Nearest"}, 2, "only for a built-in method"),
        ({"name": "pic", "select": "silhouette"}, 2, "best_start uses the labels"),
    ],
)
def test_it_is_refused_where_it_cannot_apply(lab, entry, code, message):
    lab.config([entry | {"best_start": 5}])
    assert message in lab.run(code=code).stderr


def test_it_never_enters_the_leaderboard(lab):
    suite = lab.config([{"name": "pic", "best_start": 5}, "concat"])
    for arguments in ["{name: pic, label: x, best_start: 5}"], ["--suite", suite]:
        assert "never ranks that" in lab.cli("leaderboard", *arguments, code=2).stderr
