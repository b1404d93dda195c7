"""`mvclust leaderboard`, on a small suite that stands in for the shipped ones."""

import csv
import io
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import yaml

import mvclust
from mvclust import bundled
from mvclust.results.records import pack_labels
from tests.lab import Lab
from tests.planted import planted

COPY = """
from mvclust.methods import Concat
class Copy:
    def __init__(self, n_clusters, random_state):
        self.model = Concat(n_clusters, random_state=random_state)
    def fit_predict(self, Xs):
        return self.model.fit_predict(Xs)
"""


def save(file, noise):
    Xs, labels = planted(noise=noise)
    np.savez(file, **{f"X{v}": X for v, X in enumerate(Xs)}, labels=labels)


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipped")
    datasets = [{"path": str(folder / f"{name}.npz")} for name in "abc"]
    for noise, dataset in enumerate(datasets, 2):
        save(dataset["path"], noise)
    config = {
        "protocol": {"name": "incomplete-samples", "ratios": [0.5]},
        "seeds": 2,
        "skip_unsuitable": True,
        "tune": {"trials": 2, "preprocess": ["unit"], "select": ["other-datasets", "best"]},
        "paper_rows": True,
        "methods": ["concat", "nemo"],
        "table": "wide",
    }
    for suite, own in [("standard", datasets), ("quick", datasets[:2])]:
        (folder / f"leaderboard-{suite}.yaml").write_text(yaml.dump(config | {"datasets": own}))
    lab = Lab(folder)
    lab.cli("run", *sorted(folder.glob("*.yaml")), "--out", folder / "runs", "-j", 1)
    lab.cli("store", folder / "runs", "--stored", folder / "stored")
    return folder


@pytest.fixture(autouse=True)
def _instead_of_the_real_suites(shipped, monkeypatch):
    monkeypatch.setattr(bundled, "CONFIGS", shipped)
    monkeypatch.setattr(bundled, "STORED", shipped / "stored")
    monkeypatch.setattr(bundled, "SUBMISSIONS", Path("submissions"))


def ranking(lab, *arguments, code=0):
    text = lab.cli("leaderboard", *arguments, "--format", "csv", "-j", 1, code=code).stdout
    return {(row["method"], row["setting"]): row for row in csv.DictReader(io.StringIO(text))}


def computed(lab, suite="standard"):
    lines = (lab.folder / f"results/leaderboard-{suite}/runs.jsonl").read_text().splitlines()
    return [r["run"]["method"] for r in map(json.loads, lines) if not r.get("shipped")]


def test_a_method_of_the_suite_is_shown_and_nothing_is_written(lab):
    text = lab.cli("leaderboard", "NEMO", "--settings", "all").stdout
    assert "All the rows are stored" in " ".join(text.split()) and "NEMO (best)† ranks" in text
    assert not (lab.folder / "results").exists()


def test_a_newcomer_meets_the_same_masks_and_only_it_is_computed(lab):
    (lab.folder / "my.py").write_text(COPY)
    rows = ranking(lab, "my.py:Copy")
    mine, concat = rows["my.py:Copy", "default"], rows["concat", "default"]
    assert [mine[x] for x in ("rank", "mean_acc")] == [concat[x] for x in ("rank", "mean_acc")]
    assert (mine["source"], concat["source"], concat["ties"]) == ("computed", "stored", "3")
    assert ranking(lab, "my.py:Copy") == rows
    assert computed(lab) == ["my.py:Copy"] * 6
    assert {"my.py:Copy", "nemo"} <= lab.cells("results/leaderboard-standard").keys()


def test_by_default_each_method_has_one_row(lab):
    assert ranking(lab).keys() == {("concat", "default"), ("nemo", "default")}
    assert ranking(lab, "--settings", "Paper").keys() == {("concat", "paper"), ("nemo", "paper")}


def test_the_paper_rows_are_the_methods_as_published(lab, shipped):
    config = yaml.safe_load((shipped / "leaderboard-standard.yaml").read_text())
    config |= {"tune": None, "paper_rows": False, "preprocess": "paper", "repairs": False}
    table = mvclust.run(config, jobs=1).query("metric == 'acc' and method == 'concat'")
    found = mvclust.leaderboard(settings="default,paper").query("method == 'concat'")
    acc = found.set_index("setting")["mean_acc"]
    assert acc["paper"] == pytest.approx(table["mean"].mean()) != acc["default"]


@pytest.mark.slow
def test_a_second_method_does_not_hide_the_first(lab):
    (lab.folder / "my.py").write_text(COPY)
    ranking(lab, "./my.py:Copy")
    assert ranking(lab, "pic")["my.py:Copy", "default"]["source"] == "computed"
    assert computed(lab).count("my.py:Copy") == 6
    (lab.folder / "my.py").rename("gone.py")
    result = lab.cli("leaderboard", "own.py:Nearest", "-j1")
    assert "Left out 'my.py:Copy'" in result.stderr and "PIC" in result.stdout
    Path("gone.py").rename("my.py")
    assert len(ranking(lab, "pic")) == 5
    Path("results/leaderboard-standard/entered.txt").unlink()
    assert len(ranking(lab, "pic")) == 3


