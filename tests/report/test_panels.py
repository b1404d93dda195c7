"""An author's choices for figures: panels, size and emphasis."""

import numpy as np
import pytest

from mvclust.report.figures.gallery import figure, plan
from mvclust.results.cells import summarise
from tests.report.folders import cell, noisy, point, write


@pytest.fixture(scope="module")
def cells(tmp_path_factory):
    rows = [
        cell(method, noisy(0.3 + 0.1 * index), dataset=dataset, ratio=ratio)
        for dataset in "uvw"
        for index, method in enumerate("abcde")
        for ratio in (0.1, 0.5)
    ]
    return summarise([write(tmp_path_factory.mktemp("panels"), rows, metrics=["acc"])])


def only(cells, kind, **options):
    [chart] = plan(cells, [kind], **options).charts.values()
    return figure(chart)


def band_middle(axes):
    [band] = axes.collections
    return band.get_paths()[0].vertices[:, 1].mean()


@pytest.mark.parametrize(("width", "inches", "columns"), [("page", 7, 3), ("column", 3.4, 1)])
def test_panels_share_a_legend_at_the_papers_size(cells, width, inches, columns):
    drawn = only(cells, "ratio", panels=True, width=width, font_size=8)
    assert [axes.get_title() for axes in drawn.axes] == ["U", "V", "W"]
    assert [[t.get_text() for t in own.get_texts()] for own in drawn.legends] == [list("ABCDE")]
    assert drawn.get_figwidth() == inches
    assert drawn.axes[0].get_gridspec().ncols == columns
    assert drawn.axes[0].get_xticklabels()[0].get_fontsize() == 8


def test_of_many_methods_only_the_best_or_the_highlighted_has_a_band(cells):
    assert band_middle(only(cells, "ratio", datasets="u").axes[0]) == pytest.approx(70, abs=2)
    [axes] = only(cells, "ratio", datasets="u", highlight="b").axes
    assert band_middle(axes) == pytest.approx(40, abs=2)
    assert np.argmax([line.get_linewidth() for line in axes.lines]) == 1


@pytest.mark.parametrize(("low", "limits"), [(0.70, (66, 76)), (0.97, (90, 100))])
def test_two_points_do_not_fill_a_heat_maps_scale(tmp_path, low, limits):
    points = [point([low + 0.01 * (a + b)], {"a": a, "b": b}) for a in (0, 1) for b in (0, 1)]
    drawn = only(summarise([write(tmp_path, [cell("m", points=points)])]), "sweep")
    assert drawn.axes[0].images[0].get_clim() == pytest.approx(limits)
