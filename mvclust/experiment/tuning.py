"""The rows that a config's `tune` gives each method, so that all are tuned on the same terms."""

from collections.abc import Collection
from typing import Any

from mvclust.config.schema import EXTERNAL, MethodEntry, Tuning
from mvclust.data.preprocess import CENTRING, PREPROCESSORS
from mvclust.experiment.grid import varied_values
from mvclust.experiment.methods import Method
from mvclust.results.manifest import tuned_label


def rows(
    entry: MethodEntry, method: Method, tune: Tuning | None, taken: Collection[str]
) -> list[MethodEntry]:
    """The entry without its grid, and then with it under each rule.

    The tuned rows are named after the method's title, unless that is `taken` by another method.
    """
    if not tune or entry.name == EXTERNAL:
        return [entry]
    plain = entry.model_copy(update={"grid": {}})
    if not (grid := _grid(entry, method, tune)):
        return [plain]
    terms = tune.model_dump(include={"trials", "search_seeds", "max_seconds"}, exclude_none=True)
    name = entry.label or (entry.name if method.info.title in taken else method.info.title)
    tuned = ({"grid": grid, "select": x, "label": tuned_label(name, x)} for x in tune.select)
    return [plain, *(entry.model_copy(update=terms | own) for own in tuned)]


def _grid(entry: MethodEntry, method: Method, tune: Tuning) -> dict[str, list[Any]]:
    """Empty for a user's class that has no grid and declares no search space."""
    if not (entry.grid or method.info.search or method.is_built_in):
        return {}
    grid = varied_values(entry.model_copy(update={"grid": entry.grid or "paper"}), method)
    default = method.starting_point.get("preprocess")
    if entry.preprocess or "preprocess" in entry.params or str(default) not in PREPROCESSORS:
        return grid
    unusable = CENTRING if method.info.needs_non_negative else ()
    usable = (x for x in tune.preprocess or () if x not in unusable)
    scalings = list(dict.fromkeys([default, *usable]))
    return ({"preprocess": scalings} if len(scalings) > 1 else {}) | grid
