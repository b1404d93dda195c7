"""Whether it matters that one seed picks the mask, the order of the rows and the random start.

DAIMC runs on each published mask with that mask's own seed, and with the 10 seeds that follow it.
"""

import warnings

import numpy as np
from scipy import stats

from benchmarks.measure import show
from mvclust.config.loading import load_config
from mvclust.data.protocols import order_rows
from mvclust.experiment.datasets import MaskedDataset, load_datasets
from mvclust.methods import DAIMC
from mvclust.metrics import score

MASKS, OTHERS = {"3sources": 10, "bbcsport": 30}, 10


def acc(data: MaskedDataset, ratio: float, mask: int, seed: int) -> float:
    order = order_rows("shuffled", seed, data.labels)
    model = DAIMC(data.size.c, preprocess="paper", random_state=seed)
    views, present = [X[order] for X in data.dataset.views], data.case(ratio, mask).present[order]
    return 100 * score(data.labels[order], model.fit_predict(views, present=present))["acc"]


def main() -> None:
    warnings.simplefilter("ignore")
    rows, every = [], []
    for name, count in MASKS.items():
        data = load_datasets(load_config(name))[name]
        for ratio in (0.1, 0.3, 0.5):
            own = np.array([acc(data, ratio, mask, mask) for mask in range(count)])
            others = np.array(
                [[acc(data, ratio, m, m + 1 + i) for i in range(OTHERS)] for m in range(count)]
            )
            rows.append(_row(f"{name} at {ratio}", own, others.mean(axis=1)))
            every.append((own, others.mean(axis=1)))
    rows.append(_row("All", *np.hstack(every)))
    show(["Masks", "ACC with their own seed", "With other seeds", "p of a paired t-test"], rows)


def _row(name: str, own: np.ndarray, others: np.ndarray) -> list[str]:
    p = stats.ttest_rel(own, others).pvalue
    return [name, f"{own.mean():.1f}", f"{others.mean():.1f}", f"{p:.2g}"]


if __name__ == "__main__":
    main()
