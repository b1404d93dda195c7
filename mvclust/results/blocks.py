"""Which cells belong together, and the names that keep them apart."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from mvclust.errors import unknown
from mvclust.results.manifest import DatasetFacts, Protocol
from mvclust.results.summary import Cell, group


@dataclass(frozen=True, eq=False)
class Block:
    """One dataset in one experiment. Only its cells share masks, so only they are compared."""

    title: str
    cells: list[Cell]

    @property
    def protocol(self) -> Protocol:
        return self.cells[0].results.manifest.protocol

    @property
    def info(self) -> DatasetFacts:
        return self.cells[0].dataset_info

    @cached_property
    def rows(self) -> dict[str, list[Cell]]:
        """The cells by the name of their row: its label, or else its method's title."""
        by_label = group(self.cells, lambda cell: cell.label)
        titles = {
            label: cells[0].method_info.title if label == cells[0].method else label
            for label, cells in by_label.items()
        }
        uses = Counter(titles.values())
        return {
            titles[label] if uses[titles[label]] == 1 else label: cells
            for label, cells in by_label.items()
        }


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
    blocks = []
    for name, own in zip(names, groups, strict=True):
        namesakes = [cell for other, cell in zip(names, firsts, strict=True) if other == name]
        # An experiment that is named after its dataset needs no more than the dataset's title.
        plain = [cell for cell in namesakes if cell.experiment == cell.dataset]
        is_plain = [own[0]] in (namesakes, plain)
        blocks.append(Block(name if is_plain else f"{name} [{own[0].experiment}]", own))
    return blocks


def keep_methods(cells: list[Cell], wanted: Sequence[str]) -> list[Cell]:
    """The rows with these labels, or else these methods, in this order. Commas separate names."""

    def find(name: str) -> list[Cell]:
        folded = name.strip().casefold()
        return (
            [cell for cell in cells if cell.label == name]
            or [cell for cell in cells if cell.label.casefold() == folded]
            or [c for c in cells if folded in (c.method.casefold(), c.method_info.title.lower())]
        )

    places: dict[Cell, int] = {}
    for text in wanted:
        for name in [text] if find(text) else text.strip(", ").split(","):
            if not (found := find(name)):
                raise unknown("method", name.strip(), {cell.label for cell in cells})
            places = dict.fromkeys(found, len(places)) | places
    blocks = split(cell for cell in cells if cell in places)
    return [cell for block in blocks for cell in sorted(block.cells, key=places.__getitem__)]


def ratios_of(cell: Cell) -> tuple[float, ...]:
    """The ratios behind a cell: none, one, or those that it averages."""
    return tuple(sorted(c.ratio for c in cell.parts or [cell] if isinstance(c.ratio, float | int)))


def contests(block: Block) -> list[list[Cell]]:
    """The sets of cells that ran on the same masks in the same row order."""
    rivals = group(block.cells, lambda cell: (cell.ratio, ratios_of(cell), cell.row_order))
    return list(rivals.values())
