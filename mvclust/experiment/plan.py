"""From a config to its runs. Every input error is raised here, before anything runs."""

import math
import platform
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib import metadata
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from mvclust._version import __version__
from mvclust.errors import InputError, blame, unknown
from mvclust.experiment.config import LoadedConfig, load_config
from mvclust.experiment.contenders import EXTERNAL, Contender, find_contender
from mvclust.experiment.exchange import case_name, read_prediction
from mvclust.experiment.results import FORMAT
from mvclust.experiment.run import Description, Run, Supplies, digest
from mvclust.experiment.schema import Config, MethodEntry
from mvclust.experiment.subjects import Subject, load_subject

MAX_RUNS = 1_000_000


@dataclass(frozen=True)
class Plan:
    """An experiment's distinct runs by key, what they need, and how they form a table."""

    config: Config
    base: Path
    runs: dict[str, Run] = field(default_factory=dict)
    supplies: Supplies = field(default_factory=Supplies)
    methods: dict[str, dict[str, Any]] = field(default_factory=dict)
    cells: list[dict[str, Any]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.config.name

    @property
    def manifest(self) -> dict[str, Any]:
        """The content of `experiment.yaml`."""
        config = self.config
        resolved = config.model_dump(mode="json")
        for key in ("datasets", "methods"):
            items = getattr(config, key)
            resolved[key] = [item.model_dump(mode="json", exclude_defaults=True) for item in items]
        versions = {name: metadata.version(name) for name in ("numpy", "scipy", "scikit-learn")}
        versions = {"mvclust": __version__, "python": platform.python_version(), **versions}
        provenance = {"versions": versions, "platform": f"{platform.system()} {platform.machine()}"}
        parts = (config.protocol, *config.datasets, *config.methods)
        has_paths = any(getattr(part, "path", None) for part in parts) or self.supplies.code
        return {
            "format": FORMAT,
            "name": self.name,
            "config": resolved,
            **({"base": str(self.base.resolve())} if has_paths else {}),
            "provenance": provenance,
            "datasets": {name: s.facts for name, s in self.supplies.subjects.items()},
            "methods": self.methods,
            "cells": self.cells,
        }


class _Place(NamedTuple):
    """Where in the table an entry puts a cell."""

    dataset: str
    ratio: float | None
    row_order: str


def make_plans(sources: Iterable[str], sets: Sequence[str] = ()) -> list[Plan]:
    """The plans of several configs, which must not write to one folder."""
    configs = [load_config(source, sets) for source in dict.fromkeys(sources)]
    origins: dict[str, str] = {}
    for loaded in configs:
        if (first := origins.setdefault(loaded.config.name, loaded.origin)) != loaded.origin:
            raise InputError(
                f"{first} and {loaded.origin} are both called '{loaded.config.name}', and would "
                "share a results folder; give each its own `name`"
            )
    return [make_plan(loaded) for loaded in configs]


def make_plan(loaded: LoadedConfig) -> Plan:
    config, plan = loaded.config, Plan(loaded.config, loaded.base)
    with blame(loaded.origin):
        _check_size(config)
        contenders, taken = [], set()
        for i, entry in enumerate(config.methods):  # cheap checks first: data may need a download
            with blame(f"methods.{i} ({entry.name})"):
                contenders.append(find_contender(entry, loaded.base))
                contenders[-1].settle(_fixed_params(entry, contenders[-1]))
                for place in _places(entry, config):
                    if (entry.row, place) in taken:
                        raise InputError(
                            f"an earlier entry already fills the row '{entry.row}' on "
                            f"{place.dataset}. Give this one its own label, datasets or ratios"
                        )
                    taken.add((entry.row, place))
        plan.supplies.subjects.update(load_subjects(loaded))
        for i, (entry, contender) in enumerate(zip(config.methods, contenders, strict=True)):
            with blame(f"methods.{i} ({entry.name})"):
                plan.methods[entry.name] = contender.facts
                if contender.code:
                    plan.supplies.code[entry.name] = contender.code
                plan.cells.extend(_cell(plan, entry, contender, p) for p in _places(entry, config))
    return plan


def load_subjects(loaded: LoadedConfig) -> dict[str, Subject]:
    subjects = {}
    for i, source in enumerate(loaded.config.datasets):
        with blame(f"datasets.{i} ({source.name})"):
            subjects[source.name] = load_subject(source, loaded.config.protocol, loaded.base)
    return subjects


def _check_size(config: Config) -> None:
    count = sum(
        math.prod(map(len, entry.grid.values()))
        * len(entry.datasets or config.datasets)
        * len(entry.ratios or config.protocol.levels)
        * len(entry.row_order or config.row_order)
        * (entry.seeds or config.seeds)
        for entry in config.methods
    )
    if count > MAX_RUNS:
        raise InputError(
            f"this plan has {count:,} runs, and the limit is {MAX_RUNS:,}. Use smaller grids or "
            "fewer seeds, or split the config"
        )


def _places(entry: MethodEntry, config: Config) -> Iterator[_Place]:
    names = [source.name for source in config.datasets]
    ratios = config.protocol.levels
    if entry.datasets:
        wanted = {name if name in names else name.lower() for name in entry.datasets}
        if strangers := wanted - set(names):
            raise unknown("dataset", min(strangers), names)
        names = [name for name in names if name in wanted]
    if entry.ratios:
        if others := set(entry.ratios) - set(ratios):
            raise InputError(f"the ratio {min(others):g} is not in protocol.ratios; add it there")
        ratios = [ratio for ratio in ratios if ratio in entry.ratios]
    return (_Place(*place) for place in product(names, ratios, entry.row_order or config.row_order))


def _fixed_params(entry: MethodEntry, contender: Contender) -> dict[str, Any]:
    """A built-in method does its own preprocessing. A grid is stood for by its first point."""
    own = {"preprocess": entry.preprocess} if entry.preprocess and contender.built_in else {}
    return entry.params | own | {name: values[0] for name, values in entry.grid.items()}


def _cell(plan: Plan, entry: MethodEntry, contender: Contender, place: _Place) -> dict[str, Any]:
    """Add a cell's runs to the plan, and return its item of the manifest."""
    subject, fixed = plan.supplies.subjects[place.dataset], _fixed_params(entry, contender)
    seeds = entry.seeds or plan.config.seeds
    subject.check_seeds(place.ratio, seeds)
    if entry.grid and entry.select == "other-seeds" and seeds < 2:
        raise InputError("select: other-seeds needs two seeds or more; raise seeds")
    tries_views = contender.info.single_view and "view" not in fixed
    points = []
    for values in product(*entry.grid.values()):
        grid = dict(zip(entry.grid, values, strict=True))
        for view in range(subject.n_views) if tries_views else [None]:
            given = fixed | grid | ({} if view is None else {"view": view})
            params = contender.settle(given)
            contender.check_fits(subject, place.ratio, given | params, entry.impute)
            runs = [_run(plan, entry, contender, place, params, seed) for seed in range(seeds)]
            for run in runs:
                twin = plan.runs.setdefault(run.key, run)
                if (run.timeout or math.inf) > (twin.timeout or math.inf):
                    plan.runs[run.key] = run
            points.append({"grid": grid, "view": view, "keys": " ".join(run.key for run in runs)})
    return {
        "label": entry.row,
        "method": entry.name,
        **place._asdict(),
        "params": {name: value for name, value in fixed.items() if name not in entry.grid},
        "select": entry.select,
        "points": points,
    }


def _run(
    plan: Plan,
    entry: MethodEntry,
    contender: Contender,
    place: _Place,
    params: dict[str, Any],
    seed: int,
) -> Run:
    subject, protocol = plan.supplies.subjects[place.dataset], plan.config.protocol
    n_samples, revision = subject.dataset.n_samples, contender.revision
    if entry.name == EXTERNAL:
        folder = plan.base / Path(str(entry.path)).expanduser()
        labels = read_prediction(folder, case_name(*place, seed), n_samples)
        revision = digest(labels.tolist())
        plan.supplies.predictions[revision] = labels
    description = Description(
        **place._asdict(),
        protocol=protocol.name,
        masks=protocol.masks,
        shared_draw=protocol.shared_draw,
        seed=seed,
        method=entry.name,
        params=params,
        repeats=plan.config.repeats,
        impute=entry.impute,
        preprocess=None if contender.built_in else entry.preprocess,
    )
    return Run(
        description=description,
        data=subject.hash(place.ratio, seed),
        revision=revision,
        timeout=entry.timeout,
        effort=0.01 + contender.info.effort * (n_samples / 500) ** 2,
    )
