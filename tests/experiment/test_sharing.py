"""Sharing an experiment: ranges of seeds for co-authors, and bundles for readers."""

import json
import re
import shutil
from pathlib import Path

import pytest

from mvclust.results.records import pack_labels

MINE = """
import argparse, sys, warnings
from pathlib import Path
sys.path.insert(0, str(Path(__file__).parent.parent / "lib"))
import numpy as np
from sklearn.cluster import KMeans
from kit.filling import filled

parser = argparse.ArgumentParser()
parser.add_argument("--jobs", type=int, default=7)
assert parser.parse_args().jobs == 7

class Mine:
    def __init__(self, n_clusters, random_state, scale=1):
        self.model = KMeans(n_clusters, n_init=2, random_state=random_state)
    def fit_predict(self, Xs):
        warnings.warn(f"see {__file__}")
        Path(__file__).with_name("token.json").read_text()
        return self.model.fit_predict(filled(Xs))
"""
FILLING = "import numpy as np\ndef filled(Xs): return np.nan_to_num(np.hstack(Xs))\n"
GRID = {"name": "concat", "grid": {"n_init": [1, 2]}, "select": "other-seeds"}


def files(folder):
    return {x.relative_to(folder).as_posix(): x for x in Path(folder).rglob("*") if x.is_file()}


@pytest.fixture
def project(lab):
    texts = {"src/my.py": MINE, "lib/kit/filling.py": FILLING, "src/token.json": "secret"}
    for name, text in (texts | {"src/notes.py": "secret = 1"}).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    mine = f"{Path('src/my.py').resolve()}:Mine"
    data = [{"path": str(Path("toy.npz").resolve())}]
    methods = ["concat", {"name": mine, "grid": {"scale": [1, 2]}}]
    lab.config(methods, datasets=data, tables=[{"against": mine}])
    lab.run()
    return lab


def test_two_halves_of_the_seeds_merge_into_the_whole(lab):
    lab.config([GRID, "nemo"], seeds=4)
    lab.run("--out", "whole")
    lab.run("--out", "mine", "--set", "seeds=2")
    lab.run("--out", "theirs", "--set", "seeds=2-3")
    assert {record["run"]["seed"] for record in lab.records("theirs")} == {2, 3}
    assert {row["n"] for row in lab.cells("theirs").values()} == {"2"}
    assert "0 to run" in lab.run("--out", "mine", "--reuse", "theirs").stderr
    assert lab.table("mine") == lab.table("whole")
    assert "seed2" in lab.cli("plot", "theirs", "--kind", "confusion", "--methods", "nemo").stdout


def test_a_search_and_a_count_start_at_the_first_seed_of_a_range(lab):
    search = GRID | {"select": "best", "search_seeds": 1}
    lab.config([search, {"name": "nemo", "seeds": 1}], seeds="5 - 7")
    lab.run()
    found = sorted((record["run"]["method"], record["run"]["seed"]) for record in lab.records())
    assert found == [("concat", 5), ("concat", 5), ("concat", 6), ("concat", 7), ("nemo", 5)]
    lab.cli("export", "study.yaml", "--out", "cases")
    assert re.findall(r"seed-(\d)", Path("cases/cases.csv").read_text()) == ["5", "6", "7"]


@pytest.mark.parametrize("seeds", ["9-5", "5..9", [5, 9], "0-99999", 0, True])
def test_seeds_that_are_no_count_and_no_range_are_refused(lab, seeds):
    lab.config(seeds=seeds)
    assert "seeds" in lab.run(code=2).stderr


@pytest.mark.slow
def test_a_module_that_parses_its_command_line_does_not_get_ours(project):
    process = project.start("run", "study.yaml", "--jobs", "1", "--out", "again")
    assert "Mine" in process.communicate()[0] and process.returncode == 0


def test_a_bundle_has_what_ran_and_nothing_private(project):
    said = project.cli("bundle", "results", "--out", "sent").stdout
    assert files("sent").keys() == {
        *("README.md", "config.yaml", "experiment.yaml", "runs.jsonl", "classes.json"),
        *("requirements.txt", "code/mine/my.py", "code/mine/kit/filling.py"),
    }
    assert all(name in said for name in (*files("sent"), "data/toy.npz", "code/mine/token.json"))
    for file in files("sent").values():
        assert not re.search(f"secret|{project.folder.name}", file.read_text()), file
    assert "scikit-learn==" in Path("sent/requirements.txt").read_text()
    assert "not empty" in project.cli("bundle", "results", "--out", "sent", code=2).stderr


