"""Running new methods on a suite's terms, beside those that were entered before."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvclust._utils.files import portable, write_atomically
from mvclust._utils.progress import note
from mvclust.bundled import SHIPPED
from mvclust.config.loading import LoadedConfig, checked
from mvclust.config.schema import QUOTED, Config, MethodEntry, is_matlab
from mvclust.config.yaml_text import parse_yaml
from mvclust.errors import InputError, error_context
from mvclust.results.folder import Results, read_manifest

if TYPE_CHECKING:
    from mvclust.experiment.plan import Plan

#: In the suite's folder of results, the methods that were entered: one entry on each line.
ENTERED = "entered.txt"
#: The keys by which an entry could leave the terms that all the others have.
_OF_THE_SUITE = {
    *("datasets", "seeds", "ratios", "row_order"),
    *("trials", "select", "search_seeds", "select_per"),
}
_OTHER_DATASETS = "other-datasets"


def read_entry(method: str | Mapping[str, Any]) -> MethodEntry:
    """An entry from a name, from a mapping, or from YAML in braces."""
    with error_context(str(method)):
        if isinstance(method, str):
            method = parse_yaml(method) if method.lstrip().startswith("{") else {"name": method}
        entry = checked(MethodEntry, dict(method))
        if taken := entry.model_fields_set & _OF_THE_SUITE:
            raise InputError(f"the suite sets {min(taken)} for every method; remove it")
        if entry.name == QUOTED:
            raise InputError("quoted figures come from other masks, and cannot be ranked")
    return moved(entry, Path(), Path())  # so that ./my.py is my.py


@dataclass(frozen=True)
class Entering:
    """A suite on some of its `datasets`, with `new` entries.

    Their paths start at the current folder. `stored` is the folder of the suite's stored runs, if
    it comes with mvclust.
    """

    suite: LoadedConfig
    new: list[MethodEntry]
    datasets: Collection[str]
    settings: Collection[str]
    out: Path
    stored: Path | None

    def run(self, jobs: int | None, scheduler: str | None, device: str | None) -> Results:
        from mvclust.experiment.backends import open_backend
        from mvclust.experiment.cache import Sources
        from mvclust.experiment.runner import run_plans

        plan = self.plan()
        with open_backend(jobs, scheduler, device) as backend:
            results = run_plans([plan], Sources.of(self.out, [SHIPPED]), backend).results[0]
        if self.new:
            entries = (moved(x, Path(), self._file.parent) for x in (*self._earlier, *self.new))
            lines = (json.dumps(x.model_dump(exclude_defaults=True)) + "\n" for x in entries)
            write_atomically(self._file, "".join(lines).encode())
        return results

    def plan(self) -> "Plan":
        from mvclust.experiment.plan import make_plan

        config = self._narrowed()
        entered = [moved(x, Path(), self.suite.base) for x in (*self._usable(), *self.new)]
        config = config.model_copy(update={"methods": [*config.methods, *entered]})
        plan = make_plan(replace(self.suite, config=config, origin=config.name))
        stored = read_manifest(self.stored).datasets if self.stored else {}
        for name, masked in plan.inputs.datasets.items():
            if name in stored and masked.facts.hash != stored[name].hash:
                raise InputError(
                    f"the dataset '{name}' here differs from the one behind the stored runs. "
                    "Remove its file, so that it is downloaded again"
                )
        for entry in entered[len(entered) - len(self.new) :]:
            batches = [batch for batch in plan.batches if batch.entry.row == entry.row]
            if all(batch.skipped for batch in batches):
                raise InputError(
                    f"'{entry.row}' would be left out on every dataset: {batches[0].skipped}. "
                    f"For complete views, enter '{{name: {entry.name}, impute: mean}}'"
                )
        return plan

    def _narrowed(self) -> Config:
        """The suite on the chosen datasets.

        On fewer datasets, the rule other-datasets picks other trials, whose runs are not stored.
        So it is then left out, unless it was asked for.
        """
        config = self.suite.config
        if len(self.datasets) == len(config.datasets):
            return config
        methods, tune = [], config.tune
        for entry in config.methods:
            own = [x for x in entry.datasets or () if {x, x.lower()} & {*self.datasets}]
            if own or not entry.datasets:
                methods.append(entry.model_copy(update={"datasets": own or None}))
        if tune and _OTHER_DATASETS not in self.settings:
            rules = [rule for rule in tune.select if rule != _OTHER_DATASETS]
            tune = tune.model_copy(update={"select": rules or ["best"]})
        datasets = [source for source in config.datasets if source.name in self.datasets]
        return config.model_copy(update={"datasets": datasets, "methods": methods, "tune": tune})

    @property
    def _file(self) -> Path:
        return self.out / self.suite.config.name / ENTERED

    @cached_property
    def _earlier(self) -> list[MethodEntry]:
        """The methods that were entered before, less those that a present entry replaces."""
        lines = self._file.read_text("utf-8-sig").splitlines() if self._file.is_file() else []
        with error_context(str(self._file)):
            entries = [read_entry(line.strip()) for line in lines if line.strip()]
        taken = {moved(x, self.suite.base, Path()).row for x in self.suite.config.methods}
        taken |= {label for entry in self.new for label in (entry.row, entry.name)}
        return [x for e in entries if (x := moved(e, self._file.parent, Path())).row not in taken]

    def _usable(self) -> Iterator[MethodEntry]:
        """The earlier entries whose code can still be loaded. The others stay in the file."""
        from mvclust.experiment.methods import find_method

        for entry in self._earlier:
            try:
                find_method(entry.name)
            except InputError as error:
                note(f"Left out '{entry.row}', which is listed in {self._file}: {error}")
            else:
                yield entry


def moved(entry: MethodEntry, old: Path, new: Path) -> MethodEntry:
    """The entry with paths that start at the folder `new`, and not at `old`."""

    def rewritten(path: str) -> str:
        is_fixed = Path(path).expanduser().is_absolute()
        return path if is_fixed else portable(old / path, new)

    file, _, class_name = entry.name.rpartition(":")
    name = f"{rewritten(file)}:{class_name}" if file.endswith(".py") else entry.name
    name = rewritten(name) if is_matlab(name) else name
    return entry.model_copy(update={"name": name, "path": entry.path and rewritten(entry.path)})
