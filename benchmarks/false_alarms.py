"""How often `audit` flags methods that cannot depend on the order of the rows."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.measure import show
from mvclust._utils.collections import group
from mvclust.audit import DEPENDENT, in_both_orders, judge
from mvclust.config.loading import load_config
from mvclust.experiment.backends import open_backend
from mvclust.experiment.cache import Sources
from mvclust.experiment.plan import make_plan
from mvclust.experiment.runner import run_plans
from mvclust.results.cells import summarise

SEEDS = 100
CONFIG = {
    "datasets": ["bbcsport", "3sources"],
    "protocol": {"name": "random-missing", "ratios": 0.3},
    "seeds": SEEDS,
    "preprocess": "paper",
    "repairs": False,
    "methods": [
        "concat",
        {"name": "concat", "label": "one start", "params": {"n_init": 1}},
        {"name": "bsv", "params": {"view": 0}},
        "pic",
        "opimc",
        "zf-mkkm",
    ],
}


def main() -> None:
    plan = make_plan(in_both_orders(load_config(CONFIG)))
    with TemporaryDirectory() as out, open_backend() as backend:
        cells = summarise(run_plans([plan], Sources(Path(out)), backend).results)
    differences = np.array(
        [
            [first.scores["acc"][seed] - second.scores["acc"][seed] for seed in range(SEEDS)]
            for first, second in group(cells, lambda cell: (cell.dataset, cell.label)).values()
        ]
    )
    rows = []
    for seeds in (5, 10, 20, SEEDS):  # each audit gets seeds of its own
        verdicts = [judge(list(audit))[2] for audit in differences.reshape(-1, seeds)]
        rows.append([seeds, len(verdicts), verdicts.count(DEPENDENT)])
    show(["Seeds", "Audits", "False alarms"], rows)


if __name__ == "__main__":
    main()
