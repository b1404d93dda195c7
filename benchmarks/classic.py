"""The classic baselines' CPU time, beside that recorded for their authors' programs."""

from statistics import fmean

import sklearn.cluster  # noqa: F401  (so that no fit pays for the import)

from benchmarks.measure import scores_of, show
from tools.programs import CLASSIC_SCORES, read_scores

#: OPMC's program was timed with fewer starts than its 100, and ours gets as many.
STARTS = {("opmc", "msrc-v1"): 10, ("opmc", "ngs"): 3}


def main() -> None:
    rows = []
    for row in (row for row in read_scores(CLASSIC_SCORES) if row["cpu_seconds"]):
        name, dataset, scaling = row["method"], row["dataset"], row["preprocess"]
        params = {"n_init": STARTS[name, dataset]} if name == "opmc" else {}
        config = {"datasets": dataset, "protocol": {"name": "as-is"}, "seeds": 3}
        config |= {"methods": [{"name": name, "preprocess": scaling, "params": params}]}
        ours = fmean(scores["cpu_seconds"] for scores in scores_of(config))
        ratio = float(row["cpu_seconds"]) / ours
        rows.append([name, dataset, scaling, f"{ours:.2f}", row["cpu_seconds"], f"{ratio:.0f}×"])
    show(["Method", "Data", "Scaling", "Our seconds", "The program's", "Ratio"], rows)


if __name__ == "__main__":
    main()
