"""The rule of docs/reproduction.md."""

import csv
import io
from pathlib import Path

import pytest

from mvclust.bundled import PUBLISHED
from mvclust.reproduction.verdicts import Verdict, verdicts_csv
from mvclust.results.cells import summarise
from tests.report.folders import cell, write

ROW = {"mean": "0.6", "metric": "nmi", "probable_metric": "nmi_max", "erratum": ""}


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


def test_every_printed_cell_has_a_verdict():
    def rows(text):
        return list(csv.DictReader(io.StringIO(text)))

    printed = rows(PUBLISHED.read_text("utf-8"))
    judged = rows((Path(__file__).parent.parent / "results/verdicts.csv").read_text("utf-8"))
    assert [row["printed"] for row in judged] == [row["mean"] for row in printed]
    assert rows(verdicts_csv([Verdict(printed[0], None, None)]))[0]["remark"] == "absent data"
