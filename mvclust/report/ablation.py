"""The switches that tell an ablation's rows apart."""

from typing import Any

from mvclust import methods
from mvclust.methods.parameters import defaults
from mvclust.report.words import value_text
from mvclust.results.summary import Cell

ON = "✓"
_OFF = {"0", "false", "null", "none", ""}


def switches(rows: dict[str, list[Cell]]) -> dict[str, dict[str, str]]:
    """By parameter and row: ✓ or nothing if the rows have it on or off, and else its value."""
    given = {cell: _given(cell) for row in rows.values() for cell in row}
    found = {}
    for name in dict.fromkeys(name for own in given.values() for name in own):
        values = {
            label: "/".join(sorted({_value(cell, given[cell], name) for cell in row}))
            for label, row in rows.items()
        }
        if len(set(values.values())) > 1:
            is_switch = len(set(values.values()) - _OFF) == 1
            ticks = {label: ON * (value not in _OFF) for label, value in values.items()}
            found[name] = ticks if is_switch else values
    return found


def _given(cell: Cell) -> dict[str, Any]:
    runs = [record.run for record in cell.records.values()][:1]
    harness = {name: getattr(run, name) for run in runs for name in ("preprocess", "impute")}
    tuned = dict.fromkeys(cell.points[0].grid, "tuned") if len(cell.points) > 1 else {}
    fixed = cell.points[0].grid if cell.points else {}
    return {name: how for name, how in harness.items() if how} | cell.params | fixed | tuned


def _value(cell: Cell, given: dict[str, Any], name: str) -> str:
    if name in given:
        return value_text(given[name])
    if cell.method in methods.REGISTRY:
        return value_text(defaults(methods.get(cell.method)).get(name, ""))
    return value_text(cell.method_info.defaults.get(name, "default" * (name != "impute")))
