"""Each kind of addition is one piece, written here as an outsider would write it."""

import csv
import io
import os
from pathlib import Path

import numpy as np
import pytest
from scipy.io import loadmat

import mvclust
from mvclust.config.styles import STYLES, Style
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.metrics import METRICS, Metric, score
from tests.lab import Lab
from tests.planted import planted

PACKAGE = '''
from dataclasses import replace

import numpy as np

from mvclust.citation import Citation
from mvclust.data.protocols import Case, Protocol
from mvclust.errors import InputError
from mvclust.methods.base import Clusterer, Solution, estimator
from mvclust.methods.info import Info


class Scramble(Protocol):
    name = "scramble"
    ratio_meaning = "share of values that are replaced by noise"

    def check(self, dataset, ratio):
        if dataset.kind == "kernels" or ratio == 0.5:
            raise InputError("not at one half")

    def apply(self, dataset, ratio, seed):
        rng = np.random.RandomState(seed)
        views = [np.where(rng.rand(*X.shape) < ratio, rng.rand(*X.shape), X) for X in dataset.views]
        return Case(replace(dataset, views=views), dataset.present)


@estimator
class OneView(Clusterer):
    """k-means on one view."""

    info = Info(
        title="One view",
        citation=Citation("toy2030", "Anonymous", "A toy", "Journal of Toys", 2030),
        needs_complete=True,
        single_view=True,
    )
    view: int = 0

    def _solve(self, views, rng):
        return Solution(embedding=views.observed[self.view])
'''


class Outside(Lab):
    """The commands run in a process that has the toy package installed."""

    def command(self, *arguments, code=0):
        process = self.start(*arguments, env=os.environ | {"PYTHONPATH": str(self.folder / "site")})
        out, errors = process.communicate()
        assert process.returncode == code, errors
        return out + errors


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (info := Path("site/toy-1.0.dist-info")).mkdir(parents=True)
    Path("site/toy.py").write_text(PACKAGE)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: toy\nVersion: 1.0\n")
    (info / "RECORD").write_text("toy.py,,\n")
    (info / "entry_points.txt").write_text(
        "[mvclust.methods]\none-view = toy:OneView\n[mvclust.protocols]\nscramble = toy:Scramble\n"
    )
    return Outside(tmp_path)


@pytest.mark.slow
def test_a_protocol_that_changes_values_is_one_class(lab):
    lab.config(protocol={"name": "scramble", "ratios": [0, 1]}, metrics=["acc"])
    assert "not at one half" in lab.command(
        "run", "study.yaml", "--set=protocol.ratios=0.5", code=2
    )
    lab.command("run", "study.yaml", "-j1")
    lab.command("export", "study.yaml", "--out", "out")
    assert not Path("out/data").exists()
    exported = loadmat("out/cases/toy_ratio-1.0_shuffled_seed-0.mat")["X"][0, 0]
    assert exported.shape == lab.Xs[0].shape and not np.isin(exported, lab.Xs[0]).any()

    # Its results open without the package.
    clean, noisy = mvclust.read_runs("results").groupby("ratio")["acc"].mean()
    assert clean > 0.9 and noisy < 0.6
    lab.cli("report", "results", "--format", "latex", "--kind", "ratio")
    sentence = r"the share of values that are replaced by noise is 0\% and 100\%."
    assert sentence in Path("paper/setup.tex").read_text()
    assert "replaced by noise" in next(Path("paper").glob("figure-*.tex")).read_text()

    Path("site/toy.py").write_text(PACKAGE.replace("< ratio", "< ratio / 2"))
    assert "4 to run" in lab.command("run", "study.yaml", "--dry-run")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["one-view", "toy:OneView"])
def test_a_method_in_another_package_keeps_what_it_declares(lab, name):
    lab.config([name], seeds=1)
    assert "One view needs every sample in every view" in lab.command("run", "study.yaml", code=2)
    lab.config([{"name": name, "impute": "mean", "preprocess": "zscore"}], seeds=1)
    assert "One view†" in lab.command("run", "study.yaml", "-j1")
    params = sorted(mvclust.read_runs("results")["params"], key=str)
    assert params == [{"preprocess": "zscore", "view": view} for view in range(3)]
    lab.cli("report", "results", "--format", "latex", "--limit", 0)
    assert "@article{toy2030" in Path("paper/refs.bib").read_text()


