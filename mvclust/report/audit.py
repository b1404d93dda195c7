"""The findings of `audit`, as a table and as CSV."""

import csv
import io
from dataclasses import astuple, fields

from tabulate import tabulate

from mvclust.results.audit import Finding
from mvclust.spreadsheet import as_text


def as_csv(found: list[Finding]) -> str:
    text = io.StringIO()
    rows = [[as_text(x) if isinstance(x, str) else x for x in astuple(f)] for f in found]
    csv.writer(text, lineterminator="\n").writerows([[f.name for f in fields(Finding)], *rows])
    return text.getvalue().removesuffix("\n")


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
