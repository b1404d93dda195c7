"""The parameter settings of a method entry: its grid, its trials, and its rows in a table."""

import math
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import count, product
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from mvclust.config.schema import EXTERNAL, Config, MethodEntry, Tuning
from mvclust.data.preprocess import PAPER, PREPROCESSORS, Scaling
from mvclust.errors import InputError
from mvclust.experiment.datasets import MaskedDataset
from mvclust.experiment.methods import Method
from mvclust.results.manifest import added_label
from mvclust.results.records import canonical


class Setting(NamedTuple):
    """A parameter's value, as `given` and in its own type.

    `text` is its part of a run's key. That is empty at the method's `unstated` value.
    """

    name: str
    given: Any
    value: Any
    text: str


#: One setting of each parameter, in the order of their names.
Point: TypeAlias = tuple[Setting, ...]


class Grid:
    """An entry's points, `size` in number.

    For a single-view method that is given no `view`, each is there once for each view.
    `implied` are the values of parameters that the entry does not set, if not the class's defaults.
    """

    def __init__(
        self, entry: MethodEntry, method: Method, implied: dict[str, Any], n_views: int = 1
    ) -> None:
        self.fixed, varied = _fixed(entry, method), varied_values(entry, method)
        self._varied = varied.keys()
        values = {name: [value] for name, value in self.fixed.items()} | varied
        method.check_names(values)
        values = {name: [value] for name, value in implied.items()} | values
        self._tries_views = method.info.single_view and "view" not in values
        if self._tries_views:
            values["view"] = list(range(n_views))
        self.axes = {name: _settings(method, name, values[name]) for name in sorted(values)}
        self._trials: list[dict[str, Setting]] | None = None
        self.size = math.prod(map(len, varied.values()))
        if entry.trials or (varied and entry.grid == "paper"):
            axes = {name: self.axes[name] for name in sorted(varied)}
            first = _at_defaults(method, method.starting_point | implied, axes)
            self._trials = _trials(axes, first, entry.trials or self.size + 1)
            self.size = len(self._trials)

    @cached_property
    def points(self) -> list[Point]:
        if self._trials is None:
            return list(product(*self.axes.values()))
        parts = (
            [[t[x]] if x in t else axis for x, axis in self.axes.items()] for t in self._trials
        )
        return [point for axes in parts for point in product(*axes)]

    @cached_property
    def texts(self) -> list[str]:
        """The `canonical` text of each point's `params`."""
        text = attrgetter("text")
        return [f"{{{','.join(filter(None, map(text, point)))}}}" for point in self.points]

    def scalings(self, default: Any) -> list[Scaling]:
        """Those that its points use. A class may have a `preprocess` with another meaning."""
        names = map(str, self.values("preprocess", default))
        return [PREPROCESSORS.get(name, PREPROCESSORS["none"]) for name in names]

    def values(self, name: str, default: Any) -> list[Any]:
        return [setting.value for setting in self.axes.get(name, ())] or [default]

    def varied(self, point: Point) -> dict[str, Any]:
        return {setting.name: setting.given for setting in point if setting.name in self._varied}

    def view(self, point: Point) -> int | None:
        return next(s.value for s in point if s.name == "view") if self._tries_views else None


def params(point: Point) -> dict[str, Any]:
    """The parameters that differ from the method's `unstated` values."""
    return {setting.name: setting.value for setting in point if setting.text}


def _fixed(entry: MethodEntry, method: Method) -> dict[str, Any]:
    """The parameters that the entry sets for all its points."""
    if entry.preprocess and method.scales_itself:
        return entry.params | {"preprocess": entry.preprocess}
    return entry.params


def implied_values(
    entry: MethodEntry, method: Method, config: Config, data: MaskedDataset | None = None
) -> dict[str, Any]:
    """The parameters that follow from the config and the data, unless the entry sets them."""
    repairs = config.repairs if entry.repairs is None else entry.repairs
    scaling = PAPER if data and data.gives_kernels else config.preprocess
    implied = method.implied(scaling, repairs=repairs)
    takes_empty_rows = method.scales_itself and "empty_rows" in method.starting_point
    if takes_empty_rows and data and data.dataset.zeros_are_data:
        implied["empty_rows"] = "data"
    return implied


def varied_values(entry: MethodEntry, method: Method) -> dict[str, list[Any]]:
    if not isinstance(entry.grid, str):
        return entry.grid
    if not method.is_built_in and not method.info.search:
        raise InputError("it declares no search space for `grid: paper`; list the values in `grid`")
    fixed = _fixed(entry, method)
    return {name: list(values) for name, values in method.info.search.items() if name not in fixed}


