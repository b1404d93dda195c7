"""`check` and `store`."""

from dataclasses import replace

from mvclust.methods import Concat
from mvclust.regression import sample
from mvclust.results.folder import read_experiment
from tests.report.folders import cell, write


def falsify(folder, seed):
    """Give one stored run another score, as if its method had since changed."""
    record = next(r for r in read_experiment(folder).records.values() if r.run.seed == seed)
    true = record.scores["acc"]
    record.scores["acc"] -= 0.02
    (folder / "runs.jsonl").write_bytes(record.as_line())
    return true


def test_fails_when_a_methods_result_changes(lab):
    lab.config(["own.py:Nearest"])
    assert "--update" in lab.cli("check", "study.yaml", code=2).stderr
    lab.cli("check", "study.yaml", "--update", "-j1")
    assert "2 runs computed, 0 differences" in lab.cli("check", "-j1").stdout
    source = lab.folder / "own.py"
    source.write_text(source.read_text().replace("argmin", "argmax"))
    assert "2 differences" in lab.cli("check", "study.yaml", "-j1", code=1).stdout
    assert [path.name for path in (lab.folder / "results").iterdir()] == ["stored"]


def test_names_the_run_and_updates_only_under_a_new_revision(lab, monkeypatch):
    lab.config()
    lab.run()
    lab.cli("store", "results/study")
    folder = lab.folder / "results/stored/study"
    assert lab.table("results/stored") == lab.table("results/study")
    cells = (folder / "cells.csv").read_text()
    assert f"concat,acc,{round(float(lab.cells()['concat']['mean']), 4):g}," in cells
    true = falsify(folder, seed=1)

    text = lab.cli("check", "study.yaml", "--update", "-j1", code=1).stdout
    assert "concat preprocess=auto on toy, ratio 0.3, seed 1" in text
    assert f"acc stored {true - 0.02:.4f}, now {true:.4f}" in text
    assert "under the same revision" in lab.cli("store", "results/study", code=2).stderr
    assert lab.table("results/stored") != lab.table("results/study")

    monkeypatch.setattr(Concat, "info", replace(Concat.info, revision=2))
    lab.cli("check", "study.yaml", "--update", "-j1")
    assert lab.table("results/stored") == lab.table("results/study")


def test_a_sample_covers_every_method_and_unstored_runs_fail(lab):
    lab.config(["concat", "own.py:Nearest", "own.py:Position"], seeds=3)
    lab.cli("check", "study.yaml", "--update", "-j1")
    text = lab.cli("check", "study.yaml", "--sample=1", "--set=seeds=4", "-j1", code=1).stdout
    assert "3 runs computed" in text
    assert "3 runs have no stored score" in text


def test_a_sample_takes_slow_runs_only_of_a_method_that_has_no_others(tmp_path):
    times = {"a": [300, 1, 200], "b": [300, 100, 200]}
    cells = [cell(name, [{"cpu_seconds": x} for x in own]) for name, own in times.items()]
    records = write(tmp_path, cells).records
    chosen = (records[key] for key in sample(records, 2))
    assert {(r.run.method, r.run.seed) for r in chosen} == {("a", 1), ("b", 1), ("b", 2)}


def test_a_sample_avoids_runs_that_have_collapsed(tmp_path):
    records = write(tmp_path, [cell("a", [{"cpu_seconds": 1}] * 3)]).records
    (first,) = sample(records, 1)
    for warning, is_kept in ("A stopped at its cap of 9", True), ("A put all in one", False):
        warned = records | {first: replace(records[first], warnings=[warning])}
        assert (first in sample(warned, 1)) == is_kept


def test_a_brief_store_keeps_the_objective_that_a_figure_draws(lab):
    lab.config([{"name": "daimc", "grid": {"max_iter": [2, 3]}}])
    lab.run()
    lab.cli("store", "results/study", "--stored", "kept", "--brief")
    records = read_experiment(lab.folder / "kept/study").records.values()
    assert [record.run.seed for record in records if record.objective] == [0]
    assert lab.table("kept") == lab.table()
