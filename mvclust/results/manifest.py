"""`experiment.yaml`: which records belong to the current config, and how they form a table."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, JsonValue

from mvclust.config.loading import LoadedConfig, load_config
from mvclust.config.schema import Tuning
from mvclust.data.preprocess import PAPER
from mvclust.data.protocols import Protocol
from mvclust.results.records import FORMAT

Origin: TypeAlias = Literal["paper", "ours", "user", "external"]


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
    kernel_scaling: str = ""
    views: list[int] = field(default_factory=list)
    features: list[int] = field(default_factory=list)
    classes_hash: str = ""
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
    origin: Origin
    citation: str = ""
    bibtex: str = ""
    preprocess: str = ""
    repairs: list[str] = field(default_factory=list)
    reconstructed: bool = False
    order_dependent: bool = False
    order_dependent_if: list[str] | None = None
    chosen_on: list[str] = field(default_factory=list)
    note: str = ""
    defaults: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class PlannedPoint:
    """`keys` are those of its runs from the cell's `first_seed` on, separated by spaces."""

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
    first_seed: int = 0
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


def added_label(name: str, setting: str) -> str:
    """The label of a row that `tune` or `paper_rows` adds. `setting` is a rule, or "paper"."""
    return f"{name} ({setting})"


@dataclass(frozen=True, kw_only=True)
class ProtocolFacts:
    """A protocol's words, so that tables need no code of it. `data.protocols` explains them."""

    name: str
    sentence: str
    ratio_meaning: str = ""
    shared: str = ""
    builds_kernels: bool = False

    @classmethod
    def of(cls, protocol: Protocol) -> "ProtocolFacts":
        return cls(**{x.name: getattr(protocol, x.name) for x in fields(cls)})


class _Recorded(BaseModel):
    """A part of a config as it was run. It types the keys that results need, and keeps the rest.

    It is not checked as a config is, so that results open even if their config could not run today.
    """

    model_config = ConfigDict(extra="allow", frozen=True)

    def as_written(self) -> dict[str, JsonValue]:
        return self.model_dump(mode="json", exclude_unset=True)


class RecordedProtocol(_Recorded):
    name: str
    ratios: list[float] | None = None
    masks: str = "generated"
    shared_draw: bool = False


class RecordedEntry(_Recorded):
    name: str
    label: str | None = None
    cite: str | None = None

    @property
    def row(self) -> str:
        return self.label or self.name


class RecordedConfig(_Recorded):
    name: str = ""
    datasets: JsonValue = None
    protocol: RecordedProtocol
    seeds: int | str
    # Results that lack these two keys were made with the authors' scalings and algorithms.
    preprocess: str = "paper"
    repairs: bool = False
    methods: list[RecordedEntry] = []
    tune: Tuning | None = None
    paper_rows: bool = False
    metrics: list[str] | None = None
    table: str
    tables: list[dict[str, JsonValue]] = []
    figures: list[dict[str, JsonValue]] = []
    latex: dict[str, str] = {}


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """An experiment's config, the facts about its parts, and its planned cells.

    `base` is the folder that the config's paths start from. The file has it relative to its own
    folder, so that a project can be moved.
    """

    format: int = FORMAT
    name: str
    config: RecordedConfig
    base: Path | None = None
    provenance: Provenance
    protocol: ProtocolFacts
    datasets: dict[str, DatasetFacts]
    methods: dict[str, MethodFacts]
    cells: list[PlannedCell]
    quoted: list[Quote] = field(default_factory=list)

    def load_config(self, origin: str, sets: Iterable[str] = ()) -> LoadedConfig:
        """The config, checked so that it can run again."""
        written = (
            self.config.model_dump(include={"preprocess", "repairs"}) | self.config.as_written()
        )
        return LoadedConfig(load_config(written, sets).config, self.base or Path(), origin)

    @cached_property
    def added_rows(self) -> dict[str, tuple[str, str]]:
        """For each row that `tune` or `paper_rows` has added, its entry's label and its setting."""
        config, rows = self.config, {(cell.label, cell.method) for cell in self.cells}
        settings = [*(config.tune.select if config.tune else ())]
        if config.paper_rows:
            settings.append(PAPER)
        listed = {entry.row for entry in config.methods}
        return {
            label: (entry.row, setting)
            for entry in config.methods
            if entry.name in self.methods
            for name in {entry.label or x for x in (entry.name, self.methods[entry.name].title)}
            for setting in sorted(settings)
            if (label := added_label(name, setting)) not in listed and (label, entry.name) in rows
        }

    @cached_property
    def cites(self) -> dict[str, str]:
        """Each row's `cite`, which may be empty, by its label and in the config's order."""
        cites: dict[str, str] = {}
        for entry in self.config.methods:
            added = (label for label, (row, _) in self.added_rows.items() if row == entry.row)
            for label in (entry.row, *added):
                cites[label] = cites.get(label) or entry.cite or ""
        return cites

    @property
    def keys(self) -> set[str]:
        return {key for cell in self.cells for point in cell.points for key in point.keys.split()}
