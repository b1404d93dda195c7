"""Choosing the figures of a results folder, naming them and turning them into files."""

import io
import warnings
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import matplotlib.style
from matplotlib.figure import Figure

from mvclust._utils.collections import group
from mvclust._utils.text import count, file_name
from mvclust.config.schema import COLUMN, PAGE, FigureConfig
from mvclust.errors import InputError
from mvclust.report.figures.chart import Chart, Material
from mvclust.report.figures.comparisons import (
    order_charts,
    published_charts,
    rank_charts,
    time_charts,
)
from mvclust.report.figures.curves import convergence_charts, ratio_charts
from mvclust.report.figures.fits import affinity_charts, confusion_charts, tsne_charts
from mvclust.report.figures.learning import epoch_charts, loss_charts, weight_charts
from mvclust.report.figures.style import looks, settings
from mvclust.report.figures.sweeps import sweep_charts
from mvclust.report.requests import check_options, requests
from mvclust.results.blocks import chosen_cells, rows_named, split
from mvclust.results.cells import Cell

_FROM_RECORDS = {
    "ratio": ratio_charts,
    "sweep": sweep_charts,
    "order": order_charts,
    "time": time_charts,
    "published": published_charts,
    "ranks": rank_charts,
    "convergence": convergence_charts,
    "losses": loss_charts,
    "epochs": epoch_charts,
    "weights": weight_charts,
}
_OF_ONE_RUN = {"confusion": confusion_charts, "tsne": tsne_charts, "affinity": affinity_charts}
_NEEDS = dict.fromkeys(_OF_ONE_RUN, "a finished run") | {
    "ratio": "finished runs at two ratios",
    "sweep": "a whole grid",
    "order": "two row orders",
    "time": "two methods with times",
    "published": "a published figure",
    "ranks": "two methods on two datasets",
    "convergence": "a recorded objective",
    "losses": "a method with losses_",
    "epochs": "a method with labels_by_epoch_",
    "weights": "a method with weights_",
}

_Made = TypeVar("_Made")


@dataclass(frozen=True)
class Gallery:
    """The charts by file name (without its ending), and notes on those that are not there."""

    charts: dict[str, Chart] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)
    skipped: list[str] = field(default_factory=list)

    @property
    def notes(self) -> list[str]:
        return self.skipped + [
            f"{count(number, f'{kind} figure')} left out: raise --limit, or give one experiment"
            for kind, number in self.left_out.items()
        ]

    def make(self, making: Callable[[Chart], _Made]) -> dict[str, _Made]:
        """What `making` gives for each chart. One that cannot be drawn joins the `skipped`."""
        made = {}
        for name, chart in self.charts.items():
            try:
                made[name] = making(chart)
            except ValueError as error:  # an `InputError`, or data that Matplotlib refuses
                self.skipped.append(f"{name} was skipped: {error}")
        return made

    def insist_on(self, made: Collection[str]) -> None:
        """Refuse a request for figures that gave none."""
        if not made and not self.left_out:
            needs = ", or ".join(_NEEDS[kind] for kind in _FROM_RECORDS)
            raise InputError(
                "; ".join(self.skipped) or f"no results for figures, which need {needs}"
            )


def plan(
    cells: list[Cell],
    kind: Sequence[str] = (),
    *,
    for_paper: bool = False,
    overview: bool = True,
    **options: Any,
) -> Gallery:
    """By default, every kind that the records alone can give. Nothing is drawn or fitted yet.

    The options are the fields of `FigureConfig`. A paper's figures have panels, unless told not
    to, and by default none compares with print. Several experiments give only an `overview`,
    unless that is False.
    """
    gallery = Gallery()
    usual = [name for name in _FROM_RECORDS if not for_paper or name != "published"]
    options["kind"] = kind
    check_options(cells, FigureConfig, options)
    for part, asked in requests(cells, FigureConfig, options):
        if for_paper and "panels" not in asked.model_fields_set:
            asked = asked.model_copy(update={"panels": True})
        if not (kept := chosen_cells(part, asked)):
            continue
        _check(kept, asked)
        material = Material(
            blocks=split(cell for cell in kept if not cell.parts),
            means=[cell for cell in kept if cell.parts],
            looks=looks(cells),
            highlighted={cell.label for cell in rows_named(kept, asked.highlight or "")},
            overview=overview and len({cell.results.folder for cell in kept}) > 1,
            asked=asked,
        )
        for name in asked.kind or usual:
            _add(gallery, name, list((_FROM_RECORDS | _OF_ONE_RUN)[name](material)), asked)
    return gallery


def figure(chart: Chart) -> Figure:
    with _styled(chart):
        drawn = chart.draw()
        drawn.draw_without_rendering()  # ticks take their size when they are first drawn
    return drawn


def images(chart: Chart, formats: Sequence[str], dpi: int = 300) -> dict[str, bytes]:
    """The chart's file in each format."""
    files = {}
    with _styled(chart):
        drawn = chart.draw()
        for format in formats:
            buffer = io.BytesIO()
            undated = {"pdf": {"CreationDate": None}, "png": {"Software": None}}[format]
            drawn.savefig(buffer, format=format, dpi=dpi, metadata=undated)
            drawn.set_layout_engine(None)  # the layout is settled, and costs as much as drawing
            files[format] = buffer.getvalue()
    return files


@contextmanager
def _styled(chart: Chart) -> Iterator[None]:
    """Draw in our style, whatever the user's own Matplotlib settings are."""
    chart_style = settings(chart.width, chart.font_size)
    with matplotlib.style.context(["default", chart_style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # it shows as a box
        yield


def _add(gallery: Gallery, kind: str, charts: list[Chart], asked: FigureConfig) -> None:
    for chart in _spread(charts, asked.limit):
        gallery.charts[file_name([kind, *chart.subject], gallery.charts)] = replace(
            chart,
            caption=asked.caption or chart.caption,
            width=asked.width or (PAGE if chart.is_wide else COLUMN),
            font_size=asked.font_size,
        )
    if len(charts) > asked.limit:
        gallery.left_out[kind] += len(charts) - asked.limit
    if asked.kind and not charts:
        gallery.skipped.append(f"no results for {kind} figures, which need {_NEEDS[kind]}")


def _spread(charts: list[Chart], limit: int) -> list[Chart]:
    """At most `limit` charts, in order. Every experiment gets one before any gets a second."""
    by_experiment = group(range(len(charts)), lambda index: charts[index].experiment)
    turns = sorted(pair for indices in by_experiment.values() for pair in enumerate(indices))
    return [charts[index] for index in sorted(index for _, index in turns[:limit])]


def _check(cells: list[Cell], asked: FigureConfig) -> None:
    labels = list(dict.fromkeys(cell.label for cell in cells))
    is_clear = asked.methods or asked.highlight or len(labels) == 1
    if _OF_ONE_RUN.keys() & set(asked.kind) and not is_clear:
        raise InputError(
            "confusion, tsne and affinity show one run of a method. Choose with --methods from: "
            + ", ".join(labels)
        )
    seeds = {seed for cell in cells for seed in (*cell.records, *cell.gaps)}
    if asked.seed is not None and asked.seed not in seeds:
        known = f"{min(seeds)} to {max(seeds)}"
        raise InputError(f"there is no seed {asked.seed}: the seeds are {known}")
