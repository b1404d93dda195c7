"""What a table prints for each cell and metric, and the headings that it stands under."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from mvclust._utils.collections import average, group
from mvclust._utils.tex import cite
from mvclust.citation import bibtex_key
from mvclust.config.schema import TableConfig
from mvclust.config.styles import STYLES
from mvclust.metrics import COSTS, LOWER_IS_BETTER, METRICS
from mvclust.report.tables.model import (
    CHOSEN,
    ERRATUM,
    OUTCOMES,
    QUOTED,
    TUNED_ON,
    Entry,
    metrics_of,
)
from mvclust.report.words import GAP_WORDS, cluster_counts, view_numbers
from mvclust.results.blocks import Block, contests, ratios_of, rows_named
from mvclust.results.cells import Cell
from mvclust.results.published import compare
from mvclust.results.statistics import Comparison, can_compare, compare_cells, sign
from mvclust.results.tuning_rules import GAPS

_Rival = TypeVar("_Rival")

AVERAGE = "Average"


def in_percent(style: str, metric: str) -> bool:
    return STYLES[style].in_percent and metric not in LOWER_IS_BETTER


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
            is_fair = set(shown.values()) == {metric} and can_compare(rivals, metric)
            alike = rivals if is_fair else []
            ranked = (cell for cell in alike if cell.is_ranked and cell.n(metric))
            podium = places({cell: _merit(cell, metric, options) for cell in ranked})
            outcomes = {c: x.outcome for c, x in comparisons(block, alike, metric, options).items()}
            for cell, variant in shown.items():
                asides = (
                    variant.removeprefix("nmi").lstrip("_") or "arithmetic"
                    if variant != metric
                    else "",
                    _shortfall(cell, metric, seeds),
                    cluster_counts(cell.wrong_counts),
                )
                entries[cell, metric] = Entry(
                    text=_figure(cell, variant, options),
                    value=cell.mean(variant),
                    place=podium.get(cell),
                    mark=_development_mark([cell], metric)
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
    if not can_compare((cell for name in ranked for cell in rows[name]), metric):
        ranked = []
    podium = places({name: sign(metric) * float(texts[name]) for name in ranked})
    return {
        name: Entry(
            texts[name],
            means[name],
            podium.get(name),
            _development_mark(row, metric),
            "runs missing" if any(cell.gaps for cell in row) else "",
        )
        for name, row in rows.items()
    }


def paper_entries(cell: Cell, metric: str, options: TableConfig) -> dict[str, Entry]:
    """The printed figure, and ours minus it, by their headings."""
    if not options.vs_paper or (paper := compare(cell, metric)) is None:
        return {}
    printed = number(paper.mean, cell, metric, options)
    entries = {"paper": Entry(printed, paper.mean, mark=ERRATUM if paper.erratum else "")}
    if (gap := paper.difference) is not None:
        entries["Δ"] = Entry(number(gap, cell, metric, options, "+"), gap)
    return entries


def number(value: float, cell: Cell, metric: str, options: TableConfig, plus: str = "") -> str:
    percent = in_percent(cell.style, metric)
    usual = 2 if percent or metric in COSTS else 3
    digits = usual if options.digits is None else options.digits
    return f"{100 * value if percent else value:{plus}z.{digits}f}"


def places(merits: dict[_Rival, float]) -> dict[_Rival, int]:
    """The first and second place, if there are two rivals or more. Equal merits share a place."""
    best = sorted(set(merits.values()), reverse=True)[:2] if len(merits) > 1 else []
    return {rival: best.index(merit) + 1 for rival, merit in merits.items() if merit in best}


def _development_mark(cells: list[Cell], metric: str) -> str:
    """The mark for a score whose dataset shaped the method's defaults."""
    is_shaped = any(cell.is_tuned_on_dataset and cell.n(metric) for cell in cells)
    return TUNED_ON if is_shaped and metric not in COSTS else ""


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
    """The metric to show. Beside a paper's NMI, ours is normalised as the paper's probably was."""
    paper = compare(cell, metric) if options.vs_paper else None
    return paper.metric if paper and paper.ours is not None else metric


class Placed(NamedTuple):
    """An entry with its headings. It has one cell, or the cells of an average over datasets.

    `row_marks` stand after its method's name.
    """

    headings: dict[str, str]
    cells: list[Cell]
    metric: str
    entry: Entry
    row_marks: str = ""


def place(blocks: list[Block], options: TableConfig, axes: Collection[str]) -> list[Placed]:
    """Give each entry its headings.

    A ratio or row order without an axis joins the dataset's name.
    """
    placed = [item for block in blocks for item in _place(block, blocks, options, axes)]
    if options.average:
        placed += _averages(placed, len(blocks), options, axes)
    per_dataset = STYLES[blocks[0].cells[0].style].sections == "Dataset"

    def row(item: Placed) -> tuple[str, str]:
        return item.headings["Method"], item.headings["Dataset"] if per_dataset else ""

    marks = {key: _row_marks(items) for key, items in group(placed, row).items()}
    return [_with_row_marks(item, marks[row(item)]) for item in placed]


