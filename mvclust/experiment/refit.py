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
from mvclust.experiment.backends.devices import is_present
from mvclust.experiment.cache import equivalent_records
from mvclust.experiment.datasets import load_datasets
from mvclust.experiment.execute import execute
from mvclust.experiment.fitting import one_thread
from mvclust.experiment.planning import make_plan
from mvclust.numerics.arrays import Array
from mvclust.results.reading import Results
from mvclust.results.records import Record, unpack_labels
from mvclust.results.regression import has_same_clusters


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
    if not (current := [r for r in equivalent_records(plan, record) if r.key in plan.keys]):
        raise InputError(
            f"the data or the method have changed since {record.run} was recorded. Run the "
            "experiment again first"
        )
    (run,) = plan.runs([current[0].key])
    run = replace(run, device=record.device)
    if record.is_accelerated and not is_present(record.device):
        on_cpu = replace(run.description, params=run.description.params | {"device": "cpu"})
        run = replace(run, description=on_cpu)
    with TemporaryDirectory() as scratch, one_thread():
        again, model = execute(run, plan.inputs, Path(scratch), shares_bank=False)
    is_same = has_same_clusters(record, again)
    classes = plan.inputs.datasets[record.run.dataset].labels
    order = order_rows(record.run.row_order, record.run.seed, classes)
    if record.run.method == EXTERNAL:
        points = PredictionFile(plan.inputs.predictions[run.revision].file, len(order)).embedding()
        model = SimpleNamespace(embedding_=None if points is None else points[order])
    return Refit(model, classes[order], unpack_labels(again.labels)[order], is_same)
