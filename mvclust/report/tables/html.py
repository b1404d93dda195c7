"""Tables as HTML fragments. The report's script sorts by `data-column` and `data-value`."""

from html import escape as escape_html

from mvclust._utils.tex import plain
from mvclust.report.tables.model import Entry, Table

_EMPHASIS = {None: "{}", 1: "<b>{}</b>", 2: "<u>{}</u>"}


def html(table: Table) -> str:
    caption = [f"<caption>{escape(table.title)}</caption>"] if table.caption else []
    lines = ["<table>", *caption, "<thead>"]
    levels = list(zip(table.corner(), table.headings(), strict=True))
    for corner, headings in levels[:-1]:
        spans = (f'<th colspan="{span}">{escape(name)}</th>' for name, span in headings)
        lines.append(f"<tr><th>{escape(corner)}</th>{''.join(spans)}</tr>")
    corner, headings = levels[-1]
    names = enumerate([corner, *(name for name, _ in headings)])
    last = (f'<th scope="col" data-column="{i}">{escape(name)}</th>' for i, name in names)
    lines += [f"<tr>{''.join(last)}</tr>", "</thead>"]
    for section in table.sections:
        span = len(table.columns) + 1
        title = f'<th scope="rowgroup" colspan="{span}">{escape(section.title)}</th>'
        lines.append("<tbody>")
        if section.title:
            lines.append(f'<tr class="section">{title}</tr>')
        for row in section.rows:
            fields = "".join(_entry(row.entries.get(c, Entry(""))) for c in table.columns)
            lines.append(f'<tr><th scope="row">{escape(row.name)}</th>{fields}</tr>')
        lines.append("</tbody>")
    lines.append("</table>")
    if table.footer:
        lines += ['<ul class="notes">', *(f"<li>{escape(n)}</li>" for n in table.footer), "</ul>"]
    # Character references, so that a fragment reads the same in a page of any encoding.
    return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()


def escape(text: str) -> str:
    return escape_html(plain(text))


def _entry(entry: Entry) -> str:
    value = "" if entry.value is None else f' data-value="{entry.value!r}"'
    aside = f" <small>({escape(entry.aside)})</small>" if entry.aside else ""
    figure = _EMPHASIS[entry.place].format(escape(entry.text))
    return f"<td{value}>{figure}{escape(entry.mark)}{aside}</td>"
