"""Which cells belong together, and the names that keep them apart."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from mvclust.results.manifest import DatasetFacts, Protocol
from mvclust.results.summary import Cell, group
from mvclust.tex import named


@dataclass(frozen=True, eq=False)
class Block:
    """One dataset in one experiment. Only its cells share masks, so only they are compared."""

    title: str
    cells: list[Cell]
    #: The LaTeX forms of rows' and parameters' names, alike for all the blocks of a table.
    latex: dict[str, str]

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
        by_label = group(self.cells, lambda cell: cell.label)
        names = row_names(cells[0] for cells in by_label.values())
        return {self.named(names[label], label): cells for label, cells in by_label.items()}


def row_names(cells: Iterable[Cell]) -> dict[str, str]:
    """By label: the label itself, or else its method's title if no other row has that."""
    titles = {c.label: c.method_info.title if c.label == c.method else c.label for c in cells}
    uses = Counter(titles.values())
    return {label: title if uses[title] == 1 else label for label, title in titles.items()}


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
    blocks = []
    for name, own in zip(names, groups, strict=True):
        namesakes = [cell for other, cell in zip(names, firsts, strict=True) if other == name]
        # An experiment that is named after its dataset needs no more than the dataset's title.
        plain = [cell for cell in namesakes if cell.experiment == cell.dataset]
        is_plain = [own[0]] in (namesakes, plain)
        blocks.append(Block(name if is_plain else f"{name} [{own[0].experiment}]", own, latex))
    return blocks


def ratios_of(cell: Cell) -> tuple[float, ...]:
    """The ratios behind a cell: none, one, or those that it averages."""
    return tuple(sorted(c.ratio for c in cell.parts or [cell] if isinstance(c.ratio, float | int)))


def contests(block: Block) -> list[list[Cell]]:
    """The sets of cells that ran on the same masks in the same row order."""
    rivals = group(block.cells, lambda cell: (cell.ratio, ratios_of(cell), cell.row_order))
    return list(rivals.values())
