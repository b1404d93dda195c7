"""From a config to its plan. Every input error is raised here, before anything runs."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from mvclust.config.loading import LoadedConfig, load_config
from mvclust.config.schema import EXTERNAL, QUOTED, Config, MethodEntry
from mvclust.data.preprocess import DENSIFYING
from mvclust.errors import InputError, error_context, unknown
from mvclust.experiment import tuning
from mvclust.experiment.datasets import MaskedDataset, load_datasets
from mvclust.experiment.exchange.cases import CaseFile, Exports
from mvclust.experiment.exchange.predicted import read_prediction
from mvclust.experiment.grid import Grid
from mvclust.experiment.methods import Method, find_method
from mvclust.experiment.plan import Batch, Plan
from mvclust.experiment.quoted import read_quoted
from mvclust.methods.cost import Size
from mvclust.methods.suitability import DataTraits, Remedies, Unsuitable, check_suits
from mvclust.results.records import Description

MAX_RUNS = 1_000_000
#: The bytes of a worker that has imported the scientific libraries.
_WORKER_BYTES = 200e6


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
                    plan.quoted.extend(read_quoted(entry, plan))
        if config.latex:
            _check_latex_names(plan, config.latex)
        if all(batch.skipped for batch in plan.batches):
            raise InputError(f"every pair would be skipped: {plan.batches[0].skipped}")
    return plan


def _checked_rows(plan: Plan) -> list[tuple[str, MethodEntry]]:
    """The entries to run, with those that `tune` adds, each after its place in the config."""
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
            for entry in tuning.rows(given, method, config.tune, titles):
                rows.append((where, entry))
                sizes.append((entry, Grid(entry, methods[entry.name]).size))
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
    if strangers := set(names) - known:
        raise InputError(f"latex: {unknown('row or parameter', min(strangers), known)}")


def _listed_points(entry: MethodEntry) -> int:
    """As many as the config alone shows."""
    listed = 1 if isinstance(entry.grid, str) else math.prod(map(len, entry.grid.values()))
    return min(listed, entry.trials or listed)


def _check_size(config: Config, points: list[tuple[MethodEntry, int]]) -> None:
    count = sum(
        size
        * len(entry.datasets or config.datasets)
        * len(entry.ratios or config.protocol.levels)
        * len(entry.row_order or config.row_order)
        * (entry.seeds or config.seeds)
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
        if strangers := wanted - set(names):
            raise unknown("dataset", min(strangers), names)
        names = [name for name in names if name in wanted]
    if entry.ratios:
        if others := set(entry.ratios) - set(ratios):
            raise InputError(f"the ratio {min(others):g} is not in protocol.ratios; add it there")
        ratios = [ratio for ratio in ratios if ratio in entry.ratios]
    return (_Place(*place) for place in product(names, ratios, entry.row_order or config.row_order))


def _add_batches(plan: Plan, entry: MethodEntry) -> None:
    method, protocol = plan.inputs.methods[entry.name], plan.config.protocol
    seeds, grids = entry.seeds or plan.config.seeds, {}
    if entry.grid and entry.select == "other-seeds" and min(seeds, entry.search_seeds or 2) < 2:
        key = "seeds" if seeds < 2 else "search_seeds"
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
        if masked.n_views not in grids:
            grids[masked.n_views] = Grid(entry, method, masked.n_views)
        masked.check_seeds(place.ratio, seeds)
        skipped = ""
        try:
            _check_suits(method, entry, grids[masked.n_views], masked, place.ratio, seeds)
        except Unsuitable as error:
            if not plan.config.skip_unsuitable:
                raise InputError(f"{error}, or set `skip_unsuitable: true`") from None
            skipped = error.reason
        revisions, absent, unconfirmed = [method.revision] * seeds, dict[int, Path](), False
        if entry.name == EXTERNAL:
            revisions, absent, unconfirmed = _read_predictions(plan, entry, place, seeds)
        size = _size(method, entry, grids[masked.n_views], masked)
        skipped = skipped or _too_slow(method, entry, size, masked, plan.config)
        batch = Batch(
            entry=entry,
            template=Description(
                **place._asdict(),
                protocol=protocol.name,
                masks=protocol.masks,
                shared_draw=protocol.shared_draw,
                method=entry.name,
                repeats=plan.config.repeats,
                impute=entry.impute,
                preprocess=None if method.is_built_in else entry.preprocess,
            ),
            grid=grids[masked.n_views],
            hashes=list(zip(masked.hashes(place.ratio, seeds), revisions, strict=True)),
            seconds=0.01 + method.info.expected_seconds(size),
            memory=_harness_bytes(method, masked, plan) + method.info.peak_bytes(size),
            unconfirmed=unconfirmed,
            skipped=skipped,
        )
        plan.batches.append(batch)
        plan.awaited.update({batch.keys[seed]: file for seed, file in absent.items()})


def _check_suits(
    method: Method,
    entry: MethodEntry,
    grid: Grid,
    masked: MaskedDataset,
    ratio: float | None,
    seeds: int,
) -> None:
    name, kernels = f"'{masked.dataset.name}'", masked.gives_kernels
    remedies = Remedies(
        gaps="use zf-mkkm" if kernels else "add `impute: mean` to its entry",
        negative="add `preprocess: minmax` to its entry",
    )
    if method.code:
        remedy = "give the class an argument `kernel`, which is then set to 'precomputed'"
        remedies = remedies._replace(kernels=remedy)
    complete = bool(entry.impute) or masked.is_complete(ratio)
    scalings = grid.values("preprocess", method.defaults.get("preprocess"))
    negative = method.info.needs_non_negative and any(
        "zscore" in scaling or (masked.has_negatives and scaling != "minmax")
        for scaling in scalings
    )
    view = max(grid.values("view", 0)) if method.info.single_view else 0
    traits = DataTraits(name, masked.n_views, kernels, complete, negative, None, masked.size.c)
    if method.info.needs_some_complete and not complete:
        fewest = min(int(masked.mask(ratio, seed).all(axis=1).sum()) for seed in range(seeds))
        at = f" at ratio {ratio:g}" if ratio else ""
        traits = traits._replace(name=name + at, n_complete=fewest)
    check_suits(method.info, traits, remedies, view)
    if kernels and entry.impute:
        raise InputError("impute fills features, not kernels; use zf-mkkm or mf-mkkm")
    if any(kernels != (kernel.value == "precomputed") for kernel in grid.axes.get("kernel", ())):
        given = "kernels" if kernels else "features"
        raise InputError(f"here {name} gives {given}; remove the parameter 'kernel'")


def _too_slow(
    method: Method, entry: MethodEntry, size: Size, masked: MaskedDataset, config: Config
) -> str:
    """By the declared cost alone, so that neither the machine nor any score decides."""
    limit = entry.max_seconds or config.max_seconds
    if not (limit and method.info.seconds and method.info.expected_seconds(size) > limit):
        return ""
    return (
        f"{method.info.title} declares over {limit:g} seconds a fit on '{masked.dataset.name}'"
        + ", too many to tune it" * bool(entry.grid)
    )


def _size(method: Method, entry: MethodEntry, grid: Grid, masked: MaskedDataset) -> Size:
    """Of the data as the method holds them: dense after filling or centring, or for a user's."""
    if method.is_built_in and entry.impute != "mean":
        scalings = grid.values("preprocess", method.defaults["preprocess"])
        if DENSIFYING.isdisjoint(scalings):
            return masked.size
    return masked.size._replace(z=masked.size.d)


