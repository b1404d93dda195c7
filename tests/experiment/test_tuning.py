"""Search spaces, trials and the rules that choose among them."""

import json
from itertools import pairwise

import numpy as np
import pytest
import yaml
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_samples

from mvclust import methods
from mvclust.config.schema import MethodEntry
from mvclust.data.cards import card_names
from mvclust.data.dataset import Dataset
from mvclust.data.preprocess import zscore
from mvclust.experiment.fit import Case
from mvclust.experiment.grid import Grid, params
from mvclust.experiment.methods import find_method
from mvclust.experiment.run import silhouette
from mvclust.numerics.arrays import unit_rows
from mvclust.report.tables.rendering import render
from mvclust.results.cells import summarise
from tests.planted import planted, some_missing
from tests.report.folders import cell, point, write

UNTUNED = {"bsv", "concat", "mkkm", "zf-mkkm", "mf-mkkm", "fpmvs-cag", "ee-imvc"}
UNTUNED |= {"majority", "random", "view1", "knn-spectral", "fastmice", "opmc", "simplemkkm"}


def points(name, **keys):
    method = find_method(name)
    grid = Grid(MethodEntry(name=name, **keys), method, method.implied("paper", repairs=False))
    return [params(point) for point in grid.points]


@pytest.mark.parametrize("name", methods.REGISTRY)
def test_every_method_with_parameters_has_eight_distinct_trials_the_defaults_first(name):
    trials = points(name, grid="paper", trials=8)
    assert trials[0] == {}
    assert len({repr(trial) for trial in trials}) == (1 if name in UNTUNED else 8)
    assert {*methods.get(name).info.chosen_on} <= {*card_names()}


def test_more_trials_only_add_points_whatever_the_order_of_the_lists():
    grid = {"beta": [1, 10, 100], "n_neighbors": [3, 5, 7, 9]}
    sets = [points("pic", grid=grid, trials=n) for n in (1, 4, 9, 12)]
    assert all(more[: len(fewer)] == fewer for fewer, more in pairwise(sets))
    assert points("pic", grid={k: grid[k][::-1] for k in reversed(grid)}, trials=9) == sets[2]
    assert len(points("pic", grid=grid, trials=99)) == 13


def test_a_few_trials_spread_over_every_parameter_that_is_not_fixed():
    trials = points("mimb", grid="paper", trials=8)[1:]
    for name in ("lambda1", "lambda2", "lambda3", "beta", "r"):
        assert len({trial.get(name) for trial in trials}) >= 4
    assert {trial["r"] for trial in points("mimb", grid="Paper", trials=8, params={"r": 2})} == {2}


def test_other_datasets_never_looks_at_the_dataset_that_it_scores(tmp_path):
    scores = {"u": (0.9, 0.1), "u2": (0.9, 0.1), "v": (0.4, 0.5), "w": (0.4, 0.5)}
    cells = [
        cell("a", points=[point([x], {"k": 1}), point([y], {"k": 2})], dataset=name)
        | {"select": "other-datasets"}
        for name, (x, y) in scores.items()
    ]
    results = write(tmp_path, cells, datasets={"u2": {"published_as": "u"}})
    assert [own.mean("acc") for own in summarise([results])] == [0.1, 0.1, 0.4, 0.4]
    text = render([results], notes=True)
    assert "†" not in text and "without its labels" in text


@pytest.mark.parametrize(("per", "expected"), [("", [0.9, 0.6]), ("dataset", [0.9, 0.5])])
def test_one_point_can_serve_all_ratios(tmp_path, per, expected):
    cells = [
        cell("a", points=[point([x], {"k": 1}), point([0.6], {"k": 2})], ratio=r, select_per=per)
        for r, x in ((0.1, 0.9), (0.5, 0.5))
    ]
    assert [own.mean("acc") for own in summarise([write(tmp_path, cells)])] == expected


@pytest.mark.parametrize("kind", ["features", "kernels"])
def test_the_silhouette_is_that_of_each_views_observed_samples(kind):
    (Xs, labels), present = planted(noise=2.0), some_missing()
    labels[0], order = 3, np.random.RandomState(0).permutation(60)  # a cluster of one
    scaled = [zscore(X[seen]) for X, seen in zip(Xs, present.T, strict=True)]
    if kind == "kernels":
        scaled, Xs = [X[seen] for X, seen in zip(Xs, present.T, strict=True)], [X @ X.T for X in Xs]
    else:
        scaled[0], Xs[0] = unit_rows(Xs[0][present[:, 0]]), sparse.csr_array(Xs[0])
    expected = [
        silhouette_samples(cdist(X, X, "sqeuclidean"), labels[seen], metric="precomputed")
        for X, seen in zip(scaled, present.T, strict=True)
    ]
    case = Case(Dataset("toy", Xs, np.ones((60, 3), bool), kind=kind), present).in_order(order)
    assert silhouette(case, labels, 4) == pytest.approx(np.concatenate(expected).mean(), abs=1e-6)
    assert silhouette(case, labels, 3) == -1


