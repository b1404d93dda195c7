"""Tables of results, in every format."""

from tabulate import tabulate

from mvclust.experiment.results import Results
from mvclust.report.summary import summarise, tidy


def render(
    results: list[Results], format: str = "text", vs_paper: bool = False, *, terminal: bool = False
) -> str:
    """The tables, without a final newline. On a `terminal`, text is really bold and underlined."""
    return tabulate(tidy(summarise(results)), headers="keys")
