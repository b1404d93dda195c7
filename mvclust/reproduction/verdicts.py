"""A verdict on every printed cell, by the rule of `docs/reproduction.md`."""

from dataclasses import dataclass
from math import sqrt

from scipy.special import stdtrit

from mvclust._utils.text import as_csv
from mvclust.metrics import COSTS
from mvclust.reproduction.papers import PAPERS, get_paper
from mvclust.results.cells import Cell
from mvclust.results.published import printed_rows

MARGIN = 0.03
VERDICTS = ("reproduced", "reached by tuning", "higher", "lower", "not comparable")
TUNED = tuple(name for paper in PAPERS.values() for name in paper.tuned)
_BEST_START = tuple(name for paper in PAPERS.values() for name in paper.best_start)


@dataclass(frozen=True)
class Verdict:
    """A row of `published.csv`, and our cells: at the defaults, tuned, and with the best start.

    The printed cell `looks_single` if its ACC and purity are ones that a single run can score.
    """

    row: dict[str, str]
    default_cell: Cell | None
    tuned_cell: Cell | None = None
    best_start_cell: Cell | None = None
    looks_single: bool = False

    @property
    def printed(self) -> float:
        return float(self.row["mean"])

    @property
    def default(self) -> float | None:
        return self._mean(self.default_cell)

    @property
    def tuned(self) -> float | None:
        return self._mean(self.tuned_cell)

    @property
    def best_start(self) -> float | None:
        return self._mean(self.best_start_cell)

    @property
    def obstacle(self) -> str:
        """Why the two figures cannot be compared, if they cannot."""
        if not self.default_cell:
            return "absent data"
        if self.row["metric"] in COSTS:
            return "other hardware"
        info = self.default_cell.dataset_info
        if info.stand_in or info.kernels_stand_in:
            return "stand-in data" if info.stand_in else "stand-in kernels"
        return "missing runs" if self.default is None else ""

    @property
    def word(self) -> str:
        if self.obstacle or self.default is None:
            return "not comparable"
        if self._reaches(self.default):
            return "higher" if round(self.default - self.printed, 4) > MARGIN else "reproduced"
        return "reached by tuning" if self._reaches(self.tuned) else "lower"

    @property
    def within_noise(self) -> str:
        """Whether print is within the 95% prediction interval of our runs at the defaults.

        That is "yes", "no", or "if one run" where it needs the printed cell to be a single run.
        """
        cell, metric = self.default_cell, self.row["probable_metric"]
        if self.obstacle or not cell or self.default is None or cell.n(metric) < 2:
            return ""
        n, gap = cell.n(metric), abs(self.default - self.printed)
        spread = stdtrit(n - 1, 0.975) * (cell.std(metric) or 0)
        if gap <= spread * sqrt(1 / n + 1 / get_paper(self.row["paper"]).runs):
            return "yes"
        return "if one run" if self.looks_single and gap <= spread * sqrt(1 / n + 1) else "no"

    @property
    def best_start_reaches(self) -> str:
        """Whether the best start of k-means comes within the margin of print, or above it."""
        if self.obstacle or self.best_start is None:
            return ""
        return "yes" if self._reaches(self.best_start) else "no"

    @property
    def is_explained(self) -> bool:
        """Whether noise or the start of k-means could have made the gap."""
        return self.within_noise in ("yes", "if one run") or self.best_start_reaches == "yes"

    def _mean(self, cell: Cell | None) -> float | None:
        """A mean without its failed seeds would flatter the method."""
        return cell.mean(self.row["probable_metric"]) if cell and not cell.gaps else None

    def _reaches(self, score: float | None) -> bool:
        return score is not None and round(score - self.printed, 4) >= -MARGIN


def is_as_printed(cell: Cell) -> bool:
    """The papers kept the rows in their stored order. That matters only to some methods."""
    return cell.row_order == ("stored" if cell.method_info.order_dependent else "shuffled")


def judge(cells: list[Cell], files: dict[str, str] | None = None) -> list[Verdict]:
    """One for each printed cell. `files` names other cards to stand for some printed datasets."""
    default, tuned, best_start = (
        {(c.dataset, str(c.ratio or ""), c.method): c for c in kind if is_as_printed(c)}
        for kind in (
            [cell for cell in cells if cell.experiment == cell.dataset],
            [cell for cell in cells if cell.experiment in TUNED],
            [cell for cell in cells if cell.experiment in _BEST_START],
        )
    )
    places = [
        ((files or {}).get(row["dataset"], row["dataset"]), row["ratio"], row["registry_name"])
        for row in printed_rows()
    ]
    printed = {(p, row["metric"]): row for p, row in zip(places, printed_rows(), strict=True)}
    verdicts = []
    for (place, _), row in printed.items():
        cell, shares = default.get(place), [printed.get((place, m)) for m in ("acc", "purity")]
        looks_single = cell is not None and all(_fits_one_run(share, cell) for share in shares)
        verdicts.append(Verdict(row, cell, tuned.get(place), best_start.get(place), looks_single))
    return verdicts


def _fits_one_run(row: dict[str, str] | None, cell: Cell) -> bool:
    """Whether this share, printed with four decimals, is a whole number of samples."""
    if row is None or cell.parts:
        return False
    share, n = float(row["mean"]), cell.dataset_info.n_samples
    return abs(share - round(share * n) / n) <= 0.5001e-4


def verdicts_csv(verdicts: list[Verdict]) -> str:
    copied = ("paper", "table", "dataset", "ratio", "registry_name", "probable_metric", "mean")
    header = (
        "paper table dataset ratio method metric printed default tuned runs verdict remark "
        "within_noise best_start best_start_reaches_print"
    )
    rows: list[list[object]] = [[*header.split()]]
    for v in verdicts:
        default, tuned, best = (
            "" if x is None else f"{x:.4f}" for x in (v.default, v.tuned, v.best_start)
        )
        runs = v.default_cell.n("acc") if v.default_cell else ""
        remark = "; ".join(filter(None, [v.obstacle, v.row["erratum"]]))
        judged = default, tuned, runs, v.word, remark, v.within_noise, best, v.best_start_reaches
        rows.append([*(v.row[name] for name in copied), *judged])
    return as_csv(rows) + "\n"
