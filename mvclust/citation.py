"""A paper, as a line of text and as BibTeX."""

import re
from dataclasses import dataclass

from mvclust._utils.tex import escape


@dataclass(frozen=True)
class Citation:
    """`authors` are joined by " and ", and `volume` may name an issue, as in ``50(4)``."""

    key: str
    authors: str
    title: str
    venue: str
    year: int | None
    volume: str = ""
    pages: str = ""
    doi: str = ""

    def __str__(self) -> str:
        authors = self.authors.replace(" and others", " et al").replace(" and ", ", ")
        where = ", ".join(str(x) for x in (self.venue, self.volume, self.pages, self.year) if x)
        return f"{authors}. {self.title}. {where}."

    @property
    def bibtex(self) -> str:
        if re.search("Conference|Workshop|Neural Information Processing", self.venue):
            kind, venue = "inproceedings", "booktitle"
        elif re.search("Data set|Repository|Technical report", self.venue):
            kind, venue = "misc", "howpublished"
        else:
            kind, venue = "article", "journal"
        volume, _, number = self.volume.removesuffix(")").partition("(")
        fields = {
            "author": escape(self.authors),
            "title": f"{{{escape(self.title)}}}",
            venue: escape(self.venue),
            "volume": volume,
            "number": number if kind == "article" else "",  # Styles refuse it for a conference.
            "pages": self.pages.replace("-", "--"),
            "year": self.year,
            "doi": self.doi,
        }
        lines = (f",\n  {name} = {{{value}}}" for name, value in fields.items() if value)
        return f"@{kind}{{{self.key}{''.join(lines)}\n}}"


def bibtex_key(text: str) -> str:
    """The key of an entry, or the text itself if that is only a key.

    >>> bibtex_key("@article{ lin2023dual, year = 2023}"), bibtex_key("lin2023dual")
    ('lin2023dual', 'lin2023dual')
    """
    return text.partition(",")[0].rpartition("{")[2].strip()
