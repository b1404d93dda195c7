"""The words around a leaderboard: what its columns mean, what is left out, and who stands where."""

from collections.abc import Iterable, Iterator

from mvclust._utils.collections import group
from mvclust._utils.text import count, listing
from mvclust.leaderboard.entries import DEFAULT, Entrant, tuning_gains
from mvclust.leaderboard.ranking import Leaderboard
from mvclust.report.tables.model import CHOSEN, TUNED_ON
from mvclust.report.tables.notes import run_notes
from mvclust.report.words import scalings_sentence, timed_on
from mvclust.results.blocks import split
from mvclust.results.manifest import tuned_label
from mvclust.results.statistics import ALPHA, TIE

#: The number of best datasets that are named, and of worst.
_ENDS = 2


def name(entrant: Entrant) -> str:
    shown = (
        entrant.name if entrant.setting == DEFAULT else tuned_label(entrant.name, entrant.setting)
    )
    return shown + CHOSEN if entrant.used_labels else shown


def caption(board: Leaderboard) -> str:
    config, entrants = board.results.manifest.config, board.standings.entrants
    computed = [entrant.name for entrant in entrants if board.source(entrant) == "computed"]
    stored = "are stored runs that come with mvclust"
    if not computed:
        source = f"All the rows {stored}."
    elif len(computed) < len(entrants):
        source = f"Computed here: {listing(computed)}. The other rows {stored}."
    else:
        source = "All the rows were computed here."
    setting = config.protocol.name
    if ratios := [f"{ratio:g}" for ratio in config.protocol.ratios or ()]:
        setting += f" at {ratios[0]}" if len(ratios) == 1 else f", averaged over {listing(ratios)}"
    datasets, seeds = count(len(board.standings.datasets), "dataset"), count(config.seeds, "seed")
    ranked = f"ranked by ACC on {datasets} under {setting}, with {seeds}"
    return f"The suite {board.suite}, {ranked}. {source}"


def legend(board: Leaderboard) -> Iterator[str]:
    entrants, tune = board.standings.entrants, board.results.manifest.config.tune
    yield (
        f"In parentheses: {1 - ALPHA:.0%} intervals from resampling the datasets. A row wins on a "
        f"dataset by {100 * TIE:g} points of ACC or more, and a tie counts half."
    )
    yield (
        "Sets: the datasets on which a row is ranked. On the others it takes the last place in the "
        "mean rank. A failure or a wrong number of clusters is also a loss."
    )
    if tune and any(entrant.setting != DEFAULT for entrant in entrants):
        yield (
            f"A rule after a name chose among {tune.trials} trials. Its seconds include "
            "them all, unless they ran on other datasets."
        )
    untuned = (entrant for entrant in entrants if entrant.setting == DEFAULT)
    if sentence := scalings_sentence((x.name, cell) for x in untuned for cell in x.every_cell):
        yield sentence
    if any(entrant.used_labels for entrant in entrants):
        yield f"{CHOSEN} Parameters or a view chosen with the labels."
    if any(entrant.tuned_on for entrant in entrants):
        yield f"{TUNED_ON} Its rank on only the datasets whose labels did not shape the method."
    if board.entered:
        yield (
            "W/T/L: the entered method's wins, ties and losses against the row, in the row's "
            "setting if it has that, or else at its defaults."
        )


def notes(board: Leaderboard) -> Iterator[str]:
    entrants = board.standings.entrants
    if gains := tuning_gains(entrants):
        changes = listing(f"{100 * gain:+.1f} by {rule}" for rule, gain in gains.items())
        yield f"Where a method was tuned, the mean change in its ACC is {changes}."
    methods = [rows[0] for rows in group(entrants, lambda entrant: entrant.label).values()]
    if shaped := _each_on(board, ((entrant, entrant.tuned_on) for entrant in methods)):
        yield f"Development datasets: {shaped}."
    most = board.results.manifest.config.seeds
    seeds = {e.name: cell.n("acc") for e in methods for cell in e.cells.values()}
    if fewer := listing(f"{name} ({n})" for name, n in seeds.items() if n < most):
        yield f"With fewer seeds: {fewer}."
    yield from _skipped(board, methods)
    if untuned := _each_on(board, ((e, e.untuned) for e in entrants if e.setting == "best")):
        yield f"Too slow to tune, so the defaults stand in: {untuned}."
    miscounted = ((e, [name for name, c in e.absent.items() if c.wrong_counts]) for e in methods)
    if where := _each_on(board, miscounted):
        yield f"Not ranked, since some runs found a wrong number of clusters: {where}."
    cells = [cell for entrant in entrants for cell in entrant.cells.values()]
    hardware, mixed = timed_on([record for cell in cells for record in cell.scored])
    yield f"Times are rough, from {f'{mixed}: {hardware}' if mixed else hardware}."
    computed = (e for e in entrants if board.source(e) == "computed")
    yield from run_notes(
        split(dict.fromkeys(x for e in computed for c in e.every_cell for x in c.singles))
    )


def verdicts(board: Leaderboard) -> Iterator[str]:
    """Where each row of the entered methods stands."""
    standings = board.standings
    places = standings.places()
    for index in (index for label in board.entered for index in board.rows_of(label).values()):
        entrant = standings.entrants[index]
        verdict = f"{name(entrant)} ranks {places[index]} of {len(places)}"
        if elsewhere := standings.place_elsewhere(index):
            verdict += f", and {elsewhere} on the datasets that did not shape it"
        rank = dict(zip(standings.datasets, standings.ranks[index], strict=True))
        ends = [f"{board.title(x)} ({rank[x]:g})" for x in standings.best_first(index)]
        if half := min(_ENDS, len(ends) // 2):
            verdict += f". Its best ranks are on {listing(ends[:half])}"
            verdict += f", and its worst on {listing(ends[: -half - 1 : -1])}"
        if absent := len(standings.datasets) - len(ends):
            verdict += f". It is not ranked on {count(absent, 'dataset')}, and is last there"
        yield f"{verdict}."


def _each_on(board: Leaderboard, pairs: Iterable[tuple[Entrant, list[str]]]) -> str:
    """Such as "PIC and UEAF on NGs; MIMB on NGs and CUB"."""
    alike = group((pair for pair in pairs if pair[1]), lambda pair: tuple(pair[1]))
    return "; ".join(
        f"{listing(entrant.name for entrant, _ in same)} on {listing(map(board.title, datasets))}"
        for datasets, same in alike.items()
    )


def _skipped(board: Leaderboard, entrants: list[Entrant]) -> Iterator[str]:
    """A reason names its dataset in quotes, and is given once for all that have it."""
    cells = (cell for entrant in entrants for cell in entrant.absent.values() if cell.skipped)
    for parts, alike in group(cells, lambda c: tuple(c.skipped.split(f"'{c.dataset}'"))).items():
        datasets = listing(board.title(c.dataset) for c in alike)
        if len(alike) > 1:
            datasets = f"each of {datasets}"
        yield f"Left out: {datasets.join(parts)}."
