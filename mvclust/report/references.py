"""The BibTeX entries of the methods and datasets in some results."""

from typing import NamedTuple

from mvclust import methods
from mvclust.citation import bibtex_key
from mvclust.data.cards import card_names, get_card
from mvclust.results.manifest import DatasetFacts
from mvclust.results.summary import Cell


class References(NamedTuple):
    """Entries by key, the keys that a config gave without one, and what has no key at all."""

    entries: dict[str, str]
    missing: list[str]
    uncited: list[str]


def of_row(cell: Cell) -> str:
    """An entry, a bare key or nothing. Today's entry goes before the one that was stored."""
    if cite := cell.results.manifest.cites.get(cell.label):
        return cite
    citation = methods.get(cell.method).info.citation if cell.method in methods.REGISTRY else None
    return citation.bibtex if citation else cell.method_info.bibtex


def of_dataset(info: DatasetFacts) -> str:
    return get_card(info.card).bibtex if info.card in card_names() else info.bibtex


def references(cells: list[Cell]) -> References:
    rows = {(cell.results.folder, cell.label): cell for cell in cells}.values()
    infos = {(cell.results.folder, cell.dataset): cell.dataset_info for cell in cells}.values()
    cited = [(cell.method_info.title, of_row(cell).strip()) for cell in rows]
    cited += [(info.title, of_dataset(info).strip()) for info in infos]
    entries = {bibtex_key(text): text for _, text in cited if text.startswith("@")}
    keys = dict.fromkeys(bibtex_key(text) for _, text in cited if text)
    if missing := [key for key in keys if key not in entries]:
        known = (methods.get(name).info.citation for name in methods.REGISTRY)
        entries |= {own.key: own.bibtex for own in known if own and own.key in missing}
    return References(
        entries,
        [key for key in missing if key not in entries],
        list(dict.fromkeys(title for title, text in cited if not text)),
    )
