"""The tests against the best: their arithmetic, their false alarms and their wording."""

import numpy as np
import pytest
from scipy import stats

from benchmarks.significance import false_alarms
from mvclust.report.figures.comparisons import cliques
from mvclust.report.tables.rendering import render
from mvclust.results.blocks import split
from mvclust.results.cells import summarise
from mvclust.results.statistics import ALPHA, Ranking, against_best, holm, rank_methods
from tests.report.folders import cell, noisy, write


def by_seed(scores):
    return [dict(enumerate(own)) for own in scores]


@pytest.mark.parametrize(("methods", "seeds"), [(2, 5), (5, 10), (10, 20)])
def test_equal_methods_are_seldom_told_apart(methods, seeds):
    assert false_alarms(methods, seeds) <= ALPHA + 0.015  # two standard errors


def test_holm_alone_would_not_do():
    assert false_alarms(5, 10, 500, undo_selection=True) > 2 * ALPHA


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])


def test_two_methods_get_the_two_sided_paired_t_test():
    first, second = noisy(0.70, 8), noisy(0.66, 8, seed=1)
    expected = stats.ttest_rel(first, second).pvalue
    assert against_best(by_seed([second, first])) == {0: pytest.approx(expected)}


def test_pairing_is_by_seed_and_finds_a_small_steady_lead():
    masks = np.array(noisy(0.6, 8, spread=0.1))
    best, other = by_seed([masks + noisy(0.02, 8, spread=0.002, seed=1), masks])
    lost = int(masks.argmax())
    del other[lost]
    assert against_best([best, other])[1] < 0.001


def test_scores_that_never_vary():
    assert against_best(by_seed([[0.8] * 5, [0.8] * 5, [0.7] * 5])) == {1: 1.0, 2: 0.0}


def test_marks_go_to_those_shown_to_be_worse(tmp_path):
    means = {"best": 0.8, "close": 0.79, "far": 0.5}
    cells = [
        cell(name, [{"acc": x, "are": 1 - x} for x in noisy(mean, 10, seed=index)])
        for index, (name, mean) in enumerate(means.items())
    ]
    results = [write(tmp_path, cells, metrics=["acc", "are"])]
    text = render(results, significance=True)
    assert [line.count("•") for line in text.splitlines()[5:8]] == [0, 0, 2]
    assert "Holm's correction and one for picking the best" in " ".join(text.split())
    rows = render(results, "csv", significance=True, metrics=["acc"]).splitlines()
    header, best, close, far = (row.split(",")[-1] for row in rows)
    assert (header, best) == ("p_value", "")
    assert float(far) < ALPHA < float(close)


def test_repeats_do_not_make_up_for_too_few_seeds(tmp_path):
    cells = [cell(m, noisy(x, 4), record={"repeats": 50}) for m, x in [("a", 0.9), ("b", 0.2)]]
    text = render([write(tmp_path, cells, repeats=50)], significance=True)
    assert "Too few seeds" in text
    assert not set("•∼") & set(text)


def test_ranks_count_each_dataset_once_and_need_every_method(tmp_path):
    table = {"w": (0.9, 0.8, 0.7), "x": (0.6, 0.4, 0.5), "y": (0.3, 0.3, 0.1), "z": (0.7, 0.6, 0.2)}
    cells = [
        cell(method, [score], dataset=dataset)
        for dataset, scores in table.items()
        for method, score in zip("abc", scores, strict=True)
    ]
    again = [cell(m, [score], dataset="w") for m, score in zip("abc", (0.1, 0.2, 0.3), strict=True)]
    results = [
        write(tmp_path, [*cells, cell("d", [1.0], dataset="w")]),
        write(tmp_path, again, "2"),
    ]
    ranking = rank_methods(split(summarise(results)), "acc", "shuffled")
    assert ranking.ranks == {"A": 1.125, "B": 2.125, "C": 2.75}
    expected = stats.friedmanchisquare(*np.array(list(table.values())).T).pvalue
    assert ranking.p_value == pytest.approx(expected)
    assert f"Friedman's test: p = {expected:.2g}" in render(results, "markdown", significance=True)


def test_critical_difference_and_its_bars():
    ranks = {"a": 1.2, "b": 2.2, "c": 3.0, "d": 3.6}
    ranking = Ranking(list("abcdefghijklmn"), ranks, 0.001)
    assert ranking.critical_difference == pytest.approx(2.569 * np.sqrt(4 * 5 / (6 * 14)), abs=1e-3)
    assert cliques(ranking) == [(0, 1), (1, 2), (2, 3)]
    assert cliques(Ranking(ranking.datasets, ranks, 0.2)) == [(0, 3)]


@pytest.mark.parametrize(
    "unfair",
    [
        cell("x", [0.99] * 5 + ["failed"]),
        cell("x", [0.99] * 5 + ["pending"]),
        cell("x", [0.99] * 6, record={"clusters": 100}),
    ],
)
def test_a_row_with_lost_seeds_or_the_wrong_k_is_last_and_has_no_test(tmp_path, unfair):
    rows = [unfair, cell("a", noisy(0.8, 6)), cell("b", noisy(0.4, 6, seed=1))]
    results = write(tmp_path, [row | {"dataset": d} for d in "uv" for row in rows])
    assert rank_methods(split(summarise([results])), "acc", "shuffled").ranks == {
        "A": 1,
        "B": 2,
        "X": 3,
    }
    table = render([results], "markdown", metrics=["acc"], significance=True)
    assert "99.00" in table and "not ranked" in table
    assert [line.split("|")[2].strip() for line in table.splitlines() if "| **" in line] == [
        "A"
    ] * 2
    lines = render([results], "csv", metrics=["acc"], significance=True).splitlines()[1:4]
    assert [line.endswith(",") for line in lines] == [True, True, False]
