"""Which cells belong together, and the names that keep them apart."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from mvclust._utils.tex import named
from mvclust.results.manifest import DatasetFacts, Protocol
from mvclust.results.summary import Cell, group


@dataclass(frozen=True, eq=False)
class Block:
    """One dataset in one experiment. Only its cells share masks, so only they are compared."""

    title: str
    cells: list[Cell]
    #: The LaTeX forms of rows' and parameters' names, alike for all the blocks of a table.
    latex: dict[str, str]
    #: The name of each cell's row.
    names: dict[Cell, str]

    def named(self, name: str, label: str = "") -> str:
        return named(name, self.latex.get(name) or self.latex.get(label, ""))

    @property
    def protocol(self) -> Protocol:
        return self.cells[0].results.manifest.protocol

    @property
    def info(self) -> DatasetFacts:
        return self.cells[0].dataset_info

    @cached_property
    def rows(self) -> dict[str, list[Cell]]:
        """The cells by the name of their row."""
        return group(self.cells, lambda cell: self.named(self.names[cell], cell.label))


def row_names(cells: Iterable[Cell]) -> dict[Cell, str]:
    """The name of each cell's row: its label, or else its method's title.

    Tables join rows by name, so different methods never get the same one. A built-in method keeps
    its title, and the others add where they come from, as in "PIC (mine.py:PIC)".
    """
    rows = group(cells, lambda cell: (cell.results.folder, cell.label)).values()
    names: dict[Cell, str] = {}
    for title, namesakes in group(rows, lambda row: _title(row[0])).items():
        firsts = [row[0] for row in namesakes]
        is_shared = len(set(map(_source, firsts))) > 1
        uses = Counter((cell.results.folder, cell.method) for cell in firsts)
        for first, row in zip(firsts, namesakes, strict=True):
            is_built_in = first.method_info.origin in ("paper", "ours") and not first.quoted
            if first.label == first.method and uses[first.results.folder, first.method] > 1:
                name = first.label  # Another entry of this method has the title as its label.
            elif is_shared and not (is_built_in and title == first.method_info.title):
                name = f"{title} ({first.method})"
            else:
                name = title
            names |= dict.fromkeys(row, name)
    return names


def _title(cell: Cell) -> str:
    return cell.method_info.title if cell.label == cell.method else cell.label


def _source(cell: Cell) -> str:
    """Alike for one method, even if two configs reach its file by different paths."""
    base = cell.results.manifest.base
    return os.path.normpath(base / cell.method) if base and ".py:" in cell.method else cell.method


def split(cells: Iterable[Cell]) -> list[Block]:
    """The blocks, titled by dataset, and by experiment where the dataset would not tell."""
    groups = list(group(cells, lambda cell: (cell.results.folder, cell.dataset)).values())
    firsts = [own[0] for own in groups]
    titles = Counter((cell.results.folder, cell.dataset_info.title) for cell in firsts)
    names = [
        cell.dataset_info.title
        if titles[cell.results.folder, cell.dataset_info.title] == 1
        else f"{cell.dataset_info.title} {cell.dataset}"
        for cell in firsts
    ]
    latex = {name: tex for c in firsts for name, tex in c.results.manifest.latex.items()}
    blocks, rows = [], row_names(cell for own in groups for cell in own)
    for name, own in zip(names, groups, strict=True):
        namesakes = [cell for other, cell in zip(names, firsts, strict=True) if other == name]
        # An experiment that is named after its dataset needs no more than the dataset's title.
        plain = [cell for cell in namesakes if cell.experiment == cell.dataset]
        is_plain = [own[0]] in (namesakes, plain)
        blocks.append(
            Block(name if is_plain else f"{name} [{own[0].experiment}]", own, latex, rows)
        )
    return blocks


def ratios_of(cell: Cell) -> tuple[float, ...]:
    """The ratios behind a cell: none, one, or those that it averages."""
    return tuple(sorted(c.ratio for c in cell.parts or [cell] if isinstance(c.ratio, float | int)))


def contests(block: Block) -> list[list[Cell]]:
    """The sets of cells that ran on the same masks in the same row order."""
    rivals = group(block.cells, lambda cell: (cell.ratio, ratios_of(cell), cell.row_order))
    return list(rivals.values())
