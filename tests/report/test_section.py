"""An author's experiments section: its set-up text, its figures of learning, and its costs."""

import numpy as np
import pytest
from matplotlib import rc_context

import mvclust
from mvclust._utils.tex import plain
from mvclust.report.figures.style import canvas
from mvclust.report.setup_text import setup_text
from mvclust.report.tables.rendering import render
from mvclust.results.cells import summarise
from tests.lab import Lab
from tests.report.folders import cell, write

NET = """
import time
import numpy as np
from sklearn.cluster import KMeans
class Net:
    def __init__(self, n_clusters, random_state, rate=0.25, weighted=True, megabytes=0):
        self.model, self.megabytes = KMeans(n_clusters, random_state=random_state), megabytes
    def fit_predict(self, Xs):
        held = np.ones(self.megabytes * 125_000)
        time.sleep(0.1)
        del held
        self.embedding_ = np.nan_to_num(np.hstack(Xs))
        labels = self.model.fit_predict(self.embedding_)
        self.labels_by_epoch_ = [labels * 0, labels]
        self.losses_ = {"fit": [4, 2], "_contrast": [3, 1], "broken": "no numbers"}
        self.weights_ = np.arange(len(Xs)) + 1
        return labels
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("author"))
    (lab.folder / "net.py").write_text(NET)
    rows = {
        "w/o weights": {"params": {"weighted": False}},
        "Ours": {},
        "Sweep": {"grid": {"megabytes": [0, 200]}},
    }
    lab.config(["pic", *({"name": "net.py:Net", "label": x, **rows[x]} for x in rows)])
    lab.cli("run", lab.folder / "study.yaml", "--out", lab.folder / "results", "-j1")
    return lab.folder / "results"


@pytest.mark.slow
def test_the_set_up_has_a_papers_paragraphs(results, tmp_path):
    mvclust.write_report(results, tmp_path, "latex", limit=0)
    text = (tmp_path / "setup.tex").read_text()
    headings = [part.partition(".")[0] for part in text.split(r"\paragraph{")[1:]]
    assert headings == ["Datasets", "Baselines", "Protocol", "Metrics", "Implementation"]
    assert r"We compare Ours with PIC{~\cite{wang2019spectral}} (IJCAI 2019). The rows" in text
    assert "``Sweep'' and ``w/o weights'' are variants of Ours" in text
    assert "The defaults of Ours are rate=0.25, weighted=true" in text
    assert r"toy & 60 & 3 & 3 &" in text


@pytest.mark.slow
def test_the_harness_scores_each_epoch_and_draws_what_a_method_hands_over(results):
    figures = mvclust.plot(results, kind="losses,epochs,weights", methods="Ours")
    losses, epochs, weights = (figure.axes[0] for figure in figures.values())
    assert [[*line.get_ydata()] for line in losses.lines] == [[4, 2], [3, 1]]
    acc = mvclust.read_runs(results).query("method == 'Ours'")["acc"].mean()
    assert epochs.lines[0].get_ydata() == pytest.approx([100 / 3, 100 * acc], abs=1e-3)
    assert [bar.get_height() for bar in weights.patches] == [1, 2, 3]


def test_the_maps_of_several_methods_stand_side_by_side(results):
    (figure,) = mvclust.plot(results, kind="tsne", methods=["pic", "Ours"]).values()
    assert [axes.get_title() for axes in figure.axes] == ["PIC", "Ours"]


def test_peak_memory_is_what_the_fit_held(results):
    runs = mvclust.read_runs(results).query("method == 'Sweep'")
    is_large = np.array([params["megabytes"] > 0 for params in runs["params"]])
    assert runs["peak_memory"][is_large].between(190, 300).all()
    assert (runs["peak_memory"][~is_large] < 100).all()


@pytest.mark.parametrize(("n", "width"), [(3, 3.4), (3, 5), (3, 7), (5, 7)])
def test_every_row_of_panels_is_centred(n, width):
    with rc_context({"figure.figsize": (width, width), "font.size": 7.5}):
        _, every = canvas(["x"] * n, 2.2, 2)
    places = [axes.get_subplotspec() for axes in every]
    last = [x.colspan for x in places if x.rowspan == places[-1].rowspan]
    assert last[0].start == places[0].get_gridspec().ncols - last[-1].stop
    assert n > 3 or last[0].start == 0


def test_a_paper_says_once_where_defaults_were_set_and_names_troubled_baselines(tmp_path):
    troubled = {"converged": False, "warnings": ["B put over 90% of the samples in one cluster"]}
    cells = [cell("a", [0.9, 0.8]), cell("b", [0.5, 0.4], record=troubled)]
    name = cells[0]["dataset"]
    found = write(
        tmp_path, cells, datasets={name: {"card": name}}, methods={"a": {"chosen_on": [name]}}
    )
    for style in ("mimb", "amkc", "elrta", "wide"):
        assert "§" in render([found], style=style)
        assert r"\S" not in render([found], "latex", style=style)
    text = plain(setup_text(summarise([found]), ["acc"])["Implementation"])
    assert text.count("The default parameters were set, using the labels, on") == 1
    assert "in 2 of 2 runs of B: B put over 90% of the samples in one cluster." in text
    assert "most runs of B stopped at the cap of iterations" in text


@pytest.mark.parametrize("other", [{}, {"shipped": True}, {"cpu": "another"}])
def test_times_from_different_machines_are_not_ranked(tmp_path, other):
    def timed(method, seconds, **fields):
        return cell(method, [{"acc": 0.5, "seconds": seconds + i / 99} for i in range(5)], **fields)

    found = write(tmp_path, [timed("a", 1, record={"time": 9}), timed("b", 5, record=other)])
    text = render([found], "latex", metrics=["seconds"], significance=True)
    assert (r"\textbf{1." in text, r"\bullet" in text) == (not other, not other)
    assert ("--rerun b" in text) == bool(other) and "--rerun a" not in text
