"""`table`, `plot` and `report` on the results of a real run."""

import csv
import io
import re

import pytest
from click.testing import CliRunner
from PIL import Image

from mvclust.cli import main
from tests.report.folders import cell, write

CONFIG = """
datasets: [iris]
protocol: {name: absent-kernel, ratios: [0.1, 0.5]}
seeds: 2
methods: [zf-mkkm, mkkm-ik]
table: amkc
"""


def invoke(*arguments):
    return CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("reporting")
    (root / "small.yaml").write_text(CONFIG)
    assert invoke("run", root / "small.yaml", "--out", root, "--jobs", 1).exit_code == 0
    return root / "small"


def test_the_text_table_prints_the_csvs_figures(folder):
    rows = csv.DictReader(io.StringIO(invoke("table", folder, "--format", "CSV").stdout))
    means = [row for row in rows if row["ratio"] == "mean"]
    text = invoke("table", folder.parent, "--digits", 1).stdout
    assert len(means) == 6
    for row in means:
        assert f"{100 * float(row['mean']):.1f}±{100 * float(row['std']):.1f}" in text
    assert "The kernels on Iris are a stand-in." in text


@pytest.mark.slow
def test_plot_writes_both_formats_and_keeps_earlier_captions(folder, tmp_path):
    assert invoke("plot", folder, "--out", tmp_path, "--kind", "ratio", "--metrics", "are").stdout
    done = invoke("plot", folder, "--out", tmp_path, "--kind", "t-SNE", "--methods", "MKKM-IK")
    assert done.exit_code == 0, done.output
    names = ["ratio-small-iris-are", "tsne-small-iris-mkkm-ik-0_5-seed0"]
    expected = {f"{name}.{ending}" for name in names for ending in ("pdf", "png")}
    assert {file.name for file in tmp_path.iterdir()} == expected | {
        "captions.txt",
        ".mvclust-written",
    }
    captions = (tmp_path / "captions.txt").read_text("utf-8").splitlines()
    assert [line.partition(":")[0] for line in captions] == names
    assert Image.open(tmp_path / f"{names[1]}.png").width == 1020


def test_report_writes_one_file(folder, tmp_path):
    out = tmp_path / "new" / "report.html"
    assert invoke("report", folder, "--out", out, "--limit", 0).stdout == f"{out}\n"
    text = out.read_text("utf-8")
    assert "Iris has 150 samples, 8 kernels and 3 classes" in text
    assert re.search(r"<pre>@\w+\{liu", text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["table", "nowhere"], "does not exist"),
        (["table", "."], "no experiment.yaml here"),
        (["table", "results", "--methods", "z"], "unknown method 'z'"),
        (["table", "results", "--digits", "-1"], "--digits"),
        (["plot", "results", "--metrics", "accc"], "Did you mean 'acc'"),
        (["plot", "results", "--kind", "sweep"], "no results for sweep figures"),
        (["report", "results", "--out", "results/toy/runs.jsonl"], "end its name with .html"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(tmp_path, monkeypatch, arguments, message):
    write(tmp_path / "results", [cell("a", [0.5])])
    monkeypatch.chdir(tmp_path)
    before = {path: path.stat().st_size for path in tmp_path.rglob("*")}
    done = invoke(*arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
    assert {path: path.stat().st_size for path in tmp_path.rglob("*")} == before
