"""What a table prints for one cell and metric: the figure, its place, and what qualifies it."""

from collections import Counter
from functools import partial

from mvclust.metrics import LOWER_IS_BETTER, TIMES
from mvclust.report.model import ERRATUM, HOME, NOT_WORSE, Entry, Options
from mvclust.report.words import GAP_WORDS, cluster_counts
from mvclust.results.blocks import Block, contests
from mvclust.results.published import compare
from mvclust.results.ranks import places
from mvclust.results.selection import GAPS
from mvclust.results.significance import ALPHA, cells_against_best
from mvclust.results.summary import Cell


def in_percent(style: str, metric: str) -> bool:
    """The ELRTA paper prints fractions, the others percentages."""
    return style != "elrta" and metric not in LOWER_IS_BETTER


def usual_seeds(cells: list[Cell]) -> int:
    """The commonest number of planned seeds."""
    planned = Counter(cell.n("acc") + len(cell.gaps) for cell in cells)
    return max(planned, key=lambda n: (planned[n], n))


def block_entries(block: Block, options: Options) -> dict[tuple[Cell, str], Entry]:
    """The entry of each cell and metric. Means that print alike share a place."""
    entries = {}
    seeds = usual_seeds(block.cells)
    for rivals in contests(block):
        for metric in options.metrics_of(rivals[0]):
            shown = {cell: _variant(cell, metric, options) for cell in rivals}
            alike = rivals if set(shown.values()) == {metric} else []
            podium = places(alike, metric, partial(_rounded, rivals[0], metric, options))
            p_values = cells_against_best(alike, metric) if options.significance and alike else {}
            for cell, own in shown.items():
                asides = (
                    own.removeprefix("nmi").lstrip("_") or "arithmetic" if own != metric else "",
                    _shortfall(cell, metric, seeds),
                    cluster_counts(cell.wrong_counts),
                )
                entries[cell, metric] = Entry(
                    text=_figure(cell, own, options),
                    value=cell.mean(own),
                    place=podium[cell] if podium.get(cell) in (1, 2) else None,
                    mark=HOME * (cell.is_home and metric not in TIMES and cell.n(metric) > 0)
                    + NOT_WORSE * (p_values.get(cell, 0) > ALPHA),
                    aside="; ".join(filter(None, asides)),
                )
    return entries


def paper_entries(cell: Cell, metric: str, options: Options) -> dict[str, Entry]:
    """The printed figure, and ours minus it, by their headings."""
    if not options.vs_paper or (paper := compare(cell, metric)) is None:
        return {}
    printed = _number(paper.mean, cell, metric, options)
    entries = {"paper": Entry(printed, paper.mean, mark=ERRATUM * bool(paper.erratum))}
    if (gap := paper.difference) is not None:
        entries["Δ"] = Entry(_number(gap, cell, metric, options, "+"), gap)
    return entries


def _number(value: float, cell: Cell, metric: str, options: Options, plus: str = "") -> str:
    percent = in_percent(cell.style, metric)
    usual = 2 if percent or metric in TIMES else 3
    digits = usual if options.digits is None else options.digits
    return f"{100 * value if percent else value:{plus}z.{digits}f}"


def _rounded(cell: Cell, metric: str, options: Options, value: float) -> float:
    return float(_number(value, cell, metric, options))


def _figure(cell: Cell, metric: str, options: Options) -> str:
    if not cell.n(metric):
        if cell.n("acc") or not cell.gaps:
            return "n/a"
        return ", ".join(GAP_WORDS[gap] for gap in GAPS if gap in cell.gaps.values())
    figures = (cell.mean(metric), cell.std(metric))
    return "±".join(_number(x, cell, metric, options) for x in figures if x is not None)


def _shortfall(cell: Cell, metric: str, seeds: int) -> str:
    if not cell.n(metric) or (cell.n(metric) == seeds and not cell.gaps):
        return ""
    gaps = Counter(cell.gaps.values())
    reasons = (f"{gaps[gap]} {GAP_WORDS[gap]}" for gap in GAPS if gaps[gap])
    return ", ".join([f"n={cell.n(metric)}", *reasons])


def _variant(cell: Cell, metric: str, options: Options) -> str:
    """Beside a paper's NMI, ours is normalised as that probably was."""
    paper = compare(cell, metric) if options.vs_paper else None
    return paper.metric if paper and paper.ours is not None else metric