def _at_defaults(
    method: Method, defaults: dict[str, Any], axes: dict[str, list[Setting]]
) -> list[dict[str, Setting]]:
    """The method's defaults as a point, if it has one for each of these parameters."""
    point = {}
    if not axes.keys() <= defaults.keys():
        return []
    for name, axis in axes.items():
        listed = (setting for setting in axis if setting.value == defaults[name])
        point[name] = next(listed, _settings(method, name, [defaults[name]])[0])
    return [point]


def _trials(
    axes: dict[str, list[Setting]], first: list[dict[str, Setting]], number: int
) -> list[dict[str, Setting]]:
    """The `first` points, and then well-spread ones. A larger `number` only adds points."""

    def place(setting: Setting) -> tuple[float, str]:
        is_number = isinstance(setting.value, int | float)
        return setting.value if is_number else math.inf, canonical(setting.value)

    ordered = [sorted(axis, key=place) for axis in axes.values()]
    found = {tuple(setting.text for setting in point.values()): point for point in first}
    lengths = [len(axis) for axis in ordered]
    for indices in (
        _spread(lengths) if number <= math.prod(lengths) else product(*map(range, lengths))
    ):
        if len(found) >= number:
            break
        settings = [axis[index] for axis, index in zip(ordered, indices, strict=True)]
        point = dict(zip(axes, settings, strict=True))
        found.setdefault(tuple(setting.text for setting in settings), point)
    return list(found.values())


def _spread(lengths: list[int]) -> Iterator[tuple[int, ...]]:
    """Every cell of a grid once, along the additive sequence of the generalised golden ratio.

    Any first part of it covers the grid evenly, along each axis too.
    """
    ratio = 2.0
    for _ in range(60):  # its root of x^(axes + 1) = x + 1
        ratio = (1 + ratio) ** (1 / (len(lengths) + 1))
    seen: set[tuple[int, ...]] = set()
    for step in count(1):
        if len(seen) == math.prod(lengths):
            return
        cell = tuple(int(n * ((0.5 + step / ratio**k) % 1)) for k, n in enumerate(lengths, 1))
        if cell not in seen:
            seen.add(cell)
            yield cell


def _settings(method: Method, name: str, values: list[Any]) -> list[Setting]:
    unstated, settings = method.unstated, []
    for given in values:
        value = method.checked(name, given)
        is_unstated = name in unstated and value == unstated[name]
        text = "" if is_unstated else canonical({name: value})[1:-1]
        settings.append(Setting(name, given, value, text))
    return settings


def expand_entry(
    entry: MethodEntry, method: Method, config: Config, taken: Collection[str]
) -> list[MethodEntry]:
    """The entry as it is run, and then the rows that `tune` and `paper_rows` add for it.

    The added rows are named after the method's title, unless that is `taken` by another method.
    """
    if entry.name == EXTERNAL:
        return [entry]
    if config.realign and not (entry.realign or method.info.takes_unaligned):
        entry = entry.model_copy(update={"realign": config.realign})
    plain = entry.model_copy(update={"grid": {}}) if config.tune else entry
    name = entry.label or (entry.name if method.info.title in taken else method.info.title)
    rows = [plain]
    if (tune := config.tune) and (
        grid := _search_space(entry, method, tune, implied_values(entry, method, config))
    ):
        terms = tune.model_dump(exclude={"select", "preprocess"}, exclude_none=True)
        for rule in tune.select:
            tuned = {"grid": grid, "select": rule, "label": added_label(name, rule)}
            rows.append(entry.model_copy(update=terms | tuned))
    sets_scaling = entry.preprocess or "preprocess" in {*entry.params, *plain.grid}
    if config.paper_rows and method.is_built_in and not sets_scaling:
        published = {"preprocess": PAPER, "repairs": False, "label": added_label(name, PAPER)}
        rows.append(plain.model_copy(update=published))
    return rows


def _search_space(
    entry: MethodEntry, method: Method, tune: Tuning, implied: dict[str, Any]
) -> dict[str, list[Any]]:
    """The values to try. There are none for a user's class without a grid or a search space."""
    if not (entry.grid or method.info.search or method.is_built_in):
        return {}
    grid = varied_values(entry.model_copy(update={"grid": entry.grid or "paper"}), method)
    default = (method.starting_point | implied).get("preprocess")
    if entry.preprocess or "preprocess" in entry.params or str(default) not in PREPROCESSORS:
        return grid
    usable = [method.checked("preprocess", name) for name in tune.preprocess or ()]
    if method.info.needs_non_negative:
        usable = [name for name in usable if PREPROCESSORS[name].suits_non_negative()]
    scalings = list(dict.fromkeys([default, *usable]))
    return ({"preprocess": scalings} if len(scalings) > 1 else {}) | grid
