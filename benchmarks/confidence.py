"""How well a low confidence finds the samples that CoFuse puts in a wrong cluster."""

import warnings

import numpy as np
from sklearn.metrics import roc_auc_score

import mvclust
from benchmarks.choose_k import CARDS
from benchmarks.measure import show
from mvclust.clustering import stability
from mvclust.clustering.answers import analyse
from mvclust.clustering.fitter import Fitter
from mvclust.experiment.methods import find_method
from mvclust.metrics import contingency


def main() -> None:
    warnings.simplefilter("ignore")
    rows, areas, fitter = [], [], Fitter(find_method("cofuse"), {})
    for name in CARDS:
        data = mvclust.load(name)
        answers = analyse(data, fitter, [data.n_classes], per_sample=True)
        labels, points, resampled = answers.labels, answers.embedding, answers.resampled
        found = answers.confidence
        parts = (stability.kept_share(labels, resampled), stability.margin(labels, points), found)
        wrong = contingency(data.labels, labels).argmax(axis=0)[labels] != data.labels
        areas.append([roc_auc_score(wrong, -x) for x in parts])
        groups = (wrong[found < stability.DOUBTFUL], wrong[found >= stability.DOUBTFUL])
        rates = (f"{x.mean():.0%} of {len(x)}" if len(x) else "" for x in groups)
        rows.append([name, *rates, *(f"{x:.2f}" for x in areas[-1])])
    rows.append(["Mean", "", "", *(f"{x:.3f}" for x in np.mean(areas, axis=0))])
    headers = ["Wrong, if doubtful", "Wrong, if not", "AUC of resamples", "Of margin", "Of both"]
    show(["Card", *headers], rows)


if __name__ == "__main__":
    main()
