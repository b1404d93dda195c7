"""Redoing one recorded fit in this process, for the figures that need more than a record holds."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

from mvclust.config.loading import load_stored
from mvclust.config.schema import EXTERNAL
from mvclust.data.predictions import PredictionFile
from mvclust.data.protocols import order_rows
from mvclust.errors import InputError
from mvclust.experiment.datasets import load_datasets
from mvclust.experiment.execute import execute
from mvclust.experiment.fitting import one_thread
from mvclust.experiment.planning import make_plan
from mvclust.experiment.reuse import twins
from mvclust.metrics import score
from mvclust.numerics.arrays import Array
from mvclust.results.reading import Results
from mvclust.results.records import Record, unpack_labels
from mvclust.results.regression import compare


class Refit(NamedTuple):
    """The estimator, the classes and clusters in its row order, and if it is the recorded fit."""

    model: Any
    truth: Array
    labels: Array
    is_same: bool


def true_classes(results: Results, name: str) -> Array:
    """In the dataset's own order, as a record's labels are."""
    loaded = load_stored(results.manifest.config, results.manifest.base, str(results.folder))
    own = [source for source in loaded.config.datasets if source.name == name]
    config = loaded.config.model_copy(update={"datasets": own})
    masked = load_datasets(replace(loaded, config=config))[name]
    if masked.content_hash != results.manifest.datasets[name].hash:
        raise InputError(f"'{name}' has changed since its runs. Run the experiment again first")
    return masked.labels


def refit(results: Results, record: Record) -> Refit:
    loaded = load_stored(results.manifest.config, results.manifest.base, str(results.folder))
    own = (entry for entry in loaded.config.methods if entry.name == record.run.method)
    entries = [entry.model_copy(update={"search_seeds": None}) for entry in own]
    tune = loaded.config.tune and loaded.config.tune.model_copy(update={"search_seeds": None})
    update = {"methods": entries, "tune": tune, "latex": None}
    plan = make_plan(replace(loaded, config=loaded.config.model_copy(update=update)))
    if not (current := twins(plan, record)):
        raise InputError(
            f"the data or the method have changed since {record.run} was recorded. Run the "
            "experiment again first"
        )
    (run,) = plan.runs([current[0].key])
    with TemporaryDirectory() as scratch, one_thread():
        again, model = execute(replace(run, device=record.device), plan.inputs, Path(scratch))
    if record.labels:
        is_same = score(unpack_labels(record.labels), unpack_labels(again.labels))["acc"] == 1
    else:  # stored results keep only the scores
        is_same = compare(record, again, 1e-6) is None
    classes = plan.inputs.datasets[record.run.dataset].labels
    order = order_rows(record.run.row_order, record.run.seed, classes)
    if record.run.method == EXTERNAL:
        points = PredictionFile(plan.inputs.predictions[run.revision].file, len(order)).embedding()
        model = SimpleNamespace(embedding_=None if points is None else points[order])
    return Refit(model, classes[order], unpack_labels(again.labels)[order], is_same)
