"""The layouts: where each cell and metric goes in a table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mvclust.config.outputs import TableConfig
from mvclust.metrics import METRICS
from mvclust.report.ablation import ON, switches
from mvclust.report.entries import in_percent, usual_seeds
from mvclust.report.legend import legend
from mvclust.report.model import Column, Entry, Row, Section, Table, metrics_of
from mvclust.report.notes import notes, remarks
from mvclust.report.placing import Placed, differences, place
from mvclust.report.words import count, listing
from mvclust.results.blocks import Block, ratios_of, split
from mvclust.results.choosing import rows_named
from mvclust.results.summary import Cell, group

#: By style: what its sections are, what its rows are, and the levels of its columns.
_LAYOUTS = {
    "mimb": ("Dataset", "Method", ("Metric", "Ratio")),
    "amkc": ("Metric", "Dataset", ("Method", "Row order")),
    "elrta": ("Dataset", "Method", ("Metric", "Row order")),
    "wide": ("Setting", "Method", ("Dataset", "Metric")),
    "ablation": ("Setting", "Method", ("Dataset", "Metric")),
}


def build_tables(cells: list[Cell], options: TableConfig) -> list[Table]:
    """One table for each style among the cells that have runs."""
    averaged = {part for cell in cells for part in cell.parts}
    by_style = group((cell for cell in cells if cell not in averaged), lambda cell: cell.style)
    return [
        _table(style, by_style[style], options)
        for style in _LAYOUTS
        if any(not cell.quoted for cell in by_style.get(style, ()))
    ]


def _table(style: str, cells: list[Cell], options: TableConfig) -> Table:
    blocks, run = split(cells), [cell for cell in cells if not cell.quoted]
    section_axis, row_axis, all_levels = _LAYOUTS[style]
    has_orders = any(len({cell.row_order for cell in block.cells}) > 1 for block in blocks)
    axes = [axis for axis in (section_axis, *all_levels) if axis != "Row order" or has_orders]
    placed = place(blocks, options, axes)
    unused = {
        "Ratio": all(cell.ratio is None for cell in cells),
        "Row order": not has_orders,
        "Figure": all(item.headings["Figure"] == "ours" for item in placed),
    }
    levels = tuple(level for level in (*all_levels, "Figure") if not unused.get(level))
    ticks, full = _ablation(placed, blocks[0], options) if style == "ablation" else ({}, "")
    placed = differences(placed, full, options) if full else placed

    def column(item: Placed) -> Column:
        return tuple(item.headings[level] for level in levels)

    def tick_column(name: str) -> Column:
        return ("", name, "")[: len(levels)]

    sections = []
    for title, items in group(placed, lambda item: item.headings[section_axis]).items():
        by_name, rows = group(items, lambda item: item.headings[row_axis]), []
        for name in _merged(items, row_axis):
            entries = {tick_column(p): Entry(own.get(name, "")) for p, own in ticks.items()}
            rows.append(Row(name, entries | {column(item): item.entry for item in by_name[name]}))
        sections.append(Section(title, rows))
    if section_axis == "Setting":
        sections.sort(key=lambda section: section.title)
    tallies = _tallies((column(item), item.entry) for item in placed) if options.against else []
    metrics = list(dict.fromkeys(m for cell in run for m in metrics_of(cell, options)))
    is_noted = options.notes and not options.bare
    return Table(
        style=style,
        name="-".join(dict.fromkeys(cell.experiment for cell in run)),
        metrics=metrics,
        caption="" if options.bare else options.caption or _caption(style, run, metrics, options),
        label=options.label or "",
        stubs=(section_axis, row_axis),
        levels=levels,
        columns=[*map(tick_column, ticks), *_sorted(placed, levels)],
        sections=sections + tallies,
        legend=legend(placed, blocks, options, full),
        notes=list(notes(split(run), options)) if is_noted else [],
        remarks=list(remarks(split(run))) if is_noted else [],
    )


def _merged(placed: list[Placed], axis: str) -> list[str]:
    """The headings along an axis. A method that only a later dataset has keeps its neighbours."""
    if axis != "Method":
        return list(dict.fromkeys(item.headings[axis] for item in placed))
    merged: list[str] = []
    for items in group(placed, lambda item: item.headings["Dataset"]).values():
        names = list(dict.fromkeys(item.headings[axis] for item in items))
        for index, name in enumerate(names):
            if name not in merged:
                later = (merged.index(other) for other in names[index:] if other in merged)
                merged.insert(next(later, len(merged)), name)
    return merged


def _sorted(placed: list[Placed], levels: Sequence[str]) -> list[Column]:
    orders = [_merged(placed, level) for level in levels]
    for level, order in zip(levels, orders, strict=True):
        if level in ("Ratio", "Row order", "Figure"):
            order.sort()
    columns = {tuple(item.headings[level] for level in levels) for item in placed}
    return sorted(columns, key=lambda column: list(map(list.index, orders, column)))


def _ablation(
    placed: list[Placed], block: Block, options: TableConfig
) -> tuple[dict[str, dict[str, str]], str]:
    """The switches, and the full model: the row of `against`, or the first with the most on."""
    rows = {
        name: list(dict.fromkeys(cell for item in items for cell in item.cells))
        for name, items in group(placed, lambda item: item.headings["Method"]).items()
        if not items[0].cells[0].quoted
    }
    ticks = {block.named(name): own for name, own in switches(rows).items()}
    named = rows_named([cell for row in rows.values() for cell in row], options.against or "")
    return ticks, max(
        rows, key=lambda name: (rows[name][0] in named, [x[name] for x in ticks.values()].count(ON))
    )


def _tallies(entries: Iterable[tuple[Column, Entry]]) -> list[Section]:
    """The row that counts each column's outcomes, if any test was made."""
    tested = group((pair for pair in entries if pair[1].outcome), lambda pair: pair[0])
    counts = {column: Counter(e.outcome for _, e in own) for column, own in tested.items()}
    kinds = ["win", "tie", "loss"] + ["undecided"] * any(n["undecided"] for n in counts.values())
    texts = {
        column: Entry("/".join(str(n[kind]) for kind in kinds)) for column, n in counts.items()
    }
    return [Section("", [Row("/".join(kinds).capitalize(), texts)])] if texts else []


def _caption(style: str, cells: list[Cell], metrics: list[str], options: TableConfig) -> str:
    names = listing(METRICS[m] + (" (%)" if in_percent(style, m) else "") for m in metrics)
    where = listing(cell.protocol for cell in cells)
    if any(cell.parts for cell in cells):
        where += ", averaged over the ratios"
    elif _LAYOUTS[style][0] == "Setting" and len(ratios := set(map(ratios_of, cells))) == 1:
        where += "".join(f" at ratio {ratio:g}" for ratio in ratios.pop())
    seeds = usual_seeds(cells)
    spread = f"mean{'±std' * options.std} over {count(seeds, 'seed')}" if seeds > 1 else "1 seed"
    return f"{names} under {where}: {spread}."
