"""From cells to tables: the rows and columns of each style, the caption and the legend."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from mvclust import methods
from mvclust._utils.collections import group
from mvclust._utils.text import count, listing, value_text
from mvclust.config.schema import TableConfig
from mvclust.config.styles import STYLES
from mvclust.methods.parameters import defaults
from mvclust.metrics import METRICS
from mvclust.report.tables.entries import Placed, differences, in_percent, place, usual_seeds
from mvclust.report.tables.model import (
    CHOSEN,
    ERRATUM,
    OUTCOMES,
    QUOTED,
    TUNED_ON,
    Column,
    Entry,
    Row,
    Section,
    Table,
    metrics_of,
)
from mvclust.report.tables.notes import Detail, notes, remarks
from mvclust.report.words import named
from mvclust.results.blocks import Block, ratios_of, rows_named, split
from mvclust.results.cells import Cell
from mvclust.results.statistics import ALPHA, TIE

ON = "✓"
_OFF = {"0", "false", "null", "none", ""}


def build_tables(cells: list[Cell], options: TableConfig) -> list[Table]:
    """One table for each style among the cells that have runs."""
    averaged = {part for cell in cells for part in cell.parts}
    by_style = group((cell for cell in cells if cell not in averaged), lambda cell: cell.style)
    return [
        _table(style, by_style[style], options)
        for style in STYLES
        if any(not cell.quoted for cell in by_style.get(style, ()))
    ]


def _table(style: str, cells: list[Cell], options: TableConfig) -> Table:
    blocks, run = split(cells), [cell for cell in cells if not cell.quoted]
    section_axis, row_axis, all_levels = (
        STYLES[style].sections,
        STYLES[style].rows,
        STYLES[style].columns,
    )
    has_orders = any(len({cell.shown_order for cell in block.cells}) > 1 for block in blocks)
    axes = [axis for axis in (section_axis, *all_levels) if axis != "Row order" or has_orders]
    placed = place(blocks, options, axes)
    unused = {
        "Ratio": all(cell.ratio is None for cell in cells),
        "Row order": not has_orders,
        "Figure": all(item.headings["Figure"] == "ours" for item in placed),
    }
    levels = tuple(level for level in (*all_levels, "Figure") if not unused.get(level))
    ticks, full = _ablation(placed, blocks[0], options) if STYLES[style].switches else ({}, "")
    placed = differences(placed, full, options) if full else placed

    def column(item: Placed) -> Column:
        return tuple(item.headings[level] for level in levels)

    def tick_column(name: str) -> Column:
        return ("", name, "")[: len(levels)]

    sections = []
    for title, items in group(placed, lambda item: item.headings[section_axis]).items():
        by_name, rows = group(items, lambda item: item.headings[row_axis]), []
        for name in _merged(items, row_axis):
            entries = {tick_column(p): Entry(by_row.get(name, "")) for p, by_row in ticks.items()}
            rows.append(Row(name, entries | {column(item): item.entry for item in by_name[name]}))
        sections.append(Section(title, rows))
    if section_axis == "Setting":
        sections.sort(key=lambda section: section.title)
    tallies = _tallies((column(item), item.entry) for item in placed) if options.against else []
    metrics = list(dict.fromkeys(m for cell in run for m in metrics_of(cell, options)))
    for_readers, for_authors, details = _notes(split(run), options)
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
        notes=for_readers,
        remarks=for_authors,
        details=details,
    )


def _notes(blocks: list[Block], options: TableConfig) -> tuple[list[str], list[str], list[str]]:
    """A table's `notes`, `remarks` and `details`."""
    if options.notes is False or options.bare:
        return [], [], []
    first, second = notes(blocks, options), remarks(blocks, options)
    hidden = [x for x in first + second if isinstance(x, Detail) and not options.notes]
    return [x for x in first if x not in hidden], [x for x in second if x not in hidden], [*hidden]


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
    ticks = {block.named(name): by_row for name, by_row in switches(rows).items()}
    named = rows_named([cell for row in rows.values() for cell in row], options.against or "")
    return ticks, max(
        rows, key=lambda name: (rows[name][0] in named, [x[name] for x in ticks.values()].count(ON))
    )


