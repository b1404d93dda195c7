"""`mvclust audit`: whether a score depends on the order of the rows."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace
from pathlib import Path

import numpy as np
from scipy import stats
from tabulate import tabulate

from mvclust._utils.collections import average, group
from mvclust._utils.text import as_csv
from mvclust.config.loading import LoadedConfig
from mvclust.config.schema import EXTERNAL
from mvclust.errors import InputError
from mvclust.experiment.backends import Backend
from mvclust.experiment.cache import Sources
from mvclust.experiment.plan import make_plan
from mvclust.experiment.runner import run_plans
from mvclust.results.cells import Cell, summarise
from mvclust.results.folder import Results

ORDERS = ["sorted", "shuffled"]

#: So high because one audit tests many methods, and a false alarm accuses one of them.
CONFIDENCE = 0.999
#: Broken ties move a deterministic method by a sample or two, with next to no variance.
SMALLEST_GAP = 0.02
FEWEST_SEEDS = 5
DEPENDENT = "order-dependent"

RULE = (
    f"The difference is ACC on rows sorted by class minus ACC on shuffled rows, paired by seed and "
    f"averaged over ratios, with its {CONFIDENCE:.1%} t interval. A method is order-dependent if "
    f"the interval excludes 0 and the difference is {100 * SMALLEST_GAP:g} points or more; that "
    f"takes {FEWEST_SEEDS} seeds."
)


def in_both_orders(loaded: LoadedConfig) -> LoadedConfig:
    """The config with both row orders. External rows are left out, since they cannot be run."""
    config = loaded.config
    entries = [entry for entry in config.fitted.values() if entry.name != EXTERNAL]
    if not entries:
        raise InputError(f"{loaded.origin}: external labels cannot be audited; add a method")
    audited = []
    for entry in entries:
        orders = {tuple(e.row_order or config.row_order) for e in entries if e.row == entry.row}
        listed = ", ".join(entry.row_order or config.row_order)
        label = entry.label if len(orders) == 1 else f"{entry.row} (as set for {listed})"
        audited.append(entry.model_copy(update={"row_order": None, "label": label}))
    update = {"methods": audited, "row_order": ORDERS, "latex": None}
    return replace(loaded, config=config.model_copy(update=update))


@dataclass(frozen=True)
class Finding:
    """`n` counts the seeds that have a score in both orders, and `failed` the others."""

    dataset: str
    method: str
    sorted: float | None
    shuffled: float | None
    difference: float | None
    low: float | None
    high: float | None
    n: int
    failed: int
    verdict: str


def judge(differences: Sequence[float]) -> tuple[float | None, float | None, str]:
    """The interval of the mean of paired differences, and the verdict."""
    if (n := len(differences)) < 2:
        return None, None, "too few seeds"
    mean = average(differences)
    error = float(np.std(differences, ddof=1) / np.sqrt(n))
    margin = float(stats.t.ppf((1 + CONFIDENCE) / 2, n - 1)) * error
    verdict = DEPENDENT if abs(mean) > margin and abs(mean) >= SMALLEST_GAP else "no evidence"
    return mean - margin, mean + margin, verdict if n >= FEWEST_SEEDS else "too few seeds"


def run_audit(loaded: LoadedConfig, out: Path, backend: Backend) -> tuple[list[Finding], bool]:
    """The findings, and whether a run failed. The experiment's own tables stay as they are."""
    plan = make_plan(in_both_orders(loaded))
    (results,), has_failures = run_plans([plan], Sources(out), backend, current=False)
    return findings(results), has_failures


def findings(results: Results) -> list[Finding]:
    cells = [cell for cell in summarise([results]) if cell.ratio != "mean"]
    return [_finding(row) for row in group(cells, lambda c: (c.dataset, c.label)).values()]


def _finding(cells: list[Cell]) -> Finding:
    scores = [cell.scores.get("acc", {}) for cell in cells]
    seeds = sorted(set.intersection(*map(set, scores)))
    first, second = (
        [average([c.scores["acc"][s] for c in cells if c.row_order == order]) for s in seeds]
        for order in ("sorted", "shuffled")
    )
    differences = [a - b for a, b in zip(first, second, strict=True)]
    a, b, difference = (average(x) if seeds else None for x in (first, second, differences))
    low, high, verdict = judge(differences)
    failed = len({seed for cell in cells for seed in cell.gaps})
    return Finding(
        cells[0].dataset, cells[0].label, a, b, difference, low, high, len(seeds), failed, verdict
    )


def findings_csv(found: list[Finding]) -> str:
    return as_csv([[f.name for f in fields(Finding)], *map(astuple, found)])


def as_table(found: list[Finding], style: str = "simple") -> str:
    def points(value: float | None, sign: str = "") -> str:
        return "–" if value is None else f"{100 * value:{sign}.1f}"

    rows = [
        [
            *(f.dataset, f.method, points(f.sorted), points(f.shuffled)),
            *(points(f.difference, "+"), f"{points(f.low, '+')} to {points(f.high, '+')}"),
            f"{f.n} ({f.failed} failed)" if f.failed else f.n,
            f.verdict,
        ]
        for f in found
    ]
    names = ["dataset", "method", "sorted", "shuffled", "difference", "interval", "n", "verdict"]
    return tabulate(rows, names, style, disable_numparse=True)
