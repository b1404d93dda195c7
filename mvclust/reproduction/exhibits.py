"""A paper's tables and figures, with its numbers and in its order, from our cells."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mvclust._utils.text import file_name
from mvclust.report.requests import given
from mvclust.report.tables.model import Table
from mvclust.report.tables.rendering import tables_of
from mvclust.reproduction.papers import Exhibit, Paper
from mvclust.reproduction.verdicts import is_as_printed
from mvclust.results.cells import Cell

if TYPE_CHECKING:
    from mvclust.report.figures.gallery import Gallery


def paper_tables(paper: Paper, cells: list[Cell], **options: Any) -> list[Table]:
    """The options are those of `mvclust table`. A table without any of its data is left out."""
    tables = []
    for exhibit in paper.tables:
        if own := _cells_of(exhibit, cells):
            is_timed = exhibit.options.get("metrics") == "seconds"
            label = f"tab:{paper.name.lower()}-{exhibit.number}"
            asked = exhibit.options | given(options) | {"label": label}
            (table,) = tables_of(_rows_as_printed(own, with_shuffled=not is_timed), asked)
            tables.append(replace(table, number=exhibit.number))
    return tables


def paper_figures(paper: Paper, cells: list[Cell], *, can_fit: bool) -> "Gallery":
    """A figure that shows the inside of a fit needs the data, and is drawn only if `can_fit`."""
    from mvclust.report.figures.gallery import Gallery, plan

    gallery = Gallery()
    for exhibit in paper.figures:
        name, own = f"Figure {exhibit.number}", _cells_of(exhibit, cells)
        if not own:
            gallery.skipped.append(f"{name} was skipped: none of its datasets has results.")
        elif exhibit.options["kind"] == "tsne" and not can_fit:
            gallery.skipped.append(f"{name} needs new fits, so leave out `--reuse stored` for it.")
        else:
            planned = plan(own, for_paper=True, overview=False, **exhibit.options)
            gallery.skipped.extend(planned.notes)
            for chart in planned.charts.values():
                file = file_name([paper.name, exhibit.number], gallery.charts)
                gallery.charts[file] = replace(chart, number=exhibit.number)
    return gallery


def _cells_of(exhibit: Exhibit, cells: list[Cell]) -> list[Cell]:
    return [cell for name in exhibit.configs for cell in cells if cell.experiment == name]


def _rows_as_printed(cells: list[Cell], *, with_shuffled: bool) -> list[Cell]:
    """The paper's rows, and after them the shuffled runs of methods that depend on row order."""

    def relabelled(cell: Cell) -> Cell:
        if not cell.method_info.order_dependent:
            return cell
        order = "" if is_as_printed(cell) else ", shuffled rows"
        return replace(cell, label=cell.method_info.title + order, order_in_label=True)

    extra = [cell for cell in cells if with_shuffled and not is_as_printed(cell)]
    return [*map(relabelled, [*filter(is_as_printed, cells), *extra])]
