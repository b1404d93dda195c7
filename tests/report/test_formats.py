"""Each format keeps users' text as text, and fits its page."""

import csv
import io
import os
import re
import shutil
import subprocess
from html import unescape

import pytest
from markdown_it import MarkdownIt

from mvclust._utils.tex import escape
from mvclust.report.tables.rendering import render
from tests.report.folders import HOSTILE, cell, noisy, write

LABELS = [HOSTILE, "[1] *x* | `y` \\ ~^ #{$}", "1. λ café 中 a--b", "&amp; {{ 7*7 }}"]


@pytest.fixture
def hostile(tmp_path):
    cells = [
        cell(f"m{index}", [0.1 * index, 0.5, "failed"], label=label, record={"error": label})
        for index, label in enumerate(LABELS)
    ]
    return [write(tmp_path, cells, datasets={"toy": {"title": HOSTILE, "stand_in": HOSTILE}})]


@pytest.fixture
def large(tmp_path):
    cells = [
        cell(method, noisy(0.5), dataset=dataset, ratio=ratio)
        for dataset in ("bbcsport", "3sources", "orl", "bdgp")
        for method in ("bsv", "concat", "daimc", "pic", "mimb", *"abcdefghi")
        for ratio in (0.1, 0.3, 0.5)
    ]
    return [write(tmp_path, cells, "large")]


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_labels_stay_text_in_markup(hostile, format):
    page = render(hostile, format)
    if format == "markdown":
        page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(page)
    texts = [unescape(text) for text in re.findall(r">([^<]+)<", page)]
    for label in LABELS:
        assert label in texts
        assert any(text.startswith(f"{label}: 1 of 3 runs failed") for text in texts)
    assert not {"script", "em", "code", "ol", "a"} & set(re.findall(r"<(\w+)", page))


def test_labels_stay_text_in_csv(hostile):
    rows = csv.DictReader(io.StringIO(render(hostile, "csv", metrics=["acc"])))
    assert [row["method"] for row in rows] == LABELS


def test_latex_escapes():
    assert escape(HOSTILE) == (
        r"a\_b \& 50\% \textless{}script\textgreater{}x\textless{}/script\textgreater{}"
    )
    assert escape("λ é --\n") == r"$\lambda$ {\'{e}} -{}- "


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("packages", ["booktabs", "booktabs,graphicx"])
def test_latex_compiles_and_fits_the_page(hostile, large, tmp_path, packages):
    tables = [render(hostile, "latex", style=style) for style in ("mimb", "amkc", "elrta")]
    tables.append(render(large, "latex", True, significance=True))
    body = "\n".join(tables)
    start = rf"\documentclass{{article}}\usepackage{{{packages}}}\begin{{document}}"
    (tmp_path / "t.tex").write_text(f"{start}\n{body}\n\\end{{document}}\n", encoding="utf-8")
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-draftmode", "t.tex"],
        cwd=tmp_path,
        capture_output=True,
        encoding="latin-1",
    )
    assert done.returncode == 0, done.stdout
    assert "Float too large" not in done.stdout
    assert ("Overfull" in done.stdout) == (packages == "booktabs")


@pytest.mark.parametrize("format", ["text", "latex"])
def test_cutting_a_large_table_loses_no_figure(large, format):
    table = render(large, format, True, notes=False)
    assert len(re.findall(r"\d(?:±|\$\\pm\$)\d", table)) == 4 * 14 * 9


@pytest.mark.parametrize("columns", [50, 80, 200])
def test_text_fits_the_terminal(large, monkeypatch, columns):
    monkeypatch.setattr(shutil, "get_terminal_size", lambda: os.terminal_size((columns, 24)))
    text = render(large, terminal=True)
    plain = re.sub(r"\x1b\[\d+m", "", text)
    assert max(map(len, plain.splitlines())) <= columns
    assert "\x1b[1m" in text
    assert len(re.findall(r"\d±\d", plain)) == 4 * 14 * 9


def test_piped_text_is_plain(tmp_path):
    cells = [cell("a", [0.9], label="red\x1b[31m\nline"), cell("b", [0.8]), cell("c", [0.05])]
    assert render([write(tmp_path, cells, metrics=["acc"])]).splitlines() == [
        "ACC (%) under as-is: 1 seed.",
        "",
        "Method            ACC",
        "---------------  -------",
        "Toy",
        "  red [31m line  *90.00*",
        "  B              _80.00_",
        "  C                5.00",
        "",
        "*Best* and _second best_.",
    ]
