"""Drawings of one dataset each, and the figures that hold one or several of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mvclust.report.figures.chart import Chart, Material, heading, marked, rows_among
from mvclust.report.figures.style import canvas, legend_below
from mvclust.report.words import listing
from mvclust.results.blocks import Block
from mvclust.results.summary import Cell, group

#: More panels would make a figure taller than a page.
MOST = 12


@dataclass(frozen=True, kw_only=True)
class Panel:
    """Panels that differ only in their dataset can share a figure.

    Attributes
    ----------
    row
        The name of its method, if it shows one.
    caption
        Gives the caption's start from the names of the datasets. `caveats` follow it.
    draw
        Returns the legend's entries, by name.
    size
        In inches: the least width at which it can be read, and its height in one column.
    """

    block: Block
    cells: list[Cell]
    subject: Sequence[object]
    caption: Callable[[str], str]
    draw: Callable[[Axes], dict[str, Artist]]
    row: str = ""
    caveats: list[str] = field(default_factory=list)
    size: tuple[float, float] = (1.45, 2.4)

    @property
    def where(self) -> str:
        return heading(self.block, self.cells)


def charts_of(panels: Iterable[Panel], material: Material) -> Iterator[Chart]:
    sets = [[panel] for panel in panels]
    if material.asked.panels:
        alike = group((own[0] for own in sets), lambda p: (p.caption(""), *p.subject)).values()
        sets = [own[start : start + MOST] for own in alike for start in range(0, len(own), MOST)]
    for own in sets:
        experiments = {panel.cells[0].experiment for panel in own}
        experiment = experiments.pop() if len(experiments) == 1 else ""
        dataset = own[0].cells[0].dataset * (len(own) == 1)
        yield Chart(
            [*dict.fromkeys([experiment, dataset]), *own[0].subject],
            " ".join([own[0].caption(listing(_places(own))), *_caveats(own)]),
            partial(_draw, own),
            experiment,
            is_wide=len(own) > 1,
        )


def _places(panels: list[Panel]) -> list[str]:
    """With their details in parentheses, if a list would run them together."""
    split = (panel.where.removeprefix(panel.block.title).removeprefix(", ") for panel in panels)
    several = [
        f"{panel.block.title} ({details})" if details else panel.where
        for panel, details in zip(panels, split, strict=True)
    ]
    return several if len(panels) > 1 else [panels[0].where]


def _caveats(panels: list[Panel]) -> Iterator[str]:
    pairs = ((caveat, panel.block.title) for panel in panels for caveat in panel.caveats)
    for caveat, own in group(pairs, lambda pair: pair[0]).items():
        yield caveat if len(own) == len(panels) else f"{listing(t for _, t in own)}: {caveat}"


def _draw(panels: list[Panel]) -> Figure:
    first = panels[0]
    alone = f"{first.row} on {first.where}" if first.row else first.where
    titles = [panel.where for panel in panels] if len(panels) > 1 else [alone]
    figure, every = canvas(titles, first.size[0], max(panel.size[1] for panel in panels))
    handles: dict[str, Artist] = {}
    rows: dict[str, list[Cell]] = {}
    for panel, axes in zip(panels, every, strict=True):
        handles |= panel.draw(axes)
        for name, row in rows_among(panel.block, panel.cells).items():
            rows.setdefault(name, []).extend(row)
    if len(panels) > 1:
        _share_labels(figure, every)
    if handles:
        names = [marked(name, rows.get(name, [])) for name in handles]
        legend_below(figure, list(handles.values()), names)
    return figure


def _share_labels(figure: Figure, every: list[Axes]) -> None:
    """Only the first panel of a line keeps the label that all have."""
    if len({axes.get_ylabel() for axes in every}) == 1:
        for axes in every:
            if (place := axes.get_subplotspec()) and not place.is_first_col():
                axes.set_ylabel("")
    figure.align_labels()
