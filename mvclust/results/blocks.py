"""Which cells belong together, their names, and the cells that a table was asked to show."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from mvclust._utils.collections import average, group
from mvclust._utils.tex import named
from mvclust.config.schema import QUOTED, Choice, FigureConfig, TableConfig
from mvclust.errors import InputError, unknown
from mvclust.results.cells import Cell, with_means
from mvclust.results.manifest import DatasetFacts, ProtocolFacts, RecordedConfig

_Finder = Callable[[list[Cell], str], list[Cell]]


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
    def protocol(self) -> ProtocolFacts:
        return self.cells[0].results.manifest.protocol

    @property
    def config(self) -> RecordedConfig:
        return self.cells[0].results.manifest.config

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
    """A name for the method that is the same even if two configs reach it by different paths."""
    base = cell.results.manifest.base
    return os.path.normpath(base / cell.method) if base and ".py:" in cell.method else cell.method


def split(cells: Iterable[Cell]) -> list[Block]:
    """The blocks, titled by dataset, and by experiment where the dataset would not tell."""
    groups = list(group(cells, lambda cell: (cell.results.folder, cell.dataset)).values())
    firsts = [members[0] for members in groups]
    titles = Counter((cell.results.folder, cell.dataset_info.title) for cell in firsts)
    names = [
        cell.dataset_info.title
        if titles[cell.results.folder, cell.dataset_info.title] == 1
        else f"{cell.dataset_info.title} {cell.dataset}"
        for cell in firsts
    ]
    latex = {name: tex for c in firsts for name, tex in c.results.manifest.config.latex.items()}
    blocks, rows = [], row_names(cell for members in groups for cell in members)
    for name, members in zip(names, groups, strict=True):
        namesakes = [cell for other, cell in zip(names, firsts, strict=True) if other == name]
        # An experiment that is named after its dataset needs no more than the dataset's title.
        plain = [cell for cell in namesakes if cell.experiment == cell.dataset]
        is_plain = [members[0]] in (namesakes, plain)
        blocks.append(
            Block(name if is_plain else f"{name} [{members[0].experiment}]", members, latex, rows)
        )
    return blocks


def ratios_of(cell: Cell) -> tuple[float, ...]:
    """The ratios behind a cell: none, one, or those that it averages."""
    return tuple(sorted(c.ratio for c in cell.singles if isinstance(c.ratio, float | int)))


def contests(block: Block) -> list[list[Cell]]:
    """The sets of cells that ran on the same masks in the same row order."""
    rivals = group(block.cells, lambda cell: (cell.ratio, ratios_of(cell), cell.shown_order))
    return list(rivals.values())


def chosen_cells(
    cells: list[Cell], choice: Choice, style: str | None = None, *, quoted: bool = False
) -> list[Cell]:
    """The cells of the chosen datasets, ratios and rows, in the order in which they are named."""
    if style or choice.ratios:
        single = (replace(cell, style=style or cell.style) for cell in cells if not cell.parts)
        cells = with_means([c for c in single if not choice.ratios or c.ratio in choice.ratios])
    if choice.datasets:
        places = _positions(cells, choice.datasets, _datasets)
        cells = sorted((cell for cell in cells if cell in places), key=places.__getitem__)
    if quoted:
        cells = _with_quoted(cells)
    if choice.methods:
        places = _positions(cells, choice.methods, rows_named)
        blocks = split(cell for cell in cells if cell in places)
        cells = [cell for block in blocks for cell in sorted(block.cells, key=places.__getitem__)]
    return cells


def check_choice(cells: list[Cell], choice: TableConfig | FigureConfig) -> None:
    """Refuse a name or ratio that these cells lack."""
    one = choice.against if isinstance(choice, TableConfig) else choice.highlight
    every = _with_quoted(cells)
    for kind, texts, find, known in [
        ("dataset", choice.datasets, _datasets, {cell.dataset for cell in every}),
        ("method", choice.methods, rows_named, {cell.label for cell in every}),
    ]:
        for name in _names(every, texts or (), find):
            if not find(every, name):
                raise unknown(kind, name.strip(), known)
    ratios = {ratio for cell in cells for ratio in ratios_of(cell)}
    for ratio in [*choice.ratios, getattr(choice, "ratio", None)]:
        if ratio is not None and ratio not in ratios:
            raise unknown("ratio", ratio, map(str, ratios))
    if not (chosen := chosen_cells(cells, choice)):
        raise InputError("nothing that was run has these datasets, ratios and methods together")
    if one is not None:
        if not (found := rows_named(chosen, one)):
            raise unknown("row with runs", one, {cell.label for cell in chosen})
        for block in split(found):
            if len(labels := dict.fromkeys(cell.label for cell in block.cells)) > 1:
                raise InputError(f"'{one}' has several rows; name one of: {', '.join(labels)}")


def rows_named(cells: list[Cell], name: str) -> list[Cell]:
    """The cells with this label, or else of this method."""
    folded = name.strip().casefold()
    of_method = [c for c in cells if folded in (c.method.casefold(), c.method_info.title.lower())]
    return (
        [cell for cell in cells if cell.label == name.strip()]
        or [cell for cell in cells if cell.label.casefold() == folded]
        or of_method
    )


def _datasets(cells: list[Cell], name: str) -> list[Cell]:
    folded = name.strip().casefold()
    return (
        [cell for cell in cells if cell.dataset == name.strip()]
        or [cell for cell in cells if cell.dataset.casefold() == folded]
        or [cell for cell in cells if cell.dataset_info.title.casefold() == folded]
    )


def _names(cells: list[Cell], texts: Sequence[str], find: _Finder) -> Iterator[str]:
    """Commas separate names, except within the longest stretch that is itself a name."""
    for text in texts:
        words = text.split(",")
        while words:
            longer = (n for n in range(len(words), 1, -1) if find(cells, ",".join(words[:n])))
            length = next(longer, 1)
            if (name := ",".join(words[:length])).strip():
                yield name
            words = words[length:]


def _positions(cells: list[Cell], texts: Sequence[str], find: _Finder) -> dict[Cell, int]:
    places: dict[Cell, int] = {}
    for name in _names(cells, texts, find):
        places = dict.fromkeys(find(cells, name), len(places)) | places
    return places


def _with_quoted(cells: list[Cell]) -> list[Cell]:
    """Add a cell for each quoted row, beside our cells in the first row order."""
    if not any(cell.results.manifest.quoted for cell in cells):
        return cells
    found = []
    for block in split(cells):
        manifest, members = block.cells[0].results.manifest, list(block.cells)
        shown = [cell for cell in members if cell.parts] or members
        quotes = (quote for quote in manifest.quoted if quote.dataset == members[0].dataset)
        for label, row in group(quotes, lambda quote: quote.label).items():
            printed = {(quote.ratio, quote.metric): (quote.mean, quote.std) for quote in row}
            for beside in group(shown, lambda cell: cell.ratio).values():
                like = max(beside, key=lambda cell: len(cell.parts))
                if figures := _figures(printed, like):
                    members.append(_quoted_cell(like, label, figures))
        order = {label: place for place, label in enumerate(manifest.cites)}
        found += sorted(members, key=lambda cell: order.get(cell.label, 0))
    return found


def _figures(
    printed: dict[tuple[Any, str], tuple[float, float | None]], like: Cell
) -> dict[str, tuple[float, float | None]]:
    """The quoted figures for this cell. A mean needs a printed mean, or every one of its ratios."""
    figures = {metric: x for (ratio, metric), x in printed.items() if ratio == like.ratio}
    if not like.parts:
        return figures
    ratios = ratios_of(like)
    means: dict[str, tuple[float, float | None]] = {
        metric: (average([printed[ratio, metric][0] for ratio in ratios]), None)
        for _, metric in printed
        if all((ratio, metric) in printed for ratio in ratios)
    }
    is_whole = set(ratios) == set(like.results.manifest.config.protocol.ratios or ())
    return means | figures if is_whole else means


def _quoted_cell(like: Cell, label: str, figures: dict[str, tuple[float, float | None]]) -> Cell:
    return replace(
        like,
        label=label,
        method=QUOTED,
        quoted=figures,
        params={},
        scores={},
        gaps={},
        chosen_grid={},
        chosen_view={},
        records={},
        points=[],
        parts=[],
        skipped="",
        unconfirmed=False,
    )
