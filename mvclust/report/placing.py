"""A table's entries, each with its heading along every axis that a layout can use."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from mvclust._utils.tex import cite
from mvclust.citation import bibtex_key
from mvclust.config.outputs import TableConfig
from mvclust.metrics import METRICS
from mvclust.report.entries import (
    average_entries,
    block_entries,
    number,
    paper_entries,
    usual_seeds,
)
from mvclust.report.model import CHOSEN, QUOTED, Entry, metrics_of
from mvclust.report.words import view_numbers
from mvclust.results.blocks import Block, ratios_of
from mvclust.results.summary import Cell, group

AVERAGE = "Average"


class Placed(NamedTuple):
    """It has one cell, or else those of an average over the datasets."""

    headings: dict[str, str]
    cells: list[Cell]
    metric: str
    entry: Entry


def place(blocks: list[Block], options: TableConfig, axes: Collection[str]) -> list[Placed]:
    """What `axes` do not show of a ratio or a row order goes beside the dataset's name."""
    placed = [item for block in blocks for item in _place(block, blocks, options, axes)]
    if options.average:
        placed += _averages(placed, len(blocks), options, axes)
    # Mark the name of each row, or column, in which anything was chosen with the labels.
    per_dataset = blocks[0].cells[0].style in ("mimb", "elrta")
    names = group(placed, lambda x: (x.headings["Method"], x.headings["Dataset"] * per_dataset))
    for items in names.values():
        if any(cell.used_labels for item in items for cell in item.cells):
            for item in items:
                item.headings["Method"] += CHOSEN
    return placed


def differences(placed: list[Placed], full: str, options: TableConfig) -> list[Placed]:
    """With each mean's difference from that of the row `full`."""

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
            setting = [f"ratio {ratio}"] * has_ratios + _order(cell)
            for metric in metrics_of(cell, options):
                headings = {
                    "Dataset": _titled(block.title, details + _unshown(cell, axes)),
                    "Setting": ", ".join(setting).capitalize(),
                    "Method": name,
                    "Metric": METRICS[metric],
                    "Ratio": str(ratio),
                    "Row order": cell.row_order,
                }
                figures = {"ours": entries[cell, metric]} | paper_entries(cell, metric, options)
                for figure, entry in figures.items():
                    yield Placed(headings | {"Figure": figure}, [cell], metric, entry)


def _averages(
    placed: list[Placed], datasets: int, options: TableConfig, axes: Collection[str]
) -> Iterator[Placed]:
    """For each row that has a figure on all the datasets, at the same ratios."""
    ours = (item for item in placed if item.headings["Figure"] == "ours")
    contests = group(ours, lambda x: (x.metric, ratios_of(x.cells[0]), x.cells[0].row_order))
    for (metric, *_), items in contests.items():
        scored = (item for item in items if item.cells[0].mean(metric) is not None)
        rows = group(scored, lambda item: item.headings["Method"])
        whole = {n: [x.cells[0] for x in own] for n, own in rows.items() if len(own) == datasets}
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
    return ratio + _order(cell) * ("Row order" not in axes)


def _has_ratio(cell: Cell) -> bool:
    return cell.ratio not in (None, "mean")


def _order(cell: Cell) -> list[str]:
    return [f"{cell.row_order} order"] * (cell.row_order != "shuffled")


def _titled(title: str, details: list[str]) -> str:
    return f"{title} ({', '.join(details)})" if details else title
