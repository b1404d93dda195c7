"""The plans that `check` reruns, and the stored runs that they are held to."""

from collections.abc import Sequence
from pathlib import Path

from mvclust.config.loading import load_stored
from mvclust.errors import InputError
from mvclust.experiment.plan import Plan
from mvclust.experiment.planning import make_plan, make_plans
from mvclust.experiment.runner import awaited_note
from mvclust.results.reading import MANIFEST, read_experiment, read_records, read_results
from mvclust.results.records import Record
from mvclust.results.regression import counterparts


def plans_to_check(configs: Sequence[str], sets: Sequence[str], stored: Path) -> list[Plan]:
    """Those of these configs, or else of every stored experiment."""
    plans = make_plans(configs, sets) or [
        make_plan(load_stored(own.manifest.config, own.manifest.base, str(own.folder), sets))
        for own in read_results(stored)
    ]
    for plan in plans:
        if plan.awaited:
            raise InputError(awaited_note(plan))
    return plans


def beside_stored(plan: Plan, stored: Path, update: bool) -> tuple[Plan, dict[str, Record]]:
    """The plan, with the points that the stored runs choose, and the stored scores of its runs."""
    if (stored / plan.name / MANIFEST).is_file():
        return _matched(plan, list(read_experiment(stored / plan.name).records.values()))
    if update:
        return plan, {}
    folders = (file.parent for file in stored.glob(f"*/{MANIFEST}"))
    plan, found = _matched(plan, [r for own in folders for r in read_records(own).values()])
    if len(found) == len(plan.keys):  # it is part of other stored experiments
        return plan, found
    raise InputError(
        f"{stored / plan.name} holds no stored experiment. Name the right folder with --stored, "
        "or create it with --update"
    )


def _matched(plan: Plan, records: list[Record]) -> tuple[Plan, dict[str, Record]]:
    def scores(plan: Plan) -> dict[str, Record]:
        return counterparts({run.key: run.description for run in plan.runs()}, records)

    final = plan.after_search(found := scores(plan))
    return final, found if final is plan else scores(final)
