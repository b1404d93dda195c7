"""Tables in GitHub's Markdown."""

import re
from html import escape as escape_html

from tabulate import tabulate

from mvclust._utils.tex import one_line
from mvclust.report.tables.model import Entry, Table

_EMPHASIS = {None: "{}", 1: "**{}**", 2: "<ins>{}</ins>"}  # GitHub drops <u>


def markdown(table: Table) -> str:
    """Sections are named in a column or, if that has no heading, each in a row of its own."""
    first = 0 if table.stubs[0] and any(section.title for section in table.sections) else 1
    header = [*table.stubs[first:], *(" ".join(column).strip() for column in table.columns)]
    rows = []
    for section in table.sections:
        if first and section.title:
            rows.append([f"*{escape(section.title)}*", *[""] * len(table.columns)])
        for row in section.rows:
            entries = (_entry(row.entries.get(column, Entry(""))) for column in table.columns)
            rows.append([escape(section.title), escape(row.name), *entries][first:])
    grid = tabulate(rows, [escape(heading) for heading in header], "pipe", disable_numparse=True)
    notes = "\n".join(f"- {_no_list(escape(note))}" for note in table.footer)
    return "\n\n".join(filter(None, [escape(table.title), grid, notes]))


def escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]|~$#]", r"\\\g<0>", escape_html(one_line(text), quote=False))


def _no_list(note: str) -> str:
    """Escape the start of a note, since a label such as "1. x" would begin another list."""
    return re.sub(r"^\s*(\d*)([-+.)])", r"\1\\\2", note)


def _entry(entry: Entry) -> str:
    aside = f" ({escape(entry.aside)})" if entry.aside else ""
    return _EMPHASIS[entry.place].format(escape(entry.text)) + escape(entry.mark) + aside
