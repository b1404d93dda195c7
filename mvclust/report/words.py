"""Small pieces of wording that tables, figures and the report share."""

import json
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from mvclust._utils.tex import plain
from mvclust.results.records import Record

#: What a protocol's ratio counts.
RATIOS = {
    "random-missing": "share of samples removed from each view",
    "paired-preserve": "share of samples that stay complete",
    "incomplete-samples": "share of samples that lose views",
    "absent-kernel": "share of samples that lose kernels",
}
GAP_WORDS = {
    "failed": "failed",
    "timeout": "timed out",
    "pending": "pending",
    "unselected": "no grid point chosen",
    "skipped": "skipped",
}


def listing(items: Iterable[str]) -> str:
    """The distinct items, as "a, b and c"."""
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def view_numbers(views: Collection[int]) -> str:
    return f"view{'s' * (len(views) > 1)} {listing(map(str, views))}"


def cluster_counts(found: Collection[int]) -> str:
    """Such as "1 cluster" or "28 to 30 clusters"; empty for none."""
    if len(set(found)) > 1:
        return f"{min(found):,} to {max(found):,} clusters"
    return count(min(found), "cluster") if found else ""


def value_text(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    return value if isinstance(value, str) else json.dumps(value, default=str)


def settings(values: dict[str, Any], named: Callable[[str], str] = str) -> str:
    return ", ".join(f"{named(name)}={value_text(value)}" for name, value in values.items())


def file_name(parts: Iterable[object], taken: Collection[str]) -> str:
    """Lower-case letters, digits, hyphens and underscores, which any system and LaTeX accept."""
    words = (re.sub(r"[^a-z0-9-]+", "_", plain(str(p)).lower()) for p in parts if p is not None)
    stem = "-".join(filter(None, (word.strip("_-")[:40] for word in words)))[:150]
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def timed_on(records: list[Record]) -> tuple[str, str]:
    """The hardware of these runs and, if it differs among them, the words for that."""
    names = sorted({record.hardware for record in records})
    kind = "devices" if any(record.is_accelerated for record in records) else "CPUs"
    return "; ".join(names), f"mixed {kind}" * (len(names) > 1)
