"""Which figures a folder gives, and the numbers that they draw."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import sparse

from mvclust.errors import InputError
from mvclust.experiment.run import Refit
from mvclust.methods import REGISTRY
from mvclust.report.figures.gallery import images, plan
from mvclust.report.figures.style import looks
from mvclust.report.writing import write_figures
from mvclust.results.cells import summarise
from tests.report.folders import HOSTILE, cell, point, write


def drawn(tmp_path, kind, cells, options=None, **config):
    """The one chart of this kind, and its figure."""
    [chart] = plan(
        summarise([write(tmp_path, cells, **config)]), [kind], **options or {}
    ).charts.values()
    return chart, chart.draw()


def legend(figure):
    return [text.get_text() for text in figure.legends[0].get_texts()]


def test_ratio_curves_have_bands_and_a_gap_where_runs_failed(tmp_path):
    scores = {0.5: [0.4, 0.6], 0.1: [0.7, 0.9], 0.3: ["failed"] * 2, 0.7: [0.2, 0.4]}
    cells = [cell("a", own, ratio=ratio) for ratio, own in scores.items()]
    _, figure = drawn(tmp_path, "ratio", cells, metrics=["acc"])
    [axes] = figure.axes
    expected = [[0.1, 80], [0.3, np.nan], [0.5, 50], [0.7, 30]]
    np.testing.assert_allclose(axes.lines[0].get_xydata(), expected)
    band = np.vstack([path.vertices for path in axes.collections[0].get_paths()])
    assert band[:, 1].min() == pytest.approx(30 - 10 * np.sqrt(2))
    assert legend(figure) == ["A (runs missing)"]


def test_a_sweep_is_in_numerical_order(tmp_path):
    points = [point([acc], {"lam": lam}) for lam, acc in [(10, 0.3), (1e-5, 0.1), (2, 0.2)]]
    _, figure = drawn(tmp_path, "sweep", [cell("a", points=points)])
    [axes] = figure.axes
    np.testing.assert_allclose(axes.lines[0].get_ydata(), [10, 20, 30])
    assert [label.get_text() for label in axes.get_xticklabels()] == ["$10^{-5}$", "2", "10"]


def test_a_heat_map_holds_a_third_parameter_at_its_best(tmp_path):
    points = [
        point([(a + 10 * b + c) / 100, "failed" if (a, b) == (1, 1) else (a + 10 * b + c) / 100], g)
        for a in (1, 2, 3)
        for b in (1, 2, 3)
        for c in (0, 50)
        for g in [{"a": a, "b": b, "c": c}]
    ]
    chart, figure = drawn(tmp_path, "sweep", [cell("m", points=points)])
    expected = [[np.nan, 62, 63], [71, 72, 73], [81, 82, 83]]
    np.testing.assert_allclose(figure.axes[0].images[0].get_array().filled(np.nan), expected)
    assert (figure.axes[0].get_xlabel(), figure.axes[0].get_ylabel()) == ("a", "b")
    assert "c=50" in chart.caption and "left blank" in chart.caption


def test_score_against_seconds_at_the_ratio_asked_for(tmp_path):
    cells = [
        cell(method, [{"acc": ratio, "seconds": seconds}], ratio=ratio, record={"cpu": method})
        for method, seconds in [("a", 2), ("b", 30)]
        for ratio in (0.1, 0.3, 0.5)
    ]
    chart, figure = drawn(tmp_path, "time", cells, {"ratio": 0.5})
    assert [line.get_xydata().tolist() for line in figure.axes[0].lines] == [[[2, 50]], [[30, 50]]]
    assert "mixed CPUs" in chart.caption


def test_print_is_plotted_against_the_stored_order(tmp_path):
    scores = {"shuffled": 0.2, "stored": 0.6}
    cells = [cell("elrta", [s], dataset="still-db", row_order=o) for o, s in scores.items()]
    _, figure = drawn(tmp_path, "published", cells)
    np.testing.assert_allclose(figure.axes[0].lines[0].get_xydata(), [[62.8, 60]])


def test_row_orders_are_paired(tmp_path):
    cells = [cell("a", [s], row_order=o) for o, s in {"stored": 0.6, "shuffled": 0.2}.items()]
    _, figure = drawn(tmp_path, "order", [*cells, cell("b", [0.5])])
    assert [line.get_xydata().tolist() for line in figure.axes[0].lines] == [[[20, 0]], [[60, 0]]]
    assert legend(figure) == ["shuffled", "stored (sorted by class)"]


def test_convergence_draws_the_recorded_objective(tmp_path):
    record = {"objective": [9.0, 4.0, None, 3.0], "converged": False}
    _, figure = drawn(tmp_path, "convergence", [cell("a", [0.5], record=record), cell("b", [0.5])])
    [axes] = figure.axes
    np.testing.assert_allclose(axes.lines[0].get_ydata(), [9, 4, np.nan, 3])
    assert "not converged" in axes.get_xlabel()


def test_the_rank_diagram_puts_the_best_first(tmp_path):
    scores = {"a": 0.1, "b": 0.3, "c": 0.2}
    cells = [cell(m, [score], dataset=d) for d in "wxyz" for m, score in scores.items()]
    chart, figure = drawn(tmp_path, "ranks", cells)
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()] == ["B", "C", "A"]
    assert "Friedman p = 0.018" in chart.caption


def test_every_method_has_its_own_marker_whatever_else_is_drawn(tmp_path):
    cells = [cell(name, [0.5]) for name in REGISTRY] + [cell("mimb", [0.5], label="tuned")]
    every = summarise([write(tmp_path, cells)])
    all_looks = looks(every)
    assert len({(look["marker"], look["fillstyle"]) for look in all_looks.values()}) == len(cells)
    assert looks(every[5:6]).items() <= all_looks.items()


@pytest.mark.slow
def test_labels_stay_text_and_names_stay_in_the_folder(tmp_path):
    labels = [HOSTILE, r"_$\nosuch{$", "中"]
    cells = [
        cell(f"m{index}", [0.5], label=label, dataset=dataset, ratio=ratio)
        for index, label in enumerate(labels)
        for dataset in ("../a b", "../A&B")
        for ratio in (0.1, 0.3)
    ]
    charts = plan(summarise([write(tmp_path, cells, metrics=["acc"])]), ["ratio"]).charts
    assert list(charts) == ["ratio-toy-a_b-acc", "ratio-toy-a_b-acc-2"]
    chart = charts["ratio-toy-a_b-acc"]
    assert legend(chart.draw()) == [HOSTILE, r" _\$\nosuch{\$", "中"]
    files = images(chart, ["pdf", "png"], dpi=50)
    assert files["png"].startswith(b"\x89PNG")
    assert re.search(rb"MediaBox \[ 0 0 244.8 ", files["pdf"])  # 3.4 inches
    assert b"/Type3" not in files["pdf"]


def test_a_folder_gives_a_bounded_set(tmp_path):
    cells = [cell("a", [0.5], ratio=r, record={"objective": [2, 1]}) for r in (0.1, 0.3)]
    results = [write(tmp_path, cells, f"e{number}") for number in range(5)]
    assert len(plan(summarise(results[:1]), ["ratio"]).charts) == 3
    gallery = plan(summarise(results), limit=2)
    assert list(gallery.charts) == ["ratio-e0-toy-acc", "ratio-e1-toy-acc", "convergence"]
    assert gallery.left_out == {"ratio": 3}
    spread = plan(summarise(results), ["ratio"], metrics=["acc", "nmi"], limit=5).charts
    assert list(spread) == [f"ratio-e{number}-toy-acc" for number in range(5)]


@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_an_affinity_is_sorted_by_class(tmp_path, monkeypatch, form):
    truth = np.array([1, 0, 1, 0])
    model = SimpleNamespace(affinity_=form(np.equal.outer(truth, truth) * (truth + 1.0)))
    fit = Refit(model, truth, truth, True)
    monkeypatch.setattr("mvclust.experiment.run.refit", lambda *_: fit)
    _, figure = drawn(tmp_path, "affinity", [cell("a", [0.5])])
    expected = np.kron(np.diag([1, 2]), np.ones((2, 2)))
    np.testing.assert_array_equal(figure.axes[0].images[0].get_array(), expected)
    with pytest.raises(InputError, match="has no embedding_"):
        drawn(tmp_path, "tsne", [cell("a", [0.5])], name="other")


@pytest.mark.slow
def test_a_figure_that_cannot_be_drawn_leaves_the_others(tmp_path):
    cells = [cell("a", ["failed", 0.5]), cell("b", [0.5, 0.5])]
    results = summarise([write(tmp_path, cells)])
    files, [note] = write_figures(results, tmp_path, kind="tsne,time", methods="a,b", limit=1)
    assert [file.name for file in files] == ["time-toy-acc.pdf", "time-toy-acc.png"]
    assert note.startswith("tsne-toy-seed0 was skipped")
    _, [note, _] = write_figures(
        results, tmp_path, kind="tsne,time", methods="a,b", panels=False, limit=1
    )
    assert "no finished run. Seeds that have one: 1" in note


@pytest.mark.parametrize(
    ("kinds", "options", "message"),
    [
        (["swep"], {}, "Did you mean 'sweep'"),
        (["tsne"], {}, "--methods from: a, b"),
        ([], {"ratio": 0.4}, "Choose from: 0.1"),
        ([], {"seed": 2}, "seeds are 0 to 1"),
    ],
)
def test_bad_requests_are_refused_before_drawing(tmp_path, kinds, options, message):
    cells = [cell("a", [0.5, 0.5], ratio=0.1), cell("b", ["failed", 0.5], ratio=0.1)]
    with pytest.raises(InputError, match=message):
        plan(summarise([write(tmp_path, cells)]), kinds, **options)
