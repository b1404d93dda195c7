"""The leaderboard's figures, against scores whose ranks can be worked out by hand."""

import pytest

from mvclust.leaderboard.ranking import make_leaderboard
from mvclust.leaderboard.rendering import render, rows
from tests.report.browser import needs_browser, seen_in_browser
from tests.report.folders import HOSTILE, cell, point, write

SCORES = {"a": [0.9, 0.8, 0.3], "b": [0.7, 0.79, 0.5], "c": [0.5, 0.6, 0.5]}
DATASETS = ["x", "y", "z"]


def cells_of(method, scores, seconds=1, **fields):
    """A score of None is a skipped pair."""
    found = []
    for dataset, acc in zip(DATASETS, scores, strict=True):
        timed = {"acc": acc, "seconds": 9, "cpu_seconds": seconds}
        own = [acc] * 2 if isinstance(acc, str) else [timed] * 2
        found.append(cell(method, own, dataset=dataset, ratio=0.5, **fields))
        if acc is None:
            found[-1] |= {"points": [], "seeds": 2, "skipped": f"it is slow on '{dataset}'"}
    return found


def board(folder, cells, entered=(), settings=(), **facts):
    entries = dict.fromkeys((c["method"], c["label"]) for c in cells if "(" not in c["label"])
    results = write(
        folder,
        [c | {"record": c["record"] | {"shipped": c["label"] not in entered}} for c in cells],
        protocol={"name": "incomplete-samples", "ratios": [0.5]},
        datasets={name: {"card": name} for name in DATASETS},
        tune={"trials": 2},
        entries=[{"name": x, "label": label if label != x else None} for x, label in entries],
        **facts,
    )
    return make_leaderboard("toy", results, entered, settings)


def plain(scores=SCORES):
    return [own for method in scores for own in cells_of(method, scores[method])]


def by_method(board):
    return {row["method"]: row for row in rows(board) if row["setting"] == "default"}


def column(board, name):
    return {method: row[name] for method, row in by_method(board).items()}


def test_ranks_and_win_rates(tmp_path):
    found = board(tmp_path, plain(), ["c"])
    assert column(found, "mean_rank") == pytest.approx({"a": 5 / 3, "b": 5.5 / 3, "c": 7.5 / 3})
    assert column(found, "rank") == {"a": 1, "b": 2, "c": 3}
    # On y, a and b are a point apart, which is a tie.
    assert column(found, "win_rate") == pytest.approx({"a": 3.5 / 6, "b": 4 / 6, "c": 1.5 / 6})
    assert column(found, "source") == {"a": "stored", "b": "stored", "c": "computed"}
    a, b, c = by_method(found).values()
    assert [(x["wins"], x["ties"], x["losses"]) for x in (a, b)] == [(1, 0, 2), (0, 1, 2)]
    assert (c["best_dataset"], c["mean_acc"]) == ("z", pytest.approx(1.6 / 3))
    # One draw in 27 has only z, and 8 have none of it.
    assert (a["mean_rank_low"], a["mean_rank_high"]) == (1, 3)
    assert "C ranks 3 of 3. Its best ranks are on Z (1.5)" in render(found, "text")


@pytest.mark.parametrize("gap", [None, "failed", "timeout", "pending"])
@pytest.mark.parametrize("place", range(3))
def test_an_absence_is_no_zero_and_never_helps(tmp_path, gap, place):
    scores = SCORES | {"b": [gap if i == place else x for i, x in enumerate(SCORES["b"])]}
    whole = by_method(board(tmp_path / "whole", plain()))["b"]
    part = by_method(board(tmp_path / "part", plain(scores)))["b"]
    assert part["mean_rank"] > whole["mean_rank"] and part["rank"] >= whole["rank"]
    assert part["mean_acc"] == pytest.approx((sum(SCORES["b"]) - SCORES["b"][place]) / 2)
    assert (part["datasets"], part["absent"]) == (2, DATASETS[place])


def test_one_failed_seed_withdraws_the_dataset(tmp_path):
    cells = plain()
    cells[0]["points"] = [point([0.9, "failed"])]
    assert by_method(board(tmp_path, cells))["a"]["absent"] == "x"


def test_skipped_pairs_are_named_with_their_reason(tmp_path):
    text = render(board(tmp_path, plain(SCORES | {"b": [None, 0.7, None]})), "markdown")
    assert "Left out: it is slow on each of X and Z." in text


def test_a_method_with_fewer_seeds_than_the_suite_is_named(tmp_path):
    once = [cell("d", [0.5], dataset=dataset, ratio=0.5) for dataset in DATASETS]
    assert "With fewer seeds: D (1)." in render(board(tmp_path, plain() + once, seeds=2), "text")


