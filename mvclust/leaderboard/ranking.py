"""A leaderboard's figures: which rows share a ranking, and where each of them stands."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mvclust._utils.collections import group
from mvclust.leaderboard.entries import DEFAULT, Entrant, in_settings
from mvclust.leaderboard.uncertainty import Estimate, share_interval, tiers
from mvclust.numerics.arrays import Array
from mvclust.results.folder import Results
from mvclust.results.statistics import TIE, defeats, leads
from mvclust.results.tuning_rules import RULES

ALL = "all"
#: To be ranked, a method must have run on this share of the datasets.
COVERAGE = 0.75
#: The titles of the parts of a board. Only the first two have ranks.
RANKED, WITH_LABELS = "", "Ranked apart: these rows used the labels"
USED_LABELS = "Not ranked: used the labels"
FEW_DATASETS = "Not ranked: ran on under three quarters of the datasets"
FLOORS = "Not ranked: these rows ignore the data"


class Outcomes(NamedTuple):
    wins: int
    ties: int
    losses: int

    @classmethod
    def of(cls, lead: Array) -> "Outcomes":
        return cls(*(int(x.sum()) for x in (lead >= TIE, abs(lead) < TIE, lead <= -TIE)))


@dataclass(frozen=True, kw_only=True)
class Standing:
    """Where a row stands against the rows of one ranking, which it need not belong to.

    `ranks` has its rank on each dataset that it attempted. `place_elsewhere` is its place on only
    the datasets that it was not developed on, if there are both kinds.
    """

    entrant: Entrant
    outcomes: Outcomes
    win_rate: Estimate | None
    ranks: dict[str, float]
    mean_rank: Estimate | None = None
    place: int | None = None
    tier: int | None = None
    place_elsewhere: int | None = None

    @property
    def best_first(self) -> list[str]:
        """The datasets on which it has a score, by its rank on each."""
        return sorted(
            (x for x in self.ranks if x in self.entrant.cells), key=self.ranks.__getitem__
        )


@dataclass(frozen=True)
class Contest:
    """Rows that are ranked together."""

    rivals: list[Entrant]
    datasets: list[str]
    metric: str

    def leads(self, rows: Sequence[Entrant]) -> Array:
        """By row, rival and dataset. A row is not compared with itself."""
        if not rows or not self.rivals:
            return np.empty((len(rows), len(self.rivals), len(self.datasets)))
        own, other = (
            [[*map(x.every_cell.get, self.datasets)] for x in y] for y in (rows, self.rivals)
        )
        found = leads(own, other, self.metric)
        found[np.array([[row is rival for rival in self.rivals] for row in rows])] = np.nan
        return found

    @cached_property
    def defeats(self) -> Array:
        return defeats(self.leads(self.rivals))

    def places(self, datasets: Collection[str]) -> list[int]:
        """Each rival's place by its mean rank on these datasets."""
        shares = _beaten_share(self.defeats[:, :, [name in datasets for name in self.datasets]])
        return (1 + (shares[None] < shares[:, None]).sum(axis=1)).tolist()

    def standings(self) -> list[Standing]:
        """The ranking, best first."""
        if not self.rivals:
            return []
        n_rivals, places = len(self.rivals) - 1, self.places(self.datasets)
        shares, by_dataset = _beaten_share(self.defeats), _mean(self.defeats, axis=1)
        levels = tiers(1 + n_rivals * shares, 1 + n_rivals * by_dataset)
        found = []
        for i, row in enumerate(self.measured(self.rivals)):
            share = share_interval(float(shares[i]), _known(by_dataset[i]), n_rivals)
            row = replace(row, mean_rank=share.as_rank(n_rivals), place=places[i], tier=levels[i])
            unseen = row.entrant.new_datasets
            if unseen and row.entrant.tuned_on:
                row = replace(row, place_elsewhere=self.places(unseen)[i])
            found.append(row)
        return sorted(found, key=lambda row: row.place or 0)

    def measured(self, rows: Sequence[Entrant]) -> list[Standing]:
        """The record of each of these rows against the rivals, without a place."""
        found = []
        for row, lead in zip(rows, self.leads(rows), strict=True):
            points = np.where(abs(lead) < TIE, 0.5, 1 - defeats(lead))
            rate = None
            if (known := _known(points)).size:
                rate = share_interval(float(known.mean()), _known(_mean(points, 0)), len(lead))
            ranks = (1 + np.nansum(defeats(lead), axis=0)).tolist()
            own = {x: r for x, r in zip(self.datasets, ranks, strict=True) if x in row.attempted}
            found.append(
                Standing(entrant=row, outcomes=Outcomes.of(lead), win_rate=rate, ranks=own)
            )
        return found


