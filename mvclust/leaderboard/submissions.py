"""Other people's methods on a board, from bundles of its suite. None of their code is run."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from pydantic import StrictBool

from mvclust import bundled
from mvclust._utils.collections import group
from mvclust.bundles.checking import open_bundle, rescore
from mvclust.bundles.packing import SUBMISSION
from mvclust.config.loading import checked
from mvclust.config.schema import ConfigSection, seed_range
from mvclust.config.yaml_text import parse_yaml
from mvclust.data.cards import card_names
from mvclust.errors import InputError, error_context, unknown
from mvclust.leaderboard.entries import RERUN, SUBMITTED, Entrant, entrants
from mvclust.leaderboard.ranking import Leaderboard
from mvclust.results.cells import summarise
from mvclust.results.folder import Results, read_classes, read_manifest
from mvclust.results.records import Description, classes_hash


class Statement(ConfigSection):
    """The file `submission.yaml`."""

    development_datasets: list[str] | None = None
    rerun: StrictBool = False


def with_shipped_submissions(board: Leaderboard) -> Leaderboard:
    for file in sorted(bundled.SUBMISSIONS.glob(f"*/{bundled.MANIFEST}")):
        if read_manifest(file.parent).name == board.results.name:
            board = with_submission(board, file.parent, is_shipped=True)
    return board


def with_submission(board: Leaderboard, folder: Path, *, is_shipped: bool = False) -> Leaderboard:
    """Only a submission that comes with mvclust is believed when it says that it was rerun."""
    with error_context(str(folder)):
        results = open_bundle(folder)
        statement = _statement(folder, is_shipped)
        _check_terms(results, board)
        classes = read_classes(results)
        for name in board.datasets:
            if classes_hash(classes[name]) != board.results.manifest.datasets[name].classes_hash:
                raise InputError(f"its classes of '{name}' are not those of the suite")
        source = RERUN if is_shipped and statement.rerun else SUBMITTED
        results = _with_statement(results, statement)
        if faults := rescore(results, classes).faults:
            raise InputError(faults[0])
        rows = [replace(x, source=source) for x in _new_rows(results, board)]
    labels = [] if is_shipped else [row.label for row in rows]
    entered = list(dict.fromkeys([*board.entered, *labels]))
    return replace(board, every=[*board.every, *rows], entered=entered)


def _statement(folder: Path, is_shipped: bool) -> Statement:
    file = folder / SUBMISSION
    with error_context(SUBMISSION):
        raw = parse_yaml(file.read_text("utf-8-sig", "replace")) if file.is_file() else None
        statement = checked(Statement, raw or {})
        if is_shipped and statement.development_datasets is None:
            raise InputError("list the development_datasets, or write [] if there are none")
        if lacking := {x.lower() for x in statement.development_datasets or ()} - {*card_names()}:
            raise unknown("dataset", min(lacking), card_names())
    return statement


def _check_terms(results: Results, board: Leaderboard) -> None:
    """Refuse a bundle that lacks a part of the suite, or has other data or other masks."""
    theirs, ours = results.manifest, board.results.manifest
    if theirs.config.protocol != ours.config.protocol:
        raise InputError("its protocol or its ratios are not the suite's, so it has other masks")
    for name in board.datasets:
        if name not in theirs.datasets:
            raise InputError(f"it is incomplete: it lacks the dataset '{name}'")
        if theirs.datasets[name].hash != ours.datasets[name].hash:
            raise InputError(f"its dataset '{name}' is not the suite's")
    seeds, trials = (
        seed_range(ours.config.seeds),
        ours.config.tune.trials if ours.config.tune else 1,
    )
    masks = {_case(x.run): (x.data, x.missing) for x in board.results.records.values() if x.ok}
    cells = [cell for cell in summarise([results]) if cell.dataset in board.datasets]
    places = {(x.dataset, x.ratio, x.row_order) for x in ours.cells if x.dataset in board.datasets}
    found = {(cell.label, (cell.dataset, cell.ratio, cell.row_order)) for cell in cells}
    for label, place in product({cell.label for cell in cells}, sorted(places, key=str)):
        if (label, place) not in found:
            raise InputError(f"it is incomplete: '{label}' has no runs on '{place[0]}'")
    for cell in (cell for cell in cells if not cell.parts and not cell.skipped):
        if "pending" in cell.gaps.values() or not {*seeds} <= {*cell.records, *cell.gaps}:
            raise InputError(f"it is incomplete: '{cell.label}' lacks seeds on '{cell.dataset}'")
        if cell.label in theirs.added_rows and len(cell.points) > trials:
            raise InputError(f"'{cell.label}' has more than the suite's {trials} trials")
        for seed, _, record in (run for run in cell.runs if run.status == "ok"):
            run, spot = record.run, (cell.dataset, cell.ratio, cell.row_order, seed)
            is_placed = (run.dataset, run.ratio, run.row_order, run.seed) == spot
            if not is_placed or masks.get(_case(run)) != (record.data, record.missing):
                raise InputError(f"{run} has other masks than the suite")


def _case(run: Description) -> str:
    """All that decides what a run saw, and how it was scored."""
    free = ("method", "params", "impute", "preprocess", "realign")
    return repr({name: value for name, value in run.as_dict().items() if name not in free})


def _with_statement(results: Results, statement: Statement) -> Results:
    stated = [name.lower() for name in statement.development_datasets or ()]
    methods = {
        name: replace(facts, chosen_on=[*facts.chosen_on, *stated])
        for name, facts in results.manifest.methods.items()
    }
    return replace(results, manifest=replace(results.manifest, methods=methods))


def _new_rows(results: Results, board: Leaderboard) -> Iterator[Entrant]:
    """A bundle of a user's own suite also has that suite's rows, which are there already."""

    def keys(entrant: Entrant) -> set[str]:
        return {x.key for cell in entrant.on(board.datasets).cells.values() for x in cell.scored}

    known = group(board.every, lambda entrant: entrant.label)
    for label, rows in group(entrants(summarise([results])), lambda x: x.label).items():
        if label in known and keys(rows[0]) == keys(known[label][0]):
            continue
        name, suffix = rows[0].name, f" [{results.folder.resolve().name}]"
        if label in known or any(entrant.name == name for entrant in board.every):
            label, name = label + suffix, name + suffix
        yield from (replace(row, label=label, name=name) for row in rows)
