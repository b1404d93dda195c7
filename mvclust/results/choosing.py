"""The cells that a table or a figure was asked to show."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from mvclust.config.outputs import Choice, FigureConfig, TableConfig
from mvclust.config.schema import QUOTED
from mvclust.errors import InputError, unknown
from mvclust.results.blocks import ratios_of, split
from mvclust.results.summary import Cell, average, group, with_means

_Finder = Callable[[list[Cell], str], list[Cell]]


def choose(
    cells: list[Cell], choice: Choice, style: str | None = None, *, quoted: bool = False
) -> list[Cell]:
    """Those of these datasets, ratios and rows, in the order named. `check` refuses wrong names."""
    if style or choice.ratios:
        single = (replace(cell, style=style or cell.style) for cell in cells if not cell.parts)
        cells = with_means([c for c in single if not choice.ratios or c.ratio in choice.ratios])
    if choice.datasets:
        places = _places(cells, choice.datasets, _datasets)
        cells = sorted((cell for cell in cells if cell in places), key=places.__getitem__)
    if quoted:
        cells = _with_quoted(cells)
    if choice.methods:
        places = _places(cells, choice.methods, rows_named)
        blocks = split(cell for cell in cells if cell in places)
        cells = [cell for block in blocks for cell in sorted(block.cells, key=places.__getitem__)]
    return cells


def check(cells: list[Cell], choice: TableConfig | FigureConfig) -> None:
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
    if not (chosen := choose(cells, choice)):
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


def _places(cells: list[Cell], texts: Sequence[str], find: _Finder) -> dict[Cell, int]:
    places: dict[Cell, int] = {}
    for name in _names(cells, texts, find):
        places = dict.fromkeys(find(cells, name), len(places)) | places
    return places


def _with_quoted(cells: list[Cell]) -> list[Cell]:
    """With a cell for each quoted row, beside ours in the first row order."""
    if not any(cell.results.manifest.quoted for cell in cells):
        return cells
    found = []
    for block in split(cells):
        manifest, own = block.cells[0].results.manifest, list(block.cells)
        shown = [cell for cell in own if cell.parts] or own
        quotes = (quote for quote in manifest.quoted if quote.dataset == own[0].dataset)
        for label, row in group(quotes, lambda quote: quote.label).items():
            printed = {(quote.ratio, quote.metric): (quote.mean, quote.std) for quote in row}
            for beside in group(shown, lambda cell: cell.ratio).values():
                like = max(beside, key=lambda cell: len(cell.parts))
                if figures := _figures(printed, like):
                    own.append(_quoted_cell(like, label, figures))
        order = {label: place for place, label in enumerate(manifest.cites)}
        found += sorted(own, key=lambda cell: order.get(cell.label, 0))
    return found


def _figures(
    printed: dict[tuple[Any, str], tuple[float, float | None]], like: Cell
) -> dict[str, tuple[float, float | None]]:
    """A printed mean stands for all the config's ratios; else each of the cell's must be there."""
    figures = {metric: x for (ratio, metric), x in printed.items() if ratio == like.ratio}
    if not like.parts:
        return figures
    ratios = ratios_of(like)
    means: dict[str, tuple[float, float | None]] = {
        metric: (average([printed[ratio, metric][0] for ratio in ratios]), None)
        for _, metric in printed
        if all((ratio, metric) in printed for ratio in ratios)
    }
    is_whole = set(ratios) == set(like.results.manifest.config["protocol"]["ratios"])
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
