"""An experiment's runs, what they need, and how they form a table."""

import math
import platform
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import TypeAlias

from mvclust._version import __version__
from mvclust.config.schema import Config, MethodEntry
from mvclust.experiment.grid import Grid, Point, params
from mvclust.experiment.run import Inputs, Run
from mvclust.results.manifest import Manifest, PlannedCell, PlannedPoint, Provenance
from mvclust.results.records import Description, key_function


@dataclass(frozen=True, eq=False, kw_only=True)
class Batch:
    """The runs behind one cell of the table: each point of the grid, with each seed.

    `template` lacks only the parameters and the seed. `hashes` has each seed's data and revision.
    `seconds` and `memory` are expected of one run. `unconfirmed` is for external labels that
    cannot be shown to come from these masks.
    """

    entry: MethodEntry
    template: Description
    grid: Grid
    hashes: list[tuple[str, str]]
    seconds: float
    memory: float
    unconfirmed: bool = False

    @cached_property
    def keys(self) -> list[str]:
        """Point by point, and within each seed by seed."""
        makers = {pair: key_function(self.template, *pair) for pair in set(self.hashes)}
        by_seed = list(enumerate(makers[pair] for pair in self.hashes))
        return [key(text, seed) for text in self.grid.texts for seed, key in by_seed]

    def run(self, index: int) -> Run:
        point, seed = divmod(index, len(self.hashes))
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
            keys = " ".join(self.keys[index * len(self.hashes) : (index + 1) * len(self.hashes)])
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
            points=[planned(*pair) for pair in enumerate(self.grid.points)],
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

    @property
    def name(self) -> str:
        return self.config.name

    @cached_property
    def keys(self) -> dict[str, _Position]:
        """The distinct runs. Of two entries that share one, the more patient decides."""
        by_patience = sorted(self.batches, key=lambda batch: batch.entry.timeout or math.inf)
        return {key: (batch, i) for batch in by_patience for i, key in enumerate(batch.keys)}

    def runs(self, keys: Iterable[str] | None = None) -> list[Run]:
        """These runs, or all."""
        positions = self.keys.values() if keys is None else map(self.keys.__getitem__, keys)
        return [batch.run(index) for batch, index in positions]

    @property
    def manifest(self) -> Manifest:
        config = self.config
        resolved = config.model_dump(mode="json")
        for key in ("datasets", "methods"):
            items = getattr(config, key)
            resolved[key] = [item.model_dump(mode="json", exclude_defaults=True) for item in items]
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
        )
