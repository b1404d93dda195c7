"""The report for LaTeX: tables, figures, set-up text and references, each in a file of its own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from mvclust._utils.tex import escape
from mvclust._utils.text import file_name, listing, plural
from mvclust.config.schema import COLUMN
from mvclust.report.contents import Parts
from mvclust.report.figures.chart import Chart
from mvclust.report.figures.gallery import Gallery, images
from mvclust.report.references import references
from mvclust.report.setup_text import dataset_table
from mvclust.report.tables.latex import latex
from mvclust.report.tables.model import Table
from mvclust.report.tables.rendering import distinctly_labelled

#: LaTeX holds back only so many floats.
_FLOATS_AT_ONCE = 16
_MAIN = r"""\documentclass[twocolumn]{article}
\usepackage[textwidth=7in, textheight=9in, columnsep=0.2in]{geometry}
\usepackage{amssymb, booktabs, graphicx}
\sloppy
\renewcommand{\topfraction}{0.9}
\renewcommand{\dbltopfraction}{0.9}
\renewcommand{\textfraction}{0.05}
\setcounter{dbltopnumber}{4}
\begin{document}
\section{Experiments}
\input{setup}
%s
\end{document}
"""


def manuscript(
    parts: Parts, tables: list[Table], gallery: Gallery
) -> tuple[dict[str, bytes], list[str]]:
    """The content of each file, by its name, and notes for the author.

    The set-up text and the references are those of the `parts`.
    """
    pdfs = gallery.make(lambda chart: images(chart, ["pdf"])["pdf"])
    floats = dict(_tables(tables)) | {
        f"figure-{name}": (f"fig:{name}", _figure(name, gallery.charts[name])) for name in pdfs
    }
    cited = references(parts.cells)
    texts = {f"{name}.tex": text for name, (_, text) in floats.items()} | {
        "setup.tex": setup_latex(parts, *parts.experiments),
        "refs.bib": "\n\n".join(cited.entries.values()),
    }
    notes = gallery.notes
    if cited.missing:
        texts["missing.bib"] = "\n".join(
            f"@misc{{{key}, key = {{{escape(key)}}}, note = {{Not given: {escape(key)}}}}}"
            for key in cited.missing
        )
        notes.append(
            f"No entry is known for {listing(cited.missing)}, so missing.bib stands in for your "
            "own bibliography. `cite` also takes a whole entry"
        )
    if cited.uncited:
        notes.append(f"setup.tex cites nothing for {listing(cited.uncited)}: no paper is known")
    libraries = [name for name in ("refs", "missing") if texts.get(f"{name}.bib")]
    texts["main.tex"] = _MAIN % "\n".join(_body(floats, libraries))
    files = {name: f"{text.strip()}\n".encode() for name, text in texts.items()}
    return files | {f"figure-{name}.pdf": pdf for name, pdf in pdfs.items()}, notes


def _tables(tables: list[Table]) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each table's file name, with its label and its text. The file is named after the label."""
    named = [replace(t, label=t.label or f"tab:{file_name([t.name], [])}") for t in tables]
    taken: list[str] = []
    for table in distinctly_labelled(named):
        taken.append(file_name(["table", table.label.removeprefix("tab:")], taken))
        yield taken[-1], (table.label if table.caption else "", latex(table))


def _figure(name: str, chart: Chart) -> str:
    kind = "figure*" if chart.width > COLUMN + 0.2 else "figure"
    width = rf"\ifdim {chart.width:g}in>\linewidth\linewidth\else {chart.width:g}in\fi"
    size = rf"width={width}, height=0.8\textheight, keepaspectratio"
    return "\n".join(
        [
            r"% From another folder, name this one in \graphicspath.",
            rf"\begin{{{kind}}}[tp]",
            r"\centering",
            rf"\includegraphics[{size}]{{figure-{name}.pdf}}",
            *([rf"\renewcommand{{\thefigure}}{{{chart.number}}}"] if chart.number else []),
            rf"\caption{{{escape(chart.caption)}}}",
            rf"\label{{fig:{name}}}",
            rf"\end{{{kind}}}",
        ]
    )


def setup_latex(parts: Parts, *experiments: str) -> str:
    """The set-up of these experiments, with the table of their datasets."""
    paragraphs = parts.setup(*experiments)
    first, *others = (rf"\paragraph{{{x}.}} {escape(text)}" for x, text in paragraphs.items())
    table = dataset_table([cell for name in experiments for cell in parts.experiments[name]])
    return "\n\n".join([first, latex(table), *others])


def _body(floats: Mapping[str, tuple[str, str]], libraries: list[str]) -> Iterator[str]:
    """The lines of main.tex after the set-up. A bare table gets its float here."""
    for noun, start in ("Table", "table-"), ("Figure", "figure-"):
        refs = [rf"\ref{{{x}}}" for name, (x, _) in floats.items() if x and name.startswith(start)]
        if refs:
            yield f"See {plural(len(refs), noun)}~{listing(refs)}."
    if libraries:
        yield rf"\bibliographystyle{{plain}}\bibliography{{{','.join(libraries)}}}"
    held = 0
    for name, (label, text) in floats.items():
        held += max(1, text.count(r"\caption{"))
        if held > _FLOATS_AT_ONCE:
            held = 0
            yield r"\clearpage"
        fitted = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}"
        command = rf"\input{{{name}}}"
        yield (
            command if label else rf"\begin{{table*}}\centering{fitted}{{{command}}}\end{{table*}}"
        )