def _row_marks(items: list[Placed]) -> str:
    """† if the labels chose anything for this row, and each mark that all its figures have."""
    scores = [x for x in items if x.entry.value is not None and x.metric not in COSTS]
    marks = CHOSEN if any(cell.used_labels for item in items for cell in item.cells) else ""
    for figure, mark in ("ours", TUNED_ON), ("paper", ERRATUM):
        entries = [item.entry for item in scores if item.headings["Figure"] == figure]
        if entries and all(mark in entry.mark for entry in entries):
            marks += mark
    return marks


def _with_row_marks(item: Placed, marks: str) -> Placed:
    return item._replace(
        headings=item.headings | {"Method": item.headings["Method"] + marks},
        entry=replace(item.entry, mark="".join(x for x in item.entry.mark if x not in marks)),
        row_marks=marks,
    )


def differences(placed: list[Placed], full: str, options: TableConfig) -> list[Placed]:
    """Add to each mean its difference from the mean of the row `full`."""

    def spot(item: Placed) -> tuple[str, ...]:
        return tuple(heading for axis, heading in item.headings.items() if axis != "Method")

    ours = [x for x in placed if x.headings["Figure"] == "ours" and not x.cells[0].quoted]
    bases = {spot(item): item.entry.value for item in ours if item.headings["Method"] == full}
    found = []
    for item in placed:
        entry, base = item.entry, bases.get(spot(item))
        if item.headings["Method"] != full and entry.value is not None and base is not None:
            gap = number(entry.value - base, item.cells[0], item.metric, options, "+")
            entry = replace(entry, aside="; ".join(filter(None, [gap, entry.aside])))
        found.append(item if item.cells[0].quoted else item._replace(entry=entry))
    return found


def _place(
    block: Block, blocks: list[Block], options: TableConfig, axes: Collection[str]
) -> Iterator[Placed]:
    entries = block_entries(block, options)
    every = [cell for other in blocks for cell in other.cells]
    details = _details(block, every)
    has_ratios = len({cell.ratio for cell in every}) > 1
    for name, row in block.rows.items():
        if row[0].quoted:
            name += QUOTED + cite(bibtex_key(row[0].results.manifest.cites[row[0].label]))
        for cell in row:
            ratio = f"{cell.ratio:.12g}" if _has_ratio(cell) else cell.ratio or "none"
            setting = [f"ratio {ratio}", *_order(cell)] if has_ratios else _order(cell)
            for metric in metrics_of(cell, options):
                headings = {
                    "Dataset": _titled(block.title, details + _unshown(cell, axes)),
                    "Setting": ", ".join(setting).capitalize(),
                    "Method": name,
                    "Metric": METRICS[metric].title,
                    "Ratio": str(ratio),
                    "Row order": cell.shown_order,
                }
                figures = {"ours": entries[cell, metric]} | paper_entries(cell, metric, options)
                for figure, entry in figures.items():
                    yield Placed(headings | {"Figure": figure}, [cell], metric, entry)


def _averages(
    placed: list[Placed], datasets: int, options: TableConfig, axes: Collection[str]
) -> Iterator[Placed]:
    """The mean over datasets, for each row that has a score on all of them at the same ratios."""
    ours = (item for item in placed if item.headings["Figure"] == "ours")
    contests = group(ours, lambda x: (x.metric, ratios_of(x.cells[0]), x.cells[0].shown_order))
    for (metric, *_), items in contests.items():
        scored = (item for item in items if item.cells[0].mean(metric) is not None)
        rows = group(scored, lambda item: item.headings["Method"])
        whole = {n: [x.cells[0] for x in row] for n, row in rows.items() if len(row) == datasets}
        for name, entry in average_entries(whole, metric, options).items():
            title = _titled(AVERAGE, _unshown(whole[name][0], axes))
            yield Placed(rows[name][0].headings | {"Dataset": title}, whole[name], metric, entry)


def _details(block: Block, every: list[Cell]) -> list[str]:
    """What the caption cannot say for the whole table."""
    details = [view_numbers(block.info.views)] if block.info.views else []
    if len({cell.protocol for cell in every}) > 1:
        details.append(block.protocol.name)
    ratios = {ratio for cell in block.cells for ratio in ratios_of(cell)}
    if any(cell.parts for cell in block.cells) and len(ratios) == 1:
        details.append(f"ratio {min(ratios):g}")
    if (seeds := usual_seeds(block.cells)) not in (0, usual_seeds(every)):
        details.append(f"n={seeds}")
    return details


def _unshown(cell: Cell, axes: Collection[str]) -> list[str]:
    if "Setting" in axes:
        return []
    ratio = [f"ratio {cell.ratio:.12g}"] if _has_ratio(cell) and "Ratio" not in axes else []
    return ratio if "Row order" in axes else ratio + _order(cell)


def _has_ratio(cell: Cell) -> bool:
    return cell.ratio not in (None, "mean")


def _order(cell: Cell) -> list[str]:
    return [f"{cell.row_order} order"] if cell.shown_order != "shuffled" else []


def _titled(title: str, details: list[str]) -> str:
    return f"{title} ({', '.join(details)})" if details else title
