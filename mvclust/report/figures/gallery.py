"""Choosing the figures of a results folder, naming them and turning them into files."""

import io
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import matplotlib.style

from mvclust.errors import InputError, unknown
from mvclust.report.figures.chart import Chart, Material
from mvclust.report.figures.comparisons import order_charts, published_charts, time_charts
from mvclust.report.figures.curves import convergence_charts, ratio_charts
from mvclust.report.figures.fits import affinity_charts, tsne_charts
from mvclust.report.figures.ranks import rank_charts
from mvclust.report.figures.style import SETTINGS, looks
from mvclust.report.figures.sweeps import sweep_charts
from mvclust.results.blocks import keep_methods, split
from mvclust.results.summary import Cell, group

FROM_RECORDS = {
    "ratio": ratio_charts,
    "sweep": sweep_charts,
    "order": order_charts,
    "time": time_charts,
    "published": published_charts,
    "ranks": rank_charts,
    "convergence": convergence_charts,
}
FROM_FITS = {"tsne": tsne_charts, "affinity": affinity_charts}
#: The most figures of one kind, unless the user asks for more.
LIMIT = 20


@dataclass(frozen=True)
class Gallery:
    """The charts by file name (without its ending), and how many of each kind were left out."""

    charts: dict[str, Chart]
    left_out: dict[str, int]


def plan(
    cells: list[Cell],
    kinds: Sequence[str] = (),
    *,
    methods: Sequence[str] = (),
    metrics: Sequence[str] = (),
    ratio: float | None = None,
    seed: int = 0,
    limit: int = LIMIT,
) -> Gallery:
    """By default, every kind that the records alone can give. Nothing is drawn or fitted yet."""
    kept = keep_methods(cells, methods) if methods else cells
    _check(kept, kinds, bool(methods), ratio, seed)
    material = Material(
        blocks=split(cell for cell in kept if not cell.parts),
        means=[cell for cell in kept if cell.parts],
        looks=looks(cells),
        overview=len({cell.results.folder for cell in kept}) > 1,
        metrics=metrics,
        ratio=ratio,
        seed=seed,
    )
    gallery = Gallery({}, {})
    for kind in dict.fromkeys(kinds or FROM_RECORDS):
        charts = list((FROM_RECORDS | FROM_FITS)[kind](material))
        for chart in _spread(charts, limit):
            gallery.charts[_file_name([kind, *chart.subject], gallery.charts)] = chart
        if len(charts) > limit:
            gallery.left_out[kind] = len(charts) - limit
    return gallery


def images(chart: Chart, formats: Sequence[str], dpi: int = 300) -> dict[str, bytes]:
    """The chart's file in each format, whatever the user's own Matplotlib settings."""
    files = {}
    with matplotlib.style.context(["default", SETTINGS]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # it shows as a box
        figure = chart.draw()
        for format in formats:
            buffer = io.BytesIO()
            undated = {"pdf": {"CreationDate": None}, "png": {"Software": None}}[format]
            figure.savefig(buffer, format=format, dpi=dpi, metadata=undated)
            figure.set_layout_engine(None)  # the layout is settled, and costs as much as drawing
            files[format] = buffer.getvalue()
    return files


def _spread(charts: list[Chart], limit: int) -> list[Chart]:
    """At most `limit`, in order. No experiment gets a second before every one has its first."""
    by_experiment = group(range(len(charts)), lambda index: tuple(charts[index].subject[:1]))
    turns = sorted(pair for own in by_experiment.values() for pair in enumerate(own))
    return [charts[index] for index in sorted(index for _, index in turns[:limit])]


def _check(
    cells: list[Cell], kinds: Sequence[str], chosen: bool, ratio: float | None, seed: int
) -> None:
    for kind in kinds:
        if kind not in FROM_RECORDS | FROM_FITS:
            raise unknown("kind of figure", kind, FROM_RECORDS | FROM_FITS)
    labels = list(dict.fromkeys(cell.label for cell in cells))
    if FROM_FITS.keys() & set(kinds) and not chosen and len(labels) > 1:
        raise InputError(
            f"tsne and affinity fit a method again. Choose with --methods from: {', '.join(labels)}"
        )
    ratios = {cell.ratio for cell in cells if isinstance(cell.ratio, float | int)}
    if ratio is not None and ratio not in ratios:
        raise unknown("ratio", ratio, map(str, ratios))
    seeds = max((len(cell.records) + len(cell.gaps) for cell in cells), default=1)
    if seed >= seeds:
        raise InputError(f"there is no seed {seed}: the seeds are 0 to {seeds - 1}")


def _file_name(parts: Sequence[object], taken: dict[str, Chart]) -> str:
    """Lower-case letters, digits, hyphens and underscores, which any system and LaTeX accept."""
    words = (re.sub(r"[^a-z0-9-]+", "_", str(p).lower()) for p in parts if p is not None)
    stem = "-".join(filter(None, (word.strip("_-")[:40] for word in words)))[:150]
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