@pytest.mark.slow
def test_a_bundle_is_checked_after_it_has_moved_and_its_code_is_not_run(project):
    project.cli("bundle", "results", "--out", "sent")
    table = project.cli("table", "results").stdout
    Path("sent/code/mine/my.py").write_text("open('trace', 'w')")
    shutil.move("sent", "else where")
    Path("toy.npz").unlink()
    assert "6 runs scored again, 0 differences" in project.cli("check", "else where").stdout
    assert project.cli("table", "else where").stdout.split("Under")[0] == table.split("Under")[0]
    project.cli("plot", "else where", "--kind", "confusion,tsne", "--methods", "Mine")
    assert not Path("trace").exists()


@pytest.mark.slow
def test_a_bundle_with_its_data_runs_on_its_own(project):
    project.cli("bundle", "results", "--out", "sent", "--data")
    for name in ("src", "lib", "results"):
        shutil.rmtree(name)
    Path("toy.npz").unlink()
    assert "6 runs computed, 0 differences" in project.cli("check", "sent", "--run", "-j1").stdout
    assert "0 to run" in project.cli("run", "sent/config.yaml", "--reuse", "sent", "-j1").stderr
    helper = Path("sent/code/mine/kit/filling.py")
    helper.write_text(FILLING.replace("hstack(Xs)", "hstack(Xs)[:, :1]"))
    project.cli("check", "sent")
    project.cli("check", "sent", "--run", "-j1", code=1)


@pytest.mark.parametrize(
    ("pattern", "new", "message"),
    [
        (r'"acc":[\d.]+', '"acc":0.123', "acc is recorded as 0.1230"),
        (r'"labels":"[^"]*"', '"labels":"AAAA"', "damaged"),
        (r".*\n", "", "no record"),
    ],
)
def test_a_changed_record_fails_the_check(lab, pattern, new, message):
    lab.config()
    lab.run()
    lab.cli("bundle", "results", "--out", "sent")
    file = Path("sent/runs.jsonl")
    file.write_text(re.sub(pattern, new, file.read_text(), count=1))
    assert message in lab.cli("check", "sent", code=1).stdout


@pytest.mark.slow
def test_stored_runs_are_looked_up_and_public_classes_are_compared(lab):
    sets = ["--set", "seeds=1", "--set", "methods=[zf-mkkm]"]
    lab.cli("run", "iris", "--reuse", "stored", *sets)
    lab.cli("bundle", "results", "--out", "sent")
    assert "9 runs scored again, 0 differences" in lab.cli("check", "sent").stdout
    Path("sent/classes.json").write_text(json.dumps({"iris": pack_labels([0, 1, 2] * 50)}))
    assert "not those of the dataset iris" in lab.cli("check", "sent", code=1).stdout


def test_a_link_in_a_bundle_is_not_followed(lab):
    lab.config()
    lab.run()
    lab.cli("bundle", "results", "--out", "sent")
    Path("sent/runs.jsonl").unlink()
    Path("sent/runs.jsonl").symlink_to(Path("results/study/runs.jsonl").resolve())
    for command in ("check", "table"):
        assert "is a link" in lab.cli(command, "sent", code=2).stderr


def test_code_that_was_edited_after_its_runs_is_not_packed(project):
    Path("lib/kit/filling.py").write_text(FILLING + "x = 1\n")
    assert "present code" in project.cli("bundle", "results", "--out", "sent", code=2).stderr
    assert not Path("sent").exists()


def test_an_absolute_path_among_the_parameters_is_refused(lab):
    lab.config([{"name": "own.py:Faulty", "params": {"fault": "raise", "switch": "/no/where"}}])
    lab.run()
    assert "absolute path" in lab.cli("bundle", "results", "--out", "sent", code=2).stderr


@pytest.mark.slow
def test_a_package_keeps_its_name(lab):
    Path("pkg").mkdir()
    Path("pkg/__init__.py").touch()
    shutil.copy("own.py", "pkg/model.py")
    lab.config(["pkg.model:Nearest"], seeds=1)
    lab.run()
    lab.cli("bundle", "results", "--out", "sent", "--data")
    shutil.rmtree("pkg")
    assert "1 runs computed, 0 differences" in lab.cli("check", "sent", "--run", "-j1").stdout
