"""Grouping and averaging."""

from collections.abc import Callable, Collection, Hashable, Iterable
from math import fsum
from typing import TypeVar

_Item = TypeVar("_Item")
_Key = TypeVar("_Key", bound=Hashable)


def average(values: Collection[float]) -> float:
    """The mean, to the same bits in whatever order the values come."""
    return fsum(values) / len(values)


def group(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    """The items under each key, in order of first appearance."""
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
