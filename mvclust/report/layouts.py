"""The three papers' layouts: where each cell and metric goes in a table."""

from collections.abc import Iterable
from typing import NamedTuple

from mvclust.metrics import METRICS
from mvclust.report.entries import block_entries, in_percent, paper_entries, usual_seeds
from mvclust.report.model import CHOSEN, Column, Entry, Options, Row, Section, Table
from mvclust.report.notes import notes
from mvclust.report.words import count, listing, view_numbers
from mvclust.results.blocks import Block, ratios_of, split
from mvclust.results.summary import Cell, group

#: By style: what its sections are, what its rows are, and the levels of its columns.
_LAYOUTS = {
    "mimb": ("Dataset", "Method", ("Metric", "Ratio")),
    "amkc": ("Metric", "Dataset", ("Method", "Row order")),
    "elrta": ("Dataset", "Method", ("Metric", "Row order")),
}


class _Placed(NamedTuple):
    """An entry, and its heading along each axis that a layout can use."""

    headings: dict[str, str]
    cell: Cell
    entry: Entry


def build_tables(cells: list[Cell], options: Options) -> list[Table]:
    """One table for each style among the cells."""
    averaged = {part for cell in cells for part in cell.parts}
    shown = (cell for cell in cells if cell not in averaged)
    by_style = group(shown, lambda cell: cell.style)
    return [_table(style, by_style[style], options) for style in _LAYOUTS if style in by_style]


def _table(style: str, cells: list[Cell], options: Options) -> Table:
    blocks = split(cells)
    placed = [item for block in blocks for item in _place(block, blocks, cells, options)]
    section_axis, row_axis, all_levels = _LAYOUTS[style]
    unused = {
        "Ratio": all(cell.ratio is None for cell in cells),
        "Row order": not _side_by_side(blocks),
        "Figure": all(item.headings["Figure"] == "ours" for item in placed),
    }
    levels = tuple(level for level in (*all_levels, "Figure") if not unused.get(level))
    _mark_choices(placed, across_datasets=style == "amkc")

    def column(item: _Placed) -> Column:
        return tuple(item.headings[level] for level in levels)

    sections = [
        Section(
            title,
            [
                Row(name, {column(item): item.entry for item in row})
                for name, row in group(items, lambda item: item.headings[row_axis]).items()
            ],
        )
        for title, items in group(placed, lambda item: item.headings[section_axis]).items()
    ]
    tops = list(dict.fromkeys(item.headings[levels[0]] for item in placed))
    return Table(
        style=style,
        caption=_caption(style, cells, options),
        stubs=(section_axis, row_axis),
        levels=levels,
        columns=sorted(set(map(column, placed)), key=lambda c: (tops.index(c[0]), c[1:])),
        sections=sections,
        notes=notes(blocks, options),
    )


def _place(
    block: Block, blocks: list[Block], cells: list[Cell], options: Options
) -> Iterable[_Placed]:
    entries = block_entries(block, options)
    first = block.cells[0]
    # What the caption cannot say for the whole table goes beside the dataset's name.
    details = [view_numbers(block.info.views)] if block.info.views else []
    if len({other.protocol.name for other in blocks}) > 1:
        details.append(first.protocol)
    if first.parts and len(ratios := {r for cell in block.cells for r in ratios_of(cell)}) == 1:
        details.append(f"ratio {min(ratios):g}")
    if (seeds := usual_seeds(block.cells)) != usual_seeds(cells):
        details.append(f"n={seeds}")
    orders_have_columns = _side_by_side(blocks)
    for name, row in block.rows.items():
        for cell in row:
            has_ratio = cell.ratio not in (None, "mean")
            ratio = f"{cell.ratio:.12g}" if has_ratio else cell.ratio or "none"
            own = [f"ratio {ratio}"] if has_ratio and cell.style != "mimb" else []
            if cell.row_order != "shuffled" and not orders_have_columns:
                own.append(f"{cell.row_order} order")
            detail = ", ".join(details + own)
            for metric in options.metrics_of(cell):
                headings = {
                    "Dataset": f"{block.title} ({detail})" if detail else block.title,
                    "Method": name,
                    "Metric": METRICS[metric],
                    "Ratio": str(ratio),
                    "Row order": cell.row_order,
                }
                figures = {"ours": entries[cell, metric]} | paper_entries(cell, metric, options)
                for figure, entry in figures.items():
                    yield _Placed(headings | {"Figure": figure}, cell, entry)


def _side_by_side(blocks: list[Block]) -> bool:
    """Whether row orders get columns. MIMB's layout is full of ratios, and gives them sections."""
    mixed = any(len({cell.row_order for cell in block.cells}) > 1 for block in blocks)
    return mixed and blocks[0].cells[0].style != "mimb"


def _mark_choices(placed: list[_Placed], across_datasets: bool) -> None:
    """Mark the name of each row, or column, in which anything was chosen with the labels."""
    axes = ("Method",) if across_datasets else ("Method", "Dataset")
    for items in group(placed, lambda item: tuple(item.headings[a] for a in axes)).values():
        if any(item.cell.used_labels for item in items):
            for item in items:
                item.headings["Method"] += CHOSEN


def _caption(style: str, cells: list[Cell], options: Options) -> str:
    metrics = dict.fromkeys(metric for cell in cells for metric in options.metrics_of(cell))
    names = listing(METRICS[m] + (" (%)" if in_percent(style, m) else "") for m in metrics)
    protocols = listing(cell.protocol for cell in cells)
    averaged = ", averaged over the ratios" if any(cell.parts for cell in cells) else ""
    seeds = usual_seeds(cells)
    spread = f"mean±std over {count(seeds, 'seed')}" if seeds > 1 else "1 seed"
    return f"{names} under {protocols}{averaged}: {spread}."