def test_a_subclass_of_a_method_does_not_take_its_name_or_its_paper(lab):
    Path("m.py").write_text("from mvclust.methods import GMC\nclass Mine(GMC): pass\n")
    lab.config(["m.py:Mine"], seeds=1)
    assert "Mine needs every sample" in lab.run(code=2).stderr
    lab.run("--set", "protocol=as-is")
    lab.cli("report", "results", "--format", "latex", "--limit", 0)
    assert "@" not in Path("paper/refs.bib").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"protocol": "as-is"},
        {"protocol": {"name": "random-missing", "ratios": [0.1, 0.5]}, "table": "amkc"},
        {"row_order": ["sorted", "shuffled"], "tune": {"trials": 2}},
    ],
)
def test_a_suite_is_one_yaml_file_and_ranks_as_tables_do(lab, keys):
    Path("suite").mkdir()
    for seed in range(3):
        Xs, labels = planted(noise=4, seed=seed)
        np.savez(f"suite/d{seed}.npz", *Xs, labels=labels)
    datasets = [{"path": f"d{seed}.npz"} for seed in range(3)]
    lab.config(["concat", "nemo"], "suite/mine.yaml", datasets=datasets, **keys)
    Path("one.py").write_text("class One:\n    def fit_predict(self, Xs): return [0] * 60\n")
    command = ["leaderboard", "own.py:Position", "one.py:One", "--suite", "suite/mine.yaml", "-j1"]
    command += ["--settings", "default,best"]
    assert "Position ranks" in lab.cli(*command).stdout
    board = list(csv.DictReader(io.StringIO(lab.cli(*command, "--format", "csv").stdout)))

    runs = mvclust.read_runs("results/mine").query("row_order == 'shuffled' and chosen")
    means = runs.groupby("method")["acc"].mean()
    for row in (row for row in board if row["setting"] == "default"):
        if row["method"].endswith(":One"):
            assert (row["datasets"], row["win_rate"]) == ("0", "0.0")
        else:
            assert float(row["mean_acc"]) == pytest.approx(means[row["method"]])
    table = mvclust.table("results/mine", "markdown", significance=True, metrics="acc")
    note = next(
        line for line in table.splitlines() if "Mean ranks" in line and "sorted" not in line
    )
    ranks = [word.rstrip(",.") for word in note.split(": ")[1].split() if word[0].isdigit()]
    assert ranks == [f"{float(row['mean_rank']):.2f}" for row in board]


def test_a_table_style_is_one_entry(lab, monkeypatch):
    style = Style(("ari",), "Metric", "Method", ("Dataset", "Ratio"), in_percent=False)
    monkeypatch.setitem(STYLES, "toy", style)
    lab.config(table="toy")
    lab.run()
    lines = mvclust.table("results", "markdown", notes=False).replace(" ", "").splitlines()
    assert (lines[2], lines[4]) == ("|Metric|Method|toy0.3|", "|ARI|Concat|1.000±0.000|")


def test_a_metric_is_one_entry(monkeypatch):
    largest = Metric("Largest", lambda agreement: agreement.clusters.max() / agreement.n)
    monkeypatch.setitem(METRICS, "largest", largest)
    assert score([0, 0, 1, 1], [5, 5, 5, 7])["largest"] == 0.75


@pytest.mark.slow
@pytest.mark.parametrize("scaling", sorted(PREPROCESSORS.keys() - {"none"}))
def test_a_scaling_brings_its_flags_and_its_words(lab, scaling):
    entry = PREPROCESSORS[scaling]
    assert (entry(lab.Xs[0]).min() < 0) == entry.centres
    lab.config([{"name": "concat", "preprocess": scaling}], seeds=1)
    lab.run()
    lab.cli("report", "results", "--limit", 0)
    assert entry.wording.partition("'")[0] in Path("report.html").read_text("utf-8")
