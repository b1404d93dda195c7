"""Masks out, labels in, and users' own masks."""

import os
import shlex
import time
from pathlib import Path

import numpy as np
import pytest
from scipy.io import loadmat, savemat

from mvclust.data.masks import read_masks
from mvclust.data.predictions import PredictionFile
from mvclust.errors import InputError
from tests.own_methods import Nearest

MASK = np.array([[1, 1], [0, 1], [1, 0]], dtype=bool)


def test_a_method_run_outside_scores_as_it_does_inside(lab):
    lab.config(["own.py:Nearest", {"name": "external", "label": "Outside", "path": "labels"}])
    waiting = lab.run()
    assert "toy_ratio-0.3_shuffled_seed-0.csv" in waiting.stderr
    assert "2 runs pending" in waiting.stdout
    assert (lab.cells()["Outside"]["n"], lab.cells()["Outside"]["failed"]) == ("0", "0")
    lab.cli("export", "study.yaml", "--out", "export")
    data = loadmat("export/data/toy.mat")
    assert [name for name in data if not name.startswith("__")] == ["X"]
    (lab.folder / "labels").mkdir()
    for file in (lab.folder / "export/cases").glob("*.mat"):
        case = loadmat(file)
        row, seed = case["row"].ravel().astype(int), int(case["seed"].item())
        pairs = zip(data["X"].ravel(), case["present"].T, strict=True)
        Xs = [X[row - 1] * present[:, None] for X, present in pairs]
        cluster = Nearest(int(case["n_clusters"].item()), seed).fit_predict(Xs) + 1
        if seed:
            savemat(f"labels/{file.name}", {"row": row, "cluster": cluster})
        else:
            table = np.column_stack([row, cluster])
            np.savetxt(
                f"labels/{file.stem}.csv", table, "%e", ";", header="Row;Cluster", comments=""
            )
    assert "Clusters from another program" in lab.run().stdout
    cells = lab.cells()
    assert cells["Outside"]["mean"] == cells["own.py:Nearest"]["mean"]

    for ending in ("csv", "mat"):
        files = [f"export/cases/toy_ratio-0.3_shuffled_seed-{s}.{ending}" for s in range(2)]
        lab.config(["own.py:Nearest"], protocol={"name": "from-file", "path": files})
        lab.run()
        assert lab.cells()["own.py:Nearest"]["mean"] == cells["Outside"]["mean"]
    assert "has 2 masks, one per seed" in lab.run("--set", "seeds=3", code=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "1,1\n0,1\n1,0\n",
        "My masks\n\nA;B\r\n1;1\r\n0;1\r\n\r\n1;0\r\n",
        "TRUE\tTRUE\nFALSE\tTRUE\nTRUE\tFALSE",
        "0,1\n1.0,1.0\n0.0,1.0\n1.0,0.0\n",
        "note,B,A\nx,1,1\ny,1,0\nz,0,1\n",
        "view2,view1\n1,1\n1,0\n0,1\n",
        "Row,a,b\n3,1,0\n1,1,1\n2,0,1\n",
    ],
)
def test_a_mask_is_read_as_people_save_it(tmp_path, text):
    (tmp_path / "mask.csv").write_text(text)
    np.testing.assert_array_equal(read_masks(tmp_path / "mask.csv", 3, ["a", "b"]), [MASK])


