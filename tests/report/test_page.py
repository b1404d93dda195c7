"""The report: its contents, its paragraph, and its behaviour in a browser."""

import re
from html import unescape

import pytest

from mvclust._utils.tex import plain
from mvclust.methods import get
from mvclust.report.contents import Parts
from mvclust.report.html_report import page
from mvclust.report.setup_text import setup_text
from mvclust.report.tables.rendering import render
from mvclust.results.cells import summarise
from tests.report.browser import needs_browser, seen_in_browser
from tests.report.folders import HOSTILE, cell, point, write

BIBTEX = "@article{one,\n  title = {{A & B}}\n}"
ERROR = "</pre></textarea><script>document.title='owned'</script>"

# Appended to the report. The clipboard needs a real click, so it is replaced by a recorder.
DRIVER = """<script>
addEventListener("load", async () => {
  const seen = {title: document.title, orders: []};
  const names = () => [...document.querySelector("tbody").rows].map((r) => r.cells[0].textContent);
  for (const column of [1, 1, 0]) {
    document.querySelector(`th[data-column="${column}"]`).click();
    seen.orders.push(names());
  }
  navigator.clipboard.writeText = async (text) => { seen.copied = text; };
  document.querySelector("button").click();
  await new Promise((done) => setTimeout(done));
  seen.status = document.querySelector("[role=status]").textContent;
  seen.images = [...document.images].map((image) => image.naturalWidth > 0);
  document.body.textContent = JSON.stringify(seen);
});
</script>"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    where = {"dataset": "bbcsport", "ratio": 0.1}
    cells = [
        cell("x", ["failed"] * 2, label=HOSTILE, record={"error": ERROR}, **where),
        cell("bsv", [0.09, 0.09], **where),
        cell("mimb", [0.8, 0.8], **where),
        cell("concat", [0.1, 0.1], **where),
    ]
    methods = {"x": {"bibtex": BIBTEX}, "mimb": {"bibtex": "@misc{outdated,\n}"}}
    datasets = {"bbcsport": {"bibtex": "@misc{data,\n}", "credit": "Its makers"}}
    return [write(tmp_path_factory.mktemp("page"), cells, datasets=datasets, methods=methods)]


@pytest.fixture(scope="module")
def report(results):
    return page(Parts(summarise(results), {}))


def test_the_report_loads_nothing_and_runs_only_its_own_script(report):
    links = re.findall(r'(?:src|href)="([^"]{0,14})', report)
    assert {link for link in links if not link.startswith("#")} == {"data:image/png"}
    assert "url(" not in report and "@import" not in report
    assert report.count("<script") == 1


def test_the_report_has_every_part(report):
    text = unescape(report)
    parts = [
        "6 finished",
        "58.62",
        "-49.62",
        f"{HOSTILE} on Bbcsport: 2 runs failed",
        "ratio 0.1, seed 1, shuffled",
        ERROR,
        BIBTEX,
        "@misc{data,\n}</pre>",
        get("mimb").info.citation.bibtex,
        "Its makers",
        "numpy 2.0.0",
        "bbcsport 0a",
        "Baselines. We",
    ]
    assert [part for part in parts if part not in text] == []


@pytest.mark.slow
@needs_browser
def test_sorting_and_copying_in_a_browser(results, report, tmp_path):
    assert seen_in_browser(report + DRIVER, tmp_path) == {
        "title": "mvclust: toy",
        "orders": [
            ["Bbcsport", "MIMB", "CONCAT", "BSV", HOSTILE],
            ["Bbcsport", "BSV", "CONCAT", "MIMB", HOSTILE],
            ["Bbcsport", HOSTILE, "BSV", "CONCAT", "MIMB"],
        ],
        "copied": render(results, "latex"),
        "status": "Copied",
        "images": [True, True],
    }


def test_the_paragraph_says_what_was_run(tmp_path):
    grid = [point([0.5] * 3, {"beta": beta}) for beta in (1, 2)]
    cells = [
        cell("a", [0.5] * 3, ratio=0.1, record={"repeats": 20}),
        cell("a", [0.5] * 3, ratio=0.3, record={"repeats": 20}, params={"lam": 0.01}),
        cell("b", points=grid, ratio=0.1, select="other-seeds", run={"impute": "mean"}),
        cell("c", [0.5, "failed"], ratio=0.1, row_order="stored", run={"preprocess": "tfidf"}),
    ]
    protocol = {"name": "random-missing", "masks": "published"}
    results = write(tmp_path, cells, protocol=protocol, methods={"a": {"preprocess": "unit"}})
    text = plain(" ".join(setup_text(summarise([results]), ["acc", "nmi_max"]).values()))
    facts = [
        "Toy has 100 samples, 3 views and 4 classes",
        "removed from each view is 10% and 30%",
        "the same published masks",
        "3 seeds for A and B; 2 seeds for C",
        "Each fit of A is scored by the mean of 20 runs",
        "in the order of the data file for C",
        "unit length per sample for A; left to the method's own scaling, if any, for B;",
        "For B, missing views get mean imputation",
        "true labels chooses beta per dataset and ratio, by the mean ACC on the other seeds",
        "A at ratio 0.3 (lam=0.01)",
        "the larger of the two entropies",
        "Of 14 runs, some gave no score: 1 failed",
    ]
    assert [fact for fact in facts if fact not in text] == []
