"""One run: mask → order rows → preprocess → fit → score. A pure function of its description."""

import inspect
import random
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from sklearn.exceptions import ConvergenceWarning

from mvclust import methods
from mvclust.data.kernels import KernelBlock, build_bank, open_bank
from mvclust.data.preprocess import PREPROCESSORS
from mvclust.data.protocols import order_rows
from mvclust.data.views import check_views
from mvclust.experiment.contenders import EXTERNAL
from mvclust.experiment.run import Description, Run, Supplies
from mvclust.experiment.subjects import Subject
from mvclust.metrics import relative_row_error, score
from mvclust.numerics.arrays import Array, Matrix, dense

_READ_OUT_STREAM = 3  # masks and row orders have streams 1 and 2


@dataclass(frozen=True)
class Case:
    """What all methods share at one dataset, ratio, seed and row order.

    `order` is the stored index of each row, and `present` is in that order.
    """

    subject: Subject
    order: Array
    present: Array
    kernels: list[Matrix] | None

    @property
    def truth(self) -> Array:
        return self.subject.labels[self.order]


@dataclass(frozen=True)
class Fit:
    model: Any
    labels: Array
    converged: bool
    times: dict[str, float]


def execute(
    run: Run, supplies: Supplies, scratch: Path, on_start: Callable[[], None] = lambda: None
) -> dict[str, Any]:
    """The measured fields of the run's record. `on_start` is called once shared work is done."""
    description = run.description
    case = make_case(description, supplies, scratch)
    rates = {
        "missing": (~case.present).mean(axis=0).round(6).tolist(),
        "incomplete": round(float((~case.present).any(axis=1).mean()), 6),
    }
    if description.method == EXTERNAL:
        scores = score(case.subject.labels, supplies.predictions[run.revision])
        return {"scores": scores, "repeats": 1, **_course(None, True), **rates}
    result = fit(description, case, supplies, on_start)
    partitions = [result.labels]
    if getattr(result.model, "has_read_out_", False):
        rng = np.random.RandomState([_READ_OUT_STREAM, description.seed])
        partitions += [result.model.read_out(rng) for _ in range(description.repeats - 1)]
    each = [score(case.truth, labels) for labels in partitions]
    scores = {name: float(np.mean([s[name] for s in each])) for name in each[0]}
    scores |= _recovery_error(result.model, case) | result.times
    course = _course(result.model, result.converged)
    return {"scores": scores, "repeats": len(partitions), **course, **rates}


def make_case(description: Description, supplies: Supplies, scratch: Path) -> Case:
    subject = supplies.subjects[description.dataset]
    order = order_rows(description.row_order, description.seed, subject.labels)
    present = subject.mask(description.ratio, description.seed)[order]
    kernels = subject.dataset.views if subject.gives_kernels else None
    if subject.has_bank and description.method != EXTERNAL:
        kernels = _shared_bank(subject, scratch / subject.content_hash)
    return Case(subject, order, present, kernels)


def fit(
    description: Description,
    case: Case,
    supplies: Supplies,
    on_start: Callable[[], None] = lambda: None,
) -> Fit:
    """Fit the method. It is given neither labels nor masked values."""
    built_in = description.method not in supplies.code
    inputs = _built_in_inputs(description, case) if built_in else _plain_inputs(description, case)
    offered: dict[str, Any] = {
        "n_clusters": case.subject.dataset.n_classes,
        "random_state": description.seed,
    }
    if case.kernels:
        offered["kernel"] = "precomputed"
    with _method_class(description, supplies) as cls, warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always", ConvergenceWarning)
        random.seed(description.seed)  # for classes that draw from the global generators
        np.random.seed(description.seed)
        on_start()
        wall, cpu = time.perf_counter(), time.process_time()
        model = cls(**_accepted(cls, offered) | description.params)
        labels = model.fit_predict(inputs.pop("Xs"), **inputs)
        times = {"seconds": time.perf_counter() - wall, "cpu_seconds": time.process_time() - cpu}
    warned = any(issubclass(warning.category, ConvergenceWarning) for warning in seen)
    converged = bool(getattr(model, "converged_", not warned))
    times = {name: float(f"{value:.4g}") for name, value in times.items()}
    return Fit(model, _checked_labels(labels, len(case.order)), converged, times)