def _harness_bytes(method: Method, masked: MaskedDataset, plan: Plan) -> float:
    """What a worker holds besides the method's arrays: itself, the datasets, and copies of one."""
    n, n_views = masked.size.n, masked.n_views
    if method.name == EXTERNAL or (method.is_built_in and masked.has_bank):
        copies = 0.0  # a kernel method's cost counts the kernels
    elif masked.gives_kernels:
        copies = 8 * n**2 * (n_views + 2 + n_views * masked.has_bank)
    else:
        copies = 2 * (masked.bytes if method.is_built_in else 8 * n * masked.size.d)
    datasets = sum(other.bytes for other in plan.inputs.datasets.values())
    return _WORKER_BYTES + datasets + copies


def _read_predictions(
    plan: Plan, entry: MethodEntry, place: _Place, seeds: int
) -> tuple[list[str], dict[int, Path], bool]:
    """Each seed's revision, the files that are absent, and whether any is `unconfirmed`."""
    folder, exports = plan.base / Path(str(entry.path)).expanduser(), Exports(plan.base, plan.name)
    revisions, absent, unconfirmed = [], {}, False
    for seed in range(seeds):
        case = CaseFile(plan.inputs.datasets[place.dataset], place.ratio, place.row_order, seed)
        if prediction := read_prediction(folder, case, exports):
            revisions.append(prediction.revision)
            plan.inputs.predictions[revisions[-1]] = prediction
            unconfirmed |= not prediction.confirmed
        else:
            revisions.append("")
            absent[seed] = folder / case.name
    return revisions, absent, unconfirmed
