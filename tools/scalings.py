"""The defaults beside the authors' scalings and algorithms, for the docs."""

from statistics import fmean

from mvclust._utils.collections import group
from mvclust.reproduction.summary import points
from mvclust.results.cells import Cell
from tools.markdown import table


def comparison(cells: list[Cell]) -> str:
    """Each row of `auto-scaling` beside its method in `standard`, on the seeds that both have."""
    before = {
        (cell.label, cell.dataset): cell.scores.get("acc", {})
        for cell in cells
        if cell.experiment == "leaderboard-standard"
    }
    ours = (cell for cell in cells if cell.experiment == "auto-scaling" and cell.records)
    rows, extra = [], []
    for label, row in group(ours, lambda cell: cell.label).items():
        pairs = [
            (fmean(old[seed] for seed in cell.scores["acc"]), fmean(cell.scores["acc"].values()))
            for cell in row
            if (old := before[cell.method, cell.dataset])
        ]
        means = [fmean(column) for column in zip(*pairs, strict=True)]
        if label == row[0].method:
            rows.append((row[0].method_info.title, len(pairs), *means))
        else:
            extra.append((label, len(pairs), *means))
    rows.sort(key=lambda row: row[2] - row[3])
    mean = (f"**Mean of {len(rows)} methods**", "", *(fmean(x[i] for x in rows) for i in (2, 3)))
    return table(
        ["Method", "Datasets", "As published", "Default", "Change"],
        [
            [name, str(count), points(old), points(new), f"{100 * (new - old):+.1f}"]
            for name, count, old, new in (*rows, mean, *extra)
        ],
    )
