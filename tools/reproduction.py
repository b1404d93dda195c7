"""The text of `docs/reproduction.md`, from the stored records and the published figures."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

from mvclust.bundled import PUBLISHED
from mvclust.data.cards import get_card
from mvclust.report.tables import render_cells
from mvclust.results.published import compare
from mvclust.results.summary import Cell, average, group

MARGIN, LOOKED_INTO = 0.03, 0.05
VERDICTS = ("reproduced", "higher", "lower", "not comparable")
#: Each paper's own method, and its bundled configs, which are named after their datasets.
PAPERS = {
    "MIMB": ("bbcsport", "3sources", "orl", "bdgp", "caltech101-7", "caltech101-20"),
    "AMKC": ("iris", "libras", "seeds", "isolet", "cifar", "caltech256"),
    "ELRTA": ("bbc4view", "bbcsport-544", "bbcsport-544-counts", "still-db"),
}
#: A second file for one printed table. It stays out of the totals, which count a cell once.
SECOND_FILE = "bbcsport-544-counts"
_PROSE = Path(__file__).with_name("reproduction.yaml")


@dataclass(frozen=True)
class Pair:
    """A printed ACC and ours, at the method's default parameters."""

    cell: Cell
    ours: float
    printed: float

    @property
    def stand_in(self) -> bool:
        return bool(self.cell.dataset_info.stand_in or self.cell.dataset_info.kernels_stand_in)

    @property
    def closeness(self) -> str:
        gap = round(self.ours - self.printed, 4)
        return "reproduced" if abs(gap) <= MARGIN else "higher" if gap > 0 else "lower"

    @property
    def verdict(self) -> str:
        return "not comparable" if self.stand_in else self.closeness


def pairs(cells: list[Cell], dataset: str) -> list[Pair]:
    found = []
    for cell in cells:
        if _counts(cell, dataset) and cell.label == cell.method and (p := compare(cell, "acc")):
            assert p.ours is not None, f"{cell.label} has no stored score on {dataset}"
            found.append(Pair(cell, p.ours, p.mean))
    assert len(found) in (0, _printed_count(dataset)), f"{dataset} lacks some printed rows"
    return found


