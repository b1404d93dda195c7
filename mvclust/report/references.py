"""The papers behind an experiment's methods and datasets."""

import re
from typing import NamedTuple

from mvclust import methods
from mvclust.citation import bibtex_key
from mvclust.data.cards import find_card
from mvclust.results.cells import Cell
from mvclust.results.manifest import DatasetFacts

#: How papers shorten a venue, by a part of its full name.
_VENUES = {
    "AAAI": "AAAI",
    "International Joint Conference on Artificial Intelligence": "IJCAI",
    "Computer Vision and Pattern Recognition": "CVPR",
    "International Conference on Computer Vision": "ICCV",
    "International Conference on Pattern Recognition": "ICPR",
    "International Conference on Machine Learning": "ICML",
    "International Conference on Data Mining": "ICDM",
    "Neural Information Processing Systems": "NeurIPS",
    "Multimedia and Expo": "ICME",
    "ACM International Conference on Multimedia": "ACM MM",
    "International Journal of Computer Vision": "IJCV",
    "Pattern Analysis and Machine Intelligence": "IEEE TPAMI",
    "Transactions on Image Processing": "IEEE TIP",
    "IEEE Transactions on Multimedia": "IEEE TMM",
    "Transactions on Knowledge and Data Engineering": "IEEE TKDE",
    "Neural Networks and Learning Systems": "IEEE TNNLS",
    "Transactions on Cybernetics": "IEEE TCYB",
    "Transactions on Fuzzy Systems": "IEEE TFS",
}


def venue_and_year(entry: str) -> str:
    """From a BibTeX entry, as far as it has them.

    >>> venue_and_year("@article{a, journal = {{IEEE} Transactions on Multimedia}, year = 2024}")
    'IEEE TMM 2024'
    """
    value = r"""\s*=\s*(\{(?:[^{}]|\{[^{}]*\})*\}|"[^"]*"|\w+)"""
    found = (re.search(rf"\b(?:{x}){value}", entry, re.I) for x in ("journal|booktitle", "year"))
    venue, year = (" ".join(re.sub(r'[{}"\\]', "", x[1]).split()) if x else "" for x in found)
    short = (name for part, name in _VENUES.items() if part.lower() in venue.lower())
    return f"{next(short, venue)} {year}".strip()


class References(NamedTuple):
    """Entries by key, the keys that a config gave without one, and what has no key at all."""

    entries: dict[str, str]
    missing: list[str]
    uncited: list[str]


def of_row(cell: Cell) -> str:
    """The row's BibTeX entry, a bare key, or nothing. Today's entry replaces a stored one."""
    if cite := cell.results.manifest.cites.get(cell.label):
        return cite
    citation = methods.get(cell.method).info.citation if cell.method in methods.REGISTRY else None
    return citation.bibtex if citation else cell.method_info.bibtex


def of_dataset(info: DatasetFacts) -> list[str]:
    """The dataset's BibTeX entries. Those of today's card replace the stored ones."""
    if card := find_card(info.card):
        return [paper.bibtex for paper in card.papers]
    return info.bibtex.strip().split("\n\n") if info.bibtex else []


def references(cells: list[Cell]) -> References:
    rows = {(cell.results.folder, cell.label): cell for cell in cells}.values()
    infos = {(cell.results.folder, cell.dataset): cell.dataset_info for cell in cells}.values()
    cited = [(cell.method_info.title, of_row(cell).strip()) for cell in rows]
    cited += [(info.title, text) for info in infos for text in of_dataset(info) or [""]]
    entries = {bibtex_key(text): text for _, text in cited if text.startswith("@")}
    keys = dict.fromkeys(bibtex_key(text) for _, text in cited if text)
    if missing := [key for key in keys if key not in entries]:
        known = (methods.get(name).info.citation for name in methods.REGISTRY)
        entries |= {paper.key: paper.bibtex for paper in known if paper and paper.key in missing}
    return References(
        entries,
        [key for key in missing if key not in entries],
        list(dict.fromkeys(title for title, text in cited if not text)),
    )
