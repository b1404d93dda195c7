"""An experiment's runs, and how they form a table. Making a plan raises every input error."""

import math
import platform
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib import metadata
from itertools import accumulate, pairwise, product
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from mvclust._version import __version__
from mvclust.config.loading import LoadedConfig, load_config
from mvclust.config.schema import EXTERNAL, QUOTED, Config, MethodEntry
from mvclust.data.preprocess import PAPER
from mvclust.errors import InputError, error_context, unknown
from mvclust.experiment.cost import harness_bytes, size_in_method, too_slow
from mvclust.experiment.datasets import MaskedDataset, load_datasets
from mvclust.experiment.external.cases import CaseFile, Exports, Prediction, read_prediction
from mvclust.experiment.external.quoted import read_quoted
from mvclust.experiment.grid import Grid, Point, expand_entry, implied_values, params
from mvclust.experiment.methods import Method, find_method
from mvclust.experiment.suitability import check_entry
from mvclust.methods.suitability import Unsuitable
from mvclust.results.manifest import (
    Manifest,
    PlannedCell,
    PlannedPoint,
    ProtocolFacts,
    Provenance,
    Quote,
    RecordedConfig,
)
from mvclust.results.records import Description, Record, Status, canonical, key_function
from mvclust.results.tuning_rules import select

MAX_RUNS = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Run:
    """A description, the hashes that complete its key, and its expected seconds and bytes."""

    key: str
    description: Description
    data: str
    revision: str
    timeout: float | None
    seconds: float
    memory: float
    device: str | None = None

    def record(self, status: Status, cpu: str = "", **measured: Any) -> Record:
        return Record(
            key=self.key,
            run=self.description,
            data=self.data,
            revision=self.revision,
            status=status,
            version=__version__,
            cpu=cpu or cpu_model(),
            **measured,
        )


@dataclass(frozen=True)
class Inputs:
    """What a worker receives once, so that it needs none of the user's files.

    Datasets and methods are by their names in the config. `predictions` has external labels, by a
    run's revision.
    """

    datasets: dict[str, MaskedDataset] = field(default_factory=dict)
    methods: dict[str, Method] = field(default_factory=dict)
    predictions: dict[str, Prediction] = field(default_factory=dict)


@cache
def cpu_model() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.processor() or platform.machine()


