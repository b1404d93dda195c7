"""An author's choices for a table: its layout, its parts, and tests against one method."""

import re

import numpy as np
import pytest
from scipy import stats

from mvclust.errors import InputError
from mvclust.report.tables.rendering import render
from mvclust.results.statistics import against_one
from tests.report.folders import cell, noisy, write


def grid(results, **options):
    """The rows of the Markdown table, without emphasis."""
    lines = render([results], "markdown", **options).splitlines()
    rows = [re.sub(r"\*\*|</?ins>", "", line) for line in lines if re.match(r"\| ", line)]
    return [[field.strip() for field in row.split("|")[1:-1]] for row in rows]


@pytest.fixture
def study(tmp_path):
    cells = [
        cell(method, [base + lead - ratio / 10] * 2, dataset=dataset, ratio=ratio)
        for dataset, base in [("u", 0.5), ("v", 0.7)]
        for method, lead in [("a", 0), ("b", 0.1)]
        for ratio in (0.1, 0.3, 0.5, 0.7)
    ]
    return write(tmp_path, cells)


def test_wide_has_datasets_by_metrics_and_an_average(study):
    options = {"style": "wide", "ratios": [0.5], "metrics": "acc,nmi", "digits": 1, "std": False}
    assert [row[-7:] for row in grid(study, average=True, **options)] == [
        ["Method", "U ACC", "U NMI", "V ACC", "V NMI", "Average ACC", "Average NMI"],
        ["A", "45.0", "45.0", "65.0", "65.0", "55.0", "55.0"],
        ["B", "55.0", "55.0", "75.0", "75.0", "65.0", "65.0"],
    ]


def test_a_row_that_lacks_a_dataset_has_no_average(tmp_path):
    cells = [cell("a", [0.5], dataset=d) for d in "uv"] + [cell("b", [0.9], dataset="u")]
    rows = grid(write(tmp_path, cells), style="wide", average=True, metrics="acc")
    assert [row[-1] for row in rows[1:]] == ["50.00", ""]


def test_datasets_come_in_the_configs_order_though_the_first_row_lacks_one(tmp_path):
    results = write(tmp_path, [cell("a", [0.5], dataset="v"), cell("b", [0.9], dataset="u")])
    results.manifest.datasets["v"] = results.manifest.datasets.pop("v")
    assert grid(results, style="wide", metrics="acc")[0][-2:] == ["U ACC", "V ACC"]


def test_datasets_and_ratios_come_as_chosen(study):
    rows = grid(study, datasets="V,u", ratios="0.1, 0.7", metrics="acc", methods="b", std=False)
    assert rows[1:] == [["V", "B", "79.00", "73.00"], ["U", "B", "59.00", "53.00"]]


def test_three_metrics_at_four_ratios_are_one_float(study):
    text = render([study], "latex", caption="Ours & theirs", label="tab:main")
    assert text.count(r"\begin{tabular}") == text.count(r"\caption") == 1
    assert "\\caption{Ours \\& theirs}\n\\label{tab:main}" in text


def test_a_bare_table_is_the_tabular(study):
    lines = render([study], "latex", bare=True).splitlines()
    assert lines[0].startswith(r"\begin{tabular}") and lines[-1] == r"\end{tabular}"


def test_what_is_only_for_the_author_is_a_comment_in_latex(tmp_path):
    results = write(tmp_path, [cell("a", [0.5])], methods={"a": {"origin": "user"}})
    mentions = [line for line in render([results], "latex").splitlines() if "own code" in line]
    assert mentions and all(line.startswith("%") for line in mentions)


def test_an_ablation_ticks_switches_and_gives_the_difference(tmp_path):
    rows = [
        ("no graph", 0.7, {"graph": False, "lam": 1}),
        ("full", 0.8, {"graph": True, "lam": 1}),
        ("no lam", 0.825, {"graph": True, "lam": 0}),
    ]
    results = write(tmp_path, [cell("m", [x], label=name, params=p) for name, x, p in rows])
    assert [row[-4:] for row in grid(results, style="ablation", metrics="acc", digits=1)] == [
        ["Method", "graph", "lam", "Toy ACC"],
        ["no graph", "", "✓", "70.0 (-10.0)"],
        ["full", "✓", "✓", "80.0"],
        ["no lam", "✓", "", "82.5 (+2.5)"],
    ]


def test_against_marks_each_outcome_and_counts_them(tmp_path):
    ours = np.array(noisy(0.7, 6))
    rivals = {
        "worse": ours - noisy(0.1, 6, 0.005, seed=1),
        "better": ours + noisy(0.1, 6, 0.005, seed=2),
        "same": ours + [0.001, -0.001] * 3,
        "erratic": ours + np.array([-0.6, 0.2, -0.5, 0.1, -0.6, 0.2]),
    }
    cells = [cell(name, x.tolist()) for name, x in {"ours": ours, **rivals}.items()]
    results = write(tmp_path, cells)
    options = {"against": "ours", "metrics": "acc", "notes": False}
    *rows, tally = grid(results, **options)[1:]
    assert [row[-1].lstrip("0123456789.±") for row in rows] == ["", "•", "◦", "∼", ""]
    assert tally[-2:] == ["Win/tie/loss/undecided", "1/1/1/1"]
    assert "No mark: too few seeds to decide" in render([results], "markdown", **options)
    lines = render([results], "csv", **options).splitlines()[1:]
    assert [line.split(",")[-1] for line in lines] == ["", "win", "loss", "tie", "undecided"]


def test_against_is_the_two_sided_paired_test_with_holms_correction():
    scores = [noisy(mean, 8, seed=index) for index, mean in enumerate([0.7, 0.6, 0.72])]
    far, near = (stats.ttest_rel(scores[0], other).pvalue for other in scores[1:])
    found = against_one([dict(enumerate(own)) for own in scores], 0)
    assert found == pytest.approx({1: 2 * far, 2: near})


def test_a_large_gap_without_evidence_is_not_marked_as_a_tie(tmp_path):
    cells = [cell("a", noisy(0.92)), cell("b", [0.9, 0.3, 0.9, 0.25, 0.89])]
    rows = grid(write(tmp_path, cells), significance=True, metrics="acc", digits=1, std=False)
    assert rows[2][-1] == "64.8"


def test_a_label_with_a_comma_can_be_chosen(tmp_path):
    labels = ["k=5, tuned", "k=5", "tuned"]
    results = write(tmp_path, [cell(f"m{i}", [0.5], label=x) for i, x in enumerate(labels)])
    assert [row[1] for row in grid(results, methods="tuned,k=5, tuned")[1:]] == labels[::-2]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"datasets": "w"}, "unknown dataset 'w'"),
        ({"ratios": [0.2]}, "unknown ratio"),
        ({"against": "c"}, "'c'"),
        ({"against": "a", "methods": "b"}, "'a'"),
        ({"label": "a}b"}, "cannot be a LaTeX label"),
        ({"avrage": True}, "average"),
    ],
)
def test_a_wrong_choice_is_named(study, options, message):
    with pytest.raises(InputError, match=message):
        render([study], **options)
