"""What a table prints for one cell and metric: the figure, its place, and what qualifies it."""

from collections import Counter
from typing import TypeVar

from mvclust.config.outputs import TableConfig
from mvclust.metrics import LOWER_IS_BETTER, TIMES
from mvclust.report.model import ERRATUM, HOME, OUTCOMES, Entry, metrics_of
from mvclust.report.words import GAP_WORDS, cluster_counts
from mvclust.results.blocks import Block, contests
from mvclust.results.choosing import rows_named
from mvclust.results.published import compare
from mvclust.results.selection import GAPS
from mvclust.results.significance import Comparison, compare_cells, sign
from mvclust.results.summary import Cell, average

_Rival = TypeVar("_Rival")


def in_percent(style: str, metric: str) -> bool:
    """The ELRTA paper prints fractions, the others percentages."""
    return style != "elrta" and metric not in LOWER_IS_BETTER


def usual_seeds(cells: list[Cell]) -> int:
    """The commonest number of planned seeds."""
    planned = Counter(cell.n("acc") + len(cell.gaps) for cell in cells if not cell.quoted)
    return max(planned, key=lambda n: (planned[n], n), default=0)


def comparisons(
    block: Block, rivals: list[Cell], metric: str, options: TableConfig
) -> dict[Cell, Comparison]:
    """The tests that were asked for, in one of the block's contests."""
    if options.against:
        return compare_cells(rivals, metric, rows_named(block.cells, options.against))
    return compare_cells(rivals, metric) if options.significance else {}


def block_entries(block: Block, options: TableConfig) -> dict[tuple[Cell, str], Entry]:
    """The entry of each cell and metric. Means that print alike share a place."""
    entries = {}
    seeds = usual_seeds(block.cells)
    for rivals in contests(block):
        for metric in metrics_of(rivals[0], options):
            shown = {cell: _variant(cell, metric, options) for cell in rivals}
            alike = rivals if set(shown.values()) == {metric} else []
            ranked = (cell for cell in alike if cell.is_ranked and cell.n(metric))
            podium = places({cell: _merit(cell, metric, options) for cell in ranked})
            outcomes = {c: x.outcome for c, x in comparisons(block, alike, metric, options).items()}
            for cell, own in shown.items():
                asides = (
                    own.removeprefix("nmi").lstrip("_") or "arithmetic" if own != metric else "",
                    _shortfall(cell, metric, seeds),
                    cluster_counts(cell.wrong_counts),
                )
                entries[cell, metric] = Entry(
                    text=_figure(cell, own, options),
                    value=cell.mean(own),
                    place=podium.get(cell),
                    mark=HOME * (cell.is_home and metric not in TIMES and cell.n(metric) > 0)
                    + OUTCOMES.get(outcomes.get(cell, ""), ""),
                    aside="; ".join(filter(None, asides)),
                    outcome=outcomes.get(cell, ""),
                )
    return entries


def average_entries(
    rows: dict[str, list[Cell]], metric: str, options: TableConfig
) -> dict[str, Entry]:
    """The mean of each row's means. It is ranked if they all are, and never tested."""
    means = {name: average([c.mean(metric) or 0 for c in row]) for name, row in rows.items()}
    texts = {name: number(means[name], row[0], metric, options) for name, row in rows.items()}
    ranked = [name for name, row in rows.items() if all(cell.is_ranked for cell in row)]
    podium = places({name: sign(metric) * float(texts[name]) for name in ranked})
    return {
        name: Entry(
            texts[name],
            means[name],
            podium.get(name),
            HOME * (metric not in TIMES and any(cell.is_home for cell in row)),
            "runs missing" * any(cell.gaps for cell in row),
        )
        for name, row in rows.items()
    }


def paper_entries(cell: Cell, metric: str, options: TableConfig) -> dict[str, Entry]:
    """The printed figure, and ours minus it, by their headings."""
    if not options.vs_paper or (paper := compare(cell, metric)) is None:
        return {}
    printed = number(paper.mean, cell, metric, options)
    entries = {"paper": Entry(printed, paper.mean, mark=ERRATUM * bool(paper.erratum))}
    if (gap := paper.difference) is not None:
        entries["Δ"] = Entry(number(gap, cell, metric, options, "+"), gap)
    return entries


def number(value: float, cell: Cell, metric: str, options: TableConfig, plus: str = "") -> str:
    percent = in_percent(cell.style, metric)
    usual = 2 if percent or metric in TIMES else 3
    digits = usual if options.digits is None else options.digits
    return f"{100 * value if percent else value:{plus}z.{digits}f}"


def places(merits: dict[_Rival, float]) -> dict[_Rival, int]:
    """The first and second of two or more. Equal merits share a place."""
    best = sorted(set(merits.values()), reverse=True)[:2] if len(merits) > 1 else []
    return {rival: best.index(merit) + 1 for rival, merit in merits.items() if merit in best}


def _merit(cell: Cell, metric: str, options: TableConfig) -> float:
    return sign(metric) * float(number(cell.mean(metric) or 0, cell, metric, options))


def _figure(cell: Cell, metric: str, options: TableConfig) -> str:
    if cell.mean(metric) is None:
        if cell.n("acc") or not cell.gaps:
            return "–" if cell.quoted else "n/a"
        return ", ".join(GAP_WORDS[gap] for gap in GAPS if gap in cell.gaps.values())
    figures = (cell.mean(metric), cell.std(metric) if options.std else None)
    return "±".join(number(x, cell, metric, options) for x in figures if x is not None)


def _shortfall(cell: Cell, metric: str, seeds: int) -> str:
    if not cell.n(metric) or (cell.n(metric) == seeds and not cell.gaps):
        return ""
    gaps = Counter(cell.gaps.values())
    reasons = (f"{gaps[gap]} {GAP_WORDS[gap]}" for gap in GAPS if gaps[gap])
    return ", ".join([f"n={cell.n(metric)}", *reasons])


def _variant(cell: Cell, metric: str, options: TableConfig) -> str:
    """Beside a paper's NMI, ours is normalised as that probably was."""
    paper = compare(cell, metric) if options.vs_paper else None
    return paper.metric if paper and paper.ours is not None else metric
