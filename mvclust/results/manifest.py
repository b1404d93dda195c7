"""`experiment.yaml`: which records belong to the current config, and how they form a table."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mvclust.results.records import FORMAT


@dataclass(frozen=True, kw_only=True)
class DatasetFacts:
    title: str
    n_samples: int
    n_views: int
    n_classes: int
    sorted_by_class: bool
    hash: str = ""
    card: str = ""
    credit: str = ""
    bibtex: str = ""
    stand_in: str = ""
    kernels_stand_in: str = ""
    published_as: str = ""
    kernels: list[str] = field(default_factory=list)
    views: list[int] = field(default_factory=list)
    view_hashes: list[str] = field(default_factory=list)

    def is_same_as(self, other: "DatasetFacts") -> bool:
        """Whether both are files of one published dataset, or have a view in common."""
        return not self._marks.isdisjoint(other._marks)

    @cached_property
    def _marks(self) -> set[str]:
        return {self.published_as or self.card or self.hash, *self.view_hashes}


@dataclass(frozen=True, kw_only=True)
class MethodFacts:
    title: str
    origin: Literal["paper", "ours", "user", "external"]
    citation: str = ""
    bibtex: str = ""
    preprocess: str = ""
    reconstructed: bool = False
    order_dependent: bool = False
    order_dependent_if: list[str] | None = None
    chosen_on: list[str] = field(default_factory=list)
    note: str = ""
    defaults: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class PlannedPoint:
    """`keys` are those of its runs for seeds 0, 1, …, separated by spaces."""

    grid: dict[str, Any]
    view: int | None
    keys: str


@dataclass(frozen=True, kw_only=True)
class PlannedCell:
    """With `search_seeds`, only the chosen point goes on from these to all the `seeds`.

    A cell that was `skipped` has the reason there, and no points.
    """

    label: str
    method: str
    dataset: str
    ratio: float | None
    row_order: str
    params: dict[str, Any]
    select: Literal["best", "other-seeds", "other-datasets", "silhouette"]
    points: list[PlannedPoint]
    select_per: Literal["dataset", ""] = ""
    search_seeds: int | None = None
    seeds: int | None = None
    skipped: str = ""
    unconfirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Quote:
    """A figure from another paper, for the row `label`."""

    label: str
    dataset: str
    ratio: float | Literal["mean"] | None
    metric: str
    mean: float
    std: float | None


@dataclass(frozen=True, kw_only=True)
class Provenance:
    versions: dict[str, str] = field(default_factory=dict)
    platform: str = ""


def tuned_label(name: str, rule: str) -> str:
    """That of the row which `tune` adds for this method and rule."""
    return f"{name} ({rule})"


def _row(entry: dict[str, Any]) -> str:
    return entry.get("label") or entry["name"]


class Protocol(NamedTuple):
    name: str
    masks: str
    shared_draw: bool


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """`config` is kept as it was written, for `config.loading` to read again.

    `base` is the folder that its paths start from. The file has it relative to its own folder,
    so that a project can be moved.
    """

    format: int = FORMAT
    name: str
    config: dict[str, Any]
    base: Path | None = None
    provenance: Provenance
    datasets: dict[str, DatasetFacts]
    methods: dict[str, MethodFacts]
    cells: list[PlannedCell]
    quoted: list[Quote] = field(default_factory=list)

    @cached_property
    def protocol(self) -> Protocol:
        given = self.config["protocol"]
        return Protocol(given["name"], given.get("masks"), bool(given.get("shared_draw")))

    @property
    def style(self) -> str:
        return self.config["table"]

    @property
    def metrics(self) -> list[str] | None:
        return self.config["metrics"]

    @property
    def latex(self) -> dict[str, str]:
        return self.config.get("latex") or {}

    @cached_property
    def tuned_rows(self) -> dict[str, tuple[str, str]]:
        """For each label that `tune` may have added, that of the untuned row, and the rule."""
        entries = self.config.get("methods", ()) if "tune" in self.config else ()
        listed = {_row(entry) for entry in entries}
        added = {(c.label, c.method, c.select) for c in self.cells if c.label not in listed}
        return {
            label: (_row(entry), rule)
            for entry in entries
            for label, method, rule in sorted(added)
            if method == entry["name"]
            for name in {entry.get("label") or x for x in (method, self.methods[method].title)}
            if label == tuned_label(name, rule)
        }

    @cached_property
    def cites(self) -> dict[str, str]:
        """Each row's `cite`, which may be empty, by its label and in the config's order."""
        cites: dict[str, str] = {}
        for entry in self.config.get("methods", ()):
            tuned = (label for label, (row, _) in self.tuned_rows.items() if row == _row(entry))
            for label in (_row(entry), *tuned):
                cites[label] = cites.get(label) or entry.get("cite") or ""
        return cites

    @property
    def keys(self) -> set[str]:
        return {key for cell in self.cells for point in cell.points for key in point.keys.split()}