@pytest.mark.parametrize(
    "stack", [np.dstack([MASK, ~MASK] * 2), np.stack([MASK, ~MASK] * 2), MASK.T * 1.0]
)
def test_masks_of_a_mat_file_may_be_stacked_or_transposed(tmp_path, stack):
    savemat(tmp_path / "m.mat", {"folds": stack, "rate": 0.3})
    expected = [MASK, ~MASK] * 2 if stack.ndim == 3 else [MASK]
    np.testing.assert_array_equal(read_masks(tmp_path / "m.mat", 3, ["a", "b"]), expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,1\n0,1\n", "has 2 rows"),
        ("1,1\n0,2\n1,0\n", "line 2"),
        ("1,1\n0,\n1,0\n", "line 2"),
        ("row,a,b\n0,1,1\n1,0,1\n2,1,0\n", "each of 1 to 3 once"),
    ],
)
def test_a_doubtful_mask_is_refused(tmp_path, text, message):
    (tmp_path / "mask.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_masks(tmp_path / "mask.csv", 3, ["a", "b"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cluster\n1\n2\n1\n", "needs `row`"),
        ("row,cluster\n1,1\n1,2\n3,1\n", "each of 1 to 3 once"),
        ("row,cluster\n1,1\n2,NaN\n3,1\n", "row 2 has no cluster"),
        ("row,cluster\n1,1\n2,1\n3,\n", "row 3 has no cluster"),
    ],
)
def test_doubtful_labels_are_refused(tmp_path, text, message):
    (tmp_path / "labels.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        PredictionFile(tmp_path / "labels.csv", 3).clusters()


@pytest.mark.slow
def test_init_prints_a_command_that_works_and_overwrites_nothing(lab):
    command = shlex.split(lab.cli("init", "my study").stdout)
    lab.cli(*command[1:], "-j1")
    assert float(lab.cells()["Mine"]["mean"]) > 0.7
    assert "exists already" in lab.cli("init", "my study", code=2).stderr


def predict(folder="export", *variables):
    """Labels for every exported case, with these of its variables beside `row`."""
    Path("labels").mkdir(exist_ok=True)
    for file in Path(folder, "cases").glob("*.mat"):
        case = loadmat(file)
        kept = {name: case[name] for name in ("row", *variables)}
        savemat(f"labels/{file.name}", kept | {"cluster": case["row"] % 3})


@pytest.mark.slow
@pytest.mark.parametrize("variables", [(), ("case_id",)])
def test_labels_are_refused_under_masks_or_data_that_they_never_saw(lab, variables):
    other = ["--set", "protocol.name=paired-preserve"]
    lab.config([{"name": "external", "path": "labels"}], seeds=1)
    lab.cli("export", "study.yaml", "--out", "export")
    predict("export", *variables)
    assert "Nothing shows which masks" not in lab.run().stdout
    assert "other masks or data" in lab.run(*other, code=2).stderr
    assert "other masks or data" in lab.run(*other, "--set", "name=copy", code=2).stderr

    os.utime(next(Path("labels").iterdir()), (time.time() - 0.02,) * 2)
    lab.cli("export", "study.yaml", "--out", "export", *other)
    assert "other masks or data" in lab.run(*other, code=2).stderr
    predict("export", *variables)
    assert ("Nothing shows which masks" in lab.run(*other).stdout) == (not variables)
    lab.save_data(lab.Xs[::-1], lab.labels)
    assert "other masks or data" in lab.run(*other, code=2).stderr


def test_labels_of_unknown_masks_are_scored_with_a_note(lab):
    lab.config([{"name": "external", "path": "labels"}], seeds=1)
    lab.cli("export", "study.yaml", "--out", "export")
    predict()
    Path(".mvclust-exports.jsonl").unlink()
    assert "Nothing shows which masks" in lab.run().stdout


def test_a_masked_case_holds_what_a_python_class_gets(lab):
    lab.config([{"name": "own.py:Spy", "params": {"name": "seen"}}], seeds=1)
    lab.run()
    lab.cli("export", "study.yaml", "--out", "export", "--masked", "--no-data")
    case = loadmat("export/cases/toy_ratio-0.3_shuffled_seed-0.mat")
    with np.load("seen-0.npz") as seen:
        for exported, given in zip(case["X"].ravel(), seen.values(), strict=True):
            np.testing.assert_array_equal(exported, given)
    index = Path("export/cases.csv").read_text()
    assert index.endswith(f"toy_ratio-0.3_shuffled_seed-0,{case['case_id'].item():.0f}\n")


@pytest.mark.slow
def test_outside_labels_bring_their_time_their_embedding_and_their_loss(lab):
    from mvclust.experiment.run import refit
    from mvclust.results.folder import read_experiment

    lab.config(["concat", {"name": "external", "label": "Out", "path": "."}], seeds=1)
    row, stem = np.arange(60)[::-1], "toy_ratio-0.3_shuffled_seed-0"
    saved = {"row": row + 1, "cluster": lab.labels[row], "embedding": np.eye(3)[lab.labels[row]]}
    np.savez(f"{stem}.npz", **saved, Seconds=12.5, loss=[3, 2, 1])
    lab.run()
    assert (lab.cells()["Out"]["mean"], lab.records()[-1]["objective"]) == ("1.0", [3, 2, 1])
    times = lab.cli("table", "results", "--metrics=seconds").stdout
    assert "12.5" in times
    assert "mixed CPUs" in times
    results = read_experiment(Path("results/study"))
    again = refit(results, next(r for r in results.records.values() if r.run.method == "external"))
    assert (again.model.embedding_.argmax(axis=1) == again.truth).all()
    for kind in ("tsne", "convergence", "time"):
        assert lab.cli("plot", "results", "--kind", kind, "--methods=Out,concat").stdout

    np.savez(f"{stem}.npz", **saved, seconds=20)
    assert "1 to run" in lab.run().stderr
    for extra in {"seconds": -1}, {"objective": [1, np.nan]}, {"embedding": np.eye(5)}:
        np.savez(f"{stem}.npz", **saved | extra)
        assert f"`{min(extra)}` must" in lab.run(code=2).stderr
    savemat(f"{stem}.mat", saved | extra)
    assert "keep one" in lab.run(code=2).stderr
    Path(f"{stem}.npz").unlink()
    assert "Only the labels are taken" in lab.run().stderr
