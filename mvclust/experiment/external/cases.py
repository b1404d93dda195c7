"""The cases that an outside program is given, and the labels that it has predicted for them."""

import json
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from mvclust import bundled
from mvclust._utils.progress import note
from mvclust.data.predictions import SUFFIXES, PredictionFile
from mvclust.data.protocols import Case
from mvclust.errors import InputError
from mvclust.experiment.datasets import MaskedDataset, hash_arrays, hash_dataset
from mvclust.numerics.arrays import Array
from mvclust.results.records import digest


class Prediction(NamedTuple):
    """Another program's clusters in stored order, and whether they are known to fit the masks."""

    file: Path
    labels: Array
    confirmed: bool
    seconds: float | None = None
    objective: tuple[float, ...] = ()

    @property
    def revision(self) -> str:
        extras = [self.seconds, self.objective] if self.seconds or self.objective else []
        return digest(self.labels.tolist() + extras)


@dataclass(frozen=True)
class CaseFile:
    """One dataset, ratio, row order and seed."""

    masked: MaskedDataset
    ratio: float | None
    row_order: str
    seed: int

    @property
    def name(self) -> str:
        """The stem of its files, such as ``bbcsport_ratio-0.3_shuffled_seed-0``."""
        at = "" if self.ratio is None else f"_ratio-{self.ratio}"
        return f"{stem_of(self.masked)}{at}_{self.row_order}_seed-{self.seed}"

    @cached_property
    def observed(self) -> Case:
        return self.masked.case(self.ratio, self.seed, self.row_order)

    @property
    def id(self) -> int:
        """A hash of all that its method sees, short enough for any program to copy exactly."""
        masked, case = self.masked, self.observed
        values = hash_dataset(case.dataset) if masked.changes_values else masked.content_hash
        told = [] if case.aligned is None else [case.aligned]
        seen = digest([values, hash_arrays([case.order, case.present, *told])])
        return 1 + int(seen, 16) % 999_999


class Exports:
    """The cases that `export` wrote for the configs of one folder, and when.

    A file of labels need not say which masks it saw, so this log is the evidence.
    """

    def __init__(self, base: Path, experiment: str) -> None:
        folder = Path() if base.is_relative_to(bundled.CONFIGS) else base
        self.file = folder / ".mvclust-exports.jsonl"
        self._experiment = experiment

    def add(self, ids: dict[str, int]) -> None:
        with self.file.open("a", encoding="utf-8") as log:
            print(json.dumps([self._experiment, time.time(), ids]), file=log)

    def history(self, name: str) -> list[tuple[float, int]]:
        """The time and ID of each export of this case: this experiment's, or else any one's."""
        found = [
            (experiment, when, ids[name]) for experiment, when, ids in self._log if name in ids
        ]
        mine = [item for item in found if item[0] == self._experiment]
        return [(when, case_id) for _, when, case_id in mine or found]

    @cached_property
    def _log(self) -> list[Any]:
        try:
            lines = self.file.read_text("utf-8").splitlines() if self.file.exists() else []
            return [json.loads(line) for line in lines if line.strip()]
        except ValueError:
            raise InputError(f"{self.file} is damaged; remove it and export again") from None


def stem_of(masked: MaskedDataset) -> str:
    return quote(masked.dataset.name, safe="")


def read_prediction(folder: Path, case: CaseFile, exports: Exports) -> Prediction | None:
    """The labels saved for a case, if there are any yet. Refuses those of other masks or data."""
    files = [file for suffix in SUFFIXES if (file := folder / f"{case.name}{suffix}").is_file()]
    if not files:
        return None
    if len(files) > 1:
        raise InputError(f"{folder} has both {files[0].name} and {files[1].name}; keep one")
    saved = PredictionFile(files[0], case.masked.size.n)
    labels, seen, candidates = saved.clusters(), saved.case_id(), set()
    if seen is None and (history := exports.history(case.name)):
        # The last export before the labels were saved. A file's clock may lag by a tick.
        earlier = [case_id for when, case_id in history if when <= files[0].stat().st_mtime + 0.01]
        seen, candidates = (earlier or [history[0][1]])[-1], {case_id for _, case_id in history}
    if seen not in (None, case.id):
        raise InputError(
            f"{files[0]} was predicted for other masks or data than this config's: the protocol "
            "or the dataset has changed since `mvclust export`. Go back to those settings, or "
            "export and predict again, and save `case_id` with the labels"
        )
    prediction = Prediction(files[0], labels, seen is not None and len(candidates) < 2)
    try:
        saved.embedding()
        return prediction._replace(seconds=saved.seconds(), objective=tuple(saved.objective()))
    except InputError as error:
        if files[0].suffix == ".npz":
            raise
        note(f"Only the labels are taken from {error}.")  # a saved workspace may use these names
        return prediction
