"""The rule of docs/reproduction.md."""

import csv
import io
from pathlib import Path

import pytest

from mvclust.bundled import PUBLISHED
from mvclust.reproduction.verdicts import Verdict, judge, verdicts_csv
from mvclust.results.cells import summarise
from tests.report.folders import cell, write

ROW = {"paper": "MIMB", "mean": "0.6", "metric": "nmi", "probable_metric": "nmi_max", "erratum": ""}


def ours(folder, score, **facts):
    if score is None:
        return None
    cells = [cell("a", [{"nmi": 0.0, "nmi_max": score}])]
    return summarise([write(folder, cells, datasets={"toy": facts})])[0]


@pytest.mark.parametrize(
    ("default", "tuned", "word"),
    [
        (0.57, 0.1, "reproduced"),
        (0.63, 0.9, "reproduced"),
        (0.6301, None, "higher"),
        (0.5699, 0.57, "reached by tuning"),
        (0.1, 0.9, "reached by tuning"),
        (0.5699, 0.5699, "lower"),
        (0.5699, None, "lower"),
        (None, None, "not comparable"),
    ],
)
def test_the_rule(tmp_path, default, tuned, word):
    assert Verdict(ROW, ours(tmp_path / "a", default), ours(tmp_path / "b", tuned)).word == word


@pytest.mark.parametrize("fact", ["stand_in", "kernels_stand_in"])
def test_a_stand_in_is_not_comparable_however_close(tmp_path, fact):
    assert Verdict(ROW, ours(tmp_path, 0.6, **{fact: "Ours."}), None).word == "not comparable"


@pytest.mark.parametrize(
    ("printed", "looks_single", "answer"),
    [
        (0.5277, False, "yes"),
        (0.4723, True, "yes"),
        (0.5278, False, "no"),
        (0.5278, True, "if one run"),
        (0.5482, True, "no"),
    ],
)
def test_noise_is_a_prediction_interval(tmp_path, printed, looks_single, answer):
    """s = 0.01581 and t = 2.776, so five runs allow ±0.02776 and one run ±0.04809."""
    scores = [{"nmi_max": x} for x in (0.48, 0.49, 0.5, 0.51, 0.52)]
    (five,) = summarise([write(tmp_path, [cell("a", scores)])])
    verdict = Verdict(ROW | {"mean": str(printed + 0.00001)}, five, looks_single=looks_single)
    assert verdict.within_noise == answer


@pytest.mark.parametrize(
    ("best", "answer"), [(0.57, "yes"), (0.9, "yes"), (0.5699, "no"), (None, "")]
)
def test_the_best_start_stands_beside_the_verdict_and_never_changes_it(tmp_path, best, answer):
    verdict = Verdict(ROW, ours(tmp_path / "a", 0.1), None, ours(tmp_path / "b", best))
    assert (verdict.word, verdict.best_start_reaches) == ("lower", answer)
    assert verdict.is_explained == (answer == "yes")


def test_a_mean_without_its_failed_seeds_gets_no_verdict(tmp_path):
    (partial,) = summarise([write(tmp_path, [cell("a", [{"nmi_max": 0.6}, "failed"])])])
    assert (Verdict(ROW, partial).word, Verdict(ROW, partial).obstacle) == (
        "not comparable",
        "missing runs",
    )


def test_a_printed_cell_looks_like_one_run_if_acc_and_purity_count_whole_samples(tmp_path):
    cells = [cell(name, [0.5], dataset="bbcsport", ratio=0.1) for name in ("mimb", "concat")]
    results = write(tmp_path, cells, "bbcsport", datasets={"bbcsport": {"n_samples": 116}})
    found = [v for v in judge(summarise([results])) if v.default_cell and v.row["metric"] == "acc"]
    # 80.17% is 93 of 116, and 70.62% is between 81 and 82.
    assert {v.printed: v.looks_single for v in found} == {0.8017: True, 0.7062: False}


def test_every_printed_cell_has_a_verdict():
    def rows(text):
        return list(csv.DictReader(io.StringIO(text)))

    printed = rows(PUBLISHED.read_text("utf-8"))
    judged = rows((Path(__file__).parent.parent / "results/verdicts.csv").read_text("utf-8"))
    assert [row["printed"] for row in judged] == [row["mean"] for row in printed]
    assert rows(verdicts_csv([Verdict(printed[0], None, None)]))[0]["remark"] == "absent data"
