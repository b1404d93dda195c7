"""What `mvclust cluster` says beside the clusters."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from mvclust.cli import main
from tests import own_methods

TRUTH = np.arange(60) % 3


def cluster(*arguments):
    arguments = ["cluster", "--id-column", "id", "-j", "1", *arguments]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def write(name, X, rows=slice(None), **columns):
    ids = pd.Index([f"s{i}" for i in range(len(X))], name="id")
    pd.DataFrame(X, ids).add_prefix("f").assign(**columns)[rows].to_csv(name)


def answers(*arguments):
    assert (result := cluster(*arguments, "--json", "out.json")).exit_code == 0, result.stderr
    return json.loads(Path("out.json").read_text())


@pytest.fixture(autouse=True)
def rng(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.RandomState(0)
    write("a.csv", 6 * np.eye(3, 4)[TRUTH] + rng.randn(60, 4))
    write("b.csv", 6 * np.eye(3, 5)[TRUTH] + rng.randn(60, 5), slice(0, 50))
    write("noise.csv", rng.randn(60, 6))
    return rng


@pytest.mark.slow
def test_a_range_finds_the_planted_k_and_the_view_that_is_noise():
    write("known.csv", np.zeros((60, 0)), label=TRUTH)
    found = answers("a.csv", "b.csv", "noise.csv", "known.csv", "-k", "2-4")
    assert (found["k"], found["stable"], found["sizes"]) == (3, [3], [20, 20, 20])
    assert found["n_features"] == {"a": 4, "b": 5, "noise": 6}
    assert found["scores"] == pytest.approx({"acc": 1, "nmi": 1, "ari": 1})
    a, b, noise = found["view_importance"].values()
    assert min(a, b) > 0.4 > 0.1 > noise
    assert not found["warnings"]


@pytest.mark.slow
def test_noise_gets_no_k_and_no_clusters():
    found = answers("noise.csv", "-k", "2,3", "--report", "r.html")
    assert found["k"] is None
    assert found["warnings"][0].startswith("No k from 2 to 3 is stable")
    assert "finds no stable clusters" in Path("r.html").read_text()
    assert not Path("labels.csv").exists()


@pytest.mark.slow
def test_details_give_the_views_and_doubt_a_sample_between_clusters(rng):
    X = np.vstack([6 * np.eye(2)[TRUTH % 2] + 0.5 * rng.randn(60, 2), [3, 3]])
    write("a.csv", X)
    write("b.csv", X, slice(1, None))
    cluster("a.csv", "b.csv", "-k", "2", "--details", "--method", "mkkm-ik")
    table = pd.read_csv("labels.csv")
    assert list(table) == ["id", "cluster", "confidence", "views"]
    assert table.views[:2].tolist() == ["a", "a;b"]
    assert table.confidence[1:60].median() > 0.9 > table.confidence[60]


@pytest.mark.slow
def test_the_report_names_the_markers_and_keeps_text_as_text():
    write("<i>.csv", np.zeros((60, 0)), **{"<script>": TRUTH == 0, "z": TRUTH == 1})
    assert cluster("a.csv", "<i>.csv", "-k", "3", "--report", "r.html").exit_code == 0
    page = Path("r.html").read_text()
    assert '<th scope="row">&lt;script&gt;</th><td>&lt;i&gt;</td><td>1</td><td>0</td>' in page
    assert "<script" not in page
    assert page.count("data:image/png") == 3


@pytest.mark.slow
def test_workers_give_a_users_class_the_answers_of_one_process(monkeypatch):
    monkeypatch.setattr("mvclust.clustering.fitter._QUICK", 0)
    shutil.copy(own_methods.__file__, "mine.py")
    arguments = "a.csv", "b.csv", "-k", "3", "--method", "mine.py:Nearest"
    alone = answers(*arguments)
    assert 0 < alone["stability"]["3"] < 0.75  # its centres are random
    assert answers(*arguments, "-j", "2") == alone


def test_it_says_what_it_read():
    lines = [line.split() for line in cluster("a.csv", "b.csv", "-k", "3").stderr.splitlines()]
    assert " ".join(lines[0]).endswith("in 2 views; 50 have every view.")
    assert ["b", "50", "5", "f0,", "f1,", "f2,", "f3,", "f4"] in lines


@pytest.mark.slow
@pytest.mark.parametrize("method", ["concat", "pic"])
def test_more_clusters_than_distinct_samples_get_a_note(method):
    write("a.csv", np.eye(3)[TRUTH] + 1)
    assert "Only 3 samples are distinct" in cluster("a.csv", "-k", "5", "--method", method).stderr


def test_rows_of_zeros_are_a_cluster_of_their_own(rng):
    genes = (np.arange(40) // 20 == TRUTH[:, None]) & (rng.rand(60, 40) < 0.4)
    write("a.csv", genes * 1)
    write("b.csv", 6 * np.eye(2, 4)[TRUTH % 2] + rng.randn(60, 4))
    assert cluster("a.csv", "b.csv", "-k", "3").exit_code == 0
    assert pd.read_csv("labels.csv").cluster.tolist() == TRUTH.tolist()


def test_clusters_that_follow_filled_gaps_get_a_warning(rng):
    X = 6 * np.eye(2, 12)[TRUTH % 2].repeat(6, axis=1)[:, :12] + rng.randn(60, 12)
    X[30:, 1:] = np.nan
    write("a.csv", X)
    assert "follow the gaps that were filled in a" in cluster("a.csv", "-k3", "--fill=mean").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-k", "8-2"], "a range such as 2-8"),
        (["-k", "2-1000000000"], "at most 100 values"),
        (["-k", "2-40"], "can judge k from 2 to 21"),
        (["-k", "3", "--report", "b.csv"], "name of an .html file"),
        (["-k", "3", "--json", "b.csv"], "b.csv, which mvclust did not write"),
        (["-k", "3", "--report", "x.html", "--json", "x.html"], "a file of their own"),
    ],
)
def test_bad_requests_change_no_file(arguments, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = cluster("a.csv", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
