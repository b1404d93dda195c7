"""Our stored scores beside those of the authors' programs, for the docs."""

import csv
from pathlib import Path
from statistics import fmean

from mvclust.reproduction.summary import points
from mvclust.results.cells import Cell
from tools.markdown import paragraphs, table

SCORES = Path(__file__).parent.parent / "results/programs.csv"
CLASSIC_SCORES = SCORES.with_name("classic-programs.csv")
#: Every program ran on these. A gap of this size in the mean over them must be explained.
COMMON, LOOKED_INTO = ("msrc-v1", "ngs"), 0.05
_HEADINGS = ("Our ACC", "Its ACC", "Our NMI", "Its NMI")
_CAUSES = {
    "rise": "The gap is mostly the draw of the k-means anchors. Twelve other draws on the same "
    "masks gave means from 44.6 to 53.7, and 49.8 in all. With the program's way of choosing "
    "among the k-means runs they gave 48.2.",
}


def read_scores(path: Path = SCORES) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def deep(cells: list[Cell]) -> str:
    """Each deep method's run on the one mask that the programs had."""
    case = ("two-views", "landuse-21", 0.5)
    ours = {c.method: c for c in cells if (c.experiment, c.dataset_info.card, c.ratio) == case}
    rows = []
    for row in read_scores(SCORES.with_name("deep-programs.csv")):
        cell = ours[row["method"]]
        own, seconds = cell.records[0].scores, "about " * (not row["acc"]) + row["cpu_seconds"]
        pairs = [(points(own[x]), row[x] and f"{float(row[x]):.1f}") for x in ("acc", "nmi")]
        rows.append(
            [cell.method_info.title, *pairs[0], *pairs[1], f"{own['cpu_seconds']:.0f}", seconds]
        )
    headings = [f"{whose} {x}" for x in ("ACC", "NMI", "seconds") for whose in ("Our", "Its")]
    return table(["Method", *headings], rows)


def section(name: str, cells: list[Cell]) -> str:
    """Empty for a method whose program was not scored."""
    return _recent(name, cells) or _classic(name, cells)


def _classic(name: str, cells: list[Cell]) -> str:
    own = (c for c in cells if (c.experiment, c.method) == ("classic", name))
    ours, rows = {(c.dataset, *c.scalings): c for c in own}, []
    for row in (row for row in read_scores(CLASSIC_SCORES) if row["method"] == name):
        cell = ours[row["dataset"], row["preprocess"]]
        assert float(row["acc"]) / 100 - (cell.mean("acc") or 0.0) <= LOOKED_INTO, row
        rows.append([row["dataset"], row["preprocess"], *_beside(cell, row), row["source"]])
    if not rows:
        return ""
    return "\n" + paragraphs(
        [
            "## Against the authors' program",
            "On [the complete data](../methods.md#against-the-authors-programs), in percent.",
            table(["Data", "Scaling", *_HEADINGS, "Its scores are from the"], rows),
        ]
    )


def _beside(cell: Cell, row: dict[str, str]) -> list[str]:
    acc, std, nmi = (row[key] and f"{float(row[key]):.1f}" for key in ("acc", "acc_std", "nmi"))
    own, other = f"{points(cell.mean('acc'))}±{points(cell.std('acc'))}", f"{acc}±{std}"
    return [own, other.rstrip("±") or "fails", points(cell.mean("nmi")), nmi]


def _recent(name: str, cells: list[Cell]) -> str:
    theirs = {row["dataset"]: row for row in read_scores() if row["method"] == name}
    if not theirs:
        return ""
    ours = {c.dataset: c for c in cells if (c.experiment, c.method) == ("recent", name)}
    rows = [[dataset, *_beside(ours[dataset], row)] for dataset, row in theirs.items()]
    mean = fmean(ours[dataset].mean("acc") or 0.0 for dataset in COMMON)
    other = fmean(float(theirs[dataset]["acc"]) / 100 for dataset in COMMON)
    assert (abs(mean - other) > LOOKED_INTO) == (name in _CAUSES), f"{name}: {mean - other:+.3f}"
    return "\n" + paragraphs(
        [
            "## Against the authors' program",
            "On [the same masks](../methods.md#against-the-authors-programs), in percent.",
            table(["Data", *_HEADINGS], rows),
            f"The mean ACC over {' and '.join(COMMON)} is {points(mean)} against its "
            f"{points(other)}. {_CAUSES.get(name, '')}",
        ]
    )
