"""`mvclust cluster` with a sample sheet, and answers that must not mislead."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chi2_contingency

import mvclust
from mvclust.clustering.covariates import associations
from mvclust.errors import InputError
from tests.data.test_measurements import following_advice, frame
from tests.lab import Lab

GROUPS, OTHERS = np.arange(90) % 3, np.arange(90) // 30


def save(name, groups=None, d=12, seed=0):
    shifts = 0 if groups is None else np.random.RandomState(seed + 50).normal(0, 4, (3, d))[groups]
    (frame(90, d, seed) + shifts).to_csv(f"{name}.csv")


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("rna", GROUPS)
    sheet = {
        "Patient": frame(90).index,
        "Subtype": np.where(np.arange(90) < 10, "", np.array([*"ABC"])[GROUPS]),
        "site": np.array(["north", "south", "east"])[GROUPS],
        "batch": OTHERS + 1,
        "days": np.random.RandomState(0).randint(10, 3000, 90),
    }
    pd.DataFrame(sheet).iloc[:4:-1].to_csv("sheet.csv", index=False, sep=";")
    return Lab(tmp_path)


def answers(lab, *arguments, k=3):
    said = lab.cli("cluster", *arguments, "-k", k, "-j1", "--json", "a.json").stderr
    return json.loads(Path("a.json").read_text()), said


@pytest.mark.slow
def test_the_sheet_gives_labels_and_covariates_and_is_no_view(lab):
    arguments = ["rna.csv", "--samples", "sheet.csv", "--label-column", "subtype"]
    found, said = answers(lab, *arguments, "--report", "a.html")
    assert found["n_features"] == {"rna": 12} and found["scores"]["acc"] == 1
    assert "3 known classes of 80 samples" in said and "The clusters follow site" in said
    covariates = found["covariates"]
    assert list(covariates) == ["site", "batch", "days", "total of rna"]
    assert covariates["site"]["association"] > 0.99 and covariates["site"]["p"] < 1e-9
    assert covariates["batch"]["association"] < 0.1 and covariates["days"]["p"] > 0.01
    assert '<th scope="row">site</th>' in Path("a.html").read_text()
    assert "site" not in answers(lab, *arguments, "--covariates", "Batch")[0]["covariates"]
    said = lab.cli("cluster", *arguments, "-k3", "--covariates", "bach", code=2).stderr
    assert "Did you mean 'batch'" in said


def test_a_sheet_among_the_views_is_refused_with_advice_that_works(lab):
    Path("sheet.csv").write_text(Path("sheet.csv").read_text().replace("Patient", "id"))
    assert following_advice("rna.csv", "sheet.csv", "--id-column", "id") == (90, [12], 1)


def test_a_config_takes_its_labels_from_the_sheet_and_needs_them_all(lab):
    source = {"path": "rna.csv", "samples": "sheet.csv", "label_column": "site"}
    lab.config(datasets=[source], protocol="as-is", seeds=1)
    assert "have no label: S000, S001, S002, S003, S004." in lab.run(code=2).stderr
    pd.DataFrame({"id": frame(90).index, "site": GROUPS}).to_csv("sheet.csv")
    lab.run()
    assert float(lab.cells()["concat"]["mean"]) == 1


@pytest.mark.parametrize(
    ("text", "keys", "message"),
    [
        ("id,a\nS001,x\nS001,y\nS002,z\n", {}, "has the ID 'S001' twice"),
        ("id,a\nT1,x\nT2,y\n", {}, "shares no ID"),
        ("id,a,A\nS001,x,y\nS002,x,y\n", {}, "two columns called"),
        ("id,a\nS001,x\nS002,y\n", {"label_column": "b"}, "sheet.csv are: id, a"),
    ],
)
def test_a_bad_sheet_is_refused(lab, text, keys, message):
    Path("sheet.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        mvclust.load({"path": "rna.csv", "samples": "sheet.csv", **keys})


def test_the_association_is_tested_as_scipy_does_and_a_name_is_unrelated():
    values = np.array([*"ab"])[np.random.RandomState(0).binomial(1, 0.2 + 0.2 * GROUPS)]
    found = associations({"x": values, "name": np.arange(90).astype(str)}, GROUPS)
    assert found["x"].p == pytest.approx(chi2_contingency(pd.crosstab(values, GROUPS)).pvalue)
    assert found["name"].association == 0


@pytest.mark.slow
def test_views_of_noise_have_no_importance_and_details_give_the_verdict(lab):
    save("a", seed=1)
    save("b", seed=2)
    said = lab.cli("cluster", "a.csv", "b.csv", "--id-column", "id", "-k3", "--details").stderr
    assert "k = 3 is not stable" in said
    assert (
        max(answers(lab, "a.csv", "b.csv", "--id-column", "id")[0]["view_importance"].values())
        < 0.2
    )


@pytest.mark.slow
def test_views_that_hold_different_groupings_are_named(lab):
    save("copy", GROUPS, seed=1)
    save("other", OTHERS, seed=2)
    found, said = answers(lab, "rna.csv", "copy.csv", "other.csv", "--id-column", "id")
    assert found["view_importance"] == pytest.approx({"rna": 1, "copy": 1, "other": 0}, abs=0.1)
    assert "different groupings: other alone has 3 stable clusters" in said


@pytest.mark.slow
def test_the_further_tables(lab):
    found, _ = answers(lab, "rna.csv", "--tables", "more", k="2-4")
    by_k, points, marked = (
        pd.read_csv(f"more/{name}.csv") for name in ("clusters-by-k", "embedding", "markers")
    )
    assert list(by_k) == ["id", *(f"k{k}" for k in found["stable"])]
    assert by_k["k3"].equals(pd.read_csv("labels.csv")["cluster"]) and points["id"].equals(
        by_k["id"]
    )
    first, values = marked.iloc[0], pd.read_csv("rna.csv")
    assert first["here"] == pytest.approx(values[first["feature"]][by_k["k3"] == 0].mean())


def test_samples_without_a_label_are_clustered_but_not_scored(lab):
    labels = np.where(np.arange(90) < 4, np.nan, GROUPS)
    pd.DataFrame({"id": frame(90).index, "label": labels}).to_csv("truth.csv", index=False)
    found, said = answers(lab, "rna.csv", "truth.csv", "--id-column", "id")
    assert (found["n_samples"], found["scores"]["acc"]) == (90, 1) and "of 86 samples" in said
