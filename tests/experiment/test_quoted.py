"""Rows of figures from other papers."""

import pytest

import mvclust
from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan

HEADER = "dataset,ratio,metric,mean,std\n"


def quoting(lab, text, encoding="utf-8", **keys):
    (lab.folder / "theirs.csv").write_text(text, encoding)
    entry = {"name": "quoted", "label": "Theirs", "path": "theirs.csv", "cite": "lin2023"} | keys
    lab.config(["concat", {key: value for key, value in entry.items() if value}])


def quotes(lab):
    manifest = make_plan(load_config(lab.folder / "study.yaml", ())).manifest
    return [(x.dataset, x.ratio, x.metric, x.mean, x.std) for x in manifest.quoted]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEADER + "toy,0.3,acc,0.995,0.01\n", "utf-8"),
        (HEADER + "Toy,30%,ACC,99.5%,1%\r\n,,,,\r\n", "utf-8-sig"),
        ("Table 2\n\nDataset;Ratio;Metric;Mean;Std\ntoy;0,3;acc;0,995;0,01\n", "utf-8"),
        ("std\tmean\tmetric\tratio\tdataset\n.01\t.995\tacc\t.3\ttoy\n", "utf-8"),
        (HEADER + "toy,0.3,acc,0.995,0.01\ntoy,0.3,nmi,-,\nother,0.3,acc,0.1,\n", "utf-8"),
        (f"method,{HEADER}Rival,toy,0.3,acc,0.2,\ntheirs,toy,0.3,acc,0.995,0.01\n", "utf-8"),
    ],
)
def test_a_file_is_read_however_it_was_saved(lab, text, encoding):
    quoting(lab, text, encoding)
    assert quotes(lab) == [("toy", 0.3, "acc", 0.995, 0.01)]


@pytest.mark.parametrize(
    ("text", "keys", "message"),
    [
        (HEADER + "toy,0.3,acc,99.5,\n", {}, "line 2: 99.5 is no fraction"),
        (HEADER + "toy,0.3,acc,0.9±0.1,\n", {}, "the deviation goes in a column std"),
        (HEADER + "toy,0.3,acc,0.9,\ntoy,0.3,acc,0.8,\n", {}, "line 3: an earlier line"),
        (HEADER + "toy,0.5,acc,0.9,\n", {}, "has no figure for toy"),
        ("dataset,acc\ntoy,0.9\n", {}, "needs a header"),
        (HEADER + "toy,0.3,acc,0.9,\n", {"cite": None}, "cite"),
        (
            HEADER + "toy,0.3,acc,0.9,\n",
            {"grid": {"a": [1]}},
            "label, path and cite, and no others",
        ),
    ],
)
def test_a_doubtful_file_is_refused_before_any_run(lab, text, keys, message):
    quoting(lab, text, **keys)
    assert message in lab.run(code=2).stderr
    assert not lab.records()


def test_a_quoted_row_is_marked_and_cited_and_is_no_run(lab):
    quoting(lab, HEADER + "toy,0.3,acc,1.0,\n")
    lab.run("--set", "seeds=5")
    text = mvclust.table("results", "latex", metrics="acc", against="concat", notes=False)
    assert r"Theirs$^\P${~\cite{lin2023}} & 100.00 \\" in text  # neither bold nor tested
    assert "not run here" in text and "Win/tie" not in text
    assert set(lab.cells()) == set(mvclust.read_runs("results")["method"]) == {"concat"}
    assert "'Theirs'" in lab.cli("table", "results", "--against", "Theirs", code=2).stderr