def test_the_silhouette_chooses_alike_under_any_labels_and_its_choice_can_be_pasted(lab):
    entry = {"name": "pic", "grid": {"n_neighbors": [1, 2, 10]}, "select": "silhouette"}
    lab.config([entry, {"name": "bsv", "select": "silhouette"}])
    assert "†" not in lab.run().stdout
    chosen, mean = lab.cli("table", "results", "--format=yaml").stdout, lab.cells()["pic"]["mean"]
    (pasted,) = yaml.safe_load(chosen)["methods"]
    assert pasted["params"] == {"n_neighbors": 10}
    lab.config([pasted], file="pasted.yaml")
    assert "0 to run" in lab.cli("run", "pasted.yaml").stderr
    assert lab.cells("results/pasted")["pic"]["mean"] == mean

    lab.save_data(lab.Xs, np.roll(lab.labels, 1))
    lab.run()
    assert lab.cli("table", "results/study", "--format=yaml").stdout == chosen


def test_a_search_on_few_seeds_runs_only_the_chosen_point_on_the_others(lab):
    entry = {"name": "pic", "grid": {"n_neighbors": [1, 10, 2]}, "search_seeds": 1}
    lab.config([entry], seeds=3)
    assert "5 to run" in lab.run("--dry-run").stdout
    lab.run()
    notes = lab.cli("table", "results", "--notes").stdout
    assert "searched on the first 1 seed" in " ".join(notes.split())
    runs = sorted((r["run"]["seed"], r["run"]["params"]["n_neighbors"]) for r in lab.records())
    assert runs == [(0, 1), (0, 2), (0, 10), (1, 10), (2, 10)]
    lab.config([{"name": "pic", "params": {"n_neighbors": 10}}], seeds=3, file="fixed.yaml")
    lab.cli("run", "fixed.yaml")
    tuned, fixed = (lab.cells(f"results/{name}")["pic"] for name in ("study", "fixed"))
    assert (tuned["mean"], tuned["n"]) == (fixed["mean"], "3")

    assert "0 to run, 5 done" in lab.run("--dry-run").stdout
    lab.run("--rerun", "pic")
    assert [record["status"] for record in lab.records()].count("ok") == 10
    lab.cli("store", "results/study", "--stored", "kept")
    assert "5 runs computed, 0 diff" in lab.cli("check", "--stored", "kept", "-j1").stdout
    updated = lab.cli("check", "study.yaml", "--update", "--stored", "new", "-j1")
    assert "stored 5 runs" in updated.stdout and lab.table("new") == lab.table("kept")


def test_later_seeds_do_not_choose_and_are_pending_until_the_search_ends(tmp_path):
    def summary(*scores):
        points = [point(own, {"k": k}) for k, own in enumerate(scores)]
        searched = cell("a", points=points, search_seeds=1, seeds=3)
        return summarise([write(tmp_path / str(len(scores[0])), [searched])])[0]

    assert summary([0.6, 0.0, 0.0], [0.5]).mean("acc") == pytest.approx(0.2)
    waiting = summary([0.5], [0.6])
    assert (waiting.mean("acc"), waiting.is_ranked) == (0.6, False)
    assert list(waiting.gaps.values()) == ["pending", "pending"]


def test_a_record_without_a_silhouette_is_computed_again_only_for_that_rule(lab):
    lab.config(["concat"], seeds=1)
    lab.run()
    (record,) = lab.records()
    del record["silhouette"]
    (lab.folder / "results/study/runs.jsonl").write_text(json.dumps(record) + "\n")
    assert "0 to run" in lab.run("--dry-run").stdout
    assert "1 to run" in lab.run("--set", "methods.0.select=silhouette", "--dry-run").stdout


def test_a_cell_on_the_data_that_shaped_its_method_is_marked(tmp_path):
    cells = [cell(name, [0.5], dataset=data) for data in ("iris", "other") for name in "ab"]
    facts = {"a": {"chosen_on": find_method("amkc").facts.chosen_on}}
    results = write(tmp_path, cells, datasets={"iris": {"card": "iris"}}, methods=facts)
    lines = render([results], "markdown", metrics=["acc"]).splitlines()
    assert ["§" in line for line in lines if "50.00" in line] == [True, False, False, False]
    assert render([results], "markdown", metrics=["acc"]).count("§") == 2  # with the note
