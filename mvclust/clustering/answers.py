"""From a dataset, a method and one or several k to all that `mvclust cluster` reports."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from mvclust.clustering import covariates, influence, stability
from mvclust.clustering.fitter import Fitter, here, part
from mvclust.data.dataset import Dataset
from mvclust.data.views import check_views
from mvclust.errors import InputError
from mvclust.experiment.backends.local import LocalBackend
from mvclust.experiment.fit import untensored
from mvclust.methods.suitability import DataTraits, Remedies, check_suits
from mvclust.metrics import score
from mvclust.numerics.arrays import Array, dense
from mvclust.numerics.fingerprints import distinct_samples

#: Unless asked, the views are weighed only if a fit is expected to take less than this.
_QUICK_SECONDS = 2


@dataclass(eq=False)
class Answers:
    """`k` and all that follows it are None if several k were tried and none is stable."""

    dataset: Dataset
    fitter: Fitter
    evidence: list[stability.Evidence] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    k: int | None = None
    labels: Array | None = None
    embedding: Array | None = None
    weights: list[influence.Weight] = field(default_factory=list)
    resampled: Array | None = None
    confidence: Array | None = None
    associations: dict[str, covariates.Association] = field(default_factory=dict)
    labels_by_k: dict[int, Array] = field(default_factory=dict)
    files_read: list[Path] = field(default_factory=list)

    @property
    def ids(self) -> list[str]:
        return self.dataset.ids or [str(row + 1) for row in range(self.dataset.n_samples)]

    @property
    def scores(self) -> dict[str, float]:
        """The scores against the known classes, which no fit has seen."""
        if self.labels is None or self.dataset.labels is None:
            return {}
        known = self.dataset.labels >= 0
        every = score(self.dataset.labels[known], self.labels[known])
        return {name: every[name] for name in ("acc", "nmi", "ari")}


def analyse(
    dataset: Dataset,
    fitter: Fitter,
    ks: Sequence[int],
    backend: LocalBackend | None = None,
    *,
    judged: bool = False,
    per_sample: bool = False,
    every_k: bool = False,
    columns: Collection[str] = (),
) -> Answers:
    """`judged` asks for the stability of even a single k, and `per_sample` for confidences.

    `every_k` asks for the clusters of each stable k. `columns` names some of the covariates.
    """
    facts = covariates.chosen_covariates(dataset, columns)
    dataset = replace(dataset, view_names=_distinct(dataset.view_names))
    answers = Answers(dataset, fitter := _suited(fitter, dataset, ks))
    blind, title = part(dataset, np.arange(dataset.n_samples)), fitter.method.info.title
    can_resample = min(ks) >= 2 and 2 * max(ks) <= stability.SHARE * dataset.n_samples
    if not can_resample and (len(ks) > 1 or per_sample):
        most = int(stability.SHARE * dataset.n_samples / 2)
        raise InputError(
            f"with {dataset.n_samples} samples, resampling can judge k from 2 to {most}"
        )
    answers.warnings += _cautions(fitter, dataset, max(ks))
    if can_resample and (judged or len(ks) > 1):
        answers.evidence = stability.weigh(fitter, blind, ks, backend)
        answers.warnings += _doubts(answers.evidence)
    if (k := ks[0] if len(ks) == 1 else stability.choose_k(answers.evidence)) is None:
        return answers
    with here() as scratch:
        fit = fitter.fit(blind, k, scratch)
        for other in (x.k for x in answers.evidence if every_k and x.is_stable and x.k != k):
            answers.labels_by_k[other] = by_size(fitter.fit(blind, other, scratch).labels)
    answers.k, answers.labels = k, (labels := by_size(fit.labels))
    answers.labels_by_k[k] = labels
    of_sheet = covariates.associations(facts, labels)
    answers.associations = of_sheet | covariates.associations(
        covariates.row_totals(dataset), labels
    )
    answers.warnings += covariates.warnings(of_sheet)
    if code := fitter.method.code:
        answers.files_read = [code.locate(name) for name in fit.loaded]
    answers.embedding = _points(getattr(fit.model, "embedding_", None), len(labels))
    answers.warnings += [*fit.warnings, *influence.artefacts(dataset, labels)]
    if labels.max() + 1 != k and not fitter.method.is_built_in:  # those warn of it themselves
        answers.warnings.append(
            f"{title} found {labels.max() + 1} where {k} clusters were asked for"
        )
    is_quick = fitter.method.is_built_in and fitter.cost(dataset, k).seconds < _QUICK_SECONDS
    if labels.any() and (is_quick or judged or per_sample or len(ks) > 1):
        answers.weights = influence.view_weights(fitter, blind, labels, backend)
    if answers.evidence:
        named = replace(blind, view_names=dataset.view_names)
        answers.warnings += influence.other_groupings(fitter, named, answers.weights, ks, backend)
    if per_sample:
        answers.resampled = stability.resamples(fitter, blind, k, backend)
        answers.confidence = stability.confidence(labels, answers.resampled, answers.embedding)
    return answers


def _points(embedding: Any, n_samples: int) -> Array | None:
    """A user's `embedding_` may mean anything. It counts if it has a row of numbers per sample."""
    try:
        points = np.asarray(dense(untensored(embedding)), dtype=float)
    except (AttributeError, TypeError, ValueError):
        return None
    is_usable = points.shape[:1] == (n_samples,) and points.size and np.isfinite(points).all()
    return points.reshape(n_samples, -1) if is_usable else None


