"""A suite's standings, from the records that come with mvclust or from a user's experiment."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from mvclust import bundled
from mvclust.config.loading import load_config
from mvclust.config.schema import Config
from mvclust.errors import unknown
from mvclust.results.entrants import DEFAULT, Entrant, entrants
from mvclust.results.reading import Results, read_experiment
from mvclust.results.standings import Standings
from mvclust.results.summary import summarise

#: Each suite, and the one whose records it has.
SUITES = {"standard": "standard", "quick": "standard", "large": "large"}


@dataclass(frozen=True)
class Leaderboard:
    """`entered` are the labels of the methods that were asked about."""

    suite: str
    results: Results
    standings: Standings
    entered: list[str]

    def title(self, dataset: str) -> str:
        return self.results.manifest.datasets[dataset].title

    def name(self, label: str) -> str:
        return next(entrant.name for entrant in self.standings.entrants if entrant.label == label)

    def source(self, entrant: Entrant) -> str:
        """Whether all its runs came with mvclust."""
        runs = (run for cell in entrant.every_cell for run in cell.runs)
        is_shipped = self.results.folder.is_relative_to(bundled.STORED)
        return "stored" if is_shipped or all(run.record.shipped for run in runs) else "computed"

    def rows_of(self, label: str) -> dict[str, int]:
        """A method's indices in the standings, by setting."""
        return {e.setting: i for i, e in enumerate(self.standings.entrants) if e.label == label}

    def meeting(self, label: str, rival: int) -> tuple[int, int, int] | None:
        """A method's record against a rival: in the rival's setting, or else at its defaults."""
        own, other = self.rows_of(label), self.standings.entrants[rival]
        index = own.get(other.setting, own.get(DEFAULT))
        return (
            None if index is None or other.label == label else self.standings.record(index, rival)
        )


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


def rank(
    suite: str, results: Results, entered: Iterable[str] = (), settings: Collection[str] = ()
) -> Leaderboard:
    """The rows of these settings, or all. A method that was entered keeps at least its defaults."""
    every, entered = entrants(summarise([results])), list(dict.fromkeys(entered))
    kept = [entrant for entrant in every if not settings or entrant.setting in settings]
    lacking = set(entered) - {entrant.label for entrant in kept}
    kept += [e for e in every if e.label in lacking and e.setting == DEFAULT]
    return Leaderboard(suite, results, Standings(kept, list(results.manifest.datasets)), entered)
