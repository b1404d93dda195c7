"""The papers' figures, matched to our cells."""

import csv
from dataclasses import dataclass
from functools import cache

from mvclust.bundled import PUBLISHED
from mvclust.metrics import COSTS
from mvclust.results.cells import Cell

#: The AMKC paper prints only the mean over these.
_AVERAGED_RATIOS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]


@dataclass(frozen=True)
class Published:
    """A printed figure, and our mean (None without a score) in `metric`, its probable variant."""

    paper: str
    table: str
    mean: float
    std: float | None
    erratum: str
    metric: str
    ours: float | None

    @property
    def difference(self) -> float | None:
        """Ours minus the paper's. Times have none, because the hardware differs."""
        return None if self.ours is None or self.metric in COSTS else self.ours - self.mean


def compare(cell: Cell, metric: str) -> Published | None:
    """The figure printed for this cell, if any. Every NMI variant finds the paper's one NMI."""
    row = _printed(cell, metric)
    if row is None or has_other_ratios(cell):
        return None
    return Published(
        paper=row["paper"],
        table=row["table"],
        mean=float(row["mean"]),
        std=float(row["std"]) if row["std"] else None,
        erratum=row["erratum"],
        metric=row["probable_metric"],
        ours=cell.mean(row["probable_metric"]),
    )


def has_other_ratios(cell: Cell) -> bool:
    """Whether a paper prints this cell's mean, but over other ratios than ours."""
    return (
        cell.ratio == "mean"
        and _printed(cell, "acc") is not None
        and {part.ratio for part in cell.parts} != set(_AVERAGED_RATIOS)
    )


def _printed(cell: Cell, metric: str) -> dict[str, str] | None:
    if any(part.method != cell.method for part in cell.parts):
        return None
    ratio = "" if cell.ratio is None else str(cell.ratio)
    metric = "nmi" if metric.startswith("nmi") else metric
    dataset = cell.dataset_info.published_as
    return _figures().get((dataset, cell.protocol, ratio, cell.method, metric))


@cache
def printed_rows() -> list[dict[str, str]]:
    """The rows of `published.csv`, in the order of the papers."""
    with PUBLISHED.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def _figures() -> dict[tuple[str, ...], dict[str, str]]:
    fields = ("dataset", "protocol", "ratio", "registry_name", "metric")
    return {tuple(row[name] for name in fields): row for row in printed_rows()}
