"""The cases that an outside program is given, and the log of their exports."""

import json
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mvclust import bundled
from mvclust.data.protocols import order_rows
from mvclust.errors import InputError
from mvclust.experiment.datasets import MaskedDataset, hash_arrays
from mvclust.numerics.arrays import Array
from mvclust.results.records import digest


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
    def order(self) -> Array:
        return order_rows(self.row_order, self.seed, self.masked.labels)

    @cached_property
    def present(self) -> Array:
        return self.masked.mask(self.ratio, self.seed)[self.order]

    @property
    def id(self) -> int:
        """A hash of all that its method sees, short enough for any program to copy exactly."""
        seen = digest([self.masked.content_hash, hash_arrays([self.order, self.present])])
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
        found = [(own, when, ids[name]) for own, when, ids in self._log if name in ids]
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
