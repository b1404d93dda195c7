"""The report as one HTML file that needs no other file and no network."""

from base64 import b64encode
from collections.abc import Iterator
from typing import Any

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from mvclust._utils.collections import group
from mvclust._utils.tex import plain
from mvclust._utils.text import count, listing, settings
from mvclust._version import __version__
from mvclust.config.schema import TableConfig
from mvclust.report.contents import Parts
from mvclust.report.figures.chart import Chart
from mvclust.report.figures.gallery import Gallery, images
from mvclust.report.latex_report import setup_latex
from mvclust.report.references import references
from mvclust.report.tables.build import build_tables
from mvclust.report.tables.html import html
from mvclust.report.tables.latex import latex
from mvclust.report.tables.model import Table, metrics_of
from mvclust.report.words import GAP_WORDS, timed_on
from mvclust.results.blocks import split
from mvclust.results.cells import Cell
from mvclust.results.published import compare
from mvclust.results.records import Description

_DPI = 192
#: Runs named for one error; the rest are counted.
_NAMED_RUNS = 12


def page(parts: Parts) -> str:
    cells = [cell for cell in parts.cells if not cell.quoted]
    drawn = embedded(parts.gallery)
    names = list(parts.experiments)
    figures = group(drawn, lambda figure: figure[0].experiment if len(names) > 1 else names[0])
    runs = [run for cell in cells if not cell.parts for run in cell.runs]
    statuses = group(runs, lambda run: run.status)
    return template("report.html").render(
        title=names[0] if len(names) == 1 else count(len(names), "experiment"),
        version=__version__,
        tally=[f"{len(alike):,} {GAP_WORDS.get(s, 'finished')}" for s, alike in statuses.items()],
        experiments=[_experiment(parts, name) | {"figures": figures.get(name)} for name in names],
        overall=figures.get(""),
        notes=parts.gallery.notes,
        references=references(parts.cells),
        credits={
            c.dataset_info.title: c.dataset_info.credit for c in cells if c.dataset_info.credit
        },
    )


def embedded(gallery: Gallery) -> list[tuple[Chart, str, str]]:
    """Each chart that can be drawn, with its name and its PNG image in Base64."""
    pngs = gallery.make(lambda chart: images(chart, ["png"], _DPI)["png"])
    return [(gallery.charts[name], name, b64encode(png).decode()) for name, png in pngs.items()]


def _tables(tables: list[Table]) -> list[tuple[Markup, str]]:
    return [(Markup(html(table)), latex(table)) for table in tables]


def _compared(cells: list[Cell], asked: TableConfig) -> list[Table]:
    """The tables against print.

    Rivals without a printed figure stay, so that bold keeps its sense.
    """
    printed = {c for c in cells if any(compare(c, metric) for metric in metrics_of(c, asked))}
    compared = [c for block in split(cells) if printed & set(block.cells) for c in block.cells]
    return build_tables(compared, asked.model_copy(update={"vs_paper": True}))


def _failures(cells: list[Cell]) -> Iterator[dict[str, Any]]:
    """The runs of a row that ended with the same error, together."""
    for block in split(cell for cell in cells if not cell.parts):
        for name, row in block.rows.items():
            lost = [run for c in row for run in c.runs if run.record.has_failed]
            alike = group(lost, lambda run: (run.status, run.record.error or "no message"))
            for (status, error), runs in alike.items():
                named = [_describe(run.record.run) for run in runs[:_NAMED_RUNS]]
                more = [f"{len(runs) - len(named):,} more"] if len(runs) > len(named) else []
                yield {
                    "what": f"{plain(name)} on {block.title}: {count(len(runs), 'run')} "
                    + GAP_WORDS.get(status, "failed in a rerun"),
                    "runs": "; ".join(named + more),
                    "error": runs[0].record.traceback or error,
                }


def _describe(run: Description) -> str:
    ratio = "" if run.ratio is None else f"ratio {run.ratio:g}"
    parts = (ratio, f"seed {run.seed}", run.row_order, settings(run.params))
    return ", ".join(filter(None, parts))


def _experiment(parts: Parts, name: str) -> dict[str, Any]:
    cells = [cell for cell in parts.experiments[name] if not cell.quoted]
    manifest = cells[0].results.manifest
    records = [
        run.record for cell in cells if not cell.parts for run in cell.runs if run.record.key
    ]
    versions = manifest.provenance.versions
    hashes = (f"{name} {info.hash}" for name, info in manifest.datasets.items())
    return {
        "name": name,
        "tables": _tables(parts.tables_of(name)),
        "compared": _tables(_compared(cells, parts.asked)),
        "failures": list(_failures(cells)),
        "paragraphs": [f"{x}. {plain(text)}" for x, text in parts.setup(name).items()],
        "latex": setup_latex(parts, name),
        "provenance": {
            "Runs made by mvclust": listing(sorted({r.version for r in records})),
            "Hardware": timed_on(list(records))[0],
            "Platform": manifest.provenance.platform,
            "Versions": ", ".join(f"{name} {version}" for name, version in versions.items()),
            "Data hashes": ", ".join(hashes),
        },
        "config": yaml.safe_dump(
            manifest.config.as_written(),
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
        ),
    }


def template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("mvclust.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["plain"] = plain
    return environment.get_template(name)
