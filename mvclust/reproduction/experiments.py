"""Getting a paper's experiments: stored ones as they are, and the others by running them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from mvclust import bundled
from mvclust.config.loading import LoadedConfig, load_config
from mvclust.data.loading import load
from mvclust.errors import InputError
from mvclust.experiment.backends import Backend
from mvclust.experiment.cache import Sources
from mvclust.experiment.plan import Plan, make_plan
from mvclust.experiment.runner import run_plans
from mvclust.results.cells import Cell, summarise
from mvclust.results.folder import MANIFEST, Results, read_experiment


@dataclass
class Experiments:
    """The experiments that were found or run so far, and why some datasets or configs were not.

    With `stored` among the `sources`, an experiment that no other source has is taken whole from
    there. That needs no data, and nothing is downloaded or computed for it.
    """

    sources: Sources
    results: dict[str, Results] = field(default_factory=dict)
    absent: dict[str, str] = field(default_factory=dict)
    from_stored: set[str] = field(default_factory=set)
    has_failures: bool = False
    _loads: dict[str, bool] = field(default_factory=dict)

    @property
    def cells(self) -> list[Cell]:
        return summarise(list(self.results.values()))

    def complete(self, names: Iterable[str], backend: Backend) -> None:
        for plan in self.plans(names):
            (self.results[plan.name],), has_failures = run_plans([plan], self.sources, backend)
            self.has_failures |= has_failures

    def plans(self, names: Iterable[str]) -> Iterator[Plan]:
        """The plans of those of these bundled configs that must be run and can be."""
        takes_stored = bundled.STORED in self.sources.asked
        for name in dict.fromkeys(names):
            if name in self.results:
                continue
            loaded = load_config(bundled.configs()[name])
            is_own = not takes_stored or self._has_own(name)
            if is_own and (usable := self._without_absent_data(loaded)):
                yield make_plan(usable)
            elif takes_stored and (bundled.STORED / name).is_dir():
                self.results[name] = read_experiment(bundled.STORED / name)
                self.from_stored.add(name)
                self.absent.pop(name, None)
            elif not is_own:
                remedy = f"`mvclust run {name}` computes them, or says which data it needs"
                self.absent[name] = f"mvclust has no stored results for it. {remedy}"

    def _has_own(self, name: str) -> bool:
        others = [folder for folder in self.sources.asked if folder != bundled.STORED]
        folders: list[Path] = [x / name for x in (self.sources.out, *others)]
        folders += [folder for folder in others if folder.name == name]
        return any((folder / MANIFEST).is_file() for folder in folders)

    def _without_absent_data(self, loaded: LoadedConfig) -> LoadedConfig | None:
        config = loaded.config
        for source in config.datasets:
            if source.name not in self._loads:
                try:
                    self._loads[source.name] = bool(load(source))
                except InputError as error:
                    self._loads[source.name], self.absent[source.name] = False, str(error)
        kept = [source for source in config.datasets if self._loads[source.name]]
        names = {source.name for source in kept}
        # In these configs, an entry that names datasets names only one.
        entries = [entry for entry in config.methods if names.issuperset(entry.datasets or ())]
        config = config.model_copy(update={"datasets": kept, "methods": entries})
        return replace(loaded, config=config) if kept else None
