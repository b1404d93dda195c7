"""The recent baselines' CPU time, beside that recorded for their authors' programs."""

from statistics import fmean, geometric_mean

import sklearn.cluster  # noqa: F401  (so that no fit pays for the import)

from benchmarks.measure import scores_of, show
from mvclust import methods
from mvclust._utils.collections import group
from tools.programs import read_scores

PROTOCOL = {"name": "random-missing", "ratios": 0.3}


def main() -> None:
    rows, every = [], []
    timed = (row for row in read_scores() if row["cpu_seconds"])
    for name, fits in group(timed, lambda row: row["method"]).items():
        entry = {"name": name, "impute": "mean" if methods.get(name).info.needs_complete else None}
        config = {"protocol": PROTOCOL, "seeds": 3, "methods": [entry]}
        config |= {"preprocess": "paper", "repairs": False}
        figures = {}
        for row in fits:
            ours = fmean(s["cpu_seconds"] for s in scores_of(config | {"datasets": row["dataset"]}))
            figures[row["dataset"]] = f"{ours:.2f} / {row['cpu_seconds']}"
            every.append(float(row["cpu_seconds"]) / ours)
        cells = (figures.get(dataset, "") for dataset in ("msrc-v1", "ngs", "handwritten"))
        rows.append([name, *cells, f"{geometric_mean(every[-len(fits) :]):.1f}×"])
    rows.append(["All", "", "", "", f"{geometric_mean(every):.1f}×"])
    show(["Method", "MSRC-v1", "NGs", "Handwritten", "Geometric mean"], rows)


if __name__ == "__main__":
    main()
