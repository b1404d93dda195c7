"""A table never shows a score that the present code would not give, or that is another's."""

import os
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import sparse
from scipy.io import savemat

import mvclust
from mvclust.data.protocols import draw_mask
from mvclust.errors import InputError
from mvclust.experiment import runner
from mvclust.experiment.user_code import tracking
from tests.planted import planted

#: A class whose labels depend on the number that `shift` gives.
CLASS = """
import os, sqlite3, subprocess
from pathlib import Path
import numpy as np
HERE = Path(__file__).parent

class M:
    def __init__(self, random_state): self.seed = random_state
    def fit_predict(self, Xs):
        with open(HERE / "calls.log", "a") as log: log.write("x")
        return np.random.RandomState([self.seed, int({shift})]).permutation(len(Xs[0])) % 3
"""
#: Tracking does not look into hidden folders, so this stands for a library or a variable.
UNSEEN = "(HERE / '.hidden/n').read_text()"


def write_class(shift, n="1"):
    Path("m.py").write_text(CLASS.format(shift=shift))
    Path(".hidden").mkdir(exist_ok=True)
    Path(".hidden/n").write_text(n)


def calls():
    return len(Path("calls.log").read_text())


def mean(lab, folder="results/study"):
    return lab.cells(folder)["m.py:M"]["mean"]


def truth(lab, *arguments):
    shutil.rmtree("fresh", ignore_errors=True)
    lab.run("--out", "fresh", *arguments)
    return mean(lab, "fresh")


@pytest.fixture
def slow(monkeypatch):
    """No run is quick enough to be checked again, so only the records decide."""
    monkeypatch.setattr(runner, "_QUICK_SECONDS", 0)


def interrupted(lab, monkeypatch, *arguments):
    """Run until the first record is written."""
    compute = runner.compute

    def only_one(*given):
        yield next(compute(*given))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(runner, "compute", only_one)
        lab.run(*arguments, code=1)


def test_an_interrupted_rerun_leaves_the_rest_pending(lab, slow, monkeypatch):
    write_class(UNSEEN)
    lab.config(["m.py:M"], seeds=3)
    lab.run()
    lab.run("--set", "name=sibling")
    write_class(UNSEEN, "2")
    interrupted(lab, monkeypatch, "--rerun", "m.py:M")
    assert lab.cells("results/study")["m.py:M"]["n"] == "1"
    assert "2 to run" in lab.run().stderr
    assert mean(lab) == truth(lab) != mean(lab, "results/sibling")


def test_the_newest_record_counts_and_a_rerun_reaches_other_seeds(lab, slow):
    write_class(UNSEEN)
    lab.config(["m.py:M"])
    lab.run("--set", "seeds=3")
    lab.run("--set", "name=sibling", "--set", "seeds=4")
    write_class(UNSEEN, "2")
    lab.run("--rerun", "m.py:M")
    os.utime("results/sibling/runs.jsonl", (2e9, 2e9))
    assert "2 from results/study" in lab.run("--set", "name=third").stderr
    assert "1 to run" in lab.run("--set", "seeds=3").stderr
    assert "1 to run" in lab.run("--set", "name=sibling", "--set", "seeds=4").stderr
    assert mean(lab, "results/sibling") == truth(lab, "--set", "seeds=4")


def test_a_rerun_that_fails_keeps_the_scores_for_later_commands_too(lab, slow):
    write_class(UNSEEN)
    lab.config(["m.py:M"])
    lab.run()
    before = mean(lab)
    write_class(UNSEEN, "no number")
    assert "earlier scores stand" in " ".join(lab.run("--rerun", "m.py:M", code=1).stdout.split())
    assert "0 to run" in lab.run().stderr
    assert mean(lab) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "shift",
    [
        "(HERE / 'link').read_text()",
        "open('link').read()",
        "np.memmap('n.txt', 'u1')[0]",
        "open('n.txt', 'r+').read()",
        "os.chdir('sub') or open('../n.txt').read()",
        "subprocess.check_output('cat n.txt', shell=True)",
        "subprocess.check_output(['cat', '../n.txt'], cwd='sub')",
    ],
)
def test_a_file_is_tracked_however_it_is_opened(lab, slow, shift):
    write_class(shift)
    Path("sub").mkdir()
    for name, text in {"n.txt": "1", "v1": "1", "v2": "2"}.items():
        Path(name).write_text(text)
    Path("link").symlink_to("v1")
    lab.config(["m.py:M"])
    lab.run()
    assert "0 to run" in lab.run().stderr
    Path("link").unlink()
    Path("link").symlink_to("v2")
    Path("n.txt").write_text("2")
    assert "2 to run" in lab.run().stderr