@lru_cache(maxsize=4)
def _shared_bank(subject: Subject, folder: Path) -> list[Array]:
    """The first worker to need a bank writes it, and all of them map the same pages."""
    with FileLock(f"{folder}.lock"):
        if not (done := folder / "done").exists():
            build_bank(subject.dataset, folder)
            done.touch()
    return open_bank(folder)


@contextmanager
def _method_class(description: Description, supplies: Supplies) -> Iterator[type]:
    if code := supplies.code.get(description.method):
        with code.imported() as cls:
            yield cls
    else:
        yield methods.get(description.method)


def _accepted(cls: type, offered: dict[str, Any]) -> dict[str, Any]:
    arguments = inspect.signature(cls).parameters
    takes_any = any(a.kind == a.VAR_KEYWORD for a in arguments.values())
    return {name: value for name, value in offered.items() if takes_any or name in arguments}


def _built_in_inputs(description: Description, case: Case) -> dict[str, Any]:
    if case.subject.has_bank and case.kernels:
        pairs = zip(case.kernels, case.present.T, strict=True)
        return {"Xs": [KernelBlock(K, case.order[p]) for K, p in pairs], "present": case.present}
    if case.kernels:
        return _plain_inputs(description, case)
    views = check_views([X[case.order] for X in case.subject.dataset.views], case.present)
    if description.impute:
        fill = views.mean_filled if description.impute == "mean" else views.padded
        return {"Xs": [fill(v) for v in range(views.n_views)]}
    return {"Xs": [views.padded(v) for v in range(views.n_views)], "present": case.present}


def _plain_inputs(description: Description, case: Case) -> dict[str, Any]:
    """Dense arrays with a row of NaN for a missing sample, and in a kernel a column too."""
    if case.kernels:
        kernels = [dense(K[np.ix_(case.order, case.order)]) for K in case.kernels]
        pairs = zip(kernels, case.present.T, strict=True)
        return {"Xs": [np.where(np.outer(p, p), K, np.nan) for K, p in pairs]}
    views = check_views([X[case.order] for X in case.subject.dataset.views], case.present)
    views = views.map(PREPROCESSORS[description.preprocess or "none"])
    fill = views.mean_filled if description.impute == "mean" else views.padded
    Xs = [dense(fill(v)) for v in range(views.n_views)]
    if not description.impute:
        for X, present in zip(Xs, case.present.T, strict=True):
            X[~present] = np.nan
    return {"Xs": Xs}


def _checked_labels(labels: Any, n_samples: int) -> Array:
    if labels is None:
        raise ValueError("fit_predict returned None; it must return one label per sample")
    labels = np.asarray(labels)
    if labels.shape not in [(n_samples,), (n_samples, 1), (1, n_samples)]:
        raise ValueError(
            f"fit_predict returned labels of shape {labels.shape} for {n_samples} samples; "
            "it must return one label per sample"
        )
    values = labels.ravel().tolist()
    if any(x is None or (isinstance(x, float) and not np.isfinite(x)) for x in values):
        raise ValueError("fit_predict returned NaN labels; every sample needs a cluster")
    if any(isinstance(x, float) and not x.is_integer() for x in values):
        raise ValueError("fit_predict returned fractions; labels must be whole numbers or text")
    return labels.ravel()


def _recovery_error(model: Any, case: Case) -> dict[str, float]:
    """The ARE, where the method completes kernels whose hidden rows we know."""
    if not (case.subject.has_bank and case.kernels and hasattr(model, "recovered_rows")):
        return {}
    errors = [
        relative_row_error(model.recovered_rows(p), KernelBlock(K, case.order).take(~present))
        for p, (K, present) in enumerate(zip(case.kernels, case.present.T, strict=True))
        if not present.all()
    ]
    return {"are": float(np.mean(errors))} if errors else {}


def _course(model: Any, converged: bool) -> dict[str, Any]:
    """A user's class may have these attributes with any meaning; only plain numbers are kept."""
    n_iter, objective = getattr(model, "n_iter_", None), getattr(model, "objective_", ())
    try:
        values = np.asarray(objective, dtype=float).ravel()
    except (TypeError, ValueError):
        values = np.empty(0)
    return {
        "n_iter": int(n_iter) if isinstance(n_iter, int | np.integer) else None,
        "converged": converged,
        "objective": [float(f"{x:.6g}") for x in values] if np.isfinite(values).all() else [],
    }
