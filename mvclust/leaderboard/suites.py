"""The suites of the leaderboard: finding one, its stored runs, and entering new methods in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvclust import bundled
from mvclust._utils.files import portable
from mvclust.bundled import SHIPPED
from mvclust.config.loading import LoadedConfig, checked, load_config
from mvclust.config.schema import QUOTED, Config, MethodEntry
from mvclust.config.yaml_text import parse_yaml
from mvclust.errors import InputError, error_context, unknown
from mvclust.leaderboard.entries import DEFAULT
from mvclust.leaderboard.ranking import Leaderboard, make_leaderboard
from mvclust.results.folder import Results, read_experiment

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan

#: The keys by which an entry could leave the terms that all the others have.
_OF_THE_SUITE = {"seeds", "ratios", "row_order", "trials", "select", "search_seeds", "select_per"}


def bundled_suites() -> dict[str, Path]:
    """The config of each suite that comes with mvclust, by the suite's name."""
    configs, prefix = bundled.configs(), bundled.SUITE_PREFIX
    return {x.removeprefix(prefix): configs[x] for x in sorted(configs) if x.startswith(prefix)}


def load_suite(suite: str) -> LoadedConfig:
    """A suite is any config. A bundled one has no paths, so its base is the current folder."""
    suites = bundled_suites()
    if suite.lower() in suites:
        return replace(load_config(suites[suite.lower()]), base=Path())
    if not Path(suite).is_file():
        raise InputError(f"{suite} is no config file, and {unknown('suite', suite, suites)}")
    return load_config(suite)


def stored_suite(config: Config) -> Results | None:
    """Its runs, if mvclust has them for this suite or for the same with more datasets."""
    for file in bundled_suites().values():
        larger, folder = load_config(file).config, bundled.STORED / file.stem
        narrowed = larger.model_copy(update={"name": config.name, "datasets": config.datasets})
        has_data = all(source in larger.datasets for source in config.datasets)
        if narrowed == config and has_data and folder.is_dir():
            whole = read_experiment(folder, details=False)
            datasets = {x.name: whole.manifest.datasets[x.name] for x in config.datasets}
            cells = [cell for cell in whole.manifest.cells if cell.dataset in datasets]
            manifest = replace(whole.manifest, name=config.name, datasets=datasets, cells=cells)
            return replace(whole, manifest=manifest)
    return None


def parse_settings(texts: Iterable[str], config: Config) -> list[str]:
    """The names in these lists with commas."""
    names = [name.strip().lower() for text in texts for name in text.split(",") if name.strip()]
    known = [DEFAULT, *(config.tune.select if config.tune else ())]
    if unknown_names := set(names) - set(known):
        raise unknown("setting", min(unknown_names), known)
    return names


def leaderboard(
    methods: Iterable[str | Mapping[str, Any]],
    suite: str,
    settings: Iterable[str],
    *,
    out: Path,
    jobs: int | None,
    scheduler: str | None,
    device: str | None,
) -> Leaderboard:
    """The suite with these methods. Nothing is loaded or run if mvclust has all their runs."""
    loaded = load_suite(suite)
    config, entries = loaded.config, [_entry(method, loaded.base) for method in methods]
    if chosen := [entry.row for entry in (*config.methods, *entries) if entry.best_start]:
        raise InputError(
            f"'{chosen[0]}' has best_start, which picks each result with the labels. The "
            "leaderboard never ranks that; remove it"
        )
    settings, results = parse_settings(settings, config), stored_suite(config)
    listed = {entry.row for entry in config.methods}
    new = {repr(e): e for e in entries if e.name not in listed or e != MethodEntry(name=e.name)}
    if new or not results:
        config = config.model_copy(update={"methods": [*config.methods, *new.values()]})
        plan = _plan(replace(loaded, config=config, origin=config.name), results, new.values())
        results = _run(plan, out, jobs, scheduler, device)
    name = config.name.removeprefix(bundled.SUITE_PREFIX)
    return make_leaderboard(name, results, [entry.row for entry in entries], settings)


def _entry(method: str | Mapping[str, Any], base: Path) -> MethodEntry:
    """An entry from a name, from a mapping, or from YAML in braces.

    Its paths start at the current folder, and are rewritten to start at the suite's `base`.
    """
    with error_context(str(method)):
        if isinstance(method, str):
            method = parse_yaml(method) if method.lstrip().startswith("{") else {"name": method}
        entry = checked(MethodEntry, dict(method))
        if taken := entry.model_fields_set & _OF_THE_SUITE:
            raise InputError(f"the suite sets {min(taken)} for every method; remove it")
        if entry.name == QUOTED:
            raise InputError("quoted figures come from other masks, and cannot be ranked")
    if base == Path():
        return entry
    file, _, class_name = entry.name.rpartition(":")
    name = f"{portable(file, base)}:{class_name}" if file.endswith(".py") else entry.name
    return entry.model_copy(
        update={"name": name, "path": entry.path and portable(entry.path, base)}
    )


def _plan(loaded: LoadedConfig, stored: Results | None, new: Iterable[MethodEntry]) -> "Plan":
    from mvclust.experiment.plan import make_plan

    plan = make_plan(loaded)
    for name, masked in plan.inputs.datasets.items():
        if stored and masked.facts.hash != stored.manifest.datasets[name].hash:
            raise InputError(
                f"the dataset '{name}' here differs from the one behind the stored runs. Remove "
                "its file, so that it is downloaded again"
            )
    for entry in new:
        batches = [batch for batch in plan.batches if batch.entry.row == entry.row]
        if all(batch.skipped for batch in batches):
            raise InputError(
                f"'{entry.row}' would be left out on every dataset: {batches[0].skipped}. "
                f"For complete views, enter '{{name: {entry.name}, impute: mean}}'"
            )
    return plan


def _run(
    plan: "Plan", out: Path, jobs: int | None, scheduler: str | None, device: str | None
) -> Results:
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.runner import run_plans

    with open_backend(jobs, scheduler, device) as backend:
        return run_plans([plan], Sources.of(out, [SHIPPED]), backend).results[0]