def test_only_the_chosen_datasets_are_read_and_computed(lab, shipped):
    (shipped / "a.npz").rename(shipped / "away.npz")
    try:
        rows = ranking(lab, "own.py:Nearest", "--datasets", "C", "--metric", "AMI")
    finally:
        (shipped / "away.npz").rename(shipped / "a.npz")
    assert computed(lab) == ["own.py:Nearest"] * 2
    stored = mvclust.leaderboard(datasets="c", metric="ami").set_index("method")
    assert float(rows["nemo", "default"]["mean_ami"]) == stored.loc["nemo", "mean_ami"]


def test_a_dry_run_counts_the_runs_and_writes_nothing(lab):
    assert ": 6 to run" in lab.cli("leaderboard", "own.py:Nearest", "--dry-run").stdout
    assert "0 to run" in lab.cli("leaderboard", "--dry-run").stdout
    assert not (lab.folder / "results").exists()


def test_any_results_are_ranked_by_their_mean_over_the_ratios(lab, shipped):
    datasets = [{"path": str(shipped / f"{name}.npz")} for name in "bc"]
    protocol = {"name": "incomplete-samples", "ratios": [0.1, 0.7]}
    methods = ["concat", "nemo", {"name": "pic", "ratios": [0.1]}]
    config = {"datasets": datasets, "protocol": protocol, "methods": methods, "table": "wide"}
    table = mvclust.run(config | {"seeds": 1}, jobs=1).query("metric == 'acc'")
    rows = ranking(lab, "NEMO", "--results", "results")
    nemo = table.query("method == 'nemo' and ratio != 'mean'")["mean"]
    assert float(rows["nemo", "default"]["mean_acc"]) == pytest.approx(nemo.mean())
    assert rows["pic", "default"]["rank"] == "" and rows["concat", "default"]["wins"]


@pytest.mark.slow
def test_a_grid_is_tuned_on_the_same_terms(lab):
    entry = "{name: own.py:Nearest, label: Mine, grid: {pause: [0, 0.001, 0.002]}}"
    rows = ranking(lab, entry, "--suite", "quick", "--settings", "all", "--plot", "out/front.PNG")
    assert {x for name, x in rows if name == "Mine"} == {"default", "other-datasets", "best"}
    assert len(computed(lab, "quick")) == 2 * 2 * (1 + 2)  # datasets, seeds, defaults and trials
    assert (lab.folder / "out/front.PNG").read_bytes().startswith(b"\x89PNG")


def test_quick_is_the_same_with_and_without_its_data(lab, shipped):
    stored = mvclust.leaderboard(suite="quick", settings="other-datasets, default")
    assert set(stored["datasets"]) == {2} and len(stored) == 4
    table = mvclust.run("leaderboard-quick", reuse="stored").query("metric == 'acc'")
    assert computed(lab, "quick") == []
    row = stored.query("method == 'nemo' and setting == 'other-datasets'")
    own = table.query("method == 'NEMO (other-datasets)'")
    assert row["mean_acc"].item() == pytest.approx(own["mean"].mean())
    checked = lab.cli("check", "leaderboard-quick", "--stored", shipped / "stored", "--sample", 1)
    assert "2 runs computed, 0 differences" in checked.stdout


def test_storing_one_more_method_changes_no_file_of_the_suite(lab, shipped):
    def files():
        return {x: x.read_bytes() for x in Path("kept").rglob("[!.]*") if x.is_file()}

    shutil.copytree(shipped / "stored", "kept")
    before, suite = files(), Path("kept/leaderboard-standard")
    ranking(lab, "pic", "own.py:Nearest")
    lab.cli("store", "results", "--stored", "kept")
    after = files()
    assert before.items() <= after.items()
    assert {x.parent for x in after.keys() - before.keys()} == {
        suite / "pic",
        suite / "own_py_nearest",
    }
    assert lab.table(suite) == lab.table("results")
    assert lab.cells(suite / "pic").keys() == {
        *("pic", "PIC (best)", "PIC (other-datasets)", "PIC (paper)")
    }
    assert "0 differences" in lab.cli("check", "--stored", "kept", "--sample", 1, "-j1").stdout
    assert "stored suite" in lab.cli("run", "leaderboard-standard", "--out", "kept", code=2).stderr


def test_a_part_with_other_masks_is_refused(lab, shipped):
    shutil.copytree(shipped / "stored", "kept")
    part = Path("kept/leaderboard-standard/nemo/experiment.yaml")
    part.write_text(part.read_text("utf-8").replace("[0.5]", "[0.3]"), "utf-8")
    assert "another protocol" in lab.cli("table", "kept", code=2).stderr


