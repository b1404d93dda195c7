"""The commands as functions, and results as data frames."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import pandas as pd

from mvclust._utils.progress import note
from mvclust.bundled import results_at
from mvclust.config.loading import load_config
from mvclust.errors import InputError
from mvclust.experiment.backends import open_backend
from mvclust.experiment.cache import Sources
from mvclust.experiment.plan import make_plan
from mvclust.experiment.runner import run_plans
from mvclust.leaderboard.rendering import rows
from mvclust.leaderboard.suites import Request
from mvclust.metrics import METRICS
from mvclust.report.requests import check_config
from mvclust.report.tables.rendering import render_cells
from mvclust.reproduction.overview import tables_at
from mvclust.results.cells import COLUMNS, Cell, summarise, tidy, with_means
from mvclust.results.folder import read_results
from mvclust.results.records import Record, unpack_labels

if TYPE_CHECKING:
    from matplotlib.figure import Figure

#: An experiment's folder, a folder of them, `stored/NAME`, several such, or rows from `read_runs`.
ResultsSource: TypeAlias = str | Path | Sequence[str | Path] | pd.DataFrame

_PLACE = ["experiment", "dataset", "ratio", "row_order", "method"]
_LABEL_COLUMNS = [*_PLACE, "seed", "params", "chosen", "labels"]
_RUN_COLUMNS = [*_PLACE, "protocol", "seed", "params", "chosen", "status", "error"]


def run(
    config: str | Path | Mapping[str, Any],
    *,
    out: str | Path = "results",
    jobs: int | None = None,
    sets: Iterable[str] = (),
    scheduler: str | None = None,
    reuse: str | Path | Sequence[str | Path] = (),
    device: str | None = None,
) -> pd.DataFrame:
    """Run an experiment, and return the rows of ``mvclust table --format csv``.

    `config` is a file, a bundled config's name, or a mapping with a config's keys. The other
    arguments are the options of ``mvclust run``. Bad input raises `mvclust.errors.InputError`; a
    failed run raises nothing, and is counted in the column `failed`.
    """
    sources = Sources.of(Path(out), [reuse] if isinstance(reuse, str | Path) else reuse)
    plan = make_plan(load_config(config, sets))
    check_config(plan)
    with open_backend(jobs, scheduler, device) as backend:
        results = run_plans([plan], sources, backend).results
    return pd.DataFrame(tidy(summarise(results)), columns=COLUMNS)


def leaderboard(
    methods: str | Iterable[str | Mapping[str, Any]] = (),
    *,
    suite: str | Path | None = None,
    results: str | Path | None = None,
    bundles: str | Path | Iterable[str | Path] = (),
    settings: str | Iterable[str] = (),
    datasets: str | Iterable[str] = (),
    metric: str = "acc",
    out: str | Path = "results",
    jobs: int | None = None,
    scheduler: str | None = None,
    device: str | None = None,
) -> pd.DataFrame:
    """The rows of ``mvclust leaderboard --format csv``. A method is a name, or a config's entry."""
    request = Request(
        methods=[methods] if isinstance(methods, str | Mapping) else list(methods),
        suite=str(suite) if suite else None,
        results=Path(results) if results else None,
        bundles=[*map(Path, [bundles] if isinstance(bundles, str | Path) else bundles)],
        settings=[settings] if isinstance(settings, str) else list(settings),
        datasets=[datasets] if isinstance(datasets, str) else list(datasets),
        metric=metric,
        out=Path(out),
    )
    return pd.DataFrame(rows(request.board(jobs, scheduler, device)))


def read_labels(path: str | Path) -> pd.DataFrame:
    """A row for each finished run of the experiment in `path`, or of those under it.

    `labels` holds an array with each sample's cluster, from 0, in the dataset's own order. It is
    None for a run that was recorded without labels, as stored results are. `chosen` says whether
    the run gives its seed's score, out of those of a grid or of several views.
    """
    rows = [
        (*_place(cell), seed, record.run.params, cell.records.get(seed) is record, _labels(record))
        for cell in _single(path)
        for seed, _, record in cell.runs
        if record.ok
    ]
    return pd.DataFrame(rows, columns=_LABEL_COLUMNS)