def _beaten_share(defeats: Array) -> Array:
    """The mean share of its rivals that beat each row. A pair counts only where both have run.

    If no pair is left out anywhere, this gives the usual mean rank.
    """
    return np.nan_to_num(_mean(_mean(defeats, axis=2), axis=1), nan=1).round(12)


def _mean(values: Array, axis: int) -> Array:
    """The mean of the values that are not NaN, or NaN if there are none."""
    with np.errstate(invalid="ignore"):
        return np.nansum(values, axis) / (~np.isnan(values)).sum(axis)


def _known(values: Array) -> Array:
    return values[~np.isnan(values)]


@dataclass(frozen=True, kw_only=True)
class Leaderboard:
    """The rows of an experiment in some `settings`, on some `datasets`, ranked by one `metric`.

    `every` has the rows of all its settings. `entered` are the labels of the methods that were
    asked about.
    """

    suite: str
    results: Results
    every: list[Entrant]
    datasets: list[str]
    settings: Collection[str] = (DEFAULT,)
    metric: str = "acc"
    entered: Sequence[str] = ()

    @cached_property
    def entrants(self) -> list[Entrant]:
        rows = self.every if ALL in self.settings else in_settings(self.every, self.settings)
        narrowed = (entrant.on(self.datasets) for entrant in rows)
        return [entrant for entrant in narrowed if entrant.every_cell]

    @cached_property
    def parts(self) -> dict[str, list[Standing]]:
        """The ranking, and the rows below it, by their titles."""
        groups = group(self.entrants, self._part)
        if RANKED not in groups:
            groups[RANKED] = groups.pop(WITH_LABELS, [])
        elif len(groups.get(WITH_LABELS, ())) == 1:
            groups[USED_LABELS] = groups.pop(WITH_LABELS)
        main, apart = (self.contest(groups.get(title, [])) for title in (RANKED, WITH_LABELS))
        found = {RANKED: main.standings(), WITH_LABELS: apart.standings()}
        for title in (USED_LABELS, FEW_DATASETS, FLOORS):
            rows = main.measured(groups.get(title, []))
            found[title] = sorted(rows, key=lambda x: -x.win_rate.value if x.win_rate else 1)
        return {title: rows for title, rows in found.items() if rows}

    def _part(self, entrant: Entrant) -> str:
        if entrant.any_cell.is_floor:
            return FLOORS
        if len(entrant.attempted) < COVERAGE * len(self.datasets):
            return FEW_DATASETS
        is_asked = any(RULES[name].uses_own_labels for name in self.settings if name in RULES)
        return WITH_LABELS if entrant.used_labels and not is_asked else RANKED

    def contest(self, rivals: list[Entrant]) -> Contest:
        return Contest(rivals, self.datasets, self.metric)

    @property
    def standings(self) -> list[Standing]:
        return [row for rows in self.parts.values() for row in rows]

    @cached_property
    def comparable(self) -> list[Entrant]:
        """The rows that have a score and a time on every dataset, without the floors."""
        whole = (x for x in self.entrants if len(x.cells) == len(self.datasets))
        return [x for x in whole if x.seconds and not x.any_cell.is_floor]

    @cached_property
    def front(self) -> list[Entrant]:
        """The Pareto front of score against time, fastest first, of the rows that use no labels.

        Times from different machines are never compared, so its rows have the commonest source.
        """
        fair = group((x for x in self.comparable if not x.used_labels), lambda x: x.source)
        scores = {x: x.mean(self.metric) or 0 for x in max(fair.values(), key=len, default=[])}
        front: list[Entrant] = []
        for entrant in sorted(scores, key=lambda x: (x.seconds, -scores[x])):
            if not front or scores[entrant] > scores[front[-1]]:
                front.append(entrant)
        return front

    def title(self, dataset: str) -> str:
        return self.results.manifest.datasets[dataset].title

    def name(self, label: str) -> str:
        return next(entrant.name for entrant in self.every if entrant.label == label)

    def head_to_head(self, label: str, rival: Entrant) -> Outcomes | None:
        """A method's record against a rival: in the rival's setting, or else at its defaults."""
        if rival.label == label:
            return None
        own = in_settings((x for x in self.every if x.label == label), [rival.setting])
        return Outcomes.of(self.contest([rival]).leads(own))


def settings_of(every: Iterable[Entrant]) -> list[str]:
    return list(dict.fromkeys(entrant.setting for entrant in every))