def test_a_relative_path_starts_where_the_command_runs(lab, slow, monkeypatch):
    write_class("open('n.txt').read()")
    lab.config(["m.py:M"])
    for name, text, expected in [("a", "1", "2 to"), ("b", "2", "2 to"), ("c", "2", "0 to")]:
        (lab.folder / name).mkdir()
        monkeypatch.chdir(lab.folder / name)
        Path("n.txt").write_text(text)
        options = ["--out", "../results", "--set", f"name={name}", "-j1"]
        assert f"{expected} run" in lab.cli("run", "../study.yaml", *options).stderr


def test_a_command_in_one_string_is_split_as_windows_needs(lab):
    Path("my script.R").write_text("1")
    with tracking.watching([Path.cwd()], Path("/nowhere")) as read:
        sys.audit("subprocess.Popen", None, 'Rscript.exe "my script.R" -x', None, None)
    assert list(read) == ["./my script.R"]


def test_a_change_that_tracking_cannot_see_is_found_by_one_quick_run(lab):
    write_class(UNSEEN)
    lab.config(["concat", "m.py:M"], seeds=3)
    lab.run()
    assert "0 to run" in lab.run().stderr
    lab.run("--dry-run")
    assert calls() == 4
    write_class(UNSEEN, "2")
    notes = lab.run().stderr
    assert "gives other labels" in notes and "3 to run, 3 already" in notes
    assert mean(lab) == truth(lab)


def test_fresh_runs_from_a_sibling_do_not_vouch_for_old_ones(lab):
    write_class(UNSEEN)
    lab.config(["m.py:M"])
    both = ["--set", "protocol.ratios=[0.1,0.3]"]
    lab.run(*both)
    write_class(UNSEEN, "2")
    lab.run("--set", "name=sibling")
    lab.run(*both)
    lab.run("--out", "fresh", *both)
    assert lab.table("results/study") == lab.table("fresh")


def test_a_class_that_is_not_deterministic_keeps_its_runs(lab):
    write_class("np.random.default_rng().integers(2**30)")
    lab.config(["m.py:M"])
    lab.run()
    before = mean(lab)
    notes = lab.run().stderr
    assert notes.count("is not deterministic") == 1 and "0 to run" in notes
    assert mean(lab) == before


def test_other_datasets_knows_a_copy_by_its_content(lab):
    rows = np.random.RandomState(0).permutation(60)
    views = {"a": sparse.csr_array(lab.Xs[2][rows]), "b": lab.Xs[0][rows, ::-1].astype("f4")}
    savemat("copy.mat", views | {"labels": 5 - lab.labels[rows]})
    entry = {"name": "pic", "grid": {"n_neighbors": [3, 5]}, "select": "other-datasets"}
    lab.config([entry], datasets=[{"path": "toy.npz"}, {"path": "copy.mat"}])
    assert "two different datasets" in lab.run("--dry-run", code=2).stderr
    Xs, _ = planted(seed=1)
    savemat("copy.mat", {"a": Xs[0], "b": Xs[1], "labels": lab.labels})
    lab.run("--dry-run")


@pytest.mark.parametrize("grid", [{}, {"pause": [0, 0.001]}])
def test_a_class_with_a_built_in_title_has_only_its_own_tuned_rows(lab, grid):
    Path("m.py").write_text("import own\nclass PIC(own.Nearest): pass\n")
    lab.config(["pic", {"name": "m.py:PIC", "grid": grid}], seeds=1, tune={"trials": 2})
    lab.run()
    tuned = mvclust.results.folder.read_manifest(Path("results/study")).added_rows
    mine = {"m.py:PIC (best)": ("m.py:PIC", "best")} if grid else {}
    assert tuned == {"PIC (best)": ("pic", "best")} | mine


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("mean,std,method\n0.5,0.01,COMPLETER", "unknown method 'DCP'"),
        ("mean,std,Algorithm\n0.5,0.01,COMPLETER", "unknown method 'DCP'"),
        ("mean,std\n58.4%,0.9", "write its std with % too"),
        ("mean,std\n0.584,0.9", "too large for a fraction"),
        ("mean,std\n0.584,-0.01", "negative"),
    ],
)
def test_quoted_takes_only_its_method_and_its_unit(lab, lines, message):
    header, line = lines.splitlines()
    Path("q.csv").write_text(f"dataset,ratio,metric,{header}\ntoy,0.3,acc,{line}\n")
    lab.config(["concat", {"name": "quoted", "label": "DCP", "path": "q.csv", "cite": "key"}])
    assert message in lab.run(code=2).stderr


@pytest.mark.parametrize("protocol", ["random_missing", "as-is", "from-file", "unknown"])
def test_draw_mask_refuses_a_protocol_that_it_cannot_draw(protocol):
    with pytest.raises(InputError, match="random-missing"):
        draw_mask(protocol, 0.3, 0, 20, 3)
