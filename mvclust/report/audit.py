"""The findings of `audit`, as a table and as CSV."""

from dataclasses import astuple, fields

from tabulate import tabulate

from mvclust._utils import text as spreadsheet
from mvclust.results.audit import Finding


def as_csv(found: list[Finding]) -> str:
    return spreadsheet.as_csv([[f.name for f in fields(Finding)], *map(astuple, found)])


def as_table(found: list[Finding], style: str = "simple") -> str:
    def points(value: float | None, sign: str = "") -> str:
        return "–" if value is None else f"{100 * value:{sign}.1f}"

    rows = [
        [
            *(f.dataset, f.method, points(f.sorted), points(f.shuffled)),
            *(points(f.difference, "+"), f"{points(f.low, '+')} to {points(f.high, '+')}"),
            f"{f.n} ({f.failed} failed)" if f.failed else f.n,
            f.verdict,
        ]
        for f in found
    ]
    names = ["dataset", "method", "sorted", "shuffled", "difference", "interval", "n", "verdict"]
    return tabulate(rows, names, style, disable_numparse=True)