@dataclass(frozen=True, eq=False, kw_only=True)
class Batch:
    """The runs behind one cell of the table: each point of the grid, with each seed.

    `template` has the first seed, and no parameters. `hashes` has each seed's data and revision.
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
        """The keys of its runs, ordered by grid point and then by seed."""
        makers = {pair: key_function(self.template, *pair) for pair in set(self.hashes)}
        by_seed = list(enumerate((makers[pair] for pair in self.hashes), self.template.seed))
        spans = zip(self.grid.texts, pairwise(self._starts), strict=True)
        return [key(text, seed) for text, (a, b) in spans for seed, key in by_seed[: b - a]]

    def run(self, index: int) -> Run:
        point = bisect_right(self._starts, index) - 1
        data, revision = self.hashes[turn := index - self._starts[point]]
        seed = self.template.seed + turn
        return Run(
            key=self.keys[index],
            description=replace(self.template, params=params(self.grid.points[point]), seed=seed),
            data=data,
            revision=revision,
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
            first_seed=self.template.seed,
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
        """The entries of the config, and those that `tune` and `paper_rows` add."""
        return [*self.config.methods, *(batch.entry for batch in self.batches)]

    @cached_property
    def keys(self) -> dict[str, _Position]:
        """The distinct runs. If two entries share a run, the longer timeout is used."""
        by_patience = sorted(self.batches, key=lambda batch: batch.entry.timeout or math.inf)
        return {key: (batch, i) for batch in by_patience for i, key in enumerate(batch.keys)}

    def runs(self, keys: Iterable[str] | None = None) -> list[Run]:
        """The runs with these keys, or else all the runs."""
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
        shortened = {"datasets", "methods", "tables", "figures", "latex", "tune", "max_seconds"}
        shortened |= {"realign", "paper_rows"}
        resolved = {key: value for key, value in resolved.items() if value or key not in shortened}
        resolved |= config.model_dump(mode="json", include=shortened, exclude_defaults=True)
        versions = {name: metadata.version(name) for name in ("numpy", "scipy", "scikit-learn")}
        versions = {"mvclust": __version__, "python": platform.python_version(), **versions}
        parts = (config.protocol, *config.datasets, *config.methods)
        has_code = any(method.code for method in self.inputs.methods.values())
        has_paths = has_code or any(getattr(part, "path", None) for part in parts)
        system = f"{platform.system()} {platform.machine()}"
        return Manifest(
            name=self.name,
            config=RecordedConfig(**resolved),
            protocol=ProtocolFacts.of(config.protocol.build(self.base)),
            base=self.base.resolve() if has_paths else None,
            provenance=Provenance(versions=versions, platform=system),
            datasets={name: masked.facts for name, masked in self.inputs.datasets.items()},
            methods={name: method.facts for name, method in self.inputs.methods.items()},
            cells=[batch.as_cell() for batch in self.batches],
            quoted=self.quoted,
        )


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
    with error_context(loaded.origin):
        if not config.tune:  # which takes only a few points of any grid
            _check_size(config, [(e, _listed_points(e)) for e in config.fitted.values()])
        rows = _checked_rows(plan)  # cheap checks first: data may need a download
        plan.inputs.datasets.update(load_datasets(loaded))
        for where, entry in rows:
            with error_context(where):
                _add_batches(plan, entry)
        for i, entry in enumerate(config.methods):
            if entry.name == QUOTED:
                with error_context(f"methods.{i} ({entry.row})"):
                    plan.quoted.extend(
                        read_quoted(entry, plan.base, config.protocol, plan.inputs.datasets)
                    )
        if config.latex:
            _check_latex_names(plan, config.latex)
        if all(batch.skipped for batch in plan.batches):
            raise InputError(
                f"every method would be left out on every dataset: {plan.batches[0].skipped}"
            )
    return plan


def _checked_rows(plan: Plan) -> list[tuple[str, MethodEntry]]:
    """The entries to run, with the added ones, each after its place in the config."""
    config, methods, taken = plan.config, plan.inputs.methods, set()
    rows, sizes = [], []
    for i, given in config.fitted.items():
        with error_context(f"methods.{i} ({given.name})"):
            if given.name not in methods:
                methods[given.name] = find_method(given.name, plan.base)
    for i, given in config.fitted.items():
        method = methods[given.name]
        others = [e for e in config.fitted.values() if e.name != given.name and method.code]
        titles = {other.label or methods[other.name].info.title for other in others}
        with error_context(where := f"methods.{i} ({given.name})"):
            for entry in expand_entry(given, method, config, titles):
                rows.append((where, entry))
                grid = Grid(entry, method, implied_values(entry, method, config))
                sizes.append((entry, grid.size))
                for place in _places(entry, config):
                    if (entry.row, place) in taken:
                        raise InputError(
                            f"an earlier entry already fills the row '{entry.row}' on "
                            f"{place.dataset}. Give this one its own label, datasets or ratios"
                        )
                    taken.add((entry.row, place))
    _check_size(config, sizes)
    return rows


def _check_latex_names(plan: Plan, names: Iterable[str]) -> None:
    known = {entry.row for entry in plan.entries}
    known |= {method.info.title for method in plan.inputs.methods.values()}
    known |= {name for batch in plan.batches for name in (*batch.grid.axes, *batch.grid.fixed)}
    if unknown_names := set(names) - known:
        raise InputError(f"latex: {unknown('row or parameter', min(unknown_names), known)}")


def _listed_points(entry: MethodEntry) -> int:
    """The number of grid points that can be counted without loading the method."""
    listed = 1 if isinstance(entry.grid, str) else math.prod(map(len, entry.grid.values()))
    return min(listed, entry.trials or listed)


def _check_size(config: Config, points: list[tuple[MethodEntry, int]]) -> None:
    count = sum(
        size
        * len(entry.datasets or config.datasets)
        * len(entry.ratios or config.protocol.levels)
        * len(entry.row_order or config.row_order)
        * len(config.seeds_of(entry))
        for entry, size in points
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
        if unknown_names := wanted - set(names):
            raise unknown("dataset", min(unknown_names), names)
        names = [name for name in names if name in wanted]
    if entry.ratios:
        if others := set(entry.ratios) - set(ratios):
            raise InputError(f"the ratio {min(others):g} is not in protocol.ratios; add it there")
        ratios = [ratio for ratio in ratios if ratio in entry.ratios]
    return (_Place(*place) for place in product(names, ratios, entry.row_order or config.row_order))


def _add_batches(plan: Plan, entry: MethodEntry) -> None:
    method, protocol = plan.inputs.methods[entry.name], plan.config.protocol
    seeds = plan.config.seeds_of(entry)
    outside_scaling = (
        None if method.scales_itself or entry.preprocess == PAPER else entry.preprocess
    )
    datasets = plan.inputs.datasets.values()
    grids: dict[tuple[int, str], Grid] = {}
    if entry.best_start and not method.is_clusterer:
        raise InputError(
            "best_start repeats the final k-means, which mvclust can do only for a built-in method "
            "or a subclass of Clusterer; remove it"
        )
    if (
        entry.grid
        and entry.select == "other-seeds"
        and min(len(seeds), entry.search_seeds or 2) < 2
    ):
        key = "seeds" if len(seeds) < 2 else "search_seeds"
        raise InputError(f"select: other-seeds needs two seeds or more; raise {key}")
    if entry.grid and entry.select == "other-datasets":
        used = [plan.inputs.datasets[place.dataset].facts for place in _places(entry, plan.config)]
        if all(a.is_same_as(b) for a, b in product(used, used)):
            raise InputError(
                "select: other-datasets needs two different datasets or more. Copies of a dataset, "
                "and datasets that share a view, count as one"
            )
    for place in _places(entry, plan.config):
        masked = plan.inputs.datasets[place.dataset]
        implied = implied_values(entry, method, plan.config, masked)
        if (kind := (masked.n_views, canonical(implied))) not in grids:
            grids[kind] = Grid(entry, method, implied, masked.n_views)
        grid = grids[kind]
        masked.check_seeds(place.ratio, seeds)
        skipped = ""
        try:
            check_entry(method, entry, grid, masked, place.ratio, seeds)
        except Unsuitable as error:
            if not plan.config.skip_unsuitable:
                raise InputError(f"{error}, or set `skip_unsuitable: true`") from None
            skipped = error.reason
        revisions, absent, unconfirmed = [method.revision] * len(seeds), dict[int, Path](), False
        if entry.name == EXTERNAL:
            revisions, absent, unconfirmed = _read_predictions(plan, entry, place, seeds)
        size = size_in_method(method, entry, grid, masked)
        skipped = skipped or too_slow(method, entry, size, masked, plan.config)
        batch = Batch(
            entry=entry,
            template=Description(
                **place._asdict(),
                protocol=protocol.name,
                masks=protocol.masks,
                shared_draw=protocol.shared_draw,
                seed=seeds.start,
                method=entry.name,
                repeats=1 if entry.best_start else plan.config.repeats,
                best_start=entry.best_start,
                impute=entry.impute,
                realign=entry.realign,
                options=protocol.options,
                preprocess=outside_scaling,
            ),
            grid=grid,
            hashes=list(zip(masked.hashes(place.ratio, seeds), revisions, strict=True)),
            seconds=0.01 + method.info.expected_seconds(size),
            memory=harness_bytes(method, masked, datasets) + method.info.peak_bytes(size),
            unconfirmed=unconfirmed,
            skipped=skipped,
        )
        plan.batches.append(batch)
        plan.awaited.update({batch.keys[seeds.index(seed)]: file for seed, file in absent.items()})


def _read_predictions(
    plan: Plan, entry: MethodEntry, place: _Place, seeds: range
) -> tuple[list[str], dict[int, Path], bool]:
    """Each seed's revision, the files that are absent, and whether any is `unconfirmed`."""
    folder, exports = plan.base / Path(str(entry.path)).expanduser(), Exports(plan.base, plan.name)
    revisions, absent, unconfirmed = [], {}, False
    for seed in seeds:
        case = CaseFile(plan.inputs.datasets[place.dataset], place.ratio, place.row_order, seed)
        if prediction := read_prediction(folder, case, exports):
            revisions.append(prediction.revision)
            plan.inputs.predictions[revisions[-1]] = prediction
            unconfirmed |= not prediction.confirmed
        else:
            revisions.append("")
            absent[seed] = folder / case.name
    return revisions, absent, unconfirmed
