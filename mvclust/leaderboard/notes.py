"""The words around a leaderboard: what its columns mean, what is left out, and who stands where."""

from collections.abc import Iterable, Iterator

from mvclust._utils.collections import average, group
from mvclust._utils.text import count, listing
from mvclust.config.schema import seed_range
from mvclust.data.preprocess import PAPER
from mvclust.leaderboard.entries import (
    COMPUTED,
    DEFAULT,
    RERUN,
    STORED,
    SUBMITTED,
    Entrant,
    changes_from_defaults,
)
from mvclust.leaderboard.ranking import RANKED, Leaderboard, Standing, settings_of
from mvclust.metrics import METRICS
from mvclust.report.tables.model import CHOSEN
from mvclust.report.tables.notes import run_notes
from mvclust.report.words import scalings_sentence, timed_on
from mvclust.results.blocks import split
from mvclust.results.statistics import ALPHA, TIE
from mvclust.results.tuning_rules import RULES

#: The number of best datasets that are named, and of worst.
_ENDS = 2
_SOURCES = {
    COMPUTED: "Computed here",
    SUBMITTED: "Submitted, and not rerun by anybody else",
    RERUN: "Submitted, and confirmed by somebody else's rerun",
}


def name(entrant: Entrant) -> str:
    return entrant.title + CHOSEN if entrant.used_labels else entrant.title


def caption(board: Leaderboard) -> str:
    config, entrants = board.results.manifest.config, board.entrants
    sources = group(entrants, lambda entrant: entrant.source)
    stored = sources.pop(STORED, None)
    origins = [f"{_SOURCES[x]}: {listing(e.name for e in rows)}." for x, rows in sources.items()]
    if stored:
        rows = "The other rows" if sources else "All the rows"
        origins.append(f"{rows} are stored runs that come with mvclust.")
    elif sources.keys() == {COMPUTED}:
        origins = ["All the rows were computed here."]
    protocol = config.protocol.name
    if ratios := [f"{ratio:g}" for ratio in config.protocol.ratios or ()]:
        protocol += f" at {ratios[0]}" if len(ratios) == 1 else f", averaged over {listing(ratios)}"
    datasets, seeds = (
        count(len(board.datasets), "dataset"),
        count(len(seed_range(config.seeds)), "seed"),
    )
    ranked = f"ranked by {METRICS[board.metric].title} on {datasets} under {protocol}, with {seeds}"
    return " ".join([f"The suite {board.suite}, {ranked}.", *origins, *_our_method(board)])


def _our_method(board: Leaderboard) -> Iterator[str]:
    ours = (x for x in board.standings if x.entrant.any_cell.method_info.origin == "ours")
    if (row := next(ours, None)) and row.place and (n_used := len(row.entrant.tuned_on)):
        yield (
            f"{name(row.entrant)} is mvclust's own method. It was developed on {n_used} of these "
            "datasets, with their labels."
        )
        if row.place_elsewhere:
            others = len(board.datasets) - n_used
            yield (
                f"Its rank is {row.place} on all the datasets, and {row.place_elsewhere} on the "
                f"other {others}."
            )


def legend(board: Leaderboard) -> Iterator[str]:
    entrants, tune = board.entrants, board.results.manifest.config.tune
    settings = settings_of(entrants)
    yield (
        "Tier: these datasets cannot tell the rows of one tier apart. In parentheses are "
        f"{1 - ALPHA:.0%} intervals, which show how far a figure could change on other datasets."
    )
    yield (
        f"Wins %: a row beats another on a dataset by {100 * TIE:g} points or more, and a tie "
        "counts half. A failure or a wrong number of clusters is a loss. Two rows are not compared "
        "on a dataset where one was left out."
    )
    yield "Datasets: the number on which a row has a score. Its means are taken over those."
    if PAPER in settings:
        yield f"({PAPER}): with the authors' own scaling, and without mvclust's repairs."
    if tune and RULES.keys() & settings:
        yield (
            f"A word in parentheses after a name says how the best of {tune.trials} parameter "
            "settings was chosen. The seconds include them all, unless they ran on other datasets."
        )
    defaults = (x for x in entrants if x.setting == DEFAULT)
    if sentence := scalings_sentence((x.name, c) for x in defaults for c in x.cells.values()):
        yield sentence
    if any(entrant.used_labels for entrant in entrants):
        yield f"{CHOSEN} The true labels were used to choose parameters or a view."
    if any(row.place_elsewhere for row in board.standings):
        yield "Rank on new data: the rank without the datasets that the method was developed on."
    if board.entered:
        yield (
            "W/T/L: the entered method's wins, ties and losses against the row, in the row's "
            "setting if it has that, or else at its defaults."
        )


