"""Figures that are planned but not yet drawn, and the panels that they hold."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mvclust._utils.collections import group
from mvclust._utils.text import listing
from mvclust.config.schema import COLUMN, FigureConfig
from mvclust.report.figures.style import canvas, legend_below
from mvclust.report.tables.model import CHOSEN
from mvclust.results.blocks import Block
from mvclust.results.cells import Cell

_ORDERS = ("shuffled", "stored", "sorted")
_HIGHLIGHT = {"color": "#E31A1C", "linestyle": "-", "linewidth": 2, "markersize": 6.5, "zorder": 5}

#: More panels would make a figure taller than a page.
MOST_PANELS = 12


@dataclass(frozen=True)
class Chart:
    """`subject` makes the file's name, after the kind. `experiment` is empty if it has several.

    `width` is in inches; by default, a chart that `is_wide` takes the page. `number` is the one
    that it has in a published paper.
    """

    subject: Sequence[object]
    caption: str
    draw: Callable[[], Figure]
    experiment: str = ""
    is_wide: bool = False
    width: float = COLUMN
    font_size: float = FigureConfig().font_size
    number: str = ""


@dataclass(frozen=True, kw_only=True)
class Material:
    """The cells to draw, with their `means` over ratios apart, and what the user asked for.

    An `overview` is of several experiments: it leaves out figures that nearly repeat others.
    """

    blocks: list[Block]
    means: list[Cell]
    looks: dict[str, dict[str, Any]]
    highlighted: set[str]
    overview: bool
    asked: FigureConfig

    def among_others(self, cell: Cell) -> dict[str, Any]:
        """Its row's look in a figure of several rows."""
        if cell.label in self.highlighted:
            return self.looks[cell.label] | _HIGHLIGHT
        return self.looks[cell.label] | ({"alpha": 0.55} if self.highlighted else {})

    def metrics_of(self, block: Block) -> Sequence[str]:
        """The metrics that were asked for, or else the first one of the block's table."""
        return self.asked.metrics or block.cells[0].metrics[:1]

    def seed_of(self, cell: Cell) -> int:
        """The seed that was asked for, or else the cell's first."""
        return min([*cell.records, *cell.gaps]) if self.asked.seed is None else self.asked.seed

    def means_of(self, row: list[Cell]) -> list[Cell]:
        return [mean for mean in self.means if mean.parts[0] in row]

    def at_one_ratio(self, cells: list[Cell]) -> list[Cell]:
        """The cells at the ratio asked for, or else at their middle one."""
        ratios = sorted({cell.ratio for cell in cells if isinstance(cell.ratio, float | int)})
        if not ratios:
            return cells
        wanted = ratios[len(ratios) // 2] if self.asked.ratio is None else self.asked.ratio
        return [cell for cell in cells if cell.ratio == wanted]


def by_order(cells: Iterable[Cell]) -> dict[str, list[Cell]]:
    """The cells by row order. Shuffled rows come first, because they are the fair comparison."""
    orders = group(cells, lambda cell: cell.row_order)
    return {order: orders[order] for order in _ORDERS if order in orders}


def order_word(order: str) -> str:
    """The row order as part of a file's name. The usual order is not named."""
    return order if order != "shuffled" else ""


def heading(block: Block, cells: list[Cell]) -> str:
    """The dataset, with what these cells share that a reader must know."""
    details = []
    if block.info.stand_in:
        details.append("stand-in data")
    elif block.info.kernels_stand_in and block.protocol.builds_kernels:
        details.append("stand-in kernels")
    if len(ratios := {cell.ratio for cell in cells}) == 1 and None not in ratios:
        details.append(f"ratio {cells[0].ratio}")
    if len({cell.row_order for cell in cells}) == 1 and cells[0].row_order != "shuffled":
        details.append(f"{cells[0].row_order} order")
    return ", ".join([block.title, *details])


def marked(name: str, cells: list[Cell]) -> str:
    if any(cell.used_labels for cell in cells):
        name += CHOSEN
    if any(cell.gaps for cell in cells):
        name += " (runs missing)"
    if any(cell.wrong_counts for cell in cells):
        name += " (wrong k)"
    return name


def caveats(rows: dict[str, list[Cell]], metric: str) -> list[str]:
    """Sentences for the end of a caption."""
    cells = [cell for row in rows.values() for cell in row]
    found = []
    if any(cell.used_labels for cell in cells):
        found.append(f"{CHOSEN} Chosen with the labels.")
    if names := listing(name for name, row in rows.items() if any(cell.gaps for cell in row)):
        found.append(f"Failed, timed-out or pending runs are missing from {names}.")
    if names := listing(name for name, row in rows.items() if any(c.wrong_counts for c in row)):
        found.append(
            f"Some runs of {names} found another number of clusters than there are classes."
        )
    if names := listing(name for name, row in rows.items() if not any(c.n(metric) for c in row)):
        found.append(f"No score, so not drawn: {names}.")
    return found


def rows_among(block: Block, cells: Iterable[Cell]) -> dict[str, list[Cell]]:
    """The block's rows, cut down to these cells."""
    wanted = set(cells)
    rows = {name: [cell for cell in row if cell in wanted] for name, row in block.rows.items()}
    return {name: row for name, row in rows.items() if row}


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
        alike = group(
            (together[0] for together in sets), lambda p: (p.caption(""), *p.subject)
        ).values()
        sets = [
            together[start : start + MOST_PANELS]
            for together in alike
            for start in range(0, len(together), MOST_PANELS)
        ]
    for together in sets:
        experiments = {panel.cells[0].experiment for panel in together}
        experiment = experiments.pop() if len(experiments) == 1 else ""
        dataset = together[0].cells[0].dataset if len(together) == 1 else ""
        yield Chart(
            [*dict.fromkeys([experiment, dataset]), *together[0].subject],
            " ".join([together[0].caption(listing(_places(together))), *_joined_caveats(together)]),
            partial(_draw, together),
            experiment,
            is_wide=len(together) > 1,
        )


def _places(panels: list[Panel]) -> list[str]:
    """The names of the panels' datasets. In a list, their details go in parentheses."""
    split = (panel.where.removeprefix(panel.block.title).removeprefix(", ") for panel in panels)
    several = [
        f"{panel.block.title} ({details})" if details else panel.where
        for panel, details in zip(panels, split, strict=True)
    ]
    return several if len(panels) > 1 else [panels[0].where]


def _joined_caveats(panels: list[Panel]) -> Iterator[str]:
    pairs = ((caveat, panel.block.title) for panel in panels for caveat in panel.caveats)
    for caveat, having in group(pairs, lambda pair: pair[0]).items():
        yield caveat if len(having) == len(panels) else f"{listing(t for _, t in having)}: {caveat}"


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
        lines = group(every, lambda axes: (place := axes.get_subplotspec()) and place.rowspan)
        for _, *others in lines.values():
            for axes in others:
                axes.set_ylabel("")
    figure.align_labels()
