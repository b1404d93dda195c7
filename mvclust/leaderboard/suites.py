"""What `mvclust leaderboard` was asked for: a suite or a folder of results, and a part of it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvclust import bundled
from mvclust.config.loading import LoadedConfig, load_config
from mvclust.config.schema import MethodEntry
from mvclust.data.preprocess import PAPER
from mvclust.errors import InputError, unknown
from mvclust.leaderboard.entering import Entering, moved, read_entry
from mvclust.leaderboard.entries import DEFAULT, entrants
from mvclust.leaderboard.ranking import ALL, Leaderboard
from mvclust.leaderboard.submissions import with_shipped_submissions, with_submission
from mvclust.metrics import METRICS
from mvclust.results.cells import summarise
from mvclust.results.folder import Results, read_experiment, read_only_experiment
from mvclust.results.manifest import RecordedConfig

if TYPE_CHECKING:
    from mvclust.config.schema import Config
    from mvclust.experiment.plan import Plan

STANDARD = "standard"


def bundled_suites() -> dict[str, Path]:
    """The config of each suite that comes with mvclust, by the suite's name."""
    configs, prefix = bundled.configs(), bundled.SUITE_PREFIX
    return {x.removeprefix(prefix): configs[x] for x in sorted(configs) if x.startswith(prefix)}


def stored_board(suite: str) -> Leaderboard:
    folder = bundled.STORED / (bundled.SUITE_PREFIX + suite)
    return with_shipped_submissions(board_of(read_experiment(folder, details=False)))


def board_of(results: Results) -> Leaderboard:
    """The ranking of an experiment by ACC, at the methods' defaults."""
    _refuse_best_start(results.manifest.config.methods)
    return Leaderboard(
        suite=results.name.removeprefix(bundled.SUITE_PREFIX),
        results=results,
        every=entrants(summarise([results])),
        datasets=list(results.manifest.datasets),
    )


@dataclass(frozen=True, kw_only=True)
class Request:
    """The arguments of the command. `settings` and `datasets` are lists with commas."""

    methods: Sequence[str | Mapping[str, Any]] = ()
    suite: str | None = None
    results: Path | None = None
    bundles: Sequence[Path] = ()
    settings: Sequence[str] = ()
    datasets: Sequence[str] = ()
    metric: str = "acc"
    out: Path = Path("results")

    def __post_init__(self) -> None:
        if self.suite and self.results:
            raise InputError("give --suite or --results, but not both")
        _chosen("metric", [self.metric], [name for name, x in METRICS.items() if x.function])
        if "," in self.metric or not self.metric.strip():
            raise InputError("a ranking is by one metric, such as --metric nmi")

    def board(self, jobs: int | None, scheduler: str | None, device: str | None) -> Leaderboard:
        """The ranking. Nothing is loaded or run if the runs of all its methods are there."""
        if self.results:
            board = board_of(read_only_experiment(bundled.results_at(self.results), details=False))
            labels = {entrant.label: entrant.name for entrant in board.every}
            entered = [_row_called(str(name), labels) for name in self.methods]
        else:
            entered = self._labels
            if entering := self._entering:
                board = board_of(entering.run(jobs, scheduler, device))
                board = with_shipped_submissions(board) if self.is_bundled else board
            else:
                board = stored_board(self._bundled_name)
        board = replace(
            board,
            datasets=self._datasets(board.results.manifest.datasets),
            settings=self._settings(board.results.manifest.config),
            metric=self.metric.strip().lower(),
            entered=list(dict.fromkeys(entered)),
        )
        return reduce(with_submission, self.bundles, board)

    def plans(self) -> "list[Plan]":
        """What `board` would run."""
        return [self._entering.plan()] if not self.results and self._entering else []

    def has_failures(self, board: Leaderboard) -> bool:
        """Whether a run has failed. One of a method that was entered earlier does not count."""
        if self.results:
            return False
        labels = {*self._labels, *(entry.row for entry in self._loaded.config.methods)}
        cells = (c for x in board.every if x.label in labels for c in x.every_cell.values())
        return any(run.record.has_failed for cell in cells for run in cell.runs)

    @property
    def is_bundled(self) -> bool:
        return not self.results and self._bundled_name in bundled_suites()

    @property
    def _bundled_name(self) -> str:
        return (self.suite or STANDARD).lower()

    @cached_property
    def _loaded(self) -> LoadedConfig:
        """A suite is any config. A bundled one has no paths, so its base is the current folder."""
        suites = bundled_suites()
        if self.is_bundled:
            return replace(load_config(suites[self._bundled_name]), base=Path())
        if not Path(suite := str(self.suite)).is_file():
            raise InputError(f"{suite} is no config file, and {unknown('suite', suite, suites)}")
        return load_config(suite)

    @cached_property
    def _entries(self) -> list[MethodEntry]:
        return list({repr(entry): entry for entry in map(read_entry, self.methods)}.values())

    @property
    def _labels(self) -> list[str]:
        """Those of the entries, in which a path starts at the suite's folder."""
        return [moved(entry, Path(), self._loaded.base).row for entry in self._entries]

    @cached_property
    def _entering(self) -> Entering | None:
        """None if the stored runs of a bundled suite answer the request."""
        config = self._loaded.config
        _refuse_best_start([*config.methods, *self._entries])
        listed = {entry.row for entry in config.methods}
        pairs = zip(self._entries, self._labels, strict=True)
        new = [e for e, label in pairs if label not in listed or e != MethodEntry(name=e.name)]
        datasets = self._datasets([source.name for source in config.datasets])
        settings = self._settings(config)
        if self.is_bundled and not new:
            return None
        stored = bundled.STORED / config.name if self.is_bundled else None
        return Entering(self._loaded, new, datasets, settings, self.out, stored)

    def _datasets(self, known: Collection[str]) -> list[str]:
        chosen = _chosen("dataset", self.datasets, known)
        return [name for name in known if name in chosen or not chosen]

    def _settings(self, config: "Config | RecordedConfig") -> list[str]:
        known = [DEFAULT, ALL, "best", *(config.tune.select if config.tune else ())]
        known += [PAPER] if config.paper_rows else []
        return _chosen("setting", self.settings, known) or [DEFAULT]


def _chosen(kind: str, texts: Iterable[str], known: Collection[str]) -> list[str]:
    """The names in these lists with commas, which may be in any letter case."""
    by_lower, found = {name.lower(): name for name in known}, []
    for name in filter(None, (name.strip() for text in texts for name in text.split(","))):
        if name.lower() not in by_lower:
            raise unknown(kind, name, set(known))
        found.append(name if name in known else by_lower[name.lower()])
    return found


def _row_called(name: str, titles: Mapping[str, str]) -> str:
    """The label of the row that has this label or this title."""
    for label, title in sorted(titles.items(), key=lambda item: item[0] != name):
        if name.lower() in (label.lower(), title.lower()):
            return label
    raise InputError(
        f"--results only ranks runs that are there: {unknown('method', name, titles)}. To run a "
        "new method, give the config as --suite"
    )


def _refuse_best_start(entries: Iterable[Any]) -> None:
    for entry in entries:
        if getattr(entry, "best_start", None):
            raise InputError(
                f"'{entry.row}' has best_start, which picks each result with the labels. The "
                "leaderboard never ranks that; remove it"
            )
