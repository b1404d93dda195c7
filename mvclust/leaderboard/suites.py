"""The suites of the leaderboard: finding one, its stored runs, and entering new methods in it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mvclust import bundled
from mvclust.bundled import SHIPPED
from mvclust.config.loading import LoadedConfig, checked, load_config
from mvclust.config.schema import QUOTED, Config, MethodEntry
from mvclust.config.yaml_text import parse_yaml
from mvclust.errors import InputError, error_context, unknown
from mvclust.leaderboard.entries import DEFAULT
from mvclust.leaderboard.ranking import Leaderboard, rank
from mvclust.results.folder import Results, read_experiment

#: Each suite, and the one whose records it has.
SUITES = {"standard": "standard", "quick": "standard", "large": "large"}

#: The keys by which an entry could leave the terms that all the others have.
_OF_THE_SUITE = {"seeds", "ratios", "row_order", "trials", "select", "search_seeds", "select_per"}


def suite_config(suite: str) -> Config:
    if suite not in SUITES:
        raise unknown("suite", suite, SUITES)
    return load_config(bundled.configs()[f"leaderboard-{suite}"]).config


def stored_suite(suite: str) -> Results:
    """Its records, read without the data."""
    config = suite_config(suite)
    whole = read_experiment(bundled.STORED / f"leaderboard-{SUITES[suite]}")
    datasets = {source.name: whole.manifest.datasets[source.name] for source in config.datasets}
    cells = [cell for cell in whole.manifest.cells if cell.dataset in datasets]
    manifest = replace(whole.manifest, name=config.name, datasets=datasets, cells=cells)
    return replace(whole, manifest=manifest)


def parse_settings(texts: Iterable[str], config: Config) -> list[str]:
    """The names in these lists with commas."""
    names = [name.strip().lower() for text in texts for name in text.split(",") if name.strip()]
    known = [DEFAULT, *(config.tune.select if config.tune else ())]
    if strangers := set(names) - set(known):
        raise unknown("setting", min(strangers), known)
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
    """The suite with these methods. Nothing is loaded or run for those that it has already."""
    config, entries = suite_config(suite), [_entry(method) for method in methods]
    settings, results = parse_settings(settings, config), stored_suite(suite)
    own = {entry.name for entry in config.methods}
    new = {repr(e): e for e in entries if e.name not in own or e != MethodEntry(name=e.name)}
    if new:
        config = config.model_copy(update={"methods": [*config.methods, *new.values()]})
        results = _run(config, results, list(new.values()), out, jobs, scheduler, device)
    return rank(suite, results, [entry.row for entry in entries], settings)


def _entry(method: str | Mapping[str, Any]) -> MethodEntry:
    """From a name, or from the keys of a config's entry, which as text are YAML in braces."""
    with error_context(str(method)):
        if isinstance(method, str):
            method = parse_yaml(method) if method.lstrip().startswith("{") else {"name": method}
        entry = checked(MethodEntry, dict(method))
        if taken := entry.model_fields_set & _OF_THE_SUITE:
            raise InputError(f"the suite sets {min(taken)} for every method; remove it")
        if entry.name == QUOTED:
            raise InputError("quoted figures come from other masks, and cannot be ranked")
    return entry


def _run(
    config: Config,
    stored: Results,
    new: list[MethodEntry],
    out: Path,
    jobs: int | None,
    scheduler: str | None,
    device: str | None,
) -> Results:
    from mvclust.experiment.backends import open_backend
    from mvclust.experiment.cache import Sources
    from mvclust.experiment.plan import make_plan
    from mvclust.experiment.runner import run_plans

    plan = make_plan(LoadedConfig(config, Path(), config.name))
    for name, masked in plan.inputs.datasets.items():
        if masked.facts.hash != stored.manifest.datasets[name].hash:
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
    with open_backend(jobs, scheduler, device) as backend:
        return run_plans([plan], Sources.of(out, [SHIPPED]), backend).results[0]