def test_a_failing_newcomer_is_last_and_the_exit_code_says_so(lab):
    entry = "{name: own.py:Faulty, params: {fault: raise, switch: own.py}}"
    rows = ranking(lab, entry, "--settings", "default", code=1)
    assert [rows["own.py:Faulty", "default"][x] for x in ("rank", "datasets")] == ["3", "0"]


def test_other_data_are_refused(lab, shipped):
    save(shipped / "a.npz", noise=9)
    try:
        result = lab.cli("leaderboard", "pic", "--suite", "quick", code=2)
    finally:
        save(shipped / "a.npz", noise=2)
    assert "'a' here differs from the one behind the stored runs" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nemoo"], "nemo"),
        (["absent.py:Mine"], "absent.py"),
        (["{name: pic, seeds: 1}"], "the suite sets seeds for every method"),
        (["{name: pic, row_order: sorted}"], "the suite sets row_order"),
        (["{name: nemo, preprocess: unit}"], "its own label"),
        (["{name: pic"], "not valid YAML"),
        (["gmc"], "{name: gmc, impute: mean}"),
        (["--settings", "defaults"], "default"),
        (["pic", "--settings", "silhouette"], "unknown setting"),
        (["{name: pic, datasets: [a]}"], "the suite sets datasets"),
        (["pic", "--datasets", "a,d"], "unknown dataset 'd'"),
        (["pic", "--metric", "seconds"], "unknown metric"),
        (["pic", "--metric", "acc,nmi"], "one metric"),
        (["--suite", "quick", "--results", "stored"], "not both"),
        (["--results", "stored"], "several experiments"),
        (["pic", "--results", "stored/leaderboard-quick"], "give the config as --suite"),
        (["--plot", "front.svg"], ".pdf or .png"),
    ],
)
def test_bad_input_runs_nothing(lab, arguments, message):
    assert message in lab.cli("leaderboard", *arguments, code=2).stderr
    assert not (lab.folder / "results").exists()


@pytest.fixture
def submission(lab):
    """A bundle whose code would leave a trace if it were imported."""
    Path("my.py").write_text(COPY)
    lab.entered = ranking(lab, "{name: my.py:Copy, label: Mine}")["Mine", "default"]
    lab.cli("bundle", "results", "--out", "sent")
    shutil.rmtree("results")
    Path("sent/code/copy/my.py").write_text("open('trace', 'w')")
    return Path("sent")


@pytest.mark.slow
def test_a_bundle_of_a_suite_is_ranked_as_its_author_saw_it(lab, submission):
    assert lab.cells(submission).keys() == {"Mine"}
    row = ranking(lab, "--with", submission)["Mine", "default"]
    assert row == lab.entered | {"source": "submitted"}
    assert (
        ranking(lab, "--with", submission, "--suite", "quick")["Mine", "default"]["datasets"] == "2"
    )
    assert not Path("trace").exists() and not Path("results").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "pattern", "new", "message"),
    [
        ("runs.jsonl", r".*\n", "", "incomplete"),
        ("runs.jsonl", r'"acc":[\d.]+', '"acc":0.999', "acc is recorded as 0.9990"),
        ("runs.jsonl", r'"seed":1', '"seed":7', "other masks"),
        ("runs.jsonl", r'"shuffled"', '"sorted"', "other masks"),
        ("runs.jsonl", r'"missing":\[[\d.]+', '"missing":[0.01', "other masks"),
        ("runs.jsonl", r',"labels":"[^"]*"', "", "no saved clusters"),
        ("experiment.yaml", r"\[0.5\]", "[0.1]", "other masks"),
        ("experiment.yaml", r'\{"label": "Mine".*\n', "", "has no runs on 'a'"),
        (
            "classes.json",
            r'"a": "[^"]*"',
            f'"a": "{pack_labels([0] * 60)}"',
            "not those of the suite",
        ),
        ("submission.yaml", "datasets: ", "datasets: [nowhere]", "unknown dataset"),
    ],
)
def test_a_submission_on_other_terms_is_refused(lab, submission, file, pattern, new, message):
    text, changes = re.subn(pattern, new, (submission / file).read_text(), count=1)
    (submission / file).write_text(text)
    assert changes and message in lab.cli("leaderboard", "--with", submission, code=2).stderr


@pytest.mark.slow
def test_a_shipped_submission_is_one_folder_that_says_what_shaped_it(lab, submission):
    folder = shutil.copytree(submission, Path("submissions/mine"))
    assert "list the development_datasets" in lab.cli("leaderboard", code=2).stderr
    for place in (folder, submission):
        (place / "submission.yaml").write_text("development_datasets: []\nrerun: true")
    assert ranking(lab)["Mine", "default"]["source"] == "rerun"
    shutil.rmtree(folder)
    assert ranking(lab, "--with", submission)["Mine", "default"]["source"] == "submitted"
