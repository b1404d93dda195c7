"""Tables as LaTeX floats. They need booktabs, and shrink to the line if graphicx is loaded."""

import re
from collections.abc import Callable
from typing import TypeVar

from mvclust.report.formats.text import fit_width
from mvclust.report.model import ERRATUM, HOME, NOT_WORSE, Entry, Section, Table
from mvclust.tex import escape

#: A float cannot break across pages, so a longer table continues in another.
_PAGE_LINES = 45
#: In characters. A table wider than a page would shrink past reading, so it is cut instead.
_COLUMN_WIDTH, _PAGE_WIDTH, _NOTE_WIDTH = 70, 160, 80

_Item = TypeVar("_Item")

_EMPHASIS = {None: "{}", 1: r"\textbf{{{}}}", 2: r"\underline{{{}}}"}
_MARKS = {NOT_WORSE: r"$^\sim$", HOME: r"$^\S$", ERRATUM: r"$^\ddagger$"}


def latex(table: Table) -> str:
    pages = _pages(table)
    # In a two-column paper, table* spans both; in one column it is an ordinary table.
    kind = "table*" if len(fit_width(table, _COLUMN_WIDTH)) > 1 else "table"
    floats = []
    for number, page in enumerate(pages):
        caption = escape(table.caption) + (" (Continued.)" if number else "")
        lines = [rf"\begin{{{kind}}}[tp]", r"\centering\small", rf"\caption{{{caption}}}"]
        lines += (line for item in page if isinstance(item, Table) for line in _tabular(item))
        if notes := [_note(item) for item in page if isinstance(item, str)]:
            lines += [r"\smallskip\raggedright\footnotesize", *notes]
        floats.append("\n".join([*lines, rf"\end{{{kind}}}"]))
    return "% Needs \\usepackage{booktabs}; graphicx shrinks a wide table.\n" + "\n\n".join(floats)


def _pages(table: Table) -> list[list[Table | str]]:
    """The tabulars and the notes of each float."""
    step = _PAGE_LINES - len(table.levels) - 3
    sections = [
        Section(section.title, section.rows[start : start + step])
        for section in table.sections
        for start in range(0, len(section.rows), step)
    ]
    tall = _fill(sections, lambda section: len(section.rows) + 1.5, step + 1.5)
    parts = [panel for own in tall for panel in fit_width(table.part(own), _PAGE_WIDTH)]
    items: list[Table | str] = [*parts, *table.notes]
    return _fill(items, _height, _PAGE_LINES)


def _height(item: Table | str) -> float:
    if isinstance(item, str):
        return 0.9 * (len(item) // _NOTE_WIDTH + 1)
    return len(item.levels) + 1.5 + sum(len(section.rows) + 1.5 for section in item.sections)


def _fill(items: list[_Item], height: Callable[[_Item], float], limit: float) -> list[list[_Item]]:
    pages: list[list[_Item]] = []
    for item in items:
        if not pages or sum(map(height, [*pages[-1], item])) > limit:
            pages.append([])
        pages[-1].append(item)
    return pages


def _tabular(table: Table) -> list[str]:
    lines = [
        r"\smallskip\providecommand{\resizebox}[3]{#3}\setlength{\tabcolsep}{4pt}",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{l{'c' * len(table.columns)}}}",
        r"\toprule",
    ]
    levels = list(zip(table.corner(), table.headings(), strict=True))
    for corner, headings in levels[:-1]:
        spans = [rf"\multicolumn{{{span}}}{{c}}{{{escape(name)}}}" for name, span in headings]
        rules, start = "", 2
        for _, span in headings:
            rules += rf"\cmidrule(lr){{{start}-{start + span - 1}}}"
            start += span
        lines += [_line([escape(corner), *spans]), rules]
    corner, headings = levels[-1]
    lines.append(_line([escape(corner), *(escape(name) for name, _ in headings)]))
    for section in table.sections:
        title = (
            rf"\multicolumn{{{len(table.columns) + 1}}}{{l}}{{\emph{{{escape(section.title)}}}}}"
        )
        lines += [r"\midrule", _line([title])]
        for row in section.rows:
            entries = (_entry(row.entries.get(column, Entry(""))) for column in table.columns)
            lines.append(_line([escape(row.name), *entries]))
    return [*lines, r"\bottomrule", r"\end{tabular}}\par"]


def _line(fields: list[str]) -> str:
    return " & ".join(fields) + r" \\"


def _entry(entry: Entry) -> str:
    figure = _EMPHASIS[entry.place].format(_signed(entry.text))
    aside = rf" {{\scriptsize({_signed(entry.aside)})}}" if entry.aside else ""
    return figure + "".join(_MARKS[mark] for mark in entry.mark) + aside


def _signed(figures: str) -> str:
    return escape(re.sub(r"-(?=\d)", "−", figures))


def _note(note: str) -> str:
    if note.startswith(f"{NOT_WORSE} "):
        return rf"$^\sim${escape(note[1:])}\par"
    return rf"{escape(note)}\par"
