"""A leaderboard's figures: ranks and win rates by ACC, with intervals from resampling datasets."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mvclust import bundled
from mvclust.leaderboard.entries import DEFAULT, Entrant, entrants
from mvclust.numerics.arrays import Array
from mvclust.results.cells import Cell, summarise
from mvclust.results.folder import Results
from mvclust.results.statistics import ALPHA, TIE, rank, ranked_means

RESAMPLES = 2000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Standings:
    """Each array has a row per entrant and, unless it is a summary, a column per dataset."""

    entrants: list[Entrant]
    datasets: list[str]

    @cached_property
    def acc(self) -> Array:
        """The mean over seeds, and NaN where an entrant is not ranked."""
        return ranked_means(self._cells, "acc")

    @cached_property
    def ranks(self) -> Array:
        return rank(self._cells, "acc")

    @property
    def _cells(self) -> list[list[Cell | None]]:
        return [list(map(entrant.cells.get, self.datasets)) for entrant in self.entrants]

    def places(self, without: Collection[str] = ()) -> list[int]:
        """Each entrant's place by mean rank, on all the datasets except these."""
        totals = self.ranks[:, [name not in without for name in self.datasets]].sum(axis=1)
        return (1 + (totals[None] < totals[:, None]).sum(axis=1)).tolist()

    def place_elsewhere(self, index: int) -> int | None:
        """Its place on the datasets that did not shape it, if there are both kinds."""
        tuned_on = self.entrants[index].tuned_on
        return self.places(tuned_on)[index] if 0 < len(tuned_on) < len(self.datasets) else None

    def best_first(self, index: int) -> list[str]:
        """The datasets that it has, by its rank on each."""
        by_rank = (self.datasets[i] for i in np.argsort(self.ranks[index], kind="stable"))
        return [name for name in by_rank if name in self.entrants[index].cells]

    @cached_property
    def order(self) -> list[int]:
        return np.argsort(self.places(), kind="stable").tolist()

    @cached_property
    def mean_ranks(self) -> list[Estimate | None]:
        return self._estimates(self.ranks, np.ones(self.ranks.shape))

    @cached_property
    def win_rates(self) -> list[Estimate | None]:
        """The share of its comparisons with the others that it wins, with a tie as half a win."""
        wins, ties, losses = self._outcomes.sum(axis=2)
        return self._estimates(wins + ties / 2, wins + ties + losses)

    def record(self, index: int, rival: int) -> tuple[int, int, int]:
        """Its wins, ties and losses on the datasets for which neither was left out."""
        wins, ties, losses = self._outcomes[:, index, rival].sum(axis=1).tolist()
        return wins, ties, losses

    @cached_property
    def front(self) -> list[int]:
        """The Pareto front of accuracy against time, fastest first, of those that use no labels."""
        fair = (i for i in self.comparable if not self.entrants[i].used_labels)
        means, front = self.acc.mean(axis=1), list[int]()
        for index in sorted(fair, key=lambda i: (self.entrants[i].seconds, -means[i])):
            if not front or means[index] > means[front[-1]]:
                front.append(index)
        return front

    @property
    def comparable(self) -> list[int]:
        """The entrants that have a score and a time on every dataset."""
        n = len(self.datasets)
        return [i for i, e in enumerate(self.entrants) if len(e.cells) == n and e.seconds]

    @cached_property
    def _outcomes(self) -> Array:
        """The wins, the ties and the losses, each by entrant, rival and dataset.

        A failure is a loss, even against another failure, so that failing can never help.
        """
        lead = (self.acc[:, None] - self.acc[None]).round(12)
        others = ~np.eye(len(self.entrants), dtype=bool)[:, :, None]
        failed = np.array(
            [[e.has_failed_on(name) for name in self.datasets] for e in self.entrants]
        )
        ranked = ~np.isnan(self.acc)
        wins = (lead >= TIE) | (ranked[:, None] & failed[None])
        losses = (lead <= -TIE) | (failed[:, None] & (ranked | failed)[None])
        return np.stack([wins, abs(lead) < TIE, losses]) & others

    def _estimates(self, sums: Array, counts: Array) -> list[Estimate | None]:
        """Each row's total of `sums` over that of `counts`, with its percentile interval."""
        n = len(self.datasets)
        draws = np.random.default_rng(0).multinomial(n, np.full(n, 1 / n), RESAMPLES)
        found: list[Estimate | None] = [None] * len(sums)
        for index in np.flatnonzero(counts.any(axis=1)):
            above, below = draws @ sums[index], draws @ counts[index]
            ends = np.quantile(above[below > 0] / below[below > 0], [ALPHA / 2, 1 - ALPHA / 2])
            found[index] = Estimate(float(sums[index].sum() / counts[index].sum()), *ends.tolist())
        return found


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
        """The word "stored" if all its runs came with mvclust, and otherwise "computed"."""
        runs = (run for cell in entrant.every_cell for run in cell.runs)
        is_shipped = self.results.folder.is_relative_to(bundled.STORED)
        return "stored" if is_shipped or all(run.record.shipped for run in runs) else "computed"

    def rows_of(self, label: str) -> dict[str, int]:
        """A method's indices in the standings, by setting."""
        return {e.setting: i for i, e in enumerate(self.standings.entrants) if e.label == label}

    def head_to_head(self, label: str, rival: int) -> tuple[int, int, int] | None:
        """A method's record against a rival: in the rival's setting, or else at its defaults."""
        rows, other = self.rows_of(label), self.standings.entrants[rival]
        index = rows.get(other.setting, rows.get(DEFAULT))
        return (
            None if index is None or other.label == label else self.standings.record(index, rival)
        )


def make_leaderboard(
    suite: str, results: Results, entered: Iterable[str] = (), settings: Collection[str] = ()
) -> Leaderboard:
    """The rows of these settings, or all. A method that was entered keeps at least its defaults."""
    every, entered = entrants(summarise([results])), list(dict.fromkeys(entered))
    kept = [entrant for entrant in every if not settings or entrant.setting in settings]
    lacking = set(entered) - {entrant.label for entrant in kept}
    kept += [e for e in every if e.label in lacking and e.setting == DEFAULT]
    return Leaderboard(suite, results, Standings(kept, list(results.manifest.datasets)), entered)
