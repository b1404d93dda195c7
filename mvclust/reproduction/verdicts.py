"""A verdict on every printed cell, by the rule of `docs/reproduction.md`."""

import csv
from dataclasses import dataclass

from mvclust._utils.text import as_csv
from mvclust.bundled import PUBLISHED
from mvclust.metrics import TIMES
from mvclust.results.cells import Cell

MARGIN = 0.03
VERDICTS = ("reproduced", "reached by tuning", "higher", "lower", "not comparable")
#: The experiments that tune every method alike. The others are named after their dataset.
TUNED = ("mimb-tuned", "bdgp-tuned", "amkc-tuned", "elrta-tuned")


@dataclass(frozen=True)
class Verdict:
    """A row of `published.csv`, and our cells at the method's defaults and tuned."""

    row: dict[str, str]
    default_cell: Cell | None
    tuned_cell: Cell | None

    @property
    def printed(self) -> float:
        return float(self.row["mean"])

    @property
    def default(self) -> float | None:
        return self.default_cell.mean(self.row["probable_metric"]) if self.default_cell else None

    @property
    def tuned(self) -> float | None:
        return self.tuned_cell.mean(self.row["probable_metric"]) if self.tuned_cell else None

    @property
    def obstacle(self) -> str:
        """Why the two figures cannot be compared, if they cannot."""
        if not self.default_cell:
            return "absent data"
        if self.row["metric"] in TIMES:
            return "other hardware"
        info = self.default_cell.dataset_info
        if info.stand_in:
            return "stand-in data"
        return "stand-in kernels" if info.kernels_stand_in else ""

    @property
    def word(self) -> str:
        if self.obstacle or self.default is None:
            return "not comparable"
        if (gap := round(self.default - self.printed, 4)) >= -MARGIN:
            return "higher" if gap > MARGIN else "reproduced"
        reached = self.tuned is not None and round(self.tuned - self.printed, 4) >= -MARGIN
        return "reached by tuning" if reached else "lower"


def judge(cells: list[Cell], files: dict[str, str] | None = None) -> list[Verdict]:
    """One for each printed cell. `files` names other cards to stand for some printed datasets."""
    ours = {
        (cell.dataset, str(cell.ratio or ""), cell.method, cell.experiment in TUNED): cell
        for cell in cells
        # The papers kept the stored order, where that matters.
        if cell.experiment in (cell.dataset, *TUNED)
        and cell.row_order == ("stored" if cell.method_info.order_dependent else "shuffled")
    }
    verdicts = []
    with PUBLISHED.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            dataset = (files or {}).get(row["dataset"], row["dataset"])
            place = dataset, row["ratio"], row["registry_name"]
            verdicts.append(Verdict(row, ours.get((*place, False)), ours.get((*place, True))))
    absent = {v.row["dataset"] for v in verdicts if not v.default_cell}
    assert absent.isdisjoint(cell.experiment for cell in cells), f"rows are lacking in {absent}"
    return verdicts


def verdicts_csv(verdicts: list[Verdict]) -> str:
    copied = ("paper", "table", "dataset", "ratio", "registry_name", "probable_metric", "mean")
    header = "paper table dataset ratio method metric printed default tuned runs verdict remark"
    rows: list[list[object]] = [[*header.split()]]
    for v in verdicts:
        figures = ("" if x is None else f"{x:.4f}" for x in (v.default, v.tuned))
        runs = v.default_cell.n("acc") if v.default_cell else ""
        remark = "; ".join(filter(None, [v.obstacle, v.row["erratum"]]))
        rows.append([*(v.row[name] for name in copied), *figures, runs, v.word, remark])
    return as_csv(rows) + "\n"
