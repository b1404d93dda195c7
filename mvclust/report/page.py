"""The report: one HTML file that needs no other file and no network."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mvclust._version import __version__
from mvclust.report.figures.gallery import LIMIT, images, plan
from mvclust.report.formats.html import html
from mvclust.report.formats.latex import latex
from mvclust.report.layouts import build_tables
from mvclust.report.model import Options, Table
from mvclust.report.setup_text import setup_paragraph
from mvclust.report.words import GAP_WORDS, count, listing, settings
from mvclust.results.blocks import keep_methods, split
from mvclust.results.manifest import DatasetFacts, MethodFacts
from mvclust.results.published import compare
from mvclust.results.reading import Results
from mvclust.results.records import Description
from mvclust.results.summary import Cell, group, summarise
from mvclust.tex import escape

_DPI = 192
#: Runs named for one error; the rest are counted.
_NAMED_RUNS = 12


def page(
    results: list[Results],
    *,
    methods: Sequence[str] = (),
    metrics: Sequence[str] = (),
    significance: bool = False,
    digits: int | None = None,
    limit: int = LIMIT,
) -> str:
    """`limit` is the most figures of one kind."""
    every = summarise(results)
    cells = keep_methods(every, methods) if methods else every
    options = Options(metrics=metrics, significance=significance, digits=digits)
    printed = [c for c in cells if any(compare(c, metric) for metric in options.metrics_of(c))]
    # Rivals without a printed figure stay, or bold would mean something else in these tables.
    compared = [c for block in split(cells) if set(printed) & set(block.cells) for c in block.cells]
    gallery = plan(every, methods=methods, metrics=metrics, limit=limit)
    runs = [run for cell in cells if not cell.parts for run in cell.runs]
    statuses = group(runs, lambda run: run.status)
    environment = Environment(
        loader=PackageLoader("mvclust.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("report.html").render(
        title=results[0].name if len(results) == 1 else count(len(results), "experiment"),
        version=__version__,
        tally=[f"{len(own):,} {GAP_WORDS.get(s, 'finished')}" for s, own in statuses.items()],
        tables=_tables(build_tables(cells, options)),
        compared=_tables(build_tables(compared, replace(options, vs_paper=True))),
        figures=[
            (name, chart.caption, b64encode(images(chart, ["png"], _DPI)["png"]).decode())
            for name, chart in gallery.charts.items()
        ],
        left_out=gallery.left_out,
        failures=list(_failures(cells)),
        experiments=[
            _experiment(own, options) for own in group(cells, lambda c: c.results.folder).values()
        ],
        **_references(cells),
    )


def _tables(tables: list[Table]) -> list[tuple[str, Markup, str]]:
    return [(table.style.upper(), Markup(html(table)), latex(table)) for table in tables]


def _failures(cells: list[Cell]) -> Iterator[dict[str, Any]]:
    """The runs of a row that ended with the same error, together."""
    for block in split(cell for cell in cells if not cell.parts):
        for name, row in block.rows.items():
            lost = [run for c in row for run in c.runs if run.record.has_failed]
            alike = group(lost, lambda run: (run.status, run.record.error or "no message"))
            for (status, error), runs in alike.items():
                named = [_describe(run.record.run) for run in runs[:_NAMED_RUNS]]
                more = [f"{len(runs) - len(named):,} more"] * (len(runs) > len(named))
                yield {
                    "what": f"{name} on {block.title}: {count(len(runs), 'run')} "
                    + GAP_WORDS.get(status, "failed in a rerun"),
                    "runs": "; ".join(named + more),
                    "error": runs[0].record.traceback or error,
                }


def _describe(run: Description) -> str:
    ratio = "" if run.ratio is None else f"ratio {run.ratio:g}"
    parts = (ratio, f"seed {run.seed}", run.row_order, settings(run.params))
    return ", ".join(filter(None, parts))


def _experiment(cells: list[Cell], options: Options) -> dict[str, Any]:
    manifest = cells[0].results.manifest
    records = [
        run.record for cell in cells if not cell.parts for run in cell.runs if run.record.key
    ]
    paragraph = setup_paragraph(cells, list(options.metrics_of(cells[0])))
    versions = manifest.provenance.versions
    hashes = (f"{name} {info.hash}" for name, info in manifest.datasets.items())
    return {
        "name": cells[0].experiment,
        "paragraph": paragraph,
        "latex": escape(paragraph),
        "provenance": {
            "Runs made by mvclust": listing(sorted({r.version for r in records})),
            "CPU": "; ".join(sorted({r.cpu for r in records})),
            "Platform": manifest.provenance.platform,
            "Versions": ", ".join(f"{name} {version}" for name, version in versions.items()),
            "Data hashes": ", ".join(hashes),
        },
        "config": yaml.safe_dump(
            manifest.config, sort_keys=False, allow_unicode=True, default_flow_style=None
        ),
    }


def _references(cells: list[Cell]) -> dict[str, Any]:
    datasets = [cell.dataset_info for cell in cells]
    infos: list[MethodFacts | DatasetFacts] = [*(cell.method_info for cell in cells), *datasets]
    entries = {info.bibtex.partition(",")[0]: info.bibtex for info in infos if info.bibtex}
    return {
        "bibtex": "\n\n".join(entry.strip() for entry in entries.values()),
        "credits": {info.title: info.credit for info in datasets if info.credit},
        "uncited": listing(info.title for info in infos if not info.bibtex),
    }
