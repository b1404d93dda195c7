"""Scoring a bundle's saved clusters again. It may be a stranger's, so none of its code is run."""

import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mvclust import bundled
from mvclust._utils.text import count
from mvclust.data.cards import card_names
from mvclust.data.loading import load
from mvclust.errors import InputError
from mvclust.metrics import COSTS, score
from mvclust.numerics.arrays import Array
from mvclust.results.folder import (
    Results,
    is_bundle,
    read_classes,
    read_experiment,
    read_records,
    record_folders,
)
from mvclust.results.records import Record, classes_hash, run_key, unpack_labels


class Rescored(NamedTuple):
    """`unchecked` counts the runs whose scores are means over repeats, of which one is saved."""

    checked: int
    unchecked: int
    faults: list[str]

    @property
    def lines(self) -> Iterator[str]:
        yield from self.faults
        if self.unchecked:
            yield f"{count(self.unchecked, 'run')} with repeats can be checked only with --run."
        yield f"{count(self.checked, 'run')} scored again, {len(self.faults)} differences"


def open_bundle(folder: Path) -> Results:
    if not is_bundle(folder):
        raise InputError(
            f"{folder} is not a bundle. Make one with `mvclust bundle RESULTS --out NEW`"
        )
    return read_experiment(folder)


def check_bundle(results: Results) -> Rescored:
    """The classes of a public dataset are compared with those of its real file."""
    classes, faults = read_classes(results), []
    sources = results.manifest.config.datasets
    for source in sources if isinstance(sources, list) else ():
        if (
            isinstance(source, dict)
            and not source.get("path")
            and source.get("card") in card_names()
        ):
            name, real = str(source.get("name")), load(str(source["card"])).labels
            if name in classes and classes_hash(classes[name]) != classes_hash(np.asarray(real)):
                faults.append(f"{name}: its classes are not those of the dataset {source['card']}")
    found = rescore(results, classes)
    return found._replace(faults=faults + found.faults)


def rescore(results: Results, classes: Mapping[str, Array]) -> Rescored:
    faults, checked, unchecked = [], 0, 0
    records = results.records
    if lacking := results.manifest.keys - {k for k in records if records[k].status != "pending"}:
        faults.append(f"{count(len(lacking), 'run')} of its tables have no record")
    finished = [record for record in records.values() if record.ok]
    stored = _stored({record.key for record in finished if not record.labels})
    for record in finished:
        if record.key != run_key(record.run, record.data, record.revision):
            fault = "its key does not fit its description"
        elif not record.labels:
            is_stored = record.key in stored and not _changed(record, stored[record.key].scores)
            fault = "" if is_stored else "it has no saved clusters, and is no stored run of mvclust"
        elif record.run.repeats > 1 and record.repeats > 1:
            unchecked += 1
            continue
        else:
            fault = _fault(record, classes.get(record.run.dataset, np.empty(0)))
        checked += 1
        if fault:
            faults.append(f"{record.run}: {fault}")
    return Rescored(checked, unchecked, faults)


def _fault(record: Record, truth: Array) -> str:
    try:
        labels = unpack_labels(record.labels)
    except (ValueError, zlib.error):
        return "its saved clusters are damaged"
    if len(labels) != len(truth):
        return f"it has clusters for {len(labels):,} samples, and not for {len(truth):,}"
    if record.clusters != (found := len(np.unique(labels))):
        return f"it has {count(found, 'cluster')}, and not {record.clusters}"
    return _changed(record, score(truth, labels))


def _changed(record: Record, scores: Mapping[str, float]) -> str:
    return "; ".join(
        f"{name} is recorded as {value:.4f}, but is {scores[name]:.4f}"
        for name, value in record.scores.items()
        if name in scores and name not in COSTS and not abs(value - scores[name]) <= 1e-6
    )


def _stored(keys: set[str]) -> dict[str, Record]:
    """The runs that come with mvclust have no saved clusters, but their scores can be looked up."""
    folders = record_folders(bundled.STORED) if keys else []
    every = (read_records(folder, details=False) for folder in folders)
    return {key: records[key] for records in every for key in keys & records.keys()}
