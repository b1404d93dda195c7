"""Unaligned and noisy views through the harness: what a method learns, and what is reported."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.io import loadmat

import mvclust
from mvclust.data.protocols import order_rows
from mvclust.errors import InputError
from mvclust.results.folder import read_records
from tests.lab import Lab
from tests.planted import planted

XS, Y = planted(n=90, noise=0.5, dims=(6, 5))
SPY = """
import pickle
import numpy as np

def save(self, Xs, given):
    with open(self.file, "wb") as stream:
        pickle.dump((Xs, given), stream)
    return np.arange(len(Xs[0])) % 3

class Greedy:
    def __init__(self, file, **arguments):
        self.file, self.arguments = file, arguments

    def fit_predict(self, Xs, **more):
        return save(self, Xs, self.arguments | more)

class Told(Greedy):
    def fit_predict(self, Xs, aligned=None, **more):
        return save(self, Xs, self.arguments | more | {"aligned": aligned})

class ToldEarly(Greedy):
    def __init__(self, file, aligned=None, **arguments):
        super().__init__(file, aligned=aligned, **arguments)
"""


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.savez("pairs.npz", X1=XS[0], X2=XS[1], y=Y)
    (tmp_path / "spy.py").write_text(SPY)

    def make(protocol, *methods, ratios=(0.5,), seeds=1, **options):
        protocol = {"name": protocol, "ratios": list(ratios), **options}
        return {
            "datasets": "pairs.npz",
            "protocol": protocol,
            "methods": [*methods],
            "seeds": seeds,
        }

    return make


def seen_by(cls, config, protocol, ratio=0.5, **keys):
    entry = {"name": f"spy.py:{cls}", "params": {"file": "seen.bin"}, "preprocess": "none", **keys}
    mvclust.run(config(protocol, entry, ratios=[ratio]), out=f"out-{protocol}", jobs=1)
    return pickle.loads(Path("seen.bin").read_bytes())


def places(X, clean):
    """The clean row that each row of X equals, or -1."""
    equal = (X[:, None] == clean).all(axis=2)
    return np.where(equal.any(axis=1), equal.argmax(axis=1), -1)


@pytest.mark.parametrize("cls", ["Told", "ToldEarly"])
def test_a_class_that_accepts_aligned_gets_it_and_nothing_more(config, cls):
    Xs, given = seen_by(cls, config, "unaligned")
    first, second = map(places, Xs, XS)
    aligned = given.pop("aligned")
    assert given == {"n_clusters": 3, "random_state": 0}
    assert first.tolist() == order_rows("shuffled", 0, Y).tolist()
    assert (aligned.sum(), (first == second)[aligned].all()) == (45, True)
    assert (first == second)[~aligned].sum() < 5
    assert 10 < aligned[:45].sum() < 35  # The order of the rows does not tell either.
    same, untold = seen_by(cls, config, "noisy-pairs")
    assert untold["aligned"] is None
    np.testing.assert_array_equal(np.hstack(same), np.hstack(Xs))


def test_under_drop_no_scrambled_row_reaches_the_method(config):
    Xs, given = seen_by("Greedy", config, "unaligned", realign="drop")
    first, second = map(places, Xs, XS)
    assert "aligned" not in given
    assert np.isnan(Xs[1][first != second]).all()
    assert (first == second).sum() == 45


def test_no_clean_value_of_a_noisy_row_reaches_the_method(config):
    Xs, given = seen_by("Greedy", config, "noisy-samples")
    assert given == {"n_clusters": 3, "random_state": 0}
    for X, clean in zip(Xs, XS, strict=True):
        is_same = clean[order_rows("shuffled", 0, Y)] == X
        assert (is_same.all(axis=1).sum(), (~is_same).all(axis=1).sum()) == (68, 22)


@pytest.mark.parametrize(
    ("protocol", "entry", "ratio", "message"),
    [
        ("unaligned", "pic", 0.5, "add `realign: match` or `realign: drop`"),
        (
            "unaligned",
            {"name": "spy.py:Greedy", "params": {"file": "x"}},
            0.5,
            "argument `aligned`",
        ),
        ("unaligned", {"name": "amgl", "realign": "drop"}, 0.5, "add `impute: mean`"),
        ("unaligned", {"name": "pic", "realign": "drop"}, 1, "needs 1 aligned"),
        ("unaligned", {"name": "pic", "realign": "match"}, 0.97, "needs 5 aligned.* has 3"),
        ("unaligned", "sure", 1, "needs 3 samples that have every view"),
        (
            "noisy-pairs",
            {"name": "pic", "realign": "drop"},
            0.5,
            "belongs to the protocol unaligned",
        ),
        ("noisy-pairs", "pic", 50, "go from 0 to 1, but one is 50"),
    ],
)
def test_a_method_that_cannot_run_is_refused_with_the_remedy(
    config, protocol, entry, ratio, message
):
    with pytest.raises(InputError, match=message):
        mvclust.run(config(protocol, entry, ratios=[ratio]), out="out")


@pytest.mark.slow
def test_records_and_tables_say_what_was_done(config, tmp_path):
    entries = [
        {"name": "knn-spectral", "label": x.title(), "realign": x} for x in ("drop", "match")
    ]
    mvclust.run(
        config("unaligned", "view1", *entries, ratios=[0, 0.5], reference=1), out="out", jobs=1
    )
    records = {
        (x.run.realign, x.run.ratio): x for x in read_records(tmp_path / "out/experiment").values()
    }
    assert records[None, 0].scores["nmi"] == records[None, 0.5].scores["nmi"]
    assert records["drop", 0].labels == records["match", 0].labels
    reached = records["match", 0.5].reached
    assert reached["scrambled"] == 0.5
    assert reached["crossed_after_match"] < 0.15 < 0.25 < reached["crossed"] < 0.45
    text = " ".join(mvclust.table("out").split())
    for words in ("(realign: drop): Drop.", "(realign: match): Match.", "settings are reference=1"):
        assert words in text
    Lab(tmp_path).cli("report", "out", "--format", "latex", "--out", "paper")
    setup = " ".join((tmp_path / "paper/setup.tex").read_text().split())
    assert "permuted in every view but view 1" in setup
    assert "(realign: match): Match" in setup


def test_another_option_of_the_protocol_is_another_run(config, tmp_path):
    for noise in ("resample", "gaussian"):
        mvclust.run(config("noisy-samples", "view1", noise=noise), out="out", jobs=1)
    assert len(read_records(tmp_path / "out/experiment")) == 2


def test_noise_views_are_counted_and_not_given_in_percent(config, tmp_path):
    assert len(seen_by("Greedy", config, "noise-view", 2)[0]) == 4
    Lab(tmp_path).cli("report", "out-noise-view", "--format", "latex", "--out", "paper")
    assert "pure noise is 2." in " ".join((tmp_path / "paper/setup.tex").read_text().split())


@pytest.mark.parametrize(
    ("protocol", "ratio"), [("unaligned", 0.5), ("noisy-pairs", 0.5), ("noise-view", 1)]
)
def test_an_export_holds_what_a_class_gets_and_its_labels_are_scored(
    config, tmp_path, protocol, ratio
):
    Xs, given = seen_by("Told", config, protocol, ratio)
    outside = config(protocol, {"name": "external", "path": "mine"}, ratios=[ratio])
    (tmp_path / "c.yaml").write_text(str(outside))
    Lab(tmp_path).cli("export", "c.yaml", "--out", "cases")
    (file,) = (tmp_path / "cases").rglob("*.mat")
    saved, columns = loadmat(file), pd.read_csv(file.with_suffix(".csv"))
    told = {"aligned"} if protocol == "unaligned" else set()
    usual = {"X", "row", "present", "seed", "n_clusters", "data_file", "case_id"}
    assert {name for name in saved if not name.startswith("__")} == usual | told
    assert set(columns) == {"row", *(f"view{v + 1}" for v in range(len(Xs)))} | told
    np.testing.assert_array_equal(np.hstack(saved["X"][0]), np.hstack(Xs))
    if told:
        assert saved["aligned"].ravel().tolist() == [*columns.aligned] == given["aligned"].tolist()
    (tmp_path / "mine").mkdir()
    labels = pd.DataFrame({"row": columns.row, "cluster": Y[columns.row - 1]})
    labels.to_csv(tmp_path / "mine" / f"{file.stem}.csv", index=False)
    frame = mvclust.run("c.yaml", out="scored", jobs=1)
    assert frame[frame.metric == "acc"]["mean"].tolist() == [1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["unaligned", "noisy-pairs", "noisy-samples", "noise-view", "uneven-missing"]
)
def test_tuning_and_the_figure_against_the_ratio_work_under_every_protocol(lab, name):
    ratios = [1, 2] if name == "noise-view" else [0.1, 0.3]
    tune = {"trials": 2, "select": ["silhouette", "best"], "search_seeds": 1}
    keys = {"realign": "drop"} if name == "unaligned" else {}
    lab.config(["nemo"], protocol={"name": name, "ratios": ratios}, tune=tune, **keys)
    lab.run()
    (figure,) = mvclust.plot("results", kind="ratio", metrics="acc").values()
    lines = [line for line in figure.axes[0].lines if len(line.get_xdata()) == 2]
    assert [[*line.get_xdata()] for line in lines] == [ratios] * 3
    assert {row["n"] for row in lab.cells().values()} == {"2"}
