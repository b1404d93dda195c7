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
            podium = places(rivals, metric, partial(_rounded, rivals[0], metric, options))
            p_values = cells_against_best(rivals, metric) if options.significance else {}
            for cell in rivals:
                asides = (
                    _shortfall(cell, metric, seeds),
                    cluster_counts(cell.wrong_counts),
                    _beside_paper(cell, metric, options),
                )
                entries[cell, metric] = Entry(
                    text=_figure(cell, metric, options),
                    value=cell.mean(metric),
                    place=podium[cell] if podium.get(cell) in (1, 2) else None,
                    mark=HOME * (cell.is_home and metric not in TIMES and cell.n(metric) > 0)
                    + NOT_WORSE * (p_values.get(cell, 0) > ALPHA),
                    aside="; ".join(filter(None, asides)),
                )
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


def _beside_paper(cell: Cell, metric: str, options: Options) -> str:
    if not options.vs_paper or (paper := compare(cell, metric)) is None:
        return ""
    text = _number(paper.mean, cell, metric, options) + (ERRATUM if paper.erratum else "")
    if paper.difference is None or paper.ours is None:
        return f"paper {text}"
    text += f", {_number(paper.difference, cell, metric, options, '+')}"
    if paper.metric != metric:
        variant = paper.metric.partition("_")[2] or "arithmetic"
        text += f" at {variant} {_number(paper.ours, cell, metric, options)}"
    return text
