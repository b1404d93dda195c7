"""A user's MATLAB function, under Octave."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.io import loadmat

import mvclust
from mvclust.results.folder import read_experiment

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("octave-cli"), reason="Octave is not installed"),
]

HEAD = "function labels = Mine(X, present, c, seed, params)\n"
IN_TURN = "labels = mod(1:size(present, 1), c);\n"


def write(body, name="Mine.m", head=HEAD):
    (file := Path("m code") / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(head + body)


def run(lab, code=0, **entry):
    lab.config([{"name": "m code/Mine.m", **entry}], seeds=1, protocol=HALF)
    return lab.run(code=code)


def records():
    return list(read_experiment(Path("results/study")).records.values())


HALF = {"name": "random-missing", "ratios": [0.3]}


def test_the_starter_runs_and_clusters_and_draws(lab):
    lab.cli("init", "--matlab", "demo")
    sets = ["seeds=1", "protocol.ratios=[0.1]", "methods=[my_method.m]"]
    table = mvclust.run("demo/experiment.yaml", sets=sets, jobs=1)
    assert table.query("metric == 'acc'")["mean"].item() > 0.9
    assert len(mvclust.plot("results", kind=["convergence", "tsne"])) == 2
    lab.cli(
        "cluster",
        "demo/example.npz",
        "-k",
        4,
        "--method",
        "demo/my_method.m",
        "--out",
        "clusters.csv",
    )
    assert len(Path("clusters.csv").read_text().splitlines()) == 201


def test_it_gets_the_observed_rows_and_its_parameters_and_nothing_else(lab):
    write(f"save('-v7', params.file); {IN_TURN}")
    params = {"k": 3, "on": True, "sizes": [1, 2], "names": ["a", "b'"], "none": None}
    run(lab, params=params | {"file": str(Path("seen.mat").resolve())})
    seen = loadmat("seen.mat", simplify_cells=True)
    assert {x for x in seen if x[0] != "_"} == {"X", "present", "c", "seed", "params"}
    assert [len(X) for X in seen["X"]] == seen["present"].sum(axis=0).tolist()
    assert seen["present"].mean() == pytest.approx(0.7, abs=0.02)
    assert all(np.isfinite(X).all() for X in seen["X"])
    found = {name: np.asarray(seen["params"][name]).tolist() for name in params}
    assert found == params | {"none": []}


def test_its_types_are_those_that_matlab_code_expects(lab):
    checks = "islogical(present) && isa(c, 'double') && isa(params.k, 'double')"
    write(f"assert({checks} && islogical(params.on) && ischar(params.s)); {IN_TURN}")
    run(lab, params={"on": False, "s": "é x"}, grid={"k": [1, 2]})
    assert [record.run.params["k"] for record in records() if record.ok] in ([1, 2], [2, 1])


def test_without_parameters_it_gets_an_empty_struct_and_the_seed_is_set(lab):
    write("assert(isstruct(params) && ~isfield(params, 'k')); labels = randi(c, rows(present), 1);")
    run(lab)
    (first,) = records()
    lab.run("--rerun", "m code/Mine.m")
    assert records()[0].labels == first.labels and records()[0].time > first.time


def test_an_edit_to_any_file_of_its_folder_counts(lab):
    write("addpath('tools'); labels = helper(present, c);")
    write(IN_TURN, "tools/helper.m", "function labels = helper(present, c)\n")
    write("", "other.m", "function other()\n")
    assert "1 to run" in run(lab).stderr and "0 to run" in run(lab).stderr
    for name in ("tools/helper.m", "other.m"):
        with Path("m code", name).open("a") as file:
            file.write("x = 1;\n")
        assert "1 to run" in run(lab).stderr


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("\nlabels = ones(2) * ones(3);", "(helper.m, line 3)"),
        ("\nlabels = (1;", "line 3 of file helper.m"),
        ("exit(3);", "ended with the status 3"),
        ("labels = {1};", "must be a vector of numbers"),
        ("labels = [1, 2];", "one label per sample"),
    ],
)
def test_an_error_names_its_place(lab, body, message):
    write("labels = helper();")
    write(body, "helper.m", "function labels = helper()\n")
    run(lab, code=1)
    assert message in records()[0].error


def test_the_start_of_the_program_counts_neither_in_the_time_nor_in_the_timeout(lab, monkeypatch):
    Path("home").mkdir()
    Path("home/.octaverc").write_text("pause(3);")
    monkeypatch.setenv("HOME", str(Path("home").resolve()))
    write(f"pause(params.wait); {IN_TURN}")
    run(lab, code=1, grid={"wait": [0, 600]}, timeout=2.5)
    by_status = {record.status: record for record in records()}
    assert by_status.keys() == {"ok", "timeout"} and by_status["ok"].scores["seconds"] < 3


@pytest.mark.parametrize("protocol", ["unaligned", "absent-kernel"])
def test_further_arguments_are_known_by_their_names(lab, protocol):
    checks = {
        "unaligned": "isempty(kernel) && mean(aligned) == 0.5",
        "absent-kernel": "strcmp(kernel, 'precomputed') && issquare(X{1}) && all(aligned)",
    }
    head = "% Mine\nfunction labels = Mine(X, present, ... more\n c, ~, ~, kernel, aligned)\n"
    write(f"assert({checks[protocol]}); {IN_TURN}", head="\ufeff" + head.replace("\n", "\r\n"))
    lab.config(["m code/Mine.m"], seeds=1, protocol={"name": protocol, "ratios": [0.5]})
    lab.run()
    assert records()[0].ok


def test_it_enters_a_leaderboard_and_an_audit(lab):
    write(IN_TURN)
    lab.config(["concat"], seeds=1, protocol=HALF)
    assert (
        "Mine ranks 2 of 2"
        in lab.cli("leaderboard", "m code/Mine.m", "--suite", "study.yaml").stdout
    )
    lab.config(["m code/Mine.m"], seeds=2, protocol=HALF)
    assert "too few seeds" in lab.cli("audit", "study.yaml").stdout


@pytest.mark.parametrize(
    ("head", "entry", "message"),
    [
        ("x = 1;\n", {}, "must begin with a line such as"),
        ("function Mine(X)\n", {}, "must begin with a line such as"),
        ("function y = Mine(X, present, c)\n", {"params": {"k": 1}}, "no fifth argument"),
        ("function y = Mine(X, m, c, s, p, truth)\n", {}, "only aligned and kernel"),
        (HEAD, {"params": {"a-b": 1}}, "cannot name a field"),
        (HEAD, {"name": "absent.m"}, "no file"),
    ],
)
def test_bad_input_runs_nothing(lab, head, entry, message):
    write("", head=head)
    assert message in run(lab, code=2, **entry).stderr


def test_without_a_program_the_message_says_what_to_install(lab, monkeypatch):
    write(IN_TURN)
    monkeypatch.setenv("PATH", "")
    assert "needs the program matlab or octave" in run(lab, code=2).stderr


def test_a_bundle_has_only_the_files_that_it_calls(lab):
    write("% not other\naddpath(genpath('.')); labels = helper(present, c);")
    write(IN_TURN, "tools/helper.m", "function labels = helper(present, c)\n")
    write("", "other.m", "function other()\n")
    run(lab)
    lab.cli("bundle", "results", "--out", "m code/sent", "--data")
    assert {file.name for file in Path("m code/sent").rglob("*.m")} == {"Mine.m", "helper.m"}
    assert "0 to run" in run(lab).stderr
    assert "1 runs computed, 0 diff" in lab.cli("check", "m code/sent", "--run", "-j1").stdout