def _tallies(entries: Iterable[tuple[Column, Entry]]) -> list[Section]:
    """The row that counts each column's outcomes, if any test was made."""
    tested = group((pair for pair in entries if pair[1].outcome), lambda pair: pair[0])
    counts = {column: Counter(e.outcome for _, e in pairs) for column, pairs in tested.items()}
    kinds = ["win", "tie", "loss"]
    if any(n["undecided"] for n in counts.values()):
        kinds.append("undecided")
    texts = {
        column: Entry("/".join(str(n[kind]) for kind in kinds)) for column, n in counts.items()
    }
    return [Section("", [Row("/".join(kinds).capitalize(), texts)])] if texts else []


def _caption(style: str, cells: list[Cell], metrics: list[str], options: TableConfig) -> str:
    names = listing(METRICS[m].title + (" (%)" if in_percent(style, m) else "") for m in metrics)
    where = listing(cell.protocol for cell in cells)
    if any(cell.parts for cell in cells):
        where += ", averaged over the ratios"
    elif STYLES[style].sections == "Setting" and len(ratios := set(map(ratios_of, cells))) == 1:
        where += "".join(f" at ratio {ratio:g}" for ratio in ratios.pop())
    seeds = usual_seeds(cells)
    mean = "mean±std" if options.std else "mean"
    spread = f"{mean} over {count(seeds, 'seed')}" if seeds > 1 else "1 seed"
    return f"{names} under {where}: {spread}."


def switches(rows: dict[str, list[Cell]]) -> dict[str, dict[str, str]]:
    """For each parameter in which rows differ, each row's value.

    On and off become ✓ and a blank.
    """
    given = {cell: _given_params(cell) for row in rows.values() for cell in row}
    found = {}
    for name in dict.fromkeys(name for params in given.values() for name in params):
        values = {
            label: "/".join(sorted({_value(cell, given[cell], name) for cell in row}))
            for label, row in rows.items()
        }
        if len(set(values.values())) > 1:
            is_switch = len(set(values.values()) - _OFF) == 1
            ticks = {label: ON if value not in _OFF else "" for label, value in values.items()}
            found[name] = ticks if is_switch else values
    return found


def _given_params(cell: Cell) -> dict[str, Any]:
    runs = [record.run for record in cell.records.values()][:1]
    harness = {"preprocess": "/".join(cell.scalings), "impute": runs and runs[0].impute}
    harness["realign"] = runs and runs[0].realign
    tuned = dict.fromkeys(cell.points[0].grid, "tuned") if len(cell.points) > 1 else {}
    fixed = cell.points[0].grid if cell.points else {}
    return {name: how for name, how in harness.items() if how} | cell.params | fixed | tuned


def _value(cell: Cell, given: dict[str, Any], name: str) -> str:
    if name in given:
        return value_text(given[name])
    if cell.method in methods.REGISTRY:
        return value_text(defaults(methods.get(cell.method)).get(name, ""))
    return value_text(
        cell.method_info.defaults.get(name, "default" if name not in ("impute", "realign") else "")
    )


def legend(placed: list[Placed], blocks: list[Block], options: TableConfig, full: str) -> list[str]:
    cells = [cell for block in blocks for cell in block.cells]
    marks = {mark for item in placed for mark in item.entry.mark + item.row_marks}
    meanings = {
        f"In parentheses: the difference from {full}.": full,
        f"{CHOSEN} The true labels chose a view, parameters or a start of k-means.": any(
            cell.used_labels for cell in cells
        ),
        f"{TUNED_ON} The method's defaults were set on this dataset, with its labels.": TUNED_ON
        in marks,
        f"{QUOTED} Quoted from the cited work: not run here, and neither ranked nor tested.": any(
            cell.quoted for cell in cells
        ),
        f"{ERRATUM} The published number is probably a mistake.": ERRATUM in marks,
        _tests(blocks, cells, options): any(item.entry.outcome for item in placed),
    }
    return [meaning for meaning, is_used in meanings.items() if is_used]


def _tests(blocks: list[Block], cells: list[Cell], options: TableConfig) -> str:
    win, tie, loss = (OUTCOMES[outcome] for outcome in ("win", "tie", "loss"))
    close = f"{tie} Within {100 * TIE:g} points ({TIE:g}) of it. No mark: too few seeds to decide."
    rule = f"Paired t-tests over seeds at level {ALPHA}, with Holm's correction"
    if options.against:
        one = named(blocks, set(rows_named(cells, options.against)).__contains__)
        return (
            f"{win} Worse than {one}, which wins. {loss} Better. {close} {rule}; ties are "
            "confirmed by an equivalence test."
        )
    return f"{win} Worse than the best. {close} {rule} and one for picking the best afterwards."