def read_runs(path: str | Path | Sequence[str | Path]) -> pd.DataFrame:
    """A row for each planned run, with a column per metric. `chosen` is as in `read_labels`."""
    rows = [
        (
            *_place(cell),
            *(cell.protocol, run.seed, run.record.run.params),
            *(cell.records.get(run.seed) is run.record, run.status, run.record.error),
            *(run.record.scores.get(metric, math.nan) for metric in METRICS),
            str(cell.results.folder.resolve()),
        )
        for cell in _single(path)
        for run in cell.runs
    ]
    return pd.DataFrame(rows, columns=[*_RUN_COLUMNS, *METRICS, "folder"])


def table(source: ResultsSource, format: str = "text", **options: Any) -> str:
    """What ``mvclust table`` prints. The options are the keys of a config's `tables`.

    `source` is a path as that command takes it, a list of them, or rows from `read_runs`.
    """
    if isinstance(source, str | Path):
        return tables_at(results_at(source), format, **options)
    return render_cells(_cells(source), format, **options)


def plot(source: ResultsSource, **options: Any) -> "dict[str, Figure]":
    """The figures of ``mvclust plot`` by name. The options are the keys of a config's `figures`."""
    from mvclust.report.figures.gallery import figure, plan

    gallery = plan(_cells(source), **options)
    figures = gallery.make(figure)
    gallery.insist_on(figures)
    for text in gallery.notes:
        note(text)
    return figures


def write_report(
    source: ResultsSource,
    out: str | Path,
    format: str = "html",
    *,
    force: bool = False,
    **options: Any,
) -> list[Path]:
    """``mvclust report``, with the options of `table` and `plot`. Returns the files."""
    from mvclust.report import writing

    files, notes = writing.write_report(_cells(source), Path(out), format, force=force, **options)
    for text in notes:
        note(text)
    return files


def _labels(record: Record) -> Any:
    return unpack_labels(record.labels) if record.labels else None


def _place(cell: Cell) -> tuple[Any, ...]:
    return cell.experiment, cell.dataset, cell.ratio, cell.row_order, cell.label


def _single(source: ResultsSource) -> list[Cell]:
    return [cell for cell in _cells(source) if not cell.parts]


def _cells(source: ResultsSource) -> list[Cell]:
    if isinstance(source, pd.DataFrame):
        return _cells_among(source)
    paths = [source] if isinstance(source, str | Path) else source
    found = {x.folder.resolve(): x for path in paths for x in read_results(results_at(path))}
    return summarise(list(found.values()))


def _cells_among(runs: pd.DataFrame) -> list[Cell]:
    """The cells whose rows are in the frame. Their scores are read from the folders."""
    columns = ["folder", *_PLACE[1:], "seed"]
    if runs.empty or not set(columns) <= set(runs.columns):
        raise InputError(f"give a folder, or rows of read_runs with {', '.join(columns)}")
    seeds: dict[tuple[Any, ...], set[int]] = {}
    for folder, dataset, ratio, *rest, seed in runs[columns].itertuples(index=False):
        place = (Path(folder), dataset, None if pd.isna(ratio) else ratio, *rest)
        seeds.setdefault(place, set()).add(seed)
    kept = []
    for cell in _single(list(runs["folder"].unique())):
        if kept_seeds := seeds.get((cell.results.folder, *_place(cell)[1:])):
            if kept_seeds != {run.seed for run in cell.runs}:
                raise InputError(
                    f"the frame has only some seeds of {cell.label} on {cell.dataset}. Tables and "
                    "figures use them all: filter by dataset, method, ratio or row order"
                )
            kept.append(cell)
    return with_means(kept)