def test_a_method_with_no_score_is_last_and_has_no_figures(tmp_path):
    found = board(tmp_path, plain(SCORES | {"d": ["failed"] * 3}), ["d"])
    row = by_method(found)["d"]
    assert (row["rank"], row["win_rate"], row["mean_acc"], row["seconds"]) == (4, 0, None, None)
    assert "ValueError: failed here" in render(found, "html")


@pytest.mark.parametrize("fault", ["failed", "timeout", "one cluster"])
def test_a_failure_or_a_wrong_number_of_clusters_is_a_loss(tmp_path, fault):
    cells = plain(SCORES | {"d": [0.95, 0.1, 0.1]})
    honest = by_method(board(tmp_path / "honest", cells))
    for own in cells[-2:]:
        own["points"] = [point([0.99 if fault == "one cluster" else fault] * 2)]
        own["record"] = {"clusters": 1}
    found = by_method(board(tmp_path / "faulty", cells))
    assert found["d"]["absent"] == "y z"
    for name in ("win_rate", "mean_rank"):
        assert [row[name] for row in found.values()] == [row[name] for row in honest.values()]


def test_the_rank_away_from_development_datasets(tmp_path):
    found = board(tmp_path, plain(), methods={"a": {"chosen_on": ["x", "y"]}})
    assert column(found, "rank_elsewhere") == {"a": 3, "b": None, "c": None}
    assert "Development datasets: A on X and Y." in render(found, "text")


def tuned(rule):
    """The second point gains 10 points on x and loses 5 on y. z is too slow to tune."""
    cells = cells_of("c", [0.5, 0.6, None], label=f"C ({rule})", select=rule)
    for own, pair in zip(cells, [(0.5, 0.6), (0.6, 0.55)], strict=False):
        own["points"] = [point([acc] * 2, {"k": k}) for k, acc in enumerate(pair)]
    return cells


def test_tuned_rows_fall_back_on_the_defaults_and_count_their_search(tmp_path):
    never = cells_of("a", [None] * 3, label="A (best)")
    found = board(tmp_path, plain() + tuned("best") + tuned("other-datasets") + never)
    own = {row["setting"]: row for row in rows(found) if row["method"] == "c"}
    assert own["best"]["mean_acc"] == pytest.approx((0.6 + 0.6 + 0.5) / 3)
    assert own["other-datasets"]["mean_acc"] == pytest.approx((0.5 + 0.55 + 0.5) / 3)
    assert own["best"]["seconds"] == pytest.approx(5 / 3) and own["other-datasets"]["seconds"] == 1
    assert [own[x]["used_labels"] for x in ("best", "other-datasets")] == [True, False]
    assert own["best"]["untuned"] == "z" and len(found.standings.entrants) == 5
    text = render(found, "markdown")
    assert "C (best)†" in text and "is +5.0 by best and -2.5 by other-datasets" in text


def test_settings_choose_the_rivals_but_keep_an_entered_method(tmp_path):
    found = board(tmp_path, plain() + tuned("best"), ["a"], ["best"])
    assert [(x["method"], x["setting"]) for x in rows(found)] == [("a", "default"), ("c", "best")]


def test_the_front_has_rows_that_no_faster_one_equals(tmp_path):
    times = {"a": ([0.9] * 3, 10), "b": ([0.5] * 3, 1), "slow": ([0.5] * 3, 2), "c": ([0.7] * 3, 3)}
    cells = [own for name, (acc, seconds) in times.items() for own in cells_of(name, acc, seconds)]
    standings = board(tmp_path, cells + cells_of("partial", [1, 1, None], 0.1)).standings
    assert [standings.entrants[index].label for index in standings.front] == ["b", "c", "a"]


def test_a_name_stays_text(tmp_path):
    found = board(
        tmp_path, plain() + cells_of("d", [0.1] * 3, label=f"={HOSTILE}"), [f"={HOSTILE}"]
    )
    assert f"\n'={HOSTILE}," in render(found, "csv")
    assert render(found, "html").count("<script") == 1
    assert r"a\_b \& 50\%" in render(found, "latex")


@needs_browser
def test_the_page_sorts_and_shows_its_figure(tmp_path):
    driver = """<script>addEventListener("load", () => {
      const names = () => [...document.querySelector("tbody").rows].map(r => r.cells[0].innerText);
      const seen = [names(), document.images[0].naturalWidth > 0];
      [...document.querySelectorAll("th")].find(th => th.innerText === "Wins %").click();
      document.body.textContent = JSON.stringify([...seen, names()]);
    });</script>"""
    page = render(board(tmp_path, plain()), "html")
    assert "http" not in page.replace("http-equiv", "").partition("base64")[0]
    assert seen_in_browser(page + driver, tmp_path) == [["A", "B", "C"], True, ["B", "A", "C"]]