def _suited(fitter: Fitter, dataset: Dataset, ks: Sequence[int]) -> Fitter:
    """The fitter with the parameters that follow from the data, unless the user has set them."""
    if max(ks) > dataset.n_samples:
        raise InputError(f"-k is {max(ks)}, but there are {dataset.n_samples} samples")
    kernels, complete = dataset.kind == "kernels", bool(dataset.present.all())
    traits = DataTraits(f"'{dataset.name}'", dataset.n_views, kernels, complete)
    remedies = Remedies("use a kernel method, such as --method mkkm-ik")
    check_suits(fitter.method.info, traits, remedies, fitter.params.get("view", 0))
    # CoFuse would ignore every row of zeros that the reader has kept as data.
    default = fitter.method.defaults.get("empty_rows")
    is_data = default == "ignored" or (default and dataset.zeros_are_data)
    implied = {"empty_rows": "data"} if is_data else {}
    params = implied | fitter.params | ({"kernel": "precomputed"} if kernels else {})
    return replace(fitter, params=params)


def _cautions(fitter: Fitter, dataset: Dataset, k: int) -> Iterator[str]:
    info, params = fitter.method.info, fitter.params
    if info.single_view and dataset.n_views > 1:
        view = params.get("view", 0)
        yield f"{info.title} uses only view {view}; choose another with --param view=N."
    shuffles = (fitter.method.starting_point | params).get("row_order") == "shuffled"
    if info.depends_on_order(params) and not shuffles:
        yield f"The result of {info.title} depends on the order of the rows."
    if dataset.kind == "features":
        views = check_views(dataset.views, dataset.present)
        if (count := len(distinct_samples(views.observed, views.present)[0])) < k:
            yield f"Only {count} samples are distinct, so {k} clusters would split identical ones."


def _doubts(evidence: list[stability.Evidence]) -> Iterator[str]:
    first, last, best = evidence[0].k, evidence[-1].k, stability.choose_k(evidence)
    if best is None:
        which = f"k = {first} is not" if first == last else f"No k from {first} to {last} is"
        yield f"{which} stable: the clusters change between resamples, or noise gives as good ones."
    elif best == last != first:
        yield f"The best k is the largest that was tried, so try more: -k {last}-{2 * last}."


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    counts = Counter(names)
    return tuple(f"{x} ({v})" if counts[x] > 1 else x for v, x in enumerate(names))


def by_size(labels: Array) -> Array:
    """The same partition, numbered from the largest cluster; of equals, the first seen first."""
    _, first, inverse, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[inverse]
