"""The short verdict that follows a paper's tables."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from tabulate import tabulate

from mvclust._utils.collections import group
from mvclust._utils.text import count, listing
from mvclust.reproduction.papers import Paper
from mvclust.reproduction.verdicts import MARGIN, Verdict
from mvclust.results.cells import Cell

GAP_COLUMNS = ("Cell", "Published", "Defaults", "Tuned", "Within noise", "Best start")
HINDSIGHT = (
    "The checks of noise and of the best start were added after we had seen the results. They show "
    "what could explain a gap, not what the authors did, and they accuse nobody."
)
_MEANINGS = {
    "reproduced": f"reproduced, to within {100 * MARGIN:g} points",
    "reached by tuning": "reached only by tuning the parameters with the labels",
    "higher": "higher than published",
    "lower": "lower than published, even when tuned",
}


def summary(paper: Paper, verdicts: list[Verdict]) -> str:
    """The counts, the paper's claim and the cells below print, all by ACC."""
    own = [v for v in verdicts if (v.row["paper"], v.row["metric"]) == (paper.name, "acc")]
    words = Counter(v.word for v in own)
    lines = [f"The {paper.name} paper has {len(own)} values of ACC. Ours are:"]
    lines += [f"{words[word]:5} {meaning}" for word, meaning in _MEANINGS.items()]
    if obstacles := listing(v.obstacle for v in own if v.obstacle):
        lines.append(f"{words['not comparable']:5} not comparable, because of {obstacles}")
    parts = ["\n".join([*lines, *_claim(paper, own)])]
    if lower := [gap_row(v) for v in own if v.word == "lower"]:
        meaning = (
            "Within noise: the published number is within the spread of our runs. Best start: we "
            f"pick the best of 20 starts of k-means with the labels. {HINDSIGHT}"
        )
        parts += [tabulate(lower, GAP_COLUMNS, disable_numparse=True), textwrap.fill(meaning, 100)]
    return "\n\n".join(parts)


def gap_row(verdict: Verdict) -> list[str]:
    """Its fields under `GAP_COLUMNS`."""
    assert verdict.default_cell
    cell, reaches = verdict.default_cell, verdict.best_start_reaches == "yes"
    return [
        f"{cell.method_info.title} on {column(cell)}",
        *map(points, (verdict.printed, verdict.default, verdict.tuned)),
        verdict.within_noise,
        points(verdict.best_start) + (", reaches the paper" if reaches else ""),
    ]


def column(cell: Cell) -> str:
    """Its dataset, and its ratio if it has a single one."""
    return cell.dataset_info.title + (f" at {cell.ratio}" if isinstance(cell.ratio, float) else "")


def points(score: float | None) -> str:
    return "" if score is None else f"{100 * score:.1f}"


def _claim(paper: Paper, verdicts: list[Verdict]) -> Iterator[str]:
    comparable = (v for v in verdicts if not v.obstacle)
    columns = group(comparable, lambda v: (v.row["dataset"], v.row["ratio"])).values()
    firsts = [max(rivals, key=lambda v: v.default or 0).row["registry_name"] for rivals in columns]
    if firsts:
        won, total = firsts.count(paper.name.lower()), count(len(firsts), "comparable column")
        yield f"At the defaults, {paper.name} has the highest ACC in {won} of the {total}."
