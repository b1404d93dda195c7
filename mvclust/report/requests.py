"""Which tables or figures to make: those of each config, under the caller's options."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from mvclust._utils.collections import group
from mvclust.config.loading import checked
from mvclust.config.schema import FigureConfig, TableConfig
from mvclust.errors import error_context
from mvclust.results.blocks import check_choice
from mvclust.results.cells import Cell, summarise
from mvclust.results.folder import Results

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan

_Asked = TypeVar("_Asked", TableConfig, FigureConfig)


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, (), [])}


def check_options(cells: list[Cell], model: type[_Asked], options: Mapping[str, Any]) -> _Asked:
    """Refuse wrong values, and names that none of these cells has."""
    asked = checked(model, given(options))
    check_choice(cells, asked)
    return asked


def requests(
    cells: list[Cell], model: type[_Asked], options: Mapping[str, Any]
) -> list[tuple[list[Cell], _Asked]]:
    """The experiments whose configs list nothing, together; then each item of the others' lists.

    To name a style or a kind sets the lists aside.
    """
    options = given(options)
    asked = checked(model, options)
    if options.keys() & {"style", "kind"}:
        return [(cells, asked)]
    listed = [
        (experiment, checked(model, item | options))
        for experiment in group(cells, lambda cell: cell.results.folder).values()
        for item in _items(experiment, model)
    ]
    taken = {experiment[0].results.folder for experiment, _ in listed}
    others = [cell for cell in cells if cell.results.folder not in taken]
    if others:
        listed.insert(0, (others, asked))
    return listed


def check_config(plan: "Plan") -> None:
    """Refuse wrong names under `tables` and `figures`, before anything is computed."""
    if plan.config.tables or plan.config.figures:
        cells = summarise([Results(Path(), plan.manifest, {})])
        requests(cells, TableConfig, {})
        requests(cells, FigureConfig, {})


def _items(cells: list[Cell], model: type[_Asked]) -> Iterator[dict[str, Any]]:
    key = "tables" if issubclass(model, TableConfig) else "figures"
    for index, item in enumerate(getattr(cells[0].results.manifest.config, key)):
        with error_context(f"{cells[0].experiment}: {key}.{index}"):
            check_options(cells, model, item)
        yield item
