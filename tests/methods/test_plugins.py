"""Methods in other packages, found through the entry-point group `mvclust.methods`."""

import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from sklearn.base import clone

from mvclust import methods
from mvclust.cli import main
from mvclust.errors import InputError
from mvclust.methods import pages
from mvclust.methods.cost import Size
from mvclust.methods.info import Info
from mvclust.methods.registry import plugins
from mvclust.metrics import score
from tests.planted import planted, some_missing

MANUAL = Path(__file__).parents[2] / "docs/methods.md"
ENTRY_POINTS = """\
[mvclust.methods]
First-Axes = toy_axes:FirstAxes [extra]
MIMB = toy_axes:FirstAxes
broken = toy_broken:Method
misspelt = toy_axes:Nothing
no-method = toy_axes:np
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A package with the manual's example, and with entry points that are wrong in each way."""
    section = MANUAL.read_text("utf-8").partition("## A method in another package")[2]
    (tmp_path / "toy_axes.py").write_text(re.search(r"```py\n(.*?)```", section, re.S)[1], "utf-8")
    (tmp_path / "toy_broken.py").write_text("raise RuntimeError('no licence')")
    (metadata := tmp_path / "toy-1.0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: toy\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text(ENTRY_POINTS)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("toy_axes", None)


def command(*arguments):
    return CliRunner().invoke(main, ["methods", *arguments])


def test_plugins_are_named_without_an_import_and_a_built_in_name_wins(installed):
    assert plugins()["first-axes"] == "toy_axes:FirstAxes"
    assert "toy_axes" not in sys.modules
    assert "mimb" not in plugins()
    assert methods.get("mimb") is methods.MIMB


def test_a_package_that_is_installed_later_is_found_and_changes_no_built_in_family(request):
    before = pages.built_in_families()
    assert "first-axes" not in plugins()
    request.getfixturevalue("installed")
    assert "first-axes" in plugins()
    assert pages.built_in_families() == before


def test_the_manuals_example_clusters_and_is_checked_like_a_built_in_method(installed):
    Xs, truth = planted()
    model = clone(methods.get("FIRST-axes")(3, random_state=0))
    assert score(truth, model.fit_predict(Xs))["acc"] == 1
    with pytest.raises(InputError, match="needs every sample in every view"):
        model.fit(Xs, present=some_missing())
    with pytest.raises(InputError, match="n_axes"):
        model.set_params(n_axes=0).fit(Xs)


def test_an_unknown_name_is_compared_with_the_plugins_too(installed):
    with pytest.raises(InputError, match=r"Did you mean 'first-axes'.*first-axes"):
        methods.get("first-axis")


@pytest.mark.parametrize(
    ("name", "reason"),
    [("broken", "RuntimeError: no licence"), ("misspelt", "Nothing"), ("no-method", "subclass")],
)
def test_a_broken_plugin_is_named_with_the_reason(installed, name, reason):
    with pytest.raises(InputError, match=f"the plug-in '{name}' .*{reason}"):
        methods.get(name)
    assert command(name).exit_code == 2


def test_the_command_lists_plugins_as_a_family_and_shows_their_pages(installed):
    family = command().stdout.partition("From other packages")[2]
    assert re.search(r"first-axes +First axes +2026 +complete features", family)
    assert re.search(r"broken +cannot be loaded", family)
    page = command("first-axes").stdout
    assert "`toy_axes.FirstAxes` in Python" in page
    assert "A. Author" in page and "`n_axes=5`" in page and "Cost" not in page


def test_a_method_that_declares_no_cost_is_taken_to_be_quadratic_in_time():
    info, size = Info(title="", citation=None), Size(n=1000, V=2)
    assert (info.expected_seconds(size), info.peak_bytes(size)) == (4, 0)
    with pytest.raises(ValueError, match="not a sum of terms"):
        Info(title="", citation=None, floats="n^2")