def tally(cells: list[Cell], datasets: tuple[str, ...]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for dataset in datasets:
        found = pairs(cells, dataset)
        counts.update(pair.verdict for pair in found)
        counts["not comparable"] += _printed_count(dataset) - len(found)
    return counts


def headline(cells: list[Cell]) -> str:
    counted = {paper: tuple(set(names) - {SECOND_FILE}) for paper, names in PAPERS.items()}
    rows = [
        [paper, *map(tally(cells, names).__getitem__, VERDICTS)] for paper, names in counted.items()
    ]
    rows.append(["All", *(sum(column) for column in list(zip(*rows, strict=True))[1:])])
    return table(["Paper", *(verdict.capitalize() for verdict in VERDICTS)], rows)


def page(cells: list[Cell]) -> str:
    prose = yaml.safe_load(_PROSE.read_text(encoding="utf-8"))
    parts = ["# Reproduction", _overview(cells), prose["rule"], "## The tables", prose["tables"]]
    for paper, names in PAPERS.items():
        own = [cell for cell in cells if cell.experiment in names]
        parts += [f"### {paper}", render_cells(own, "markdown", vs_paper=True)]
    timed = [c for c in cells if c.experiment in PAPERS["ELRTA"] and _counts(c, c.experiment)]
    timed = [c for c in timed if c.label == c.method and compare(c, "seconds")]
    parts += ["### ELRTA's running times", prose["times"]]
    parts += [render_cells(timed, "markdown", True, ["seconds"]), "## Errata", prose["errata"]]
    parts += ["## The papers' main claims", prose["claims"]]
    parts += [text for paper in PAPERS for text in _claim(cells, paper)]
    parts += ["## Cells more than 5 points below print", prose["gaps"]]
    parts.append(_gaps(cells, prose["causes"]))
    return "\n\n".join(part.strip() for part in parts) + "\n"


def _counts(cell: Cell, dataset: str) -> bool:
    """Whether a verdict reads this cell: the papers kept the stored order, where that matters."""
    order = "stored" if cell.method_info.order_dependent else "shuffled"
    return cell.experiment == dataset and cell.row_order == order


def _printed_count(dataset: str) -> int:
    name = get_card(dataset).published_as
    with PUBLISHED.open(encoding="utf-8", newline="") as file:
        return sum((row["dataset"], row["metric"]) == (name, "acc") for row in csv.DictReader(file))


def _overview(cells: list[Cell]) -> str:
    rows = []
    for paper, names in PAPERS.items():
        for name in names:
            found, remark = pairs(cells, name), ""
            if not found:
                remark = "absent data"
            elif found[0].stand_in:
                what = "data" if found[0].cell.dataset_info.stand_in else "kernels"
                close = sum(pair.closeness == "reproduced" for pair in found)
                remark = f"stand-in {what}; {close} within the margin"
            elif name == SECOND_FILE:
                remark = "the same printed cells, on the other file"
            rows.append([paper, name, *map(tally(cells, (name,)).__getitem__, VERDICTS), remark])
    return table(["Paper", "Dataset", *(v.capitalize() for v in VERDICTS), "Remark"], rows)


def _claim(cells: list[Cell], paper: str) -> list[str]:
    """The paper's method against its best baseline, in each column and row order."""
    rows, wins = [], Counter[str]()
    for name in PAPERS[paper]:
        printed = {pair.cell.method for pair in pairs(cells, name)}
        own = [c for c in cells if c.experiment == name and c.method in printed]
        own = [c for c in own if compare(c, "acc")]
        for ratio, column in group(own, lambda cell: cell.ratio).items():
            for order in ["stored", "shuffled"] if paper == "ELRTA" else ["shuffled"]:
                shown = [
                    c for c in column if c.row_order == order or not c.method_info.order_dependent
                ]
                ours = {c.label == c.method: _acc(c) for c in shown if c.method == paper.lower()}
                rivals = [c for c in shown if c.method != paper.lower() and c.label == c.method]
                best = max(rivals, key=_acc)
                wins["default"] += ours[True] > _acc(best)
                wins["tuned"] += ours.get(False, 0) > _acc(best)
                rows.append(
                    [
                        *(name, ratio or "", order, _points(ours[True])),
                        f"{1 + sum(_acc(c) >= ours[True] for c in rivals)} of {len(rivals) + 1}",
                        _points(ours[False]) if False in ours else "",
                        f"{best.method_info.title} {_points(_acc(best))}",
                    ]
                )
    finding = f"{paper} has the highest mean ACC in {wins['default']} of these {len(rows)} lines"
    if any(row[5] for row in rows):
        finding += (
            f" at its defaults, and in {wins['tuned']} when it alone is tuned with the labels"
        )
    headers = ["Dataset", "Ratio", "Rows", paper, "Rank", "Tuned", "Best baseline"]
    return [f"### {paper} against its baselines", f"{finding}.", table(headers, rows)]


def _gaps(cells: list[Cell], causes: dict[str, str]) -> str:
    """Every such cell must have an entry, if only to say "unknown", and every entry a cell."""
    names = [name for names in PAPERS.values() for name in names]
    low = [p for name in names for p in pairs(cells, name) if p.printed - p.ours > LOOKED_INTO]
    rows = group(low, lambda pair: f"{pair.cell.method} {pair.cell.dataset}")
    assert rows.keys() == causes.keys(), f"{_PROSE.name}: {sorted(rows.keys() ^ causes.keys())}"

    def figures(pair: Pair) -> str:
        at = f" at {pair.cell.ratio}" if isinstance(pair.cell.ratio, float) else ""
        return f"{_points(pair.ours)} / {_points(pair.printed)}{at}"

    lines = [
        [
            found[0].cell.method_info.title,
            found[0].cell.dataset,
            "; ".join(map(figures, found)),
            causes[key],
        ]
        for key, found in rows.items()
    ]
    return table(["Method", "Dataset", "Ours / printed", "Cause"], lines)


def _acc(cell: Cell) -> float:
    return average(cell.scores["acc"].values())


def _points(score: float) -> str:
    return f"{100 * score:.1f}"


def table(headers: list[str], rows: list[list[object]]) -> str:
    lines = [headers, ["---"] * len(headers), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
