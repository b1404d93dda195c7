"""What reports take from today's cards, whatever the results have stored."""

from mvclust._utils.tex import escape
from mvclust.report.references import references
from mvclust.report.setup_text import setup_text
from mvclust.report.tables.rendering import render
from mvclust.results.cells import summarise
from tests.report.folders import cell, write


def results(folder, *cards):
    facts = {name: {"card": name, "bibtex": "@misc{outdated,\n}"} for name in cards}
    return [write(folder, [cell("bsv", [0.5], dataset=name) for name in cards], datasets=facts)]


def test_a_note_says_where_the_labels_shaped_the_views(tmp_path):
    text = " ".join(render(results(tmp_path, "hdigit", "iris", "gone")).split())
    assert "Labels in the views, Hdigit: The two views of a sample are different images" in text
    assert text.count("Labels in the views") == 1


def test_each_paper_of_a_card_is_cited_once(tmp_path):
    cells = summarise(results(tmp_path, "hdigit", "mnist-usps", "still-db", "gone"))
    cited = references(cells)
    keys = ["zhao2016incomplete", "lecun1998gradient", "hull1994database", "outdated"]
    assert (list(cited.entries), cited.missing, cited.uncited) == (keys, [], ["Still-Db"])
    assert "author = {Jonathan J. Hull}" in cited.entries["hull1994database"]
    assert "pages = {550--554}" in cited.entries["hull1994database"]
    latex = escape(" ".join(setup_text(cells, ["acc"]).values()))
    assert r"Hdigit{~\cite{lecun1998gradient,hull1994database}}" in latex
    assert "Still-Db" in latex and "Still-Db{" not in latex
