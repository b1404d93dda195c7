"""A user's class: what it loads, how it fails, and what it returns."""

import os
import sys
from pathlib import Path

import pytest

GOOD = "def cluster(Xs): return Xs[0][:, :3].argmax(axis=1)\n"
OTHER = "def cluster(Xs): return Xs[1][:, :3].argmin(axis=1)\n"
LIB = "import os, sys; lib = os.path.join(os.path.dirname(__file__), 'lib')\n"
#: What stands above the class, and the body of its fit_predict.
LOADERS = {
    "sys.path": (LIB + "sys.path.append(lib); from helper import cluster", "return cluster(Xs)"),
    "search path": ("", "from helper import cluster; return cluster(Xs)"),
    "import_module": (
        LIB + "sys.path.insert(0, lib); from importlib import import_module",
        "return import_module('helper').cluster(Xs)",
    ),
    "runpy": (LIB + "import runpy", "return runpy.run_path(lib + '/helper.py')['cluster'](Xs)"),
}


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def method(head, body, name="M"):
    return f"{head}\nclass {name}:\n    def fit_predict(self, Xs):\n        {body}\n"


@pytest.mark.slow
@pytest.mark.parametrize("loader", LOADERS)
def test_an_edit_to_a_helper_is_computed_again_but_not_a_comment(lab, loader, monkeypatch):
    if loader == "search path":
        monkeypatch.syspath_prepend(lab.folder / "lib")
    write({"m.py": method(*LOADERS[loader]), "lib/helper.py": GOOD})
    lab.config(["m.py:M"])
    lab.run()
    first = lab.cells()["m.py:M"]["mean"]
    write({"lib/helper.py": f'"""Helps."""\n# a comment\n\n{GOOD}'})
    assert "0 to run" in lab.run().stderr
    write({"lib/helper.py": OTHER})
    assert "2 to run" in lab.run("--set", "name=other", "--dry-run").stdout
    assert "2 to run" in lab.run().stderr
    assert lab.cells()["m.py:M"]["mean"] != first
    assert "helper" not in sys.modules


def test_a_file_that_it_reads_counts_but_not_one_that_it_writes(lab):
    body = "open('log.txt', 'a').write('x'); open('log.txt').read(); "
    body += "return Xs[int(open('view.txt').read())][:, :3].argmax(axis=1)"
    write({"m.py": method("", body), "view.txt": "0"})
    lab.config(["m.py:M"])
    lab.run()
    assert "0 to run" in lab.run().stderr
    lab.run("--set", "name=before")
    write({"view.txt": "1"})
    assert "2 to run" in lab.run().stderr
    assert "mixes versions of view.txt of M" in lab.cli("table", "results").stdout
    write({"view.txt": "broken"})
    lab.run(code=1)
    assert lab.cells("results/study")["m.py:M"]["n"] == "0"  # the stale scores do not come back


def test_a_table_that_mixes_two_revisions_says_so(lab):
    lab.config(["m.py:M", "concat"], seeds=1)
    for name, text in (("first", GOOD), ("second", OTHER)):
        write({"m.py": method(text, "return cluster(Xs)")})
        assert "mixes" not in lab.run("--set", f"name={name}").stdout
    (note,) = [line for line in lab.cli("table", "results").stdout.split("\n") if "mixes" in line]
    assert "revisions" in note and " of M." in note


@pytest.mark.parametrize("folder", ["gdf", "code", "my-method.v2"])
@pytest.mark.parametrize("init", [True, False])
def test_a_file_of_a_package_may_import_relatively(lab, folder, init):
    model = method("from .graph import cluster", "return cluster(Xs)")
    write({f"{folder}/model.py": model, f"{folder}/graph.py": GOOD})
    write({f"{folder}/__init__.py": "from .model import M\n"} if init else {})
    lab.config([f"{folder}/model.py:M"], seeds=1)
    lab.run()
    write({f"{folder}/graph.py": OTHER})
    assert "1 to run" in lab.run("--dry-run").stdout


@pytest.mark.slow
def test_methods_keep_their_own_helpers_in_their_own_child_processes(lab):
    body = "return Parallel(2)(delayed(cluster)(Xs) for _ in range(2))[0]"
    head = "from joblib import Parallel, delayed\nimport helper\n"
    head += "def cluster(Xs): return helper.cluster(Xs)"
    for folder, text in (("a", GOOD), ("b", OTHER)):
        write({f"{folder}/m.py": method(head, body), f"{folder}/helper.py": text})
        write({f"{folder}/plain.py": method(text, "return cluster(Xs)")})
    lab.config([f"{folder}/{file}.py:M" for folder in "ab" for file in ("m", "plain")], seeds=1)
    lab.run()
    means = [cell["mean"] for cell in lab.cells().values()]
    assert means[0] == means[1] != means[2] == means[3]


def test_warnings_and_errors_name_the_users_own_line(lab):
    warns = method("import numpy as np", "np.mean([]); return np.arange(60) % 3", "Warns")
    fails = method("", "np.mean([]); return np.linalg.inv(np.zeros((2, 2)))", "Singular")
    write({"m.py": warns + fails})
    lab.config(["m.py:Warns", "m.py:Singular"])
    result = lab.run(code=1)
    for text in (result.stdout, lab.cli("table", "results").stdout):
        assert "2 of 2 runs: RuntimeWarning: Mean of empty slice" in text
        assert "(m.py, line 4)" in text
        assert "LinAlgError: Singular matrix (m.py, line 8)" in text
    assert 'm.py", line 8, in fit_predict' in result.stderr
    assert "It had warned: RuntimeWarning" in result.stderr


def test_a_failed_rerun_keeps_the_good_scores(lab):
    params = {"fault": "raise", "switch": os.fspath(lab.folder / "switch")}
    lab.config([{"name": "own.py:Faulty", "label": "mine", "params": params}])
    lab.run()
    table = lab.table()
    Path("switch").touch()
    assert "earlier scores stand" in lab.run("--rerun", "mine", code=1).stdout
    assert lab.table() == table
    assert "0 to run" in lab.run().stderr
    Path("switch").unlink()
    assert "earlier scores" not in lab.run("--rerun", "mine").stdout


def test_one_cluster_per_sample_is_noted_and_wins_nothing(lab):
    write({"m.py": method("", "return list(range(60))", "Singletons")})
    lab.config(["m.py:Singletons", "own.py:Nearest", "concat"], metrics="purity")
    text = lab.run().stdout
    assert "Singletons found 60 clusters for 3 classes in 2 of 2 runs" in text
    marked = [line.split()[0] for line in text.splitlines() if "±" in line and line[-1] in "*_"]
    assert marked == ["Nearest", "Concat"]
