"""`mvclust reproduce`, and the papers' tables under `mvclust table`."""

import csv
import io
import re
import shutil
import subprocess

import numpy as np
import pytest
import yaml

from mvclust import bundled
from mvclust.config.loading import load_config
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.methods import GPMVC
from mvclust.reproduction.papers import PAPERS, Exhibit, Paper, configs_of
from mvclust.reproduction.reproduce import configs_for
from mvclust.results.published import printed_rows
from tests.lab import Lab
from tools.rehearse_caltech import write_file

MIMB_ROWS = "BSV Concat DAIMC IMSC-AGL OPIMC PIC GPMVC UEAF IMVTSC-MVI MIMB"


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """A user's folder on a machine that has none of the datasets."""
    monkeypatch.delenv("MVCLUST_DATA", raising=False)
    monkeypatch.setenv("MVCLUST_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return Lab(tmp_path)


def numbers(text):
    return re.findall(r"^Table (\w+)\. ", text, re.MULTILINE)


def test_mimb_has_its_tables_rows_and_verdict_with_no_data(lab):
    text = lab.cli("reproduce", "MIMB", "--reuse", "stored", "--format", "markdown").stdout
    assert numbers(text) == ["II", "III"]
    rows = [
        [x.strip(" †§") for x in line.split("|")[1:3]]
        for line in text.splitlines()
        if "±" in line and "|" in line
    ]
    names = [*MIMB_ROWS.split(), "IMVTSC-MVI, shuffled rows"]
    assert rows == [
        [data, name] for data in ("BBCSport", "3Sources (n=10)", "ORL", "BDGP") for name in names
    ]
    assert not re.search(r"[\d*>]§", text)
    assert "The MIMB paper has 180 values of ACC" in text
    assert "Left out caltech101-7: mvclust has no stored results" in text
    assert "were not computed here" in text
    assert not (lab.folder / "results").exists()


def test_a_method_that_depends_on_row_order_has_the_papers_order_in_the_papers_row(lab):
    text = lab.cli("reproduce", "elrta", "--reuse", "stored").stdout
    assert numbers(text) == ["1", "2", "3", "4"]
    still_db = text[text.index("Table 3. ") : text.index("Table 4. ")]
    stored, shuffled = (
        float(x) for x in re.findall(r"^  ELRTA\D+(0\.\d+)", still_db, re.MULTILINE)
    )
    assert stored > 0.6 > 0.35 > shuffled
    assert "reveal the labels to these methods: t-SVD-MSC, ETLMSC and ELRTA" in still_db


@pytest.mark.parametrize("name", PAPERS)
def test_a_papers_configs_have_its_datasets_and_methods_in_its_order(name):
    for exhibit in PAPERS[name].tables:
        place = PAPERS[name].name, exhibit.number
        printed = [row for row in printed_rows() if (row["paper"], row["table"]) == place]
        assert tuple(dict.fromkeys(row["dataset"] for row in printed)) == exhibit.configs
        rows = [row["registry_name"] for row in printed if row["dataset"] == exhibit.configs[-1]]
        for config in exhibit.configs:
            listed = ",".join(entry.name for entry in load_config(config).config.methods)
            assert exhibit.options.get("methods", listed) == ",".join(dict.fromkeys(rows))
    assert {*configs_for(PAPERS[name], "html")} <= bundled.configs().keys()


def test_csv_has_the_verdict_on_each_printed_cell(lab):
    text = lab.cli("reproduce", "amkc", "--reuse", "stored", "--format", "csv").stdout
    every = csv.DictReader(io.StringIO((bundled.STORED.parent / "verdicts.csv").read_text("utf-8")))
    assert [*csv.DictReader(io.StringIO(text))] == [x for x in every if x["paper"] == "AMKC"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_and_html_come_with_the_figures_and_keep_an_edited_file(lab):
    command = "reproduce", "elrta", "--reuse", "stored", "--format"
    assert r"\renewcommand{\thetable}{3}" in lab.cli(*command, "latex").stdout
    folder = lab.folder / "results/elrta-paper"
    assert {"figure-elrta-2.pdf", "figure-elrta-3.pdf"} <= {file.name for file in folder.iterdir()}
    latex = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "main"]
    assert subprocess.run(latex, cwd=folder, capture_output=True).returncode == 0
    assert r"\newlabel{fig:elrta-3}{{3}" in (folder / "main.aux").read_text()
    (folder / "index.html").write_text("mine")
    assert "mvclust did not write" in lab.cli(*command, "html", code=2).stderr
    assert (folder / "index.html").read_text() == "mine"
    lab.cli(*command, "html", "--force")
    page = (folder / "index.html").read_text("utf-8")
    assert (page.count("<table>"), page.count("<img") >= 2) == (4, True)


@pytest.fixture
def small_amkc(monkeypatch, tmp_path):
    """The paper with two seeds on Iris, and Seeds, which is not on this machine."""
    files = {}
    for name, datasets in [
        ("iris", ["iris"]),
        ("seeds", ["seeds"]),
        ("amkc-tuned", ["seeds", "iris"]),
    ]:
        protocol = {"name": "absent-kernel", "ratios": [0.5]}
        config = {"datasets": datasets, "protocol": protocol, "seeds": 2, "preprocess": "paper"}
        files[name] = tmp_path / f"{name}.yaml"
        files[name].write_text(yaml.safe_dump(config | {"methods": ["zf-mkkm"], "table": "amkc"}))
    monkeypatch.setattr(bundled, "configs", lambda: files)
    tables = (Exhibit("2", ("seeds", "iris"), {"metrics": "acc"}),)
    paper = Paper(
        name="AMKC", runs=10, tables=tables, figures=(), tuned=("amkc-tuned",), best_start=()
    )
    monkeypatch.setitem(PAPERS, "amkc", paper)


@pytest.mark.usefixtures("small_amkc")
def test_a_dataset_that_cannot_be_had_is_named_and_the_rest_go_on(lab):
    planned = lab.cli("reproduce", "amkc", "--dry-run").stdout
    assert "iris: 2 to run" in planned
    assert not (lab.folder / "results").exists()
    text = lab.cli("reproduce", "amkc", "--jobs", "1").stdout
    assert re.search(r"^  Iris .*\d±", text, re.MULTILINE)
    for output in planned, text:
        assert re.search(r"Left out seeds: \S+ is not on this machine", output)
    assert "not computed here" not in text
    assert {folder.name for folder in (lab.folder / "results").iterdir()} == {"iris", "amkc-tuned"}
    mixed = lab.cli("reproduce", "amkc", "--reuse", "stored").stdout
    assert re.search(r"^  Seeds .*\d±", mixed, re.MULTILINE)
    assert "except for amkc-tuned and iris" in mixed


def test_with_no_data_at_all_it_names_the_remedy(lab):
    assert "--reuse stored" in lab.cli("reproduce", "elrta", code=2).stderr


def test_a_fresh_clone_prints_the_papers_until_it_has_results_of_its_own(lab):
    for name in {*(x for paper in PAPERS.values() for x in configs_of(paper.tables)[:1]), "recent"}:
        shutil.copytree(bundled.STORED / name, lab.folder / "results/stored" / name)
    text = lab.cli("table", "results/").stdout
    assert numbers(text) == ["II", "2", "3", "4", "1", "4"]
    assert text.endswith("`mvclust table stored/NAME`: recent.\n")
    assert "\nrecent," in lab.cli("table", "results", "--format", "csv").stdout
    assert not numbers(lab.cli("table", "results", "--methods", "rise").stdout)
    lab.config()
    own = lab.run().stdout
    assert lab.cli("table", "results/").stdout == own


def test_stored_prints_every_table_of_the_papers(lab):
    text = lab.cli("table", "stored").stdout
    assert numbers(text) == ["II", "III", "2", "3", "4", "1", "2", "3", "4"]
    assert "leaderboard-standard" in text
    assert len(text.splitlines()) < 400


@pytest.mark.slow
@pytest.mark.parametrize(("name", "as_rows"), [("caltech101-7", False), ("caltech101-20", True)])
def test_the_caltech_configs_take_negative_views_beside_other_variables(lab, name, as_rows):
    write_file(name, path := lab.folder / "file.mat", samples_as_rows=as_rows)
    plan = lab.cli("run", name, "--set", f"datasets.0.path={path}", "--dry-run").stdout
    assert re.search(r" gpmvc +15 +0 ", plan)


def test_shifted_sum_is_gpmvcs_own_scaling_unless_a_view_is_negative():
    X, shifted_sum = np.array([[1.0, 2], [3, 4]]), PREPROCESSORS["shifted-sum"]
    np.testing.assert_array_equal(shifted_sum(X), PREPROCESSORS[GPMVC.paper_scaling](X))
    np.testing.assert_allclose(shifted_sum(X - 3), (X - 1) / 6)
