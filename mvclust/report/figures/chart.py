"""A figure that is planned but not yet drawn, and what every kind of figure plans from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.figure import Figure

from mvclust.config.outputs import COLUMN, FigureConfig
from mvclust.report.model import CHOSEN
from mvclust.report.words import listing
from mvclust.results.blocks import Block
from mvclust.results.summary import Cell, group

_ORDERS = ("shuffled", "stored", "sorted")
_HIGHLIGHT = {"color": "#E31A1C", "linestyle": "-", "linewidth": 2, "markersize": 6.5, "zorder": 5}


@dataclass(frozen=True)
class Chart:
    """`subject` makes the file's name, after the kind. `experiment` is empty if it has several.

    `width` is in inches; by default, a chart that `is_wide` takes the page.
    """

    subject: Sequence[object]
    caption: str
    draw: Callable[[], Figure]
    experiment: str = ""
    is_wide: bool = False
    width: float = COLUMN
    font_size: float = FigureConfig().font_size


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
        """Those asked for, or else the first of the block's table."""
        return self.asked.metrics or block.cells[0].metrics[:1]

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
    """Shuffled rows first, because that is the fair comparison."""
    orders = group(cells, lambda cell: cell.row_order)
    return {order: orders[order] for order in _ORDERS if order in orders}


def order_word(order: str) -> str:
    """For a file's name."""
    return order if order != "shuffled" else ""


def heading(block: Block, cells: list[Cell]) -> str:
    """The dataset, with what these cells share that a reader must know."""
    details = []
    if block.info.stand_in:
        details.append("stand-in data")
    elif block.info.kernels_stand_in and block.protocol.name == "absent-kernel":
        details.append("stand-in kernels")
    if len(ratios := {cell.ratio for cell in cells}) == 1 and None not in ratios:
        details.append(f"ratio {cells[0].ratio}")
    if len({cell.row_order for cell in cells}) == 1 and cells[0].row_order != "shuffled":
        details.append(f"{cells[0].row_order} order")
    return ", ".join([block.title, *details])


def marked(name: str, cells: list[Cell]) -> str:
    chosen = CHOSEN * any(cell.used_labels for cell in cells)
    missing = " (runs missing)" * any(cell.gaps for cell in cells)
    return name + chosen + missing + " (wrong k)" * any(cell.wrong_counts for cell in cells)


def caveats(rows: dict[str, list[Cell]], metric: str) -> list[str]:
    """Sentences for the end of a caption."""
    cells = [cell for row in rows.values() for cell in row]
    found = [f"{CHOSEN} Chosen with the labels."] * any(cell.used_labels for cell in cells)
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
