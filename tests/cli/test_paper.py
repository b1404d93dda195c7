"""From one config to an experiments section, by command and from Python."""

import re
import shutil
import subprocess

import numpy as np
import pytest
import yaml

import mvclust
from mvclust.bundled import STORED
from mvclust.errors import InputError
from tests.lab import Lab
from tests.report.folders import HOSTILE

CONFIG = r"""
datasets: [{path: toy.npz}, {path: toy.npz, name: second}]
protocol: {name: random-missing, ratios: [0.1, 0.3, 0.5]}
seeds: 5
methods:
  - concat
  - {name: quoted, label: Theirs, path: theirs.csv, cite: lin2023}
  - {name: nemo, label: Ours}
  - {name: nemo, label: '%s', params: {neighbor_divisor: 5}}
latex: {Ours: '$\mathcal{L}_{rec}$', neighbor_divisor: '$\kappa$'}
tables:
  - {style: wide, ratios: [0.3], average: true, against: Ours, label: 'tab:main'}
  - {style: ablation, methods: nemo, ratios: [0.3], metrics: acc, caption: Fewer neighbours.}
  - {notes: false}
figures:
  - {kind: ratio, metrics: acc, highlight: Ours, width: page, font_size: 9}
  - {kind: [confusion, sweep], methods: Ours, datasets: toy}
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("paper"))
    (lab.folder / "study.yaml").write_text(CONFIG % HOSTILE)
    (lab.folder / "theirs.csv").write_text("dataset,ratio,metric,mean\ntoy,0.3,acc,61%\n")
    lab.results = lab.folder / "results"
    lab.printed = lab.cli("run", lab.folder / "study.yaml", "--out", lab.results).stdout
    return lab


@pytest.fixture(scope="module")
def paper(lab):
    lab.told = lab.cli("report", lab.results, "--format", "latex", "--out", lab.folder / "paper")
    return lab.folder / "paper"


@pytest.mark.slow
def test_the_configs_tables_are_made_each_time(lab):
    text = lab.cli("table", lab.results).stdout
    assert text == lab.printed == mvclust.table(lab.results) + "\n"
    assert all(part in text for part in ("Average", "Win/tie/loss", "Fewer neighbours."))
    assert "Average" not in mvclust.table(lab.results, style="wide")


@pytest.mark.slow
def test_latex_names_are_for_latex_only(lab):
    text = mvclust.table(lab.results, "latex")
    assert r"{$\mathcal{L}_{rec}$} &" in text and r"{$\kappa$}" in text
    assert r"a\_b \& 50\%" in text
    for format in "text", "markdown", "html", "csv":
        other = mvclust.table(lab.results, format)
        assert "Ours" in other and "mathcal" not in other and "\ufdd0" not in other


@pytest.mark.slow
def test_the_section_is_separate_files_and_a_lost_figure_is_a_note(lab, paper):
    assert {file.name for file in paper.glob("*.tex")} == {
        "main.tex",
        "setup.tex",
        "table-main.tex",
        "table-study.tex",
        "table-study-2.tex",
        "figure-ratio-study-acc.tex",
        "figure-confusion-study-toy-ours-0_3-seed0.tex",
    }
    assert "no results for sweep figures" in lab.told.stderr
    assert "No entry is known for lin2023" in lab.told.stderr
    assert "setup.tex cites nothing for toy" in lab.told.stderr
    assert "We did not run them" in (paper / "setup.tex").read_text()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bibtex"), reason="LaTeX is not installed")
def test_the_section_compiles_cleanly(paper):
    latex = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "main"]
    for command in latex, ["bibtex", "main"], latex, latex:
        done = subprocess.run(command, cwd=paper, capture_output=True, encoding="latin-1")
        assert done.returncode == 0, done.stdout
    assert not re.findall(r".*(?:Overfull|undefined|multiply|too large|Rerun).*", done.stdout)
    assert (paper / "main.bbl").read_text().count(r"\bibitem") >= 2


def test_an_authors_own_file_is_never_overwritten(lab, tmp_path):
    (tmp_path / "main.tex").write_text("My paper")
    arguments = "report", lab.results, "--format", "latex", "--out", tmp_path, "--limit", 0
    assert "main.tex, which mvclust did not write" in lab.cli(*arguments, code=2).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["My paper"]


def test_a_frame_of_runs_gives_tables_and_figures(lab):
    runs = mvclust.read_runs(lab.results)
    assert len(runs) == 2 * 3 * 3 * 5
    own = runs.query("dataset == 'toy' and ratio == 0.3 and method == 'Ours'")
    text = mvclust.table(own, style="wide", metrics="acc")
    assert f"{100 * own.acc.mean():.2f}±{100 * own.acc.std():.2f}" in text
    assert "Concat" not in text
    [drawn] = mvclust.plot(own, kind="confusion").values()
    counts = {text.get_position(): int(text.get_text()) for text in drawn.axes[0].texts}
    right = sum(number for (x, y), number in counts.items() if x == y)
    assert sum(counts.values()) == len(lab.labels)
    np.testing.assert_allclose(right / len(lab.labels), own.acc.iloc[0])
    with pytest.raises(InputError, match="only some seeds"):
        mvclust.table(own.query("seed < 3"))


def test_each_experiment_has_its_own_section_of_the_page(lab, tmp_path):
    [file] = mvclust.write_report([lab.results, STORED / "iris"], tmp_path / "r.html", limit=0)
    first, second = re.findall("<section>(.*?)</section>", file.read_text("utf-8"), re.DOTALL)
    assert "Ours" in first and "Iris" not in first
    assert "Iris" in second and "Ours" not in second


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tables": [{"against": "Our"}]}, "tables.0"),
        ({"figures": [{"datasets": "third"}]}, "unknown dataset 'third'"),
        ({"latex": {"Ours": "$x"}}, "pair its braces"),
        ({"latex": {"Ours": "$\alpha$"}}, "single quotes"),
        ({"latex": {"Our": "$x$"}}, "Did you mean 'Ours'"),
    ],
)
def test_a_wrong_name_in_the_config_is_refused_before_any_run(lab, tmp_path, change, message):
    file = lab.folder / f"{tmp_path.name}.yaml"
    file.write_text(yaml.safe_dump(yaml.safe_load(CONFIG % "other") | change))
    assert message in lab.cli("run", file, "--out", tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())
