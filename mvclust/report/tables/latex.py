"""Tables as LaTeX floats. They need booktabs, and shrink to the line if graphicx is loaded."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from mvclust._utils.tex import escape, one_line
from mvclust.report.tables.model import ERRATUM, TUNED_ON, Entry, Row, Section, Table
from mvclust.report.tables.text import fit_width

#: A float cannot break across pages, so a longer table continues in another.
_PAGE_LINES = 45
#: In characters. A table wider than a page would shrink past reading, so it is cut instead.
_COLUMN_WIDTH, _PAGE_WIDTH = 70, 190
#: Characters in a line of notes. A table* may still land in a one-column paper.
_NOTE_WIDTHS = {"table": 70, "table*": 95}

_Item = TypeVar("_Item")

_EMPHASIS = {None: "{}", 1: r"\textbf{{{}}}", 2: r"\underline{{{}}}"}


def latex(table: Table) -> str:
    """The table in LaTeX. Remarks, details and the legend of a bare table become comments."""
    table = table if table.style == "leaderboard" else _without_development_marks(table)
    unprinted = table.remarks + table.details if table.caption else table.legend
    comments = [f"% {one_line(note)}" for note in unprinted]
    if not table.caption:
        return "\n".join([*comments, *_tabular(table)])
    # In a two-column paper, table* spans both; in one column it is an ordinary table.
    kind = "table*" if len(fit_width(table, _COLUMN_WIDTH)) > 1 else "table"
    pages = _pages(table, partial(_height, _NOTE_WIDTHS[kind]))
    floats = [_float(table, page, kind, number > 0) for number, page in enumerate(pages)]
    needs = r"% Needs \usepackage{booktabs}; graphicx shrinks a wide table."
    return "\n".join([needs, *comments, "\n\n".join(floats)])


def _without_development_marks(table: Table) -> Table:
    """In a paper, such a mark on a rival reads as an accusation. The set-up text has the facts."""

    def bare(text: str) -> str:
        return re.sub(f"{TUNED_ON}(?={ERRATUM}?$)", "", text)

    def unmarked(row: Row) -> Row:
        marks = {x: replace(e, mark=e.mark.replace(TUNED_ON, "")) for x, e in row.entries.items()}
        return Row(bare(row.name), {tuple(map(bare, column)): marks[column] for column in marks})

    if (legend := [text for text in table.legend if not text.startswith(TUNED_ON)]) == table.legend:
        return table
    sections = [Section(bare(x.title), [*map(unmarked, x.rows)]) for x in table.sections]
    columns = [tuple(map(bare, column)) for column in table.columns]
    return replace(table, sections=sections, columns=columns, legend=legend)


def _float(table: Table, page: list[Table | str], kind: str, is_continued: bool) -> str:
    lines = [rf"\begin{{{kind}}}[tp]", r"\centering\small"]
    if table.number:
        lines.append(rf"\renewcommand{{\thetable}}{{{table.number}}}")
    if is_continued:
        lines.append(
            rf"\addtocounter{{table}}{{-1}}\caption{{{escape(table.caption)} (Continued.)}}"
        )
    else:
        lines.append(rf"\caption{{{escape(table.caption)}}}")
        if table.label:
            lines.append(rf"\label{{{table.label}}}")
    parts = [item for item in page if isinstance(item, Table)]
    for part in parts:
        lines += [
            r"\smallskip\providecommand{\resizebox}[3]{#3}\setlength{\tabcolsep}{3pt}",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            "\n".join(_tabular(part)) + r"}\par",
        ]
    legend = _legend(table) if parts else []
    if notes := legend + [item for item in page if isinstance(item, str)]:
        lines += [r"\smallskip\raggedright\footnotesize", *map(_note, notes), r"\par"]
    return "\n".join([*lines, rf"\end{{{kind}}}"])


def _note(text: str) -> str:
    """A note in LaTeX, in which no line may end between a mark and its meaning."""
    return re.sub(r"(\$\^\\\w+\$) (?=[A-Z])", r"\1~", escape(text))


def _legend(table: Table) -> list[str]:
    if table.has_places and (table.notes or table.remarks or table.details or table.legend):
        return ["The best is bold and the second underlined.", *table.legend]
    return table.legend


def _pages(table: Table, height: Callable[[Table | str], float]) -> list[list[Table | str]]:
    """The tabulars and the notes of each float. Notes stay with the last tabular if they can."""
    room = _PAGE_LINES - sum(map(height, _legend(table)))
    step = int(room) - len(table.levels) - 3
    sections = [
        [Section(section.title, section.rows[start : start + step])]
        for section in table.sections
        for start in range(0, len(section.rows), step)
    ]
    tall = _fill(sections, lambda section: len(section.rows) + 1.5, step + 1.5)
    parts = [panel for page in tall for panel in fit_width(table.part(page), _PAGE_WIDTH)]
    items: list[Table | str] = [*parts, *table.notes]
    runs, last = [[item] for item in items], len(parts) - 1
    if sum(map(height, items[last:])) <= room:
        runs[last:] = [items[last:]]
    return _fill(runs, height, room)


def _height(note_width: int, item: Table | str) -> float:
    if isinstance(item, str):
        return 0.9 * len(item) / note_width
    return len(item.levels) + 1.5 + sum(len(section.rows) + 1.5 for section in item.sections)


def _fill(
    runs: list[list[_Item]], height: Callable[[_Item], float], limit: float
) -> list[list[_Item]]:
    pages: list[list[_Item]] = []
    for run in runs:
        if not pages or sum(map(height, pages[-1] + run)) > limit:
            pages.append([])
        pages[-1] += run
    return pages


def _tabular(table: Table) -> list[str]:
    lines = [
        rf"\begin{{tabular}}{{l{'c' * len(table.columns)}}}",
        r"\toprule",
    ]
    levels = list(zip(table.corner(), table.headings(), strict=True))
    for corner, headings in levels[:-1]:
        spans = [rf"\multicolumn{{{span}}}{{c}}{{{escape(name)}}}" for name, span in headings]
        rules, start = "", 2
        for name, span in headings:
            if name:
                rules += rf"\cmidrule(lr){{{start}-{start + span - 1}}}"
            start += span
        lines += [_line([escape(corner), *spans]), rules]
    corner, headings = levels[-1]
    lines.append(_line([escape(corner), *(escape(name) for name, _ in headings)]))
    for section in table.sections:
        title = (
            rf"\multicolumn{{{len(table.columns) + 1}}}{{l}}{{\emph{{{escape(section.title)}}}}}"
        )
        lines.append(r"\midrule")
        if section.title:
            lines.append(_line([title]))
        for row in section.rows:
            entries = (_entry(row.entries.get(column, Entry(""))) for column in table.columns)
            lines.append(_line([escape(row.name), *entries]))
    return [*lines, r"\bottomrule", r"\end{tabular}"]


def _line(fields: list[str]) -> str:
    return " & ".join(fields) + r" \\"


def _entry(entry: Entry) -> str:
    figure = _EMPHASIS[entry.place].format(_signed(entry.text))
    aside = rf" {{\scriptsize({_signed(entry.aside)})}}" if entry.aside else ""
    return figure + escape(entry.mark) + aside


def _signed(figures: str) -> str:
    return escape(re.sub(r"(?<!\w)-(?=\d)", "−", figures))
