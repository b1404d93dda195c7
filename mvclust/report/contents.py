"""What a report holds in either format: its tables, its figures and its set-up text."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mvclust._utils.collections import group
from mvclust.config.loading import checked
from mvclust.config.schema import Choice, FigureConfig, TableConfig
from mvclust.errors import unknown
from mvclust.report.figures.gallery import Gallery, plan
from mvclust.report.requests import given
from mvclust.report.setup_text import setup_text
from mvclust.report.tables.model import Table
from mvclust.report.tables.rendering import tables_of
from mvclust.results.blocks import check_choice, chosen_cells
from mvclust.results.cells import Cell


@dataclass(frozen=True)
class Parts:
    """`options` are those of tables and of figures together; `every` is all the results."""

    every: list[Cell]
    options: Mapping[str, Any]
    for_paper: bool = False

    def __post_init__(self) -> None:
        known = TableConfig.model_fields | FigureConfig.model_fields
        if unknown_names := self.options.keys() - known.keys():
            raise unknown("option", min(unknown_names), known)
        check_choice(self.every, self.asked)

    @cached_property
    def asked(self) -> TableConfig:
        return checked(TableConfig, self._options_of(TableConfig))

    @cached_property
    def cells(self) -> list[Cell]:
        """The cells that were chosen, including the quoted ones."""
        return chosen_cells(self.every, self.asked, self.asked.style, quoted=True)

    @cached_property
    def tables(self) -> list[Table]:
        """All the tables. Experiments of one style share a table."""
        return tables_of(self.every, self._options_of(TableConfig))

    def tables_of(self, experiment: str) -> list[Table]:
        cells = [cell for cell in self.every if cell.experiment == experiment]
        return tables_of(cells, self._options_of(TableConfig))

    @cached_property
    def gallery(self) -> Gallery:
        options = self._options_of(FigureConfig)
        options.pop("caption", None)  # it is the tables'
        return plan(self.every, for_paper=self.for_paper, **options)

    @cached_property
    def experiments(self) -> dict[str, list[Cell]]:
        by_name = group(self.cells, lambda cell: cell.experiment)
        return {name: cells for name, cells in by_name.items() if not all(c.quoted for c in cells)}

    def setup(self, *experiments: str) -> dict[str, str]:
        """The paragraphs on the set-up of these experiments, by their headings."""
        cells = [cell for name in experiments for cell in self.experiments[name]]
        tables = (table for name in experiments for table in self.tables_of(name))
        return setup_text(cells, [metric for table in tables for metric in table.metrics])

    def _options_of(self, model: type[Choice]) -> dict[str, Any]:
        return given({name: x for name, x in self.options.items() if name in model.model_fields})
