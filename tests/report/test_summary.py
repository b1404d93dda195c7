"""From records to cells, with the choices made by label, and the match to print."""

import shutil

import numpy as np
import pytest

from mvclust.results.cells import summarise, tidy
from mvclust.results.folder import read_results
from mvclust.results.published import compare
from tests.report.folders import cell, point, write

NINE = [tenths / 10 for tenths in range(1, 10)]


def cells_of(tmp_path, *cells, **config):
    return summarise([write(tmp_path, cells, **config)])


def test_a_cell_is_the_mean_and_sample_deviation_of_the_finished_seeds(tmp_path):
    [own] = cells_of(tmp_path, cell("a", [0.5, "failed", 0.7, "timeout", "pending", 0.9]))
    assert (own.mean("acc"), own.std("acc"), own.n("acc")) == pytest.approx((0.7, 0.2, 3))
    assert own.gaps == {1: "failed", 3: "timeout", 4: "pending"}
    assert tidy([own])[0]["failed"] == 2


def test_the_best_view_by_acc_gives_every_metric_of_its_seed(tmp_path):
    first = point([{"acc": 0.9, "nmi": 0.1}, {"acc": 0.2, "nmi": 0.8}, 0.9], view=0)
    second = point([{"acc": 0.5, "nmi": 0.7}, {"acc": 0.6, "nmi": 0.3}, "failed"], view=1)
    [own] = cells_of(tmp_path, cell("bsv", points=[first, second]))
    assert own.scores["nmi"] == {0: 0.1, 1: 0.3}
    assert own.chosen_view == {0: 0, 1: 1}
    assert own.gaps == {2: "failed"}


@pytest.mark.parametrize(
    ("select", "scores"), [("best", [0.9, 0.5, 0.5]), ("other-seeds", [0.6, 0.5, 0.5])]
)
def test_other_seeds_never_chooses_by_the_seed_that_it_scores(tmp_path, select, scores):
    points = [point([0.9, 0.5, 0.5], {"lam": 1}), point([0.6, 0.6, 0.6], {"lam": 2})]
    [own] = cells_of(tmp_path, cell("a", points=points, select=select))
    assert list(own.scores["acc"].values()) == scores


def test_a_grid_point_gains_nothing_by_failing(tmp_path):
    points = [point([0.99, "failed"], {"lam": 1}), point([0.4, 0.4], {"lam": 2})]
    [own] = cells_of(tmp_path, cell("a", points=points))
    assert own.mean("acc") == 0.4
    assert tidy([own])[0]["failed"] == 1


def test_a_tie_between_grid_points_ignores_their_order(tmp_path):
    points = [point([0.5], {"lam": 1}), point([0.5], {"lam": 2})]
    one, other = cells_of(tmp_path, cell("a", points=points), cell("b", points=points[::-1]))
    assert one.chosen_grid == other.chosen_grid


def test_a_mean_over_ratios_is_per_seed_and_needs_every_ratio(tmp_path):
    easy, hard = cell("a", [0.9, 0.7, 1.0], ratio=0.1), cell("a", [0.5, 0.3, "failed"], ratio=0.9)
    *_, mean = cells_of(tmp_path, easy, hard, table="amkc")
    assert mean.scores["acc"] == pytest.approx({0: 0.7, 1: 0.5})
    assert mean.std("acc") == pytest.approx(np.std([0.7, 0.5], ddof=1))
    assert (mean.ratio, mean.gaps) == ("mean", {2: "failed"})


def test_a_copied_folder_does_not_pass_for_its_original(tmp_path):
    shutil.copytree(write(tmp_path, [cell("a", [0.5])]).folder, tmp_path / "copy")
    assert [own.experiment for own in summarise(read_results(tmp_path))] == ["copy", "toy"]


def test_nmi_is_compared_in_the_papers_probable_variant(tmp_path):
    scores = [{"nmi": 0.6, "nmi_max": 0.5}]
    [own] = cells_of(tmp_path, cell("bsv", scores, dataset="bbcsport", ratio=0.1))
    paper = compare(own, "nmi")
    assert (paper.metric, paper.mean, paper.ours) == ("nmi_max", 0.4373, 0.5)


def test_another_protocol_has_no_published_figure(tmp_path):
    same = cell("bsv", [0.5], dataset="bbcsport", ratio=0.1)
    [own] = cells_of(tmp_path, same, protocol="incomplete-samples")
    assert compare(own, "acc") is None


@pytest.mark.parametrize(("ratios", "printed"), [(NINE, 0.9361), (NINE[:3], None)])
def test_a_mean_is_compared_only_over_the_papers_ratios(tmp_path, ratios, printed):
    cells = [cell("amkc", [0.9], dataset="iris", ratio=ratio) for ratio in ratios]
    paper = compare(cells_of(tmp_path, *cells, protocol="absent-kernel", table="amkc")[-1], "acc")
    assert (paper and paper.mean) == printed
