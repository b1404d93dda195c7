"""`mvclust reproduce`: run a paper's configs, and give its tables, a verdict and its figures."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from mvclust._utils.files import Output
from mvclust._utils.progress import note
from mvclust._utils.text import listing
from mvclust._version import __version__
from mvclust.errors import InputError
from mvclust.experiment.backends import Backend
from mvclust.report.tables.model import Table
from mvclust.report.tables.rendering import as_remark, in_format
from mvclust.report.tables.text import wrap
from mvclust.reproduction.exhibits import paper_figures, paper_tables
from mvclust.reproduction.experiments import Experiments
from mvclust.reproduction.papers import Paper, configs_of
from mvclust.reproduction.summary import summary
from mvclust.reproduction.verdicts import judge, verdicts_csv

_WITH_FIGURES = ("latex", "html")


def configs_for(paper: Paper, format: str) -> list[str]:
    """All that `reproduce` runs, in its order."""
    figures = configs_of(paper.figures) if format in _WITH_FIGURES else []
    return [*configs_of(paper.tables), *paper.tuned, *paper.best_start, *figures]


def reproduce(
    paper: Paper,
    experiments: Experiments,
    backend: Backend,
    format: str,
    *,
    terminal: bool = False,
    force: bool = False,
    **options: Any,
) -> Iterator[str]:
    """The texts to print. The tables come first, since the verdict needs many more runs."""
    experiments.complete(configs_of(paper.tables), backend)
    if not experiments.results:
        raise InputError(
            f"none of this paper's datasets can be had. Add `--reuse stored` for the results that "
            f"come with mvclust.\n{origins(experiments)}"
        )
    tables = paper_tables(paper, experiments.cells, **options)
    if format != "csv":
        yield in_format(tables, format, terminal) + "\n"
    experiments.complete(configs_for(paper, format), backend)
    cells = experiments.cells
    verdicts = [v for v in judge(cells) if v.row["paper"] == paper.name]
    verdict = f"{summary(paper, verdicts)}\n\n{origins(experiments)}".rstrip()
    if format == "csv":
        note(origins(experiments))
        yield verdicts_csv(verdicts).rstrip("\n")
    else:
        yield as_remark(verdict, format)
    if format in _WITH_FIGURES:
        _write_files(paper, experiments, tables, verdict, format, Output(force=force))


def _write_files(
    paper: Paper,
    experiments: Experiments,
    tables: list[Table],
    verdict: str,
    format: str,
    output: Output,
) -> None:
    from mvclust.report.contents import Parts  # These import Matplotlib.
    from mvclust.report.html_report import embedded, template
    from mvclust.report.latex_report import manuscript

    cells = experiments.cells
    gallery = paper_figures(paper, cells, can_fit=not experiments.from_stored)
    if format == "latex":
        shown = [cell for cell in cells if cell.experiment in configs_of(paper.tables)]
        files, _ = manuscript(Parts(shown, {}), tables, gallery)
    else:
        page = template("paper.html").render(
            name=paper.name,
            tables=[Markup(in_format([table], "html")) for table in tables],
            verdict=verdict,
            figures=embedded(gallery),
            notes=gallery.notes,
            version=__version__,
        )
        files = {"index.html": page.encode()}
    folder = experiments.sources.out / f"{paper.name.lower()}-paper"
    written, kept = output.refresh({folder / name: files[name] for name in sorted(files)})
    for text in (*(f"Wrote {file}" for file in written), *gallery.notes, *kept):
        note(text)


def origins(experiments: Experiments) -> str:
    """What was left out and why, and what was not computed here."""
    lines = [f"Left out {name}: {why}." for name, why in experiments.absent.items()]
    if experiments.from_stored:
        computed = listing(sorted(experiments.results.keys() - experiments.from_stored))
        but = f", except for {computed}" if computed else ""
        lines.append(f"These results come with mvclust, and were not computed here{but}.")
    return "\n".join(wrap(line, 100, "  ") for line in lines)
