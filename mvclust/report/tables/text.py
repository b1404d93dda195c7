"""Tables for a terminal, cut into panels that fit its width."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

import click
from rich.cells import cell_len

from mvclust._utils.tex import one_line
from mvclust.report.tables.model import Column, Entry, Table

_GAP = "  "


def text(table: Table, width: int, terminal: bool) -> str:
    """The table as text. Outside a terminal, *stars* mean bold and _underscores_ underlined."""
    runs = groupby(table.sections, lambda section: table.part([section]).columns)
    is_whole = not all(section.title for section in table.sections)
    parts = [table] if is_whole else [table.part(list(sections)) for _, sections in runs]
    panels = [_panel(panel, terminal) for part in parts for panel in fit_width(part, width)]
    notes = table.footer
    if table.has_places and table.caption and not terminal:
        notes.insert(0, "*Best* and _second best_.")
    prose = min(width, 100)
    wrapped = [wrap(note, prose, "  ") for note in notes]
    return "\n\n".join(filter(None, [wrap(table.title, prose), *panels, "\n".join(wrapped)]))


def wrap(line: str, width: int, indent: str = "") -> str:
    return textwrap.fill(
        one_line(line),
        width,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def fit_width(table: Table, width: int) -> list[Table]:
    """As few tables as fit this many characters each, of about equal width.

    Columns under one heading stay together, unless they alone are too wide.
    """
    widths = {column: len(_GAP) + _column(table, column, False)[0] for column in table.columns}
    room = width - _stub_width(table)

    def need(columns: list[Column]) -> int:
        return sum(widths[column] for column in columns)

    def split(columns: list[Column], depth: int) -> Iterator[list[Column]]:
        for _, run in groupby(columns, lambda column: column[depth]):
            together = list(run)
            yield from (
                [together]
                if need(together) <= room or len(together) == 1
                else split(together, depth + 1)
            )

    units = list(split(table.columns, 0))

    def packed(limit: int) -> list[list[Column]]:
        panels = [units[0]]
        for unit in units[1:]:
            fits = need(panels[-1] + unit) <= limit
            panels[-1:] = [panels[-1] + unit] if fits else [panels[-1], unit]
        return panels

    narrowest = min(map(packed, range(min(room, 0), room + 1)), key=len)
    return [table.part(table.sections, columns) for columns in narrowest]


def _stub_width(table: Table) -> int:
    names = [f"  {row.name}" for section in table.sections for row in section.rows]
    return max(cell_len(one_line(name)) for name in names + table.corner())


def _panel(table: Table, terminal: bool) -> str:
    stub = _stub_width(table)
    widths, bodies = zip(*(_column(table, c, terminal) for c in table.columns), strict=True)
    lines = []
    for corner, headings in zip(table.corner(), table.headings(), strict=True):
        fields, start = [_pad(corner, stub)], 0
        for heading, span in headings:
            room = sum(widths[start : start + span]) + len(_GAP) * (span - 1)
            fields.append(_pad(f" {heading}", room))
            start += span
        lines.append(_GAP.join(fields))
    lines.append(_GAP.join("-" * width for width in (stub, *widths)))
    rows = zip(*bodies, strict=True)
    for index, section in enumerate(table.sections):
        if section.title or index:
            lines.append(one_line(section.title))
        lines += [_GAP.join([_pad(f"  {row.name}", stub), *next(rows)]) for row in section.rows]
    return "\n".join(line.rstrip() for line in lines)


def _column(table: Table, column: Column, terminal: bool) -> tuple[int, list[str]]:
    """Its width and its fields: figures aligned on the right, and their asides after them."""
    rows = (row for section in table.sections for row in section.rows)
    entries = [row.entries.get(column, Entry("")) for row in rows]
    figures = max(len(entry.text) for entry in entries)
    marks = max(len(entry.mark) for entry in entries)
    fields = [
        " " * (figures - len(entry.text))
        + _emphasised(entry, terminal)
        + entry.mark.ljust(marks)
        + (f" ({entry.aside})" if entry.aside else "")
        for entry in entries
    ]
    lengths = [len(click.unstyle(field)) for field in fields]
    width = max(*lengths, *(cell_len(one_line(heading)) + 1 for heading in column))
    return width, [f + " " * (width - n) for f, n in zip(fields, lengths, strict=True)]


def _emphasised(entry: Entry, terminal: bool) -> str:
    if entry.place and terminal:
        if entry.place == 1:
            return f" {click.style(entry.text, bold=True)} "
        return f" {click.style(entry.text, underline=True)} "
    edge = " *_"[entry.place or 0]
    return edge + entry.text + edge


def _pad(field: str, width: int) -> str:
    field = one_line(field)
    return field + " " * (width - cell_len(field))
