"""A config's `tune` and `max_seconds`."""

import pytest

from mvclust.config.loading import load_config
from mvclust.experiment.plan import make_plan
from mvclust.experiment.run import refit
from mvclust.report.references import of_row
from mvclust.results.cells import summarise
from mvclust.results.folder import read_experiment

TUNE = {"preprocess": ["unit", "zscore"], "select": ["silhouette", "best"]}
OWN = {"name": "own.py:Nearest", "grid": {"pause": [0.0, 1e-6]}}


def rows(lab, methods, **keys):
    plan = make_plan(load_config(lab.folder / lab.config(methods, **keys)))
    return {cell.label: cell for cell in plan.manifest.cells}


def scalings(cell):
    return {point.grid.get("preprocess") for point in cell.points}


def test_each_method_gets_its_defaults_and_a_row_for_each_rule(lab):
    found = rows(lab, ["pic", {"name": "concat", "label": "Plain"}, "own.py:Position"], tune=TUNE)
    assert list(found) == [
        *("pic", "PIC (silhouette)", "PIC (best)"),
        *("Plain", "Plain (silhouette)", "Plain (best)", "own.py:Position"),
    ]
    default, blind, best = list(found.values())[:3]
    assert (blind.select, best.select, len(best.points)) == ("silhouette", "best", 8)
    assert blind.points == best.points
    assert [point.keys for point in default.points] == [best.points[0].keys]
    assert scalings(best) == {"auto", "unit", "zscore"}
    assert scalings(found["Plain (best)"]) == {"auto", "unit", "zscore"}


def test_scalings_respect_what_a_method_needs_and_what_its_entry_fixes(lab):
    lab.save_data([abs(X) for X in lab.Xs], lab.labels)
    found = rows(lab, ["gpmvc", {"name": "pic", "preprocess": "minmax"}], tune=TUNE)
    assert scalings(found["GPMVC (best)"]) == {"auto", "unit"}
    assert scalings(found["PIC (best)"]) == {None}


def test_a_users_class_is_tuned_with_the_scalings_that_an_entry_would_give_it(lab):
    lab.save_data([lab.Xs[0] * 1000 + 5000, *lab.Xs[1:]], lab.labels)
    fixed = [{"name": OWN["name"], "label": x, "preprocess": x} for x in ("unit", "zscore")]
    lab.config([OWN, *fixed], tune=TUNE)
    lab.run()
    scores = {}
    for record in lab.records():
        run = record["run"]
        scaling = run["preprocess"] or run["params"].get("preprocess", "none")
        scores.setdefault((scaling, run["seed"]), set()).add(record["scores"]["nmi"])
    assert len(lab.records()) == 2 * (3 + 6)
    assert all(len(found) == 1 for found in scores.values())
    assert scores["none", 0] != scores["zscore", 0]
    means = {name: float(cell["mean"]) for name, cell in lab.cells().items()}
    assert means["Nearest (best)"] == max(means.values())
    assert "12 to run" in lab.run("--dry-run", "--rerun", "Nearest (best)").stdout


def test_a_tuned_row_keeps_its_citation_and_can_be_fitted_again_after_a_short_search(lab):
    lab.config([OWN | {"cite": "mine2026"}], tune=TUNE | {"search_seeds": 1})
    lab.run()
    results = read_experiment(lab.folder / "results/study")
    default, _, best = summarise([results])
    assert of_row(default) == of_row(best) == "mine2026"
    assert refit(results, best.records[1]).is_same


def test_the_declared_cost_decides_what_is_left_out(lab):
    methods = ["mvkc", "imsc-agl", "concat", {"name": "mvkc", "label": "kept", "max_seconds": 9}]
    found = rows(lab, [*methods, OWN], tune={"max_seconds": 0.3}, max_seconds=1)
    untuned = (
        "{} is estimated to take over 0.3 seconds a fit on 'toy', which is too long to tune it"
    ).format
    assert {label: cell.skipped for label, cell in found.items() if cell.skipped} == {
        "mvkc": "MVKC is estimated to take over 1 seconds a fit on 'toy'",
        "MVKC (best)": untuned("MVKC"),
        "IMSC-AGL (best)": untuned("IMSC-AGL"),
        "kept (best)": untuned("MVKC"),
    }


@pytest.mark.parametrize(
    ("method", "tune", "message"),
    [
        ({"name": "pic", "grid": "paper", "trials": 50}, {}, "`tune` sets trials for every method"),
        ("pic", {"trails": 3}, "trials"),
        ("pic", {"select": "other-datasets"}, "methods.0 (pic): select: other-datasets needs two"),
        (OWN | {"grid": {"preprocess": ["z-score"]}}, {}, "zscore"),
    ],
)
def test_bad_terms_are_refused(lab, method, tune, message):
    lab.config([method], tune=tune)
    assert message in lab.run(code=2).stderr
