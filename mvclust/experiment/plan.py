"""An experiment's runs, what they need, and how they form a table."""

import math
import platform
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import metadata
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TypeAlias

from mvclust._version import __version__
from mvclust.config.schema import Config, MethodEntry
from mvclust.experiment.grid import Grid, Point, params
from mvclust.experiment.run import Inputs, Run
from mvclust.results.manifest import Manifest, PlannedCell, PlannedPoint, Provenance, Quote
from mvclust.results.records import Description, Record, canonical, key_function
from mvclust.results.selection import select


@dataclass(frozen=True, eq=False, kw_only=True)
class Batch:
    """The runs behind one cell of the table: each point of the grid, with each seed.

    `template` lacks only the parameters and the seed. `hashes` has each seed's data and revision.
    `seconds` and `memory` are expected of one run. `unconfirmed` is for external labels that
    cannot be shown to come from these masks. Under `search_seeds`, only the point whose `canonical`
    text is `chosen` has the later seeds. A batch with a reason to be `skipped` has no runs.
    """

    entry: MethodEntry
    template: Description
    grid: Grid
    hashes: list[tuple[str, str]]
    seconds: float
    memory: float
    unconfirmed: bool = False
    chosen: str = ""
    skipped: str = ""

    @property
    def search_seeds(self) -> int | None:
        """The number of seeds that every point gets, if that is not all."""
        asked = None if self.skipped else self.entry.search_seeds
        return asked if asked and asked < len(self.hashes) and self.grid.size > 1 else None

    @cached_property
    def _starts(self) -> list[int]:
        """Where each point's runs start among `keys`, and where the last one's end."""
        counts = [0 if self.skipped else len(self.hashes)] * len(self.grid.points)
        if few := self.search_seeds:
            names = (canonical(self.grid.varied(point)) for point in self.grid.points)
            counts = [len(self.hashes) if name == self.chosen else few for name in names]
        return [0, *accumulate(counts)]

    @cached_property
    def keys(self) -> list[str]:
        """Point by point, and within each seed by seed."""
        makers = {pair: key_function(self.template, *pair) for pair in set(self.hashes)}
        by_seed = list(enumerate(makers[pair] for pair in self.hashes))
        spans = zip(self.grid.texts, pairwise(self._starts), strict=True)
        return [key(text, seed) for text, (a, b) in spans for seed, key in by_seed[: b - a]]

    def run(self, index: int) -> Run:
        point = bisect_right(self._starts, index) - 1
        seed = index - self._starts[point]
        return Run(
            key=self.keys[index],
            description=replace(self.template, params=params(self.grid.points[point]), seed=seed),
            data=self.hashes[seed][0],
            revision=self.hashes[seed][1],
            timeout=self.entry.timeout,
            seconds=self.seconds,
            memory=self.memory,
        )

    def as_cell(self) -> PlannedCell:
        def planned(index: int, point: Point) -> PlannedPoint:
            keys = " ".join(self.keys[self._starts[index] : self._starts[index + 1]])
            return PlannedPoint(grid=self.grid.varied(point), view=self.grid.view(point), keys=keys)

        return PlannedCell(
            label=self.entry.row,
            method=self.entry.name,
            dataset=self.template.dataset,
            ratio=self.template.ratio,
            row_order=self.template.row_order,
            params=self.grid.fixed,
            select=self.entry.select,
            select_per="dataset" if self.entry.select_per == "dataset" else "",
            search_seeds=self.search_seeds,
            seeds=len(self.hashes) if self.search_seeds or self.skipped else None,
            skipped=self.skipped,
            points=[planned(*pair) for pair in enumerate(self.grid.points) if not self.skipped],
            unconfirmed=self.unconfirmed,
        )


#: A batch, and the index of a run in it.
_Position: TypeAlias = tuple[Batch, int]


@dataclass(frozen=True)
class Plan:
    """`awaited` has the files of external labels that are not there yet, by their runs' keys.

    A plan may have a million runs, so each is only a key until it is asked for.
    """

    config: Config
    base: Path
    inputs: Inputs = field(default_factory=Inputs)
    batches: list[Batch] = field(default_factory=list)
    awaited: dict[str, Path] = field(default_factory=dict)
    quoted: list[Quote] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.config.name

    @property
    def entries(self) -> list[MethodEntry]:
        """The config's, and those that `tune` adds."""
        return [*self.config.methods, *(batch.entry for batch in self.batches)]

    @cached_property
    def keys(self) -> dict[str, _Position]:
        """The distinct runs. Of two entries that share one, the more patient decides."""
        by_patience = sorted(self.batches, key=lambda batch: batch.entry.timeout or math.inf)
        return {key: (batch, i) for batch in by_patience for i, key in enumerate(batch.keys)}

    def runs(self, keys: Iterable[str] | None = None) -> list[Run]:
        """These runs, or all."""
        positions = self.keys.values() if keys is None else map(self.keys.__getitem__, keys)
        return [batch.run(index) for batch, index in positions]

    def after_search(self, records: Mapping[str, Record], *, guess: bool = False) -> "Plan":
        """With the later seeds of the points that these records choose under `search_seeds`.

        Where they choose none, `guess` takes one anyway, which is enough to count runs.
        """
        if not any(batch.search_seeds for batch in self.batches):
            return self
        batches = []
        for batch, cell in zip(self.batches, select(self.manifest, records), strict=True):
            point = cell.chosen[-1] or (cell.points[-1] if guess and cell.points else None)
            batches.append(replace(batch, chosen=canonical(point.grid) if point else ""))
        return replace(self, batches=batches)

    @property
    def manifest(self) -> Manifest:
        config = self.config
        resolved = config.model_dump(mode="json")
        brief = {"datasets", "methods", "tables", "figures", "latex", "tune", "max_seconds"}
        resolved = {key: value for key, value in resolved.items() if value or key not in brief}
        resolved |= config.model_dump(mode="json", include=brief, exclude_defaults=True)
        versions = {name: metadata.version(name) for name in ("numpy", "scipy", "scikit-learn")}
        versions = {"mvclust": __version__, "python": platform.python_version(), **versions}
        parts = (config.protocol, *config.datasets, *config.methods)
        has_code = any(method.code for method in self.inputs.methods.values())
        has_paths = has_code or any(getattr(part, "path", None) for part in parts)
        system = f"{platform.system()} {platform.machine()}"
        return Manifest(
            name=self.name,
            config=resolved,
            base=self.base.resolve() if has_paths else None,
            provenance=Provenance(versions=versions, platform=system),
            datasets={name: masked.facts for name, masked in self.inputs.datasets.items()},
            methods={name: method.facts for name, method in self.inputs.methods.items()},
            cells=[batch.as_cell() for batch in self.batches],
            quoted=self.quoted,
        )