def notes(board: Leaderboard) -> Iterator[str]:
    entrants = board.entrants
    methods = [rows[0] for rows in group(entrants, lambda entrant: entrant.label).values()]
    if capped := listing(x.name for x in methods if (x.capped or 0) > 0.5):
        yield f"Most runs reached the cap of iterations before they converged: {capped}."
    if used := _each_on(board, ((entrant, entrant.tuned_on) for entrant in methods)):
        yield f"The labels of these datasets helped to develop these methods: {used}."
    most = len(seed_range(board.results.manifest.config.seeds))
    seeds = {e.name: cell.n("acc") for e in methods for cell in e.cells.values()}
    if fewer := listing(f"{name} ({n})" for name, n in seeds.items() if n < most):
        yield f"These methods have fewer seeds: {fewer}."
    yield from _skipped(board, methods)
    tuned = {entrant.label: entrant for entrant in entrants if entrant.untuned}
    if untuned := _each_on(board, ((x, x.untuned) for x in tuned.values())):
        yield f"These are too slow to tune, and keep their defaults: {untuned}."
    miscounted = ((e, [x for x, c in e.every_cell.items() if c.wrong_counts]) for e in methods)
    if where := _each_on(board, miscounted):
        yield f"These lose, because some runs found a wrong number of clusters: {where}."
    records = [record for x in entrants for cell in x.cells.values() for record in cell.scored]
    if records:
        hardware, mixed = timed_on(records)
        yield f"Times are rough, from {f'{mixed}: {hardware}' if mixed else hardware}."
    computed = (x.every_cell.values() for x in entrants if x.source != STORED)
    yield from run_notes(
        split(dict.fromkeys(x for own in computed for c in own for x in c.singles))
    )


def other_settings(board: Leaderboard) -> Iterator[str]:
    every = (entrant.on(board.datasets) for entrant in board.every)
    if changes := changes_from_defaults(every, board.metric):
        gains = listing(f"{100 * average(x):+z.1f} with {name}" for name, x in changes.items())
        yield (
            f"From the defaults, the mean change in {METRICS[board.metric].title} is {gains}. "
            "`--settings all` shows every setting."
        )


def verdicts(board: Leaderboard) -> Iterator[str]:
    """Where each row of the entered methods stands."""
    for label in board.entered:
        for title, rows in board.parts.items():
            own = (row for row in rows if row.entrant.label == label)
            yield from (_verdict(board, row, title, len(rows)) for row in own)


def _verdict(board: Leaderboard, row: Standing, title: str, n_rows: int) -> str:
    if not row.place:
        wins, ties, losses = row.outcomes
        record = f"Its wins, ties and losses against the ranked rows are {wins}/{ties}/{losses}"
        return f"{name(row.entrant)} is listed under '{title}'. {record}."
    among = "" if title == RANKED else " rows that used the labels"
    verdict = f"{name(row.entrant)} ranks {row.place} of {n_rows}{among}, in tier {row.tier}"
    if row.place_elsewhere:
        verdict += f", and {row.place_elsewhere} on the datasets that it was not developed on"
    ends = [f"{board.title(x)} ({row.ranks[x]:g})" for x in row.best_first]
    if half := min(_ENDS, len(ends) // 2):
        verdict += f". Its best ranks are on {listing(ends[:half])}"
        verdict += f", and its worst on {listing(ends[: -half - 1 : -1])}"
    if failed := len(row.ranks) - len(ends):
        verdict += f". It failed on {count(failed, 'dataset')}, and is last there"
    return f"{verdict}."


def _each_on(board: Leaderboard, pairs: Iterable[tuple[Entrant, list[str]]]) -> str:
    """Such as "PIC and UEAF on NGs; MIMB on NGs and CUB"."""
    alike = group((pair for pair in pairs if pair[1]), lambda pair: tuple(pair[1]))
    return "; ".join(
        f"{listing(entrant.name for entrant, _ in same)} on {listing(map(board.title, datasets))}"
        for datasets, same in alike.items()
    )


def _skipped(board: Leaderboard, entrants: list[Entrant]) -> Iterator[str]:
    """A reason names its method, and its dataset in quotes. Equal reasons are given once."""
    every = (part for x in entrants for cell in x.every_cell.values() for part in cell.singles)
    by_method = group(
        (cell for cell in every if cell.skipped),
        lambda c: (c.method_info.title, tuple(c.skipped.split(f"'{c.dataset}'"))),
    )
    reasons = [
        (title, _each_of(board.title(cell.dataset) for cell in cells).join(parts))
        for (title, parts), cells in by_method.items()
    ]
    for parts, alike in group(reasons, lambda x: tuple(x[1].split(x[0], 1))).items():
        yield f"Left out: {_each_of(title for title, _ in alike).join(parts)}."


def _each_of(names: Iterable[str]) -> str:
    different = list(dict.fromkeys(names))
    return different[0] if len(different) == 1 else f"each of {listing(different)}"
