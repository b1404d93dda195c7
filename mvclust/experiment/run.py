"""One run: protocol → order rows → preprocess → fit → score. A pure function of its description."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from mvclust._utils import progress
from mvclust.config.schema import EXTERNAL
from mvclust.data.kernels import KernelBlock, build_bank, open_bank
from mvclust.data.predictions import PredictionFile
from mvclust.data.preprocess import zscore
from mvclust.data.protocols import Case, order_rows
from mvclust.data.protocols.base import READ_OUT_STREAM
from mvclust.data.realign import realigned
from mvclust.data.views import is_kept_sparse
from mvclust.errors import InputError
from mvclust.experiment.backends.devices import is_present
from mvclust.experiment.cache import equivalent_records
from mvclust.experiment.datasets import MaskedDataset, load_datasets
from mvclust.experiment.fit import Fit, fit, one_thread, untensored
from mvclust.experiment.plan import Inputs, Run, make_plan
from mvclust.metrics import Agreement, relative_row_error, score
from mvclust.numerics.arrays import Array, Matrix, dense, one_hot, squared_row_norms, unit_rows
from mvclust.numerics.silhouette import silhouettes
from mvclust.results.folder import Results, is_bundle, locked, read_classes
from mvclust.results.records import ELSEWHERE, Description, Record, pack_labels, unpack_labels


def execute(
    run: Run, inputs: Inputs, scratch: Path, *, shares_bank: bool = True
) -> tuple[Record, Any]:
    """The run's record, and the fitted model. `scratch` is a folder that workers share.

    A shared bank of kernels is mapped from files there, which Windows cannot delete while this
    process lives. So a process that removes `scratch` itself must not share the bank.
    """
    description, masked = run.description, inputs.datasets[run.description.dataset]
    case = make_case(description, inputs, scratch if shares_bank else None)
    if description.method == EXTERNAL:
        given = inputs.predictions[run.revision]
        times = {"seconds": given.seconds} if given.seconds else {}
        record = run.record(
            "ok",
            scores=score(masked.labels, given.labels) | times,
            repeats=1,
            objective=_rounded(given.objective),
            cpu=ELSEWHERE,
            **_outcome(case, case, masked.labels, given.labels),
        )
        return record, None
    with progress.about(description):
        given_case = realigned(case, description.realign)
        method = inputs.methods[description.method]
        result = fit(
            method,
            given_case,
            n_clusters=masked.dataset.n_classes,
            seed=description.seed,
            params=method.as_published | description.params,
            impute=description.impute,
            preprocess=description.preprocess,
            scratch=scratch,
            device=run.device,
        )
    truth = masked.labels[case.order]
    partitions = _partitions(result, description, truth)
    each = [score(truth, labels) for labels in partitions]
    scores = {name: float(np.mean([s[name] for s in each])) for name in each[0]}
    labels = partitions[0][np.argsort(case.order)]
    record = run.record(
        "ok",
        scores=scores | _recovery_error(result.model, case) | result.costs,
        repeats=len(each),
        converged=result.converged,
        silhouette=silhouette(realigned(case, "drop"), labels, masked.size.c),
        warnings=result.warnings,
        loaded=result.loaded,
        **result.machine,
        **_progress(result.model, truth, case.present.shape[1]),
        **_outcome(case, given_case, masked.labels, labels),
    )
    return record, result.model


def make_case(description: Description, inputs: Inputs, scratch: Path | None) -> Case:
    masked = inputs.datasets[description.dataset]
    case = masked.case(description.ratio, description.seed, description.row_order)
    if not masked.has_bank or description.method == EXTERNAL:
        return case
    if scratch and not masked.changes_values:
        return replace(case, bank=_shared_bank(masked, scratch / masked.content_hash))
    return replace(case, bank=build_bank(case.dataset))


@lru_cache(maxsize=4)
def _shared_bank(masked: MaskedDataset, folder: Path) -> list[Array]:
    """The first worker to need a bank writes it, and all of them map the same pages."""
    with locked(folder.with_suffix(".lock")):
        if not (done := folder / "done").exists():
            build_bank(masked.dataset, folder)
            done.touch()
    return open_bank(folder)


def _partitions(result: Fit, description: Description, truth: Array) -> list[Array]:
    """The labels to score: the fit's, and those of any repeats of its final k-means.

    Under `best_start` they are those of the single start of k-means that has the highest ACC.
    """
    rng, model = np.random.RandomState([READ_OUT_STREAM, description.seed]), result.model
    ends_in_kmeans = getattr(model, "has_read_out_", False)
    if not description.best_start:
        more = description.repeats - 1 if ends_in_kmeans else 0
        return [result.labels, *(model.read_out(rng) for _ in range(more))]
    if not ends_in_kmeans:
        raise InputError("this method does not end in k-means; remove best_start from its entry")
    model.n_init = 1
    starts = (model.read_out(rng) for _ in range(description.best_start))
    return [max(starts, key=lambda labels: score(truth, labels)["acc"])]


def _outcome(case: Case, given: Case, classes: Array, clusters: Array) -> dict[str, Any]:
    """`given` is the case after any `realign`. The classes and clusters are in stored order."""
    reached = dict(case.reached)
    if case.sources is not None:
        reached["crossed"] = case.crossed(classes)
    if given.dataset is not case.dataset:
        reached["crossed_after_match"] = given.crossed(classes)
    return {
        "reached": {name: round(float(share), 6) for name, share in reached.items()},
        "missing": (~case.present).mean(axis=0).round(6).tolist(),
        "incomplete": round(float((~case.present).any(axis=1).mean()), 6),
        "clusters": len(np.unique(clusters)),
        "labels": pack_labels(clusters),
    }


def _recovery_error(model: Any, case: Case) -> dict[str, float]:
    """The ARE, where the method completes kernels whose hidden rows we know."""
    if not (case.bank and hasattr(model, "recovered_rows")):
        return {}
    errors = [
        relative_row_error(model.recovered_rows(p), KernelBlock(K, case.order).take(~present))
        for p, (K, present) in enumerate(zip(case.bank, case.present.T, strict=True))
        if not present.all()
    ]
    return {"are": float(np.mean(errors))} if errors else {}


def _progress(model: Any, truth: Array, n_views: int) -> dict[str, Any]:
    """What the model tells of its fit. Its clusters of each epoch are scored only now.

    A user's class may have these attributes with any meaning; only plain numbers are kept.
    """
    n_iter, terms = getattr(model, "n_iter_", None), getattr(model, "losses_", None)
    losses = {str(name): _numbers(terms[name]) for name in terms} if isinstance(terms, dict) else {}
    weights = _numbers(getattr(model, "weights_", ()))
    epochs = untensored(getattr(model, "labels_by_epoch_", ()))
    if any(np.size(labels) != len(truth) for labels in epochs):
        raise ValueError("labels_by_epoch_ must have one label per sample for each epoch")
    accs = [Agreement(truth, np.ravel(labels)).accuracy() for labels in epochs]
    return {
        "n_iter": int(n_iter) if isinstance(n_iter, int | np.integer) else None,
        "objective": _numbers(getattr(model, "objective_", ())),
        "losses": {name: values for name, values in losses.items() if values},
        "acc_by_epoch": _rounded(accs),
        "weights": weights if len(weights) == n_views else [],
    }


def _numbers(given: Any) -> list[float]:
    try:
        values = np.asarray(untensored(given), dtype=float).ravel()
    except (TypeError, ValueError):
        return []
    return _rounded(values) if np.isfinite(values).all() else []


def _rounded(values: Iterable[float]) -> list[float]:
    return [float(f"{x:.6g}") for x in values]


def silhouette(case: Case, labels: Array, n_clusters: int) -> float:
    """The mean over each view's observed samples; `labels` are in stored order.

    A wrong number of clusters gets the least value, −1, since fewer would often look better.
    """
    found, numbers = np.unique(labels, return_inverse=True)
    if len(found) != n_clusters:
        return -1.0
    members, present = one_hot(numbers, n_clusters), case.present[np.argsort(case.order)]
    products = _of_kernel if case.kernels else _of_features
    values = [
        silhouettes(*products(X, seen, members), members[seen])
        for X, seen in zip(case.kernels or case.dataset.views, present.T, strict=True)
        if seen.any()
    ]
    return round(float(np.concatenate(values).mean()), 6)


def _of_features(X: Matrix, seen: Array, members: Array) -> tuple[Array, Array]:
    """Rows of a sparse view get length 1, and the features of any other are standardised."""
    X = X[np.flatnonzero(seen)]
    X = unit_rows(X) if is_kept_sparse(X) else zscore(X)
    return squared_row_norms(X), X @ (X.T @ members[seen])


def _of_kernel(K: Matrix, seen: Array, members: Array) -> tuple[Array, Array]:
    K = dense(K)
    if not np.isfinite(K.diagonal()).all():  # the data came without some samples
        K = np.nan_to_num(K)
    return K.diagonal()[seen], ((members.T * seen) @ K).T[seen]


class Refit(NamedTuple):
    """The estimator, the classes and clusters in its row order, and if it is the recorded fit."""

    model: Any
    truth: Array
    labels: Array
    is_same: bool


def true_classes(results: Results, name: str) -> Array:
    """In the dataset's own order, as a record's labels are."""
    if is_bundle(results.folder):
        return read_classes(results)[name]
    loaded = results.manifest.load_config(str(results.folder))
    sources = [source for source in loaded.config.datasets if source.name == name]
    config = loaded.config.model_copy(update={"datasets": sources})
    masked = load_datasets(replace(loaded, config=config))[name]
    if masked.content_hash != results.manifest.datasets[name].hash:
        raise InputError(f"'{name}' has changed since its runs. Run the experiment again first")
    return masked.labels


def refit(results: Results, record: Record) -> Refit:
    if is_bundle(results.folder):
        raise InputError(
            "this figure needs a new fit, and a bundle's code is never run unasked. Run its "
            "config.yaml, and draw those results"
        )
    loaded = results.manifest.load_config(str(results.folder))
    of_method = (entry for entry in loaded.config.methods if entry.name == record.run.method)
    entries = [entry.model_copy(update={"search_seeds": None}) for entry in of_method]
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
    is_same = record.has_same_clusters(again)
    classes = plan.inputs.datasets[record.run.dataset].labels
    order = order_rows(record.run.row_order, record.run.seed, classes)
    if record.run.method == EXTERNAL:
        points = PredictionFile(plan.inputs.predictions[run.revision].file, len(order)).embedding()
        model = SimpleNamespace(embedding_=None if points is None else points[order])
    return Refit(model, classes[order], unpack_labels(again.labels)[order], is_same)
