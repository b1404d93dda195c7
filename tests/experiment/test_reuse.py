"""A run is computed once, and its results travel."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import mvclust
from mvclust.metrics import score
from mvclust.results.folder import read_experiment

IRIS = ["iris", "-j1", "--set", "seeds=1", "--set", "methods=[zf-mkkm]"]


@pytest.mark.slow
def test_runs_come_from_other_experiments_and_from_named_folders(lab):
    lab.config(["concat", "own.py:Nearest"])
    lab.run()
    more = lab.run("--set", "name=more", "--set", "seeds=3")
    assert "2 to run, 0 already in results/more, 4 from results/study" in more.stderr
    assert "4 to run" in lab.run("--out", "elsewhere", "--dry-run").stdout
    assert "0 to run, 0 already in elsewhere/study, 4 from results/" in (
        lab.run("--out", "elsewhere", "--reuse", "results").stderr
    )
    table = lab.table("results/study")
    shutil.rmtree("results")
    assert lab.table("elsewhere") == table
    assert "no results here" in lab.run("--reuse", "nowhere", code=2).stderr


@pytest.mark.slow
def test_rerun_takes_nothing_and_a_damaged_neighbour_blocks_nothing(lab):
    lab.config()
    lab.run()
    assert "2 to run" in lab.run("--set", "name=again", "--rerun", "concat").stderr
    Path("results/study/runs.jsonl").write_text("broken\n")
    shutil.rmtree("results/again")
    notes = lab.run("--set", "name=other").stderr
    assert "Took no runs from results/study" in notes
    assert "2 to run" in notes
    assert "damaged" in lab.run("--out", "new", "--reuse", "results/study", code=2).stderr


def test_shipped_runs_are_used_only_when_asked_for_even_at_second_hand(lab):
    assert "9 to run" in lab.cli("run", *IRIS, "--dry-run").stdout
    asked = lab.cli("run", *IRIS, "--reuse", "stored")
    assert "0 to run, 0 already in results/iris, 9 from mvclust's stored results" in asked.stderr
    assert "9 of 9 runs were not computed here" in asked.stdout
    assert "(9 from mvclust's stored results)" in lab.cli("run", *IRIS).stderr
    assert "9 to run" in lab.cli("run", *IRIS, "--set", "name=other", "--dry-run").stdout


def test_an_alias_is_the_same_dataset_but_other_data_are_not(lab):
    twice = [{"name": name, "path": "toy.npz"} for name in ("a", "b")]
    lab.config(datasets=twice)
    lab.run()
    seconds = {(r["run"]["seed"], r["scores"]["seconds"]) for r in lab.records()}
    assert (len(lab.records()), len(seconds)) == (4, 2)
    lab.config(datasets=[{"name": "c", "path": "toy.npz"}])
    assert "0 to run" in lab.run().stderr
    assert lab.cells()["concat"]["dataset"] == "c"
    lab.save_data(lab.Xs[::-1], lab.labels)
    assert "2 to run" in lab.run("--dry-run").stdout


def test_labels_are_kept_in_stored_order_but_not_in_a_reference(lab):
    lab.config(["bsv"], seeds=1)
    lab.run()
    frame = mvclust.read_labels("results")
    assert [params.get("view", 0) for params in frame["params"]] == [0, 1, 2]
    (labels,) = frame[frame["chosen"]]["labels"]
    assert score(lab.labels, labels)["acc"] == float(lab.cells()["bsv"]["mean"]) > 0.6
    lab.cli("store", "results/study")
    assert mvclust.read_labels("results/stored")["labels"].tolist() == [None] * 3


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "warns"), [("self.random_state", False), ("None", True)])
def test_a_figure_says_if_its_fit_is_not_the_recorded_one(lab, seed, warns):
    Path("m.py").write_text(
        "import numpy as np\n"
        "class M:\n"
        "    def __init__(self, random_state): self.random_state = random_state\n"
        "    def fit_predict(self, Xs):\n"
        f"        y = np.random.default_rng({seed}).integers(3, size=60)\n"
        "        self.affinity_ = np.equal.outer(y, y) * 1.0\n"
        "        return y\n"
    )
    lab.config(["m.py:M"], seeds=1)
    lab.run()
    lab.cli("store", "results/study")
    for folder in ("results/study", "results/stored/study"):
        notes = lab.cli("plot", folder, "--kind", "affinity").stderr
        assert ("other labels than the recorded run" in notes) == warns


def test_a_project_works_after_it_has_moved(lab, tmp_path_factory, monkeypatch):
    lab.config(["own.py:Nearest", "pic"], seeds=1)
    lab.run()
    lab.cli("store", "results/study")
    assert str(lab.folder) not in Path("results/study/experiment.yaml").read_text()
    moved = shutil.copytree(lab.folder, tmp_path_factory.mktemp("moved") / "project")
    for name in ("toy.npz", "own.py"):
        Path(name).unlink()
    monkeypatch.chdir(moved / "results")
    assert read_experiment(Path("study")).manifest.base == moved
    assert "0 to run" in lab.cli("run", "../study.yaml", "--out", ".").stderr
    assert not lab.cli("plot", "study", "--kind", "affinity", "--methods", "pic").stderr
    assert "0 differences" in lab.cli("check", "--stored", "stored", "-j1").stdout
    assert np.isfinite(float(lab.cells("study")["pic"]["mean"]))
