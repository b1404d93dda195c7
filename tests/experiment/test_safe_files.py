"""No command loses a file of the user's."""

import os
import stat
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat

from mvclust._utils.files import Output
from mvclust.errors import InputError

CLUSTER = ["cluster", "toy.npz", "-k", "3", "--method", "concat", "-j1"]
LATEX = ["report", "results", "--format", "latex", "--kind", "ratio", "--metrics", "acc"]


def snapshot(folder="."):
    files = (file for file in Path(folder).rglob("*") if "__pycache__" not in file.parts)
    return {file: file.read_bytes() for file in files if file.is_file()}


def run_two_ratios(lab, *arguments):
    lab.config(protocol={"name": "random-missing", "ratios": [0.1, 0.3]}, seeds=1)
    lab.run(*arguments)


def test_a_write_that_fails_leaves_the_earlier_file_and_no_draft(tmp_path):
    def until_the_disk_is_full(stream):
        stream.write(b"half")
        raise OSError(28, "No space left on device")

    Output().write(file := tmp_path / "a.csv", b"whole")
    before = snapshot(tmp_path)
    with pytest.raises(InputError, match="No space left"):
        Output().write(file, until_the_disk_is_full)
    assert snapshot(tmp_path) == before
    Output().write(file, b"new")
    assert file.read_bytes() == b"new"


def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(tmp_path):
    Output().write(real := tmp_path / "real", b"old")
    real.chmod(0o640)
    (link := tmp_path / "link").symlink_to(real)
    Output().write(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new"
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


@pytest.mark.parametrize("alias", [os.symlink, os.link])
def test_an_input_is_kept_under_any_name_even_with_force(tmp_path, alias):
    (data := tmp_path / "data").write_text("mine")
    alias(data, other := tmp_path / "other")
    with pytest.raises(InputError, match="which this command reads"):
        Output([data], force=True, named=other).write(other, b"new")
    assert data.read_text() == "mine"


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    Output().write(pipe, b"text")
    assert os.read(reader, 10) == b"text" and pipe.is_fifo()
    os.close(reader)


def test_export_writes_nothing_if_any_file_is_in_the_way(lab):
    Path("data").mkdir()
    savemat("data/mine.mat", {"X1": lab.Xs[0], "X2": lab.Xs[1], "y": lab.labels})
    Path("cases.csv").write_text("patient,diagnosis\n")
    lab.config(datasets=[{"path": "data/mine.mat"}])
    before, export = snapshot(), ["export", "study.yaml", "--out", "."]
    message = lab.cli(*export, code=2).stderr
    assert "data/mine.mat" in message and "cases.csv" in message
    lab.cli(*export, "--force", code=2)
    lab.cli(*export, "--no-data", code=2)
    assert snapshot() == before
    lab.cli(*export, "--no-data", "--force")
    lab.cli(*export, "--no-data")
    case = next(Path("cases").glob("*.csv"))
    case.write_text("row,cluster\n")
    assert f"{case}, which you have edited" in lab.cli(*export, "--no-data", code=2).stderr


def test_force_does_not_replace_the_masks_that_export_reads(lab):
    np.savetxt("cases.csv", np.ones((60, 3)), "%d", ",")
    lab.config(protocol={"name": "from-file", "path": "cases.csv"})
    assert "reads" in lab.cli("export", "study.yaml", "--out", ".", "--force", code=2).stderr


def test_storing_never_removes_labels(lab):
    lab.config()
    lab.run()
    lab.run("--out", "other")
    before = snapshot()
    lab.cli("store", "results/study", "--stored", "results", "--force", code=2)
    assert "labels" in lab.cli("store", "other", "--stored", "results", code=2).stderr
    lab.cli("check", "study.yaml", "--update", "--stored", "results", code=2)
    assert snapshot() == before


def test_store_keeps_an_edited_list_of_cells(lab):
    lab.config()
    lab.run()
    lab.cli("store", "results/study")
    Path("results/stored/study/.mvclust-written").unlink()  # as in a fresh clone
    lab.cli("store", "results/study")
    Path("results/stored/study/cells.csv").write_text("my notes")
    assert "cells.csv" in lab.cli("store", "results/study", code=2).stderr
    lab.cli("store", "results/study", "--force")


def test_report_refreshes_its_own_files_and_names_the_edited_ones(lab):
    run_two_ratios(lab)
    lab.cli(*LATEX)
    edited = [Path("paper/setup.tex"), Path("paper/refs.bib"), next(Path("paper").glob("*.pdf"))]
    for file in edited:
        file.write_bytes(file.read_bytes() + b"mine")
    table = Path("paper/table-study.tex").read_text()
    lab.run("--set", "seeds=2")
    result = lab.cli(*LATEX)
    assert Path("paper/table-study.tex").read_text() != table
    for file in edited:
        assert file.read_bytes().endswith(b"mine")
        assert str(file) in result.stderr and str(file) not in result.stdout
    lab.cli(*LATEX, "--force")
    assert not any(file.read_bytes().endswith(b"mine") for file in edited)


@pytest.mark.slow
def test_plot_keeps_edited_captions(lab):
    run_two_ratios(lab)
    lab.cli("plot", "results", "--metrics", "acc", "--kind", "ratio")
    Path("figures/captions.txt").write_text("my words")
    assert "captions.txt" in lab.cli("plot", "results", "--kind", "ratio").stderr
    assert Path("figures/captions.txt").read_text() == "my words"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "file", "may_name"),
    [
        (["report", "stored/grimvc", "--limit", "0"], "report.html", True),
        (CLUSTER, "labels.csv", True),
        ([*CLUSTER, "--json", "a.json"], "a.json", False),
        (["leaderboard", "--suite", "large", "--plot", "a.png"], "a.png", False),
    ],
)
def test_a_single_file_is_replaced_only_on_request(lab, arguments, file, may_name):
    Path(file).write_text(mine := "\npatient,diagnosis\n")
    assert f"{file}, which mvclust did not write" in lab.cli(*arguments, code=2).stderr
    assert Path(file).read_text() == mine
    lab.cli(*arguments, *(["--out", file] if may_name else ["--force"]))
    assert Path(file).read_bytes() != mine.encode()
    Output().check([Path(file)])


def test_cluster_never_replaces_its_method_or_what_that_reads(lab):
    Path("k.txt").write_text("3")
    Path("m.py").write_text(
        "class M:\n"
        "    def fit_predict(self, Xs):\n"
        "        return [i % int(open('k.txt').read()) for i in range(len(Xs[0]))]\n"
    )
    before = snapshot()
    for file in ("m.py", "k.txt"):
        lab.cli("cluster", "toy.npz", "-k", "3", "--method", "m.py:M", "--out", file, code=2)
    assert snapshot() == before


def test_run_keeps_a_config_that_lies_where_its_manifest_would(lab):
    lab.cli("init", "demo")
    before = Path("demo/experiment.yaml").read_text()
    result = lab.cli("run", "demo/experiment.yaml", "--out", ".", "--set", "name=demo", code=2)
    assert "was not written by mvclust" in result.stderr
    assert Path("demo/experiment.yaml").read_text() == before
