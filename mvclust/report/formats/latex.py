"""Tables as LaTeX floats. They need booktabs, and shrink to the line if graphicx is loaded."""

import re
import unicodedata

from mvclust.report.model import NOT_WORSE, Entry, Section, Table
from mvclust.report.words import one_line

#: A float cannot break across pages, so a longer table continues in another.
_PAGE_LINES = 48
_NOTE_LINE = 100

_EMPHASIS = {None: "{}", 1: r"\textbf{{{}}}", 2: r"\underline{{{}}}"}
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
_MATH = dict(zip("αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ", _GREEK.split(), strict=True)) | {
    **{"±": "pm", "×": "times", "≤": "leq", "≥": "geq", "≈": "approx", "→": "to", "ℓ": "ell"},
}
_CHARACTERS = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    # After \\, a bracket or a star would be read as its argument.
    **{char: f"{{{char}}}" for char in "[]*"},
    **{char: f"$\\{name}$" for char, name in _MATH.items()},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", '"': "''", "`": "{`}"},
    **{"†": r"$^\dagger$", "‡": r"$^\ddagger$", "−": "$-$", "–": "--", "—": "---"},
    **{"‘": "{`}", "’": "'", "“": "``", "”": "''", "ß": r"\ss{}", "ø": r"\o{}", "ł": r"\l{}"},
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))


def latex(table: Table) -> str:
    pages = _pages(table)
    floats = []
    for number, (sections, notes) in enumerate(pages):
        caption = escape(table.caption) + (" (Continued.)" if number else "")
        body = _tabular(table.part(sections)) if sections else []
        if notes:
            body += [r"\par\smallskip\raggedright\footnotesize", *map(_note, notes)]
        start = [rf"\begin{{table}}[{'p' if len(pages) > 1 else 'tbp'}]", r"\centering\small"]
        floats.append("\n".join([*start, rf"\caption{{{caption}}}", *body, r"\end{table}"]))
    return "% Needs \\usepackage{booktabs}; graphicx shrinks a wide table.\n" + "\n\n".join(floats)


def escape(text: str) -> str:
    apart = re.split(r"(?<=-)(?=-)", unicodedata.normalize("NFC", one_line(text)))  # -- is a dash
    return "{}".join("".join(map(_character, piece)) for piece in apart)


def _character(char: str) -> str:
    if char in _CHARACTERS or char.isascii():
        return _CHARACTERS.get(char, char)
    base, *accents = unicodedata.normalize("NFD", char)
    if base.isascii() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{base}}}"
    # pdfLaTeX stops at a character that it has no font for; the Unicode engines do not.
    return rf"\ifdefined\Umathcode {char}\else(U+{ord(char):04X})\fi{{}}"


def _pages(table: Table) -> list[tuple[list[Section], list[str]]]:
    step = _PAGE_LINES - 1
    items: list[Section | str] = [
        Section(section.title, section.rows[start : start + step])
        for section in table.sections
        for start in range(0, len(section.rows), step)
    ]
    pages: list[tuple[list[Section], list[str]]] = []
    room = 0.0
    for item in items + list(table.notes):
        lines = len(item.rows) + 1.5 if isinstance(item, Section) else len(item) // _NOTE_LINE + 1
        if lines > room:
            pages.append(([], []))
            room = _PAGE_LINES - len(table.levels) - 3
        room -= lines
        if isinstance(item, Section):
            pages[-1][0].append(item)
        else:
            pages[-1][1].append(item)
    return pages


def _tabular(table: Table) -> list[str]:
    lines = [
        r"\providecommand{\resizebox}[3]{#3}\setlength{\tabcolsep}{4pt}",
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
    return [*lines, r"\bottomrule", r"\end{tabular}}"]


def _line(fields: list[str]) -> str:
    return " & ".join(fields) + r" \\"


def _entry(entry: Entry) -> str:
    figure = _EMPHASIS[entry.place].format(_signed(entry.text))
    aside = rf" {{\scriptsize({_signed(entry.aside)})}}" if entry.aside else ""
    return figure + (r"$^\sim$" if entry.mark else "") + aside


def _signed(figures: str) -> str:
    return escape(re.sub(r"-(?=\d)", "−", figures))


def _note(note: str) -> str:
    if note.startswith(f"{NOT_WORSE} "):
        return rf"$^\sim${escape(note[1:])}\par"
    return rf"{escape(note)}\par"
