"""Entering methods in a suite of the leaderboard: its config, with their entries added."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mvclust.bundled import SHIPPED
from mvclust.config.loading import LoadedConfig, checked
from mvclust.config.schema import QUOTED, Config, MethodEntry
from mvclust.config.yaml_text import parse_yaml
from mvclust.errors import InputError, error_context
from mvclust.results.leaderboard import (
    Leaderboard,
    parse_settings,
    rank,
    stored_suite,
    suite_config,
)
from mvclust.results.reading import Results

#: The keys by which an entry could leave the terms that all the others have.
_OF_THE_SUITE = {"seeds", "ratios", "row_order", "trials", "select", "search_seeds", "select_per"}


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
    from mvclust.experiment.planning import make_plan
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
