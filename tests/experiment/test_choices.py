"""A card's views, skipped pairs, and a metric that earlier records lack."""

import json

import numpy as np
import pytest

from mvclust.data.loading import DataSource, load
from mvclust.errors import InputError
from mvclust.report.setup_text import setup_text
from mvclust.results.cells import summarise
from mvclust.results.folder import read_results


def words(text):
    return " ".join(text.split())


def setup_of(lab):
    return " ".join(setup_text(summarise(read_results(lab.folder / "results")), ["acc"]).values())


@pytest.mark.data
def test_a_cards_views_can_be_chosen_and_are_named(lab):
    whole, part = load("bbcsport"), load(DataSource(card="bbcsport", views=[3, 0]))
    assert (part.n_views, len(part.view_names)) == (2, 2)
    for X, v in zip(part.views, (3, 0), strict=True):
        np.testing.assert_array_equal(X, whole.views[v])
    lab.config(["pic"], datasets=[{"card": "bbcsport", "views": [3, 0]}], seeds=1)
    assert "BBCSport (views 3 and 0)" in lab.run().stdout
    assert "Of BBCSport we use views 3 and 0, counted from 0." in setup_of(lab)
    assert "No paper prints" in lab.cli("table", "results", "--vs-paper").stdout
    assert "1 to run" in lab.run("--set=datasets.0.views=[0, 1]", "--dry-run").stdout
    assert "remove `views`" in lab.run("--set=protocol.masks=published", code=2).stderr
    with pytest.raises(InputError, match="samples are in none of these"):
        load(DataSource(card="3sources-416", views=[0]))


@pytest.mark.parametrize(
    ("views", "message"),
    [([1], "0 to 0, and '1' is not"), ([-1], "'-1' is not"), ("X", "'X' is"), ([0, 0], "twice")],
)
def test_a_view_that_the_card_lacks_is_refused(views, message):
    with pytest.raises(InputError, match=message):
        load(DataSource(card="iris", views=views))


@pytest.mark.slow
@pytest.mark.parametrize("style", ["mimb", "amkc"])
def test_an_unsuitable_pair_is_skipped_on_request_with_its_reason(lab, style):
    tuned = {"name": "gmc", "grid": {"n_neighbors": [5, 9]}, "search_seeds": 1}
    protocol = {"name": "random-missing", "ratios": [0, 0.3]}
    lab.config(["concat", "pic", tuned], protocol=protocol, seeds=2, table=style)
    assert "skip_unsuitable: true" in words(lab.run(code=2).stderr)
    assert "11 to run" in lab.run("--set=skip_unsuitable=true", "--dry-run").stdout
    text = words(lab.run("--set=skip_unsuitable=true").stdout)
    reason = "GMC needs every sample in every view, but 'toy' has gaps"
    assert " skipped " in text and f"Skipped: {reason}." in text and "pending" not in text
    assert reason in setup_of(lab)
    assert [line for line in lab.table() if ",0.3,shuffled,gmc,acc,,,0,0" in line]
    assert {r["run"]["ratio"] for r in lab.records() if r["run"]["method"] == "gmc"} == {0}
    lab.cli("store", "results/study", "--stored", "kept")
    if style == "mimb":
        lab.cli("report", "results", "--out", "report.html")

    lab.config(["gmc"], skip_unsuitable=True)
    assert "every method would be left out" in lab.run(code=2).stderr


def test_a_record_without_ami_is_computed_again_if_the_config_lists_it(lab):
    lab.config(["concat"], seeds=1)
    lab.run()
    (record,) = lab.records()
    del record["scores"]["ami"]
    (lab.folder / "results/study/runs.jsonl").write_text(json.dumps(record) + "\n")
    assert "0 to run" in lab.run("--dry-run").stdout
    assert "AMI" in lab.run("--set=metrics=ami").stdout
    assert lab.cells(metric="ami")["concat"]["n"] == "1"
