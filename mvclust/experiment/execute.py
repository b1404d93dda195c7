"""One run: mask → order rows → preprocess → fit → score. A pure function of its description."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from mvclust._utils import progress
from mvclust.config.schema import EXTERNAL
from mvclust.data.kernels import KernelBlock, build_bank, open_bank
from mvclust.data.protocols import order_rows
from mvclust.experiment.datasets import MaskedDataset
from mvclust.experiment.fitting import Case, Fit, fit
from mvclust.experiment.pytorch import untensored
from mvclust.experiment.run import Inputs, Run
from mvclust.experiment.silhouette import silhouette
from mvclust.metrics import relative_row_error, score
from mvclust.numerics.arrays import Array
from mvclust.results.locking import locked
from mvclust.results.records import ELSEWHERE, Description, Record, pack_labels

_READ_OUT_STREAM = 3  # masks and row orders have streams 1 and 2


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
            **_outcome(case, given.labels),
        )
        return record, None
    with progress.about(description):
        result = fit(
            inputs.methods[description.method],
            case,
            n_clusters=masked.dataset.n_classes,
            seed=description.seed,
            params=description.params,
            impute=description.impute,
            preprocess=description.preprocess,
            scratch=scratch,
            device=run.device,
        )
    each = [score(masked.labels[case.order], labels) for labels in _partitions(result, description)]
    scores = {name: float(np.mean([s[name] for s in each])) for name in each[0]}
    labels = result.labels[np.argsort(case.order)]
    record = run.record(
        "ok",
        scores=scores | _recovery_error(result.model, case) | result.times,
        repeats=len(each),
        converged=result.converged,
        silhouette=silhouette(case, labels, masked.size.c),
        warnings=result.warnings,
        loaded=result.loaded,
        **result.machine,
        **_iterations(result.model),
        **_outcome(case, labels),
    )
    return record, result.model


def make_case(description: Description, inputs: Inputs, scratch: Path | None) -> Case:
    masked = inputs.datasets[description.dataset]
    order = order_rows(description.row_order, description.seed, masked.labels)
    present = masked.mask(description.ratio, description.seed)[order]
    bank = None
    if masked.has_bank and description.method != EXTERNAL:
        folder = scratch and scratch / masked.content_hash
        bank = _shared_bank(masked, folder) if folder else build_bank(masked.dataset)
    return Case(masked.dataset, order, present, bank)


@lru_cache(maxsize=4)
def _shared_bank(masked: MaskedDataset, folder: Path) -> list[Array]:
    """The first worker to need a bank writes it, and all of them map the same pages."""
    with locked(folder.with_suffix(".lock")):
        if not (done := folder / "done").exists():
            build_bank(masked.dataset, folder)
            done.touch()
    return open_bank(folder)


def _partitions(result: Fit, description: Description) -> list[Array]:
    """The fit's labels and, if it ends with k-means, those of the repeats of that."""
    rng = np.random.RandomState([_READ_OUT_STREAM, description.seed])
    more = description.repeats - 1 if getattr(result.model, "has_read_out_", False) else 0
    return [result.labels, *(result.model.read_out(rng) for _ in range(more))]


def _outcome(case: Case, stored_order_labels: Array) -> dict[str, Any]:
    return {
        "missing": (~case.present).mean(axis=0).round(6).tolist(),
        "incomplete": round(float((~case.present).any(axis=1).mean()), 6),
        "clusters": len(np.unique(stored_order_labels)),
        "labels": pack_labels(stored_order_labels),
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


def _iterations(model: Any) -> dict[str, Any]:
    """A user's class may have these attributes with any meaning; only plain numbers are kept."""
    n_iter, objective = getattr(model, "n_iter_", None), getattr(model, "objective_", ())
    try:
        values = np.asarray(untensored(objective), dtype=float).ravel()
    except (TypeError, ValueError):
        values = np.empty(0)
    return {
        "n_iter": int(n_iter) if isinstance(n_iter, int | np.integer) else None,
        "objective": _rounded(values) if np.isfinite(values).all() else [],
    }


def _rounded(values: Iterable[float]) -> list[float]:
    return [float(f"{x:.6g}") for x in values]
