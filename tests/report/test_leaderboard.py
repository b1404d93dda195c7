"""The leaderboard's figures, against scores whose ranks can be worked out by hand."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import rankdata

from mvclust.leaderboard.page import page
from mvclust.leaderboard.rendering import render, rows
from mvclust.leaderboard.suites import board_of, bundled_suites, stored_board
from mvclust.leaderboard.uncertainty import share_interval, tiers
from tests.report.browser import needs_browser, seen_in_browser
from tests.report.folders import HOSTILE, cell, point, write

SCORES = {"a": [0.9, 0.8, 0.3], "b": [0.7, 0.79, 0.5], "c": [0.5, 0.6, 0.5]}
DATASETS = ["x", "y", "z"]


def cells_of(method, scores, seconds=1, **fields):
    """A score of None is a skipped pair."""
    found = []
    for dataset, acc in zip([*DATASETS, *"abcdefghi"], scores, strict=False):
        timed = {"acc": acc, "seconds": 9, "cpu_seconds": seconds}
        own = [acc] * 2 if isinstance(acc, str) else [timed] * 2
        found.append(cell(method, own, dataset=dataset, ratio=0.5, **fields))
        if acc is None:
            found[-1] |= {"points": [], "seeds": 2, "skipped": f"it is slow on '{dataset}'"}
    return found


def board(folder, cells, entered=(), settings=("default",), **facts):
    entries = dict.fromkeys((c["method"], c["label"]) for c in cells if "(" not in c["label"])
    results = write(
        folder,
        [c | {"record": c["record"] | {"shipped": c["label"] not in entered}} for c in cells],
        protocol={"name": "incomplete-samples", "ratios": [0.5]},
        datasets={name: {"card": name} for name in dict.fromkeys(c["dataset"] for c in cells)},
        tune={"trials": 2, "select": ["best", "other-datasets"]},
        entries=[{"name": x, "label": label if label != x else None} for x, label in entries],
        **facts,
    )
    return replace(board_of(results), entered=entered, settings=settings)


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
    assert 1 < a["mean_rank_low"] < 1.1 and 2.8 < a["mean_rank_high"] < 3
    assert "C ranks 3 of 3, in tier 1. Its best ranks are on Z (1.5)" in render(found, "text")


@pytest.mark.parametrize("gap", ["failed", "timeout", "pending"])
@pytest.mark.parametrize("place", range(3))
def test_a_failure_is_no_zero_and_never_helps(tmp_path, gap, place):
    scores = SCORES | {"b": [gap if i == place else x for i, x in enumerate(SCORES["b"])]}
    whole = by_method(board(tmp_path / "whole", plain()))["b"]
    part = by_method(board(tmp_path / "part", plain(scores)))["b"]
    assert part["mean_rank"] > whole["mean_rank"] and part["rank"] >= whole["rank"]
    assert part["mean_acc"] == pytest.approx((sum(SCORES["b"]) - SCORES["b"][place]) / 2)
    assert (part["datasets"], part["absent"]) == (2, DATASETS[place])


def test_a_pair_that_the_suite_left_out_is_no_comparison(tmp_path):
    scores = {"a": [0.9, 0.9, 0.9, None], "b": [0.7, 0.7, 0.7, 1], "c": [0.5, 0.5, 0.8, 0.5]}
    found = board(tmp_path, plain(scores), ["a"])
    assert column(found, "mean_rank") == pytest.approx({"a": 1, "b": 2.25, "c": 2.75})
    assert column(found, "win_rate")["a"] == 1 and column(found, "wins")["b"] == 3


def test_a_method_with_few_datasets_is_listed_below_and_changes_no_rank(tmp_path):
    alone = column(board(tmp_path / "alone", plain()), "mean_rank")
    found = board(tmp_path / "with", plain({"d": [1, 0.7, None]} | SCORES), ["d"])
    assert column(found, "mean_rank") == alone | {"d": None}
    *_, last = rows(found)
    assert (last["method"], last["rank"], last["win_rate"]) == ("d", None, pytest.approx(4 / 6))
    assert "against the ranked rows are 4/0/2" in render(found, "markdown")


def test_a_floor_has_scores_but_no_rank(tmp_path):
    found = by_method(board(tmp_path, plain({"majority": [0.99] * 3} | SCORES)))
    assert [row["rank"] for row in found.values()] == [1, 2, 3, None]
    assert found["majority"]["mean_acc"] == pytest.approx(0.99)


def test_another_metric_and_fewer_datasets(tmp_path):
    cells = plain()
    for own in cells:
        ari = 0.9 if own["method"] == "c" else 0.1
        own["points"] = [point([{"acc": SCORES[own["method"]][2], "ari": ari}] * 2)]
    found = board(tmp_path / "ari", cells)
    assert column(replace(found, metric="ari"), "rank") == {"c": 1, "a": 2, "b": 2}
    found = replace(board(tmp_path / "z", plain()), datasets=["z"])
    assert column(found, "rank") == {"b": 1, "c": 1, "a": 3}
    assert set(column(found, "mean_rank_low").values()) == {None}


def test_methods_that_mostly_stop_at_their_cap_are_named(tmp_path):
    cells = plain()
    for own in (*cells[:2], cells[3]):
        own["record"] = {"converged": False}
    assert "before they converged: A." in render(board(tmp_path, cells), "markdown")


def test_tiers_follow_the_gaps_in_the_data(tmp_path):
    scores = {"a": [0.9, 0.8] * 6, "b": [0.8, 0.9] * 6, "c": [0.5, 0.4] * 6, "d": [0.4, 0.5] * 6}
    assert column(board(tmp_path, plain(scores)), "tier") == {"a": 1, "b": 1, "c": 2, "d": 2}


@pytest.mark.parametrize(("n_methods", "n_datasets"), [(3, 6), (30, 6), (30, 16)])
def test_equal_methods_are_seldom_put_in_different_tiers(n_methods, n_datasets):
    draws = rankdata(np.random.default_rng(0).random((500, n_methods, n_datasets)), axis=1)
    assert np.mean([max(tiers(x.mean(axis=1), x)) > 1 for x in draws]) < 0.065


@pytest.mark.parametrize("n_datasets", [6, 16])
def test_the_intervals_cover_the_true_mean_rank_as_often_as_they_say(n_datasets):
    rng = np.random.default_rng(0)
    scores = np.linspace(0, 4, 30)[:, None] + rng.normal(size=(30, 200 * n_datasets))
    shares = (rankdata(-scores, axis=0) - 1) / 29
    covered = [
        (found := share_interval(sample.mean(), sample, 29)).low <= row.mean() <= found.high
        for row in shares
        for sample in row.reshape(200, n_datasets)
    ]
    assert 0.93 < np.mean(covered) < 0.97


def test_one_failed_seed_withdraws_the_dataset(tmp_path):
    cells = plain()
    cells[0]["points"] = [point([0.9, "failed"])]
    assert by_method(board(tmp_path, cells))["a"]["absent"] == "x"


def test_skipped_pairs_are_named_with_their_reason(tmp_path):
    text = render(board(tmp_path, plain(SCORES | {"b": [None, 0.7, None]})), "markdown")
    assert "Left out: it is slow on each of X and Z." in text


def test_a_method_with_fewer_seeds_than_the_suite_is_named(tmp_path):
    once = [cell("d", [0.5], dataset=dataset, ratio=0.5) for dataset in DATASETS]
    assert "These methods have fewer seeds: D (1)." in render(
        board(tmp_path, plain() + once, seeds=2), "text"
    )


def test_a_method_with_no_score_is_last_and_has_no_figures(tmp_path):
    found = board(tmp_path, plain(SCORES | {"d": ["failed"] * 3}), ["d"])
    row = by_method(found)["d"]
    assert (row["rank"], row["win_rate"], row["mean_acc"], row["seconds"]) == (4, 0, None, None)
    assert "ValueError: failed here" in page(found)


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
    assert "helped to develop these methods: A on X and Y." in render(found, "text")


def tuned(rule):
    """The second point gains 10 points on x and loses 5 on y. z is too slow to tune."""
    cells = cells_of("c", [0.5, 0.6, None], label=f"C ({rule})", select=rule)
    for own, pair in zip(cells, [(0.5, 0.6), (0.6, 0.55)], strict=False):
        own["points"] = [point([acc] * 2, {"k": k}) for k, acc in enumerate(pair)]
    return cells


def test_tuned_rows_fall_back_on_the_defaults_and_count_their_search(tmp_path):
    never = cells_of("a", [None] * 3, label="A (best)")
    found = board(
        tmp_path, plain() + tuned("best") + tuned("other-datasets") + never, settings=["all"]
    )
    own = {row["setting"]: row for row in rows(found) if row["method"] == "c"}
    assert own["best"]["mean_acc"] == pytest.approx((0.6 + 0.6 + 0.5) / 3)
    assert own["other-datasets"]["mean_acc"] == pytest.approx((0.5 + 0.55 + 0.5) / 3)
    assert own["best"]["seconds"] == pytest.approx(5 / 3) and own["other-datasets"]["seconds"] == 1
    assert [own[x]["used_labels"] for x in ("best", "other-datasets")] == [True, False]
    assert own["best"]["untuned"] == "z" and len(found.entrants) == 5
    text = render(found, "markdown")
    assert "C (best)†" in text and "is +5.0 with best and -2.5 with other-datasets" in text


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (["default"], "a default 1, b default 2, c default 3"),
        (["all"], "a default 1, b default 2, c default 3, c best None"),
        (["best"], "a default 1, b default 2, c best 3"),
        (["default", "best"], "a default 1, b default 1, c best 3, c default 4"),
    ],
)
def test_rows_that_used_the_labels_share_a_ranking_only_on_request(tmp_path, settings, expected):
    found = rows(board(tmp_path, plain() + tuned("best"), settings=settings))
    assert ", ".join(f"{x['method']} {x['setting']} {x['rank']}" for x in found) == expected


def test_the_front_has_rows_that_no_faster_one_equals(tmp_path):
    times = {"a": ([0.9] * 3, 10), "b": ([0.5] * 3, 1), "slow": ([0.5] * 3, 2), "c": ([0.7] * 3, 3)}
    cells = [own for name, (acc, seconds) in times.items() for own in cells_of(name, acc, seconds)]
    found = board(tmp_path, cells + cells_of("partial", [1, 1, None], 0.1))
    assert [entrant.label for entrant in found.front] == ["b", "c", "a"]


def test_a_name_stays_text(tmp_path):
    found = board(
        tmp_path, plain() + cells_of("d", [0.1] * 3, label=f"={HOSTILE}"), [f"={HOSTILE}"]
    )
    assert f"\n'={HOSTILE}," in render(found, "csv")
    assert page(found).count("<script") == 1
    assert r"a\_b \& 50\%" in render(found, "latex")


#: It makes each choice in turn, and notes what the page then shows.
DRIVER = """<script>addEventListener("load", () => {
  const shown = () => document.querySelector("section:not([hidden])");
  const names = () => [...shown().querySelectorAll(":scope > div tbody th[scope=row]")]
    .filter(th => th.offsetHeight).map(th => th.textContent);
  const seen = [];
  for (const [menu, value] of CHOICES) {
    if (menu === "sort") {
      [...shown().querySelectorAll("th")].find(th => th.textContent === value).click();
    } else {
      document.forms[0].elements[menu].value = value;
      document.forms[0].dispatchEvent(new Event("change"));
    }
    const points = [...document.querySelectorAll("circle")].map(circle => {
      circle.dispatchEvent(new Event("click"));
      return document.querySelector("output").textContent;
    });
    const overflow = document.body.scrollWidth - document.body.clientWidth;
    seen.push({names: names(), points, overflow, caption: shown().firstElementChild.textContent});
  }
  document.body.textContent = JSON.stringify(seen);
});</script>"""


def shown_after(choices, text, folder):
    phone = "<style>body { width: 328px; }</style>"
    return seen_in_browser(text + phone + DRIVER.replace("CHOICES", str(choices)), folder)


@pytest.mark.slow
@needs_browser
def test_the_page_sorts_and_names_every_point(tmp_path):
    text = page(board(tmp_path, plain() + cells_of("d", [0.1] * 3, label=HOSTILE)))
    assert "http" not in text.replace("http-equiv", "")
    first, second = shown_after([["kind", "all"], ["sort", "Wins %"]], text, tmp_path)
    assert (first["names"][:3], second["names"][:3]) == (["A", "B", "C"], ["B", "A", "C"])
    assert first["points"][0] == "A: ACC 66.7%, 1 seconds"
    assert first["points"][3].startswith(HOSTILE)


@pytest.mark.slow
@needs_browser
def test_the_shipped_page_has_every_suite_and_fits_a_phone(tmp_path):
    choices = [["kind", "text"], ["family", "Kernels"], ["setting", "best"]]
    choices += [["suite", name] for name in bundled_suites()]
    text = page(stored_board("standard"), with_other_suites=True)
    texts, kernels, best, *suites = seen = shown_after(choices, text, tmp_path)
    assert "on 5 datasets" in texts["caption"] and {"PIC", "AMKC"} < {*texts["names"]}
    assert "AMKC" in kernels["names"] and "PIC" not in kernels["names"]
    assert "AMKC (best)†" in best["names"]
    assert [x["caption"].split()[2] for x in suites] == [f"{x}," for x in bundled_suites()]
    for view in seen:
        assert view["overflow"] == 0
        assert {x.rpartition(":")[0] for x in view["points"]} <= {*view["names"]}
        assert len(set(view["points"])) == len(view["points"]) > 0
