"""What a method declares about itself, for the planner, the tables and the docs."""

from dataclasses import dataclass
from typing import Literal

import psutil

from mvclust.errors import InputError


@dataclass(frozen=True)
class Citation:
    """A paper. `authors` are joined by " and ", as in BibTeX."""

    key: str
    authors: str
    title: str
    venue: str
    year: int

    def __str__(self) -> str:
        authors = self.authors.replace(" and others", " et al").replace(" and ", ", ")
        return f"{authors}. {self.title}. {self.venue}, {self.year}."

    @property
    def bibtex(self) -> str:
        return (
            f"@article{{{self.key},\n  author = {{{self.authors}}},\n"
            f"  title = {{{{{self.title}}}}},\n"
            f"  journal = {{{self.venue}}},\n  year = {{{self.year}}}\n}}"
        )


@dataclass(frozen=True, kw_only=True)
class Info:
    """Facts about a method.

    Attributes
    ----------
    title
        Its name in tables.
    revision
        Raised whenever its results change, through shared code too. Part of every run's key.
    citation
        None for a method of this project.
    cost
        Time and memory in n samples, d features, V views and c clusters.
    takes
        "kernels" if it also accepts ``kernel="precomputed"``.
    needs_complete, needs_non_negative
        What the data must be.
    single_view
        It clusters the one view that its `view` parameter names; the harness tries each.
    order_dependent
        Its model runs along the sample index, so that the order of the rows matters.
    reconstructed
        Neither the authors' program nor their equations were available.
    note
        A sentence that goes under every table that shows it.
    square_arrays
        (a, b): at its peak it holds about a + b·V dense n × n arrays.
    effort
        Rough seconds per fit at n = 500, so that the longest runs can start first.
    """

    title: str
    revision: int = 1
    citation: Citation | None
    cost: str
    takes: Literal["features", "kernels"] = "features"
    needs_complete: bool = False
    needs_non_negative: bool = False
    single_view: bool = False
    order_dependent: bool = False
    reconstructed: bool = False
    note: str = ""
    square_arrays: tuple[float, float] = (0, 0)
    effort: float = 1.0

    def check_memory(self, n_samples: int, n_views: int) -> None:
        """Refuse before allocating n × n arrays that this machine cannot hold."""
        fixed, per_view = self.square_arrays
        needed = 8 * n_samples**2 * (fixed + per_view * n_views)
        total = psutil.virtual_memory().total
        if needed > total:
            raise InputError(
                f"{self.title} needs about {needed / 1e9:,.0f} GB for its n × n arrays at "
                f"n = {n_samples:,}, and this machine has {total / 1e9:,.0f} GB. "
                "Use cofuse or opimc, whose memory is linear in n"
            )
