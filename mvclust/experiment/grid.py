"""The parameter settings of one method entry. Each value is checked once, however many points."""

from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from mvclust.config.schema import MethodEntry
from mvclust.experiment.methods import Method
from mvclust.results.records import canonical


class Setting(NamedTuple):
    """A parameter's value, as `given` and in its own type.

    `text` is its part of a run's key. That is empty at the default, so that equal runs share one.
    """

    name: str
    given: Any
    value: Any
    text: str


#: One setting of each parameter, in the order of their names.
Point: TypeAlias = tuple[Setting, ...]


class Grid:
    """An entry's points. A single-view method that is given no `view` has one for each view."""

    def __init__(self, entry: MethodEntry, method: Method, n_views: int = 1) -> None:
        # A built-in method does its own preprocessing.
        own = {"preprocess": entry.preprocess} if entry.preprocess and method.is_built_in else {}
        self.fixed: dict[str, Any] = entry.params | own
        self._varied = entry.grid.keys()
        values = {name: [value] for name, value in self.fixed.items()} | entry.grid
        method.check_names(values)
        self._tries_views = method.info.single_view and "view" not in values
        if self._tries_views:
            values["view"] = list(range(n_views))
        self.axes = {name: _settings(method, name, values[name]) for name in sorted(values)}

    @cached_property
    def points(self) -> list[Point]:
        return list(product(*self.axes.values()))

    @cached_property
    def texts(self) -> list[str]:
        """The `canonical` text of each point's `params`."""
        texts = ([setting.text for setting in axis] for axis in self.axes.values())
        return [f"{{{','.join(filter(None, parts))}}}" for parts in product(*texts)]

    def values(self, name: str, default: Any) -> list[Any]:
        return [setting.value for setting in self.axes.get(name, ())] or [default]

    def varied(self, point: Point) -> dict[str, Any]:
        return {setting.name: setting.given for setting in point if setting.name in self._varied}

    def view(self, point: Point) -> int | None:
        return next(s.value for s in point if s.name == "view") if self._tries_views else None


def params(point: Point) -> dict[str, Any]:
    """The parameters that differ from the method's defaults."""
    return {setting.name: setting.value for setting in point if setting.text}


def _settings(method: Method, name: str, values: list[Any]) -> list[Setting]:
    defaults, settings = method.defaults, []
    for given in values:
        value = method.checked(name, given)
        is_default = name in defaults and value == defaults[name]
        text = "" if is_default else canonical({name: value})[1:-1]
        settings.append(Setting(name, given, value, text))
    return settings
