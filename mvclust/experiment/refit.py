"""Redoing one recorded fit in this process, for the figures that need more than a record holds."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from mvclust.config.loading import load_stored
from mvclust.data.protocols import order_rows
from mvclust.errors import InputError
from mvclust.experiment.execute import execute
from mvclust.experiment.fitting import one_thread
from mvclust.experiment.methods import EXTERNAL
from mvclust.experiment.planning import make_plan
from mvclust.experiment.reuse import twins
from mvclust.metrics import score
from mvclust.numerics.arrays import Array
from mvclust.results.reading import Results
from mvclust.results.records import Record, unpack_labels
from mvclust.results.regression import compare


class Refit(NamedTuple):
    """The estimator, the true classes in its row order, and whether it is the recorded fit."""

    model: Any
    truth: Array
    is_same: bool


def refit(results: Results, record: Record) -> Refit:
    if record.run.method == EXTERNAL:
        raise InputError("external labels come with no model to fit again")
    loaded = load_stored(results.manifest.config, results.manifest.base, str(results.folder))
    own = (entry for entry in loaded.config.methods if entry.name == record.run.method)
    entries = [entry.model_copy(update={"search_seeds": None}) for entry in own]
    plan = make_plan(replace(loaded, config=loaded.config.model_copy(update={"methods": entries})))
    if not (current := twins(plan, record)):
        raise InputError(
            f"the data or the method have changed since {record.run} was recorded. Run the "
            "experiment again first"
        )
    (run,) = plan.runs([current[0].key])
    with TemporaryDirectory() as scratch, one_thread():
        again, model = execute(run, plan.inputs, Path(scratch))
    if record.labels:
        is_same = score(unpack_labels(record.labels), unpack_labels(again.labels))["acc"] == 1
    else:  # stored results keep only the scores
        is_same = compare(record, again, 1e-6) is None
    classes = plan.inputs.datasets[record.run.dataset].labels
    return Refit(
        model, classes[order_rows(record.run.row_order, record.run.seed, classes)], is_same
    )
