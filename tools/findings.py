"""The page of findings and its figures, from the stored runs of the suite `standard`."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import kendalltau, wilcoxon

from mvclust._utils.text import listing
from mvclust.config.schema import PAGE
from mvclust.data.cards import get_card
from mvclust.data.preprocess import PAPER
from mvclust.leaderboard.ranking import RANKED, Leaderboard
from mvclust.methods.registry import OURS
from mvclust.report.figures.chart import Chart
from mvclust.report.figures.gallery import images
from mvclust.report.figures.style import legend_below, look, panel
from tools.leaderboard import beside_defaults, paired_acc, stored_board, whole_scores

_REFERENCES = ("knn-spectral", "view1", "bsv")


class Finding(NamedTuple):
    name: str
    question: str
    #: The answer in two sentences, for the README.
    summary: str
    sentences: list[str]
    draw: Callable[[], Figure]


def page() -> str:
    board = stored_board("standard")
    parts = [
        "# What the leaderboard shows",
        "These findings come from the stored runs of the [suite `standard`](leaderboard.md), "
        f"which has {len(board.datasets)} datasets. Half of their samples lack some views.\n"
        "ACC is the share of samples in the right cluster, and a point is one percent of ACC. "
        "`make docs` writes this page from the records.",
    ]
    for finding in _findings():
        image = f"![{finding.question}](images/finding-{finding.name}.png)"
        parts += [f"## {finding.question}", "\n".join(finding.sentences), image]
    return "\n\n".join(parts) + "\n"


def summaries() -> str:
    n_datasets = len(stored_board("standard").datasets)
    opening = f"These results are from {n_datasets} datasets in which half the samples lack views."
    return "\n".join([opening, "", *(f"- {finding.summary}" for finding in _findings())])


def draw(folder: Path) -> None:
    for finding in _findings():
        chart = Chart([], "", finding.draw, width=PAGE)
        (folder / f"finding-{finding.name}.png").write_bytes(images(chart, ["png"], 110)["png"])


def _findings() -> list[Finding]:
    board = stored_board("standard")
    return [_scaling(board), _tuning(), _references(board), _domains(board), _picking()]


def _scaling(board: Leaderboard) -> Finding:
    means = {name: 100 * x.mean(axis=0) for name, x in beside_defaults(PAPER).items()}
    means = {name: pair for name, pair in means.items() if pair[0] != pair[1]}
    gains = {name: new - old for name, (old, new) in means.items()}
    old, new = _mean_ranks(replace(board, settings=[PAPER])), _mean_ranks(board)
    most = max(gains, key=gains.__getitem__)
    sentences = [
        f"With mvclust's [scaling and repairs](scaling.md) in place of their authors' settings, "
        f"{len(gains)} methods change by {np.mean([*gains.values()]):+z.1f} points on average.",
        f"{sum(gain > 0 for gain in gains.values())} of them gain, and {most} gains the most, "
        f"{gains[most]:.1f} points.",
        f"Kendall's τ between the two rankings is {_tau(old, new):.2f}. It would be 1 if they "
        "agreed, and near 0 if they were unrelated.",
        "These gains are optimistic, since these datasets helped to choose the scaling.",
    ]
    series = {x: {n: means[n][i] for n in means} for i, x in enumerate(("As published", "Default"))}
    summary = (
        "**Preprocessing matters.** One good scaling of the features, with a few repairs, changes "
        f"the ACC of the methods by {np.mean([*gains.values()]):+z.1f} percentage points on "
        "average. The figure shows each method."
    )
    figure = _dots(series, "Mean ACC (%)")
    return Finding("scaling", "What is the scaling worth?", summary, sentences, figure)


def _tuning() -> Finding:
    changes = {
        rule: {name: 100 * (x[:, 0] - x[:, 1]) for name, x in beside_defaults(rule).items()}
        for rule in ("other-datasets", "silhouette", "best")
    }
    mean = {rule: np.concatenate([*own.values()]).mean() for rule, own in changes.items()}
    pairs = sum(map(len, changes["best"].values()))
    sentences = [
        f"Most papers report the best of several settings, chosen with the labels. Out of eight "
        f"settings, that (`best`) changes ACC by {mean['best']:+z.1f} points, on average over "
        f"{pairs} pairs of method and dataset.",
        f"A user without labels cannot do that. Choosing on the other datasets gives "
        f"{mean['other-datasets']:+z.1f}. Choosing by the silhouette, which measures how well the "
        f"clusters are separated, gives {mean['silhouette']:+z.1f}.",
        "The settings are compared on one seed, and the chosen one is scored on all the seeds.",
    ]
    series = {rule: {name: x.mean() for name, x in own.items()} for rule, own in changes.items()}
    figure = _dots(series, "Change from the defaults, in points", has_zero=True)
    summary = (
        "**Tuning helps mainly when it uses the labels.** Choosing parameters with the labels, as "
        f"most papers do, changes ACC by {mean['best']:+z.1f} points. Without them, the change is "
        f"at most {max(mean['other-datasets'], mean['silhouette']):+z.1f}."
    )
    return Finding("tuning", "What does tuning with the labels add?", summary, sentences, figure)


def _references(board: Leaderboard) -> Finding:
    rows = {entrant.label: entrant for entrant in board.entrants}
    methods = [x.entrant for x in board.parts[RANKED] if x.entrant.label not in _REFERENCES]
    rivals = {
        "knn-spectral": "[`knn-spectral`](methods/knn-spectral.md), which only adds up the views' "
        "neighbour graphs",
        "bsv": "[BSV](methods/bsv.md), which is k-means on the one view that the labels pick",
    }
    sentences, series = [], {}
    for label, words in rivals.items():
        leads = {x.name: 100 * paired_acc(x, rows[label]) @ [1, -1] for x in methods}
        ahead = [name for name, lead in leads.items() if lead.mean() > 0]
        clear = [name for name in ahead if wilcoxon(leads[name]).pvalue < 0.05]
        names = f": {listing(clear)}" if 0 < len(clear) <= 6 else ""
        sentences += [
            f"{len(ahead)} of {len(methods)} methods have a higher mean ACC than {words}.",
            f"The lead is significant for {len(clear)}{names}.",
        ]
        series[f"Against {rows[label].name}"] = {name: x.mean() for name, x in leads.items()}
    sentences.append(
        "We use Wilcoxon's test over the datasets at the 5% level, and do not correct for the "
        "number of tests."
    )
    figure = _dots(dict(reversed(series.items())), "Mean lead in points", has_zero=True)
    leads_over_simplest = next(iter(series.values())).values()
    summary = (
        f"**A simple baseline is hard to beat.** {sum(x > 0 for x in leads_over_simplest)} of "
        f"{len(methods)} methods have a higher mean ACC than spectral clustering on the sum of the "
        "views' neighbour graphs."
    )
    question = "How many methods beat a simple baseline?"
    return Finding("references", question, summary, sentences, figure)


def _domains(board: Leaderboard) -> Finding:
    chosen = {
        domain: [name for name in board.datasets if get_card(name).domain == domain]
        for domain in ("text", "images")
    }
    text, pictures = (_mean_ranks(replace(board, datasets=x)) for x in chosen.values())
    both = [name for name in text if name in pictures]
    sentences = [
        f"Kendall's τ between the rankings on the {len(chosen['text'])} sets of texts and on the "
        f"{len(chosen['images'])} sets of images is {_tau(text, pictures):.2f}, over {len(both)} "
        "methods.",
        f"The first three on texts are {listing(list(text)[:3])}. On images they are "
        f"{listing(list(pictures)[:3])}.",
    ]
    series = {"Texts": {x: text[x] for x in both}, "Images": {x: pictures[x] for x in both}}
    figure = _dots(series, "Mean rank, where 1 is best", is_lower_better=True)
    summary = (
        "**The ranking depends on the kind of data.** The rank correlation between the rankings on "
        f"texts and on images is {_tau(text, pictures):.2f}, where 1 would be full agreement."
    )
    question = "Do texts and images agree on the ranking?"
    return Finding("domains", question, summary, sentences, figure)


def _picking() -> Finding:
    rows, scores = whole_scores()
    choices = list(combinations(range(scores.shape[1]), 4))
    means = scores[:, choices].mean(axis=2)
    with_ours = Counter(rows[i].name for i in means.argmax(axis=0))
    means[[row.label == OURS for row in rows]] = 0
    wins = Counter(rows[i].name for i in means.argmax(axis=0))
    first, most = with_ours.most_common(1)[0]
    sentences = [
        f"A paper often has four datasets. There are {len(choices):,} ways to pick four of these.",
        f"Of the {len(rows)} methods that have a score on every dataset, {len(with_ours)} have the "
        f"highest mean ACC for some choice. {first} has it for {most / len(choices):.0%} of the "
        "choices.",
        "CoFuse is our own method, and we developed it on most of these datasets. Without it, "
        f"{len(wins)} of {len(rows) - 1} methods can be made to win.",
    ]
    figure = _dots({"Wins": wins}, "Choices of four datasets won, without CoFuse", is_log=True)
    summary = (
        f"**Four datasets prove little.** {len(wins)} of {len(rows) - 1} methods come first on "
        "some choice of four datasets, if we leave out our own."
    )
    question = "How many methods can win on four chosen datasets?"
    return Finding("picking", question, summary, sentences, figure)


def _mean_ranks(board: Leaderboard) -> dict[str, float]:
    return {x.entrant.name: x.mean_rank.value for x in board.parts[RANKED] if x.mean_rank}


def _tau(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    both = [name for name in first if name in second]
    return float(kendalltau([first[x] for x in both], [second[x] for x in both]).statistic)


def _dots(
    series: Mapping[str, Mapping[str, float]],
    axis: str,
    *,
    has_zero: bool = False,
    is_log: bool = False,
    is_lower_better: bool = False,
) -> Callable[[], Figure]:
    """A line for each method, with a dot for each series. The last series gives the order."""

    def drawn() -> Figure:
        *_, last = series.values()
        names = sorted(last, key=last.__getitem__, reverse=is_lower_better)
        figure, axes = panel("", 0.7 + 0.125 * len(names))
        handles = []
        for index, values in enumerate(series.values()):
            row = [values.get(name, np.nan) for name in names]
            handles += axes.plot(row, names, **look(index) | {"linestyle": "none"})
        if has_zero:
            axes.axvline(0, color="0.4", linewidth=0.8)
        axes.set(xlabel=axis, xscale="log" if is_log else "linear", ylim=(-0.7, len(names) - 0.3))
        axes.grid()
        if len(series) > 1:
            legend_below(figure, handles, list(series))
        return figure

    return drawn
